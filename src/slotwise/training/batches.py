"""An endless, seeded run of batches that can be entered at any point."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import count, groupby
from random import Random
from typing import Any, NamedTuple

import numpy as np
from torch.utils.data import DataLoader, Dataset

from slotwise.dialogue import Dialogue
from slotwise.models.trainee import Trainee
from slotwise.schema import Schema
from slotwise.synthesis.substitution import substitute
from slotwise.training.settings import Settings

Labelled = tuple[Schema, Dialogue]
Source = Callable[[Random, int], list[Labelled]]
"""Draws about so many dialogues. It has no state but the generator that it is given."""
Batch = Mapping[str, np.ndarray]

_BATCHES_A_CHUNK = 24
_VARIED_SHARE = 0.8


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


def varied(source: Source) -> Source:
    """The same dialogues, most of them with other entries of their slots' lists."""

    def draw(rng: Random, wanted: int) -> list[Labelled]:
        return [
            (schema, substitute(schema, each, rng) if rng.random() < _VARIED_SHARE else each)
            for schema, each in source(rng, wanted)
        ]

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

    Those drawn in a row for one assistant stay together: a batch encodes each question only once.
    """

    def __init__(self, trainee: Trainee, source: Source, settings: Settings, process: int) -> None:
        self._trainee, self._source, self._settings = trainee, source, settings
        self._process = process

    def __getitem__(self, number: int) -> list[Batch]:
        trainee, settings = self._trainee, self._settings
        rng = Random(f"{settings.seed} {self._process} {number}")
        drawn = self._source(rng, _BATCHES_A_CHUNK * settings.batch_dialogues)
        runs = [
            self._by_size([trainee.encode(*each, rng) for each in run], rng)
            for _, run in groupby(drawn, lambda each: (each[0].name, set(each[0].domains)))
        ]
        parts = [part for run in runs for part in self._packed([[each] for each in run])]
        groups = self._packed(sorted(parts, key=self._cost_of_each))
        rng.shuffle(groups)
        return [trainee.collate(group) for group in groups]

    def _by_size(self, examples: list[Any], rng: Random) -> list[Any]:
        rng.shuffle(examples)
        return sorted(examples, key=lambda one: self._cost_of_each([one]) * rng.uniform(0.9, 1.1))

    def _packed(self, parts: list[list[Any]]) -> list[list[Any]]:
        """Neighbouring parts, joined for as long as they fit in a batch."""
        groups: list[list[Any]] = []
        for part in parts:
            if groups and self._fits(groups[-1] + part):
                groups[-1] += part
            else:
                groups.append(part)
        return groups

    def _fits(self, examples: list[Any]) -> bool:
        settings, members = self._settings, len(examples)
        cost = members * self._cost_of_each(examples)
        return members <= settings.batch_dialogues and cost <= settings.batch_cost

    def _cost_of_each(self, examples: list[Any]) -> float:
        """When they are padded to the same sizes."""
        columns = zip(*(example.sizes for example in examples), strict=True)
        return self._trainee.cost(tuple(map(max, columns)))
