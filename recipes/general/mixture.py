"""What each stage trains on, and in what shares of its runs of dialogues."""

from collections.abc import Callable, Collection
from functools import partial
from pathlib import Path
from random import Random

from recipes.general import everyday, public, written
from recipes.general.public import RUN, Draw, Labelled
from slotwise.synthesis.examples import Generator
from slotwise.synthesis.moves import load_moves
from slotwise.synthesis.style import Style
from slotwise.synthesis.variation import vary_schema
from slotwise.training.batches import Source, mix

OPEN_SLOTS = {
    "bfcl": 1.5,
    "hwu_slurp": 2.5,
    "multidogo": 2.5,
    "polyai": 3.0,
    "sealtools": 1.5,
    "snips": 2.0,
    "star": 2.5,
    "taskmaster4": 0.8,
}
EVERYDAY, HARD, SGD, SQUAD = 58, 34, 10, 2
MULTIWOZ = 32  # in the second stage only

CREDITS = {
    1: [
        "model-written tasks, and dialogues generated from them",
        "Schema-Guided Dialogue and SGD-X, train (CC BY-SA 4.0)",
        "MultiDoGO, Snips, NLU++, Restaurants-8k, HWU64, SLURP, STAR, Taskmaster-4, BFCL and "
        "Seal-Tools (CDLA-Permissive-1.0, CC0-1.0, CC BY 4.0, MIT, Apache-2.0)",
        "part of SQuAD 2.0 (CC BY-SA 4.0)",
    ],
    2: ["MultiWOZ 2.1, train (MIT)"],
}


def mixture(data: Path, stage: int, *, without: Collection[str] = ()) -> Source:
    """`without` names open-slots sets to keep out, for choosing settings on unseen sources."""
    tasks = written.tasks(held_out=False)
    hard = Generator(tasks, moves=load_moves("train"))
    ordinary = Generator(everyday.tasks(held_out=False), moves=load_moves("train"))
    spare = [entry.slot for task in tasks for entry in task.slots]

    def varied(draw: Callable[[Random, Style], list[Labelled]]) -> Draw:
        def in_one_style(rng: Random) -> list[Labelled]:
            style = Style(rng.random())
            return [vary_schema(*each, rng, borrow=spare, style=style) for each in draw(rng, style)]

        return in_one_style

    def of_public(draw: Draw) -> Draw:
        return varied(lambda rng, _: draw(rng))

    draws = [
        (EVERYDAY, varied(partial(ordinary.alike, written=RUN, composed=0))),
        (HARD, varied(partial(hard.alike, written=RUN // 2, composed=RUN // 2))),
        (SGD, of_public(public.sgd(data / "sgd"))),
        (SQUAD, public.squad(data / "reading" / "squad-v2.0-part.json")),
        *(
            (weight, of_public(public.open_runs(data / "open-slots" / name)))
            for name, weight in OPEN_SLOTS.items()
            if name not in without
        ),
    ]
    if stage == 2:
        draws.append((MULTIWOZ, public.multiwoz(data / "multiwoz")))
    by_run = mix(*((weight, _source(draw)) for weight, draw in draws))
    return lambda rng, wanted: by_run(rng, max(1, wanted // RUN))


def _source(draw: Draw) -> Source:
    return lambda rng, runs: [each for _ in range(runs) for each in draw(rng)]
