"""Histories and slots' names as padded arrays, the same for training and for tracking.

Shapes name B turns, S slots, J words of history, K words of a name and T words of a value.
"""

from collections.abc import Collection, Sequence
from typing import NamedTuple

import numpy as np
from tokenizers import Tokenizer

from slotwise.models.madst.history import Passage, words_of
from slotwise.models.madst.layout import TURNS, Shape
from slotwise.models.madst.pieces import Pieces
from slotwise.models.madst.targets import Target
from slotwise.models.madst.vocabulary import UNKNOWN, USER_SAYS, Vocabulary
from slotwise.models.madst.words import GRAMS, grams

Arrays = dict[str, np.ndarray]
Grid = Sequence[Sequence[Sequence]]


class Example(NamedTuple):
    """One history, and the slots that are asked of it."""

    passages: tuple[Passage, ...]
    names: tuple[Passage, ...]
    targets: tuple[Target, ...] = ()
    unknown: frozenset[str] = frozenset()
    """Words of the history to treat as outside the vocabulary."""

    @property
    def sizes(self) -> tuple[int, ...]:
        return len(self.names), sum(len(passage.words) for passage in self.passages)


class Batcher:
    def __init__(self, shape: Shape, vocabulary: Vocabulary, tokenizer: Tokenizer | None) -> None:
        self.vocabulary, self._shape, self._tokenizer = vocabulary, shape, tokenizer

    def collate(self, examples: Sequence[Example]) -> Arrays:
        histories = [[words_of(each.passages)] for each in examples]
        unknown = [each.unknown for each in examples]
        names = [[name.words for name in each.names] for each in examples]
        batch = self.spelled("history", histories, unknown) | self.spelled("name", names)
        batch["tags"] = _padded([[_tags(each.passages)] for each in examples], 3)
        batch["copies"] = self._extended(examples, histories)
        if self._tokenizer is not None:
            pieces = Pieces(self._tokenizer)
            said = [[pieces.add(each.passages)] for each in examples]
            named = [[pieces.add([name]) for name in each.names] for each in examples]
            batch |= {"history_pieces": _padded(said, 2), "name_pieces": _padded(named, 2)}
            batch["pieces"], batch["pieces_mask"] = pieces.arrays()
        if examples[0].targets:
            values = [[target.words for target in each.targets] for each in examples]
            batch |= self.spelled("value", values, unknown)
            batch["targets"] = self._extended(examples, values)
            batch["gates"] = _padded([[[t.gate] for t in each.targets] for each in examples])[
                ..., 0
            ]
            batch["weights"] = np.zeros(batch["gates"].shape, np.float32)
            for weights, each in zip(batch["weights"], examples, strict=True):
                weights[: len(each.targets)] = [target.weight for target in each.targets]
        return batch

    def spelled(self, part: str, grid: Grid, unknown: Sequence[Collection[str]] = ()) -> Arrays:
        """The ids and the character n-grams of [B][S] runs of words."""
        ids, stand_in = self.vocabulary.ids, self.vocabulary.ids[UNKNOWN]
        known = [
            [[stand_in if w in hidden else ids.get(w, stand_in) for w in run] for run in runs]
            for runs, hidden in zip(grid, unknown or [()] * len(grid), strict=True)
        ]
        rows = [[[grams(w, self._shape.buckets) for w in run] for run in runs] for runs in grid]
        return {f"{part}_words": _padded(known), f"{part}_grams": _padded(rows, GRAMS)}

    def outside(self, example: Example) -> list[str]:
        """The words that can only be copied. Their ids follow the vocabulary's, in this order."""
        words = dict.fromkeys(words_of(example.passages))
        return [w for w in words if w in example.unknown or w not in self.vocabulary.ids]

    def _extended(self, examples: Sequence[Example], grid: Grid) -> np.ndarray:
        ids, stand_in, rows = self.vocabulary.ids, self.vocabulary.ids[UNKNOWN], []
        for example, runs in zip(examples, grid, strict=True):
            extra = {word: at for at, word in enumerate(self.outside(example), start=len(ids))}
            rows.append([[extra.get(w) or ids.get(w, stand_in) for w in run] for run in runs])
        return _padded(rows)


def _tags(passages: Sequence[Passage]) -> list[tuple[int, int, int]]:
    """Part of speech, entity and turn. A turn ends with the user's message."""
    rows, turn = [], 0
    for passage in passages:
        rows += [(part, entity, min(turn, TURNS - 1)) for part, entity in passage.tags.tolist()]
        turn += passage.words[0] == USER_SAYS
    return rows


def _padded(grid: Grid, *inner: int) -> np.ndarray:
    longest = max(1, *(len(run) for runs in grid for run in runs))
    array = np.zeros((len(grid), max(map(len, grid)), longest, *inner), np.int64)
    for rows, runs in zip(array, grid, strict=True):
        for row, run in zip(rows, runs, strict=False):
            if run:
                row[: len(run)] = run
    return array
