"""The wordings of each conversational move, whatever the task."""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Literal
from zlib import crc32

import yaml

Moves = Mapping[str, tuple[str, ...]]
Part = Literal["all", "train", "held_out"]


@cache
def load_moves(part: Part = "all") -> Moves:
    """Each move's wordings. `held_out` is a fixed tenth of each move, and `train` the rest."""
    text = files("slotwise.synthesis").joinpath("moves.yaml").read_bytes()
    moves = {}
    for name, block in yaml.load(text, yaml.CBaseLoader).items():
        wordings = sorted(block.splitlines(), key=lambda wording: crc32(wording.encode()))
        tenth = max(1, round(len(wordings) / 10))
        parts = {"all": wordings, "train": wordings[tenth:], "held_out": wordings[:tenth]}
        moves[name] = tuple(parts[part])
    return moves
