"""The latest pieces of a conversation, and where a slot's probe points in them.

heads.py states the same arithmetic for training.
"""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from slotwise.models.stream.layout import (
    KEY,
    LENGTH_PENALTY,
    MASKED,
    PLACES,
    QUERY,
    SHARPNESS,
    SPAN_TOKENS,
    Action,
    Floats,
    Ints,
    Pointer,
)
from slotwise.models.stream.maths import capped, softmax
from slotwise.models.stream.pieces import Piece
from slotwise.state import Evidence

_PENALTIES = LENGTH_PENALTY * np.arange(SPAN_TOKENS, dtype=np.float32)


@dataclass(frozen=True, kw_only=True)
class Passage:
    """A piece that has been read."""

    piece: Piece
    contents: Mapping[int, str]
    """The whole text of the messages that it is from."""
    mentions: Mapping[tuple[int, int], int]
    """The choice that is spelled from a slot and first token."""
    keys: Floats  # [tokens, 4, KEY]: start, end, and the two halves of a span's own score
    meanings: Floats  # [tokens, width]


class Words(NamedTuple):
    """A span, and the message that it is in."""

    evidence: Evidence
    content: str

    @property
    def text(self) -> str:
        return self.content[self.evidence.start : self.evidence.end]


def places_of(pieces: Sequence[Piece]) -> Ints:
    """Each token's distance from the last piece, and its speaker, as one number."""
    return np.concatenate([2 * (len(pieces) - 1 - i) + p.speakers for i, p in enumerate(pieces)])


class Window:
    def __init__(self, passages: Sequence[Passage], places: Ints, features: Floats) -> None:
        self.passages, self.places, self.features = passages, places, features
        self.firsts = [0, *accumulate(len(passage.piece) for passage in passages)]
        self.start_keys = np.concatenate([passage.keys[:, 0] for passage in passages])
        self.opens = np.concatenate([passage.piece.opens for passage in passages])


class Start:
    """A token at which a slot's value may begin."""

    def __init__(self, probe: "Probe", token: int) -> None:
        window = probe.window
        index = bisect_right(window.firsts, token) - 1
        self._probe, self._token, self._passage = probe, token, window.passages[index]
        self._first = first = token - window.firsts[index]
        piece, keys = self._passage.piece, self._passage.keys
        self._span = span = slice(first, first + SPAN_TOKENS)
        allowed = piece.closes[span] & (piece.messages[span] == piece.messages[first])
        own = capped(keys[span, 3] @ keys[first, 2] * KEY**-0.5) - _PENALTIES[: len(allowed)]
        self._own = np.where(allowed, own, MASKED)

    def ends(self) -> Floats:
        """The chance of each length, less one."""
        tokens = slice(self._token, self._token + len(self._own))
        logits = self._probe.logits(Pointer.END, self._passage.keys[self._span, 1], tokens)
        return softmax(capped(logits) + self._own)

    def choices(self, vectors: Floats) -> Floats:
        """The chance of each choice, if the evidence for it begins here."""
        reach = np.cumsum(softmax(self._own)[::-1])[::-1]
        meaning = reach @ self._passage.meanings[self._span] / reach.sum()
        likeness, spelled = SHARPNESS * (1 + self._probe.weights)
        logits = vectors @ (likeness * meaning + self._probe.choice_query)
        choice = self._passage.mentions.get((self._probe.slot, self._first))
        if choice is not None:
            logits[choice] += spelled / 2
        return softmax(logits)

    def words(self, length: int) -> Words:
        piece, first = self._passage.piece, self._first
        message = int(piece.messages[first])
        evidence = Evidence(message, int(piece.starts[first]), int(piece.ends[first + length]))
        return Words(evidence, self._passage.contents[message])


class Probe:
    """One slot's outputs at one step."""

    def __init__(self, window: Window, slot: int, outputs: Floats) -> None:
        self.window, self.slot = window, slot
        queries_end = len(Action) + len(Pointer) * QUERY
        self._queries = outputs[len(Action) : queries_end].reshape(len(Pointer), QUERY)
        self.choice_query, self.weights = outputs[queries_end:-2], outputs[-2:]

    def logits(self, pointer: Pointer, keys: Floats, tokens: slice = slice(None)) -> Floats:
        query, window = self._queries[pointer], self.window
        return (
            keys @ query[:KEY] * KEY**-0.5
            + query[KEY:][window.places[tokens]]
            + window.features[self.slot, tokens] @ query[KEY + PLACES :]
        )

    def start_logits(self, pointer: Pointer) -> Floats:
        return np.where(self.window.opens, self.logits(pointer, self.window.start_keys), MASKED)
