"""`slotwise evaluate`: score a model, or saved predictions, against gold states."""

import argparse
import json
import math
import sys
from itertools import islice

from slotwise.cli import _options
from slotwise.cli._reports import show_report
from slotwise.cli._terminal import printable
from slotwise.schema import Schema

BELOW_MINIMUM = 1


def register(subparsers: _options.Subparsers) -> None:
    about = "score a model, or saved predictions, against gold states"
    parser = subparsers.add_parser("evaluate", help=about, description=about)
    _options.add_schema(parser)
    _options.add_dialogues(parser)
    source = parser.add_mutually_exclusive_group()
    _options.add_model(source)
    source.add_argument("--predictions", metavar="FILE", help="what `track --format jsonl` wrote")
    parser.add_argument(
        "--protocol",
        choices=("default", "trade", "sgd"),
        help="how to score (default: trade for MultiWOZ's schema, sgd for SGD's, else default)",
    )
    parser.add_argument("--domain", help="score only this domain, in the dialogues that have it")
    parser.add_argument(
        "--training-schema", metavar="SCHEMA", help="also score seen and unseen domains apart"
    )
    parser.add_argument(
        "--limit", type=_options.positive, metavar="N", help="stop after scoring N dialogues"
    )
    _options.add_now(parser)
    parser.add_argument("--format", choices=("table", "json"), default="table")
    parser.add_argument(
        "--report", metavar="FILE.html", help="also write a page of charts and wrong turns"
    )
    parser.add_argument(
        "--min-joint",
        type=_percentage,
        metavar="N",
        help="exit with 1 if joint goal accuracy, from 0 to 100, is below N",
    )
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    from tqdm import tqdm

    from slotwise.evaluation import Evaluation, Mistakes
    from slotwise.evaluation.page import check_destination, write_page
    from slotwise.evaluation.predictions import pair_predictions

    inputs = (args.schema, args.dialogues, args.predictions, args.training_schema)
    _options.check_one_stdin(*inputs)
    mistakes = None
    if args.report is not None:
        check_destination(args.report, inputs=filter(None, inputs))
        mistakes = Mistakes()
    schema = Schema.load(args.schema)
    evaluation = Evaluation(
        schema,
        protocol=args.protocol,
        domain=args.domain,
        training_schema=Schema.load(args.training_schema) if args.training_schema else None,
        mistakes=mistakes,
    )
    dialogues = _options.read_labelled(args.dialogues, schema, args.now)
    if args.predictions is not None:
        saved = pair_predictions(schema, dialogues, args.predictions)
        pairs = (pair for pair in saved if evaluation.wants(pair[0]))
    else:
        tracker = _options.load_tracker(args.model)
        pairs = (
            (dialogue, tracker.track(evaluation.protocol.schema_for(dialogue), dialogue))
            for dialogue in filter(evaluation.wants, dialogues)
        )
    with tqdm(total=args.limit, unit=" dialogues", leave=False, disable=None) as bar:
        for dialogue, states in islice(pairs, args.limit):
            evaluation.add(dialogue, states)
            bar.update()
    report = evaluation.report()
    results = (
        json.dumps(report.to_dict(), indent=2) if args.format == "json" else show_report(report)
    )
    try:
        if mistakes is not None:
            write_page(args.report, schema, report, mistakes)
            print(f"Wrote {printable(args.report)}", file=sys.stderr)
    finally:  # a full disk must not cost the figures too
        print(results, flush=True)
    if args.min_joint is not None:
        _require(report.joint_goal_accuracy, args.min_joint)


def _require(joint: float, minimum: float) -> None:
    joint = round(joint, 4)  # as `--format json` has it, so that a figure copied from there passes
    if joint < minimum:
        problem = f"joint goal accuracy is {joint:g}, below --min-joint {minimum:g}."
        print(f"slotwise: {problem}", file=sys.stderr)
        raise SystemExit(BELOW_MINIMUM)
    if 0 < minimum < 1:
        advice = f"For {100 * minimum:g}%, write {100 * minimum:g}."
        print(f"slotwise: --min-joint {minimum:g} means {minimum:g}%. {advice}", file=sys.stderr)


def _percentage(text: str) -> float:
    try:
        number = float(text.removesuffix("%"))
    except ValueError:
        number = math.nan
    if not 0 <= number <= 100:
        raise argparse.ArgumentTypeError(f"expected a number from 0 to 100, not {text!r}")
    return number
