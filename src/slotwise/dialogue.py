"""Conversations, with the gold labels that training and evaluation read."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import TypeAlias

USER = "user"
ASSISTANT = "assistant"
ROLES = (USER, ASSISTANT, "system", "developer", "tool", "function")

Scalar: TypeAlias = str | int | float | bool


@dataclass(frozen=True)
class AnyOf:
    """A gold value with several right spellings."""

    options: tuple[Scalar, ...]


GoldItem: TypeAlias = Scalar | AnyOf
Gold: TypeAlias = GoldItem | list[GoldItem]


@dataclass(frozen=True)
class Message:
    """One message. Only a user message has labels."""

    role: str
    content: str
    state: Mapping[str, Gold] | None = None
    """The whole gold state after this message, or None where it is not labelled."""
    said: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    """For training: the words that stand for a value here, as `{slot: {value: words}}`."""
    focus: tuple[str, ...] | None = None
    """The domains that this turn is about, where a corpus scores only those (SGD's frames)."""


@dataclass(frozen=True, kw_only=True)
class Dialogue:
    """One conversation."""

    messages: tuple[Message, ...]
    id: str | int | None = None
    now: datetime | None = None
    kind: str | None = None
    domains: tuple[str, ...] | None = None
    """The domains of its goal. Protocols select dialogues by it; the tracker never sees it."""


def spellings(item: GoldItem) -> tuple[Scalar, ...]:
    """Every right way to write a gold value."""
    return item.options if isinstance(item, AnyOf) else (item,)
