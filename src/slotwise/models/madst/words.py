"""Text as lower-case words, and a word as its character n-grams."""

from collections.abc import Sequence
from functools import lru_cache
from zlib import crc32

import regex

from slotwise.models.alignment import fold
from slotwise.quotes import STRAIGHT
from slotwise.schema import Slot

GRAMS = 16
"""The n-grams that stand for one word."""
_WORD = regex.compile(r"\w+(?:[-:.,/@']\w+)*|\S")
_NAME_BREAK = regex.compile(r"[._-]+|(?<=\p{Ll})(?=\p{Lu})")
_NAME_WORDS = 24

Words = tuple[str, ...]


def spans_of(text: str) -> list[tuple[int, int]]:
    """Where each word stands. A time, an address or "king's" is one word."""
    return [found.span() for found in _WORD.finditer(text.translate(STRAIGHT))]


def split(text: str) -> Words:
    folded = fold(text)
    return tuple(folded[start:end] for start, end in spans_of(text))


def join(words: Sequence[str]) -> str:
    """Text for words that were generated, and so have no spacing of their own."""
    return regex.sub(r" (?=[,.;:!?%)])|(?<=[($£€#]) ", "", " ".join(words))


def places(words: Sequence[str], among: Sequence[str]) -> list[int]:
    """Every index at which these words stand in a row."""
    wanted = tuple(words)
    starts = (at for at, word in enumerate(among) if wanted and word == wanted[0])
    return [at for at in starts if tuple(among[at : at + len(wanted)]) == wanted]


def name_of(slot: Slot) -> str:
    """The domain and the slot's name as one phrase: "taxi leave at"."""
    return " ".join(split(_NAME_BREAK.sub(" ", slot.name))[-_NAME_WORDS:])


@lru_cache(maxsize=32_768)
def _hashes(word: str) -> tuple[int, ...]:
    masked = regex.sub(r"\d", "0", word)
    outline = regex.sub(r"\p{L}+", "a", masked)
    edged = f"<{masked}>"
    trigrams = [edged[at : at + 3] for at in range(len(masked))]
    parts = [f"outline {outline}", *[f"figure {word}"] * (masked != word), *trigrams]
    return tuple(crc32(part.encode(errors="replace")) for part in parts[:GRAMS])


def grams(word: str, buckets: int) -> list[int]:
    """Rows of the character table, padded with 0. All times, say, share most of theirs."""
    rows = [1 + each % (buckets - 1) for each in _hashes(word[: 2 * GRAMS])]
    return rows + [0] * (GRAMS - len(rows))
