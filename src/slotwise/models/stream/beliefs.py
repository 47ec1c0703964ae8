"""What is believed of a slot, and how one step changes it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import datetime
from math import prod
from typing import NamedTuple

import numpy as np

from slotwise.dialogue import Scalar
from slotwise.models.stream import removals
from slotwise.models.stream.candidates import Candidate, Finder, merge
from slotwise.models.stream.layout import NEGLIGIBLE, Action, Floats, Pointer
from slotwise.models.stream.maths import odds_of, softmax
from slotwise.models.stream.window import Probe
from slotwise.state import DONTCARE, SlotValue

_HYPOTHESES = 5
_ITEMS_A_STEP = 24


class Override(NamedTuple):
    """An application's edit. The network knows nothing of it, and may point at old words again."""

    since: int = 0
    """The first message that was read after it."""
    replaced: tuple[str, ...] = ()
    """The keys, as text, of the values that it did away with."""

    def is_old(self, found: Candidate) -> bool:
        return found.evidence is not None and found.evidence.message < self.since

    def is_echo(self, found: Candidate) -> bool:
        return self.is_old(found) and str(found.key) in self.replaced


@dataclass(frozen=True)
class Belief:
    """The likeliest values of a slot, the best first. One with no key is "no value"."""

    hypotheses: tuple[Candidate, ...] = (Candidate(1.0, None),)
    override: Override | None = None
    """With one, the belief stays as it is until a single step makes another value likelier."""

    def value(self) -> SlotValue | None:
        best = self.hypotheses[0]
        return None if best.key is None else best.slot_value()

    def after(self, actions: list[float], probe: Probe, finder: Finder, now: datetime) -> "Belief":
        """P(keep) times this belief, plus what the other actions put in its place."""
        held = self.hypotheses[0]
        previous = None if held.value == DONTCARE else held.value
        starts = softmax(probe.logits(Pointer.START))
        found = [h._replace(chance=h.chance * actions[Action.KEEP]) for h in self.hypotheses]
        found.append(Candidate(actions[Action.CLEAR], None))
        if actions[Action.DONTCARE] > NEGLIGIBLE / 4:
            found.append(_dontcare(actions[Action.DONTCARE], probe, finder))
        setting, extending = actions[Action.SET], actions[Action.EXTEND]
        if held.text and held.value != DONTCARE and finder.extends:
            if extending > NEGLIGIBLE / 4:
                found += [
                    finder.resolve(chance, words, now, None, f"{held.prefix}{held.text} ")
                    for chance, words in finder.spans(probe, extending * starts, 2)
                ]
        else:
            setting += extending
        if setting > NEGLIGIBLE / 4:
            found += self._values(setting * starts, probe, finder, now, previous)
        best, *others = merge(found)[:_HYPOTHESES]
        if self.override and best.key == held.key and best.currency in (None, held.currency):
            return self
        return Belief((best, *others))

    def _values(
        self, starts: Floats, probe: Probe, finder: Finder, now: datetime, previous: Scalar | None
    ) -> list[Candidate]:
        """An echo counts for what is held, unless the user has said that value again."""
        if self.override is None:
            return finder.values(probe, starts, now=now, previous=previous)
        messages = np.concatenate([passage.piece.messages for passage in probe.window.passages])
        is_new = messages >= self.override.since
        found = finder.values(probe, starts * is_new, now=now, previous=previous)
        again = {new.key: new for new in found if new.chance > NEGLIGIBLE}
        for old in finder.values(probe, starts * ~is_new, now=now, previous=previous):
            meant = again.get(old.key, self.hypotheses[0]) if self.override.is_echo(old) else old
            found.append(meant._replace(chance=old.chance))
        return found


@dataclass(frozen=True)
class ListBelief:
    """The items of a slot with `multiple`, in order of first mention."""

    items: tuple[Candidate, ...] = ()
    dontcare: Candidate | None = None
    doubt: float = 1.0
    """The chance that the items left out or removed were rightly so."""
    override: Override | None = None

    def value(self) -> SlotValue | None:
        if not self.items:
            return self.dontcare and self.dontcare.slot_value()
        items = tuple(item.slot_value() for item in self.items)
        return replace(
            items[-1],
            value=[item.value for item in self.items],
            confidence=self.doubt * prod(item.confidence for item in items),
            items=items,
        )

    def after(
        self, actions: list[float], probe: Probe, finder: Finder, now: datetime
    ) -> "ListBelief":
        new = self._moved(actions, probe, finder, now)
        if self.override is None:
            return new
        is_same = (new.items, new.dontcare) == (self.items, self.dontcare)
        return self if is_same else replace(new, override=self.override)

    def _moved(
        self, actions: list[float], probe: Probe, finder: Finder, now: datetime
    ) -> "ListBelief":
        if actions[Action.DONTCARE] > 0.5:
            return ListBelief((), _dontcare(actions[Action.DONTCARE], probe, finder))
        override, held = self.override or Override(), {item.key for item in self.items}
        added = _pointed(Pointer.ADD, probe, finder, now)
        additions = _summed(it for it in added if not override.is_echo(it))
        given = {item.key for item in self.items if item.evidence is None}
        pointed = _pointed(Pointer.REMOVE, probe, finder, now) if held else []
        pointed = [it for it in pointed if not (override.is_old(it) and it.key in given)]
        leaving, clear = removals.chances(
            self.items,
            pointed,
            probe.window.answer,
            clear=actions[Action.CLEAR],
            adding=any(it.chance > 0.5 and it.key not in held for it in additions),
            slot=finder.slot,
        )
        items = [item for item, chance in zip(self.items, leaving, strict=True) if chance <= 0.5]
        dontcare, doubt = self.dontcare, self.doubt * prod(max(p, 1 - p) for p in leaving)
        if clear > 0.5:
            items, held, dontcare, doubt = [], set(), None, 1.0
        undone = {it.key: it.chance for it in _summed(pointed)}
        fresh: list[Candidate] = []
        for item in additions:
            is_undone = undone.get(item.key, 0) > item.chance
            if item.key in held or is_undone or any(map(item.overlaps, fresh)):
                continue
            if item.chance > 0.5:
                fresh.append(item)
            else:
                doubt *= 1 - item.chance
        items += sorted(
            fresh, key=lambda item: (e.message, e.start) if (e := item.evidence) else ()
        )
        return ListBelief(tuple(items), None, doubt) if items else ListBelief((), dontcare)


def _dontcare(chance: float, probe: Probe, finder: Finder) -> Candidate:
    """No preference, with the words of the latest user message that best show it."""
    logits = np.where(probe.window.places == 1, probe.logits(Pointer.START), -np.inf)
    (_, words), *_ = finder.spans(probe, softmax(logits), 1)
    return Candidate(chance, DONTCARE, words.text, words.evidence)


def _pointed(pointer: Pointer, probe: Probe, finder: Finder, now: datetime) -> list[Candidate]:
    """Each mention that the pointer picks, with its odds in place of a chance."""
    odds = odds_of(probe.logits(pointer))
    found = []
    for token in np.argsort(-odds)[:_ITEMS_A_STEP].tolist():
        if odds[token] < NEGLIGIBLE:
            break
        only = np.zeros_like(odds)
        only[token] = 1
        best = finder.values(probe, only, now=now, previous=None)[0]
        found.append(best._replace(chance=float(odds[token])))
    return found


def _summed(mentions: Iterable[Candidate]) -> list[Candidate]:
    """Each item's chance: the odds of all its mentions add up."""
    return [item._replace(chance=item.chance / (1 + item.chance)) for item in merge([*mentions])]
