"""The model-written tasks, split into those to train on and those kept out of training."""

import zlib
from functools import cache
from pathlib import Path
from random import Random

from slotwise.dialogue import Dialogue
from slotwise.schema import Schema
from slotwise.synthesis.examples import Generator
from slotwise.synthesis.markup import parse_dialogue
from slotwise.synthesis.moves import load_moves
from slotwise.synthesis.tasks import Task, read_tasks

TASKS = Path(__file__).parent.parent / "tasks"
_ONE_IN = 14


@cache
def all_tasks() -> list[Task]:
    return [task for path in sorted(TASKS.glob("*.yaml")) for task in read_tasks(path)]


def tasks(*, held_out: bool) -> list[Task]:
    """A task's name decides its side, so adding tasks moves none."""
    return [t for t in all_tasks() if (zlib.crc32(t.name.encode()) % _ONE_IN == 0) == held_out]


def as_written(some: list[Task]) -> list[tuple[Schema, Dialogue]]:
    schemas = [(task.schema, task) for task in some]
    return [(s, parse_dialogue(lines, s)) for s, task in schemas for lines in task.dialogues]


def held_out_written() -> list[tuple[Schema, Dialogue]]:
    """The held-out tasks' own dialogues."""
    return as_written(tasks(held_out=True))


def held_out_composed(count: int) -> list[tuple[Schema, Dialogue]]:
    """Dialogues of the held-out tasks, in wordings that training has not seen either."""
    generator, rng = Generator(tasks(held_out=True), moves=load_moves("held_out")), Random(0)
    return [generator.composed(rng) for _ in range(count)]
