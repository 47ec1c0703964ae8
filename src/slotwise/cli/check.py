"""`slotwise check`: a schema's slots, and the questions that the model can hardly tell apart."""

import argparse
import sys

from slotwise.cli import _options
from slotwise.cli._terminal import printable, table
from slotwise.schema import Schema, Slot

_MOST_WARNINGS = 20


def register(subparsers: _options.Subparsers) -> None:
    about = "list a schema's slots, and warn of questions that the model cannot tell apart"
    parser = subparsers.add_parser("check", help=about, description=about)
    _options.add_schema(parser)
    _options.add_model(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    from slotwise.likeness import pairs

    schema = Schema.load(args.schema)
    alike = sorted(pairs(_options.load_tracker(args.model), schema), key=lambda p: -p.likeness)
    rows = [(slot.name, _kind(slot), slot.question) for slot in schema.slots.values()]
    print(table([("slot", "type", "question"), *rows]), flush=True)
    for likeness, first, second in alike[:_MOST_WARNINGS]:
        _note(f"warning: '{first.name}' and '{second.name}' read alike ({likeness:.3f}).")
    if len(alike) > _MOST_WARNINGS:
        _note(f"warning: and {len(alike) - _MOST_WARNINGS:,} more, none of them more alike.")
    if alike:
        _note(
            "a value may land in the wrong slot of such a pair. Reword the names and questions "
            "so that they share fewer words, or train on your own dialogues."
        )
    else:
        _note("no two questions read alike.")


def _kind(slot: Slot) -> str:
    kind = "choice" if slot.choices else slot.type
    return kind + " list" * slot.multiple + ", required" * slot.required


def _note(text: str) -> None:
    print(f"slotwise: {printable(text)}", file=sys.stderr)
