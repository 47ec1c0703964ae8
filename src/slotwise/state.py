"""What the user wants so far."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from slotwise.dialogue import Scalar
from slotwise.schema import Schema

DONTCARE = "dontcare"


@dataclass(frozen=True)
class Evidence:
    """Where a value was said: `messages[message].content[start:end]`."""

    message: int
    start: int
    end: int

    def to_dict(self) -> dict[str, int]:
        return {"message": self.message, "start": self.start, "end": self.end}


@dataclass(frozen=True, kw_only=True)
class SlotValue:
    """A slot's value, the words behind it, and the chance that it is right."""

    value: Scalar | list[Scalar | None] | None
    """None where the words could not be resolved to the slot's type."""
    text: str | None
    confidence: float
    evidence: Evidence | None
    currency: str | None = None
    items: tuple[SlotValue, ...] | None = None
    """For a slot with `multiple`: each item, in the order of `value`."""

    def to_dict(self) -> dict[str, Any]:
        data: dict[str, Any] = {
            "value": self.value,
            "text": self.text,
            "confidence": round(self.confidence, 4),
            "evidence": self.evidence.to_dict() if self.evidence else None,
        }
        if self.currency is not None:
            data["currency"] = self.currency
        if self.items is not None:
            data["items"] = [item.to_dict() for item in self.items]
        return data


class State(Mapping[str, SlotValue]):
    """The slots that have a value after a user message, by name. It never changes."""

    def __init__(
        self,
        slots: Mapping[str, SlotValue],
        *,
        message: int | None = None,
        changed: list[str] | None = None,
        missing: list[str] | None = None,
    ) -> None:
        self._slots = dict(slots)
        self.message = message
        """The index of the user message that led to this state; None before the first."""
        self.changed = changed or []
        """The slots that this message or edit set, changed or emptied, sorted by name."""
        self.missing = missing or []
        """The required slots that have no value, in the schema's order."""

    def __getitem__(self, name: str) -> SlotValue:
        return self._slots[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._slots)

    def __len__(self) -> int:
        return len(self._slots)

    def __repr__(self) -> str:
        return f"State({ {name: slot.value for name, slot in self.items()}!r})"

    def to_dict(self) -> dict[str, Any]:
        """One entry of `turns`, as `slotwise track --format jsonl` writes it."""
        return {
            "message": self.message,
            "changed": self.changed,
            "missing": self.missing,
            "state": {name: slot.to_dict() for name, slot in self.items()},
        }


def state_of(
    schema: Schema,
    slots: Mapping[str, SlotValue],
    message: int | None = None,
    changed: Sequence[str] = (),
) -> State:
    """A state in the schema's order, which shares no list with `slots`."""
    return State(
        {name: _unshared(slots[name]) for name in schema.slots if name in slots},
        message=message,
        changed=list(changed),
        missing=missing_slots(schema, slots),
    )


def list_of(items: Sequence[SlotValue]) -> SlotValue | None:
    """The value of a slot with `multiple`; None if there are no items."""
    if not items:
        return None
    values: list[Any] = [item.value for item in items]
    confidence = math.prod(item.confidence for item in items)
    return replace(items[-1], value=values, confidence=confidence, items=tuple(items))


def missing_slots(schema: Schema, slots: Mapping[str, SlotValue]) -> list[str]:
    """The required slots with no value, leaving out those of domains that have not begun."""
    begun = {None, *(schema.slots[name].domain for name in slots)}
    return [
        name
        for name, slot in schema.slots.items()
        if slot.required and slot.domain in begun and not _resolved(slots.get(name))
    ]


def changed_slots(before: Mapping[str, SlotValue], after: Mapping[str, SlotValue]) -> list[str]:
    names = before.keys() | after.keys()
    return sorted(name for name in names if meaning(before.get(name)) != meaning(after.get(name)))


def meaning(slot: SlotValue | None) -> object:
    """What must differ for a slot to count as changed."""
    if slot is None:
        return None
    if slot.items:
        return [meaning(item) for item in slot.items]
    value = slot.value.casefold() if isinstance(slot.value, str) else slot.value
    return value, slot.currency, slot.text if value is None else None


def _resolved(slot: SlotValue | None) -> bool:
    return slot is not None and all(item.value is not None for item in slot.items or (slot,))


def _unshared(slot: SlotValue) -> SlotValue:
    return replace(slot, value=list(slot.value)) if isinstance(slot.value, list) else slot
