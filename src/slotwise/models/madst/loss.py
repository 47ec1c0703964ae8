"""Equation 18: the joint loss."""

from collections.abc import Mapping

from torch import Tensor
from torch.nn import functional

from slotwise.models.madst.network import Outputs

_FLOOR = 1e-9


def loss(outputs: Outputs, batch: Mapping[str, Tensor], *, gamma: float = 1.0) -> Tensor:
    """The generator's mean over words, plus `gamma` times the gate's mean over slots."""
    targets, weights = batch["targets"], batch["weights"]
    written = targets > 0
    chances = outputs.words.gather(-1, targets[written].unsqueeze(-1))[:, 0]
    generator = _mean(-(chances + _FLOOR).log(), weights.unsqueeze(-1).expand_as(targets)[written])
    if outputs.gates is None:
        return generator
    errors = functional.cross_entropy(outputs.gates.mT, batch["gates"], reduction="none")
    return generator + gamma * _mean(errors, weights)


def _mean(losses: Tensor, weights: Tensor) -> Tensor:
    return (losses * weights).sum() / weights.sum().clamp(min=1)
