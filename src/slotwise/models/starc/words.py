"""Where a value's words may begin and end."""

import re
from collections.abc import Iterator

from slotwise.models.alignment import occurrences

# Scripts from Latin to Cyrillic put spaces between words. In others, a word may end anywhere.
_LETTER = r"[0-9A-Za-z\u00c0-\u052f]"
_INSIDE = re.compile(rf"(?<={_LETTER}){_LETTER}|(?<=\d)[:.,]\d|(?<=\d[:.,])\d")


def is_edge(text: str, at: int) -> bool:
    """Whether a cut here leaves words, and figures such as 08:15, whole."""
    return _INSIDE.match(text, at) is None


def whole_occurrences(words: str, folded: str) -> Iterator[tuple[int, int]]:
    """Where folded words stand in folded text, and are not part of a longer word."""
    found = occurrences(words, folded)
    return ((start, end) for start, end in found if is_edge(folded, start) and is_edge(folded, end))
