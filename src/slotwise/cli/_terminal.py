"""Putting text on a terminal."""

import re
import unicodedata
from collections.abc import Sequence

# Control characters, line separators, and the marks that reorder a line.
_UNSAFE = re.compile("[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """The text on one line, with whatever a terminal would act on written as an escape."""
    return _UNSAFE.sub(lambda found: ascii(found[0])[1:-1], text)


def table(rows: Sequence[Sequence[str]], *, indent: int = 0, numbers: bool = False) -> str:
    """Rows in columns. With `numbers`, all columns but the first are aligned to the right."""
    cells = [[printable(cell) for cell in row] for row in rows]
    widths = [max(map(_width, column)) for column in zip(*cells, strict=True)]
    lines = []
    for row in cells:
        padded = []
        for column, cell in enumerate(row):
            gap = " " * (widths[column] - _width(cell))
            padded.append(gap + cell if numbers and column else cell + gap)
        lines.append((" " * indent + "  ".join(padded)).rstrip())
    return "\n".join(lines)


def _width(text: str) -> int:
    shown = (character for character in text if not unicodedata.combining(character))
    return sum(1 + (unicodedata.east_asian_width(character) in "WF") for character in shown)
