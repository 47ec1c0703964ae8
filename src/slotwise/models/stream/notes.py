"""A slot's belief as JSON data, and back."""

from typing import Any

from slotwise.errors import InputError
from slotwise.models.stream.beliefs import Belief, ListBelief, Override
from slotwise.models.stream.candidates import Candidate
from slotwise.schema import Slot
from slotwise.state import Evidence, SlotValue

_FORMAT = "stream-1"
_REPLACED = 64  # more than a window can mention
_RIVAL = 0.2  # the chance from which a value that was not the best counts as replaced too


def note_of(belief: Belief | ListBelief) -> dict[str, Any]:
    note: dict[str, Any] = {"format": _FORMAT}
    if isinstance(belief, Belief):
        note["hypotheses"] = [*map(_dump, belief.hypotheses)]
    else:
        note["items"], note["doubt"] = [*map(_dump, belief.items)], belief.doubt
        note["dontcare"] = belief.dontcare and _dump(belief.dontcare)
    if belief.override:
        note["since"], note["replaced"] = belief.override.since, list(belief.override.replaced)
    return note


def belief_of(slot: Slot, value: SlotValue | None, note: Any) -> Belief | ListBelief:
    """The belief in a note or, without one of ours, a belief that holds the slot's value."""
    if not (isinstance(note, dict) and note.get("format") == _FORMAT):
        return _holding(slot, value, Override() if value else None)
    try:
        override = Override(int(note["since"]), (*note["replaced"],)) if "since" in note else None
        if not slot.multiple:
            best, *others = map(_parse, note["hypotheses"])
            return Belief((best, *others), override)
        dontcare = _parse(note["dontcare"]) if note["dontcare"] else None
        return ListBelief((*map(_parse, note["items"]),), dontcare, float(note["doubt"]), override)
    except (KeyError, TypeError, ValueError) as error:
        raise InputError(f"the saved session is damaged at the slot '{slot.name}'.") from error


def overridden(slot: Slot, value: SlotValue | None, note: Any, since: int) -> Belief | ListBelief:
    before = belief_of(slot, None, note)
    held = before.hypotheses if isinstance(before, Belief) else before.items
    keys = [
        str(candidate.key)
        for rank, candidate in enumerate(held)
        if candidate.evidence and (rank == 0 or candidate.chance > _RIVAL)
    ]
    replaced = dict.fromkeys([*(before.override or Override()).replaced, *keys])
    return _holding(slot, value, Override(since, tuple(replaced)[-_REPLACED:]))


def _holding(slot: Slot, value: SlotValue | None, override: Override | None) -> Belief | ListBelief:
    if not slot.multiple:
        return Belief((_candidate(value) if value else Candidate(1.0, None),), override)
    if value and value.items:
        return ListBelief(tuple(map(_candidate, value.items)), override=override)
    return ListBelief(dontcare=_candidate(value) if value else None, override=override)


def _candidate(value: SlotValue) -> Candidate:
    assert not isinstance(value.value, list)
    return Candidate(value.confidence, value.value, value.text, value.evidence, value.currency)


def _dump(candidate: Candidate) -> list[Any]:
    chance, value, text, at, currency, prefix = candidate
    return [chance, value, text, at and [at.message, at.start, at.end], currency, prefix]


def _parse(data: Any) -> Candidate:
    chance, value, text, at, currency, prefix = data
    return Candidate(float(chance), value, text, at and Evidence(*at), currency, str(prefix))
