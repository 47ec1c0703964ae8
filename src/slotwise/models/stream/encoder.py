"""Runs the exported graph: a schema's words once, then one piece at a time over a cache."""

from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
import onnxruntime

from slotwise.models.stream.layout import (
    CUES,
    FACETS,
    FEATURES,
    MASKED,
    OWN_TURNS,
    Floats,
    Ints,
    Shape,
)
from slotwise.models.stream.maths import sigmoid, softmax, unit
from slotwise.models.stream.pieces import Piece, Splitter
from slotwise.models.stream.prompts import CHOICE_TOKENS, QUESTION_TOKENS, Prompts

Arrays = Mapping[str, np.ndarray]
_CACHED_PHRASES = 256


class Phrase(NamedTuple):
    """An encoded question."""

    vector: Floats  # [width], of unit length
    seed: Floats  # [width]
    cues: Floats  # [CUES, width]
    facets: list[Floats]  # for each cached key and value: [heads, FACETS, size]


class Step(NamedTuple):
    """What the graph gives for one piece."""

    tokens: Floats  # [tokens, sum of token_outputs]
    meanings: Floats  # [tokens, width]
    probes: Floats  # [slots, sum of probe_outputs]
    cache: Arrays  # the `past_` inputs of the next step, before the window moves


class Encoder:
    def __init__(self, path: Path, shape: Shape, splitter: Splitter, *, threads: int) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads, options.inter_op_num_threads = threads, 1
        options.enable_mem_pattern = False  # sizes differ at every turn
        options.log_severity_level = 4
        self._session = onnxruntime.InferenceSession(path, options, ["CPUExecutionProvider"])
        self.shape, self._splitter = shape, splitter
        self._parts = [f"{part}{i}" for i in range(shape.upper) for part in ("keys", "values")]
        self._texts = [f"text_{part}" for part in self._parts]
        self._cached = ["features", *self._texts, *(f"own_{part}" for part in self._parts)]
        self._phrase = lru_cache(_CACHED_PHRASES)(self._encode_phrase)
        self.vector = lru_cache(16 * _CACHED_PHRASES)(self._encode_vector)
        width, facets = shape.width, self._by_head(1, FACETS)
        self._no_schema = {
            "cues": _zeros(1, CUES, width),
            "vectors": _zeros(1, 2 * width),
            "seeds": _zeros(1, width),
            "kinds": np.zeros(1, np.int64),
            "peers": _zeros(1, 1),
            **{f"facet_{part}": facets for part in self._parts},
        }

    def schema_inputs(self, prompts: Prompts) -> Arrays:
        """The inputs that are the same at every turn of every dialogue with this schema."""
        questions = [self._phrase(text, QUESTION_TOKENS) for text in prompts.questions]
        abouts = [self.vector(text) for text in prompts.abouts]
        peers = (prompts.domains[:, None] == prompts.domains) & ~np.eye(len(questions), dtype=bool)
        return {
            "cues": np.stack([question.cues for question in questions]),
            "vectors": np.hstack([[question.vector for question in questions], abouts]),
            "seeds": np.stack([question.seed for question in questions]),
            "kinds": prompts.kinds,
            "peers": np.where(peers, 0, MASKED).astype(np.float32),
            **{
                f"facet_{part}": np.stack([question.facets[i] for question in questions], 1)
                for i, part in enumerate(self._parts)
            },
        }

    def empty_cache(self, slots: int) -> Arrays:
        text, own = self._by_head(0), self._by_head(slots, OWN_TURNS)
        return {
            "past_features": _zeros(slots, 0, FEATURES),
            **{f"past_text_{part}": text for part in self._parts},
            **{f"past_own_{part}": own for part in self._parts},
        }

    def forget(self, cache: Arrays, tokens: int) -> Arrays:
        """The cache without its oldest tokens."""
        if not tokens:
            return cache
        names = (f"past_{name}" for name in ("features", *self._texts))
        return {**cache, **{name: np.ascontiguousarray(cache[name][:, tokens:]) for name in names}}

    def step(
        self,
        piece: Piece,
        *,
        schema: Arrays,
        cache: Arrays,
        mentions: Floats,
        places: Ints,
        age: int,
    ) -> Step:
        """Read a piece that has `age` pieces before it."""
        inputs = {**_piece_inputs(piece, mentions, places, age), **schema, **cache}
        tokens, meanings, probes, *cached = self._session.run(
            ["tokens", "meanings", "probes", *self._cached], inputs
        )
        names = (f"past_{name}" for name in self._cached)
        return Step(tokens, meanings, probes, dict(zip(names, cached, strict=True)))

    def _encode_vector(self, text: str) -> Floats:
        return self._encode_phrase(text, CHOICE_TOKENS).vector

    def _encode_phrase(self, text: str, limit: int) -> Phrase:
        piece = self._splitter.phrase(text, limit)
        mentions, places = _zeros(1, len(piece), FEATURES - 1), np.zeros(len(piece), np.int64)
        inputs = {**_piece_inputs(piece, mentions, places, 0), **self._no_schema}
        units, middle, meanings, tokens, *texts = self._session.run(
            ["units", "middle", "meanings", "tokens", *self._texts],
            {**inputs, **self.empty_cache(1)},
        )
        pooling, weights = softmax(tokens[:, -FACETS - 1 : -1].T), sigmoid(tokens[:, -1])
        kept = np.argsort(-weights)[:CUES]
        cues = _zeros(CUES, self.shape.width)
        cues[: len(kept)] = units[kept] * weights[kept, None]
        return Phrase(unit(meanings.mean(0)), middle.mean(0), cues, [pooling @ x for x in texts])

    def _by_head(self, *sizes: int) -> Floats:
        return _zeros(self.shape.heads, *sizes, self.shape.width // self.shape.heads)


def _zeros(*sizes: int) -> Floats:
    return np.zeros(sizes, np.float32)


def _piece_inputs(piece: Piece, mentions: Floats, places: Ints, age: int) -> Arrays:
    private = _zeros(FACETS + OWN_TURNS + 1)
    private[FACETS : FACETS + max(0, OWN_TURNS - age)] = MASKED
    return {
        "ids": piece.ids,
        "offsets": np.arange(len(piece), dtype=np.int64),
        "speakers": piece.speakers,
        "shapes": piece.shapes,
        "mentions": mentions,
        "places": places,
        "private": private,
    }
