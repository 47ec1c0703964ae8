"""What function words say of the words near them."""

import pytest

from slotwise.models.stream import cues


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
    ],
)
def test_denied_words(text, words):
    assert [text[start:end] for start, end in cues.denied(text)] == words


@pytest.mark.parametrize(
    ("text", "stems"),
    [
        ("Drop the olives and the ham, and add corn", {"olive", "ham"}),
        ("swap the bath for a trim", {"bath"}),
        ("I'll take the ham", set()),
    ],
)
def test_dropped_words(text, stems):
    assert cues.stems(cues.dropped(text)) == stems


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


def test_clauses_keep_numbers_whole():
    text = "It is $1,200 at 9.30, or $900 at 2. Which?"
    found = [text[start:end].strip() for start, end in cues.clauses(text)]
    assert [*filter(None, found)] == ["It is $1,200 at 9.30", "$900 at 2", "Which"]


def test_slots_that_ask_what_is_not_wanted():
    assert cues.rules_out("do_not_use")
    assert cues.rules_out("Which toppings are left off?")
    assert not cues.rules_out("notes How much notice is given?")
