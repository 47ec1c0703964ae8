"""A dialogue in the making: its lines, what it holds so far, and what can be said clearly."""

import re
from collections.abc import Iterable
from random import Random

from slotwise.synthesis import phrasing
from slotwise.synthesis.markup import Label, labels
from slotwise.synthesis.moves import Moves
from slotwise.synthesis.numerals import numbers_in
from slotwise.synthesis.tasks import Task, TaskSlot
from slotwise.synthesis.values import draw_value, name_choice, unit_of
from slotwise.synthesis.voice import Value, Voice

_TRIES = 8
_UNQUOTABLE = re.compile(r"^(any|none)$|[;<>]", re.IGNORECASE)  # a label would misread these
_MARKED = {
    "time": re.compile(r"\d:\d|[ap]\.? ?m\b|clock|past|quarter|noon|night|in the", re.IGNORECASE),
    "money": re.compile(r"[$£€₹]|dollar|buck|pound|quid|euro|rupee|grand"),
    "date": re.compile(r"day|morrow|[A-Z][a-z]{2}"),
    "email": re.compile("."),
}


class Conversation:
    """What is held follows from the labels of the lines, so the two cannot disagree."""

    def __init__(self, task: Task, rng: Random, moves: Moves) -> None:
        self.rng, self.moves, self.voice = rng, moves, Voice.draw(rng)
        self.lines: list[str] = []
        self.turns = 0
        self.held: dict[str, list[Value]] = {}
        """By label: one value, a list's items, or nothing for "no preference"."""
        self.entries: dict[str, TaskSlot] = {}
        """The slots of every task so far, by label."""
        self.last: list[TaskSlot] = []
        """The slots that the latest user message spoke of."""
        self.just_given: TaskSlot | None = None
        """The slot whose first value was all that the latest user message gave."""
        self.changed: list[TaskSlot] = []
        """Those of them that it labelled."""
        self._busy: dict[str, TaskSlot] = {}
        self._drawn: dict[str, Value] = {}
        self.turn_to(task)

    def turn_to(self, task: Task) -> None:
        self.task = task
        self.entries |= {entry.label: entry for entry in task.slots}
        self.last, self.changed, self.just_given = [], [], None

    def chance(self, probability: float) -> bool:
        return self.rng.random() < probability

    def pick(self, entries: Iterable[TaskSlot]) -> TaskSlot | None:
        """One of these slots that the present turn has not touched; it now has."""
        free = [entry for entry in entries if entry.label not in self._busy]
        return self.touch(self.rng.choice(free)) if free else None

    def touch(self, entry: TaskSlot) -> TaskSlot:
        self._busy[entry.label] = entry
        return entry

    def release(self) -> None:
        """Forget the slots touched by an exchange that did not take place."""
        self._busy = {}

    def empty(self) -> list[TaskSlot]:
        return [entry for entry in self.task.slots if entry.label not in self.held]

    def filled(self) -> list[TaskSlot]:
        return [entry for entry in self.task.slots if self.held.get(entry.label)]

    def values(self, entry: TaskSlot) -> list[Value]:
        return self.held.get(entry.label, [])

    def draw(self, entry: TaskSlot, *avoid: Value) -> Value | None:
        """A value that the slot does not hold and that is not to be avoided, if there is one."""
        taken = (*avoid, *self.values(entry))
        for _ in range(_TRIES):
            value = draw_value(entry, self.rng, self.voice)
            if entry.kind == "text" and _UNQUOTABLE.search(value.words):
                continue
            if not any(map(value.is_like, taken)):
                if entry.kind != "choice":
                    self._drawn[value.words.lower()] = value
                return value
        return None

    def move(self, name: str, **fields: str) -> str:
        return phrasing.fill(self.rng.choice(self.moves[name]), **fields)

    def called(self, entry: TaskSlot) -> str:
        """A name for the slot that no other slot of the task goes by."""
        others = [f" {n} " for e in self.task.slots if e.label != entry.label for n in e.called]
        own = [name for name in entry.called if not any(f" {name} " in other for other in others)]
        name = self.rng.choice(own or [max(entry.called, key=len)])
        return re.sub(r"^(the|my|our|your|their|his|her) ", "", name)

    def twins(self, entry: TaskSlot) -> list[TaskSlot]:
        """The task's other slots that could take one of this slot's values."""
        return [e for e in self.task.slots if e.label != entry.label and confusable(entry, e)]

    def speaks_for_itself(self, entry: TaskSlot, value: Value) -> bool:
        """Whether the value alone shows which slot it is for."""
        if entry.kind == "choice":
            return not self.twins(entry) and len(value.words) > 3 and not numbers_in(value.words)
        marked = _MARKED.get(entry.slot.type)
        alone = sum(e.slot.type == entry.slot.type for e in self.entries.values()) == 1
        return bool(alone and marked and marked.search(value.words))

    def points_to(self, entry: TaskSlot, old: Value) -> bool:
        """Whether mentioning a held value can only mean this slot."""
        numbers, words = numbers_in(old.words), old.words.lower()
        return entry.kind != "boolean" and not any(
            value.key == old.key
            or words in value.words.lower()
            or numbers & numbers_in(value.words)
            for label, values in self.held.items()
            if label != entry.label
            for value in values
        )

    def mark(self, entry: TaskSlot, value: Value) -> str:
        """The value's words, labelled as given to the slot."""
        name = value.key if entry.kind in ("choice", "boolean") else ""
        sign = "+" if entry.slot.multiple else "=" if name else ""
        return f"<{entry.label}{sign}{name}|{value.words}>"

    def given(self, entry: TaskSlot, value: Value) -> str:
        """A labelled value that stands alone: with its article and, sometimes, its unit."""
        return self._alone(entry, value, self.mark(entry, value))

    def shown(self, entry: TaskSlot, value: Value) -> str:
        """The same with no label."""
        return self._alone(entry, value, value.words)

    def _alone(self, entry: TaskSlot, value: Value, marked: str) -> str:
        unit = unit_of(entry)
        wording = f"<> {unit}" if unit and (value.fits or self.chance(0.5)) else "<>"
        return phrasing.place(wording, value, marked)

    def taken(self, entry: TaskSlot, value: Value) -> str:
        """The label for a value whose words stand in an earlier message; it counts as a clause."""
        words = value.key if entry.kind in ("choice", "boolean") else value.words
        return f">> {entry.label}{'+' if entry.slot.multiple else '='}{words}"

    def assistant(self, *clauses: str) -> None:
        self.lines.append("A: " + phrasing.message([*filter(None, clauses)], self.rng, run_on=0))

    def user(self, *clauses: str) -> None:
        trailers = [clause[3:] for clause in clauses if clause.startswith(">> ")]
        spoken = [clause for clause in clauses if clause and not clause.startswith(">> ")]
        text = phrasing.message(spoken, self.rng, run_on=0.35)
        if text[-1] == "." and text[-2:] != ".." and self.chance(0.35):
            text = text[:-1]
        self.add(f"U: {text}" + (f" >> {'; '.join(trailers)}" if trailers else ""))

    def add(self, line: str) -> None:
        """Add a finished line, and hold what its labels say."""
        self.lines.append(line)
        if line[0] == "A":
            return
        before, found = set(self.held), list(labels(line))
        for label in found:
            self._hold(label)
        changed = {label.slot: self.entries[label.slot] for label in found}
        self.last, self.changed = [*(self._busy | changed).values()], [*changed.values()]
        self.just_given = None
        if len(self.last) == len(found) == 1 and self._busy and found[0].slot not in before:
            self.just_given = self.last[0] if self.values(self.last[0]) else None
        self.turns += 1
        self._busy = {}

    def _hold(self, label: Label) -> None:
        entry, held = self.entries[label.slot], self.held.get(label.slot, [])
        words = label.name or label.words
        if label.sign == "=" and words in ("any", "none") and words not in entry.paraphrases:
            self.held[label.slot] = []
            if words == "none":
                del self.held[label.slot]
            return
        if label.sign == "~":
            words = f"{held[0].words} {words}"
        value = self._drawn.get(words.lower(), Value(words.lower(), words))
        if entry.kind == "choice":
            value = name_choice(next(n for n in entry.paraphrases if n.lower() == words.lower()))
            if label.words.lower() in entry.paraphrases[value.key]:
                value = Value(value.key, label.words.lower())
        others = [v for v in held if entry.slot.multiple and not v.is_like(value)]
        self.held[label.slot] = others if label.sign == "-" else [*others, value]
        if not self.held[label.slot]:
            del self.held[label.slot]


def confusable(one: TaskSlot, other: TaskSlot) -> bool:
    """Whether a value of one slot could be mistaken for a value of the other."""
    if one.kind == other.kind == "choice":
        return bool(_choice_words(one) & _choice_words(other))
    return _family(one) == _family(other)


def _choice_words(entry: TaskSlot) -> set[str]:
    return {w.lower() for name, others in entry.paraphrases.items() for w in (name, *others)}


def _family(entry: TaskSlot) -> str:
    if entry.kind == "choice":
        return "number" if numbers_in(" ".join(entry.paraphrases)) else "choice"
    numeric = entry.slot.type in ("integer", "number", "money", "time", "digits")
    return "number" if numeric or entry.kind in ("code", "postcode") else entry.slot.type
