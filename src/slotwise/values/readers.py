"""Which function reads which type."""

import re
from collections.abc import Callable, Sequence
from importlib import import_module

from slotwise.dialogue import Scalar
from slotwise.schema import Slot, SlotType
from slotwise.values.span import Span

Reader = Callable[[Span], Sequence[Scalar]]
"""Gives what a span can mean, the likeliest first. A slot takes the first that it allows."""

_READERS: dict[SlotType, tuple[str, str]] = {
    "text": ("text", "read_text"),
    "integer": ("numbers", "read_number"),
    "number": ("numbers", "read_number"),
    "money": ("money", "read_money"),
    "boolean": ("booleans", "read_boolean"),
    "date": ("dates", "read_date"),
    "time": ("times", "read_time"),
    "digits": ("digits", "read_digits"),
    "email": ("emails", "read_email"),
}
_TIME = re.compile(r"\d\d?(?::\d\d|(?:[:.]\d\d)? ?[ap]m)", re.IGNORECASE)


def reader_for(slot: Slot) -> Reader:
    """A type's module is imported on first use, because compiling its patterns takes time."""
    are_times = slot.choices and all(_TIME.fullmatch(choice.name) for choice in slot.choices)
    module, name = _READERS["time" if are_times else slot.type]
    reader: Reader = getattr(import_module(f"slotwise.values.{module}"), name)
    return reader
