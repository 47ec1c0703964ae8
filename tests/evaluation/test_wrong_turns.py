"""Which wrong turns the HTML report keeps, and how it quotes them."""

import pytest

from slotwise import Schema, SlotValue
from slotwise.dialogue import AnyOf, Dialogue, Message
from slotwise.evaluation import Evaluation, Mistakes
from slotwise.evaluation.excerpts import Piece, Span, excerpt
from slotwise.evaluation.page import render_page
from slotwise.state import Evidence

SCHEMA = Schema.from_dict({"slots": {"city": "Which city?", "name": "Which name?"}})


def said(value, *place, text=None):
    evidence = Evidence(*place) if place else None
    return SlotValue(value=value, text=text or value, confidence=0.5, evidence=evidence)


def user(content, **state):
    return Message("user", content, state)


def score(*cases, limit=200, schema=SCHEMA, **options):
    mistakes = Mistakes(limit=limit)
    evaluation = Evaluation(schema, mistakes=mistakes, **options)
    for messages, states in cases:
        evaluation.add(Dialogue(messages=tuple(messages)), states)
    return mistakes, render_page(schema, evaluation.report(), mistakes)


def test_a_mistake_is_listed_where_it_begins():
    messages = [
        user("Not York", city=AnyOf(("Ely", "Ely town"))),
        user("Yes", city=AnyOf(("Ely", "Ely town"))),
        Message("assistant", "And who?"),
        Message("tool", "secret"),
        user("Kim", city=AnyOf(("Ely", "Ely town")), name="Kim"),
    ]
    mistakes, page = score((messages, [{"city": said("York", 0, 4, 8)}] * 3))
    first, third = mistakes.turns
    assert [(m.outcome, m.gold, m.predicted, m.lasts) for m in first.mistakes + third.mistakes] == [
        ("wrong", "Ely or Ely town", "York", 3),
        ("missed", "Kim", None, 1),
    ]
    assert first.messages == {0: ("user", (Piece("Not "), Piece("York", ("city",))))}
    assert (third.number, list(third.messages), third.inherited) == (3, [2, 4], 1)
    assert "Showing 2 of 3 wrong turns" in page


def test_a_rare_slot_keeps_its_place_in_a_full_sample():
    common, rare = ([user("Ely", city="Ely")], [{}]), ([user("Kim", name="Kim")], [{}])
    mistakes, page = score(*[common] * 50, rare, *[common] * 50, limit=4)
    assert [turn.position for turn in mistakes.turns] == [1, 2, 3, 51]
    assert page.count("<article") == 4
    assert "only some of the 101 turns" in page


def test_a_large_schema_is_cut_and_the_page_says_so():
    names = [f"s{number}" for number in range(70)]
    schema = Schema.from_dict({"slots": dict.fromkeys(names, "Which?")})
    case = [user("word " * 4000, **dict.fromkeys(names, "x" * 5000))], [{}]
    _, page = score(case, schema=schema)
    assert "Showing 60 of 70 slots" in page and "60 more new mistakes" in page
    assert len(page) < 50_000


def test_only_the_scored_domain_is_blamed():
    schema = Schema.from_dict({"domains": {name: {"slots": ["day"]} for name in ("bus", "inn")}})
    case = [Message("user", "Hi", {"bus.day": "monday"})], [{"inn.day": said("friday")}]
    (turn,) = score(case, schema=schema, domain="bus")[0].turns
    assert [mistake.slot for mistake in turn.mistakes] == ["bus.day"]


def test_unresolved_words_are_shown():
    case = [user("soon", city="Ely")], [{"city": said(None, 0, 0, 4, text="soon")}]
    _, page = score(case)
    assert "unresolved: soon" in page and ">soon</mark>" in page


@pytest.mark.parametrize("place", [(5, 0, 4), (-1, 0, 4), (0, 0, 99), (0, 1, 4)])
def test_evidence_that_points_elsewhere_is_not_highlighted(place):
    (turn,) = score(([user("York")], [{"city": said("York", *place)}]))[0].turns
    assert turn.messages == {0: ("user", (Piece("York"),))}


def test_overlapping_evidence_survives_the_cutting_of_a_long_message():
    pieces = excerpt(f"{'a' * 900}New York{'z' * 900}", [Span(900, 908, "x"), Span(904, 908, "y")])
    assert pieces[1:3] == (Piece("New ", ("x",)), Piece("York", ("x", "y")))
    assert "[…]" in pieces[0].text and sum(len(piece.text) for piece in pieces) < 300
