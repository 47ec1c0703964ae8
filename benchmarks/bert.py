"""The yardstick for speed: one pass of 8-bit BERT-base over 256 tokens, on one thread."""

from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import onnxruntime
import torch
from onnxruntime.quantization import quantize_dynamic
from transformers import BertConfig, BertModel

TOKENS = 256


class _Encoder(torch.nn.Module):
    """Random weights take as long as trained ones, and need no download."""

    def __init__(self) -> None:
        super().__init__()
        self.bert = BertModel(BertConfig(attn_implementation="eager"), add_pooling_layer=False)

    def forward(self, ids: torch.Tensor) -> torch.Tensor:
        return self.bert(ids).last_hidden_state


def bert_pass() -> Callable[[], object]:
    ids = np.random.default_rng(0).integers(1_000, 30_000, (1, TOKENS))
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    with TemporaryDirectory() as name:
        exact, small = Path(name, "float32.onnx"), Path(name, "int8.onnx")
        example = (torch.from_numpy(ids),)
        torch.onnx.export(_Encoder().eval(), example, exact, input_names=["ids"], dynamo=False)
        quantize_dynamic(exact, small, op_types_to_quantize=["MatMul"])
        session = onnxruntime.InferenceSession(small, options, ["CPUExecutionProvider"])
    return lambda: session.run(None, {"ids": ids})
