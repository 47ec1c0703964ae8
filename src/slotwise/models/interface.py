"""What a family of models gives the tracker."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any, NamedTuple, Protocol

from slotwise.schema import Schema
from slotwise.state import SlotValue


class Utterance(NamedTuple):
    """A message's text and its place in the dialogue."""

    message: int
    content: str


@dataclass(frozen=True)
class Turn:
    """A user message, with what the assistant said since the one before."""

    assistant: tuple[Utterance, ...]
    user: Utterance


class Reader(Protocol):
    """A model prepared for one schema. It is shared between sessions and threads.

    What it remembers of a conversation is a value that it hands out and never changes afterwards,
    so a turn that fails leaves its session as it was.
    """

    def start(self) -> Any:
        """The memory of a conversation that has not begun."""

    def read(self, memory: Any, turn: Turn, now: datetime) -> tuple[Any, Mapping[str, SlotValue]]:
        """The memory after this turn, and every slot that then has a value."""


class Model(Protocol):
    """Trained weights, ready for any schema."""

    def reader(self, schema: Schema) -> Reader: ...
