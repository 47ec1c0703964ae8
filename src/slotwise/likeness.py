"""Questions that a model can hardly tell apart."""

from collections.abc import Iterator
from typing import NamedTuple, Protocol, runtime_checkable

import numpy as np

from slotwise.errors import InputError
from slotwise.schema import Schema, Slot
from slotwise.tracker import Tracker

THRESHOLD = 0.7
"""Chosen with tests/cli/measure_likeness.py; docs/questions.md has the figures."""
_NUMBERS = ("integer", "number", "money")


@runtime_checkable
class _HasVectors(Protocol):
    def question_vectors(self) -> np.ndarray: ...


class Pair(NamedTuple):
    likeness: float
    """The cosine of the two questions' vectors."""
    first: Slot
    second: Slot


def pairs(tracker: Tracker, schema: Schema, *, least: float = THRESHOLD) -> Iterator[Pair]:
    """The slots of one domain that could share a value, and whose questions are this alike."""
    reader = tracker.reader(schema)
    if not isinstance(reader, _HasVectors):
        raise InputError("this model has no vectors for questions. Give one of the stream family.")
    vectors, slots = reader.question_vectors(), list(schema.slots.values())
    cosines = vectors @ vectors.T
    for row, column in zip(*np.nonzero(cosines >= least), strict=True):
        if row < column and _compete(slots[row], slots[column]):
            yield Pair(float(cosines[row, column]), slots[row], slots[column])


def _compete(first: Slot, second: Slot) -> bool:
    """Whether a value of one could be a value of the other."""
    if first.domain != second.domain:  # the model reads their domains beside their questions
        return False
    if first.choices and second.choices:
        return not _words(first).isdisjoint(_words(second))
    return first.type == second.type or (first.type in _NUMBERS and second.type in _NUMBERS)


def _words(slot: Slot) -> set[str]:
    return {word.casefold() for choice in slot.choices for word in (choice.name, *choice.synonyms)}
