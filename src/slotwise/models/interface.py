"""What a family of models gives the tracker."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, NamedTuple, Protocol, runtime_checkable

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


@runtime_checkable
class ResumableReader(Reader, Protocol):
    """A reader that takes an application's edits, and carries on from a saved session.

    A family need not meet this: `rereading.Rereader` does it for any `Reader`, by reading the whole
    history again. A note is JSON data on one slot, saved beside the state. A note that another
    family wrote is ignored.
    """

    def notes(self, memory: Any) -> Mapping[str, Any]:
        """What the memory holds of each slot that reading the latest turns would not bring back."""

    def override(self, name: str, value: SlotValue | None, note: Any, since: int) -> Any:
        """The note of a slot that must have this value until the user says something new of it.

        `note` is its note so far, or None. `since` is the first message that has not been read.
        """

    def resume(
        self,
        memory: Any,
        turns: Sequence[Turn],
        slots: Mapping[str, SlotValue],
        notes: Mapping[str, Any],
        now: datetime,
    ) -> Any:
        """The memory after these further turns, in which the slots have exactly these values."""

    def size(self, memories: Sequence[Any]) -> int:
        """About how many bytes this reader and these memories take."""


class Model(Protocol):
    """Trained weights, ready for any schema."""

    def reader(self, schema: Schema) -> Reader: ...
