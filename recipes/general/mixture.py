"""What each stage trains on, and in what shares of its dialogues."""

from collections.abc import Collection
from pathlib import Path
from random import Random

from recipes.general import everyday, public, written
from recipes.general.public import Draw, Labelled
from slotwise.synthesis.examples import Generator
from slotwise.synthesis.moves import load_moves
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
EVERYDAY, WRITTEN, COMPOSED, SGD, SQUAD = 42, 22, 20, 12, 1
MULTIWOZ = 75  # in the second stage only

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
    generator = Generator(tasks, moves=load_moves("train"))
    ordinary = Generator(everyday.tasks(held_out=False), moves=load_moves("train"))
    spare = [entry.slot for task in tasks for entry in task.slots]

    def varied(draw: Draw) -> Draw:
        return lambda rng: vary_schema(*draw(rng), rng, borrow=spare)

    def open_set(name: str) -> Draw:
        entries = public.open_slots(data / "open-slots" / name)
        return lambda rng: rng.choice(entries)()

    draws = [
        (EVERYDAY, varied(ordinary.written)),
        (WRITTEN, varied(generator.written)),
        (COMPOSED, varied(generator.composed)),
        (SGD, varied(public.sgd(data / "sgd"))),
        (SQUAD, public.squad(data / "reading" / "squad-v2.0-part.json")),
        *((w, varied(open_set(name))) for name, w in OPEN_SLOTS.items() if name not in without),
    ]
    if stage == 2:
        draws.append((MULTIWOZ, public.multiwoz(data / "multiwoz")))
    return mix(*((weight, _source(draw)) for weight, draw in draws))


def _source(draw: Draw) -> Source:
    def source(rng: Random, wanted: int) -> list[Labelled]:
        return [draw(rng) for _ in range(wanted)]

    return source
