"""From a schema and a user's dialogues to a model folder, scored before and after."""

import hashlib
import json
import math
import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random

import torch

from slotwise import calibration
from slotwise.dialogue import Dialogue
from slotwise.errors import InputError
from slotwise.evaluation import Report, evaluate
from slotwise.evaluation.protocols import Judgement, protocol_for
from slotwise.formats.dialogues import dump_dialogue
from slotwise.models.folder import FAMILIES, Manifest, check_family, find_model
from slotwise.models.trainee import Trainee, create_trainee
from slotwise.schema import Schema
from slotwise.synthesis.from_schema import synthesize
from slotwise.tracker import Tracker
from slotwise.training import holdout
from slotwise.training.batches import Labelled, Source, mix, sample, varied
from slotwise.training.export import as_tracker, check_folder, export
from slotwise.training.loop import Loop
from slotwise.training.settings import Settings

_HELD_OUT_TURNS = 80  # for each minute of training, so that validation stays a small share of it
_HELD_OUT_SLOTS = 4  # with more, a family that reads once for each slot holds out fewer turns
_SYNTHETIC_SHARE = 0.35  # beside labelled dialogues


@dataclass(frozen=True, kw_only=True)
class Outcome:
    """What a run did. A score is None where there was no model, or nothing held out, to score."""

    steps: int
    seconds: float
    dialogues: int
    """The labelled dialogues that were trained on."""
    before: Report | None
    after: Report | None
    scored_on_generated: bool


def finetune(
    schema: Schema,
    dialogues: Iterable[Dialogue],
    out: str | os.PathLike[str],
    *,
    minutes: float = 5,
    synthetic: bool = False,
    dev: Iterable[Dialogue] | None = None,
    start: str | Path | None = None,
    encoder: str | None = None,
    family: str = "stream",
    seed: int = 0,
) -> Outcome | None:
    """Train a model and write it to `out`. The same call goes on after a kill.

    It starts from the model `start`, the bundled one by default, or afresh from `encoder`. `dev`
    takes the place of the held-out part of `dialogues`. Of several processes, all but the first
    return None.
    """
    if not 0 < minutes < math.inf:
        raise InputError(f"minutes must be a number above 0, not {minutes}.")
    folder, turns = Path(out), _HELD_OUT_TURNS * max(minutes, 1)
    check_family(family)
    if FAMILIES[family].reads_for_each_slot:
        turns *= min(1, _HELD_OUT_SLOTS / len(schema.slots))
    train, held_out = _divide(dialogues, dev, turns=turns, seed=seed, synthetic=synthetic)
    generated = not (train or held_out)
    if generated:
        rng = Random(f"held out {seed}")
        held_out = holdout.first_turns([synthesize(schema, rng) for _ in range(100)], turns)

    torch.manual_seed(seed)
    source = source_for(family, schema, train, synthetic=synthetic)
    afresh = encoder is not None or (start is None and not FAMILIES[family].is_bundled)
    data = [(schema, dialogue) for dialogue in train] or source(Random(seed), 100)
    trainee = create_trainee(family, start=start, encoder=encoder, data=data)
    check_folder(folder, trainee)
    prior = calibration.UNCHANGED if afresh else Manifest.read(find_model(start)).calibration

    def validate() -> float:
        report = evaluate(schema, held_out, as_tracker(trainee).track)
        return report.joint_goal_accuracy + report.slot_f1

    shapes = [list(weight.shape) for weight in trainee.network.parameters()]
    options: list[object] = [minutes, synthetic, start, encoder, family, seed, shapes]
    between = min(max(6 * minutes, 2), 60)
    loop = Loop(
        trainee,
        Settings(minutes=minutes, seed=seed, checkpoint_seconds=between, **trainee.tuning),
        folder=folder,
        run=_fingerprint(schema, [*train, *held_out], options),
        validate=validate if held_out else None,
    )
    before = None
    if loop.is_main and held_out and not afresh:
        before = evaluate(schema, held_out, Tracker.load(start).track)
    loop.train(source)
    if not loop.is_main:
        loop.finish()
        return None
    fitted = _calibration(trainee, schema, held_out, prior) if held_out and not generated else prior
    credits = [f"{len(train):,} dialogues of the schema {schema.name!r}"] * bool(train)
    credits += [f"dialogues generated from the schema {schema.name!r}"] * synthetic
    export(trainee, folder, trained_on=credits, calibration=fitted)
    loop.finish()
    return Outcome(
        steps=loop.progress.steps,
        seconds=loop.progress.seconds,
        dialogues=len(train),
        before=before,
        after=evaluate(schema, held_out, Tracker.load(folder).track) if held_out else None,
        scored_on_generated=generated,
    )


def _divide(
    dialogues: Iterable[Dialogue],
    dev: Iterable[Dialogue] | None,
    *,
    turns: float,
    seed: int,
    synthetic: bool,
) -> tuple[list[Dialogue], list[Dialogue]]:
    labelled = list(filter(holdout.is_labelled, dialogues))
    if not labelled and not synthetic:
        raise InputError(
            "nothing to train on: no user message has a gold 'state'. "
            "Add labels, or train on generated dialogues with --synthetic."
        )
    if dev is None:
        return holdout.split(labelled, turns=turns, seed=seed)
    if held_out := list(filter(holdout.is_labelled, dev)):
        return labelled, held_out
    raise InputError("no user message of the dev dialogues has a gold 'state'. Add labels.")


def source_for(
    family: str, schema: Schema, dialogues: Sequence[Dialogue], *, synthetic: bool = False
) -> Source:
    """What a family trains on."""

    def generated(rng: Random, wanted: int) -> list[Labelled]:
        return [(schema, synthesize(schema, rng)) for _ in range(wanted)]

    if not dialogues:
        return generated
    protocol = protocol_for(schema)
    labelled = sample([(protocol.schema_for(dialogue), dialogue) for dialogue in dialogues])
    if FAMILIES[family].varies_values:
        labelled = varied(labelled)
    share = _SYNTHETIC_SHARE * synthetic
    return mix((1 - share, labelled), (share, generated))


def _calibration(
    trainee: Trainee, schema: Schema, held_out: list[Dialogue], prior: calibration.Calibration
) -> calibration.Calibration:
    verdicts: list[Judgement] = []
    evaluate(schema, held_out, as_tracker(trainee).track, observe=verdicts.append)
    return calibration.fit(
        [(each.confidence, each.correct) for each in verdicts if each.confidence is not None],
        prior=prior,
    )


def _fingerprint(schema: Schema, dialogues: list[Dialogue], options: list[object]) -> str:
    digest = hashlib.sha256(json.dumps([schema.to_dict(), options], default=str).encode())
    for dialogue in dialogues:
        digest.update(json.dumps(dump_dialogue(dialogue)).encode())
    return digest.hexdigest()
