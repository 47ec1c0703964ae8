"""Results as Markdown tables."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from recipes.madst.lab import Result
from recipes.tables import Row, markdown

SCORES = ("dialogues", "training", "joint", "95% interval", "predicting nothing", "slot accuracy")


class Table(NamedTuple):
    title: str
    columns: Sequence[str]
    rows: Iterable[Row]

    def __str__(self) -> str:
        return f"## {self.title}\n\n{markdown(self.columns, self.rows)}"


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
