"""Setting, clearing, taking back, previewing and new choices."""

import re
from copy import copy
from datetime import date, datetime, time

import pytest

from slotwise import InputError, Schema, Tracker
from slotwise.models.stream.layout import Action, Pointer
from slotwise.models.stream.runtime import StreamReader
from slotwise.models.stream.window import Probe

NOW = datetime(2027, 3, 1, 9)


class Plain:
    """The same model as a family that can only read."""

    def __init__(self, tracker):
        self.tracker = tracker

    def reader(self, schema):
        plain, full = Plain(self.tracker), self.tracker.reader(schema)
        plain.start, plain.read = full.start, full.read
        return plain


@pytest.fixture(scope="module")
def stream(cab_model):
    return Tracker.load(cab_model)


@pytest.fixture(params=["stream", "plain"])
def session(request, stream, cab):
    tracker = stream if request.param == "stream" else Tracker(Plain(stream))
    return tracker.session(cab, now=NOW)


def values(state):
    return {name: slot.value for name, slot in state.items()}


def test_a_set_value_holds_until_the_user_speaks_of_it(session):
    state = session.update({"origin": "Bath", "goal": "York"})
    assert state.changed == ["goal", "origin"]
    given = {"value": "Bath", "text": None, "confidence": 1.0, "evidence": None}
    state = session.user("To Hull for three people")
    assert state["origin"].to_dict() == given
    assert values(state) == {"origin": "Bath", "goal": "Hull", "seats": 3}


def test_a_cleared_slot_stays_empty_until_the_user_speaks_of_it(session):
    session.user("To Hull for three people")
    assert session.clear("goal", "seats").changed == ["goal", "seats"]
    assert values(session.user("Actually to Ely")) == {"goal": "Ely"}


def test_the_user_adds_to_and_removes_from_a_list_that_was_set(session):
    session.set("extras", ["seat"])
    assert values(session.user("With wifi and a seat")) == {"extras": ["seat", "wifi"]}
    assert values(session.user("Drop the wifi")) == {"extras": ["seat"]}


def test_a_network_that_points_at_old_words_again_does_not_undo_an_edit(stream, cab, monkeypatch):
    session = stream.session(cab, now=NOW)
    session.user("From Ely")
    believe, real = StreamReader._believe, Probe.logits

    def insist(self, memory, probes, places, now):
        """Set the origin, to the words of the first message."""
        probes = probes.copy()
        probes[0, Action.SET] = 50
        return believe(self, memory, probes, places, now)

    def pointed(probe, pointer):
        if pointer == Pointer.END:
            return real(probe, pointer)
        logits = real(probe, pointer) * 0 - 1e4
        logits[3] = 0  # [CLS] [SEP] from ely
        return logits

    monkeypatch.setattr(StreamReader, "_believe", insist)
    monkeypatch.setattr(Probe, "logits", pointed)
    assert session.preview("No")["origin"].value == "Ely"
    other = copy(session)
    session.set("origin", "Bath")
    other.clear("origin")
    for _ in range(3):
        assert session.user("No")["origin"].value == "Bath"
        assert "origin" not in other.user("No")


def test_undo_goes_back_any_distance_and_reads_on_as_if_nothing_was_said(session):
    untouched, states = copy(session), [session.state.to_dict()]
    for role, text in [("user", "A van please"), ("assistant", "Which car?"), ("user", "Any")] * 2:
        states.append(session.add(role, text).to_dict())
    for expected in reversed(states[1:-1]):
        assert session.undo().to_dict() == expected
    untouched.user("A van please")
    assert session.user("Forget it").to_dict() == untouched.user("Forget it").to_dict()
    assert session.messages == untouched.messages


def test_undo_keeps_the_edits_made_since(session):
    session.user("To Hull for three people")
    session.set("origin", "Bath")
    assert values(session.undo()) == {"origin": "Bath"}
    with pytest.raises(InputError, match="no message to take back"):
        session.undo()


