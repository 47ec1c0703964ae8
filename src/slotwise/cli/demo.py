"""`slotwise demo`: track a bundled example."""

import argparse
from pathlib import Path

from slotwise import builtin
from slotwise.cli import _options
from slotwise.cli._states import show_dialogue
from slotwise.schema import Schema

SCHEMA = Path(builtin.__file__).with_name("demo.yaml")
DIALOGUES = Path(builtin.__file__).with_name("demo.jsonl")


def register(subparsers: _options.Subparsers) -> None:
    about = "track a bundled example: booking a table"
    parser = subparsers.add_parser("demo", help=about, description=about)
    _options.add_model(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    from slotwise.formats.dialogues import read_dialogues

    schema = Schema.load(SCHEMA)
    [dialogue] = read_dialogues(DIALOGUES, labels=False)
    states = _options.load_tracker(args.model).track(schema, dialogue)
    print(SCHEMA.read_text(encoding="utf-8"))
    print(show_dialogue(dialogue, states, title=f"Today is {dialogue.now:%A %Y-%m-%d}."))
