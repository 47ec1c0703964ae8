"""Start-up time and memory, in a process that does nothing else. Linux only.

python -m benchmarks.footprint DIALOGUES [MODEL]
"""

import re
import sys
import time
from itertools import islice
from pathlib import Path

SESSIONS = 100


def megabytes(field: str) -> float:
    found = re.search(rf"{field}:\s+(\d+) kB", Path("/proc/self/status").read_text())
    assert found
    return int(found[1]) * 1024 / 1e6


def main(source: str, model: str | None = None) -> None:
    clock = [time.perf_counter()]
    from slotwise import Schema, Tracker
    from slotwise.formats.dialogues import read_dialogues

    tracker = Tracker.load(model)
    clock.append(time.perf_counter())
    schema = Schema.load("multiwoz")
    tracker.session(schema)
    clock.append(time.perf_counter())
    print(f"import and load the model: {clock[1] - clock[0]:.2f} s")
    print(f"read and encode a schema of 30 slots: {clock[2] - clock[1]:.2f} s")

    dialogues = list(islice(read_dialogues(source, labels=False), SESSIONS))
    for dialogue in dialogues:
        tracker.track(schema, dialogue)
    print(f"peak memory after {SESSIONS} dialogues: {megabytes('VmHWM'):.0f} MB")

    before, sessions = megabytes("VmRSS"), [tracker.session(schema) for _ in dialogues]
    for session, dialogue in zip(sessions, dialogues, strict=True):
        for message in dialogue.messages:
            session.add(message.role, message.content)
    print(f"each open session, at its end: {(megabytes('VmRSS') - before) / SESSIONS:.1f} MB")


if __name__ == "__main__":
    main(*sys.argv[1:])
