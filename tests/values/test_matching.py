from datetime import datetime

import pytest

from slotwise.dialogue import AnyOf
from slotwise.schema import Choice, Slot
from slotwise.values import Resolver

ROOMS = {"choices": (Choice("m"), Choice("M"), Choice("deluxe", ("fancy",)), Choice("4"))}
LIST = {"multiple": True}


def matches(keys, gold, value, text):
    keys = {"type": keys} if isinstance(keys, str) else keys
    resolver = Resolver(Slot(name="slot", question="Which?", **keys), "en-US")
    return resolver.matches(gold, value, text, now=datetime(2027, 3, 3))


@pytest.mark.parametrize(
    ("keys", "gold", "value", "text"),
    [
        ("text", " kim LEE", "Kim Lee", None),
        ("text", "S-M-I-T-H", "Smith", "S-M-I-T-H"),
        ("date", "2027-03-04", "2027-03-04", "tomorrow"),
        ("date", "tomorrow", "2027-03-04", "Thursday"),
        ("date", "the 14th", "2027-05-14", "the 14th"),
        ("date", "31 February", None, "31 February"),
        ("date", "dontcare", "dontcare", "any day"),
        ("time", "6 pm", "18:00", "six"),
        ("time", "8", "20:00", "8"),
        ("time", AnyOf(("07:00", "19:00")), "19:00", "7"),
        ("integer", "a couple", 2, "two"),
        ("money", 50.0, 50, "fifty quid"),
        ("money", "$50", 50, "fifty quid"),
        ("digits", 142, "142", None),
        ("boolean", "yes", True, None),
        (ROOMS, "fancy", "deluxe", None),
        (ROOMS, 4, "4", None),
        ("text", ["LA", "Los Angeles"], "los angeles", None),
        (LIST, ["a", "b"], ["B", "A"], "A"),
        (LIST, [AnyOf(("a", "b")), "a"], ["a", "b"], "b"),
        (LIST, "a", ["a"], "a"),
    ],
)
def test_right(keys, gold, value, text):
    assert matches(keys, gold, value, text)


@pytest.mark.parametrize(
    ("keys", "gold", "value", "text"),
    [
        ("text", "Kim Lee", "Kim", "Kim"),
        ("text", "Kim", "Kit", "Kim"),
        ("text", "any", "dontcare", "any"),
        ("text", "dontcare", None, "dontcare"),
        ("date", "tomorrow", "2027-03-05", "tomorrow"),
        ("date", "tomorrow", None, "tomorrow"),
        ("date", "31 February", "2027-03-03", "31 February"),
        ("time", "10:30", "22:30", "10:30"),
        ("time", "8", "21:00", "8"),
        ("time", "8", "20:00", "8 pm"),
        ("integer", 1, True, None),
        ("integer", 2, None, "2"),
        ("integer", "a few", 3, "a few"),
        ("integer", "a few", None, "several"),
        ("boolean", False, 0, None),
        ("boolean", "no", True, "no"),
        ("digits", 142, "0142", "0142"),
        ("money", 12.5, 12.51, None),
        (ROOMS, "m", "M", "m"),
        (ROOMS, "fancy", "m", "fancy"),
        (LIST, ["a", "b"], ["a"], "a"),
        (LIST, ["a", "b"], ["a", "a"], "b"),
        (LIST, ["a"], ["a", "b"], "a"),
    ],
)
def test_wrong(keys, gold, value, text):
    assert not matches(keys, gold, value, text)
