"""The values that a probe points at, with their chances."""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from datetime import datetime
from operator import itemgetter
from typing import NamedTuple

import numpy as np

from slotwise.dialogue import Scalar
from slotwise.models.stream.layout import Floats
from slotwise.models.stream.maths import contrasts
from slotwise.models.stream.window import Probe, Start, Words
from slotwise.schema import Slot
from slotwise.state import Evidence, SlotValue
from slotwise.values import Resolver

_FAINT = 0.01  # a share of the likeliest, below which a start or an end is not looked at
_SLIGHT = 0.002  # a chance below which only the likeliest start is
_UNRESOLVED = 0.2  # what is left of a span's chance if its words are not of the slot's type


class Candidate(NamedTuple):
    chance: float
    value: Scalar | None
    text: str | None = None
    evidence: Evidence | None = None
    currency: str | None = None
    prefix: str = ""
    """The words of earlier messages, for a number that is dictated over several."""

    @property
    def key(self) -> Hashable:
        """Equal for candidates that mean the same."""
        if self.value is None:
            return ((self.prefix + self.text).casefold(),) if self.text else None
        return self.value.casefold() if isinstance(self.value, str) else self.value

    def overlaps(self, other: "Candidate") -> bool:
        a, b = self.evidence, other.evidence
        return bool(a and b and a.message == b.message and a.start < b.end and b.start < a.end)

    def slot_value(self) -> SlotValue:
        return SlotValue(
            value=self.value,
            text=self.text,
            confidence=min(1.0, self.chance),
            evidence=self.evidence,
            currency=self.currency,
        )


def merge(candidates: list[Candidate]) -> list[Candidate]:
    """One candidate for each meaning, likeliest first, with the words of its likeliest part."""
    merged: dict[Hashable, Candidate] = {}
    for candidate in sorted(candidates, key=lambda candidate: -candidate.chance):
        key = candidate.key
        held = merged.get(key)
        merged[key] = held._replace(chance=held.chance + candidate.chance) if held else candidate
    return sorted(merged.values(), key=lambda candidate: -candidate.chance)


def likeliest(chances: Floats, limit: int) -> Iterator[tuple[int, float]]:
    indices = np.flatnonzero(chances > _FAINT * chances.max())
    pairs = zip(indices.tolist(), chances[indices].tolist(), strict=True)
    return iter(sorted(pairs, key=lambda pair: -pair[1])[:limit])


def _starts(probe: Probe, chances: Floats, limit: int) -> Iterator[tuple[Start, float]]:
    for rank, (token, chance) in enumerate(likeliest(chances, limit)):
        if rank == 0 or chance > _SLIGHT:
            yield Start(probe, token), chance


class Finder:
    """Turns a slot's pointers into values."""

    def __init__(self, slot: Slot, locale: str, choices: Floats | None) -> None:
        self.slot, self._resolver = slot, Resolver(slot, locale)
        self.choices = None if choices is None else contrasts(choices)
        self.extends = choices is None and slot.type in ("digits", "text")
        """Whether a value may be dictated over several messages."""
        self._options: list[Scalar] = [choice.name for choice in slot.choices] or [True, False]

    def values(
        self,
        probe: Probe,
        starts: Floats,
        *,
        now: datetime,
        previous: Scalar | None,
        limit: int = 4,
    ) -> list[Candidate]:
        """The values that begin at the likeliest of these starts."""
        if self.choices is None:
            spans = self.spans(probe, starts, limit)
            return merge(_steer([self.resolve(*span, now, previous) for span in spans]))
        parts: dict[int, list[tuple[float, Start]]] = defaultdict(list)
        for start, chance in _starts(probe, starts, 2 * limit):
            for choice, share in likeliest(start.choices(self.choices), 3):
                parts[choice].append((chance * share, start))
        found = []
        for choice, own in parts.items():
            words, total = max(own, key=itemgetter(0))[1].best_words, sum(map(itemgetter(0), own))
            found.append(Candidate(total, self._options[choice], words.text, words.evidence))
        return merge(found)

    def spans(self, probe: Probe, starts: Floats, limit: int) -> list[tuple[float, Words]]:
        found = []
        for start, chance in _starts(probe, starts, limit):
            found += [(chance * share, start.words(n)) for n, share in likeliest(start.ends(), 3)]
        return sorted(found, key=lambda span: -span[0])[: limit + 2]

    def resolve(
        self, chance: float, words: Words, now: datetime, previous: Scalar | None, prefix: str = ""
    ) -> Candidate:
        evidence, content = words
        value, currency = self._resolver.resolve(
            prefix + words.text,
            now=now,
            before="" if prefix else content[: evidence.start],
            after=content[evidence.end :],
            previous=previous,
        )
        return Candidate(chance, value, words.text, evidence, currency, prefix)


def _steer(candidates: list[Candidate]) -> list[Candidate]:
    """Move chance from spans that are not of the slot's type to those that are.

    A part of likelier words that failed gains nothing: "February" is not what "31 February" meant.
    """
    failed: list[Evidence] = []
    steered = []
    for candidate in candidates:
        span = candidate.evidence
        assert span is not None
        inside = any(
            other.message == span.message and other.start <= span.start and span.end <= other.end
            for other in failed
        )
        if candidate.value is None:
            failed.append(span)
        steered.append(_UNRESOLVED if inside or candidate.value is None else 1.0)
    if not failed:
        return candidates
    pairs = list(zip(candidates, steered, strict=True))
    scale = sum(c.chance for c in candidates) / max(sum(c.chance * w for c, w in pairs), 1e-30)
    return [c._replace(chance=c.chance * weight * scale) for c, weight in pairs]
