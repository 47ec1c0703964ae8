"""The model in the package, on what the documentation promises of it."""

import re
import subprocess
import sys
from datetime import datetime
from pathlib import Path

import pytest

from slotwise import Schema, Tracker
from slotwise.cli import demo
from slotwise.evaluation import evaluate
from slotwise.formats.dialogues import read_dialogues
from slotwise.models.folder import SHIPPED

ROOT = Path(__file__).parents[2]
NOW = datetime(2027, 3, 1, 9)


@pytest.fixture(scope="module")
def tracker():
    return Tracker.load()


@pytest.fixture
def session(tracker):
    return tracker.session(Schema.load(demo.SCHEMA), now=NOW)


def blocks(page, language):
    text = (ROOT / page).read_text(encoding="utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.DOTALL | re.MULTILINE)


def without_confidence(text):
    """Its last digit can differ between processors."""
    return re.sub(r"\d+%", "", text).split()


def test_the_demo_is_right_at_every_turn(tracker):
    report = evaluate(Schema.load(demo.SCHEMA), read_dialogues(demo.DIALOGUES), tracker.track)
    assert report.joint_goal_accuracy == 100


def test_the_readme_shows_what_the_demo_prints_without_pytorch():
    code = "import sys; sys.modules['torch'] = None"
    code += "; from slotwise.cli.main import main; main(['demo'])"
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    shown = without_confidence(blocks("README.md", "text")[0])
    assert without_confidence(run.stdout)[-len(shown) :] == shown


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_the_first_python_example_holds(page):
    code = blocks(page, "python")[0]
    assert "assert" in code
    exec(code, {})


def test_multiwoz_values_are_spelled_as_in_the_corpus(tracker):
    session = tracker.session(Schema.load("multiwoz"))
    state = session.user("I need a train from Cambridge to Ely on Friday, leaving after 09:30.")
    assert {name: slot.value for name, slot in state.items()} == {
        "train.departure": "cambridge",
        "train.destination": "ely",
        "train.day": "friday",
        "train.leave_at": "09:30",
    }


def test_a_value_at_the_end_of_a_long_message_is_found(session):
    text = "The weather has been dreadful lately 🌧. " * 100 + "I'd like a table at 7 pm."
    slot = session.user(text)["time"]
    assert slot.value == "19:00"
    assert text[slot.evidence.start : slot.evidence.end] == slot.text == "7 pm"


def test_curly_quotes_read_as_straight_ones(session):
    straight = session.preview("""I'd like a table for four "inside".""")
    assert straight["people"].value == 4
    assert session.user("I’d like a table for four “inside”.").to_dict() == straight.to_dict()


def test_a_value_outlasts_the_window(session):
    session.user("A table for four people, please.")
    for _ in range(30):
        session.assistant("One moment, I am still looking.")
        state = session.user("Thanks.")
    assert {name: slot.value for name, slot in state.items()} == {"people": 4}


@pytest.mark.parametrize(
    ("words", "choice"), [("bike", "bicycle"), ("automobile", "car"), ("ferry", "boat")]
)
def test_a_paraphrase_finds_its_choice(tracker, words, choice):
    slot = {"question": "How is the user travelling?", "choices": ["bicycle", "car", "boat"]}
    session = tracker.session(Schema.from_dict({"slots": {"transport": slot}}))
    session.assistant("How will you travel?")
    assert session.user(f"By {words}.")["transport"].value == choice


def test_the_graph_is_small_enough_for_git():
    assert (SHIPPED / "general" / "model.onnx").stat().st_size < 40e6
