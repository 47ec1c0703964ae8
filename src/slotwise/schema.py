"""What to track: slots, each with a question."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, get_args

SlotType = Literal[
    "text", "integer", "number", "boolean", "date", "time", "money", "digits", "email"
]
SLOT_TYPES: tuple[SlotType, ...] = get_args(SlotType)


@dataclass(frozen=True)
class Choice:
    """One member of a closed set, and other words for it."""

    name: str
    synonyms: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Slot:
    """One thing to find out. In a schema with domains, `name` is `domain.slot`."""

    name: str
    question: str
    domain: str | None = None
    type: SlotType = "text"
    choices: tuple[Choice, ...] = ()
    values: tuple[str, ...] = ()
    prefer: Literal["future", "past"] = "future"
    clock: Literal[12, 24] = 12
    """With 24, an hour said without am or pm is taken as written."""
    multiple: bool = False
    required: bool = False
    min: float | str | None = None
    max: float | str | None = None
    """Bounds: numbers, or `YYYY-MM-DD` for a date and `HH:MM` for a time."""
    pattern: str | None = None

    @property
    def short_name(self) -> str:
        """The name without its domain."""
        return self.name.removeprefix(f"{self.domain}.") if self.domain else self.name


@dataclass(frozen=True, kw_only=True)
class Schema:
    """The slots of one task, or of several domains. Build one with `load` or `from_dict`."""

    name: str
    slots: Mapping[str, Slot]
    description: str = ""
    domains: Mapping[str, str] = field(default_factory=dict)
    """Each domain's description; empty for a schema with one task."""
    locale: str = "en-US"

    def __hash__(self) -> int:
        return hash(tuple(self.slots))

    @classmethod
    def load(cls, source: str | os.PathLike[str]) -> Schema:
        """Read a YAML or JSON file, or a built-in schema by name.

        `models.py:Booking` runs that file, and reads its Pydantic model of that name.
        """
        from slotwise.formats.schemas import load_schema

        return load_schema(source)

    @classmethod
    def from_dict(cls, data: Mapping[str, Any] | Sequence[Mapping[str, Any]]) -> Schema:
        """Check and build a schema from what a schema file would hold."""
        from slotwise.formats.schemas import parse_schema

        return parse_schema(data)

    def to_dict(self) -> dict[str, Any]:
        """The plain data that `from_dict` turns back into this schema."""
        from slotwise.formats.schemas import dump_schema

        return dump_schema(self)
