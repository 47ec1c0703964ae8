import re
from dataclasses import replace
from random import Random

import pytest

from slotwise.synthesis.numerals import numbers_in, ordinal, spoken, spoken_ordinal, spoken_year
from slotwise.synthesis.phrasing import message, place
from slotwise.synthesis.tasks import KINDS
from slotwise.synthesis.values import draw_value
from slotwise.synthesis.voice import Value, Voice

POOLED = sorted(set(KINDS) - {"choice", "boolean", "text"})


def draw(kennel, kind, *, spoken, range=None, count=300):
    entry = replace(kennel.slots[0], kind=kind, range=range)
    rng = Random(0)
    voices = [Voice(spoken, True, "GBP"), Voice(spoken, False, "USD")] * (count // 2)
    return [draw_value(entry, rng, voice) for voice in voices]


@pytest.mark.parametrize("kind", POOLED)
@pytest.mark.parametrize("spoken", [0.0, 1.0])
def test_every_kind_has_many_values_that_a_label_can_hold(kennel, kind, spoken):
    words = {value.words for value in draw(kennel, kind, spoken=spoken, range=(4, 30))}
    assert len(words) > 20
    assert not any(re.search(r"[<>|;]|^\s|\s$|^$", text) for text in words)


@pytest.mark.parametrize("kind", ["date", "time", "money", "number", "digits", "phone", "email"])
def test_speech_has_no_figures(kennel, kind):
    assert not any(re.search(r"[\d@$£]", value.words) for value in draw(kennel, kind, spoken=1.0))


@pytest.mark.parametrize("kind", ["integer", "number", "money"])
def test_amounts_stay_in_range(kennel, kind):
    values = draw(kennel, kind, spoken=0.3, range=(15, 4200))
    assert all(15 <= float(value.key) <= 4200 for value in values)


def test_numbers_in_words():
    assert spoken(142, uk=True) == "one hundred and forty two"
    assert spoken(21500, hyphen="-") == "twenty-one thousand five hundred"
    assert [spoken_ordinal(n) for n in (4, 12, 22, 30)] == [
        *("fourth", "twelfth", "twenty second", "thirtieth")
    ]
    assert [ordinal(n) for n in (1, 11, 22, 23)] == ["1st", "11th", "22nd", "23rd"]
    assert spoken_year(1905) == "nineteen oh five"
    assert numbers_in("the twenty-fourth, at 7") >= {24, 7}


@pytest.mark.parametrize(
    ("wording", "value", "expected"),
    [
        ("come on <>", Value("", "tomorrow"), "come <x|tomorrow>"),
        ("come on <>", Value("", "Friday"), "come on <x|Friday>"),
        ("come on <>", Value("", "3rd of May", "the "), "come on the <x|3rd of May>"),
        ("the <> boat", Value("", "3rd", "the "), "the <x|3rd> boat"),
        ("she's a <>", Value("", "Airedale"), "she's an <x|Airedale>"),
        ("for <> nights", Value("1", "one"), "for <x|one> night"),
        ("for <> people", Value("2", "a couple"), "for <x|a couple> of people"),
    ],
)
def test_grammar_around_a_value(wording, value, expected):
    assert place(wording, value, f"<x|{value.words}>") == expected


def test_clauses_become_sentences():
    clauses = ["can we come at <at|6 p.m.>", "<day|tomorrow>", "by <by|7 p.m.>"]
    expected = "Can we come at <at|6 p.m.>? <day|Tomorrow>. By <by|7 p.m.>"
    assert message(clauses, Random(0), run_on=0) == expected
