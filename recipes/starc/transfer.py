"""Few-shot (section 5.2) and zero-shot (5.3), for a model of any family."""

from collections.abc import Sequence
from pathlib import Path

import torch

from recipes.starc import published, stages
from recipes.starc.answers import Answers, joint_report, whole_report
from recipes.starc.run import SCHEMA, Run, joint, nothing
from recipes.tables import means
from slotwise import Tracker
from slotwise.errors import InputError
from slotwise.evaluation import selection
from slotwise.models.folder import FAMILIES, Manifest, find_model
from slotwise.models.starc.examples import CHOICE, SPAN
from slotwise.models.trainee import create_trainee
from slotwise.training.finetune import source_for
from slotwise.training.settings import Settings

OWN = {"starc": True, "starc-without-reading": False}
"""The trackers that this recipe makes, and whether they have the reading stage."""


def few_shot(
    run: Run, *, trackers: Sequence[str], domains: Sequence[str], percents: Sequence[int]
) -> None:
    starts = [_start(tracker) for tracker in trackers]  # any refusal comes before any training
    header = ("domain", "%", "trained on", "scored on", *trackers, "predicting nothing", "paper")
    rows: list[tuple] = [header]
    tests = {domain: run.sample("test", domain) for domain in domains}
    for percent in percents:
        scores = []
        for domain in domains:
            schema, test = selection.restrict(SCHEMA, [domain]), tests[domain]
            folders = (_tuned(run, start, domain, percent) for start in starts)
            reports = [joint_report(schema, test, Answers(run, each, schema)) for each in folders]
            sizes = len(selection.few_shot(run.train, domain, percent=percent)), len(test)
            beside = nothing(reports[0]), published.FEW_SHOT[domain].get(percent)
            rows.append((domain, percent, *sizes, *map(joint, reports), *beside))
            scores.append([*(report.joint_goal_accuracy for report in reports), *beside])
        if len(scores) > 1:
            rows.append(("mean", percent, None, None, *means(scores)))
    about = "Table 8: joint accuracy (95% interval). The paper's figures are on MultiWOZ 2.0."
    run.write("few-shot", about, rows)


def zero_shot(run: Run, *, trackers: Sequence[str], span_reader: str | None) -> None:
    columns: dict[str, tuple[Path, Sequence[str]]] = {}
    others = {tracker: _unseen(tracker) for tracker in trackers if tracker not in OWN}
    for tracker in trackers:
        if tracker in others:
            columns[tracker] = others[tracker], list(SCHEMA.slots)
            continue
        choice = stages.first_stage(run, CHOICE, read=OWN[tracker])
        columns[f"{tracker}, choice"] = choice, published.CATEGORICAL
        if span_reader:
            span = stages.untrained(run, SPAN, span_reader)
        else:
            span = stages.first_stage(run, SPAN, read=OWN[tracker])
        extractive = [name for name in SCHEMA.slots if name not in published.CHOICE_ONLY]
        columns[f"{span_reader or tracker}, span"] = span, extractive
    dialogues, scores, counts = run.sample("test"), [], {}
    for folder, names in columns.values():
        ask = Answers(run, folder, SCHEMA, abstain=False)
        by_slot = whole_report(SCHEMA, dialogues, ask, filled=names).by_slot
        scores.append(
            {name: by_slot[name].slot_recall for name in names if by_slot[name].gold_values}
        )
        counts = {name: each.gold_values for name, each in by_slot.items()}
    rows: list[tuple] = [("slot", "turns", *columns, "paper")]
    for name in SCHEMA.slots:
        figure = "above 90" if name in published.ZERO_SHOT_ABOVE_90 else None
        rows.append((name, counts[name], *(each.get(name) for each in scores), figure))
    rows.append(("mean", *means(rows[1:])[1:]))
    about = f"Figure 3: accuracy where gold has a value, in {len(dialogues)} test dialogues."
    run.write("zero-shot", about, rows)


def _start(tracker: str) -> str | Path:
    """One of `OWN`, a family that has no weights to begin from, or a model's folder."""
    is_afresh = tracker in OWN or (tracker in FAMILIES and not FAMILIES[tracker].is_bundled)
    return tracker if is_afresh else _unseen(tracker)


def _tuned(run: Run, start: str | Path, domain: str, percent: int) -> Path:
    # A folder goes by what is in it: its model may have been trained again since the last run.
    name = start if isinstance(start, str) else Tracker.load(start).version
    folder = run.out / "few-shot" / f"{name}-{domain}-{percent}"
    if stages.is_done(folder):
        return folder
    schema, settings = selection.restrict(SCHEMA, [domain]), run.size.few_shot
    dialogues = selection.few_shot(run.train, domain, percent=percent)
    data = [(schema, dialogue) for dialogue in dialogues]
    torch.manual_seed(0)
    if name in OWN:
        kinds = [
            kind
            for kind in stages.KINDS
            if kind == SPAN or any(map(stages.SPLIT.get, schema.slots))
        ]
        trainee = stages.resume(run, [stages.first_stage(run, k, read=OWN[name]) for k in kinds])
        trainee.count_passed_over(data)
    else:
        model = start if isinstance(start, Path) else None
        family = Manifest.read(model).family if model else name
        trainee = create_trainee(family, start=model, encoder=None, data=data)
        settings = Settings(minutes=settings.minutes, steps=settings.steps, **trainee.tuning)
    credit = f"{len(data)} MultiWOZ dialogues about {domain}"
    stages.fit(trainee, source_for(trainee.family, schema, dialogues), settings, folder, credit)
    return folder


def _unseen(tracker: str) -> Path:
    folder = find_model(None if tracker == "stream" else tracker)
    if any("multiwoz" in credit.lower() for credit in Manifest.read(folder).trained_on):
        raise InputError(
            f"{tracker} was trained on MultiWOZ, so this test would mean nothing. Give the folder "
            "of a model that was not, such as the first stage of recipes/general."
        )
    return folder
