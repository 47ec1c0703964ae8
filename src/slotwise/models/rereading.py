"""Edits and saved sessions for a family that can only read a conversation from its start."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any, NamedTuple

from slotwise.models.interface import Reader, Turn
from slotwise.state import SlotValue, list_of, meaning

_UNKNOWN_SIZE = 1 << 20


class Memory(NamedTuple):
    inner: Any
    own: Mapping[str, SlotValue]
    """What the reader makes of the messages alone."""
    held: Mapping[str, SlotValue | None]
    """The slots whose value is another."""


class Rereader:
    """Holds a slot's value until the reader's own view of that slot changes."""

    def __init__(self, reader: Reader) -> None:
        self._reader = reader

    def start(self) -> Memory:
        return Memory(self._reader.start(), {}, {})

    def read(
        self, memory: Memory, turn: Turn, now: datetime
    ) -> tuple[Memory, Mapping[str, SlotValue]]:
        inner, own = self._reader.read(memory.inner, turn, now)
        held = {}
        for name, value in memory.held.items():
            before, after = memory.own.get(name), own.get(name)
            if meaning(before) == meaning(after) and not _is_said_in(turn, after):
                held[name] = value
            elif after and after.items:
                held[name] = _merged(value, before, after.items, turn)
        slots = {name: value for name, value in {**own, **held}.items() if value}
        return Memory(inner, own, held), slots

    def notes(self, memory: Memory) -> Mapping[str, Any]:
        return {}

    def override(self, name: str, value: SlotValue | None, note: Any, since: int) -> None:
        """No note is needed: `resume` holds every value that the messages do not give."""

    def resume(
        self,
        memory: Memory,
        turns: Sequence[Turn],
        slots: Mapping[str, SlotValue],
        notes: Mapping[str, Any],
        now: datetime,
    ) -> Memory:
        inner, own, _ = memory
        for turn in turns:
            inner, own = self._reader.read(inner, turn, now)
        names = (name for name in {**own, **slots} if not _agree(own.get(name), slots.get(name)))
        return Memory(inner, own, {name: slots.get(name) for name in names})

    def size(self, memories: Sequence[Memory]) -> int:
        return _UNKNOWN_SIZE


def _agree(one: SlotValue | None, other: SlotValue | None) -> bool:
    return meaning(one) == meaning(other) and (one and one.evidence) == (other and other.evidence)


def _is_said_in(turn: Turn, slot: SlotValue | None) -> bool:
    items = slot.items or (slot,) if slot else ()
    return any(item.evidence and item.evidence.message == turn.user.message for item in items)


def _merged(
    held: SlotValue | None, before: SlotValue | None, after: Sequence[SlotValue], turn: Turn
) -> SlotValue | None:
    """The held list, with what this turn added to the reader's own list and took from it."""
    old = [meaning(item) for item in (before and before.items) or ()]
    gone = [item for item in old if item not in map(meaning, after)]
    items = [item for item in (held and held.items) or () if meaning(item) not in gone]
    for item in after:
        is_new = meaning(item) not in old or _is_said_in(turn, item)
        if is_new and meaning(item) not in map(meaning, items):
            items.append(item)
    return list_of(items)
