"""Adam in a rotated basis: one-sided SOAP (Vyas et al., 2024, arXiv:2409.11321).

A weight matrix's gradients crowd into a few directions, which Adam's scale for each entry cannot
tell apart. Here the matrix's shorter side is first turned to those directions.
"""

from collections.abc import Iterable
from typing import Any

import torch
from torch import Tensor

_BETAS = (0.9, 0.98)
_EPSILON = 1e-8
_MEMORY = 0.99  # of the gradients' covariance
_REFRESH = 20  # steps between new bases
_SMALLEST = 64  # a matrix with a shorter side gets plain Adam


class RotatedAdam(torch.optim.Optimizer):
    """Its state is only ever changed in place, so that processes can share it."""

    def __init__(self, groups: Iterable[dict[str, Any]]) -> None:
        super().__init__(groups, {"lr": 0.0, "weight_decay": 0.0})

    @torch.no_grad()
    def step(self, closure: None = None) -> None:  # type: ignore[override]
        for group in self.param_groups:
            for weight in group["params"]:
                if weight.grad is not None:
                    update = _update(self.state[weight], _wide(weight.grad))
                    weight.mul_(1 - group["lr"] * group["weight_decay"])
                    _wide(weight).sub_(update, alpha=group["lr"])


def _wide(tensor: Tensor) -> Tensor:
    """A view whose rows are the shorter side, or a square layer's inputs."""
    return tensor.T if tensor.ndim == 2 and tensor.shape[0] >= tensor.shape[1] else tensor


def _update(state: dict[str, Tensor], gradient: Tensor) -> Tensor:
    rotated = gradient.ndim == 2 and len(gradient) >= _SMALLEST
    if not state:
        state.update(step=torch.zeros(()), mean=gradient.new_zeros(gradient.shape))
        state["square"] = torch.zeros_like(state["mean"])
        if rotated:
            state["basis"] = torch.eye(len(gradient), device=gradient.device)
            state["covariance"] = torch.zeros_like(state["basis"])
    step = int(state["step"].add_(1))
    if rotated:
        if step % 2 == 0 or step < _REFRESH:
            state["covariance"].addmm_(gradient, gradient.T, beta=_MEMORY)
        if step % _REFRESH == 0 or step in (2, 5, 10):
            _turn(state)
        gradient = state["basis"].T @ gradient
    state["mean"].lerp_(gradient, 1 - _BETAS[0])
    state["square"].mul_(_BETAS[1]).addcmul_(gradient, gradient, value=1 - _BETAS[1])
    spread = (state["square"] / (1 - _BETAS[1] ** step)).sqrt_().add_(_EPSILON)
    update = state["mean"].div(spread.mul_(1 - _BETAS[0] ** step))
    return state["basis"] @ update if rotated else update


def _turn(state: dict[str, Tensor]) -> None:
    """Move to the covariance's present eigenvectors, and take both moments along."""
    basis = torch.linalg.eigh(state["covariance"].double()).eigenvectors.float()
    change = basis.T @ state["basis"]
    state["mean"].copy_(change @ state["mean"])
    state["square"].copy_(change.square() @ state["square"])
    state["basis"].copy_(basis)
