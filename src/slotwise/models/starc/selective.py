"""Selective backpropagation: the backward pass is spent on the questions that a reader gets wrong.

After a few minutes most questions are easy, and their gradients nearly zero. So all are first
answered without a graph. Each is then read again by a chance that grows with its loss, and its
gradient is divided by that chance. On average, the gradient is the whole batch's.
"""

from collections.abc import Mapping

import torch
from torch import Tensor

from slotwise.models.starc.examples import CHOICE
from slotwise.models.starc.loss import losses
from slotwise.models.starc.network import Answerer

_HARD = 0.3  # a question with this loss is always read again
_LEAST = 0.03  # the chance of the easiest


def answer(answerer: Answerer, inputs: Mapping[str, Tensor]) -> Tensor:
    """A batch without `luck`, a uniform draw for each question, is read once and whole."""
    if "luck" not in inputs:
        return answerer(inputs)
    with torch.no_grad():
        outputs = answerer(inputs)
    torch.clear_autocast_cache()  # its copies of the weights have no graph
    chances = chances_of(losses(answerer.kind, outputs, inputs))
    factors = (inputs["luck"] < chances) / chances
    if answerer.kind == CHOICE:
        factors = factors.repeat_interleave(inputs["filled"].sum(1))
    rows = factors.nonzero()[:, 0]
    again = answerer({name: inputs[name][rows] for name in Answerer.INPUTS})
    again.register_hook(lambda gradient: (gradient.movedim(0, -1) * factors[rows]).movedim(-1, 0))
    return outputs.index_copy(0, rows, again)


def chances_of(losses: Tensor) -> Tensor:
    """The hardest is always read again, so that every weight has a gradient."""
    return (losses / _HARD).clamp(_LEAST, 1).index_fill(0, losses.argmax(), 1)
