"""Running totals, and the figures that they give."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from slotwise.evaluation.protocols import Judgement

BINS = 10
RESAMPLES = 2_000


@dataclass
class Scores:
    """Totals over units, which are turns or frames. The figures run from 0 to 100."""

    units: int = 0
    empty_units: int = 0
    slots: int = 0
    joint_total: float = 0.0
    slot_total: float = 0.0
    outcomes: Counter[str] = field(default_factory=Counter)

    def add(self, judgements: Sequence[Judgement], *, slots: int) -> None:
        """Count one unit of `slots` slots. Those with no judgement are rightly empty."""
        self.units += 1
        self.slots += slots
        self.joint_total += math.prod(judgement.score for judgement in judgements)
        self.slot_total += slots - sum(1 - judgement.score for judgement in judgements)
        self.empty_units += all(judgement.gold is None for judgement in judgements)
        for judgement in judgements:
            self.outcomes[judgement.outcome] += 1

    @property
    def gold_values(self) -> int:
        return self.outcomes.total() - self.outcomes["invented"]

    @property
    def predicted_values(self) -> int:
        return self.outcomes.total() - self.outcomes["missed"]

    @property
    def errors(self) -> dict[str, int]:
        return {kind: self.outcomes[kind] for kind in ("missed", "invented", "wrong")}

    @property
    def joint_goal_accuracy(self) -> float:
        return 100 * self.joint_total / self.units

    @property
    def slot_accuracy(self) -> float:
        return 100 * self.slot_total / self.slots

    @property
    def slot_precision(self) -> float:
        return self._share_correct(self.predicted_values)

    @property
    def slot_recall(self) -> float:
        return self._share_correct(self.gold_values)

    @property
    def slot_f1(self) -> float:
        return self._share_correct((self.gold_values + self.predicted_values) / 2)

    @property
    def predicting_nothing(self) -> dict[str, float]:
        """What a tracker that never sets a slot would score."""
        return {
            "joint_goal_accuracy": 100 * self.empty_units / self.units,
            "slot_accuracy": 100 * (1 - self.gold_values / self.slots),
        }

    def _share_correct(self, values: float) -> float:
        if not self.outcomes:
            return 100.0  # nothing to find, and nothing invented
        return 100 * self.outcomes["correct"] / values if values else 0.0

    def to_dict(self) -> dict[str, Any]:
        names = ["joint_goal_accuracy", "slot_accuracy", "slot_f1", "slot_precision", "slot_recall"]
        return {
            **{name: round(getattr(self, name), 4) for name in names},
            "predicting_nothing": {k: round(v, 4) for k, v in self.predicting_nothing.items()},
            "units": self.units,
            "gold_values": self.gold_values,
            "errors": self.errors,
        }


@dataclass
class Calibration:
    """How often predicted values are right, in ten equal bins of their confidence."""

    counts: list[int] = field(default_factory=lambda: [0] * BINS)
    confidence_totals: list[float] = field(default_factory=lambda: [0.0] * BINS)
    correct_totals: list[int] = field(default_factory=lambda: [0] * BINS)

    def add(self, confidence: float, correct: bool) -> None:
        index = min(int(confidence * BINS), BINS - 1)
        self.counts[index] += 1
        self.confidence_totals[index] += confidence
        self.correct_totals[index] += correct

    @property
    def expected_error(self) -> float | None:
        """From 0 to 1; None if no value came with a confidence."""
        pairs = zip(self.confidence_totals, self.correct_totals, strict=True)
        gap = sum(abs(confidence - correct) for confidence, correct in pairs)
        return gap / sum(self.counts) if any(self.counts) else None

    @property
    def bins(self) -> list[dict[str, Any]]:
        return [
            {
                "from": index / BINS,
                "to": (index + 1) / BINS,
                "values": count,
                "confidence": round(self.confidence_totals[index] / count, 4) if count else None,
                "accuracy": round(self.correct_totals[index] / count, 4) if count else None,
            }
            for index, count in enumerate(self.counts)
        ]


def bootstrap_interval(dialogues: Counter[tuple[float, int]], *, seed: int) -> tuple[float, float]:
    """The 95% interval of joint accuracy, given how many dialogues had each (score, units)."""
    kinds = sorted(dialogues)
    scores, units = np.array(kinds).T
    shares = np.array([dialogues[kind] for kind in kinds]) / dialogues.total()
    generator = np.random.default_rng(seed)
    # Drawing dialogues with replacement is drawing how many there are of each kind.
    draws = (generator.multinomial(dialogues.total(), shares) for _ in range(RESAMPLES))
    low, high = np.percentile([100 * (n @ scores) / (n @ units) for n in draws], [2.5, 97.5])
    return float(low), float(high)
