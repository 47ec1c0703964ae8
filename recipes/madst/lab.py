"""Models and predictions, each made once and kept, so that a killed experiment goes on."""

import argparse
import hashlib
import json
import math
import sys
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import torch
from filelock import FileLock
from tqdm import tqdm

from recipes.madst.scopes import Scope
from recipes.madst.settings import FULL, RECIPES, SCHEMA
from slotwise import Schema, Tracker
from slotwise.dialogue import Dialogue
from slotwise.errors import InputError
from slotwise.evaluation import Evaluation, Report, evaluate
from slotwise.evaluation.predictions import pair_predictions
from slotwise.formats.dialogues import read_dialogues
from slotwise.models.madst import ensemble, glove
from slotwise.models.madst.layout import WEIGHTS_FILE, variant
from slotwise.models.madst.trainee import MadstTrainee, begin
from slotwise.state import DONTCARE
from slotwise.training.batches import Source, sample, varied
from slotwise.training.export import as_tracker, export
from slotwise.training.holdout import first_turns, is_labelled
from slotwise.training.loop import Loop
from slotwise.training.settings import Settings

_FINISHED = "run.json"


class Result(NamedTuple):
    report: Report
    dontcare: list[bool]
    """For each gold `dontcare`, whether it was found."""
    training: str


class Lab:
    def __init__(self, args: argparse.Namespace) -> None:
        self.args, self.recipe = args, RECIPES[args.size]
        self.variant: str = args.variant or self.recipe.variant
        self.encoder: str = args.encoder or self.recipe.encoder
        self.tagged: bool = self.recipe.shape.tagged if args.spacy is None else args.spacy
        if args.glove is None:
            print(f"Without GloVe vectors. {glove.HOW_TO_GET} with --glove.", file=sys.stderr)

    def dialogues(
        self, split: str, select: Callable[[Iterable[Dialogue]], Iterable[Dialogue]]
    ) -> list[Dialogue]:
        path = self.args.data / f"{split}.jsonl"
        chosen = filter(is_labelled, select(read_dialogues(path, schema=SCHEMA)))
        if found := list(islice(chosen, self.args.limit)):
            return found
        raise InputError("no dialogue here suits the experiment. Give all of MultiWOZ.", file=path)

    def trainee(self, name: str, dialogues: Sequence[Dialogue]) -> MadstTrainee:
        shape = replace(self.recipe.shape, tagged=self.tagged)
        return begin(
            variant(shape, "self" if name == FULL else name),
            [(SCHEMA, dialogue) for dialogue in dialogues],  # a held-out slot's name is known too
            vectors=self.args.glove,
            encoder=self.encoder if name == FULL else None,
            sampling=self.recipe.sampling,
        )

    def source(self, schema: Schema, dialogues: Sequence[Dialogue]) -> Source:
        plain = sample([(schema, dialogue) for dialogue in dialogues])
        return varied(plain) if self.recipe.varies_values else plain

    def model(self, scope: Scope, name: str | None = None, seed: int = 0) -> Path:
        """A trained model's folder. Its name changes with any option that bears on training."""
        args, name = self.args, name or self.variant
        minutes = math.inf if args.steps else float(args.minutes or scope.minutes)
        settings = Settings(minutes=minutes, steps=args.steps, seed=seed, **self.recipe.tuning)
        inputs = [path and str(path.resolve()) for path in (args.data, args.glove)]
        options = (self.recipe.shape, self.recipe.sampling, settings, self.tagged, args.limit)
        run = digest(inputs, options, name == FULL and self.encoder)
        folder = args.out / "models" / f"{scope}-{name}-{seed}-{run}"
        with self._lock(folder):
            if not (folder / _FINISHED).exists():
                self._train(scope, name, settings, folder)
        return folder

    def _train(self, scope: Scope, name: str, settings: Settings, folder: Path) -> None:
        print(folder, file=sys.stderr)
        schema, train = scope.trained_schema, self.dialogues("train", scope.trained)
        dev = first_turns(self.dialogues("dev", scope.trained), scope.dev_turns)
        torch.manual_seed(settings.seed)
        trainee = self.trainee(name, train)

        def validate() -> float:
            report = evaluate(schema, dev, as_tracker(trainee).track)
            print(f"\ndev joint: {report.joint_goal_accuracy:.1f}", file=sys.stderr)
            return report.joint_goal_accuracy + report.slot_f1

        folder.mkdir(parents=True, exist_ok=True)
        loop = Loop(trainee, settings, folder=folder, run=folder.name, validate=validate)
        loop.train(self.source(schema, train))
        export(trainee, folder, trained_on=[f"{len(train):,} MultiWOZ dialogues ({scope})"])
        spent = {"steps": loop.progress.steps, "seconds": loop.progress.seconds}
        (partial := folder / "run.partial").write_text(json.dumps(spent), encoding="utf-8")
        partial.replace(folder / _FINISHED)
        loop.finish()

    def _lock(self, path: Path) -> FileLock:
        """A second command that needs the same thing waits for the first to make it."""
        (locks := self.args.out / ".locks").mkdir(parents=True, exist_ok=True)
        return FileLock(locks / path.name)

    def ensemble(self, members: Sequence[Path]) -> Path:
        folder = self.args.out / "models" / f"ensemble-{digest(*map(_weights, members))}"
        with self._lock(folder):
            if not folder.exists():
                ensemble.combine(members, folder)
        return folder

    def score(self, model: Path, scope: Scope) -> Result:
        schema, dialogues = scope.scored_schema, self.dialogues(self.args.split, scope.scored)
        name = f"{model.name}-{_weights(model)}-{self.args.split}.jsonl"
        with self._lock(saved := self.args.out / "predictions" / name):
            if not saved.exists():
                _predict(model, schema, dialogues, saved)
        evaluation, pairs = Evaluation(schema), pair_predictions(schema, dialogues, saved)
        verdicts = [verdict for pair in pairs for verdict in evaluation.add(*pair)]
        dontcare = [verdict.correct for verdict in verdicts if verdict.gold == DONTCARE]
        return Result(evaluation.report(), dontcare, _training(model))

    def result(self, scope: Scope, name: str | None = None) -> Result:
        return self.score(self.model(scope, name), scope)

    def __str__(self) -> str:
        args = self.args
        return (
            f"Size {args.size}; MA-DST is the variant `{self.variant}`; "
            f"GloVe: {args.glove.name if args.glove else 'none'}; "
            f"spaCy: {'yes' if self.tagged else 'no'}; encoder of `{FULL}`: {self.encoder}; "
            f"threads: {torch.get_num_threads()}. Any score is `trade`'s, on the {args.split} split"
            + (f", with at most {args.limit} dialogues of each split." if args.limit else ".")
        )


