"""The last step of the general model's recipe."""

from random import Random

import pytest
import torch

from recipes.general.finish import AGAINST_KEEPING, TOWARDS, lean_to_recall
from slotwise.models.stream.heads import heads
from slotwise.models.stream.layout import Action, Pointer


@torch.no_grad()
def test_leaning_shifts_only_keeping_and_list_edits(make_trainee, cab, cab_dialogues):
    trainee = make_trainee()
    arrays = trainee.collate([trainee.encode(cab, cab_dialogues[0], Random(0))])
    batch = {key: torch.from_numpy(x) for key, x in arrays.items()}
    before = heads(trainee.network(batch), batch)
    lean_to_recall(trainee.network)
    after = heads(trainee.network(batch), batch)
    actions = (after.actions - before.actions)[0, 0]
    towards_setting = actions[:, Action.SET] - actions[:, Action.KEEP]
    assert towards_setting.numpy() == pytest.approx(AGAINST_KEEPING, abs=1e-4)
    said = batch["opens"][0] & (batch["turns"][0] == 0)
    for pointer in Pointer:
        shifts = (after.pointers - before.pointers)[0, 0, :, pointer, said]
        assert shifts.numpy() == pytest.approx(TOWARDS.get(pointer, 0), abs=1e-4)
