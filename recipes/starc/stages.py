"""The models of the experiments. Each is trained once, and goes on from a checkpoint if killed."""

import gc
import sys
from collections.abc import Sequence
from pathlib import Path

import torch

from recipes.starc import reading
from recipes.starc.published import CATEGORICAL
from recipes.starc.run import SCHEMA, Run
from slotwise.models.folder import MANIFEST, Manifest
from slotwise.models.starc import weights
from slotwise.models.starc.examples import CHOICE, SPAN
from slotwise.models.starc.trainee import StarcTrainee
from slotwise.models.trainee import Trainee
from slotwise.training.batches import Source, sample
from slotwise.training.export import export
from slotwise.training.loop import Loop
from slotwise.training.settings import Settings

KINDS = (SPAN, CHOICE)
SPLIT = {name: name in CATEGORICAL for name in SCHEMA.slots}


def is_done(folder: Path) -> bool:
    return (folder / MANIFEST).exists()


def fit(trainee: Trainee, source: Source, settings: Settings, folder: Path, credit: str) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    loop = Loop(trainee, settings, folder=folder, run=f"{credit} {settings}")
    loop.train(source)
    spent = f"{loop.progress.steps:,} steps in {loop.progress.seconds:.0f} s"
    export(trainee, folder, trained_on=[f"{credit} ({spent})"])
    loop.finish()
    print(f"{folder.name}: {spent}", file=sys.stderr)


def resume(run: Run, folders: Sequence[Path]) -> StarcTrainee:
    """A trainee with the readers of these folders, and no other."""
    gc.collect()  # the stage before, with its optimiser
    answerers, credits = {}, []
    for folder in folders:
        manifest = Manifest.read(folder)
        answerers |= weights.read(folder, manifest)[0]
        credits += manifest.trained_on
    trainee = StarcTrainee(answerers, SPLIT, list(dict.fromkeys(credits)), run.size.sampling)
    if run.size.freeze_words:
        trainee.freeze_words()
    return trainee


def untrained(run: Run, kind: str, encoder: str) -> Path:
    """An encoder as it was published, with its question-answering head if it has one."""
    folder = run.out / f"{kind}-{encoder.replace('/', '_')}"
    if not is_done(folder):
        torch.manual_seed(0)
        answerers = {kind: weights.from_encoder(kind, encoder)}
        export(StarcTrainee(answerers, SPLIT, [f"the encoder {encoder}"]), folder)
    return folder


def first_stage(run: Run, kind: str, *, read: bool = True) -> Path:
    if not read:
        return untrained(run, kind, run.size.encoder)
    folder = run.out / f"{kind}-reading"
    if not is_done(folder):
        longest = run.size.longest_choice_passage if kind == CHOICE else None
        corpora = reading.questions(run.data / "reading", kind, longest=longest)
        trainee = resume(run, [first_stage(run, kind, read=False)])
        layout = trainee.answerers[kind].layout
        trainee.encode = lambda _, asked, rng: reading.encode(layout, asked, rng)
        data = [(SCHEMA, asked) for questions in corpora.values() for asked in questions]
        credit = f"{len(data):,} reading questions from {', '.join(corpora)}"
        fit(trainee, sample(data), run.size.reading[kind], folder, credit)
    return folder


def second_stage(run: Run, kind: str, *, read: bool = True) -> Path:
    """The span reader learns all 30 slots, so that it can also answer without the choice reader."""
    folder = run.out / f"{kind}-{'reading-' * read}multiwoz"
    if not is_done(folder):
        trainee = resume(run, [first_stage(run, kind, read=read)])
        data = [(SCHEMA, dialogue) for dialogue in run.train]
        trainee.count_passed_over(data)
        credit = f"{len(data):,} MultiWOZ dialogues"
        fit(trainee, sample(data), run.size.tracking[kind], folder, credit)
    return folder


def full_model(run: Run, *, read: bool = True) -> Path:
    """Both readers in one folder, for `slotwise track --model`."""
    folder = run.out / ("model" if read else "model-without-reading")
    if not is_done(folder):
        export(resume(run, [second_stage(run, kind, read=read) for kind in KINDS]), folder)
    return folder