def _training(model: Path) -> str:
    if not (model / _FINISHED).exists():
        return ""
    spent = json.loads((model / _FINISHED).read_bytes())
    return f"{spent['steps']:,} steps, {spent['seconds'] / 60:.1f} min"


def digest(*options: object) -> str:
    return hashlib.sha256(repr(options).encode()).hexdigest()[:8]


def _weights(model: Path) -> str:
    """Tells a model from the one that was deleted and trained again under the same name."""
    return hashlib.sha256((model / WEIGHTS_FILE).read_bytes()).hexdigest()[:8]


def _predict(model: Path, schema: Schema, dialogues: Sequence[Dialogue], path: Path) -> None:
    """The file appears only once it is whole. A killed call's whole lines are kept."""
    tracker = Tracker.load(model, threads=torch.get_num_threads())
    path.parent.mkdir(parents=True, exist_ok=True)
    (partial := path.with_suffix(".partial")).touch()
    written = partial.read_bytes()
    done = written.count(b"\n")
    with partial.open("a", encoding="utf-8") as file:
        file.truncate(written.rfind(b"\n") + 1)
        for dialogue in tqdm(dialogues[done:], "scoring", len(dialogues), initial=done):
            turns = [state.to_dict() for state in tracker.track(schema, dialogue)]
            print(json.dumps({"id": dialogue.id, "turns": turns}), file=file, flush=True)
    partial.replace(path)
