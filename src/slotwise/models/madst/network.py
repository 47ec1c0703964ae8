"""The embedding, the encoder and the decoder together. Every weight is shared by all slots."""

from collections.abc import Mapping
from typing import NamedTuple

import torch
from torch import Tensor, nn

from slotwise.models.madst.contextual import Contextual
from slotwise.models.madst.decoder import Decoder, Steps, final_distribution
from slotwise.models.madst.embedding import Embedding
from slotwise.models.madst.encoder import Encoder
from slotwise.models.madst.layout import Shape


class Opening(NamedTuple):
    """What the decoder starts from."""

    inputs: Tensor  # [B, S, 1, width]
    state: Tensor  # [B, S, H]
    history: Tensor  # [B, S or 1, J, H]
    mask: Tensor  # [B, 1, J]


class Outputs(NamedTuple):
    gates: Tensor | None  # [B, S, 3], logits
    words: Tensor  # [N, V + J]: P_final at each of the batch's `targets` that is not padding


class Network(nn.Module):
    def __init__(self, shape: Shape, vocabulary: int, contextual: Contextual | None = None) -> None:
        super().__init__()
        self.shape = shape
        self.embedding = Embedding(shape, vocabulary, contextual)
        self.encoder = Encoder(shape, self.embedding.width, self.embedding.tag_width)
        self.decoder = Decoder(shape, vocabulary)

    def encode(self, batch: Mapping[str, Tensor]) -> tuple[Opening, dict[str, Tensor]]:
        """Also gives the weights of each level of attention."""
        embedded = self.embedding(batch)
        history, summary, attention = self.encoder(embedded)
        names = embedded.names[..., : self.shape.words + self.shape.characters]
        first = (names * embedded.name_mask.unsqueeze(-1)).sum(-2, keepdim=True)
        opening = Opening(first, self.decoder.initial(summary), history, embedded.history_mask)
        return opening, attention

    def words(self, steps: Steps, copies: Tensor, wanted: Tensor) -> Tensor:
        """P_final at the `wanted` [B, S, T] steps."""
        generated = self.decoder.generated(steps.states[wanted], self.embedding.words.weight)
        copies = copies.unsqueeze(-2).expand_as(steps.pointers)[wanted]
        return final_distribution(
            steps.generating[wanted], generated, steps.pointers[wanted], copies
        )

    def forward(self, batch: Mapping[str, Tensor]) -> Outputs:
        """Each step is given the gold word before it."""
        # Rounding to bfloat16 builds up over hundreds of recurrent steps.
        with torch.autocast(batch["targets"].device.type, enabled=False):
            opening, _ = self.encode(batch)
            gold = self.embedding.plain(batch, "value")[:, :, :-1]
            steps = self.decoder(torch.cat([opening.inputs, gold], -2), *opening[1:])
            gates = self.decoder.gate(steps) if self.shape.gate else None
            return Outputs(gates, self.words(steps, batch["copies"], batch["targets"] > 0))
