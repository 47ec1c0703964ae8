"""Dialogue files, to and from `Dialogue`."""

import io
import json
import os
from collections.abc import Iterable, Iterator, Mapping
from datetime import datetime
from pathlib import Path
from typing import Any

from slotwise.dialogue import Dialogue, Message
from slotwise.errors import InputError
from slotwise.formats.logs import open_log
from slotwise.formats.messages import (
    MESSAGES_KEYS,
    dump_message,
    fold_keys,
    is_message,
    names,
    parse_message,
)
from slotwise.formats.rasa_events import find_tracker, replay, tracker_events
from slotwise.formats.records import END_OF_ARRAY
from slotwise.formats.text import (
    OPENERS,
    Source,
    file_error,
    mend_surrogates,
    name_of,
    open_text,
    show,
)
from slotwise.schema import Schema

_ID_KEYS = ("dialogue_id", "conversation_id", "session_id")
_WRAPPER_KEYS = ("dialogues", "dialogs", "conversations", "data")


def read_dialogues(
    source: Source, *, labels: bool = True, schema: Schema | None = None
) -> Iterator[Dialogue]:
    """Stream the dialogues of a file, or of standard input for "-".

    With `labels=False` no `state` is looked at. With a `schema`, a gold slot that it lacks is
    refused. The dialogues before a bad one are yielded before the error is raised.
    """
    with open_text(source) as stream:
        line = 1
        try:
            is_log, records = open_log(source, stream)
            for line, data in records if is_log else _gather(records):  # noqa: B007 (for errors)
                if is_log:
                    yield data
                else:
                    yield from _replayed(data) or [
                        parse_dialogue(data, labels=labels, schema=schema)
                    ]
        except InputError as error:
            line = error.line or line
            raise InputError(error.problem, file=name_of(source), line=line) from error


def parse_dialogue(data: Any, *, labels: bool = True, schema: Schema | None = None) -> Dialogue:
    """Check and build a dialogue from a map with `messages`, or from a bare list of them."""
    if len(replayed := _replayed(data)) > 1:
        raise InputError(
            f"this Rasa tracker starts afresh, so it holds {len(replayed)} dialogues where one is "
            "expected. Give the events of one."
        )
    if replayed:
        return replayed[0]
    if isinstance(data, list | tuple):
        data = {"messages": data}
    if not isinstance(data, Mapping):
        raise InputError(f'expected a dialogue, {{"messages": [...]}}, not {show(data)}.')
    keys = fold_keys(data)
    key = next((key for key in MESSAGES_KEYS if key in keys), None)
    if key is None and ("slots" in keys or "domains" in keys) and "id" not in keys:
        raise InputError("this is a schema, not a dialogue. Give the schema first.")
    if key is None:
        found = ", ".join(show(key) for key in list(data)[:6]) or "none"
        raise InputError(
            f"this dialogue has no 'messages' (its keys: {found}). List them under that key."
        )
    if not isinstance(keys[key], list | tuple):
        raise InputError(f"'{key}' must be a list of messages, not {show(keys[key])}.")
    kind = keys.get("kind")
    return Dialogue(
        messages=tuple(_messages(keys[key], labels, schema)),
        id=_id(next((keys[key] for key in ("id", *_ID_KEYS) if key in keys), None)),
        now=None if keys.get("now") in (None, "") else parse_now(keys["now"]),
        kind=mend_surrogates(str(kind)) if isinstance(kind, str | int) and kind != "" else None,
        domains=names(keys.get("domains")),
    )


def parse_now(value: object) -> datetime:
    """A conversation's clock, from ISO 8601. An offset is kept and the time read as local to it."""
    if isinstance(value, datetime):
        return value
    try:
        return datetime.fromisoformat(value.strip().upper() if isinstance(value, str) else "")
    except ValueError as error:
        raise InputError(
            f"'now' must be a date and time such as 2027-03-01T09:00, not {show(value)}."
        ) from error


def dump_dialogue(dialogue: Dialogue) -> dict[str, Any]:
    """The plain data that `parse_dialogue` turns back into this dialogue."""
    data = {
        "id": dialogue.id,
        "now": dialogue.now and dialogue.now.isoformat(),
        "kind": dialogue.kind,
        "domains": None if dialogue.domains is None else list(dialogue.domains),
        "messages": [dump_message(message) for message in dialogue.messages],
    }
    return {key: value for key, value in data.items() if value is not None}


def write_dialogues(path: Source, dialogues: Iterable[Dialogue]) -> int:
    """Write JSON Lines, packed for .gz or .xz, and return the count.

    An older file of that name is replaced only once the new one is complete.
    """
    target = Path(path)
    partial = target.parent / f".{target.name}.{os.getpid()}.partial"
    opener = OPENERS.get(target.suffix.lower(), open)
    count = 0
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            with io.TextIOWrapper(opener(partial, "wb"), encoding="utf-8", newline="\n") as stream:
                for dialogue in dialogues:
                    line = json.dumps(dump_dialogue(dialogue), ensure_ascii=False)
                    stream.write(mend_surrogates(line) + "\n")
                    count += 1
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise file_error(error, path, "write") from error
    return count


def _gather(records: Iterable[tuple[int, Any]]) -> Iterator[tuple[int, Any]]:
    """The data of each dialogue: loose messages are grouped, and wrappers opened."""
    start, group = 0, dict[str, Any]()
    for line, data in records:
        loose = is_message(data)
        owner = next((data[key] for key in _ID_KEYS if key in data), None) if loose else None
        if group and not (loose and owner == group["id"]):
            yield start, group
            group = {}
        if loose:
            if not group:
                start, group = line, {"id": owner, "messages": []}
            group["messages"].append(data)
        elif data is not END_OF_ARRAY:
            yield from ((line, item) for item in _unwrap(data))
    if group:
        yield start, group


def _unwrap(data: Any) -> list[Any]:
    """The dialogues of `{"dialogues": [...]}`; anything else is one dialogue."""
    if isinstance(data, dict) and "messages" not in data:
        for key in _WRAPPER_KEYS:
            if isinstance(items := data.get(key), list) and not any(map(is_message, items[:1])):
                return items
    return [data]


def _replayed(data: Any) -> list[Dialogue]:
    """The dialogues of a Rasa tracker; none if this is something else."""
    if (tracker := find_tracker(data)) is None:
        return []
    return list(replay(tracker_events(tracker), _id(tracker.get("sender_id"))))


def _messages(items: Iterable[Any], labels: bool, schema: Schema | None) -> Iterator[Message]:
    for index, item in enumerate(items):
        try:
            yield parse_message(item, labels=labels, schema=schema)
        except InputError as error:
            raise InputError(f"messages[{index}]: {error.problem}") from error


def _id(value: object) -> str | int | None:
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if isinstance(value, str | float):
        return mend_surrogates(str(value))
    if value is None or (isinstance(value, int) and not isinstance(value, bool)):
        return value
    raise InputError(f"'id' must be text or a number, not {show(value)}.")
