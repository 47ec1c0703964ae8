"""Scoring predicted states against gold ones. docs/evaluation.md defines the figures."""

from slotwise.evaluation.metrics import Scores
from slotwise.evaluation.mistakes import Mistakes
from slotwise.evaluation.protocols import PROTOCOLS, Judgement, protocol_for
from slotwise.evaluation.report import Report
from slotwise.evaluation.scoring import Evaluation, evaluate

__all__ = [
    "PROTOCOLS",
    "Evaluation",
    "Judgement",
    "Mistakes",
    "Report",
    "Scores",
    "evaluate",
    "protocol_for",
]
