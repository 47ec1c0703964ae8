import re
from dataclasses import replace
from random import Random

import pytest

from slotwise.schema import Choice
from slotwise.synthesis.composer import compose
from slotwise.synthesis.examples import Generator
from slotwise.synthesis.markup import labels, parse_dialogue
from slotwise.synthesis.moves import load_moves


class Recorded(dict):
    """Moves that note which of them are used."""

    def __init__(self):
        super().__init__(load_moves())
        self.used = set()

    def __getitem__(self, name):
        self.used.add(name)
        return super().__getitem__(name)


def tagged(*names):
    """Moves in which these have one wording, which starts with the move's name in capitals."""
    moves = dict(load_moves())
    for name in names:
        fields = sorted(set(re.findall(r"\{\w+\}", " ".join(moves[name]))))
        moves[name] = (" ".join([name.upper(), *fields]) + ".",)
    return moves


def uses(task, moves, tag):
    """Ten lines with the tag: the lines before it, itself, and the states before and after."""
    found = []
    for seed in range(10_000):
        lines = compose(task, Random(seed), moves=moves)
        if not any(tag in line for line in lines):
            continue
        messages, before = parse_dialogue(lines, task.schema).messages, {}
        for index, (line, message) in enumerate(zip(lines, messages, strict=True)):
            if re.search(rf"\b{tag}\b", line):
                found.append((lines[:index], line, before, message.state))
            before = before if message.state is None else message.state
        if len(found) >= 10:
            return found
    pytest.fail(f"{tag} is hardly ever used.")


def test_dialogues_are_well_formed_and_one_to_eight_turns_long(kennel, check_labels):
    lengths = set()
    for seed in range(400):
        dialogue = parse_dialogue(compose(kennel, Random(seed)), kennel.schema)
        check_labels(kennel.schema, dialogue)
        assert not any(re.search(r"[{}|]|<>|  ", m.content) for m in dialogue.messages)
        lengths.add(sum(message.role == "user" for message in dialogue.messages))
    assert lengths == set(range(1, 9))


def test_every_move_is_used(tasks):
    moves = Recorded()
    generator, rng = Generator(tasks, moves=moves), Random(0)
    for _ in range(10_000):
        generator.composed(rng)
        if moves.used == set(moves):
            break
    assert moves.used == set(moves)


def test_a_tenth_of_each_move_is_held_out():
    everything, train, held_out = map(load_moves, ("all", "train", "held_out"))
    for name, wordings in everything.items():
        assert sorted(train[name] + held_out[name]) == sorted(wordings)
        assert not set(train[name]) & set(held_out[name])
        assert abs(len(held_out[name]) - len(wordings) / 10) <= 0.5


def test_held_out_wordings_alone_make_dialogues(kennel, check_labels):
    for seed in range(100):
        lines = compose(kennel, Random(seed), moves=load_moves("held_out"))
        check_labels(kennel.schema, parse_dialogue(lines, kennel.schema))


@pytest.mark.parametrize("move", ["stall", "insist", "refuse_late"])
def test_moves_that_decide_nothing_change_nothing(kennel, move):
    found = uses(kennel, tagged(move), move.upper())
    alone = [use for use in found if use[1].rstrip(".") == f"U: {move.upper()}"]
    assert alone
    assert all(before == after for _, _, before, after in alone)


def test_a_correction_without_a_slot_follows_one_value_or_its_read_back(kennel):
    moves = tagged("correct_last", "read_back")
    for earlier, line, _, _ in uses(kennel, moves, "CORRECT_LAST"):
        if "READ_BACK" not in earlier[-1]:
            previous = next(line for line in reversed(earlier) if line[0] == "U")
            assert [label.slot for label in labels(previous)] == [next(labels(line)).slot]


@pytest.mark.parametrize(("move", "place"), [("pick_first", 1), ("pick_second", 2)])
def test_a_pick_takes_the_value_in_that_place(kennel, move, place):
    moves = tagged(move) | {"offer_two": ("Either [{value}] or [{other}]?",)}
    for earlier, line, _, _ in uses(kennel, moves, move.upper()):
        label = next(label for label in labels(line) if not label.words)
        offered = re.search(r"\[(.*)\] or \[(.*)\]", earlier[-1])[place]
        entry = next(entry for entry in kennel.slots if entry.label == label.slot)
        assert any(w in offered for w in (label.name, *entry.paraphrases.get(label.name, ())))


def test_no_pick_by_place_where_a_value_is_itself_a_place(kennel):
    room = next(entry for entry in kennel.slots if entry.label == "room")
    names = ("Second Floor", "First Floor")
    slot = replace(room.slot, choices=tuple(map(Choice, names)))
    floors = replace(room, slot=slot, paraphrases=dict.fromkeys(names, ()), hints={})
    task, moves = replace(kennel, slots=(floors,)), Recorded()
    for seed in range(500):
        compose(task, Random(seed), moves=moves)
    assert "offer_two" in moves.used
    assert not moves.used & {"pick_first", "pick_second"}


def test_a_self_correction_keeps_the_second_value(kennel):
    moves = dict(load_moves()) | {"self_correct": ("SLIP [{wrong}] no [{value}].",)}
    for _, line, _, _ in uses(kennel, moves, "SLIP"):
        wrong, right = re.search(r"\[(.*?)\] no \[(.*?)\]", line).groups()
        assert "<" not in wrong
        assert "<" in right
