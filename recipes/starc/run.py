"""What the experiments share: the data, the folder that they write into, and their tables."""

import json
import os
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import cached_property
from pathlib import Path
from random import Random

import torch

from recipes.starc.sizes import Size
from recipes.tables import Row, markdown
from slotwise import Schema
from slotwise.dialogue import Dialogue
from slotwise.errors import InputError
from slotwise.evaluation import Report
from slotwise.evaluation.selection import with_domain
from slotwise.formats.dialogues import read_dialogues

SCHEMA = Schema.load("multiwoz")
DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
_SECTION = "\n## "


@dataclass(frozen=True)
class Run:
    data: Path
    out: Path
    size: Size
    options: str = ""
    """The command's own, which head its table."""

    def claim(self) -> None:
        """Make the folder. What is in it is reused, so it must be from the same recipe."""
        self.out.mkdir(parents=True, exist_ok=True)
        path, recipe = self.out / "recipe.json", asdict(self.size)
        del recipe["dialogues"]
        text = json.dumps(recipe, indent=2) + "\n"
        if path.exists() and path.read_text() != text:
            problem = "this folder is from a run with other options. Repeat them, or change --out."
            raise InputError(problem, file=path)
        _replace(path, text)

    @cached_property
    def train(self) -> list[Dialogue]:
        return self._read("train")

    def sample(self, split: str, domain: str | None = None) -> list[Dialogue]:
        """The same dialogues for every model. A larger sample includes a smaller one."""
        dialogues = self._read(split)
        Random(0).shuffle(dialogues)
        return list(with_domain(dialogues, domain) if domain else dialogues)[: self.size.dialogues]

    def write(self, name: str, about: str, rows: Sequence[Row]) -> None:
        """Write a Markdown table, whose first row is its header, and print it.

        The file's tables from other options stay, after this one.
        """
        about = f"{about} Encoder: {self.size.encoder}; trained on {DEVICE}."
        heading, path = f"`{f'{name} {self.options}'.strip()}`\n", self.out / f"{name}.md"
        table = "\n".join([heading, about, "", markdown(rows[0], rows[1:]), ""])
        old = f"\n{path.read_text(encoding='utf-8')}".split(_SECTION)[1:] if path.exists() else []
        tables = [table, *(each for each in old if not each.startswith(heading))]
        _replace(path, "".join(_SECTION + each for each in tables).lstrip())
        print(table)

    def _read(self, split: str) -> list[Dialogue]:
        return list(read_dialogues(self.data / "multiwoz" / f"{split}.jsonl"))


def joint(report: Report) -> str:
    return "{:.2f} ({:.1f} to {:.1f})".format(report.joint_goal_accuracy, *report.interval)


def nothing(report: Report) -> float:
    return report.overall.predicting_nothing["joint_goal_accuracy"]


def _replace(path: Path, text: str) -> None:
    """Neither a kill nor a command on another core meets half a file."""
    partial = path.with_suffix(f".{os.getpid()}.partial")
    partial.write_text(text, encoding="utf-8")
    partial.replace(path)
