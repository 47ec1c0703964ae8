"""Whether a gold value, which may be resolved or the words as said, is a predicted value."""

import math
import re
from collections.abc import Callable

from slotwise.dialogue import Gold, Scalar, spellings
from slotwise.schema import Slot
from slotwise.state import DONTCARE
from slotwise.values.span import clean

Resolve = Callable[[str, object], Scalar | None]
"""The value of some words, given the slot's earlier value."""

_RESOLVED_TIME = re.compile(r"\d\d:\d\d")


def matches(slot: Slot, resolve: Resolve, gold: Gold, value: object, text: str | None) -> bool:
    """Lists match without regard to order. On a slot with one value, a list holds spellings."""
    items = gold if isinstance(gold, list) else [gold]
    values = value if isinstance(value, list) else [value]
    fits = [
        [
            index
            for index, one in enumerate(values)
            if any(_is_right(slot, resolve, option, one, text) for option in spellings(item))
        ]
        for item in items
    ]
    if not slot.multiple:
        return len(values) == 1 and any(fits)
    return len(items) == len(values) and _can_pair(fits)


def _is_right(slot: Slot, resolve: Resolve, gold: Scalar, value: object, text: str | None) -> bool:
    if isinstance(gold, str) and isinstance(value, str) and slot.choices:
        names = [choice.name for choice in slot.choices]
        if gold in names and value in names:
            return gold == value
    if _same(gold, value):
        return True
    if _same(gold, DONTCARE) or _same(value, DONTCARE):
        return False
    if not isinstance(gold, str):
        is_textual = bool(slot.choices) or slot.type in ("text", "digits")
        return is_textual and _same(str(gold), value)
    meant = resolve(gold, None)
    if meant is not None and _same(meant, value):
        return True
    if text is None or clean(text) != clean(gold):
        return False
    # The gold is the predicted words. The value must still be one that they can have.
    if meant is None:
        is_paraphrase = bool(slot.choices) or slot.type == "boolean"
        return value is None or is_paraphrase
    return not _RESOLVED_TIME.fullmatch(gold) and _same(resolve(gold, value), value)


def _same(one: object, other: object) -> bool:
    if isinstance(one, str) and isinstance(other, str):
        return clean(one) == clean(other)
    if isinstance(one, bool) or isinstance(other, bool):
        return one is other
    if isinstance(one, float) and isinstance(other, float):
        return math.isclose(one, other, rel_tol=1e-12)
    return one is not None and one == other


def _can_pair(fits: list[list[int]]) -> bool:
    """Whether each gold item can have a value of its own, of those that fit it."""
    owners: dict[int, int] = {}

    def place(item: int, tried: set[int]) -> bool:
        for value in sorted(fits[item], key=owners.__contains__):
            if value not in tried:
                tried.add(value)
                if value not in owners or place(owners[value], tried):
                    owners[value] = item
                    return True
        return False

    return all(place(item, set()) for item in range(len(fits)))
