"""`slotwise track`: the state after each user message."""

import argparse
import json
import sys

from slotwise.cli import _options
from slotwise.cli._states import show_dialogue
from slotwise.schema import Schema


def register(subparsers: _options.Subparsers) -> None:
    about = "show the state after each user message"
    parser = subparsers.add_parser("track", help=about, description=about)
    _options.add_schema(parser)
    _options.add_dialogues(parser)
    _options.add_model(parser)
    _options.add_now(parser)
    parser.add_argument("--format", choices=("table", "jsonl"), default="table")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    from slotwise.formats.dialogues import read_dialogues

    _options.check_one_stdin(args.schema, args.dialogues)
    schema = Schema.load(args.schema)
    tracker = _options.load_tracker(args.model)
    count = 0
    for count, dialogue in enumerate(read_dialogues(args.dialogues, labels=False), start=1):
        states = tracker.track(schema, dialogue, now=args.now)
        if args.format == "jsonl":
            # ASCII with escapes: safe on any terminal, and valid JSON in any encoding.
            text = json.dumps({"id": dialogue.id, "turns": [state.to_dict() for state in states]})
        else:
            title = f"dialogue {count if dialogue.id is None else dialogue.id}"
            text = "\n" * (count > 1) + show_dialogue(dialogue, states, title=title)
        print(text, flush=True)
    if not count:
        print("slotwise: the input has no dialogues.", file=sys.stderr)
