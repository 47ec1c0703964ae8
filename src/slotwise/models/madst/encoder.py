"""Equations 2 to 14: a history and a slot's name, each read in the light of the other."""

from typing import NamedTuple

import torch
from torch import Tensor, nn

from slotwise.models.madst.attention import Attention, fuse, summarise
from slotwise.models.madst.embedding import Embedded
from slotwise.models.madst.layout import Shape
from slotwise.models.madst.recurrence import BiGru


class Encoded(NamedTuple):
    history: Tensor  # [B, S, J, H], or [B, 1, J, H] where no attention tells the slots apart
    summary: Tensor  # [B, S, 2H]: the history's last state, and the name. TRADE's is [B, S, H]
    attention: dict[str, Tensor]  # each level's weights, [B, S, queries, keys]


class Encoder(nn.Module):
    """An attention that is switched off takes the GRU layer that follows it along."""

    def __init__(self, shape: Shape, width: int, tag_width: int) -> None:
        super().__init__()
        self.shape, hidden = shape, shape.hidden
        self.first = BiGru(width * (1 + shape.word_attention) + tag_width, hidden)
        if not shape.trade:
            self.first_of_name = BiGru(width, hidden)
        if shape.word_attention:
            self.word_attention = Attention(width, hidden)
        if shape.cross_attention:
            self.to_history, self.to_name = Attention(hidden, hidden), Attention(hidden, hidden)
            self.second, self.second_of_name = BiGru(4 * hidden, hidden), BiGru(4 * hidden, hidden)
        if shape.self_attention:
            self.self_attention, self.third = Attention(hidden, hidden), BiGru(4 * hidden, hidden)
        if shape.summariser:
            self.summariser = nn.Parameter(torch.randn(hidden) * hidden**-0.5)

    def forward(self, embedded: Embedded) -> Encoded:
        words, tags, names, mask, name_mask = embedded
        shape, seen = self.shape, {}
        history = torch.cat([words, tags], -1)
        if shape.trade:
            ahead, behind = self.first.directions(history, mask)
            ends = _last(ahead, mask) + behind[:, :, 0]
            return Encoded(ahead + behind, ends.expand(-1, names.shape[1], -1), {})

        if shape.word_attention:  # 2 to 4
            seen["word"] = self.word_attention(words, names, name_mask)
            history = history.expand(-1, names.shape[1], -1, -1)
            history = torch.cat([history, seen["word"] @ names], -1)
        history, names = self.first(history, mask), self.first_of_name(names, name_mask)  # 5, 6

        if shape.cross_attention:  # 7 to 9, both ways
            seen["to_history"] = self.to_history(names, history, mask)
            seen["to_name"] = self.to_name(history, names, name_mask)
            history, names = (
                self.second(fuse(history, seen["to_name"] @ names), mask),
                self.second_of_name(fuse(names, seen["to_history"] @ history), name_mask),
            )

        if shape.self_attention:  # 10 to 12
            seen["self"] = self.self_attention(history, history, mask)
            history = self.third(fuse(history, seen["self"] @ history), mask)

        if shape.summariser:  # 13, 14
            name = summarise(names, self.summariser, name_mask)
        else:
            shares = name_mask / name_mask.sum(-1, keepdim=True).clamp(min=1)
            name = (shares.unsqueeze(-1) * names).sum(-2)
        return Encoded(history, torch.cat([_last(history, mask).expand_as(name), name], -1), seen)


def _last(states: Tensor, mask: Tensor) -> Tensor:
    """The state at the last word that is not padding."""
    turns = torch.arange(len(states), device=states.device)
    return states[turns, :, mask[:, 0].sum(-1) - 1]