def test_a_preview_is_the_next_state_and_changes_nothing(session):
    session.user("A cab from York to Leeds")
    session.assistant("How many?")
    before, seen = session.to_json(), session.preview("two")
    assert session.to_json() == before
    assert seen["seats"].value == 2
    assert session.user("two").to_dict() == seen.to_dict()


def test_new_choices_keep_a_value_only_if_it_is_one(session, cab):
    said = session.user("A van please")["car"]
    assert session.set_choices("car", ["saloon", "van", "bus"])["car"] == said
    assert session.set_choices("car", {"minibus": ["van"]})["car"].value == "minibus"
    state = session.set_choices("car", ["saloon"])
    assert (values(state), state.changed) == ({}, ["car"])
    assert [choice.name for choice in cab.slots["car"].choices] == ["van", "saloon"]
    session.undo()
    assert session.user("A saloon")["car"].value == "saloon"
    assert session.schema.to_dict()["slots"]["car"]["choices"] == ["saloon"]


def test_new_choices_thin_out_a_list(session):
    session.user("With wifi and a seat")
    assert session.set_choices("extras", ["seat", "rack"])["extras"].value == ["seat"]


def test_domains_are_set_and_cleared_whole(stream):
    slots = {"slots": {"day": {"type": "date", "required": True}, "name": "Who?"}}
    session = stream.session(Schema.from_dict({"domains": {"spa": slots, "golf": slots}}))
    session.set("spa", {"name": "Kim"})
    assert session.set("golf.name", "Lee").missing == ["spa.day", "golf.day"]
    state = session.clear("spa")
    assert (values(state), state.missing) == ({"golf.name": "Lee"}, ["golf.day"])


@pytest.mark.parametrize(
    ("slot", "given", "value"),
    [
        ({}, "k i m, Ltd.", "k i m, Ltd."),
        ({"type": "date"}, "tomorrow", "2027-03-02"),
        ({"type": "date"}, date(2020, 1, 2), "2020-01-02"),
        ({"type": "time"}, "03:00", "03:00"),
        ({"type": "time"}, time(17, 30), "17:30"),
        ({"type": "integer"}, 0, 0),
        ({"type": "integer"}, "dontcare", "dontcare"),
        ({"type": "boolean"}, False, False),
        ({"type": "money"}, "fifty quid", 50),
        ({"type": "digits"}, "0142", "0142"),
        ({"type": "email"}, "Kim@Example.org", "kim@example.org"),
        ({"choices": {"large": ["big"]}}, "BIG", "large"),
        ({"type": "integer", "multiple": True}, [1, "two", 1], [1, 2]),
    ],
)
def test_a_value_takes_its_slots_form(stream, slot, given, value):
    session = stream.session(Schema.from_dict({"slots": {"a": slot}}), now=NOW)
    assert session.set("a", given)["a"].value == value


@pytest.mark.parametrize(
    ("call", "arguments", "says"),
    [
        ("update", [{"origin": "York", "seat": 2}], "Did you mean 'seats'?"),
        ("update", [["origin"]], "expected a map"),
        ("set", ["seats", 2.5], "a whole number"),
        ("set", ["seats", float("nan")], "a whole number"),
        ("set", ["seats", True], "a whole number"),
        ("set", ["origin", ["York"]], "cannot be a list"),
        ("set", ["origin", " "], "Give text"),
        ("set", ["car", "vann"], "Did you mean 'van'?"),
        ("clear", [], "name a slot"),
        ("set_choices", ["car", []], "'choices' is empty"),
        ("set_choices", ["goal", ["Ely"]], "'values' cannot go with it"),
        ("preview", [None], "must be text"),
    ],
)
def test_a_bad_edit_is_explained_and_changes_nothing(stream, cab, call, arguments, says):
    session = stream.session(cab, now=NOW)
    session.user("A van please")
    before = session.to_json()
    with pytest.raises(InputError, match=re.escape(says)):
        getattr(session, call)(*arguments)
    assert session.to_json() == before
