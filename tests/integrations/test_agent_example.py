"""examples/agent.py, with a model that is told what to find, and with the real one."""

import asyncio
import runpy
import subprocess
import sys
from pathlib import Path

import pytest

from slotwise import SlotValue, Tracker
from slotwise.state import Evidence

EXAMPLE = Path(__file__).parents[2] / "examples/agent.py"
HEARD = {
    "Brakes, for Kim": {"repair": ("brakes", 0.9), "name": ("Kim", 0.4)},
    "No, Tim": {"name": ("Tim", 0.9)},
    "Tim": {"name": ("Tim", 0.9)},
    "Soon": {"day": (None, 0.9)},
    "2 March": {"day": ("2027-03-02", 0.9)},
}
ASK_DAY, ASK_NAME = "On which day is the repair?", "What name is the booking under?"


class Scripted:
    def reader(self, schema):
        return self

    def start(self):
        return {}

    def read(self, memory, turn, now):
        words = turn.user.content
        evidence = Evidence(turn.user.message, 0, len(words))
        state = memory | {
            name: SlotValue(value=value, text=words, confidence=confidence, evidence=evidence)
            for name, (value, confidence) in HEARD.get(words, {}).items()
        }
        return state, state


@pytest.mark.parametrize(
    ("answers", "questions", "name"),
    [
        (
            ["Yes", "Soon", "2 March"],
            [ASK_DAY, f'Sorry, I did not follow "Soon". {ASK_DAY}'],
            "Kim",
        ),
        (["No, Tim", "2 March"], [ASK_DAY], "Tim"),
        (["No", "2 March", "Tim"], [ASK_DAY, ASK_NAME], "Tim"),
    ],
)
def test_it_confirms_what_is_unsure_and_asks_for_what_is_missing(answers, questions, name):
    answers, said = ["Brakes, for Kim", *answers], []

    async def listen():
        return answers.pop(0)

    async def say(text):
        said.append(text)

    asyncio.run(runpy.run_path(str(EXAMPLE))["converse"](Tracker(Scripted()), listen, say))
    assert said[1:] == ["So the name is Kim?", *questions, f"Booked: brakes, 2027-03-02, {name}"]


def test_it_runs_in_a_terminal():
    out = subprocess.check_output([sys.executable, EXAMPLE], input="Hello\n", text=True)
    greeting, question, farewell = out.splitlines()
    assert (greeting, question[-1], farewell) == ("Hello, how can I help?", "?", "Goodbye.")
