"""Results as Markdown tables."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from recipes.madst.lab import Result

SCORES = ("dialogues", "training", "joint", "95% interval", "predicting nothing", "slot accuracy")


class Table(NamedTuple):
    title: str
    columns: Sequence[str]
    rows: Iterable[Sequence[object]]
    """A row may stop short of the last columns."""

    def __str__(self) -> str:
        rows = [self.columns, ["---"] * len(self.columns), *self.rows]
        cells = ([*map(_cell, row), *[""] * (len(self.columns) - len(row))] for row in rows)
        return "\n".join([f"## {self.title}", "", *(f"| {' | '.join(row)} |" for row in cells)])


def scores(result: Result) -> list[object]:
    """The cells under `SCORES`."""
    report = result.report
    return [
        report.dialogues,
        result.training,
        report.joint_goal_accuracy,
        "{:.1f} to {:.1f}".format(*report.interval),
        report.overall.predicting_nothing["joint_goal_accuracy"],
        report.slot_accuracy,
    ]


def _cell(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.2f}"
    return f"{value:,}" if isinstance(value, int) else str(value)
