"""Accuracy on a folder of tasks, each a NAME.yaml with its NAME.jsonl, pooled and by kind.

python -m benchmarks.cases FOLDER [--reader]
"""

import argparse
from pathlib import Path

from recipes.general.pooled import Pooled
from recipes.general.typed import read_folder
from slotwise import Tracker


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--model")
    parser.add_argument("--reader", action="store_true", help="score a reading model beside ours")
    args = parser.parse_args()
    examples = read_folder(args.folder)
    trackers = {"slotwise": Tracker.load(args.model).track}
    if args.reader:
        from benchmarks.reader import READER, Reader

        trackers[READER] = Reader().track
    for name, track in trackers.items():
        pooled = Pooled(track, examples)
        print(f"{name}: {pooled}")
        for kind, scores in sorted(pooled.by_kind.items(), key=str):
            print(f"  {kind!s:14} joint {scores.joint_goal_accuracy:5.1f}, {scores.units} turns")


if __name__ == "__main__":
    main()
