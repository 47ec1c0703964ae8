"""How much each token, and the words that describe it, resemble a slot more than its rivals.

In "quoted $18 and charged $41" it is the word before an amount that tells whose it is. A hop is an
attention from a token to such words; it is the same for every slot. affinity_heads.py states the
same arithmetic for training.
"""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from slotwise.models.stream.layout import (
    COSINE_SCALE,
    HOP_KEY,
    HOP_REACH,
    HOP_SCALE,
    MASKED,
    PIECE_TOKENS,
    RIVAL_SHARPNESS,
    SAME_KIND,
    Floats,
    Ints,
)
from slotwise.models.stream.maths import direction, product, softmax, unit


class Affinity:
    """`questions` are unit vectors, and `choices` each slot's contrasts, if it has choices."""

    def __init__(self, questions: Floats, kinds: Ints, choices: Sequence[Floats | None]) -> None:
        scores = RIVAL_SHARPNESS * questions @ questions.T + SAME_KIND * (kinds[:, None] == kinds)
        np.fill_diagonal(scores, MASKED)
        self._rivals = softmax(scores).astype(np.float32)  # a lone slot is its own rival
        apart = direction(questions - self._rivals @ questions)
        closed = {slot: each for slot, each in enumerate(choices) if each is not None}
        self._closed = list(closed)
        self._firsts = np.cumsum([0, *map(len, closed.values())])[:-1]
        self._vectors = np.float32(COSINE_SCALE) * np.vstack(
            [questions - questions.mean(0), apart, *closed.values()]
        )

    def of(self, likeness: Floats, meanings: Floats, hops: Floats) -> Floats:
        """A piece's affinities, [slots, tokens, size], from its [slots, tokens] of likeness."""
        slots, tokens = likeness.shape
        cosines = product(self._vectors, unit(meanings).T)
        lead, chosen = likeness - product(self._rivals, likeness), np.zeros_like(likeness)
        if self._closed:
            chosen[self._closed] = np.maximum.reduceat(cosines[2 * slots :], self._firsts)
        signals = np.stack(
            [
                *(likeness, np.maximum(lead, 0), np.maximum(-lead, 0)),
                *(cosines[:slots], cosines[slots : 2 * slots], chosen),
            ],
            -1,
        )
        hopped = _attention(hops).reshape(-1, tokens) @ signals
        return np.concatenate([signals, HOP_SCALE * hopped.reshape(slots, tokens, -1)], -1)


def _attention(hops: Floats) -> Floats:
    """[tokens, hops, tokens], from each token's query, key and logits by distance for each hop."""
    heads = hops.transpose(1, 0, 2)
    scores = heads[..., :HOP_KEY] @ heads[..., HOP_KEY : 2 * HOP_KEY].transpose(0, 2, 1)
    rows, distances = _distances(len(hops))
    by_distance = heads[:, rows, 2 * HOP_KEY + distances]
    return softmax(scores * HOP_KEY**-0.5 + by_distance).transpose(1, 0, 2)


@lru_cache(PIECE_TOKENS // 2)
def _distances(tokens: int) -> tuple[Ints, Ints]:
    rows = np.arange(tokens)[:, None]
    return rows, (rows.T - rows).clip(-HOP_REACH, HOP_REACH) + HOP_REACH
