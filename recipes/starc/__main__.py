"""The experiments of the STARC paper. After a kill, the same command goes on. See docs/starc.md.

python -m recipes.starc full --data DATA --out OUT
"""

import argparse
import sys
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from recipes.starc import full_data, transfer
from recipes.starc.run import SCHEMA, Run
from recipes.starc.sizes import SIZES
from recipes.starc.stages import KINDS
from slotwise.cli._options import positive
from slotwise.errors import SlotwiseError
from slotwise.training.process import tune_process

_TIMED = 3  # dialogues: starc takes seconds for a turn, and timing cannot go on after a kill


def parser() -> argparse.ArgumentParser:
    top = argparse.ArgumentParser(prog="python -m recipes.starc", description=__doc__)
    commands = top.add_subparsers(required=True)

    def command(experiment: Callable[..., None], about: str) -> argparse.ArgumentParser:
        own = commands.add_parser(experiment.__name__.replace("_", "-"), help=about)
        own.add_argument("--data", type=Path, required=True, help="holds multiwoz/ and reading/")
        own.add_argument("--out", type=Path, required=True, help="for models, answers and tables")
        own.add_argument("--size", choices=SIZES, default="small")
        own.add_argument("--encoder", help="in place of the recipe's")
        own.add_argument("--steps", type=positive, help="the most steps in any stage")
        own.add_argument("--batch-cost", type=positive, help="the most tokens in a batch")
        own.add_argument("--dialogues", type=positive, help="how many are scored")
        own.set_defaults(experiment=experiment)
        return own

    train = command(full_data.train, "both stages, with no scoring")
    train.add_argument("--reader", choices=KINDS, help="train only this one")
    command(full_data.full, "table 5")
    ablations = command(full_data.ablations, "table 6")
    ablations.add_argument("--retrain", action="store_true", help="add the rows with no reading")
    command(full_data.errors, "table 7")
    domains = list(SCHEMA.domains)
    few_shot = command(transfer.few_shot, "table 8")
    few_shot.add_argument("--domains", nargs="+", choices=domains, default=domains)
    few_shot.add_argument("--percents", nargs="+", type=positive, default=[1, 5, 10])
    zero_shot = command(transfer.zero_shot, "figure 3")
    zero_shot.add_argument("--span-reader", help="a published SQuAD model, for the first stage")
    for own in (few_shot, zero_shot):
        about = f"{', '.join(transfer.OWN)}, another family, or a model's folder"
        own.add_argument("--trackers", nargs="+", default=["starc"], help=about)
    speed = command(full_data.speed, "time for a turn")
    speed.add_argument("--model", help="the model to compare with (default: the bundled one)")
    speed.set_defaults(dialogues=_TIMED)
    return top


def _as_flags(options: Mapping[str, object]) -> str:
    words = []
    for name, value in options.items():
        if value:
            values = value if isinstance(value, list) else [value] * (value is not True)
            words += [f"--{name.replace('_', '-')}", *map(str, values)]
    return " ".join(words)


def main(argv: Sequence[str] | None = None) -> None:
    options = vars(parser().parse_args(argv))

    def given(*names: str) -> dict[str, object]:
        return {name: value for name in names if (value := options.pop(name)) is not None}

    size = replace(SIZES[options.pop("size")], **given("encoder", "dialogues"))
    size = size.with_settings(**given("steps", "batch_cost"))
    data, out, experiment = map(options.pop, ("data", "out", "experiment"))
    run = Run(data, out, size, _as_flags(options | {"dialogues": size.dialogues}))
    run.claim()
    experiment(run, **options)


if __name__ == "__main__":
    tune_process()
    try:
        main()
    except SlotwiseError as error:
        print(error, file=sys.stderr)
        sys.exit(2)
