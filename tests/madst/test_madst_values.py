"""Labels to words, and words back to values, for every kind of slot."""

from datetime import datetime
from random import Random

import numpy as np
import pytest

from slotwise import Schema, Tracker
from slotwise.dialogue import AnyOf, Dialogue, Message
from slotwise.models.madst import reader
from slotwise.models.madst.answers import Interpreter
from slotwise.models.madst.examples import Sampler, Sampling
from slotwise.models.madst.history import history_of, words_of
from slotwise.models.madst.layout import Gate, Shape
from slotwise.models.madst.search import Decoded
from slotwise.models.madst.targets import target_of
from slotwise.models.madst.trainee import begin
from slotwise.models.madst.vocabulary import AND, END, value_words
from slotwise.state import Evidence

NOW = datetime(2027, 3, 1, 9)


def schema_of(**slots):
    return Schema.from_dict({"name": "test", "slots": slots})


def written(*words, pointers=None):
    flat = [np.ones(600)] * (len(words) + 1)
    return Decoded(Gate.GENERATE, 0.5, [*words, END], [0.9] * len(flat), pointers or flat)


def items(spec, text, decoded):
    passages = history_of([Message("user", text)], 512, None)
    return Interpreter(schema_of(x=spec).slots["x"], "en-US").items(decoded, passages, NOW)


@pytest.mark.parametrize(
    ("spec", "text", "gold", "words", "value", "said"),
    [
        ("Who?", "I am Kim Lee.", "kim lee", "kim lee", "Kim Lee", "Kim Lee"),
        ("Who?", "Call me Kim", AnyOf(("Kimberly", "Kim")), "kim", "Kim", "Kim"),
        ("Where?", "Same as ever", "Mill Road", "mill road", "mill road", None),
        ({"type": "date"}, "Do it tomorrow", "2027-03-02", "tomorrow", "2027-03-02", "tomorrow"),
        ({"type": "time", "clock": 24}, "By 6:15.", "06:15", "6:15", "06:15", "6:15"),
        ({"type": "integer"}, "For three", 3, "three", 3, "three"),
        ({"type": "boolean"}, "Without the dog", False, "false", False, None),
        ({"choices": {"van": ["lorry"]}}, "A lorry", "van", "lorry", "van", "lorry"),
        ({"choices": ["C", "C++"]}, "The newer", "C++", "c + +", "C++", None),
        (
            {"values": ["kings hall"]},
            "King's Hall",
            "kings hall",
            "king's hall",
            "kings hall",
            "King's Hall",
        ),
    ],
)
def test_a_label_becomes_words_that_give_it_back(spec, text, gold, words, value, said):
    dialogue = Dialogue(messages=(Message("user", text, {"x": gold}),))
    target = target_of(schema_of(x=spec).slots["x"], "en-US", dialogue, 0, horizon=0, now=NOW)
    assert target.words == (*words.split(), END)
    [item] = items(spec, text, written(*words.split()))
    assert (item.value, item.text) == (value, said)


def test_a_list_is_its_items_in_a_row():
    spec, text = {"multiple": True}, "Ham and blue cheese"
    dialogue = Dialogue(messages=(Message("user", text, {"x": ["ham", "blue cheese"]}),))
    target = target_of(schema_of(x=spec).slots["x"], "en-US", dialogue, 0, horizon=0, now=NOW)
    assert target.words == ("ham", AND, "blue", "cheese", END)
    found = items(spec, text, written(*target.words[:-1]))
    assert [item.value for item in found] == ["Ham", "blue cheese"]
    assert [item.confidence for item in found] == pytest.approx([0.5 * 0.9**2, 0.5 * 0.9**3])


def test_evidence_is_where_the_pointer_looked():
    pointer = np.array([0, 0.1, 0.2, 0.7])
    [item] = items("Where?", "Ely to Ely", written("ely", pointers=[pointer] * 2))
    assert item.evidence == Evidence(0, 7, 10)


