"""A madst model small enough to train in a test."""

import torch

from slotwise.models.madst.examples import Sampling
from slotwise.models.madst.layout import Shape
from slotwise.models.madst.trainee import begin
from slotwise.training.batches import sample
from slotwise.training.export import export
from slotwise.training.loop import Loop
from slotwise.training.settings import Settings


def tiny_model(schema, dialogues, folder):
    """Learn the dialogues by heart, and write the model to `folder`."""
    torch.manual_seed(0)
    data = [(schema, dialogue) for dialogue in dialogues]
    shape = Shape(words=24, characters=8, buckets=256, hidden=24)
    sampling = Sampling(slots=4, unknown=0, unknown_values=0)
    trainee = begin(shape, data * 2, sampling=sampling)  # a word of two dialogues is known
    trainee.cost = lambda sizes: 1  # batched by size, a batch would hold copies of one turn
    settings = Settings(minutes=10, steps=250, learning_rate=1e-2)
    loop = Loop(trainee, settings, folder=folder, run="")
    loop.train(sample(data), show=False)
    export(trainee, folder, trained_on=["eight cab dialogues"])
    loop.finish()
