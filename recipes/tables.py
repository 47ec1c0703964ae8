"""The papers' experiments, as Markdown tables."""

from collections.abc import Iterable, Sequence
from statistics import mean

Row = Sequence[object]


def markdown(columns: Row, rows: Iterable[Row]) -> str:
    """A row may stop short of the last columns."""
    lines = [columns, ["---"] * len(columns), *rows]
    cells = ([*map(_cell, line), *[""] * (len(columns) - len(line))] for line in lines)
    return "\n".join(f"| {' | '.join(line)} |" for line in cells)


def means(rows: Iterable[Row]) -> list[float | None]:
    """Of each column's scores. Counts and words have none."""
    columns = ([x for x in each if isinstance(x, float)] for each in zip(*rows, strict=True))
    return [mean(scores) if scores else None for scores in columns]


def _cell(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.2f}"
    return "" if value is None else f"{value:,}" if isinstance(value, int) else str(value)
