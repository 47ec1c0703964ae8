"""The dialogues of the few-shot, single-domain and held-out experiments."""

import pytest

from slotwise.dialogue import Dialogue, Message
from slotwise.errors import InputError
from slotwise.evaluation.selection import few_shot, leave_out, single_domain, with_domain


def dialogue(name, *labelled, goal=None):
    state = {f"{domain}.day": "monday" for domain in labelled}
    return Dialogue(id=name, messages=(Message("user", "Monday", state),), domains=goal)


DIALOGUES = [
    dialogue("taxi", "taxi"),
    dialogue("both", "taxi", "hotel"),
    dialogue("stray label", "taxi", "hotel", goal=("hotel",)),
]


def ids(dialogues):
    return [each.id for each in dialogues]


def test_the_goal_decides_or_else_the_labels():
    assert ids(with_domain(DIALOGUES, "taxi")) == ["taxi", "both"]
    assert ids(single_domain(DIALOGUES, "hotel")) == ["stray label"]


@pytest.mark.parametrize(
    ("drop", "kept"), [("labels", ["both", "stray label"]), ("dialogues", ["stray label"])]
)
def test_no_label_of_a_left_out_domain_remains(drop, kept):
    rest = list(leave_out(DIALOGUES, "taxi", drop=drop))
    assert rest == [dialogue(name, "hotel", goal=("hotel",)) for name in kept]


def test_few_shot_samples_are_seeded_and_nested():
    pool = [dialogue(n, "taxi" if n % 2 else "hotel") for n in range(400)]
    small, large = (ids(few_shot(pool, "taxi", percent=percent)) for percent in (1, 5))
    assert (len(small), len(large), large[:2]) == (2, 10, small)
    assert all(n % 2 for n in large)
    assert large != ids(few_shot(pool, "taxi", percent=5, seed=1))
    with pytest.raises(InputError, match="above 0"):
        few_shot(pool, "taxi", percent=0)
