"""The time for a turn, for several models in one run."""

from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np

from benchmarks.timing import turn_times
from recipes.tables import Row
from slotwise import Schema, Tracker
from slotwise.dialogue import Dialogue
from slotwise.models.folder import Manifest

COLUMNS = ("family", "turns", "median ms", "mean ms", "99th percentile")


def speed_rows(folders: Sequence[Path], schema: Schema, dialogues: Iterable[Dialogue]) -> list[Row]:
    """A row of `COLUMNS` for each model, on one thread.

    Each dialogue is timed with one model and then the next, so that all meet the same load.
    """
    trackers, times = [Tracker.load(folder) for folder in folders], [[] for _ in folders]
    for dialogue in dialogues:
        for tracker, spent in zip(trackers, times, strict=True):
            spent += turn_times(tracker.session(schema), dialogue.messages)
    return [
        (Manifest.read(folder).family, len(ms), np.median(ms), np.mean(ms), np.percentile(ms, 99))
        for folder, ms in zip(folders, times, strict=True)
    ]
