"""Other values in a user's labelled dialogue."""

from random import Random

import pytest

from slotwise import Schema
from slotwise.dialogue import AnyOf, Dialogue, Message
from slotwise.synthesis.substitution import substitute

SLOTS = {
    "town": {"question": "Which town?", "values": ["York", "King's Lynn"]},
    "hotel": "Which hotel?",
    "meals": {"question": "Which meals?", "choices": ["lunch", "tea", "supper"], "multiple": True},
    "price": {"question": "How dear?", "choices": ["cheap", "middling", "dear"]},
}


def varied(*messages):
    dialogue = Dialogue(messages=tuple(Message(*message) for message in messages))
    new = substitute(Schema.from_dict({"slots": SLOTS}), dialogue, Random(0))
    return [(m.role, m.content, m.state) for m in new.messages]


def test_text_and_labels_change_together():
    assert varied(
        ("assistant", "York, or Yorkshire?", None),
        (
            "user",
            "The first, with lunch",
            {"town": "york", "meals": ["lunch"], "price": "dontcare"},
        ),
    ) == [
        ("assistant", "King's Lynn, or Yorkshire?", None),
        (
            "user",
            "The first, with supper",
            {"town": "King's Lynn", "meals": ["supper"], "price": "dontcare"},
        ),
    ]


@pytest.mark.parametrize(
    "messages",
    [
        [("user", "On a budget", {"price": "cheap"}), ("assistant", "A cheap one.", None)],
        [("user", "The York Arms in York", {"town": "York", "hotel": "York Arms"})],
        [("user", "York", {"town": "York", "hotel": AnyOf(("York", "The Ebor"))})],
        [("user", "York, not King's Lynn", {"town": "York"})],
    ],
    ids=["paraphrased", "inside another label", "inside an any_of", "no entry to spare"],
)
def test_a_value_stays_where_changing_it_would_spoil_a_label(messages):
    assert varied(*messages) == messages
