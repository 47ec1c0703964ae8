"""A bidirectional GRU layer.

On a CPU, PyTorch runs a GRU as some thirty small recorded operations for each word and direction.
`_Steps` is the same arithmetic on the same weights, in ten for both directions together.
"""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pack_padded_sequence, pad_packed_sequence

_SHUT = 1e4  # an update gate with this input is exactly 1, so the state passes through


class BiGru(nn.Module):
    def __init__(self, width: int, hidden: int) -> None:
        super().__init__()
        self.gru = nn.GRU(width, hidden, batch_first=True, bidirectional=True)
        self.dropout = nn.Dropout(0.0)
        for name, weight in self.gru.named_parameters():
            if name.startswith("weight_ih"):  # so that three layers do not fade the signal
                nn.init.normal_(weight, std=2.5 * width**-0.5)

    def forward(self, inputs: Tensor, mask: Tensor) -> Tensor:
        """Equations 5, 6 and 12: the mean of the two directions, [..., words, hidden]."""
        ahead, behind = self.directions(inputs, mask)
        return (ahead + behind) / 2

    def directions(self, inputs: Tensor, mask: Tensor) -> tuple[Tensor, Tensor]:
        """What stands at padding is not defined, and reaches no other word."""
        rows, mask = inputs.flatten(0, -3), mask.expand(inputs.shape[:-1]).flatten(0, -2)
        if self.training:  # one draw for all words of a row, since drawing is slow on a CPU
            rows = rows * self.dropout(torch.ones_like(rows[:, :1]))
        ahead, behind = (self.stepped if rows.is_cpu else self.packed)(rows, mask)
        return ahead.unflatten(0, inputs.shape[:-2]), behind.unflatten(0, inputs.shape[:-2])

    def packed(self, rows: Tensor, mask: Tensor) -> tuple[Tensor, Tensor]:
        """By PyTorch's own GRU."""
        lengths = mask.sum(-1).clamp(min=1).cpu()
        states, _ = self.gru(pack_padded_sequence(rows, lengths, True, enforce_sorted=False))
        padded, _ = pad_packed_sequence(states, True, total_length=rows.shape[1])
        ahead, behind = padded.chunk(2, -1)
        return ahead, behind

    def stepped(self, rows: Tensor, mask: Tensor) -> tuple[Tensor, Tensor]:
        def both(name: str) -> Tensor:
            return torch.stack([getattr(self.gru, f"{name}_l0{way}") for way in ("", "_reverse")])

        # Padding comes first in the backward direction, where it must leave the state at zero.
        inputs = nn.functional.linear(
            rows, both("weight_ih").flatten(0, 1), both("bias_ih").ravel()
        )
        ahead, behind = inputs.transpose(0, 1).chunk(2, -1)
        gates, hidden = torch.stack([ahead, behind.flip(0)], 1), self.gru.hidden_size
        with torch.no_grad():  # a shut gate passes no gradient
            gates[:, 1, :, hidden : 2 * hidden].masked_fill_(~mask.T.flip(0)[..., None], _SHUT)
        ahead, behind = _Steps.apply(gates, both("weight_hh"), both("bias_hh")).unbind(1)
        return ahead.transpose(0, 1), behind.flip(0).transpose(0, 1)


class _Steps(torch.autograd.Function):
    """From the input's share of the gates, [words, 2, rows, 3 * hidden], to the states."""

    @staticmethod
    def forward(context: Any, inputs: Tensor, weight: Tensor, bias: Tensor) -> Tensor:
        words, _, rows, _ = inputs.shape
        hidden = weight.shape[-1]
        states = inputs.new_zeros(words + 1, 2, rows, hidden)
        recurrent = torch.empty_like(inputs)
        gates, news = (part.clone() for part in inputs.split(2 * hidden, -1))
        resets, updates = gates.chunk(2, -1)
        to_gates, to_news = recurrent.split(2 * hidden, -1)
        matrix, bias = weight.mT.contiguous(), bias.unsqueeze(1)
        parts = (states, states[1:], recurrent, to_gates, to_news, gates, resets, updates, news)
        for old, state, both, to_gate, to_new, gate, reset, update, new in zip(
            *parts, strict=False
        ):
            torch.baddbmm(bias, old, matrix, out=both)
            gate.add_(to_gate).sigmoid_()
            new.addcmul_(reset, to_new).tanh_()
            torch.lerp(new, old, update, out=state)
        context.save_for_backward(weight, states, resets, updates, news, to_news)
        return states[1:]

    @staticmethod
    def backward(context: Any, *outer: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        weight, states, resets, updates, news, to_news = context.saved_tensors
        # The slopes of each state by its three gates do not depend on later words.
        taken = 1 - updates
        by_new = (1 - news.square()).mul_(taken)
        by_recurrent = by_new * resets
        by_reset = (1 - resets).mul_(to_news).mul_(by_recurrent)
        by_update = (states[:-1] - news).mul_(updates).mul_(taken)
        slopes = torch.stack([by_reset, by_update, by_recurrent], -2)
        totals, flat = outer[0].clone(memory_format=torch.contiguous_format), slopes.flatten(-2)
        earlier = [torch.zeros_like(totals[0]), *totals[:-1]]
        steps = zip(earlier, totals, totals.unsqueeze(-2), slopes, flat, updates, strict=True)
        for before, total, spread, slope, row, update in reversed(list(steps)):
            slope.mul_(spread)
            before.addcmul_(total, update).baddbmm_(row, weight)
        outputs, olds = (each.transpose(0, 1).flatten(1, 2) for each in (flat, states[:-1]))
        by_weight, by_bias = outputs.mT @ olds, outputs.sum(1)
        torch.mul(by_new, totals, out=slopes[..., 2, :])
        return flat, by_weight, by_bias
