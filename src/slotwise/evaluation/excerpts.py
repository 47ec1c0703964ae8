"""Messages cut to a readable length, with the words behind a value marked."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

MESSAGE_CHARACTERS = 500
_MARGIN = 60


class Span(NamedTuple):
    """The characters of a message that are a slot's evidence."""

    start: int
    end: int
    slot: str


class Piece(NamedTuple):
    """A run of a message, and the slots whose evidence it is."""

    text: str
    slots: tuple[str, ...] = ()


def clip(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[: most - 1]}…"


def excerpt(content: str, spans: Sequence[Span]) -> tuple[Piece, ...]:
    """A message split wherever a span starts or ends. A long one keeps what is near its spans."""
    if not spans:
        return (Piece(_ends(content, MESSAGE_CHARACTERS // 2)),)
    cuts = sorted({0, len(content), *(at for span in spans for at in (span.start, span.end))})
    margin = _MARGIN if len(content) > MESSAGE_CHARACTERS else MESSAGE_CHARACTERS
    return tuple(
        Piece(
            _ends(content[start:end], margin),
            tuple(dict.fromkeys(s.slot for s in spans if s.start <= start and end <= s.end)),
        )
        for start, end in pairwise(cuts)
    )


def _ends(text: str, each: int) -> str:
    return text if len(text) <= 2 * each else f"{text[:each]} […] {text[-each:]}"
