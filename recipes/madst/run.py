"""Run one of the paper's experiments, and write its table beside the paper's figures.

python -m recipes.madst.run single --data data/multiwoz --out runs

The same command goes on after a kill. Experiments share the models that they have in common.
"""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from recipes.madst import accuracy, timing
from recipes.madst.lab import Lab, digest
from recipes.madst.published import DOMAINS
from recipes.madst.settings import add_options
from recipes.madst.versions import versions
from slotwise.errors import SlotwiseError
from slotwise.models.threads import torch_threads
from slotwise.training.process import tune_process

EXPERIMENTS = {
    "single": accuracy.single,
    "all": accuracy.all_domains,
    "ablations": accuracy.ablations,
    "ensemble": accuracy.ensemble,
    "zero-shot": accuracy.zero_shot,
    "domains": accuracy.domains,
    "slots": accuracy.slots,
    "turns": accuracy.turns,
    "speed": timing.speed,
    "profile": timing.profile,
}


def arguments(argv: Sequence[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="experiment", required=True)
    for name, experiment in EXPERIMENTS.items():
        add_options(command := commands.add_parser(name, help=experiment.__doc__))
        if name in ("single", "zero-shot"):
            command.add_argument("--domains", nargs="+", choices=DOMAINS, default=DOMAINS)
        elif name not in ("all", "domains"):
            command.add_argument("--domain", choices=DOMAINS, help="its own dialogues, not all")
        if name == "zero-shot":
            command.add_argument("--drop", choices=("dialogues", "labels"), default="dialogues")
        if name == "speed":
            command.add_argument("--model", type=Path, help="time this one, and train none")
    command = commands.add_parser("versions", help=versions.__doc__)
    command.add_argument("--old", type=Path, required=True, help="what `slotwise data` wrote")
    command.add_argument("--data", type=Path, required=True, help="and for the other version")
    command.add_argument("--out", type=Path, required=True)
    return parser.parse_args(argv)


def _name(args: argparse.Namespace) -> str:
    """Commands that differ in any option write different files."""
    options = {k: v.resolve() if isinstance(v, Path) else v for k, v in sorted(vars(args).items())}
    del options["out"]
    domains = options.get("domains", DOMAINS)
    chosen = [options.get("domain"), *(() if domains is DOMAINS else domains)]
    words = [args.experiment, *chosen, options.get("drop"), options.get("split"), digest(options)]
    return "-".join(filter(None, words))


def run(argv: Sequence[str] | None = None) -> Path:
    """Returns the file that the tables are in."""
    args = arguments(argv)
    args.out.mkdir(parents=True, exist_ok=True)
    if args.experiment == "versions":
        parts = [*versions(args.old, args.data)]
    else:
        with torch_threads(args.threads):
            parts = [*EXPERIMENTS[args.experiment](lab := Lab(args)), str(lab)]
    path = args.out / f"{_name(args)}.md"
    path.write_text("\n\n".join(map(str, parts)) + "\n", encoding="utf-8")
    return path


if __name__ == "__main__":
    tune_process()
    try:
        table = run()
        print(table.read_text(encoding="utf-8"))
        print(f"Written to {table}", file=sys.stderr)
    except (SlotwiseError, OSError) as error:
        print(error, file=sys.stderr)
        sys.exit(2)
