"""Score a model on development data whose schemas it has not seen, to choose settings.

python -m recipes.general.dev --data DATA MODEL...
"""

import argparse
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from itertools import islice, product
from pathlib import Path

from recipes.general import everyday, public, typed, written
from recipes.general.pooled import Pooled
from slotwise import Schema, Tracker
from slotwise.evaluation.scoring import Evaluation, evaluate
from slotwise.formats.dialogues import read_dialogues

Score = Callable[[Tracker, Path], object]


def _open_set(name: str) -> Score:
    def score(tracker: Tracker, data: Path) -> Pooled:
        entries = public.open_slots(data / "open-slots" / name, "dev")
        return Pooled(tracker.track, (parse() for parse in entries))

    return score


def _sgd(tracker: Tracker, data: Path) -> str:
    schema, seen = (
        Schema.load(data / "sgd" / f"{split}.schema.json") for split in ("dev", "train")
    )
    dialogues = islice(read_dialogues(data / "sgd" / "dev.jsonl"), 0, None, 16)
    report = evaluate(schema, dialogues, tracker.track, training_schema=seen)
    return ", ".join(f"{name} {s.joint_goal_accuracy:.1f}" for name, s in report.by_seen.items())


def _multiwoz(tracker: Tracker, data: Path) -> str:
    schema = Schema.load("multiwoz")
    tests = {domain: Evaluation(schema, domain=domain) for domain in (None, *schema.domains)}
    for dialogue in islice(read_dialogues(data / "multiwoz" / "dev.jsonl"), 0, None, 7):
        states = tracker.track(schema, dialogue)
        for test in tests.values():
            test.add(dialogue, states)
    joint = {domain or "all": test.report().joint_goal_accuracy for domain, test in tests.items()}
    joint["mean"] = sum(joint[domain] for domain in schema.domains) / len(schema.domains)
    return ", ".join(f"{domain} {score:.1f}" for domain, score in joint.items())


SETS: dict[str, Score] = {
    "multiwoz": _multiwoz,
    "sgd": _sgd,
    "everyday": lambda tracker, _: Pooled(tracker.track, everyday.held_out()),
    "typed": lambda tracker, _: Pooled(tracker.track, typed.read_folder()),
    "written": lambda tracker, _: Pooled(tracker.track, written.held_out_written()),
    "composed": lambda tracker, _: Pooled(tracker.track, written.held_out_composed(150)),
    "star": _open_set("star"),
    "multidogo": _open_set("multidogo"),
}


def _score(name: str, model: str, data: Path) -> str:
    return f"{name:10} {model}: {SETS[name](Tracker.load(model), data)}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("models", nargs="+")
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--sets", nargs="+", choices=SETS, default=list(SETS))
    args = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        jobs = [pool.submit(_score, *job, args.data) for job in product(args.sets, args.models)]
        for job in jobs:
            print(job.result(), flush=True)


if __name__ == "__main__":
    main()
