"""An endless, seeded run of batches that can be entered at any point."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import count
from random import Random
from typing import Any, NamedTuple

import numpy as np
from torch.utils.data import DataLoader, Dataset

from slotwise.dialogue import Dialogue
from slotwise.models.trainee import Trainee
from slotwise.schema import Schema
from slotwise.training.settings import Settings

Labelled = tuple[Schema, Dialogue]
Source = Callable[[Random, int], list[Labelled]]
"""Draws about so many dialogues. It has no state but the generator that it is given."""
Batch = Mapping[str, np.ndarray]

_BATCHES_A_CHUNK = 24


class Cursor(NamedTuple):
    """The next batch to be read."""

    chunk: int = 0
    batch: int = 0


def sample(examples: Sequence[Labelled]) -> Source:
    """A source over a fixed list, which repeats a dialogue only when it has run out."""

    def draw(rng: Random, wanted: int) -> list[Labelled]:
        rounds, rest = divmod(wanted, len(examples))
        return [*examples] * rounds + rng.sample(examples, rest)

    return draw


def mix(*weighted: tuple[float, Source]) -> Source:
    """A source that draws on each of these in proportion to its weight."""

    def draw(rng: Random, wanted: int) -> list[Labelled]:
        picks = rng.choices(range(len(weighted)), [weight for weight, _ in weighted], k=wanted)
        return [x for i, (_, source) in enumerate(weighted) for x in source(rng, picks.count(i))]

    return draw


def batches(
    trainee: Trainee, source: Source, settings: Settings, *, process: int, start: Cursor
) -> Iterator[tuple[Batch, Cursor]]:
    """Each batch of one process, with the cursor that follows it."""
    loader = DataLoader(
        _Chunks(trainee, source, settings, process),
        batch_size=None,
        sampler=count(start.chunk),
        num_workers=settings.workers,
        collate_fn=list,
        multiprocessing_context="fork" if settings.workers else None,
    )
    for number, chunk in enumerate(loader, start.chunk):
        for index in range(start.batch if number == start.chunk else 0, len(chunk)):
            yield chunk[index], Cursor(number, index + 1)


class _Chunks(Dataset[list[Batch]]):
    """A chunk's dialogues are batched by size, so that little is padding.

    Those of its commonest schema stay together, since a batch encodes each question only once.
    """

    def __init__(self, trainee: Trainee, source: Source, settings: Settings, process: int) -> None:
        self._trainee, self._source, self._settings = trainee, source, settings
        self._process = process

    def __getitem__(self, number: int) -> list[Batch]:
        trainee, settings = self._trainee, self._settings
        rng = Random(f"{settings.seed} {self._process} {number}")
        drawn = self._source(rng, _BATCHES_A_CHUNK * settings.batch_dialogues)
        [(commonest, times)] = Counter(id(schema) for schema, _ in drawn).most_common(1)
        sharing: list[Any] = []
        others: list[Any] = []
        for schema, dialogue in drawn:
            shares = id(schema) == commonest and times >= settings.batch_dialogues
            (sharing if shares else others).append(trainee.encode(schema, dialogue, rng))
        groups = self._by_size(sharing, rng) + self._by_size(others, rng)
        rng.shuffle(groups)
        return [trainee.collate(group) for group in groups]

    def _by_size(self, examples: list[Any], rng: Random) -> list[list[Any]]:
        trainee, settings = self._trainee, self._settings
        rng.shuffle(examples)
        examples.sort(key=lambda example: trainee.cost(example.sizes) * rng.uniform(0.9, 1.1))
        groups: list[list[Any]] = []
        sizes: tuple[int, ...] = ()
        for example in examples:
            sizes = tuple(map(max, sizes or example.sizes, example.sizes))
            members = len(groups[-1]) + 1 if groups else settings.batch_dialogues + 1
            if (
                members > settings.batch_dialogues
                or members * trainee.cost(sizes) > settings.batch_cost
            ):
                groups.append([])
                sizes = example.sizes
            groups[-1].append(example)
        return groups
