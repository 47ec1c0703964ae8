"""A session saved to JSON, and restored."""

import json
from datetime import datetime
from itertools import cycle, islice
from zoneinfo import ZoneInfo

import pytest

from slotwise import InputError, Tracker
from slotwise.models.stream.encoder import Encoder

NOW = datetime(2027, 3, 1, 23, 30, tzinfo=ZoneInfo("Asia/Tokyo"))


class Deaf:
    """Another family, which never finds a value."""

    def reader(self, schema):
        return self

    def start(self):
        return None

    def read(self, memory, turn, now):
        return None, {}


@pytest.fixture(scope="module")
def tracker(cab_model):
    return Tracker.load(cab_model)


@pytest.fixture
def session(tracker, cab):
    session = tracker.session(cab, now=NOW)
    session.user("With wifi and a seat")
    session.update({"seats": 4, "origin": "Bath"})
    session.set_choices("car", {"van": ["bus"], "saloon": []})
    session.add("tool", "<b>\0😀</b>")
    session.user("My number is 0 1 4")
    session.assistant("Yes")
    return session


def test_a_restored_session_is_the_same_and_goes_on_the_same(session, cab_model):
    restored = Tracker.load(cab_model).restore(session.to_json())
    assert restored.to_json() == session.to_json()
    assert (restored.now, restored.now.tzinfo.key) == (NOW, "Asia/Tokyo")
    assert (restored.schema, restored.messages) == (session.schema, session.messages)
    assert restored.state.to_dict() == session.state.to_dict()
    assert restored.user("2 7") == session.user("2 7")
    for _ in range(3):
        assert restored.undo() == session.undo()


@pytest.mark.parametrize("repeats", [1, 40], ids=["short messages", "long messages"])
def test_a_long_session_is_rebuilt_exactly_from_its_end(
    tracker, cab, cab_dialogues, monkeypatch, repeats
):
    session, steps, step = tracker.session(cab, now=NOW), [], Encoder.step
    messages = cycle([message for dialogue in cab_dialogues for message in dialogue.messages])
    for message in islice(messages, 150):
        session.add(message.role, f"{message.content} " * repeats)
    monkeypatch.setattr(Encoder, "step", lambda *a, **k: steps.append(step(*a, **k)) or steps[-1])
    restored = tracker.restore(session.to_dict())
    assert not steps
    assert restored.user("From Ely") == session.user("From Ely")
    assert len(steps) < 40
    assert (steps[-1].probes == steps[-2].probes).all()


def test_another_model_shows_and_keeps_what_was_acknowledged(session, tracker):
    other = Tracker(Deaf(), calibration=(0.5, 1.0)).restore(session.to_json())
    assert other.state.to_dict() == session.state.to_dict()
    assert other.user("Hello").changed == []
    assert other.to_dict()["model"] != session.to_dict()["model"]
    back = tracker.restore(other.to_json())
    assert back.state == other.state
    assert back.user("A van please")["seats"].value == 4


def test_changing_what_was_handed_out_does_not_change_the_session(session):
    saved = session.to_json()
    session.state["extras"].value.clear()
    session.to_dict()["steps"][0]["notes"]["extras"]["items"].clear()
    assert session.to_json() == saved


@pytest.mark.parametrize(
    ("damage", "says"),
    [
        (lambda data: data | {"format_version": 2}, "Upgrade slotwise"),
        (lambda data: data | {"now": "noon"}, "damaged"),
        (lambda data: data | {"steps": [{"slots": {"nope": None}}]}, "'nope' is missing or unk"),
        (lambda data: data | {"steps": [{"message": {"role": "user", "content": 1}}]}, "damaged"),
        (lambda data: json.dumps(data)[:-9], "damaged"),
        (lambda data: [], "not a saved session"),
    ],
)
def test_what_is_not_a_saved_session_is_refused(session, tracker, damage, says):
    with pytest.raises(InputError, match=says):
        tracker.restore(damage(session.to_dict()))
