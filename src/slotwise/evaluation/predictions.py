"""Saved predictions, in the form that `slotwise track --format jsonl` writes."""

import math
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from slotwise.dialogue import USER, Dialogue
from slotwise.errors import InputError, suggest
from slotwise.formats.records import END_OF_ARRAY, RecordReader
from slotwise.formats.text import Source, name_of, open_text, show
from slotwise.schema import Schema
from slotwise.state import Evidence, SlotValue, State

_FIX = "Make the predictions with `slotwise track --format jsonl` on these dialogues."


def pair_predictions(
    schema: Schema, dialogues: Iterable[Dialogue], source: Source
) -> Iterator[tuple[Dialogue, list[State]]]:
    """Each dialogue with its saved states. Both must be in the same order."""
    file, records = name_of(source), _records(source)
    for done, dialogue in enumerate(dialogues):
        if (record := next(records, None)) is None:
            problem = f"the predictions end after {done:,} dialogues, but there are more. {_FIX}"
            raise InputError(problem, file=file)
        try:
            states = _states(record[1], dialogue, schema)
        except InputError as error:
            raise InputError(error.problem, file=file, line=record[0]) from error
        yield dialogue, states
    if (record := next(records, None)) is not None:
        problem = f"there are more predictions than dialogues. {_FIX}"
        raise InputError(problem, file=file, line=record[0])


def _records(source: Source) -> Iterator[tuple[int, Any]]:
    with open_text(source) as stream:
        try:
            yield from (record for record in RecordReader(stream) if record[1] is not END_OF_ARRAY)
        except InputError as error:
            raise InputError(error.problem, file=name_of(source), line=error.line) from error


def _states(data: Any, dialogue: Dialogue, schema: Schema) -> list[State]:
    if not isinstance(data, Mapping) or not isinstance(turns := data.get("turns"), list):
        raise InputError(f'expected {{"id": ..., "turns": [...]}}. {_FIX}')
    if None not in (data.get("id"), dialogue.id) and str(data["id"]) != str(dialogue.id):
        raise InputError(
            f"this prediction is for {show(data['id'])}, but the dialogue in its place is "
            f"{show(dialogue.id)}. Put both files in the same order."
        )
    indices = [index for index, message in enumerate(dialogue.messages) if message.role == USER]
    if len(turns) != len(indices):
        raise InputError(
            f"'turns' has {len(turns)} entries, and needs one for each of the dialogue's "
            f"{len(indices)} user messages. {_FIX}"
        )
    return [_state(turn, index, schema) for turn, index in zip(turns, indices, strict=True)]


def _state(turn: Any, index: int, schema: Schema) -> State:
    if not isinstance(turn, Mapping) or not isinstance(turn.get("state"), Mapping):
        raise InputError(f"the turn for message {index} has no 'state' map. {_FIX}")
    if turn.get("message", index) != index:
        raise InputError(
            f"a turn is for message {show(turn['message'])}, but the user message in its place "
            f"is {index}. {_FIX}"
        )
    for name in turn["state"]:
        if name not in schema.slots:
            raise InputError(
                f"'state' has the slot {show(name)}, which the schema lacks. "
                f"{suggest(name[:100], schema.slots)}"
            )
    return State({name: _value(name, data) for name, data in turn["state"].items()}, message=index)


def _value(name: str, data: Any) -> SlotValue:
    """A slot's entry, or its bare value, which is all that another tracker may have."""
    entry = data if isinstance(data, Mapping) else {"value": data}
    value, text, confidence = entry.get("value"), entry.get("text"), entry.get("confidence")
    parts = value if isinstance(value, list) else [value]
    if "value" not in entry or any(isinstance(part, list | dict) for part in parts):
        raise InputError(
            f"{show(name)} needs a 'value': text, a number, true, false, null or a list of those."
        )
    if not isinstance(text, str | None):
        raise InputError(f"the 'text' of {show(name)} must be text or null, not {show(text)}.")
    if confidence is not None and not (
        isinstance(confidence, int | float) and 0 <= confidence <= 1
    ):
        raise InputError(
            f"the 'confidence' of {show(name)} must be from 0 to 1, not {show(confidence)}."
        )
    items = entry.get("items")
    return SlotValue(
        value=value,
        text=text,
        confidence=math.nan if confidence is None else confidence,
        evidence=_evidence(entry.get("evidence")),
        items=tuple(_item(name, item) for item in items) if isinstance(items, list) else None,
    )


def _evidence(data: Any) -> Evidence | None:
    """No score depends on it, so another tracker's own form of evidence is passed over."""
    if not isinstance(data, Mapping):
        return None
    numbers: list[Any] = [data.get(key) for key in ("message", "start", "end")]
    return Evidence(*numbers) if all(type(number) is int for number in numbers) else None


def _item(name: str, data: Any) -> SlotValue:
    return _value(name, {**data, "items": None} if isinstance(data, Mapping) else data)
