"""Accuracy on MultiWOZ 2.1 and on SGD's unseen services, for each model given.

python -m benchmarks.corpora multiwoz --data DATA general ./general/float32 stage1
python -m benchmarks.corpora sgd --data DATA general
"""

import argparse
from dataclasses import replace
from pathlib import Path
from statistics import mean

from benchmarks.summary import summary
from slotwise import Schema, Tracker
from slotwise.dialogue import Dialogue
from slotwise.evaluation import Evaluation, evaluate
from slotwise.formats.dialogues import read_dialogues


def multiwoz(tracker: Tracker, data: Path) -> None:
    """The whole test, and each domain's, from one pass with all 30 slots."""
    schema = Schema.load("multiwoz")
    tests = {domain: Evaluation(schema, domain=domain) for domain in (None, *schema.domains)}
    for dialogue in read_dialogues(data / "multiwoz" / "test.jsonl"):
        states = tracker.track(schema, dialogue)
        for test in tests.values():
            test.add(dialogue, states)
    reports = {domain: test.report() for domain, test in tests.items()}
    for domain, report in reports.items():
        print(f"  {domain or 'all':10} {summary(report)}")
    print(f"  mean of domains: {mean(reports[d].joint_goal_accuracy for d in schema.domains):.1f}")


def sgd(tracker: Tracker, data: Path) -> None:
    """The dev frames of the services that the training split lacks."""
    folder = data / "sgd"
    schema, seen = (Schema.load(folder / f"{split}.schema.json") for split in ("dev", "train"))
    unseen = schema.domains.keys() - seen.domains.keys()

    def unseen_frames(dialogue: Dialogue) -> Dialogue:
        messages = (
            replace(message, focus=tuple(unseen.intersection(message.focus or ())))
            for message in dialogue.messages
        )
        return replace(dialogue, messages=tuple(messages))

    dialogues = (d for d in read_dialogues(folder / "dev.jsonl") if unseen & {*(d.domains or ())})
    print(f"  unseen {summary(evaluate(schema, map(unseen_frames, dialogues), tracker.track))}")


def main() -> None:
    corpora = {"multiwoz": multiwoz, "sgd": sgd}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", choices=corpora)
    parser.add_argument("models", nargs="+")
    parser.add_argument("--data", type=Path, required=True, help="see docs/training.md")
    args = parser.parse_args()
    for model in args.models:
        print(model, flush=True)
        corpora[args.corpus](Tracker.load(model), args.data)


if __name__ == "__main__":
    main()
