import numpy as np
import pytest

from slotwise.calibration import UNCHANGED, calibrate, fit


def test_halving_the_log_odds_takes_the_root_of_the_odds():
    assert calibrate(0.9, (0.5, 0.0)) == pytest.approx(0.75)
    assert calibrate(0.9, UNCHANGED) == pytest.approx(0.9)


def test_fit_finds_how_overconfident_a_model_is():
    rng = np.random.default_rng(0)
    beliefs = 1 / (1 + np.exp(-rng.uniform(-2, 8, 5000)))
    verdicts = [(belief, rng.random() < calibrate(belief, (0.5, -0.5))) for belief in beliefs]
    assert fit(verdicts) == pytest.approx((0.5, -0.5), abs=0.1)


def test_without_verdicts_the_prior_stands():
    assert fit([], prior=(0.6, -0.2)) == (0.6, -0.2)
