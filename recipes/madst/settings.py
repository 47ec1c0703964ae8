"""The two sizes of MA-DST, and the options that every experiment takes."""

import argparse
import math
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from slotwise import Schema
from slotwise.cli._options import positive
from slotwise.models.madst.examples import Sampling
from slotwise.models.madst.layout import VARIANTS, Shape
from slotwise.models.madst.trainee import TUNING

SCHEMA = Schema.load("multiwoz")
FULL = "full"
"""The variant `self`, with the contextual encoder."""
LADDER = (*VARIANTS, FULL)


@dataclass(frozen=True, kw_only=True)
class Recipe:
    shape: Shape
    sampling: Sampling
    tuning: Mapping[str, Any]
    varies_values: bool
    encoder: str
    variant: str
    """The one that stands for MA-DST outside the ablations."""


RECIPES = {
    "small": Recipe(
        shape=Shape(),
        sampling=Sampling(),
        tuning=TUNING,
        varies_values=True,
        encoder="sentence-transformers/all-MiniLM-L6-v2",
        variant="self",
    ),
    "paper": Recipe(
        shape=Shape(words=300, characters=100, buckets=2**16, hidden=400, window=1024, tagged=True),
        sampling=Sampling(slots=30, unknown=0, unknown_values=0),
        tuning={
            "learning_rate": 5e-4,
            "batch_dialogues": 4,
            "batch_cost": math.inf,
            "dropout": 0.2,
        },
        varies_values=False,
        encoder="google-bert/bert-base-uncased",
        variant=FULL,
    ),
}


def minutes(text: str) -> float:
    if not 0 < float(text) < math.inf:
        raise argparse.ArgumentTypeError(f"expected a number of minutes above 0, not {text!r}")
    return float(text)


def add_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--data", type=Path, required=True, help="what `slotwise data multiwoz-2.1` wrote")
    add("--out", type=Path, required=True, help="for models, predictions and tables")
    add("--size", choices=RECIPES, default="small")
    add("--variant", choices=LADDER, help="the model called MA-DST (default: the size's own)")
    add("--glove", type=Path, metavar="FILE")
    add("--spacy", action=argparse.BooleanOptionalAction, help="default: at the paper's size")
    add("--encoder", metavar="NAME_OR_DIR", help="the contextual encoder of the variant `full`")
    budget = parser.add_mutually_exclusive_group().add_argument
    budget("--minutes", type=minutes, help="for each model (default: 2 to 70, by its data)")
    budget("--steps", type=positive, help="for each model")
    add("--threads", type=positive, default=1)
    add("--split", choices=("dev", "test"), default="test", help="the dialogues to score")
    add("--limit", type=positive, help="use only the first so many dialogues of each split")
