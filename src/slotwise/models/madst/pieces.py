"""Passages as the word pieces that a contextual encoder reads."""

from collections.abc import Sequence

import numpy as np
from tokenizers import Tokenizer

from slotwise.models.madst.history import Passage

RUN_WORDS = 64
RUN_PIECES = 256


class Pieces:
    """The texts of one batch. Each message is encoded alone, a long one in several runs."""

    def __init__(self, tokenizer: Tokenizer) -> None:
        self._tokenizer = tokenizer
        self._rows: dict[tuple[int, ...], int] = {}

    def add(self, passages: Sequence[Passage]) -> list[tuple[int, int]]:
        """The row and column of each word's first piece. A word with none gets its run's first."""
        places = []
        for passage in passages:
            for at in range(0, len(passage.spans), RUN_WORDS):
                spans = passage.spans[at : at + RUN_WORDS]
                base = next((start for start, end in spans if end), 0)  # a speaker has no text
                run = self._tokenizer.encode(passage.content[base : spans[-1][1]])
                row = self._rows.setdefault(tuple(run.ids) or (0,), len(self._rows))
                firsts = (run.char_to_token(start - base) if end else 0 for start, end in spans)
                places += [(row, first or 0) for first in firsts]
        return places

    def arrays(self) -> tuple[np.ndarray, np.ndarray]:
        """The ids of all runs, and which of them are not padding."""
        ids = np.zeros((len(self._rows), max(map(len, self._rows), default=0)), np.int64)
        mask = np.zeros_like(ids)
        for run, row in self._rows.items():
            ids[row, : len(run)], mask[row, : len(run)] = run, 1
        return ids, mask
