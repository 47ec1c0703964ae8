"""`slotwise data`: public corpora in slotwise's own files, and the statistics of any."""

import argparse
import json
import sys
from pathlib import Path

from slotwise.cli import _options
from slotwise.cli._terminal import table
from slotwise.errors import InputError
from slotwise.schema import Schema

CORPORA = {
    "multiwoz-2.0": "MultiWOZ 2.0",
    "multiwoz-2.1": "MultiWOZ 2.1",
    "multiwoz-2.2": "MultiWOZ 2.2",
    "multiwoz-2.4": "MultiWOZ 2.4 (the download is not pinned to a commit)",
    "sgd": "Schema-Guided Dialogue, with the SGD-X schemas",
    "convlab": "any dataset in ConvLab-3's unified format (needs --source)",
}


def register(subparsers: _options.Subparsers) -> None:
    about = "download and convert a public corpus, or show slot statistics"
    parser = subparsers.add_parser("data", help=about, description=about)
    actions = parser.add_subparsers(metavar="CORPUS", required=True)
    for name, description in CORPORA.items():
        corpus = actions.add_parser(name, help=description, description=description)
        corpus.add_argument(
            "--out", type=Path, metavar="DIR", required=True, help="the folder to write into"
        )
        corpus.add_argument(
            "--source", type=Path, metavar="PATH", help="a folder or zip to read, with no download"
        )
        corpus.set_defaults(run=run, corpus=name)
    about = "each slot's number of values and exact-match rate, in any labelled dialogues"
    stats = actions.add_parser("stats", help=about, description=about)
    _options.add_schema(stats)
    _options.add_dialogues(stats)
    stats.add_argument(
        "--categorical",
        type=_options.positive,
        metavar="N",
        help="how many slots are categorical (default: those with up to 11 values; 15 in MultiWOZ)",
    )
    stats.add_argument("--format", choices=("table", "json"), default="table")
    stats.set_defaults(run=run_stats)


def run(args: argparse.Namespace) -> None:
    from slotwise.corpora import convert

    sizes = convert(args.corpus, args.out, source=args.source, progress=sys.stderr.isatty())
    rows = [
        (str(args.out / f"{split}.jsonl"), f"{size.dialogues:,}", f"{size.turns:,}")
        for split, size in sizes.items()
    ]
    print(table([("file", "dialogues", "turns"), *rows], numbers=True))


def run_stats(args: argparse.Namespace) -> None:
    from slotwise.formats.text import name_of
    from slotwise.models.starc.slots import fewest, slot_statistics

    _options.check_one_stdin(args.schema, args.dialogues)
    schema = Schema.load(args.schema)
    totals = slot_statistics(schema, _options.read_labelled(args.dialogues, schema, None))
    counts = {name: len(each.values) for name, each in totals.items()}
    if not any(counts.values()):
        problem = "nothing to count: no user message has a value in its gold 'state'. Add labels."
        raise InputError(problem, file=name_of(args.dialogues))
    few = fewest(schema, counts, args.categorical)
    slots = {
        name: {
            "values": counts[name],
            "labels": each.labels,
            "unmatched": each.labels - each.matches,
            "exact_match_rate": each.match_rate and round(each.match_rate, 1),
            "extractive": each.extractive,
            "categorical": name in few,
        }
        for name, each in sorted(totals.items(), key=lambda item: counts[item[0]])
    }
    if args.format == "json":
        print(json.dumps(slots, indent=2))
        return
    header = ("slot", "values", "labels", "unmatched", "exact match", "extractive", "categorical")
    rows = [(name, *map(_cell, facts.values())) for name, facts in slots.items()]
    print(table([header, *rows], numbers=True))


def _cell(fact: float | None) -> str:
    if isinstance(fact, bool):
        return "yes" if fact else "no"
    return "" if fact is None else f"{fact:,}"
