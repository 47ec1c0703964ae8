"""Decoded words as a slot's values, each with its evidence if the words were said."""

import math
from collections.abc import Iterator, Sequence
from datetime import datetime

import numpy as np

from slotwise.models.madst.history import Passage
from slotwise.models.madst.layout import Gate
from slotwise.models.madst.search import Decoded
from slotwise.models.madst.vocabulary import AND, END
from slotwise.models.madst.words import Words, join, places, split
from slotwise.schema import Slot
from slotwise.state import DONTCARE, Evidence, SlotValue
from slotwise.values import Resolver


class Interpreter:
    """For one slot. Threads can share one."""

    def __init__(self, slot: Slot, locale: str) -> None:
        self.slot, self._resolver = slot, Resolver(slot, locale)
        self._choices = {split(choice.name): choice.name for choice in slot.choices}

    def items(
        self, decoded: Decoded, passages: Sequence[Passage], now: datetime
    ) -> list[SlotValue]:
        """At most one, unless the slot has `multiple`."""
        if decoded.gate == Gate.DONTCARE:
            return [SlotValue(value=DONTCARE, text=None, confidence=decoded.chance, evidence=None)]
        items = []
        for start, end in _runs(decoded.words):
            words = tuple(decoded.words[start:end])
            chance = decoded.chance * math.prod(decoded.chances[start : end + 1])
            said = _locate(words, decoded.pointers[start:end], passages)
            item = self._copied(*said, chance, now) if said else self._generated(words, chance, now)
            if item.value is not None or item.text is not None:
                items.append(item)
        return items if self.slot.multiple else items[:1]

    def _copied(self, content: str, at: Evidence, chance: float, now: datetime) -> SlotValue:
        before, text, after = content[: at.start], content[at.start : at.end], content[at.end :]
        value, currency = self._resolver.resolve(text, now=now, before=before, after=after)
        return SlotValue(value=value, text=text, confidence=chance, evidence=at, currency=currency)

    def _generated(self, words: Words, chance: float, now: datetime) -> SlotValue:
        value, currency = self._resolver.resolve(self._choices.get(words) or join(words), now=now)
        return SlotValue(
            value=value, text=None, confidence=chance, evidence=None, currency=currency
        )


def _runs(words: Sequence[str]) -> Iterator[tuple[int, int]]:
    """Where each item starts and ends."""
    start = 0
    for at, word in enumerate([*words, END]):
        if word in (AND, END):
            if at > start:
                yield start, at
            start = at + 1


def _locate(
    words: Words, pointers: Sequence[np.ndarray], passages: Sequence[Passage]
) -> tuple[str, Evidence] | None:
    """Of the places where these words were said, the one that the pointer weighed most."""
    found, offset = [], 0
    for passage in passages:
        for at in places(words, passage.words):
            weight = sum(pointer[offset + at + step] for step, pointer in enumerate(pointers))
            start, end = passage.spans[at][0], passage.spans[at + len(words) - 1][1]
            found.append((weight, passage.content, Evidence(passage.message, start, end)))
        offset += len(passage.words)
    return max(found, key=lambda place: place[0])[1:] if found else None
