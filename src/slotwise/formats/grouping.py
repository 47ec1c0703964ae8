"""The entries of a log, a message or an event each, gathered into conversations."""

import math
from collections import OrderedDict
from collections.abc import Hashable, Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from slotwise import limits
from slotwise.errors import InputError
from slotwise.formats.text import show

_OVERHEAD = 32
"""What an entry counts for beyond its words, as a message's keys do in JSON."""


class Entry(NamedTuple):
    line: int
    owner: Hashable
    """The conversation that it belongs to."""
    size: int
    data: Any


def find_ends(entries: Iterable[Entry]) -> dict[Hashable, float]:
    """The index of each conversation's last entry. A fault is left for the next reading."""
    ends: dict[Hashable, float] = {}
    owner: Hashable = None
    try:
        for index, entry in enumerate(entries):
            owner = entry.owner
            ends[owner] = index
    except InputError:
        ends[owner] = math.inf
    return ends


def group(entries: Iterable[Entry], ends: Mapping[Hashable, float] | None) -> Iterator[list[Entry]]:
    """Each conversation's entries, once they are complete and in the order that they began.

    Without `ends`, as for a pipe, a conversation ends where another begins.
    """
    waiting: OrderedDict[Hashable, list[Entry]] = OrderedDict()
    ended: set[Hashable] = set()
    held = 0
    for index, entry in enumerate(entries):
        if entry.owner in ended:
            raise InputError(
                f"the conversation {show(entry.owner)} goes on here, after another. Give a file "
                "in place of a pipe, or sort the log by conversation.",
                line=entry.line,
            )
        waiting.setdefault(entry.owner, []).append(entry)
        held += entry.size + _OVERHEAD
        if held > limits.DIALOGUE_CHARACTERS:
            raise InputError(
                f"the conversations that are open here are over {limits.DIALOGUE_CHARACTERS:,} "
                "characters long. Sort the log by conversation, and split any of that length.",
                line=entry.line,
            )
        while waiting:
            first = next(iter(waiting))
            if first == entry.owner if ends is None else ends.get(first, math.inf) > index:
                break
            if ends is None:
                ended.add(first)
            held -= sum(each.size + _OVERHEAD for each in waiting[first])
            yield waiting.pop(first)
    yield from waiting.values()
