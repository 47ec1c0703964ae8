"""`slotwise check`, with vectors set by hand and with an exported network."""

import math
from pathlib import Path

import numpy as np
import pytest
import yaml

from slotwise import Tracker
from slotwise.likeness import THRESHOLD
from slotwise.training.export import export

EDGE = math.acos(THRESHOLD)


class Angles:
    """A question is the angle of its vector."""

    notes = override = resume = size = start = read = NotImplemented

    def reader(self, schema):
        self.angles = np.array([float(slot.question) for slot in schema.slots.values()])
        return self

    def question_vectors(self):
        return np.stack([np.cos(self.angles), np.sin(self.angles)], axis=1)


@pytest.fixture
def check(slotwise, monkeypatch):
    monkeypatch.setattr(Tracker, "load", lambda model: Tracker(Angles()))

    def check(**slots):
        Path("s.yaml").write_text(yaml.safe_dump({"slots": slots}))
        return slotwise("check s.yaml")

    return check


def test_pairs_over_the_threshold_are_named_closest_first(check):
    status, out, err = check(a=f"{-0.9 * EDGE}", b="0", c="2", d="2", e=f"{1.1 * EDGE}")
    assert status == 0
    assert [line.split()[0] for line in out.splitlines()] == ["slot", *"abcde"]
    first, second, advice = err.splitlines()
    assert "'c' and 'd' read alike (1.000)" in first
    assert "'a' and 'b'" in second
    assert "Reword" in advice


@pytest.mark.parametrize(
    ("one", "other", "warns"),
    [
        ({"type": "date"}, {"type": "time"}, False),
        ({"type": "integer"}, {"type": "money"}, True),
        ({"choices": ["red"]}, {"choices": ["large"]}, False),
        ({"choices": ["red"]}, {"choices": {"crimson": ["Red"]}}, True),
        ({"choices": ["red"]}, {}, True),
    ],
)
def test_only_slots_that_could_share_a_value_are_compared(check, one, other, warns):
    err = check(a={"question": "0", **one}, b={"question": "0", **other}).err
    assert ("warning" in err, "no two questions" in err) == (warns, not warns)


def test_domains_are_checked_apart(slotwise, check):
    Path("s.yaml").write_text("domains: {a: {slots: {x: '0'}}, b: {slots: {x: '0', y: '0'}}}")
    warning, _ = slotwise("check s.yaml").err.splitlines()
    assert "'b.x' and 'b.y'" in warning


def test_a_long_list_is_cut_and_counted(check):
    err = check(**{f"s{n}": "0" for n in range(10)}).err
    assert err.count("read alike") == 20
    assert "25 more" in err


def test_an_exported_network_gives_its_vectors(slotwise, make_trainee, tmp_path):
    (tmp_path / "model").mkdir()
    export(make_trainee(), tmp_path / "model", trained_on=[])
    Path("s.yaml").write_text("slots:\n  car_1: Which car?\n  car_2: Which car?\n")
    assert "'car_1' and 'car_2' read alike (1.000)" in slotwise("check s.yaml --model model").err


def test_a_model_with_no_vectors_is_refused(slotwise):
    status, out, err = slotwise("check cafe.yaml")
    assert (status, out) == (2, "")
    assert "stream family" in err
