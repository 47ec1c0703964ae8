"""Every row of table 3 is one network, and a batch is only its examples side by side."""

from random import Random

import pytest
import torch
from torch.testing import assert_close

from slotwise import Schema, Tracker
from slotwise.errors import InputError
from slotwise.evaluation import evaluate
from slotwise.models.madst.ensemble import combine
from slotwise.models.madst.examples import Sampling
from slotwise.models.madst.layout import VARIANTS, Shape, variant
from slotwise.models.madst.search import search, tensors
from slotwise.models.madst.trainee import begin, create
from slotwise.synthesis.markup import parse_dialogue
from slotwise.training.batches import sample
from slotwise.training.export import as_tracker, export
from slotwise.training.loop import Loop
from slotwise.training.settings import Settings

SHAPE = Shape(words=12, characters=12, buckets=256, hidden=24)
TRIP = Schema.from_dict(
    {
        "name": "trip",
        "slots": {"goal_town": "To where?", "size": {"choices": ["extra large", "small"]}},
    }
)
TRIPS = [
    parse_dialogue(lines, TRIP)
    for lines in (
        ["U: To <goal_town|Ely>"],
        ["U: A <size=extra large|huge> one to <goal_town=any|anywhere>"],
    )
]


def new(name="self", seed=0, data=tuple((TRIP, trip) for trip in TRIPS)):
    torch.manual_seed(seed)
    return begin(variant(SHAPE, name), data, sampling=Sampling(unknown=0, unknown_values=0))


def examples(trainee):
    return [trainee.encode(TRIP, trip, Random(0)) for trip in TRIPS]


def learn(trainee):
    batch = tensors(trainee.collate(examples(trainee)))
    optimizer = torch.optim.Adam(trainee.parameter_groups(0.02))
    for _ in range(45):
        optimizer.zero_grad()
        trainee.loss(trainee.network(batch), batch).backward()
        optimizer.step()
    return trainee


@pytest.mark.parametrize("name", VARIANTS)
def test_each_variant_copies_generates_and_says_dontcare(name):
    trainee = learn(new(name))
    assert all(weight.grad is not None for weight in trainee.network.parameters())
    [copied], [generated] = (as_tracker(trainee).track(TRIP, trip) for trip in TRIPS)
    assert {slot: each.text for slot, each in copied.items()} == {"goal_town": "Ely"}
    assert "ely" not in trainee.parts.vocabulary.ids
    assert (generated["size"].value, generated["size"].evidence) == ("extra large", None)
    assert generated["goal_town"].value == "dontcare"


@pytest.mark.parametrize("name", VARIANTS)
def test_batched_equals_single(name, cab, cab_dialogues):
    trainee = new(name)
    mixed = [*examples(trainee), trainee.encode(cab, cab_dialogues[0], Random(0))]
    gates, words = trainee.network(tensors(trainee.collate(mixed)))
    for row, example in enumerate(mixed):
        alone = trainee.network(tensors(trainee.collate([example])))
        steps, width = alone.words.shape
        assert_close(words[:steps, :width], alone.words)
        assert_close(alone.words.sum(-1), torch.ones(steps))
        words = words[steps:]
        if gates is not None:
            assert_close(gates[row, : len(example.names)], alone.gates[0])


def test_the_ladder_adds_one_level_of_attention_at_a_time():
    def levels(trainee):
        return list(trainee.network.encode(tensors(trainee.collate(examples(trainee))))[1])

    assert {name: levels(new(name)) for name in VARIANTS} == {
        "trade": [],
        "base": [],
        "word": ["word"],
        "cross": ["word", "to_history", "to_name"],
        "self": ["word", "to_history", "to_name", "self"],
    }


def test_mixed_precision_changes_nothing():
    trainee = new()
    batch = tensors(trainee.collate(examples(trainee)))
    with torch.autocast("cpu", torch.bfloat16):
        mixed = trainee.network(batch)
    assert_close(mixed, trainee.network(batch))


def test_decoding_gives_the_chances_that_training_saw():
    trainee = learn(new())
    example = examples(trainee)[1]
    batch = tensors(trainee.collate([example]))
    forced = trainee.network(batch).words.max(-1).values
    answers = search([trainee.network], trainee.parts.batcher(), example)
    assert [chance for each in answers for chance in each.chances] == pytest.approx(
        forced.tolist(), abs=1e-5
    )


def test_an_ensemble_averages_its_members(tmp_path):
    members = [learn(new(seed=0)), new(seed=1)]
    for name, member in zip("ab", members, strict=True):
        export(member, tmp_path / name)
    combine([tmp_path / "a", tmp_path / "b"], tmp_path / "both")
    batch = tensors(members[0].collate(examples(members[0])[1:]))
    gates = sum(member.network(batch).gates.softmax(-1) for member in members) / 2
    tracker = Tracker.load(tmp_path / "both")
    [state] = tracker.track(TRIP, TRIPS[1])
    assert state["goal_town"].confidence == pytest.approx(gates[0, :, 1].max().item(), abs=1e-5)
    assert evaluate(TRIP, TRIPS[1:], tracker.track).slot_f1 > 0
    with pytest.raises(InputError, match="Start from one of its members"):
        create(start=tmp_path / "both", encoder=None)


def test_unlike_models_make_no_ensemble(tmp_path):
    export(new("self"), tmp_path / "a")
    export(new("base"), tmp_path / "b")
    with pytest.raises(InputError, match="shape or encoder is not that of"):
        combine([tmp_path / "a", tmp_path / "b"], tmp_path / "both")
    assert not (tmp_path / "both").exists()


def test_going_on_keeps_the_weights_and_adds_new_words(tmp_path, cab, cab_dialogues):
    old = new()
    export(old, tmp_path, trained_on=["trips"])
    later = create(start=tmp_path, encoder=None, data=[(cab, each) for each in cab_dialogues])
    assert later.trained_on == ["trips"]
    assert "saloon" in later.parts.vocabulary.ids.keys() - old.parts.vocabulary.ids.keys()
    batch = tensors(old.collate(examples(old)))
    assert_close(later.network(batch).gates, old.network(batch).gates)


def test_a_killed_run_ends_where_an_unbroken_one_does(tmp_path):
    sizes = {"batch_dialogues": 1, "validations": 2, "checkpoint_seconds": 0}
    settings = Settings(minutes=10, steps=4, learning_rate=0.01, dropout=0.1, **sizes)

    def train(name, validate=None):
        trainee, folder = new(), tmp_path / name
        folder.mkdir(exist_ok=True)
        loop = Loop(trainee, settings, folder=folder, run="", validate=validate)
        begun = loop.progress.steps
        loop.train(sample([(TRIP, trip) for trip in TRIPS]), show=False)
        return begun, trainee.network.state_dict()

    with pytest.raises(ZeroDivisionError):
        train("killed", validate=lambda: 1 / 0)
    begun, resumed = train("killed")
    assert begun == 1
    assert_close(resumed, train("unbroken")[1])
