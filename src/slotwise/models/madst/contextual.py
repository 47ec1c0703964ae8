"""What stands in for ELMo: a frozen Hugging Face encoder, with a learned mix of its layers."""

import json
import threading
from typing import Any, Self

import torch
from tokenizers import Tokenizer
from torch import Tensor, nn
from torch.nn import functional

from slotwise.errors import InputError
from slotwise.models.madst.pieces import RUN_PIECES

_DROPOUT = 0.5  # not an nn.Dropout, whose rate the training loop sets
_L2 = 1e-3
_KEPT_BYTES = 512 * 2**20


class Contextual(nn.Module):
    def __init__(self, encoder: Any, tokenizer: Tokenizer) -> None:
        super().__init__()
        self.encoder, self.tokenizer = encoder.float().requires_grad_(False).eval(), tokenizer
        self.width: int = encoder.config.hidden_size
        self.mix = nn.Parameter(torch.zeros(encoder.config.num_hidden_layers + 1))
        self.scale = nn.Parameter(torch.full((1,), 0.3))
        self._lock = threading.Lock()  # some releases patch a model to gather its layers' outputs
        self._kept: dict[tuple[int, ...], Tensor] = {}
        self._room = _KEPT_BYTES
        positions = getattr(encoder.config, "max_position_embeddings", RUN_PIECES + 2)
        tokenizer.no_padding()
        tokenizer.enable_truncation(min(RUN_PIECES, positions - 2))

    @classmethod
    def pretrained(cls, name: str) -> Self:
        """`name` is a Hugging Face model or a folder."""
        from transformers import AutoConfig, AutoModel, AutoTokenizer  # slow to load

        fix = "Name a BERT-like model on Hugging Face, or a folder that holds one."
        try:
            if AutoConfig.from_pretrained(name, trust_remote_code=False).is_encoder_decoder:
                raise ValueError("it has a decoder too")
            tokenizer = AutoTokenizer.from_pretrained(name, trust_remote_code=False)
            encoder = AutoModel.from_pretrained(name, use_safetensors=True)
            return cls(encoder, tokenizer.backend_tokenizer)
        except (OSError, ValueError, AttributeError) as error:
            raise InputError(f"cannot load the encoder {name!r} ({error}). {fix}") from error

    @classmethod
    def empty(cls, config: dict[str, Any], tokenizer: Tokenizer) -> Self:
        """One that is ready for saved weights. Nothing is downloaded."""
        from transformers import AutoConfig, AutoModel

        encoder = AutoModel.from_config(AutoConfig.for_model(**config), trust_remote_code=False)
        return cls(encoder, tokenizer)

    def config(self) -> dict[str, Any]:
        config = json.loads(self.encoder.config.to_json_string(use_diff=False))
        return {key: value for key, value in config.items() if not key.startswith("_")}

    def train(self, mode: bool = True) -> Self:
        super().train(mode)
        self.encoder.eval()
        return self

    def forward(self, pieces: Tensor, mask: Tensor) -> Tensor:
        """A vector for each piece: [runs, pieces, width]."""
        layers = (self._remembered if self.training else self._layers)(pieces, mask)
        mixed = self.scale * torch.tensordot(self.mix.softmax(0), layers, dims=1)
        return functional.dropout(mixed, _DROPOUT, self.training)

    @torch.no_grad()
    def _layers(self, pieces: Tensor, mask: Tensor) -> Tensor:
        """[layers, runs, pieces, width], each vector normalised."""
        with self._lock:
            outputs = self.encoder(input_ids=pieces, attention_mask=mask, output_hidden_states=True)
        return functional.layer_norm(torch.stack(outputs.hidden_states), (self.width,))

    def _remembered(self, pieces: Tensor, mask: Tensor) -> Tensor:
        """Training reads a message many times, so its layers are kept, in 16 bits, as room allows.

        Runs are drawn at random, so nothing would be gained by dropping one to keep another.
        """
        lengths = mask.sum(-1).tolist()
        runs = [tuple(ids[:length]) for ids, length in zip(pieces.tolist(), lengths, strict=True)]
        found = {row: self._kept[run] for row, run in enumerate(runs) if run in self._kept}
        if new := [row for row in range(len(runs)) if row not in found]:
            longest = max(lengths[row] for row in new)
            read = self._layers(pieces[new, :longest], mask[new, :longest])
            for row, layers in zip(new, read.unbind(1), strict=True):
                found[row] = layers[:, : lengths[row]].half()
                if found[row].nbytes <= self._room:
                    self._kept[runs[row]] = found[row]
                    self._room -= found[row].nbytes
        padded = self.mix.new_zeros(len(self.mix), *pieces.shape, self.width)
        for row, layers in found.items():
            padded[:, row, : lengths[row]] = layers
        return padded

    def penalty(self) -> Tensor:
        return _L2 * self.mix.square().sum()
