"""`slotwise data`: public corpora in slotwise's own files."""

import argparse
import sys
from pathlib import Path

from slotwise.cli import _options
from slotwise.cli._terminal import table

CORPORA = {
    "multiwoz-2.0": "MultiWOZ 2.0",
    "multiwoz-2.1": "MultiWOZ 2.1",
    "multiwoz-2.2": "MultiWOZ 2.2",
    "multiwoz-2.4": "MultiWOZ 2.4 (the download is not pinned to a commit)",
    "sgd": "Schema-Guided Dialogue, with the SGD-X schemas",
    "convlab": "any dataset in ConvLab-3's unified format (needs --source)",
}


def register(subparsers: _options.Subparsers) -> None:
    about = "download and convert a public corpus"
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


def run(args: argparse.Namespace) -> None:
    from slotwise.corpora import convert

    sizes = convert(args.corpus, args.out, source=args.source, progress=sys.stderr.isatty())
    rows = [
        (str(args.out / f"{split}.jsonl"), f"{size.dialogues:,}", f"{size.turns:,}")
        for split, size in sizes.items()
    ]
    print(table([("file", "dialogues", "turns"), *rows], numbers=True))
