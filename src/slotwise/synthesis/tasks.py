"""A task: a schema with wordings for each slot (recipes/tasks/README.md has the format)."""

import sys
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from slotwise.errors import InputError, suggest
from slotwise.schema import Choice, Schema, Slot, SlotType
from slotwise.synthesis.markup import parse_dialogue

NAMES = ("person", "first_name", "last_name", "company", "city", "country", "street", "address")
KINDS: dict[str, SlotType] = {
    **dict.fromkeys(("choice", "text", "code", "postcode", *NAMES), "text"),
    **dict.fromkeys(("date", "past_date", "birth_date"), "date"),
    **dict.fromkeys(("digits", "phone"), "digits"),
    "boolean": "boolean",
    "integer": "integer",
    "number": "number",
    "money": "money",
    "time": "time",
    "email": "email",
}

Wordings = tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class TaskSlot:
    """A slot, the kind of value it takes, and how people speak of it."""

    slot: Slot
    kind: str
    questions: Wordings
    called: Wordings
    ask: Wordings
    say: Wordings = ()
    bits: Wordings = ()
    examples: Wordings = ()
    range: tuple[float, float] | None = None
    paraphrases: Mapping[str, Wordings] = field(default_factory=dict)
    hints: Mapping[str, Wordings] = field(default_factory=dict)
    """Whole clauses that imply a choice, or `true` or `false`."""

    @property
    def label(self) -> str:
        """The slot's name as labels write it."""
        return self.slot.name.replace(".", "__")


@dataclass(frozen=True, kw_only=True)
class Task:
    name: str
    about: str
    open: Wordings
    slots: tuple[TaskSlot, ...]
    dialogues: tuple[Wordings, ...] = ()
    """Whole dialogues, as labelled lines."""
    request: str = ""
    """What follows "I'd like to", where the task has such a wording."""

    @property
    def schema(self) -> Schema:
        slots = {entry.slot.name: entry.slot for entry in self.slots}
        return Schema(name=self.name, description=self.about, slots=slots)


def read_tasks(path: Path) -> list[Task]:
    """Read a file of tasks. One error lists every fault in it."""
    tasks, faults = [], []
    for data in yaml.load(path.read_bytes(), yaml.CBaseLoader):
        try:
            task = _task(data)
        except (InputError, KeyError, ValueError) as error:
            faults.append(f"{data.get('task')}: {error!r}")
            continue
        tasks.append(task)
        for lines in task.dialogues:
            try:
                parse_dialogue(lines, task.schema)
            except InputError as error:
                faults.append(f"{task.name}: {error}")
    if faults:
        raise InputError("\n".join(faults), file=path)
    return tasks


def _split(text: str) -> Wordings:
    return tuple(filter(None, (part.strip() for part in text.split("|"))))


def _task(data: Mapping[str, Any]) -> Task:
    return Task(
        name=data["task"],
        about=data["about"],
        open=_split(data["open"]),
        slots=tuple(_slot(name, entry) for name, entry in data["slots"].items()),
        dialogues=tuple(tuple(text.strip().splitlines()) for text in data.get("dialogues", ())),
        request=data["about"][:1].lower() + data["about"][1:],
    )


def _slot(name: str, data: Mapping[str, Any]) -> TaskSlot:
    kind = data["kind"]
    if kind not in KINDS:
        raise InputError(f"'{name}' has no kind '{kind}'. {suggest(kind, KINDS)}")
    hints = {key: data[key] for key in ("true", "false")} if kind == "boolean" else {}
    paraphrases = {key: _split(text) for key, text in data.get("choices", {}).items()}
    low, _, high = data.get("range", "").rpartition("-")
    questions = _split(data["questions"])
    entry = TaskSlot(
        slot=Slot(
            name=name,
            question=questions[0],
            type=KINDS[kind],
            choices=tuple(map(Choice, paraphrases)),
            prefer="past" if kind in ("past_date", "birth_date") else "future",
            multiple=data.get("multiple") == "true",
        ),
        kind=kind,
        questions=questions,
        called=_split(data["called"]),
        ask=_split(data["ask"]),
        say=_split(data.get("say", "")),
        bits=_split(data.get("bits", "")),
        examples=_split(data.get("examples", "")),
        range=(float(low or high), float(high)) if high else None,
        paraphrases=paraphrases,
        hints={key: _split(text) for key, text in (data.get("hints") or hints).items()},
    )
    if any(wording.count("<>") != 1 for wording in entry.say + entry.bits):
        raise InputError(f"Each 'say' and 'bits' of '{name}' needs exactly one <>.")
    if (kind == "text" and not entry.examples) or (kind == "choice") != bool(paraphrases):
        raise InputError(f"'{name}': a text needs examples, and only a choice has choices.")
    if kind != "boolean" and not entry.hints.keys() <= paraphrases.keys():
        raise InputError(f"The hints of '{name}' must be for its choices.")
    return entry


if __name__ == "__main__":
    try:
        for argument in sys.argv[1:]:
            read_tasks(Path(argument))
    except (InputError, yaml.YAMLError) as fault:
        sys.exit(str(fault))
