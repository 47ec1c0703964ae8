"""The time for a turn, for several models in one run."""

import time
from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np

from recipes.tables import Row
from slotwise import Schema, Tracker
from slotwise.dialogue import USER, Dialogue
from slotwise.models.folder import Manifest

COLUMNS = ("family", "turns", "median ms", "mean ms", "99th percentile")


def turn_times(folders: Sequence[Path], schema: Schema, dialogues: Iterable[Dialogue]) -> list[Row]:
    """A row of `COLUMNS` for each model, on one thread.

    Each dialogue is timed with one model and then the next, so that all meet the same load.
    """
    trackers, times = [Tracker.load(folder) for folder in folders], [[] for _ in folders]
    for dialogue in dialogues:
        for tracker, spent in zip(trackers, times, strict=True):
            session = tracker.session(schema)
            for message in dialogue.messages:
                began = time.perf_counter()
                session.add(message.role, message.content)
                spent += [1000 * (time.perf_counter() - began)] * (message.role == USER)
    return [
        (Manifest.read(folder).family, len(ms), np.median(ms), np.mean(ms), np.percentile(ms, 99))
        for folder, ms in zip(folders, times, strict=True)
    ]
