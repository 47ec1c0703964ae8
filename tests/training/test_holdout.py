from slotwise.dialogue import Dialogue, Message
from slotwise.training.holdout import split


def dialogues(count):
    return [Dialogue(messages=(Message("user", f"text {n}", {}),) * 2) for n in range(count)]


def test_fifteen_in_a_hundred_are_held_out():
    train, held_out = split(dialogues(100), turns=1000, seed=0)
    assert (len(train), len(held_out)) == (85, 15)
    assert not any(dialogue in train for dialogue in held_out)


def test_what_is_held_out_stops_at_its_limit():
    train, held_out = split(dialogues(100), turns=7, seed=0)
    assert (len(train), len(held_out)) == (96, 4)


def test_copies_of_a_held_out_dialogue_are_not_trained_on():
    train, held_out = split(dialogues(20) * 3, turns=1000, seed=0)
    assert (len(train), len(held_out)) == (51, 3)


def test_a_handful_is_all_trained_on():
    assert split(dialogues(3), turns=1000, seed=0) == (dialogues(3), [])
