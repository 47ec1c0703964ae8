"""Ordinary dialogues for the tasks (recipes/everyday/README.md has the format).

python -m recipes.general.everyday FILE...
"""

import re
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from recipes.general import written
from slotwise.dialogue import Dialogue
from slotwise.errors import InputError
from slotwise.schema import Schema
from slotwise.synthesis.markup import parse_dialogue
from slotwise.synthesis.tasks import Task, Wordings

FOLDER = Path(__file__).parent.parent / "everyday"


def tasks(*, held_out: bool) -> list[Task]:
    """The tasks of one side, with these dialogues in place of their own."""
    by_task = defaultdict(list)
    for path in sorted(FOLDER.glob("*.txt")):
        for name, lines in _read(path):
            by_task[name].append(lines)
    own = written.tasks(held_out=held_out)
    return [replace(task, dialogues=tuple(by_task[task.name])) for task in own]


def held_out() -> list[tuple[Schema, Dialogue]]:
    return written.as_written(tasks(held_out=True))


def faults(paths: Iterable[Path]) -> Iterator[str]:
    schemas = {task.name: task.schema for task in written.all_tasks()}
    for path in paths:
        for name, lines in _read(path):
            try:
                parse_dialogue(lines, schemas[name])
            except (InputError, KeyError) as error:
                yield f"{path.name}, {name}: {error!r}"


def _read(path: Path) -> Iterator[tuple[str, Wordings]]:
    for section in re.split(r"^# ", path.read_text("utf-8"), flags=re.MULTILINE)[1:]:
        name, _, dialogues = section.partition("\n")
        for dialogue in re.split(r"\n\s*\n", dialogues.strip()):
            yield name.strip(), tuple(dialogue.splitlines())


if __name__ == "__main__":
    sys.exit("\n".join(faults(map(Path, sys.argv[1:]))) or None)
