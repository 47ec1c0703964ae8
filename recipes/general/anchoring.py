"""Holds the meanings of choices and of values' words near those that the encoder came with.

Left alone, training wears away the sense by which "rail" is near "train".
"""

import torch
from torch import Tensor
from torch.nn import functional as F
from torch.nn.utils.rnn import pad_sequence
from transformers import AutoModel, AutoTokenizer

from slotwise.models.stream.layout import FIRST_MEANING
from slotwise.models.stream.network import Batch, Outputs

_WEIGHT = 5.0
_SPANS = 16  # of a batch

Ids = tuple[int, ...]


class Anchor:
    def __init__(self, encoder: str) -> None:
        self._encoder = AutoModel.from_pretrained(encoder).eval().requires_grad_(False)
        tokenizer = AutoTokenizer.from_pretrained(encoder)
        self._first, self._last = tokenizer.cls_token_id, tokenizer.sep_token_id
        self._pooled: dict[Ids, Tensor] = {}

    def loss(self, outputs: Outputs, batch: Batch) -> Tensor:
        groups = [group for group in (_choices(outputs, batch), _spans(outputs, batch)) if group]
        return _WEIGHT * sum(map(self._distance, groups), outputs.meanings.new_zeros(()))

    def _distance(self, vectors: dict[Ids, Tensor]) -> Tensor:
        ours = torch.stack([*vectors.values()])
        return (1 - F.cosine_similarity(ours, self._of([*vectors]).to(ours))).mean()

    def _of(self, phrases: list[Ids]) -> Tensor:
        """What an untrained network makes of each phrase by itself."""
        new = sorted((ids for ids in phrases if ids not in self._pooled), key=len)
        for start in range(0, len(new), 16):
            self._encode(new[start : start + 16])
        return torch.stack([self._pooled[ids] for ids in phrases])

    def _encode(self, phrases: list[Ids]) -> None:
        rows = [
            ids if ids[0] == self._first else (self._first, *ids, self._last) for ids in phrases
        ]
        padded = pad_sequence([torch.tensor(row) for row in rows], batch_first=True)
        states = self._encoder(input_ids=padded, attention_mask=padded > 0).last_hidden_state
        for ids, row, hidden in zip(phrases, rows, states, strict=True):
            units = F.normalize(self._encoder.get_input_embeddings()(torch.tensor(ids)), dim=-1)
            self._pooled[ids] = FIRST_MEANING * hidden[: len(row)].mean(0) + units.mean(0)


def _choices(outputs: Outputs, batch: Batch) -> dict[Ids, Tensor]:
    ids, real = batch["phrases"][..., 0].flatten().tolist(), batch["owners"] >= 0
    labels = batch["label_tokens"][batch["choices"][real]].tolist()
    phrases = (tuple(ids[token] for token in label if token >= 0) for label in labels)
    return dict(zip(phrases, outputs.choices[real].unbind(), strict=True))


def _spans(outputs: Outputs, batch: Batch) -> dict[Ids, Tensor]:
    firsts, lasts = batch["spans"][:, :, 0].unbind(-1)
    rows, tracks = (firsts >= 0).nonzero().T
    kept = torch.randperm(len(rows))[:_SPANS]
    rows, firsts, lasts = rows[kept], firsts[rows, tracks][kept], lasts[rows, tracks][kept]
    totals = F.pad(outputs.meanings.cumsum(1), (0, 0, 1, 0))
    sums = totals[rows, lasts + 1] - totals[rows, firsts]
    edges = zip(rows.tolist(), firsts.tolist(), lasts.tolist(), strict=True)
    phrases = (tuple(batch["ids"][row, first : last + 1].tolist()) for row, first, last in edges)
    return dict(zip(phrases, sums.unbind(), strict=True))
