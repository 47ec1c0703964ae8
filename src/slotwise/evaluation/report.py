"""The result of an evaluation."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from slotwise.evaluation.metrics import Calibration, Scores


@dataclass(frozen=True, kw_only=True)
class Report:
    """Figures from 0 to 100, overall and by group. The calibration error runs from 0 to 1."""

    protocol: str
    unit: str
    """What joint accuracy counts: `turn`, or `frame` under `sgd`."""
    domain: str | None
    dialogues: int
    turns: int
    overall: Scores
    interval: tuple[float, float]
    """The 95% interval of joint accuracy."""
    calibration: Calibration
    by_domain: Mapping[str, Scores]
    by_slot: Mapping[str, Scores]
    by_turn: Mapping[str, Scores]
    by_kind: Mapping[str, Scores]
    by_seen: Mapping[str, Scores]
    """`seen` and `unseen` domains; empty unless a training schema was given."""

    @property
    def joint_goal_accuracy(self) -> float:
        return self.overall.joint_goal_accuracy

    @property
    def slot_accuracy(self) -> float:
        return self.overall.slot_accuracy

    @property
    def slot_f1(self) -> float:
        return self.overall.slot_f1

    @property
    def expected_calibration_error(self) -> float | None:
        return self.calibration.expected_error

    def to_dict(self) -> dict[str, Any]:
        """What `slotwise evaluate --format json` writes."""
        error = self.expected_calibration_error
        groups = ("by_seen", "by_domain", "by_kind", "by_turn", "by_slot")
        return {
            "protocol": self.protocol,
            "unit": self.unit,
            "domain": self.domain,
            "dialogues": self.dialogues,
            "turns": self.turns,
            **self.overall.to_dict(),
            "joint_goal_accuracy_interval": [round(end, 4) for end in self.interval],
            "expected_calibration_error": None if error is None else round(error, 4),
            "calibration_bins": self.calibration.bins,
            **{
                group: {name: scores.to_dict() for name, scores in getattr(self, group).items()}
                for group in groups
            },
        }
