"""`slotwise train`: fine-tune a model on labelled or generated dialogues."""

from __future__ import annotations

import argparse
import math
from pathlib import Path
from typing import TYPE_CHECKING

from slotwise.cli import _options
from slotwise.cli._terminal import printable, table
from slotwise.errors import InputError, needs_extra
from slotwise.schema import Schema

if TYPE_CHECKING:
    from slotwise.training.finetune import Outcome


def register(subparsers: _options.Subparsers) -> None:
    about = "fine-tune a model on labelled or generated dialogues"
    parser = subparsers.add_parser("train", help=about, description=about)
    _options.add_schema(parser)
    dialogues = parser.add_argument(
        "dialogues", metavar="[DIALOGUES]", help="a file with gold states, or - for standard input"
    )
    dialogues.required = False  # with nargs="?", it could not follow an option
    parser.add_argument("--out", type=Path, required=True, metavar="DIR", help="the model's folder")
    parser.add_argument(
        "--minutes", type=_minutes, default=5.0, metavar="N", help="the time to train (default: 5)"
    )
    parser.add_argument(
        "--synthetic", action="store_true", help="add dialogues generated from the schema"
    )
    parser.add_argument(
        "--dev", metavar="FILE", help="dialogues to score on (default: a part of DIALOGUES)"
    )
    parser.add_argument("--family", default="stream", help="stream (the default), starc or madst")
    start = parser.add_mutually_exclusive_group()
    start.add_argument(
        "--model",
        metavar="NAME_OR_DIR",
        help="the model to start from (default: for stream, the bundled one)",
    )
    start.add_argument(
        "--encoder", metavar="NAME_OR_DIR", help="start afresh from a Hugging Face encoder"
    )
    parser.add_argument("--seed", type=_seed, default=0, metavar="N")
    _options.add_now(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    if args.dialogues is None and not args.synthetic:
        raise InputError("nothing to train on. Give DIALOGUES, --synthetic, or both.")
    _options.check_one_stdin(args.schema, args.dialogues, args.dev)
    schema = Schema.load(args.schema)
    dialogues, dev = (
        None if source is None else list(_options.read_labelled(source, schema, args.now))
        for source in (args.dialogues, args.dev)
    )
    with needs_extra("train", "slotwise train"):
        from slotwise.training.finetune import finetune
        from slotwise.training.process import tune_process

        tune_process()
        outcome = finetune(
            schema,
            dialogues or [],
            args.out,
            minutes=args.minutes,
            synthetic=args.synthetic,
            dev=dev,
            start=args.model,
            encoder=args.encoder,
            family=args.family,
            seed=args.seed,
        )
    if outcome is not None:
        print(_show(outcome, args.out))


def _show(outcome: Outcome, out: Path) -> str:
    before, after = outcome.before, outcome.after
    lines = [
        f"Trained for {outcome.steps:,} steps in {outcome.seconds:.0f} s. "
        f"Use the model with --model {printable(str(out))}"
    ]
    if after is None:
        return f"{lines[0]}\nThere were too few dialogues to hold any out, so there is no score."
    which = "generated" if outcome.scored_on_generated else "held-out"
    rows = [(f"{which} dialogues: {after.dialogues:,}", "joint", "95% interval", "slot F1")]
    for name, report in (("before", before), ("after", after)):
        if report is not None:
            interval = "{:.1f} to {:.1f}".format(*report.interval)
            joint, f1 = report.joint_goal_accuracy, report.slot_f1
            rows.append((name, f"{joint:.1f}", interval, f"{f1:.1f}"))
    nothing = after.overall.predicting_nothing["joint_goal_accuracy"]
    rows.append(("predicting nothing", f"{nothing:.1f}", "", ""))
    lines += ["", table(rows, numbers=True)]
    if outcome.scored_on_generated:
        lines.append("\nGenerated dialogues flatter a model. Score real ones with --dev FILE.")
    elif before is not None and after.joint_goal_accuracy < before.joint_goal_accuracy:
        lines.append("\nTraining lowered the score. Check the labels, or add more dialogues.")
    return "\n".join(lines)


def _minutes(text: str) -> float:
    try:
        minutes = float(text)
    except ValueError:
        minutes = math.nan
    if not 0 < minutes < math.inf:
        raise argparse.ArgumentTypeError(f"expected a number of minutes above 0, not {text!r}")
    return minutes


def _seed(text: str) -> int:
    return 0 if text == "0" else _options.positive(text)
