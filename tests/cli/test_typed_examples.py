"""The examples for Pydantic and for tool calls, run with the keyword model."""

import json
import runpy
from pathlib import Path

import pytest

from slotwise import Tracker

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.fixture
def run(slotwise, monkeypatch, capsys):
    tracker = Tracker.load(None)
    monkeypatch.setattr(Tracker, "load", lambda: tracker)

    def run(name):
        runpy.run_path(str(EXAMPLES / name), run_name="__main__")
        first, second = capsys.readouterr().out.splitlines()
        assert first.startswith("Not yet: 'day' has no value")
        return second

    return run


def test_pydantic_model(run):
    assert run("pydantic_model.py") == "Hire(boat='canoe', day=datetime.date(2027, 3, 1), people=1)"


def test_tool_call(run):
    arguments = {"sport": "squash", "minutes": 60, "day": "2027-03-01", "coach": None}
    assert json.loads(run("tool_call.py")) == arguments
