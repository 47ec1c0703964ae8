"""Scores over dialogues that each have their own schema."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime

from recipes.general.public import Labelled
from slotwise.dialogue import USER
from slotwise.evaluation.metrics import Calibration, Scores, bootstrap_interval
from slotwise.evaluation.protocols import Protocol
from slotwise.evaluation.scoring import Predict

NOW = datetime(2027, 3, 1, 9)


class Pooled:
    def __init__(self, predict: Predict, examples: Iterable[Labelled]) -> None:
        self.overall = Scores()
        self.by_kind: dict[str | None, Scores] = defaultdict(Scores)
        self.verdicts: list[tuple[float, bool]] = []
        """The confidence of each predicted value, and whether it was right."""
        self._dialogues: Counter[tuple[float, int]] = Counter()
        for schema, dialogue in examples:
            now, protocol, own = dialogue.now or NOW, Protocol(schema), Scores()
            golds = [message.state for message in dialogue.messages if message.role == USER]
            for gold, state in zip(golds, predict(schema, replace(dialogue, now=now)), strict=True):
                if gold is None:
                    continue
                judged = list(protocol.judge(gold, state, now=now))
                for scores in (own, self.overall, self.by_kind[dialogue.kind]):
                    scores.add(judged, slots=len(schema.slots))
                self.verdicts += [(j.confidence, j.correct) for j in judged if j.confidence]
            self._dialogues[own.joint_total, own.units] += 1

    def __str__(self) -> str:
        calibration, scores = Calibration(), self.overall
        for verdict in self.verdicts:
            calibration.add(*verdict)
        low, high = bootstrap_interval(self._dialogues, seed=0)
        return (
            f"joint {scores.joint_goal_accuracy:.1f} ({low:.1f} to {high:.1f}; "
            f"nothing {scores.predicting_nothing['joint_goal_accuracy']:.1f}), "
            f"F1 {scores.slot_f1:.1f} (precision {scores.slot_precision:.1f}, "
            f"recall {scores.slot_recall:.1f}), "
            f"calibration error {calibration.expected_error or 0:.3f}, {scores.units:,} turns"
        )
