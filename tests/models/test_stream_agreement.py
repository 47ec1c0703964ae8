"""The graph that is served, a step at a time, computes what training does in one pass."""

from datetime import datetime
from random import Random

import numpy as np
import pytest
import torch

from slotwise.dialogue import Dialogue, Message
from slotwise.models.folder import Manifest
from slotwise.models.interface import Turn, Utterance
from slotwise.models.stream import beliefs, runtime
from slotwise.models.stream.heads import heads
from slotwise.models.stream.layout import HOPS, Action, Pointer
from slotwise.models.stream.maths import softmax
from slotwise.models.stream.steering import Steering
from slotwise.models.stream.window import Start

ASKED = "Which car? A van or a saloon?"
ANSWERS = ["A van from York to Leeds", "with wifi", *(["two people and my dog please"] * 14)]


@pytest.fixture(params=[HOPS, 0])
def trainee(make_trainee, request):
    trainee = make_trainee(request.param)
    with torch.no_grad():
        trainee.network.probe_head.bias[Action.KEEP] = 0  # so that every slot is decoded
        for name, weight in trainee.network.named_parameters():
            weight += (
                0.3 if weight.ndim == 1 or "attentions" in name else 0.05
            ) * torch.randn_like(weight)
    return trainee


def in_one_pass(trainee, schema, dialogues):
    examples = [trainee.encode(schema, dialogue, Random(0)) for dialogue in dialogues]
    batch = {key: torch.from_numpy(x) for key, x in trainee.collate(examples).items()}
    with torch.no_grad():
        return heads(trainee.network(batch), batch), batch


def long_dialogue():
    pairs = [(Message("assistant", ASKED), Message("user", answer, {})) for answer in ANSWERS]
    return Dialogue(messages=tuple(message for pair in pairs for message in pair))


def test_steps_over_a_cache_equal_one_pass(trainee, cab, tmp_path, monkeypatch):
    whole, batch = in_one_pass(trainee, cab, [long_dialogue()])
    assert batch["window_starts"].max() > 0
    seen = []

    def record(self, actions, probe, finder, now):
        seen.append((actions, probe, finder))
        return self

    monkeypatch.setattr(Steering, "steer", lambda *_: None)
    monkeypatch.setattr(beliefs.Belief, "after", record)
    monkeypatch.setattr(beliefs.ListBelief, "after", record)
    manifest = Manifest(family="stream", settings=trainee.export(tmp_path, quantised=False))
    reader = runtime.load(tmp_path, manifest, threads=1).reader(cab)
    memory = reader.start()
    for step, answer in enumerate(ANSWERS):
        seen.clear()
        turn = Turn((Utterance(2 * step, ASKED),), Utterance(2 * step + 1, answer))
        memory, _ = reader.read(memory, turn, datetime(2027, 3, 1))
        assert len(seen) == len(cab.slots)
        turns = batch["turns"][0]
        window = ((turns >= batch["window_starts"][0, step]) & (turns <= step)).nonzero()[:, 0]
        for slot, (actions, probe, finder) in enumerate(seen):
            assert actions == pytest.approx(whole.actions[0, step, slot].exp(), abs=1e-4)
            pointers = whole.pointers[0, step, slot]
            for pointer in (Pointer.START, Pointer.ADD, Pointer.REMOVE):
                expected = pointers[pointer].softmax(-1)[window]
                assert softmax(probe.logits(pointer)) == pytest.approx(expected, abs=1e-4)
            token = int(np.flatnonzero(probe.window.opens)[4])  # "van", which is a mention
            start, first = Start(probe, token), window[token]
            ends = (
                pointers[Pointer.END]
                + whole.pairs[0, first]
                - whole.end_totals[0, step, slot, first]
            )
            served = start.ends()
            assert served == pytest.approx(ends.exp()[first : first + len(served)], abs=1e-4)
            if finder.choices is not None:
                expected = whole.choices[0, step, batch["owners"][0] == slot, first]
                assert start.choices(finder.choices) == pytest.approx(expected, abs=1e-3)


def test_a_dialogue_is_scored_alike_in_any_batch(trainee, cab, cab_dialogues):
    alone, _ = in_one_pass(trainee, cab, cab_dialogues[:1])
    beside, _ = in_one_pass(trainee, cab, [cab_dialogues[0], long_dialogue()])
    steps = alone.actions.shape[1]
    assert torch.allclose(alone.actions[0], beside.actions[0, :steps], atol=1e-4)
