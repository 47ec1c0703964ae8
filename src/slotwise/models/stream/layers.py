"""The encoder's layers: a BERT layer for text, and the same weights applied to probes."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from slotwise.models.stream.layout import (
    FACETS,
    FEATURES,
    OWN_TURNS,
    PLACES,
    Shape,
    history_bias,
)

EPSILON = 1e-12
_ROWS = 32


class Linear(nn.Linear):
    """In bfloat16 a CPU compiles a kernel for each new shape, so this keeps the shapes few."""

    def forward(self, input: Tensor) -> Tensor:
        rows = input.shape[:-1].numel()
        if rows % _ROWS == 0 or not torch.is_autocast_enabled("cpu"):
            return super().forward(input)
        padded = F.pad(input.flatten(0, -2).bfloat16(), (0, 0, 0, -rows % _ROWS))
        return super().forward(padded)[:rows].unflatten(0, input.shape[:-1])


class Rows:
    """The rows of a padded table that are not padding. Only they go through the dense layers."""

    def __init__(self, real: Tensor) -> None:
        self._shape, self._index = real.shape, real.flatten().nonzero()[:, 0]

    def pack(self, padded: Tensor) -> Tensor:
        return padded.flatten(0, -2).index_select(0, self._index)

    def pad(self, packed: Tensor) -> Tensor:
        table = packed.new_zeros(self._shape.numel(), packed.shape[-1])
        return table.index_copy_(0, self._index, packed).unflatten(0, self._shape)


class Layer(nn.Module):
    """A post-norm transformer layer. Hidden states come and go packed, as [rows, width]."""

    def __init__(self, shape: Shape) -> None:
        super().__init__()
        self.heads, self.dropout = shape.heads, nn.Dropout(0.0)
        self.qkv = Linear(shape.width, 3 * shape.width)
        self.merge = Linear(shape.width, shape.width)
        self.merge_norm = nn.LayerNorm(shape.width, EPSILON)
        self.widen = Linear(shape.width, shape.hidden)
        self.narrow = Linear(shape.hidden, shape.width)
        self.narrow_norm = nn.LayerNorm(shape.width, EPSILON)

    def project(self, hidden: Tensor, rows: Rows) -> tuple[Tensor, ...]:
        """Queries, keys and values, each [batch, heads, ..., size]."""
        projected = rows.pad(self.qkv(hidden))
        return projected.unflatten(-1, (3, self.heads, -1)).movedim(-2, 1).unbind(-2)

    def finish(self, hidden: Tensor, attended: Tensor, rows: Rows) -> Tensor:
        """Everything after attention. `attended` is [batch, heads, ..., size]."""
        merged = self.merge(rows.pack(attended.movedim(1, -2).flatten(-2)))
        hidden = self.merge_norm(hidden + self.dropout(merged))
        narrowed = self.narrow(F.gelu(self.widen(hidden)))
        return self.narrow_norm(hidden + self.dropout(narrowed))

    def forward(self, hidden: Tensor, bias: Tensor, rows: Rows) -> tuple[Tensor, Tensor, Tensor]:
        """The next hidden states of text, and the keys and values that this layer gave it."""
        query, key, value = self.project(hidden, rows)
        dtype = query.dtype if query.is_cuda else torch.float32  # on a CPU, the faster of the two
        with torch.autocast("cpu", enabled=False):
            attended = F.scaled_dot_product_attention(
                query.to(dtype), key.to(dtype), value.to(dtype), bias.to(dtype)
            )
        return self.finish(hidden, attended, rows), key, value


class Sight(NamedTuple):
    """What probes can see; the masks are added to attention scores."""

    places: Tensor  # [batch, turns, tokens, PLACES], one-hot
    features: Tensor  # [batch, slots, tokens, FEATURES]
    window: Tensor  # [batch, turns, tokens]
    peers: Tensor  # [batch, slots, slots]
    own: Tensor  # [turns, turns]
    own_distance: Tensor  # [turns, turns, OWN_TURNS + 1], one-hot, oldest first


class ProbeAttention(nn.Module):
    """One softmax over the window, the domain's other probes, the question and earlier probes."""

    def __init__(self, shape: Shape) -> None:
        super().__init__()
        by_distance = torch.from_numpy(history_bias(shape.heads))
        self.place = nn.Parameter(by_distance.repeat_interleave(PLACES // by_distance.shape[1], 1))
        self.feature = nn.Parameter(torch.rand(shape.heads, FEATURES))
        self.peer = nn.Parameter(torch.full((shape.heads,), -2.0))
        self.private = nn.Parameter(torch.full((shape.heads, FACETS + OWN_TURNS + 1), -1.0))

    def forward(
        self,
        probes: tuple[Tensor, ...],  # each [batch, heads, turns, slots, size]
        text: tuple[Tensor, Tensor],  # each [batch, heads, tokens, size]
        facets: tuple[Tensor, ...],  # each [batch, heads, slots, FACETS, size]
        sight: Sight,
    ) -> Tensor:
        query, key, value = probes
        query = query * query.shape[-1] ** -0.5
        by_place = torch.einsum("btnp,hp->bhtn", sight.places, self.place) + sight.window[:, None]
        by_feature = torch.einsum("bsnf,hf->bhsn", sight.features, self.feature)
        by_age = torch.einsum("tua,ha->htu", sight.own_distance, self.private[:, FACETS:])
        biases = [
            by_place[:, :, :, None].to(query.dtype) + by_feature[:, :, None],
            self.peer[:, None, None, None] + sight.peers[:, None, None],
            self.private[:, None, None, :FACETS],
            (by_age + sight.own)[:, :, None],
        ]
        # For each group of keys: its subscripts, the subscript attended over, keys and values.
        groups = [
            ("bhnd", "n", *text),
            ("bhtrd", "r", key, value),
            ("bhsmd", "m", *facets),
            ("bhusd", "u", key, value),
        ]
        scores = [
            torch.einsum(f"bhtsd,{axes}->bhts{axis}", query, keys) + bias.to(query.dtype)
            for (axes, axis, keys, _), bias in zip(groups, biases, strict=True)
        ]
        weights = torch.cat(scores, -1).softmax(-1, dtype=query.dtype)
        parts = weights.split([score.shape[-1] for score in scores], -1)
        first, *others = (
            torch.einsum(f"bhts{axis},{axes}->bhtsd", part, values)
            for (axes, axis, _, values), part in zip(groups, parts, strict=True)
        )
        return sum(others, first)
