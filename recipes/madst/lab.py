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
from tqdm import tqdm

from recipes.madst.scopes import Scope
from recipes.madst.settings import FULL, RECIPES, SCHEMA
from slotwise import Tracker
from slotwise.dialogue import Dialogue
from slotwise.errors import InputError
from slotwise.evaluation import Evaluation, Report, evaluate
from slotwise.evaluation.predictions import pair_predictions
from slotwise.formats.dialogues import read_dialogues
from slotwise.models.madst import ensemble, glove
from slotwise.models.madst.layout import variant
from slotwise.models.madst.trainee import MadstTrainee, begin
from slotwise.state import DONTCARE
from slotwise.training.batches import sample
from slotwise.training.export import as_tracker, export
from slotwise.training.holdout import first_turns, is_labelled
from slotwise.training.loop import Loop
from slotwise.training.settings import Settings

_DEV_TURNS = 250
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

    def model(self, scope: Scope, name: str | None = None, seed: int = 0) -> Path:
        """A trained model's folder. Its name changes with any option that bears on training."""
        args, name = self.args, name or self.variant
        minutes = math.inf if args.steps else args.minutes or scope.minutes
        settings = Settings(minutes=minutes, steps=args.steps, seed=seed, **self.recipe.tuning)
        inputs = [path and str(path.resolve()) for path in (args.data, args.glove)]
        options = (self.recipe.shape, self.recipe.sampling, settings, self.tagged, args.limit)
        run = _digest(inputs, options, name == FULL and self.encoder)
        folder = args.out / "models" / f"{scope}-{name}-{seed}-{run}"
        if (folder / _FINISHED).exists():
            return folder
        print(folder, file=sys.stderr)
        schema, train = scope.trained_schema, self.dialogues("train", scope.trained)
        dev = first_turns(self.dialogues("dev", scope.trained), _DEV_TURNS)
        torch.manual_seed(seed)
        trainee = self.trainee(name, train)

        def validate() -> float:
            report = evaluate(schema, dev, as_tracker(trainee).track)
            return report.joint_goal_accuracy + report.slot_f1

        folder.mkdir(parents=True, exist_ok=True)
        loop = Loop(trainee, settings, folder=folder, run=run, validate=validate)
        loop.train(sample([(schema, dialogue) for dialogue in train]))
        export(trainee, folder, trained_on=[f"{len(train):,} MultiWOZ dialogues ({scope})"])
        spent = {"steps": loop.progress.steps, "seconds": loop.progress.seconds}
        _write(folder / _FINISHED, [json.dumps(spent)])
        loop.finish()
        return folder

    def ensemble(self, members: Sequence[Path]) -> Path:
        folder = self.args.out / "models" / f"ensemble-{_digest([m.name for m in members])}"
        if not folder.exists():
            ensemble.combine(members, folder)
        return folder

    def score(self, model: Path, scope: Scope) -> Result:
        schema, dialogues = scope.scored_schema, self.dialogues(self.args.split, scope.scored)
        saved = self.args.out / "predictions" / f"{model.name}-{self.args.split}.jsonl"
        if not saved.exists():
            tracker = Tracker.load(model, threads=torch.get_num_threads())
            tracked = ((d, tracker.track(schema, d)) for d in tqdm(dialogues, "scoring"))
            lines = ({"id": d.id, "turns": [s.to_dict() for s in states]} for d, states in tracked)
            _write(saved, map(json.dumps, lines))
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


def _digest(*options: object) -> str:
    return hashlib.sha256(repr(options).encode()).hexdigest()[:8]


def _write(path: Path, lines: Iterable[str]) -> None:
    """The file appears only once it is whole."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_suffix(".partial")
    with partial.open("w", encoding="utf-8") as file:
        file.writelines(f"{line}\n" for line in lines)
    partial.replace(path)
