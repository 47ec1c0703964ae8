"""The network as it is served: an ONNX graph that reads one piece, given the cache of earlier ones.

It is written out rather than traced, so that it uses onnxruntime's fused 8-bit operators and keeps
the network's own weight names: the one file both runs and is the start of further training.
A question or choice is encoded by the same graph, as a piece with no history.
"""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

import numpy as np

from slotwise.models.stream.layout import (
    CUES,
    FACETS,
    FEATURES,
    OWN_TURNS,
    Floats,
    Shape,
    history_bias,
)
from slotwise.models.stream.onnx_builder import Builder


class _Sight(NamedTuple):
    history: str  # [heads, 1, window]
    places: str  # [window]
    features: str  # [FEATURES, slots * window]
    peers: str  # [slots, slots]
    private: str  # [FACETS + OWN_TURNS + 1]
    rows: str  # (tokens, slots)
    groups: str  # (window, slots, FACETS + OWN_TURNS + 1)


def write_graph(
    path: Path, shape: Shape, weights: Mapping[str, Floats], *, quantised: bool = True
) -> None:
    graph = _Graph(weights, quantised=quantised)
    graph.build(shape)
    graph.save(path)


class _Graph(Builder):
    def build(self, shape: Shape) -> None:
        self.shape, self.size = shape, shape.width // shape.heads
        ids, offsets, speakers, shapes = (
            self.input(name, "tokens", integer=True)
            for name in ("ids", "offsets", "speakers", "shapes")
        )
        words = self.rows("words", ids, large=True)
        marks = zip(("positions", "speakers", "shapes"), (offsets, speakers, shapes), strict=True)
        hidden = self.norm("norm", words, self.sum(*(self.rows(*mark) for mark in marks)))
        units = self.op("LpNormalization", words, axis=1)
        for index in range(shape.lower):
            query, key, value = self._project(index, hidden)
            hidden = self._finish(index, hidden, self._attend(query, key, value))
        self.output("units", units)
        self.output("middle", hidden)

        features, fresh = self._features(units)
        sight = self._sight(ids, features)
        both = self.op("Concat", hidden, self._seeds(fresh, speakers), axis=0)
        for index in range(shape.upper):
            both = self._upper(index, both, sight)

        hidden, probes = self.ops(2, "Split", both, sight.rows, axis=0)
        self.output("meanings", self.sum(self.linear("meaning", hidden), units))
        for name, x in (("token", hidden), ("probe", probes)):
            inner = self.op("Gelu", self.linear(f"{name}_hidden", x))
            self.output(f"{name}s", self.linear(f"{name}_head", inner))

    def _features(self, units: str) -> tuple[str, str]:
        """Features of the whole window, and of this piece: [slots, tokens, FEATURES]."""
        cues = self.reshape(
            self.input("cues", "slots", CUES, self.shape.width), -1, self.shape.width
        )
        mentions = self.input("mentions", "slots", "tokens", FEATURES - 1)
        cosines = self.op("FusedMatMul", units, cues, transB=1)
        best = self.op("ReduceMax", self.reshape(cosines, 0, -1, CUES), axes=[2])
        best = self.op("Relu", self.op("Transpose", best, perm=[1, 0, 2]))
        fresh = self.op("Concat", mentions, self.op("Mul", best, best), axis=2)
        past = self.input("past_features", "slots", "past", FEATURES)
        features = self.op("Concat", past, fresh, axis=1)
        self.output("features", features)
        return features, fresh

    def _sight(self, ids: str, features: str) -> _Sight:
        places = self.input("places", "window", integer=True)
        by_place = np.repeat(history_bias(self.shape.heads), 2, axis=1)[:, None]
        peers = self.input("peers", "slots", "slots")
        private = self.input("private", FACETS + OWN_TURNS + 1)
        tokens, window, slots, own = (
            self.op("Shape", x, end=1) for x in (ids, places, peers, private)
        )
        return _Sight(
            self.op("Gather", by_place, places, axis=2),
            places,
            self.op("Transpose", self.reshape(features, -1, FEATURES)),
            peers,
            private,
            self.op("Concat", tokens, slots, axis=0),
            self.op("Concat", window, slots, own, axis=0),
        )

    def _seeds(self, fresh: str, speakers: str) -> str:
        sides = self.op("Gather", np.eye(3, 2, dtype=np.float32), speakers)  # [tokens, 2]
        signals = self.reshape(self.slice(fresh, 2, 0, step=3), 0, 0, 1, 2)
        seen = self.op("Mul", signals, self.reshape(sides, 0, 2, 1))
        glance = self.reshape(self.op("ReduceMax", seen, axes=[1]), -1, 4)
        added = self.sum(
            self.linear("seed", self.input("vectors", "slots", 2 * self.shape.width)),
            self.rows("kinds", self.input("kinds", "slots", integer=True)),
            self.linear("glance", glance, exact=True),
        )
        return self.norm("seed_norm", self.input("seeds", "slots", self.shape.width), added)

    def _upper(self, index: int, both: str, sight: _Sight) -> str:
        """A layer that text and probes pass together: [tokens + slots, width]."""
        heads, size, layer = self.shape.heads, self.size, self.shape.lower + index
        text, probes = zip(
            *(self.ops(2, "Split", x, sight.rows, axis=1) for x in self._project(layer, both)),
            strict=True,
        )
        window, private = [], []
        for part, new_text, new_probe in zip(("keys", "values"), text[1:], probes[1:], strict=True):
            name = f"{part}{index}"
            past = self.input(f"past_text_{name}", heads, "past", size)
            window.append(self.op("Concat", past, new_text, axis=1))
            facets = self.input(f"facet_{name}", heads, "slots", FACETS, size)
            own = self.input(f"past_own_{name}", heads, "slots", OWN_TURNS, size)
            new = self.reshape(new_probe, 0, 0, 1, size)
            private.append(self.op("Concat", facets, own, new, axis=2))
            self.output(f"text_{name}", window[-1])
            self.output(f"own_{name}", self.slice(private[-1], 2, -OWN_TURNS))
        attended = self.op(
            "Concat",
            self._attend(text[0], window[0], window[1], sight.history),
            self._attend_probes(f"attentions.{index}", probes, window, private, sight),
            axis=1,
        )
        return self._finish(layer, both, attended)

    def _attend_probes(
        self,
        name: str,
        probes: tuple[str, ...],
        window: list[str],
        private: list[str],
        sight: _Sight,
    ) -> str:
        heads = self.shape.heads
        query, key, value = probes
        place, feature, peer, own = (
            self.weight(f"{name}.{part}") for part in ("place", "feature", "peer", "private")
        )
        to_text = self._scores(query, window[0])
        by_feature = self.op("MatMul", feature, sight.features)
        to_text = self.sum(
            to_text,
            self.op("Reshape", by_feature, self.op("Shape", to_text)),
            self.reshape(self.op("Gather", place, sight.places, axis=1), heads, 1, -1),
        )
        to_peers = self.sum(self._scores(query, key), sight.peers, self.reshape(peer, heads, 1, 1))
        to_private = self.sum(
            self.reshape(self._scores(self.reshape(query, 0, 0, 1, -1), private[0]), 0, 0, -1),
            self.reshape(self.sum(own, sight.private), heads, 1, -1),
        )
        weights = self.op("Softmax", self.op("Concat", to_text, to_peers, to_private, axis=2))
        on_text, on_peers, on_private = self.ops(3, "Split", weights, sight.groups, axis=2)
        from_private = self.op("MatMul", self.reshape(on_private, 0, 0, 1, -1), private[1])
        return self.sum(
            self.op("MatMul", on_text, window[1]),
            self.op("MatMul", on_peers, value),
            self.reshape(from_private, 0, 0, -1),
        )

    def _project(self, layer: int, hidden: str) -> list[str]:
        """Queries, keys and values: [heads, rows, size]."""
        rows = self.reshape(self.linear(f"layers.{layer}.qkv", hidden), 0, -1, self.size)
        heads = self.op("Transpose", rows, perm=[1, 0, 2])
        return self.ops(3, "Split", heads, np.full(3, self.shape.heads, np.int64), axis=0)

    def _scores(self, query: str, key: str) -> str:
        return self.op("FusedMatMul", query, key, transB=1, alpha=self.size**-0.5)

    def _attend(self, query: str, key: str, value: str, *biases: str) -> str:
        weights = self.op("Softmax", self.sum(self._scores(query, key), *biases))
        return self.op("MatMul", weights, value)

    def _finish(self, layer: int, hidden: str, attended: str) -> str:
        name = f"layers.{layer}"
        rows = self.reshape(self.op("Transpose", attended, perm=[1, 0, 2]), 0, -1)
        hidden = self.norm(f"{name}.merge_norm", self.linear(f"{name}.merge", rows), hidden)
        wide = self.op("Gelu", self.linear(f"{name}.widen", hidden))
        return self.norm(f"{name}.narrow_norm", self.linear(f"{name}.narrow", wide), hidden)
