"""The training loop: seeds, checkpoints and the choice of the best weights."""

import pytest
import torch

from slotwise.errors import InputError
from slotwise.training.batches import sample
from slotwise.training.checkpoint import CHECKPOINT_FILE, trained_weights
from slotwise.training.loop import Loop
from slotwise.training.settings import Settings, schedule


class Killed(Exception):
    pass


@pytest.fixture
def train(make_trainee, cab, cab_dialogues, tmp_path):
    """Trains a new tiny network for 12 steps, and returns its loop and its weights."""

    def run(*, kill_at=None, validate=None, name="", **changes):
        trainee, steps = make_trainee(), iter(range(100))
        loss = trainee.loss

        def fragile(outputs, batch):
            if next(steps) == kill_at:
                raise Killed
            return loss(outputs, batch)

        trainee.loss = fragile
        options = {"minutes": 10, "steps": 12, "batch_dialogues": 2, "checkpoint_seconds": 0}
        judge = validate and (lambda: validate(trainee))
        loop = Loop(
            trainee, Settings(**options | changes), folder=tmp_path, run=name, validate=judge
        )
        loop.train(sample([(cab, dialogue) for dialogue in cab_dialogues]), show=False)
        loop.finish()
        return next(steps), trained_weights(trainee.network)

    return run


def same(one, other):
    return all(torch.equal(one[name], other[name]) for name in one)


def test_the_seed_decides_the_weights(train):
    assert same(train()[1], train()[1])
    assert not same(train()[1], train(seed=1)[1])


@pytest.mark.parametrize(
    "options", [{}, {"dropout": 0.1}, {"rotated": True, "batches_an_update": 3}], ids=str
)
def test_a_killed_run_goes_on_to_the_same_weights(train, tmp_path, options):
    _, unbroken = train(**options)
    with pytest.raises(Killed):
        train(kill_at=9, **options)
    steps, resumed = train(**options)
    assert steps == 3
    assert same(resumed, unbroken)
    assert not (tmp_path / CHECKPOINT_FILE).exists()


def test_the_weights_move_only_when_an_update_has_all_its_batches(train):
    one, two, three = (train(steps=steps, batches_an_update=3)[1] for steps in (1, 2, 3))
    assert same(one, two)
    assert not same(two, three)


def test_another_runs_checkpoint_is_neither_used_nor_lost(train, tmp_path):
    with pytest.raises(Killed):
        train(kill_at=2, name="one")
    with pytest.raises(InputError, match="other data or options"):
        train(name="two")
    assert (tmp_path / CHECKPOINT_FILE).exists()


def test_a_damaged_checkpoint_is_named(train, tmp_path):
    (tmp_path / CHECKPOINT_FILE).write_bytes(b"half a file")
    with pytest.raises(InputError, match="damaged"):
        train()


def test_the_best_weights_are_kept_across_a_kill(train):
    scores, seen = iter([1, 3, 2]), []

    def validate(trainee):
        seen.append(trained_weights(trainee.network))
        return next(scores)

    with pytest.raises(Killed):
        train(kill_at=10, validate=validate)
    _, final = train(validate=validate)
    assert [same(final, weights) for weights in seen] == [False, True, False]


def test_the_schedule_fits_the_time_budget():
    settings = Settings(minutes=2)
    rates = [schedule(settings.progress(7, seconds)) for seconds in (0, 7.2, 63.6, 120)]
    assert rates == pytest.approx([0.02, 1, 0.5, 0])
