"""Equation 1: the enriched word embedding."""

from collections.abc import Mapping
from typing import NamedTuple

import torch
from torch import Tensor, nn

from slotwise.models.madst.contextual import Contextual
from slotwise.models.madst.layout import TURNS, Shape
from slotwise.models.madst.tagging import ENTITIES, PARTS


class Embedded(NamedTuple):
    history: Tensor  # [B, 1, J, width]
    tags: Tensor  # [B, 1, J, tag_width], which a name does not have
    names: Tensor  # [B, S, K, width]
    history_mask: Tensor  # [B, 1, J]
    name_mask: Tensor  # [B, S, K]


class Embedding(nn.Module):
    def __init__(self, shape: Shape, vocabulary: int, contextual: Contextual | None) -> None:
        super().__init__()
        self.words = nn.Embedding(vocabulary, shape.words)
        self.characters = nn.EmbeddingBag(shape.buckets, shape.characters, padding_idx=0)
        self.contextual = contextual
        # The columns of a batch's `tags`, from the last: TRADE has none, and spaCy is optional.
        kinds = [len(PARTS), len(ENTITIES)] * shape.tagged + [TURNS] * (not shape.trade)
        self.tags = nn.ModuleList(nn.Embedding(rows, shape.tags) for rows in reversed(kinds))
        self.width = shape.words + shape.characters + (contextual.width if contextual else 0)
        self.tag_width = shape.tags * len(kinds)
        for table in (self.words.weight, *self.tags.parameters()):
            nn.init.normal_(table, std=0.6)  # about that of GloVe
        nn.init.normal_(self.characters.weight, std=1.4)  # a word takes the mean of several

    def plain(self, batch: Mapping[str, Tensor], part: str) -> Tensor:
        """The word and character vectors alone, which are all that the decoder reads."""
        words, grams = batch[f"{part}_words"], batch[f"{part}_grams"]
        characters = self.characters(grams.flatten(0, -2)).unflatten(0, words.shape)
        return torch.cat([self.words(words), characters], -1)

    def forward(self, batch: Mapping[str, Tensor]) -> Embedded:
        history, names = self.plain(batch, "history"), self.plain(batch, "name")
        if self.contextual is not None:
            pieces = self.contextual(batch["pieces"], batch["pieces_mask"])
            history = torch.cat([history, pieces[batch["history_pieces"].unbind(-1)]], -1)
            names = torch.cat([names, pieces[batch["name_pieces"].unbind(-1)]], -1)
        tags = [table(batch["tags"][..., -1 - at]) for at, table in enumerate(self.tags)]
        return Embedded(
            history=history,
            tags=torch.cat([history[..., :0], *tags], -1),
            names=names,
            history_mask=batch["history_words"] > 0,
            name_mask=batch["name_words"] > 0,
        )
