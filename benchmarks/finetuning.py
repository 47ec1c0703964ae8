"""What minutes of `slotwise train` do for one MultiWOZ domain.

python -m benchmarks.finetuning taxi-only --data DATA
python -m benchmarks.finetuning few-shot --data DATA --model stage1
"""

import argparse
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

from benchmarks.summary import summary
from slotwise import Schema, Tracker
from slotwise.dialogue import Dialogue
from slotwise.evaluation import evaluate
from slotwise.evaluation.selection import few_shot, restrict, single_domain, with_domain
from slotwise.formats.dialogues import read_dialogues
from slotwise.training.finetune import finetune
from slotwise.training.process import tune_process

SCHEMA = Schema.load("multiwoz")


def run(
    domain: str, train: list[Dialogue], test: list[Dialogue], args: argparse.Namespace
) -> list[float]:
    """It trains on the domain's slots, and tracks both with all 30 and with those alone."""
    schema = restrict(SCHEMA, [domain])
    with TemporaryDirectory() as out:
        outcome = finetune(schema, train, out, minutes=args.minutes, start=args.model)
        track = Tracker.load(out).track
    assert outcome
    print(f"{domain}, {len(train)} dialogues, {outcome.steps} steps")
    scores = []
    for asked in (SCHEMA, schema):
        report = evaluate(asked, test, track, domain=domain)
        print(f"  asked {len(asked.slots):2} slots: {summary(report)}", flush=True)
        scores.append(report.joint_goal_accuracy)
    return scores


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("task", choices=("taxi-only", "few-shot"))
    parser.add_argument("--data", type=Path, required=True, help="see docs/training.md")
    parser.add_argument("--model", help="the model to start from")
    parser.add_argument("--minutes", type=float, default=5)
    parser.add_argument("--split", choices=("dev", "test"), default="test")
    parser.add_argument("--domains", nargs="+", choices=SCHEMA.domains, default=SCHEMA.domains)
    args = parser.parse_args()
    tune_process()
    train, test = (
        list(read_dialogues(args.data / "multiwoz" / f"{split}.jsonl"))
        for split in ("train", args.split)
    )
    if args.task == "taxi-only":
        run("taxi", [*single_domain(train, "taxi")], [*single_domain(test, "taxi")], args)
        return
    scores = [
        run(domain, few_shot(train, domain, percent=1), [*with_domain(test, domain)], args)
        for domain in args.domains
    ]
    print("means:", *(f"{mean(column):.1f}" for column in zip(*scores, strict=True)))


if __name__ == "__main__":
    main()
