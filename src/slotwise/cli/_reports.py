"""An evaluation report, for people to read."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from slotwise.cli._terminal import printable, table

if TYPE_CHECKING:
    from slotwise.evaluation import Report, Scores


def show_report(report: Report) -> str:
    units = f"{report.unit}s"
    sections = [
        _summary(report),
        _groups("domains", units, report.by_seen),
        _groups("domain", units, report.by_domain),
        _groups("kind", units, report.by_kind),
        _groups("turn", units, report.by_turn),
        _slots(report.by_slot),
        _calibration(report),
    ]
    return "\n\n".join(filter(None, sections))


def _summary(report: Report) -> str:
    scores, nothing = report.overall, report.overall.predicting_nothing
    title = [f"protocol {report.protocol}"]
    if report.domain is not None:
        title.append(f"domain {report.domain}")
    counts = {"dialogue": report.dialogues, "turn": report.turns, report.unit: scores.units}
    title += [f"{count:,} {noun}{'s' * (count != 1)}" for noun, count in counts.items()]
    low, high = report.interval
    figures = [
        (
            "joint goal accuracy",
            scores.joint_goal_accuracy,
            f"95% interval {low:.1f} to {high:.1f}; "
            f"predicting nothing {nothing['joint_goal_accuracy']:.1f}",
        ),
        (
            "slot accuracy",
            scores.slot_accuracy,
            f"predicting nothing {nothing['slot_accuracy']:.1f}",
        ),
        (
            "slot F1",
            scores.slot_f1,
            f"precision {scores.slot_precision:.1f}, recall {scores.slot_recall:.1f}",
        ),
    ]
    total = f"{sum(scores.errors.values()):5,}"
    rows = [(name, f"{figure:{len(total)}.1f}", note) for name, figure, note in figures]
    errors = ", ".join(f"{count:,} {kind}" for kind, count in scores.errors.items())
    rows.append(("errors", total, errors))
    return f"{printable(', '.join(title))}\n{table(rows)}"


def _groups(title: str, units: str, groups: Mapping[str, Scores]) -> str:
    rows = [(title, units, "joint", "nothing", "slot accuracy", "slot F1")]
    rows += [
        (
            name,
            f"{scores.units:,}",
            f"{scores.joint_goal_accuracy:.1f}",
            f"{scores.predicting_nothing['joint_goal_accuracy']:.1f}",
            f"{scores.slot_accuracy:.1f}",
            f"{scores.slot_f1:.1f}",
        )
        for name, scores in groups.items()
    ]
    return table(rows, numbers=True) if groups else ""


def _slots(slots: Mapping[str, Scores]) -> str:
    rows = [["slot", "gold", "precision", "recall", "F1", "missed", "invented", "wrong"]]
    for name, scores in slots.items():
        if scores.outcomes:
            figures = (scores.slot_precision, scores.slot_recall, scores.slot_f1)
            row = [name, f"{scores.gold_values:,}", *(f"{figure:.1f}" for figure in figures)]
            rows.append(row + [f"{count:,}" for count in scores.errors.values()])
    return table(rows, numbers=True) if len(rows) > 1 else ""


def _calibration(report: Report) -> str:
    if report.expected_calibration_error is None:
        return ""
    rows = [("confidence", "values", "mean", "correct")]
    rows += [
        (
            f"{row['from']:.1f} to {row['to']:.1f}",
            f"{row['values']:,}",
            f"{row['confidence']:.2f}",
            f"{row['accuracy']:.2f}",
        )
        for row in report.calibration.bins
        if row["values"]
    ]
    error = f"expected calibration error {report.expected_calibration_error:.3f}"
    return f"{table(rows, numbers=True)}\n{error}"