def test_money_keeps_the_currency_beside_its_words():
    [item] = items({"type": "money"}, "Up to £50", written("50"))
    assert (item.value, item.currency) == (50, "GBP")


def test_words_that_do_not_resolve_are_kept_only_if_they_were_said():
    [item] = items({"type": "integer", "max": 8}, "For twenty", written("twenty"))
    assert (item.value, item.text) == (None, "twenty")
    assert items({"type": "integer"}, "For twenty", written("ely")) == []


def test_the_window_keeps_the_last_words_and_their_speaker():
    messages = [Message("user", "a"), Message("assistant", "b c d"), Message("tool", "e")]
    passages = history_of([*messages, Message("user", "f")], 4, None)
    assert words_of(passages) == ["<assistant>", "d", "<user>", "f"]
    assert [(each.message, each.is_whole) for each in passages] == [(1, False), (3, True)]


def test_values_outlast_the_window_but_are_withdrawn_within_it(monkeypatch):
    schema, nothing = schema_of(town="Where?", extras={"multiple": True}), Decoded(Gate.NONE, 1)
    script = iter(
        [
            [written("ely"), written("wifi")],
            [nothing, written("seat")],
            [written("hull"), nothing],
            [nothing, nothing],
        ]
    )
    monkeypatch.setattr(reader, "search", lambda *_: next(script))
    session = Tracker(reader.MadstModel(begin(Shape(window=8), []).parts)).session(schema)
    states = map(session.user, ["Ely, with wifi", "And a seat for me", "Hull", "No"])
    assert [{name: slot.value for name, slot in state.items()} for state in states] == [
        {"town": "Ely", "extras": ["wifi"]},
        {"town": "Ely", "extras": ["wifi", "seat"]},
        {"town": "Hull", "extras": ["wifi"]},
        {"extras": ["wifi"]},
    ]


def test_a_value_from_before_the_window_is_not_taught():
    state = {"x": "Ely"}
    dialogue = Dialogue(messages=(Message("user", "Ely", state), Message("user", "Yes", state)))
    slot = schema_of(x="Where?").slots["x"]
    gates = [target_of(slot, "en-US", dialogue, 1, horizon=at, now=NOW).gate for at in (0, 1)]
    assert gates == [Gate.GENERATE, Gate.NONE]


def test_drawn_slots_stand_for_all_of_their_kind():
    task = {"slots": {f"slot_{number}": "What?" for number in range(12)}}
    schema = Schema.from_dict({"name": "test", "domains": {"cab": task, "inn": task}})
    message = Message("user", "Ely", {"cab.slot_3": "Ely", "cab.slot_9": "Ely"})
    sampler = Sampler(Shape(), Sampling(slots=6, unknown=0, unknown_values=1), None, {"ely"})
    example = sampler.encode(schema, Dialogue(messages=(message,)), Random(0))
    assert [name.words[0] for name in example.names] == ["cab"] * 4 + ["inn"] * 2
    drawn = [(target.gate, target.weight) for target in example.targets]
    assert drawn == [(Gate.GENERATE, 1)] * 2 + [(Gate.NONE, 5)] * 2 + [(Gate.NONE, 6)] * 2
    assert example.unknown == {"ely"}


def test_which_words_are_hidden_says_nothing_of_a_turns_labels():
    schema = schema_of(x="Where?")
    taken, declined = (
        Dialogue(messages=(Message("user", "To the Ritz", state),))
        for state in ({"x": "the ritz"}, {})
    )
    plain = Dialogue(messages=(Message("user", "To the door", {}),))
    data = [(schema, each) for each in (taken, declined, *[plain] * 3)]
    assert value_words(data) == {"ritz"}
    trainee = begin(Shape(), data, sampling=Sampling(unknown=0, unknown_values=1))
    hidden = [trainee.encode(schema, each, Random(0)).unknown for each in (taken, declined)]
    assert hidden == [{"ritz"}] * 2
