"""What MA-DST costs: a turn beside the stream family's, and a training step part by part."""

import time
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from unittest.mock import patch

import numpy as np
import torch
from torch import nn

from recipes.madst.lab import Lab
from recipes.madst.scopes import Scope
from recipes.madst.tables import Table
from recipes.speed import COLUMNS, speed_rows
from slotwise.models.folder import find_model
from slotwise.models.madst.recurrence import BiGru
from slotwise.models.madst.search import tensors
from slotwise.models.madst.trainee import MadstTrainee
from slotwise.training.batches import Batch, Cursor, batches
from slotwise.training.settings import Settings

_DIALOGUES = 100


def speed(lab: Lab) -> Iterator[Table]:
    """Time for a turn on one thread, in alternation with the bundled stream model."""
    scope = Scope(lab.args.domain)
    schema, dialogues = scope.scored_schema, lab.dialogues(lab.args.split, scope.scored)
    folders = lab.args.model or lab.model(scope), find_model(None)
    rows = speed_rows(folders, schema, dialogues[:_DIALOGUES])
    yield Table(f"Time for a turn, {len(schema.slots)} slots", COLUMNS, rows)


def profile(lab: Lab) -> Iterator[Table]:
    """Take a few training steps (10, or --steps), and show where the processor's time goes."""
    scope, steps = Scope(lab.args.domain), lab.args.steps or 10
    schema, train = scope.trained_schema, lab.dialogues("train", scope.trained)
    torch.manual_seed(0)
    trainee, settings = lab.trainee(lab.variant, train), Settings(minutes=1, **lab.recipe.tuning)
    stream = batches(trainee, lab.source(schema, train), settings, process=0, start=Cursor())
    drawn = [batch for batch, _ in islice(stream, steps)]
    network, probe = trainee.network, max(drawn, key=lambda batch: (batch["targets"] > 0).sum())
    for module in network.modules():
        if isinstance(module, nn.Dropout):
            module.p = settings.dropout
    optimizer = torch.optim.AdamW(trainee.parameter_groups(settings.learning_rate), fused=True)
    before, spent = _loss(trainee, probe), Counter[str]()
    for name, part in [*network.named_children(), *network.encoder.named_children()]:
        _time(part, f"{name}, forward", spent)

    def run() -> dict[str, float]:
        spent.clear()
        began = time.process_time()
        for batch in map(tensors, drawn):
            trainee.loss(network.train()(batch), batch).backward()
            nn.utils.clip_grad_norm_(network.parameters(), 1.0)
            optimizer.step()
            optimizer.zero_grad()
        parts = {"whole step": time.process_time() - began, **spent}
        return {name: 1000 * seconds / steps for name, seconds in parts.items()}

    stepped = run()
    with patch.object(BiGru, "stepped", BiGru.packed):
        packed = run()
    weights = sum(weight.numel() for weight in network.parameters() if weight.requires_grad)
    words = round(np.mean([b["gates"].size * b["history_words"].shape[-1] for b in drawn]))
    columns = ["trained weights", "slots times words, a step", "one batch's loss before", "after"]
    row = [weights, words, before, _loss(trainee, probe)]
    yield Table(f"{steps} steps with each GRU: {scope}", columns, [row])
    rows = [[name, stepped[name], packed[name]] for name in stepped]
    yield Table("Processor milliseconds", ["part", "stepped GRU", "torch.nn.GRU"], rows)


@torch.no_grad()
def _loss(trainee: MadstTrainee, arrays: Batch) -> float:
    batch = tensors(arrays)
    return float(trainee.loss(trainee.network.eval()(batch), batch))


def _time(module: nn.Module, name: str, spent: Counter[str]) -> None:
    module.register_forward_pre_hook(lambda *_: spent.subtract({name: time.process_time()}))
    module.register_forward_hook(lambda *_: spent.update({name: time.process_time()}))
