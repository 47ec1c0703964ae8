"""When each protocol takes a value for right."""

from datetime import datetime

import pytest

from slotwise import Schema
from slotwise.dialogue import AnyOf
from slotwise.errors import InputError
from slotwise.evaluation import evaluate, protocol_for
from slotwise.formats.dialogues import parse_dialogue
from slotwise.state import SlotValue

MULTIWOZ = Schema.load("multiwoz")
OWN = Schema.from_dict(
    {
        "slots": {
            "name": None,
            "day": {"type": "date"},
            "count": {"type": "integer"},
            "price": {"type": "money"},
            "pets": {"type": "boolean"},
            "extras": {"multiple": True},
        }
    }
)
SERVICE = {
    "slots": {
        "to": None,
        "day": {"type": "date"},
        "deck": {"choices": ["upper", "upper aft"]},
        "pets": {"type": "boolean"},
    }
}
SGD = Schema.from_dict({"name": "sgd-dev", "domains": dict.fromkeys(["a", "b", "c"], SERVICE)})


def value_of(value, text=None):
    return SlotValue(value=value, text=text, confidence=1, evidence=None)


def judge(schema, slot, gold, value, text=None):
    state = {} if value is None and text is None else {slot: value_of(value, text)}
    labels = {} if gold is None else {slot: gold}
    return next(protocol_for(schema).judge(labels, state, now=datetime(2027, 3, 1)), None)


@pytest.mark.parametrize(
    ("slot", "gold", "value", "text", "outcome"),
    [
        ("name", " kim LEE", "Kim Lee", "Kim Lee", "correct"),
        ("name", "Kim Lee", "Kim", "Kim", "wrong"),
        ("name", "dontcare", None, None, "missed"),
        ("name", None, "dontcare", None, "invented"),
        ("day", "2027-03-02", "2027-03-02", "tomorrow", "correct"),
        ("day", "tomorrow", "2027-03-02", "tomorrow", "correct"),
        ("day", "Tuesday", "2027-03-02", "tomorrow", "correct"),
        ("day", "tomorrow", "2027-03-03", "tomorrow", "wrong"),
        ("day", "dontcare", "dontcare", None, "correct"),
        ("day", "2027-03-02", None, "soon", "missed"),
        ("day", "31 February", None, "31 February", "correct"),
        ("day", None, None, "soon", None),
        ("count", AnyOf((3, "a couple")), 2, "a couple", "correct"),
        ("count", 0, 0, "none", "correct"),
        ("price", 50, 50.0, "fifty quid", "correct"),
        ("price", "£50", 50, "fifty quid", "correct"),
        ("pets", False, False, None, "correct"),
        ("pets", False, True, None, "wrong"),
        ("pets", False, None, None, "missed"),
        ("extras", ["ham", "Egg"], ["egg", "ham"], "ham", "correct"),
        ("extras", ["ham"], ["egg", "ham"], "ham", "wrong"),
    ],
)
def test_default(slot, gold, value, text, outcome):
    verdict = judge(OWN, slot, gold, value, text)
    assert (verdict and verdict.outcome) == outcome


@pytest.mark.parametrize(
    ("slot", "gold", "value", "outcome"),
    [
        ("hotel.name", "Rosa's B&B", "rosa s bed and breakfast", "correct"),
        ("hotel.name", "alpha-milton  (inn)", "alpha milton inn", "correct"),
        ("hotel.name", "the gonville", "gonville", "wrong"),
        ("restaurant.food", "thai/chinese", "thai and chinese", "correct"),
        ("hotel.type", "guesthouse", "guest house", "correct"),
        ("hotel.stars", "four stars", "4", "correct"),
        ("hotel.internet", "free", "yes", "correct"),
        ("hotel.parking", "free", "yes", "wrong"),
        ("hotel.area", "no", "north", "correct"),
        ("hotel.area", "any", "dontcare", "correct"),
        ("train.day", "we", "wednesday", "correct"),
        ("taxi.leave_at", "9:30", "09:30", "wrong"),
        ("taxi.leave_at", AnyOf(("6 pm", "18:00")), "18:00", "correct"),
        ("attraction.type", "art", None, None),
        ("attraction.type", "gallery", "museum", "invented"),
        ("attraction.type", "museum", "gallery", "missed"),
        ("restaurant.area", None, "cambridge", None),
        ("train.departure", None, "cambridge", "invented"),
    ],
)
def test_trade(slot, gold, value, outcome):
    verdict = judge(MULTIWOZ, slot, gold, value)
    assert (verdict and verdict.outcome) == outcome


@pytest.mark.parametrize(
    ("slot", "gold", "value", "text", "score"),
    [
        ("a.to", "New York", "york, new", "york, new", 1),
        ("a.to", AnyOf(("LA", "Paris")), "Par", "Par", 0.75),  # 2 * 3 / (5 + 3)
        ("a.day", "tomorrow", "2027-03-02", "Tomorrow", 1),
        ("a.day", "dontcare", "dontcare", "any day", 1),
        ("a.deck", "upper", "upper aft", "upper", 0),
        ("a.pets", True, True, None, 1),
    ],
)
def test_sgd(slot, gold, value, text, score):
    assert judge(SGD, slot, gold, value, text).score == score


def test_an_sgd_frame_scores_the_product_of_its_slots():
    gold = {"a.to": "Paris", "a.day": "today", "b.to": "Rome"}
    messages = [
        {"role": "user", "content": "", "state": gold, "focus": focus}
        for focus in (["a", "b"], ["b"])
    ]
    state = {"a.to": value_of("Par"), "a.day": value_of("tod"), "b.to": value_of("Rome")}

    def predict(schema, dialogue):
        assert list(schema.domains) == ["a", "b"]
        return [state, state]

    report = evaluate(SGD, [parse_dialogue({"messages": messages, "domains": ["b", "a"]})], predict)
    assert (report.turns, report.overall.units) == (2, 3)
    assert report.joint_goal_accuracy == pytest.approx(100 * (0.75 * 0.75 + 1 + 1) / 3)


def test_the_schema_decides_the_protocol_unless_one_is_named():
    assert [protocol_for(s).name for s in (OWN, MULTIWOZ, SGD)] == ["default", "trade", "sgd"]
    assert protocol_for(MULTIWOZ, "default").name == "default"
    for name, message in (("trad", "Did you mean 'trade'"), ("trade", "'multiple'")):
        with pytest.raises(InputError, match=message):
            protocol_for(OWN, name)
