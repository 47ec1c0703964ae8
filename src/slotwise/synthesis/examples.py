"""Training examples: a schema and a labelled dialogue, different every time."""

import re
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from slotwise.dialogue import Dialogue
from slotwise.errors import InputError
from slotwise.schema import Schema
from slotwise.synthesis import domains
from slotwise.synthesis.composer import compose
from slotwise.synthesis.declaring import declare
from slotwise.synthesis.markup import parse_dialogue
from slotwise.synthesis.moves import Moves, load_moves
from slotwise.synthesis.noise import add_noise
from slotwise.synthesis.phrasing import stems
from slotwise.synthesis.style import Style
from slotwise.synthesis.swapping import swap_values
from slotwise.synthesis.tasks import Task, Wordings

_JOINED = 0.12
_COMMON = stems("book order report arrange request apply find search buy set new make change")


class Generator:
    """Draws examples from tasks. The same random state always gives the same example."""

    def __init__(self, tasks: Sequence[Task], *, moves: Moves | None = None) -> None:
        if not tasks:
            raise InputError("The generator needs at least one task.")
        self._tasks = [_without_articles(task) for task in tasks]
        self._written = [task for task in self._tasks if task.dialogues]
        self._moves = moves or load_moves()

    def written(self, rng: Random) -> tuple[Schema, Dialogue]:
        """One of the tasks' own dialogues, mostly with other values."""
        return self.alike(rng, Style(rng.random()), written=1, composed=0)[0]

    def composed(self, rng: Random) -> tuple[Schema, Dialogue]:
        """A new dialogue, composed from wordings."""
        return self.alike(rng, Style(rng.random()), written=0, composed=1)[0]

    def alike(
        self, rng: Random, style: Style, *, written: int, composed: int
    ) -> list[tuple[Schema, Dialogue]]:
        """Dialogues of one task, or of one assistant with several. No written one comes twice."""
        pool = self._written if written else self._tasks
        if not pool:
            raise InputError("None of the tasks has a written dialogue.")
        if rng.random() < _JOINED:
            tasks = [domains.as_domain(task, rng) for task in _unlike(pool, rng)]
            kinds = [True] * written + [False] * composed
            return [self._joined(tasks, rng, style, written=kind) for kind in kinds]
        task = rng.choice(pool)
        own = rng.sample(task.dialogues, min(written, len(task.dialogues)))
        drawn = [_vary(task, lines, rng) for lines in own]
        drawn += [compose(task, rng, moves=self._moves) for _ in range(composed)]
        return [_finish(task.schema, [task], lines, rng, style) for lines in drawn]

    def _joined(
        self, tasks: list[Task], rng: Random, style: Style, *, written: bool
    ) -> tuple[Schema, Dialogue]:
        discussed = rng.sample(tasks, len(tasks))[: rng.choices((1, 2, 3), (20, 65, 15))[0]]
        told = discussed[: rng.choice((1, 2)) * written]
        recited = [_vary(task, rng.choice(task.dialogues), rng) for task in told]
        lines = domains.converse(discussed, rng, self._moves, recited)
        return _finish(domains.joint_schema(tasks), tasks, lines, rng, style)


def _vary(task: Task, lines: Wordings, rng: Random) -> list[str]:
    return swap_values(task, lines, rng) if rng.random() < 0.9 else list(lines)


def _unlike(pool: list[Task], rng: Random) -> list[Task]:
    """Two or three tasks that no request could confuse, if the pool has them."""
    count, seen = rng.choice((2, 2, 3)), frozenset[str]()
    tasks: list[Task] = []
    for task in rng.sample(pool, min(len(pool), 12)):
        words = stems(" ".join((task.name, task.about, *task.open))) - _COMMON
        if len(tasks) < count and not words & seen and all(t.name != task.name for t in tasks):
            tasks.append(task)
            seen |= words
    return tasks


def _finish(
    schema: Schema, tasks: list[Task], lines: list[str], rng: Random, style: Style
) -> tuple[Schema, Dialogue]:
    spoken = not any(re.search(r"\d", line) for line in lines if line[0] == "U")
    dialogue = parse_dialogue(add_noise(lines, schema, rng, spoken=spoken), schema)
    return declare(schema, [entry for task in tasks for entry in task.slots], dialogue, style)


def _without_articles(task: Task) -> Task:
    """Move "the" out of the written labels of dates, where composed labels never have it."""
    dates = "|".join(entry.label for entry in task.slots if entry.slot.type == "date")
    if not dates:
        return task

    def mend(line: str) -> str:
        line = re.sub(rf"(<(?:{dates})\|)([Tt]he )", r"\2\1", line)
        return re.sub(rf"((?:>> |; ?)(?:{dates})=)[Tt]he ", r"\1", line)

    return replace(task, dialogues=tuple(tuple(map(mend, lines)) for lines in task.dialogues))
