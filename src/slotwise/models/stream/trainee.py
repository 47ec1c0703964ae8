"""The stream family behind the training interface."""

from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path
from typing import Any

import torch
from tokenizers import Tokenizer
from torch import Tensor

from slotwise.errors import InputError
from slotwise.models.folder import Manifest, damaged, find_model
from slotwise.models.stream.batching import Batcher, cost
from slotwise.models.stream.graph import write_graph
from slotwise.models.stream.heads import heads
from slotwise.models.stream.layout import GRAPH_FILE, TOKENIZER_FILE, Shape
from slotwise.models.stream.loss import loss
from slotwise.models.stream.network import Network, Outputs
from slotwise.models.stream.onnx_builder import read_weights
from slotwise.models.stream.pieces import Splitter

_DECAY = 0.88  # of the learning rate, for each layer down
_NEW_PARTS = 3.0  # the learning rate of the parts that no pretrained encoder has
_MEANING = 0.5  # and of the one that starts as the encoder's own sense of a phrase
_BIASES = 30.0  # and of the attention biases, which are few and have far to go


class StreamTrainee:
    family = "stream"
    files: tuple[str, ...] = (GRAPH_FILE, TOKENIZER_FILE)

    def __init__(self, network: Network, tokenizer: Tokenizer, trained_on: list[str]) -> None:
        self.tuning: Mapping[str, Any] = {}
        self.network, self.trained_on, self.tokenizer = network, trained_on, tokenizer
        batcher = Batcher(Splitter(tokenizer))
        self.encode, self.collate, self.cost = batcher.encode, batcher.collate, cost

    def loss(self, outputs: Outputs, batch: Mapping[str, Tensor]) -> Tensor:
        return loss(heads(outputs, batch), batch)

    def parameter_groups(self, learning_rate: float) -> list[dict[str, Any]]:
        groups: dict[tuple[float, float], list[Tensor]] = {}
        for name, parameter in self.network.named_parameters():
            if parameter.requires_grad:
                rate = learning_rate * self._rate(*name.split(".")[:2])
                decay = 0.01 * (parameter.ndim > 1 and not name.startswith("attentions"))
                groups.setdefault((rate, decay), []).append(parameter)
        return [{"params": p, "lr": lr, "weight_decay": d} for (lr, d), p in groups.items()]

    def export(self, folder: Path, *, quantised: bool = True) -> dict[str, Any]:
        weights = {name: w.detach().cpu().numpy() for name, w in self.network.state_dict().items()}
        write_graph(folder / GRAPH_FILE, self.network.shape, weights, quantised=quantised)
        self.tokenizer.save(str(folder / TOKENIZER_FILE), pretty=False)
        return asdict(self.network.shape)

    def _rate(self, part: str, index: str) -> float:
        layers = self.network.shape.layers
        if part == "layers":
            return _DECAY ** (layers - 1 - int(index))
        if part in ("positions", "norm"):
            return _DECAY**layers
        if part == "meaning":
            return _MEANING
        return _BIASES if part == "attentions" else _NEW_PARTS


def create(*, start: str | Path | None, encoder: str | None, data: object = ()) -> StreamTrainee:
    if encoder is not None:
        from slotwise.models.stream.pretrained import from_encoder  # transformers is slow to load

        return StreamTrainee(*from_encoder(encoder), [f"the encoder {encoder}"])
    folder = find_model(start)
    manifest = Manifest.read(folder)
    if manifest.family != StreamTrainee.family:
        raise InputError(f"{folder} is a {manifest.family} model. Start from a stream model.")
    try:
        network = Network(Shape(**manifest.settings))
        weights = read_weights(folder / GRAPH_FILE)
        network.load_state_dict({name: torch.tensor(array) for name, array in weights.items()})
        tokenizer = Tokenizer.from_file(str(folder / TOKENIZER_FILE))
    except Exception as error:  # neither library has an error class narrower than this
        raise damaged(folder, error) from error
    return StreamTrainee(network, tokenizer, list(manifest.trained_on))
