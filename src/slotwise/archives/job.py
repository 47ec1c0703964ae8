"""What is done to each dialogue of an archive, in whichever process it lands."""

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property
from typing import TypeAlias

from slotwise.dialogue import Dialogue
from slotwise.models.folder import SHIPPED, find_model
from slotwise.schema import Schema
from slotwise.state import State
from slotwise.tracker import Tracker

Render: TypeAlias = Callable[[int, Dialogue, Sequence[State]], str]
"""The text for a dialogue, given its number in the input, from 1, and its states."""


@dataclass(frozen=True, kw_only=True)
class Job:
    """Small enough to send to a worker, until its first dialogue loads the model."""

    schema: Schema
    model: str | os.PathLike[str] | None
    now: datetime | None
    render: Render

    @cached_property
    def tracker(self) -> Tracker:
        return Tracker.load(self.model)

    def run(self, number: int, dialogue: Dialogue) -> str:
        states = self.tracker.track(self.schema, dialogue, now=self.now)
        return self.render(number, dialogue, states)


def portable(job: Job) -> Job:
    """The job for other machines, whose clocks, working folders and installations differ."""
    folder = find_model(job.model)
    model = folder.name if folder.parent == SHIPPED else folder.absolute()
    return replace(job, model=model, now=job.now or datetime.now())
