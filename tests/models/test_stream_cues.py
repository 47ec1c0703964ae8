"""What function words say of the words near them."""

import pytest

from slotwise.models.stream import cues
from slotwise.schema import Slot


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("A van, not a saloon.", ["saloon"]),
        ("anything but the top deck, please", ["top deck"]),
        ("Hull rather than King's Lynn if you can", ["King's Lynn"]),
        ("I can't make Tuesday and I don't want wifi", ["Tuesday", "wifi"]),
        ("A burger, no onions.", ["onions"]),
        ("tuesday no wednesday", []),
        ("No, Wednesday.", []),
        ("Not later than six, and no more than 40.", []),
        ("Why not Friday?", []),
        ("Not Thursday but Friday.", ["Thursday"]),
        ("no i said friday.", []),
        ("No 12 Mill Road.", []),
        ("Not until Friday.", []),
        ("I can't live without breakfast.", []),
    ],
)
def test_denied_words(text, words):
    assert [text[start:end].strip() for start, end in cues.denied(text)] == words


@pytest.mark.parametrize(
    ("text", "stems"),
    [
        ("Drop the olives and the ham, and add corn", {"olive", "ham"}),
        ("swap the bath for a trim", {"bath"}),
        ("I'll take the ham", set()),
        ("Take the ham off", {"ham"}),
        ("Don't forget the eggs, and do not crush the bread", set()),
        ("Drop the milk at the back door", set()),
        ("no keep the ham", set()),
    ],
)
def test_dropped_words(text, stems):
    assert cues.dropped(text) == stems


@pytest.mark.parametrize(
    ("answer", "index"),
    [
        ("The second one.", 1),
        ("latter please", -1),
        ("Not the first, the last one", -1),
        ("the first of May", None),
        ("The first one. Or the second one?", None),
    ],
)
def test_an_option_is_picked_by_its_place(answer, index):
    assert cues.position(answer) == index


@pytest.mark.parametrize(
    ("answer", "index"),
    [
        ("Friday suits me", 1),
        ("the morning", None),
        ("Not Monday.", None),
        ("Monday, Friday", None),
    ],
)
def test_an_option_is_picked_by_a_word_of_its_own(answer, index):
    assert cues.echoed(answer, ["Monday morning at 9", "Friday morning at 10"]) == index


@pytest.mark.parametrize(
    ("offer", "options"),
    [
        ("It is $1,200 at 9.30, or $900 at 2.", ["It is $1,200 at 9.30", "$900 at 2"]),
        ("Friday, March 5 or Monday, March 8?", ["Friday, March 5", "Monday, March 8"]),
        ("Monday, Tuesday or Friday?", ["Monday", "Tuesday", "Friday"]),
        ("9 is taken, but I have 10 or 11", ["but I have 10", "11"]),
    ],
)
def test_an_offer_has_a_clause_for_each_option(offer, options):
    found = [offer[start:end].strip() for start, end in cues.clauses(offer)]
    assert [*filter(None, found)] == options


def test_a_polite_no_is_no_refusal():
    assert cues.refuses("No, thanks")
    assert not any(map(cues.refuses, ["No problem, Friday works", "Not a problem", "No worries!"]))


def test_slots_that_ask_what_is_not_wanted():
    assert cues.rules_out(Slot(name="do_not_use", question="Which?"))
    assert cues.rules_out(Slot(name="toppings", question="Which are left off?"))
    assert not cues.rules_out(Slot(name="notes", question="How much notice is given?"))
