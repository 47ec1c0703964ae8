"""Prints the table in docs/questions.md: python tests/cli/measure_likeness.py [MODEL]

It tracks the dialogues of the tasks in recipes/tasks that training leaves out. A mix-up is a
message that gives one slot of a pair a value, and changes the other slot though it should not.
"""

import sys
from itertools import pairwise
from pathlib import Path

from slotwise import Tracker
from slotwise.likeness import pairs
from slotwise.synthesis.markup import parse_dialogue

sys.path.insert(0, str(Path(__file__).parents[2] / "recipes"))
from general import written

EDGES = (-1, 0.5, 0.6, 0.7, 0.8, 1.01)


def trials(tracker, task, rivals):
    """For each value given to one slot of a pair: their likeness, and whether it was a mix-up."""
    for lines in task.dialogues if rivals else ():
        dialogue, before = parse_dialogue(lines, task.schema), {}
        for state in tracker.track(task.schema, dialogue):
            gold = dialogue.messages[state.message].state
            new = {name for name in gold if gold[name] != before.get(name)}
            for likeness, *both in rivals:
                for own, other in (both, both[::-1]):
                    if own.name in new and other.name not in new:
                        yield likeness, other.name in state.changed
            before = gold


def table(tracker):
    tasks, likenesses, outcomes = written.tasks(held_out=True), [], []
    for task in tasks:
        rivals = list(pairs(tracker, task.schema, least=-1))
        likenesses += [pair.likeness for pair in rivals]
        outcomes += trials(tracker, task, rivals)
    yield f"{len(tasks)} tasks\n\n| likeness | pairs | values given | mix-ups |\n|---|---|---|---|"
    for low, high in pairwise(EDGES):
        count = sum(low <= likeness < high for likeness in likenesses)
        if mixed := [is_mixed for likeness, is_mixed in outcomes if low <= likeness < high]:
            band = f"under {high}" if low < 0 else f"{low} to {min(high, 1)}"
            yield f"| {band} | {count} | {len(mixed)} | {sum(mixed) / len(mixed):.0%} |"


if __name__ == "__main__":
    tracker = Tracker.load(sys.argv[1] if len(sys.argv) > 1 else None)
    sys.stdout.write("\n".join(table(tracker)) + "\n")
