"""A reader's memory of one session: kept while it is at hand, and rebuilt when it is not."""

from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any, NamedTuple

from slotwise.calibration import Calibration, calibrate
from slotwise.journal import Journal, Step
from slotwise.models.interface import ResumableReader
from slotwise.state import SlotValue


class _Point(NamedTuple):
    steps: tuple[Step, ...]
    memory: Any


@dataclass(frozen=True)
class Recall:
    """The memories after the last two turns, so that taking one back costs nothing."""

    reader: ResumableReader
    points: tuple[_Point, ...] = ()

    def memory(self, journal: Journal, now: datetime, calibration: Calibration) -> Any:
        """The memory after these steps. The latest point must be a beginning of them."""
        steps, memory = self.points[-1] if self.points else ((), self.reader.start())
        if not any(step.moves_state for step in journal.steps[len(steps) :]):
            return memory
        slots = {name: uncalibrated(slot, calibration) for name, slot in journal.slots.items()}
        turns = list(journal.turns(first_step=len(steps)))
        return self.reader.resume(memory, turns, slots, journal.notes, now)

    def replacing_latest(self, journal: Journal, memory: Any) -> "Recall":
        return Recall(self.reader, (*self.points[:-1], _Point(journal.steps, memory)))

    def followed_by(self, journal: Journal, memory: Any) -> "Recall":
        return Recall(self.reader, (*self.points[-1:], _Point(journal.steps, memory)))

    def within(self, journal: Journal) -> "Recall":
        """Without the memories of steps that this journal lacks."""
        points = (
            point for point in self.points if journal.steps[: len(point.steps)] == point.steps
        )
        return Recall(self.reader, tuple(points))

    def size(self) -> int:
        return self.reader.size([point.memory for point in self.points])


def calibrated(slot: SlotValue, calibration: Calibration) -> SlotValue:
    """A reader's value as a state shows it. What an application set stays certain."""
    is_given = slot.text is None and slot.confidence == 1
    return replace(
        slot,
        confidence=1.0 if is_given else calibrate(slot.confidence, calibration),
        items=slot.items and tuple(calibrated(item, calibration) for item in slot.items),
    )


def uncalibrated(slot: SlotValue, calibration: Calibration) -> SlotValue:
    slope, offset = calibration
    return calibrated(slot, (1 / slope, -offset / slope)) if slope else slot
