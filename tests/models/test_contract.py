"""What every family must do, shown on a tiny model that was trained, exported and loaded.

A family joins with a file `tiny_FAMILY.py` beside this one. Its `tiny_model(schema, dialogues,
folder)` trains and exports. If the family's design cannot make the move that a slot of the cab task
shows, the file says so in `CANNOT`, a map from the slot's name to the reason.
"""

from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from importlib import import_module
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from slotwise import Tracker
from slotwise.evaluation import evaluate

NOW = datetime(2027, 3, 1, 9)
JOINED = sorted(path.stem.removeprefix("tiny_") for path in Path(__file__).parent.glob("tiny_*.py"))


@pytest.fixture(scope="module", params=["stream", *JOINED])
def family(request):
    return request.param


@pytest.fixture(scope="module")
def learnable(family, cab_dialogues):
    """The cab dialogues, less those with a move that the family cannot make."""
    cannot = getattr(import_module(f"tiny_{family}"), "CANNOT", {}) if family in JOINED else {}
    return [
        dialogue
        for dialogue in cab_dialogues
        if not any(name in cannot for message in dialogue.messages for name in message.state or ())
    ]


@pytest.fixture(scope="module")
def folder(family, cab, cab_dialogues, request, tmp_path_factory):
    if family not in JOINED:
        return request.getfixturevalue("cab_model")  # which other tests share
    folder = tmp_path_factory.mktemp(family)
    import_module(f"tiny_{family}").tiny_model(cab, cab_dialogues, folder)
    return folder


@pytest.fixture(scope="module")
def tracker(folder):
    return Tracker.load(folder)


def turns(tracker, schema, dialogue):
    return [state.to_dict() for state in tracker.track(schema, dialogue, now=NOW)]


def test_it_learns_every_move(tracker, cab, learnable):
    assert evaluate(cab, learnable, tracker.track).joint_goal_accuracy == 100


def test_curly_quotes_read_as_straight_ones(tracker, cab, cab_dialogues):
    def meanings(apostrophe, opening, closing):
        request = f"{cab_dialogues[0].messages[0].content} {opening}it{apostrophe}s{closing}"
        state = tracker.session(cab, now=NOW).user(request)
        return {name: (slot.confidence, slot.evidence) for name, slot in state.items()}

    assert meanings("’", "“", "”") == meanings("'", '"', '"') != {}


def test_a_restart_changes_nothing(tracker, folder, cab, cab_dialogues):
    before = [turns(tracker, cab, dialogue) for dialogue in cab_dialogues]
    again = Tracker.load(folder)
    assert [turns(again, cab, dialogue) for dialogue in reversed(cab_dialogues)] == before[::-1]


def test_interleaved_sessions_equal_whole_dialogues(tracker, cab, cab_dialogues):
    sessions = [tracker.session(cab, now=NOW) for _ in cab_dialogues]
    seen = [[] for _ in cab_dialogues]
    for index in range(max(len(dialogue.messages) for dialogue in cab_dialogues)):
        for session, dialogue, states in zip(sessions, cab_dialogues, seen, strict=True):
            for message in dialogue.messages[index : index + 1]:
                state = session.add(message.role, message.content)
                states += [state.to_dict()] * (message.role == "user")
    assert seen == [turns(tracker, cab, dialogue) for dialogue in cab_dialogues]


def test_threads_share_a_tracker(tracker, folder, cab, cab_dialogues):
    shared, dialogues = Tracker.load(folder), cab_dialogues * 4
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(lambda dialogue: turns(shared, cab, dialogue), dialogues))
    assert together == [turns(tracker, cab, dialogue) for dialogue in dialogues]


def test_other_roles_keep_their_index_and_give_no_value(tracker, cab):
    session = tracker.session(cab)
    session.add("system", "A van please")
    session.add("tool", "With my dog")
    state = session.user("From Ely")
    assert list(state) == ["origin"]
    assert state["origin"].evidence.message == state.message == 2


PARTS = [
    "from York",
    "to Hull",
    "with wifi",
    "0 1 4",
    " ",
    "\n",
    "😀",
    "İß",
    "東京",
    "e\u0301",
    "\0",
]
TEXTS = st.lists(st.sampled_from(PARTS) | st.text(max_size=6), max_size=6).map(" ".join)


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(st.lists(st.tuples(st.sampled_from(["user", "assistant"]), TEXTS), max_size=5))
def test_evidence_slices_back_to_its_text(tracker, cab, messages):
    session = tracker.session(cab, now=NOW)
    for role, content in messages:
        for slot in session.add(role, content).values():
            for item in (slot, *(slot.items or ())):
                assert 0 <= item.confidence <= 1
                at = item.evidence
                assert item.text == (at and messages[at.message][1][at.start : at.end])
