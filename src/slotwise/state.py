"""What the user wants so far."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from slotwise.dialogue import Scalar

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
        """The slots that this message set, changed or emptied, sorted by name."""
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
