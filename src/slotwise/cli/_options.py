"""Arguments that several commands share."""

from __future__ import annotations

import argparse
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime
from typing import TYPE_CHECKING, TypeAlias

from slotwise.dialogue import Dialogue
from slotwise.errors import InputError
from slotwise.schema import Schema

if TYPE_CHECKING:
    from slotwise.tracker import Tracker

Subparsers: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"


def add_schema(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "schema",
        metavar="SCHEMA",
        help="a YAML or JSON file (ours, a JSON Schema, tools or a Rasa domain), or `multiwoz`",
    )


def add_dialogues(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "dialogues", metavar="DIALOGUES", help="a JSON Lines or CSV file, or - for standard input"
    )


def add_model(parser: argparse._ActionsContainer) -> None:
    parser.add_argument(
        "--model", metavar="NAME_OR_DIR", help="a model's name or folder (default: the bundled one)"
    )


def add_now(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--now",
        type=_moment,
        metavar="ISO",
        help="the clock for relative dates, unless a dialogue has its own (default: the present)",
    )


def positive(text: str) -> int:
    """An argument that counts something."""
    if not text.isdecimal() or not 0 < int(text) < 10**12:
        raise argparse.ArgumentTypeError(f"expected a whole number above 0, not {text!r}")
    return int(text)


def check_one_stdin(*sources: str | None) -> None:
    if sources.count("-") > 1:
        raise InputError("only one input can be -, standard input. Name a file for the other.")


def load_tracker(model: str | None) -> Tracker:
    from slotwise.tracker import Tracker

    return Tracker.load(model)


def read_labelled(source: str, schema: Schema, now: datetime | None) -> Iterator[Dialogue]:
    """Dialogues with their gold states, on the clock of `--now` unless they have their own."""
    from slotwise.formats.dialogues import read_dialogues

    return (replace(each, now=each.now or now) for each in read_dialogues(source, schema=schema))


def _moment(text: str) -> datetime:
    from slotwise.formats.dialogues import parse_now

    try:
        return parse_now(text)
    except InputError as error:
        raise argparse.ArgumentTypeError(
            f"expected a date and time such as 2027-03-01T09:00, not {text!r}"
        ) from error
