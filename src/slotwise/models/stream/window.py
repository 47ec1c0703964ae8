"""The latest pieces of a conversation, and where a slot's probe points in them.

heads.py states the same arithmetic for training.
"""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise, starmap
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
    Shape,
)
from slotwise.models.stream.maths import capped, product, softmax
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
    affinities: Floats  # [slots, tokens, size]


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
        self.parts = list(zip(passages, starmap(slice, pairwise(self.firsts)), strict=True))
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
        passage, probe = self._passage, self._probe
        affinities = passage.affinities[probe.slot, self._span]
        logits = probe.end_logits(passage.keys[self._span, 1], affinities, tokens)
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


class Probes:
    """Every slot's outputs at one step."""

    def __init__(self, window: Window, outputs: Floats, shape: Shape) -> None:
        self.window, slots = window, len(outputs)
        edges = list(accumulate(shape.probe_outputs))
        actions, queries, self.choice_queries, self.weights, by_use = (
            outputs[:, start:end] for start, end in pairwise([0, *edges])
        )
        self.queries = queries.reshape(slots, len(Pointer), QUERY)
        self.by_affinity = by_use.reshape(slots, len(Pointer) + len(Action), shape.affinities)
        self.starts = self.start_logits(Pointer.START, slice(None))
        chances = softmax(self.starts)[:, None]
        found = sum(chances[..., span] @ passage.affinities for passage, span in window.parts)
        self.actions = softmax(actions + (self.by_affinity[:, len(Pointer) :] * found).sum(-1))
        """The chance of each action, which depends on the affinities where a value would start."""

    def start_logits(self, pointer: Pointer, slots: slice) -> Floats:
        """[slots, tokens]"""
        window, queries = self.window, self.queries[slots, pointer]
        weights = self.by_affinity[slots, pointer, :, None]
        by_slot = np.concatenate([each.affinities[slots] @ weights for each in window.passages], 1)
        by_slot += window.features[slots] @ queries[:, KEY + PLACES :, None]
        by_key = product(queries[:, :KEY], window.start_keys.T) * KEY**-0.5
        logits = by_key + queries[:, KEY + window.places] + by_slot[..., 0]
        return np.where(window.opens, logits, MASKED)


class Probe:
    """One slot's outputs at one step."""

    def __init__(self, probes: Probes, slot: int) -> None:
        self.window, self.slot, self._probes = probes.window, slot, probes
        self.choice_query, self.weights = probes.choice_queries[slot], probes.weights[slot]

    def start_logits(self, pointer: Pointer) -> Floats:
        if pointer == Pointer.START:
            return self._probes.starts[self.slot]
        return self._probes.start_logits(pointer, slice(self.slot, self.slot + 1))[0]

    def end_logits(self, keys: Floats, affinities: Floats, tokens: slice) -> Floats:
        query, window = self._probes.queries[self.slot, Pointer.END], self.window
        return (
            keys @ query[:KEY] * KEY**-0.5
            + query[KEY:][window.places[tokens]]
            + window.features[self.slot, tokens] @ query[KEY + PLACES :]
            + affinities @ self._probes.by_affinity[self.slot, Pointer.END]
        )
