"""Writes ONNX nodes over a network's weights, and reads the weights back."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper

from slotwise.models.stream.layers import EPSILON
from slotwise.models.stream.layout import Floats

_FUSED = {"DynamicQuantizeMatMul", "FusedMatMul", "Gelu"}
_SCALE = ":scale"
# Without VNNI, x86 adds pairs of 8-bit products in 16 bits, which larger weights can overflow.
_LARGEST_FACTOR = 64


def quantise(matrix: Floats, *, largest: int = 127) -> tuple[np.ndarray, Floats]:
    """Each row as 8-bit integers, and the scale that restores it."""
    scale = np.maximum(np.abs(matrix).max(1), 1e-8) / largest
    return np.rint(matrix / scale[:, None]).astype(np.int8), scale.astype(np.float32)


def read_weights(path: Path) -> dict[str, Floats]:
    """The weights in a graph's file, by their names in the network, to go on training from.

    A layer's weight is put at a random place in the interval that its 8-bit code stands for.
    From the middle, the small steps of a short training would all be rounded away at export.
    """
    stored = {t.name: numpy_helper.to_array(t) for t in onnx.load(path).graph.initializer}
    weights, rng = {}, np.random.default_rng(0)
    for name, matrix in stored.items():
        if name.endswith(":T"):
            name, matrix = name.removesuffix(":T"), matrix.T
            matrix = matrix + rng.uniform(-0.5, 0.5, matrix.shape)
        if name + _SCALE in stored:
            matrix = matrix * stored[name + _SCALE].reshape(-1, 1)
        if ":" not in name:
            weights[name] = matrix.astype(np.float32)
    return weights


class Builder:
    """A graph in the making. Values are known by name; an array in their place is a constant."""

    def __init__(self, weights: Mapping[str, Floats], *, quantised: bool) -> None:
        self._weights, self._quantised = weights, quantised
        self._nodes: list[onnx.NodeProto] = []
        self._stored: dict[str, onnx.TensorProto] = {}
        self._inputs: list[onnx.ValueInfoProto] = []
        self._renamed: dict[str, str] = {}
        self._outputs: list[onnx.ValueInfoProto] = []

    def input(self, name: str, *shape: int | str, integer: bool = False) -> str:
        kind = TensorProto.INT64 if integer else TensorProto.FLOAT
        self._inputs.append(helper.make_tensor_value_info(name, kind, shape))
        return name

    def output(self, name: str, value: str) -> None:
        self._renamed[value] = name
        self._outputs.append(helper.make_tensor_value_info(name, TensorProto.FLOAT, None))

    def op(self, kind: str, *inputs: Any, **attributes: Any) -> str:
        return self.ops(1, kind, *inputs, **attributes)[0]

    def ops(self, count: int, kind: str, *inputs: Any, **attributes: Any) -> list[str]:
        names = [
            x if isinstance(x, str) else self._store(f":{len(self._stored)}", np.asarray(x))
            for x in inputs
        ]
        outputs = [f"{kind}:{len(self._nodes)}:{index}" for index in range(count)]
        domain = "com.microsoft" if kind in _FUSED else ""
        self._nodes.append(helper.make_node(kind, names, outputs, domain=domain, **attributes))
        return outputs

    def weight(self, name: str) -> str:
        return self._store(name, self._weights[name])

    def rows(self, table: str, indices: str, *, large: bool = False) -> str:
        """An embedding's rows. A large table is stored in 8 bits."""
        name = f"{table}.weight"
        if not (large and self._quantised):
            return self.op("Gather", self.weight(name), indices)
        codes, scale = quantise(self._weights[name])
        rows = self.op("Gather", self._store(name, codes), indices)
        scales = self.op("Gather", self._store(name + _SCALE, scale[:, None]), indices)
        return self.op("Mul", self.op("Cast", rows, to=TensorProto.FLOAT), scales)

    def linear(self, layer: str, x: str, *, exact: bool = False) -> str:
        name, bias = f"{layer}.weight", self.weight(f"{layer}.bias")
        if exact or not self._quantised:
            return self.op("Gemm", x, self.weight(name), bias, transB=1)
        codes, scale = quantise(self._weights[name], largest=_LARGEST_FACTOR)
        matrix, scales = self._store(f"{name}:T", codes.T), self._store(name + _SCALE, scale)
        zeros = self._store(f":zeros{len(scale)}", np.zeros(len(scale), np.int8))
        return self.op("DynamicQuantizeMatMul", x, matrix, scales, zeros, bias)

    def norm(self, layer: str, x: str, skip: str) -> str:
        """The layer norm of a sum. The fused operator for this takes three times as long."""
        gain, bias = self.weight(f"{layer}.weight"), self.weight(f"{layer}.bias")
        return self.op("LayerNormalization", self.sum(x, skip), gain, bias, epsilon=EPSILON)

    def reshape(self, x: str, *shape: int) -> str:
        return self.op("Reshape", x, np.array(shape, np.int64))

    def slice(self, x: str, axis: int, start: int, end: int = 2**31, step: int = 1) -> str:
        return self.op("Slice", x, *(np.array([n], np.int64) for n in (start, end, axis, step)))

    def sum(self, first: str, *others: str) -> str:
        for other in others:
            first = self.op("Add", first, other)
        return first

    def save(self, path: Path) -> None:
        for node in self._nodes:
            for names in (node.input, node.output):
                names[:] = [self._renamed.get(name, name) for name in names]
        graph = helper.make_graph(
            self._nodes, "stream", self._inputs, self._outputs, list(self._stored.values())
        )
        opsets = [helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)]
        onnx.save(helper.make_model(graph, opset_imports=opsets, ir_version=8), path)

    def _store(self, name: str, array: np.ndarray) -> str:
        if name not in self._stored:
            self._stored[name] = numpy_helper.from_array(array, name)
        return name
