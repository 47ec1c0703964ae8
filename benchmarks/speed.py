"""Time for a turn through `Session`, on one thread. What is compared is timed in alternation.

python -m benchmarks.speed data/multiwoz/test.jsonl
"""

import argparse
import subprocess
import sys
import time
from dataclasses import replace
from itertools import cycle, islice
from unittest.mock import patch

import numpy as np
import onnxruntime

from benchmarks.bert import TOKENS, bert_pass
from benchmarks.timing import milliseconds, turn_times
from slotwise import Schema, Tracker
from slotwise.dialogue import USER, Dialogue
from slotwise.evaluation.selection import restrict
from slotwise.formats.dialogues import read_dialogues


def against_bert(tracker: Tracker, schema: Schema, dialogues: list[Dialogue]) -> None:
    bert, ours, theirs, small = bert_pass(), [], [], []
    for dialogue in dialogues:
        theirs.append(milliseconds(bert))
        ours += turn_times(tracker.session(schema), dialogue.messages)
        small += turn_times(tracker.session(restrict(schema, ["train"])), dialogue.messages)
    turn, yardstick = np.median(ours), np.median(theirs)
    print(f"median turn, 30 slots: {turn:.1f} ms ({len(ours):,} turns)")
    print(f"99th percentile: {np.percentile(ours, 99):.1f} ms")
    print(f"median turn, 6 slots: {np.median(small):.1f} ms")
    print(
        f"8-bit BERT-base, {TOKENS} tokens: {yardstick:.0f} ms, {yardstick / turn:.1f} times ours"
    )


def outside_network(tracker: Tracker, schema: Schema, dialogues: list[Dialogue]) -> None:
    run, inside = onnxruntime.InferenceSession.run, []

    def timed(*args: object) -> object:
        began, outputs = time.perf_counter(), run(*args)
        inside.append(1000 * (time.perf_counter() - began))
        return outputs

    with patch.object(onnxruntime.InferenceSession, "run", timed):
        total = sum(sum(turn_times(tracker.session(schema), d.messages)) for d in dialogues)
    print(f"share of a turn outside the network: {1 - sum(inside) / total:.0%}")


def late_against_early(tracker: Tracker, schema: Schema, dialogues: list[Dialogue]) -> None:
    """The conversation repeats every 20 turns, so turns 20 and 200 have the same words."""
    messages = [message for dialogue in dialogues for message in dialogue.messages]
    users = [index for index, message in enumerate(messages) if message.role == USER]
    early, late = [], []
    for first in range(0, 200, 20):
        block = messages[users[first] + 1 : users[first + 20] + 1]
        times = turn_times(tracker.session(schema), islice(cycle(block), 10 * len(block)))
        early += times[15:25]
        late += times[195:] + times[180:185]
    print(f"around turn 200 against turn 20: {np.median(late) / np.median(early):.2f} times")


def many_against_few(tracker: Tracker, schema: Schema, dialogues: list[Dialogue]) -> None:
    """Ten copies of every domain."""
    slots = [
        replace(slot, name=f"{slot.domain}_{n}.{slot.short_name}", domain=f"{slot.domain}_{n}")
        for n in range(10)
        for slot in schema.slots.values()
    ]
    domains = {f"{name}_{n}": about for n in range(10) for name, about in schema.domains.items()}
    large = replace(schema, slots={slot.name: slot for slot in slots}, domains=domains)
    few, many = [], []
    for dialogue in dialogues:
        few += turn_times(tracker.session(schema), dialogue.messages)
        many += turn_times(tracker.session(large), dialogue.messages)
    print(f"300 slots against 30: {np.median(many) / np.median(few):.1f} times")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dialogues", help="MultiWOZ dialogues, as `slotwise data` writes them")
    parser.add_argument("--model")
    args = parser.parse_args()
    tracker, schema = Tracker.load(args.model), Schema.load("multiwoz")
    dialogues = list(islice(read_dialogues(args.dialogues, labels=False), 100))
    against_bert(tracker, schema, dialogues)
    outside_network(tracker, schema, dialogues[:30])
    late_against_early(tracker, schema, dialogues)
    many_against_few(tracker, schema, dialogues[:20])
    sys.stdout.flush()
    footprint = [sys.executable, "-m", "benchmarks.footprint", args.dialogues]
    subprocess.run(footprint + [args.model] * bool(args.model), check=True)


if __name__ == "__main__":
    main()
