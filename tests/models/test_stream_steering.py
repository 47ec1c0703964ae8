"""Steering and list removals, on chances that the tests set in place of a network's."""

import numpy as np
import pytest

from slotwise import Schema
from slotwise.models.interface import Turn, Utterance
from slotwise.models.stream import removals
from slotwise.models.stream.candidates import Candidate
from slotwise.models.stream.layout import FEATURES, KEY, Action
from slotwise.models.stream.maths import softmax
from slotwise.models.stream.pieces import Splitter
from slotwise.models.stream.steering import Steering
from slotwise.models.stream.window import Passage, Probes, Window, places_of
from slotwise.state import Evidence

SLOTS = {"origin": "From where?", "goal": "To where?", "avoid": "Which town is avoided?"}
SCHEMA = Schema.from_dict({"slots": SLOTS})
ALL = ["ham", "black olives", "corn"]


@pytest.fixture(scope="module")
def exchange(make_trainee):
    """The probes of a network that says nothing, and the words of their window."""
    trainee = make_trainee(0)
    shape = trainee.network.shape

    def make(offer, answer):
        turn = Turn((Utterance(0, offer),), Utterance(1, answer))
        [piece] = Splitter(trainee.tokenizer).turn(turn)
        passage = Passage(
            piece=piece,
            contents={0: offer, 1: answer},
            mentions={},
            keys=np.zeros((len(piece), 4, KEY), np.float32),
            meanings=None,
            affinities=np.zeros((len(SLOTS), len(piece), 0), np.float32),
        )
        features = np.zeros((len(SLOTS), len(piece), FEATURES), np.float32)
        outputs = np.zeros((len(SLOTS), sum(shape.probe_outputs)), np.float32)
        spans = zip(piece.messages, piece.starts, piece.ends, strict=True)
        words = [passage.contents.get(message, "")[start:end] for message, start, end in spans]
        return Probes(Window([passage], places_of([piece]), features), outputs, shape), words

    return make


@pytest.fixture
def steered(exchange):
    """From each slot's chances of taking words to what the slots then take."""

    def steer(offer, answer, **chances):
        probes, words = exchange(offer, answer)
        starts, actions = np.full_like(probes.starts, 1e-9), np.zeros_like(probes.actions)
        for row, name in enumerate(SLOTS):
            for word, chance in chances.get(name, {}).items():
                starts[row, words.index(word)] = chance
                actions[row, Action.SET] += chance
        actions[:, Action.KEEP] = 1 - actions.sum(-1)
        probes.starts, probes.actions = np.log(starts), actions
        Steering([*SCHEMA.slots.values()]).steer(probes)
        taken = probes.actions[:, Action.SET, None] * softmax(probes.starts)
        pairs = zip(SLOTS, taken, strict=True)
        return {name: words[row.argmax()] for name, row in pairs if row.max() > 0.5}

    return steer


def test_a_denied_word_is_no_value_unless_the_network_is_sure(steered):
    assert steered("Where?", "Not York.", goal={"York": 0.8}) == {}
    assert steered("Where?", "Not York.", goal={"York": 0.99}) == {"goal": "York"}
    assert steered("York?", "Well, not york.", goal={"York": 0.8}) == {}


def test_a_slot_for_what_is_not_wanted_takes_a_denied_word(steered):
    assert steered("Where?", "Not York.", avoid={"York": 0.8}) == {"avoid": "York"}


@pytest.mark.parametrize(
    ("answer", "taken"),
    [("The second one", "Hull"), ("the bus then", "Hull"), ("The second is too slow", "York")],
)
def test_one_of_two_offers_is_picked(steered, answer, taken):
    offer = "York by van, or Hull by bus?"
    assert steered(offer, answer, goal={"York": 0.8, "Hull": 0.1}) == {"goal": taken}


def test_a_refusal_counts_against_the_offer(steered):
    assert steered("Ely?", "No thanks", goal={"Ely": 0.7}) == {}
    assert steered("Ely?", "Now please", goal={"Ely": 0.7}) == {"goal": "Ely"}


def test_words_fill_one_slot_unless_they_are_shared(steered):
    chances = {"origin": {"York": 0.6, "Hull": 0.3}, "goal": {"York": 0.9}}
    assert steered("Well?", "Hull to York", **chances) == {"origin": "Hull", "goal": "York"}
    assert steered("Hull?", "York for both", **chances) == {"origin": "York", "goal": "York"}


@pytest.fixture
def left(exchange):
    """What is left of three toppings. The network would remove `pointed`, at its old mention."""

    def remove(answer, *, pointed=(), clear=0.0, adding=False, slot="origin"):
        old = Evidence(-5, 0, 1)
        items = [Candidate(1.0, name, name, old) for name in ALL]
        mentions = [item._replace(chance=3.0) for item in items if item.value in pointed]
        said = exchange("Anything else?", answer)[0].window.answer
        leaving, clear = removals.chances(
            items, mentions, said, clear=clear, adding=adding, slot=SCHEMA.slots[slot]
        )
        pairs = zip(items, leaving, strict=True)
        return [item.value for item, chance in pairs if max(chance, clear) <= 0.5]

    return remove


@pytest.mark.parametrize("answer", ["Lose the olives", "I've gone off olives"])
def test_the_item_that_is_named_goes_whichever_the_network_points_at(left, answer):
    assert left(answer, pointed=["ham"]) == ["ham", "corn"]
    assert left(answer, clear=0.9) == ["ham", "corn"]


@pytest.mark.parametrize("answer", ["I love olives", "No olives", "Just the corn needs to be hot"])
def test_words_alone_remove_nothing(left, answer):
    assert left(answer) == ALL


@pytest.mark.parametrize("answer", ["No wait, add ham", "No hamburger, but keep the ham"])
def test_an_item_that_is_asked_for_does_not_take_anothers_removal(left, answer):
    assert left(answer, pointed=["corn"]) == ALL


def test_denying_an_item_of_a_list_of_things_to_avoid_confirms_it(left):
    assert left("Yes, no ham or corn", pointed=["black olives"], slot="avoid") == ALL


@pytest.mark.parametrize(
    "answer",
    ["Just keep the corn, drop the rest", "Remove everything except the corn", "Nothing but corn"],
)
def test_an_item_that_is_singled_out_is_left_alone(left, answer):
    assert left(answer, pointed=["corn"]) == left(answer, clear=0.9) == ["corn"]


def test_an_addition_empties_the_list_only_in_words_that_start_afresh(left):
    assert left("Add tuna", pointed=["ham"], clear=0.9, adding=True) == ALL
    assert left("Tuna instead", clear=0.9, adding=True) == []
