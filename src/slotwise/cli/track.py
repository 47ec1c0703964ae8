"""`slotwise track`: the state after each user message."""

from __future__ import annotations

import argparse
import io
import json
import os
import stat
import sys
from collections.abc import Generator, Iterable, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, TextIO

from slotwise.cli import _options, _spreadsheet
from slotwise.cli._states import show_dialogue
from slotwise.cli._terminal import printable
from slotwise.dialogue import Dialogue
from slotwise.errors import InputError, needs_extra
from slotwise.machine import cores
from slotwise.schema import Schema
from slotwise.state import State

if TYPE_CHECKING:
    from slotwise.archives.job import Job, Render

_MOST_WORKERS = 61 if sys.platform == "win32" else 4096


def register(subparsers: _options.Subparsers) -> None:
    about = "show the state after each user message"
    parser = subparsers.add_parser("track", help=about, description=about)
    _options.add_schema(parser)
    _options.add_dialogues(parser)
    _options.add_model(parser)
    _options.add_now(parser)
    parser.add_argument(
        "--format",
        choices=("table", "jsonl", "csv"),
        default="table",
        help="csv is the final state, a row a dialogue (default: table)",
    )
    parser.add_argument(
        "--workers",
        type=_options.positive,
        metavar="N",
        help="the processes for a long file; a pipe gets one (default: one for each core)",
    )
    parser.add_argument(
        "--ray",
        nargs="?",
        const="local",
        metavar="ADDRESS",
        help="run on Ray Data, over JSON Lines or Parquet, and go on past bad records "
        "(default address: a new cluster on this machine)",
    )
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    from slotwise.archives.job import Job

    _options.check_one_stdin(args.schema, args.dialogues)
    schema = Schema.load(args.schema)
    renders: dict[str, Render] = {
        "table": _table,
        "jsonl": _jsonl,
        "csv": partial(_spreadsheet.row, schema),
    }
    job = Job(schema=schema, model=args.model, now=args.now, render=renders[args.format])
    header = _begin_csv(schema) if args.format == "csv" else ""
    with closing(_here(job, args) if args.ray is None else _on_ray(job, args)) as results:
        _write(results, header, sys.stdout)


def _here(job: Job, args: argparse.Namespace) -> Generator[str | InputError, None, None]:
    from slotwise.archives.pool import track_all
    from slotwise.formats.dialogues import read_dialogues

    if args.dialogues.lower().endswith(".parquet"):
        raise InputError("Parquet is read on Ray. Add --ray.", file=args.dialogues)
    workers = _workers(args) if _is_file(args.dialogues) else 1
    yield from track_all(job, read_dialogues(args.dialogues, labels=False), workers=workers)


def _on_ray(job: Job, args: argparse.Namespace) -> Generator[str | InputError, None, None]:
    from slotwise.archives.cluster import connected
    from slotwise.archives.job import portable

    with needs_extra("ray", "--ray"):
        from slotwise.archives.records import find_files

    files, job = find_files(args.dialogues), portable(job)
    with connected(args.ray, cores=_workers(args)):
        from slotwise.archives.pipeline import track_files

        yield from track_files(job, files, workers=args.workers)


def _workers(args: argparse.Namespace) -> int:
    return min(args.workers or cores(), _MOST_WORKERS)


def _is_file(source: str) -> bool:
    """Whether it can be read ahead without waiting."""
    try:
        status = os.fstat(sys.stdin.fileno()) if source == "-" else Path(source).stat()
    except (OSError, ValueError):
        return False
    return stat.S_ISREG(status.st_mode)


def _write(results: Iterable[str | InputError], header: str, out: TextIO) -> None:
    tracked = bad = 0
    for result in results:
        if isinstance(result, InputError):
            bad += 1
            print(f"slotwise: {printable(str(result))}", file=sys.stderr)
        else:
            print(result if tracked else header + result, file=out, flush=True)
            tracked += 1
    if bad:
        raise InputError(f"set aside {bad:,} of {tracked + bad:,} records, and tracked the rest.")
    if not tracked:
        print(header, end="", file=out)
        print("slotwise: the input has no dialogues.", file=sys.stderr)


def _begin_csv(schema: Schema) -> str:
    """Excel reads a file as UTF-8 only if it begins with a byte-order mark."""
    if sys.stdout.isatty():
        return f"{_spreadsheet.header(schema)}\n"
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    return f"\ufeff{_spreadsheet.header(schema)}\n"


def _jsonl(number: int, dialogue: Dialogue, states: Sequence[State]) -> str:
    # ASCII with escapes: safe on any terminal, and valid JSON in any encoding.
    return json.dumps({"id": dialogue.id, "turns": [state.to_dict() for state in states]})


def _table(number: int, dialogue: Dialogue, states: Sequence[State]) -> str:
    title = f"dialogue {number if dialogue.id is None else dialogue.id}"
    return "\n" * (number > 1) + show_dialogue(dialogue, states, title=title)
