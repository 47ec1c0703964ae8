"""A model's answers, asked for only when a figure needs them, and kept on disk.

A turn of MultiWOZ is 123 sequences for starc. But one wrong slot settles a turn's joint accuracy,
and zero-shot accuracy needs only the slots that have a value, so most are never read.
"""

import json
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from pathlib import Path

import torch
from tqdm import tqdm

from recipes.starc.run import DEVICE, Run
from slotwise import Schema, Tracker
from slotwise.dialogue import USER, Dialogue
from slotwise.evaluation import Report, evaluate, protocol_for
from slotwise.models.folder import Manifest, load_model
from slotwise.models.starc.labels import transcript
from slotwise.models.starc.reader import Memory, StarcModel
from slotwise.state import SlotValue

Ask = Callable[[Dialogue, int, str], SlotValue | None]
"""A slot's value after a message. It is given no label to read."""
NOW = datetime(2020, 1, 1)  # MultiWOZ's values do not depend on the clock


class Answers:
    """An `Ask` for a model of any family. Only starc can answer for one slot alone."""

    def __init__(self, run: Run, folder: Path, schema: Schema, *, abstain: bool = True) -> None:
        model = load_model(folder, Manifest.read(folder), threads=torch.get_num_threads())
        if isinstance(model, StarcModel):
            answerers = {kind: each.to(DEVICE) for kind, each in model.answerers.items()}
            model = replace(model, answerers=answerers, abstain=abstain)
        self._model, self._schema, self._tracker = model, schema, Tracker(model, folder=folder)
        name = "-".join([self._tracker.version, *schema.domains, *["forced"] * (not abstain)])
        self._path, self._known = run.out / "answers" / f"{name}.jsonl", {}
        self._path.parent.mkdir(exist_ok=True)
        for line in self._path.read_text().splitlines() if self._path.exists() else ():
            with suppress(ValueError):  # a line that a kill cut short
                self._known |= json.loads(line)

    def __call__(self, dialogue: Dialogue, at: int, name: str) -> SlotValue | None:
        key = f"{dialogue.id} {at} {name}"
        if key not in self._known:
            found = {
                f"{dialogue.id} {message} {slot}": value and [value.value, value.text]
                for message, slot, value in self._read(dialogue, at, name)
            }
            with self._path.open("a") as file:
                file.write(f"\n{json.dumps(found)}")
            self._known |= found
        if self._known[key] is None:
            return None
        value, text = self._known[key]
        return SlotValue(value=value, text=text, confidence=float("nan"), evidence=None)

    def _read(self, dialogue: Dialogue, at: int, name: str) -> list[tuple]:
        schema = self._schema
        if isinstance(self._model, StarcModel):
            reader = self._model.reader(replace(schema, slots={name: schema.slots[name]}))
            _, state = reader.answer(Memory(tuple(transcript(dialogue, at)), {}), NOW)
            return [(at, name, state.get(name))]
        states = self._tracker.track(schema, dialogue, now=NOW)
        return [(state.message, slot, state.get(slot)) for state in states for slot in schema.slots]


def turns(dialogue: Dialogue) -> list[int]:
    return [at for at, message in enumerate(dialogue.messages) if message.role == USER]


def joint_report(schema: Schema, dialogues: Iterable[Dialogue], ask: Ask) -> Report:
    """A report of which only the joint accuracy counts: a turn ends at its first wrong slot."""
    protocol = protocol_for(schema)

    def predict(schema: Schema, dialogue: Dialogue) -> list[dict[str, SlotValue]]:
        states, suspect, before = [], None, {}
        for at in turns(dialogue):
            gold, state = dialogue.messages[at].state or {}, {}
            # A mistake tends to last, or to be in a new value. Without choices, a slot is cheap.
            order = sorted(
                (name != suspect, gold.get(name) == before.get(name), len(slot.choices), name)
                for name, slot in schema.slots.items()
            )
            for *_, name in order:
                state |= {name: value} if (value := ask(dialogue, at, name)) else {}
                verdicts = protocol.judge(gold, state, now=NOW)
                if any(each.slot == name and not each.correct for each in verdicts):
                    suspect = name
                    break
            states.append(state)
            before = gold
        return states

    return evaluate(schema, tqdm(dialogues, desc="scoring", disable=None), predict)


def whole_report(
    schema: Schema,
    dialogues: Iterable[Dialogue],
    ask: Ask,
    *,
    filled: Collection[str] | None = None,
) -> Report:
    """A report on every slot or, given `filled`, on those slots where they have a gold value."""

    def predict(schema: Schema, dialogue: Dialogue) -> list[dict[str, SlotValue]]:
        return [
            {
                name: value
                for name in schema.slots
                if filled is None
                or (name in filled and name in (dialogue.messages[at].state or ()))
                if (value := ask(dialogue, at, name))
            }
            for at in turns(dialogue)
        ]

    return evaluate(schema, tqdm(dialogues, desc="scoring", disable=None), predict)
