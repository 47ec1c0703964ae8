"""Adam in a rotated basis."""

import pytest
import torch

from slotwise.training.rotated import RotatedAdam


def descend(optimizer_of, weight, loss, steps):
    weight = weight.clone().requires_grad_()
    optimizer = optimizer_of([{"params": [weight], "lr": 0.02, "weight_decay": 0.01}])
    for _ in range(steps):
        loss(weight).backward()
        optimizer.step()
        optimizer.zero_grad()
    return weight.detach()


def adam(groups):
    return torch.optim.AdamW(groups, betas=(0.9, 0.98))


@pytest.mark.parametrize("shape", [(7,), (5, 80), (80, 5)])
def test_a_small_weight_gets_plain_adam(shape):
    weight = torch.randn(shape, generator=torch.Generator().manual_seed(0))
    ours, theirs = (descend(o, weight, lambda w: (w**4).sum(), 25) for o in (RotatedAdam, adam))
    torch.testing.assert_close(ours, theirs, atol=1e-4, rtol=0)


def test_it_learns_the_faint_directions_of_inputs_that_crowd_together():
    generator = torch.Generator().manual_seed(0)
    turn = torch.linalg.qr(torch.randn(64, 64, generator=generator)).Q
    inputs, target = turn * torch.logspace(0, -1, 64), torch.randn(96, 64, generator=generator) / 4

    def distance(optimizer_of):
        found = descend(
            optimizer_of, 0 * target, lambda w: ((w - target) @ inputs).square().sum(), 100
        )
        return float((found - target).norm() / target.norm())

    assert distance(RotatedAdam) < distance(adam) / 3
