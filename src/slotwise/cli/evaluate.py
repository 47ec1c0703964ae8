"""`slotwise evaluate`: score a model, or saved predictions, against gold states."""

import argparse
import json
from itertools import islice

from slotwise.cli import _options
from slotwise.cli._reports import show_report
from slotwise.schema import Schema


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
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    from tqdm import tqdm

    from slotwise.evaluation import Evaluation
    from slotwise.evaluation.predictions import pair_predictions

    _options.check_one_stdin(args.schema, args.dialogues, args.predictions, args.training_schema)
    schema = Schema.load(args.schema)
    evaluation = Evaluation(
        schema,
        protocol=args.protocol,
        domain=args.domain,
        training_schema=Schema.load(args.training_schema) if args.training_schema else None,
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
    print(json.dumps(report.to_dict(), indent=2) if args.format == "json" else show_report(report))
