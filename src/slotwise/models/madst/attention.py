"""Symmetric scaled multiplicative attention (Huang et al. 2017), and what follows it."""

import torch
from torch import Tensor, nn


def masked_softmax(scores: Tensor, mask: Tensor) -> Tensor:
    """Weights [..., queries, keys] over the keys that `mask` [..., keys] allows."""
    return scores.masked_fill(~mask.unsqueeze(-2), torch.finfo(scores.dtype).min).softmax(-1)


class Attention(nn.Module):
    """Equations 2, 7 and 10: a softmax over keys of ReLU(W query) D ReLU(W key), D diagonal."""

    def __init__(self, width: int, hidden: int) -> None:
        super().__init__()
        self.project = nn.Linear(width, hidden, bias=False)
        self.diagonal = nn.Parameter(torch.full((hidden,), 4 * hidden**-0.5))
        nn.init.normal_(self.project.weight, std=width**-0.5)

    def forward(self, queries: Tensor, keys: Tensor, mask: Tensor) -> Tensor:
        left = self.project(queries).relu()
        right = left if keys is queries else self.project(keys).relu()
        return masked_softmax((left * self.diagonal) @ right.mT, mask)


def fuse(own: Tensor, attended: Tensor) -> Tensor:
    """Equation 9."""
    own = own.expand_as(attended)
    return torch.cat([own, attended, attended + own, attended * own], -1)


def summarise(states: Tensor, weight: Tensor, mask: Tensor) -> Tensor:
    """Equations 13 and 14. As in the paper, the weights are not normalised."""
    return (((states @ weight) * mask).unsqueeze(-1) * states).sum(-2)
