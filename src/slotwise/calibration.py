"""From a model's belief in a value to the chance that the value is right (Platt scaling)."""

import math
from collections.abc import Sequence

import numpy as np

Calibration = tuple[float, float]
"""A slope and an offset, applied to log-odds."""
UNCHANGED: Calibration = (1.0, 0.0)
_EDGE = 1e-4


def calibrate(belief: float, calibration: Calibration) -> float:
    slope, offset = calibration
    return 0.5 + 0.5 * math.tanh((slope * _log_odds(belief) + offset) / 2)


def fit(verdicts: Sequence[tuple[float, bool]], *, prior: Calibration = UNCHANGED) -> Calibration:
    """Logistic regression from beliefs to being right. With few of them it stays near `prior`."""
    inputs = np.array([(_log_odds(belief), 1.0) for belief, _ in verdicts]).reshape(-1, 2)
    targets, weights = np.array([right for _, right in verdicts], float), np.array(prior)
    # A bound on the curvature, where Newton's method would overshoot from a confident start.
    inverse = np.linalg.inv(inputs.T @ inputs / 4 + 4 * np.eye(2))
    for _ in range(500):
        errors = 0.5 + 0.5 * np.tanh(inputs @ weights / 2) - targets
        weights -= inverse @ (inputs.T @ errors + 4 * (weights - prior))
    return round(max(float(weights[0]), 0.05), 4), round(float(weights[1]), 4)


def _log_odds(chance: float) -> float:
    chance = min(max(chance, _EDGE), 1 - _EDGE)
    return math.log(chance / (1 - chance))
