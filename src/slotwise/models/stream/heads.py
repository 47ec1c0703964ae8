"""From the network's outputs to the chance of each action, span and choice, for training.

window.py states the same arithmetic for one slot at one step.
"""

from typing import NamedTuple

import torch
from torch import Tensor

from slotwise.models.stream.affinity_heads import affinities, direction
from slotwise.models.stream.layout import (
    CAP,
    FEATURES,
    KEY,
    LENGTH_PENALTY,
    PLACES,
    SHARPNESS,
    SPAN_TOKENS,
    Action,
    Pointer,
)
from slotwise.models.stream.network import Batch, Outputs, masked

_TINY = 1e-30


class Heads(NamedTuple):
    actions: Tensor  # [batch, turns, slots, actions], log chances
    pointers: Tensor  # [batch, turns, slots, pointers, tokens], logits
    pairs: Tensor  # [batch, first token, last token], a span's own logit
    end_totals: Tensor  # [batch, turns, slots, first token], the log of what normalises its ends
    choices: Tensor  # [batch, turns, choices, first token], chances among the slot's choices


def heads(outputs: Outputs, batch: Batch) -> Heads:
    start_keys, end_keys, firsts, lasts, *_ = outputs.tokens
    action_logits, queries, choice_queries, weights, affinity_weights = outputs.probes
    sight = outputs.sight
    contrasts = _contrasts(outputs.choices, batch["owners"])
    closed = (sight.window + masked(batch["opens"])[:, None])[:, :, None]

    queries = queries.unflatten(-1, (len(Pointer), -1))
    by_key, by_place, by_feature = queries.split([KEY, PLACES, FEATURES], -1)
    keys = torch.stack([end_keys if p == Pointer.END else start_keys for p in Pointer], 1)
    logits = (
        torch.einsum("btspk,bpnk->btspn", by_key * KEY**-0.5, keys)
        + torch.einsum("btspk,btnk->btspn", by_place, sight.places)
        + torch.einsum("btspk,bsnk->btspn", by_feature, sight.features)
    )
    if affinity_weights.shape[-1]:
        affinity = affinities(outputs, batch, contrasts)
        by_use = affinity_weights.unflatten(-1, (-1, affinity.shape[-1]))
        for_pointers, for_actions = by_use.split([len(Pointer), len(Action)], -2)
        logits = logits + torch.einsum("btspk,bsnk->btspn", for_pointers, affinity)
        starts = (logits[..., Pointer.START, :] + closed).softmax(-1)
        found = torch.einsum("btsn,bsnk->btsk", starts, affinity)
        action_logits = action_logits + (for_actions * found[..., None, :]).sum(-1)

    keep = torch.arange(len(Action), device=queries.device) == Action.KEEP
    actions = (action_logits + masked(batch["active"][..., None, None] | keep)).log_softmax(-1)
    ends = _capped(logits[..., Pointer.END, :])
    pointers = torch.stack(
        [ends if p == Pointer.END else logits[..., p, :] + closed for p in Pointer], -2
    )

    pairs = _pairs(firsts, lasts, batch)
    end_totals = (torch.einsum("btsj,bij->btsi", ends.exp(), pairs.exp()) + _TINY).log()
    choices = _choices(outputs, batch, contrasts, pairs, choice_queries, weights)
    return Heads(actions, pointers, pairs, end_totals, choices)


def _capped(logits: Tensor) -> Tensor:
    return CAP * torch.tanh(logits / CAP)


def _pairs(firsts: Tensor, lasts: Tensor, batch: Batch) -> Tensor:
    tokens = torch.arange(firsts.shape[1], device=firsts.device)
    length = tokens - tokens[:, None]
    allowed = (length >= 0) & (length < SPAN_TOKENS) & batch["closes"][:, None]
    for key in ("messages", "turns"):
        allowed = allowed & (batch[key][:, :, None] == batch[key][:, None])
    logits = _capped(firsts @ lasts.mT * KEY**-0.5) - LENGTH_PENALTY * length.clamp(min=0)
    return logits + masked(allowed)


def _contrasts(choices: Tensor, owners: Tensor) -> Tensor:
    """`maths.contrasts`, for each slot's choices."""
    siblings = (owners[:, :, None] == owners[:, None]).float()
    return direction(choices - siblings @ choices / siblings.sum(-1, keepdim=True))


def _choices(
    outputs: Outputs, batch: Batch, choices: Tensor, pairs: Tensor, queries: Tensor, weights: Tensor
) -> Tensor:
    """Choices are compared with the meaning of the words that likely follow each first token."""
    reach = pairs.softmax(-1).flip(-1).cumsum(-1).flip(-1).triu()
    likeness = choices @ (reach @ outputs.meanings / reach.sum(-1, keepdim=True).clamp(min=1)).mT
    slots = torch.arange(queries.shape[2], device=queries.device)
    owners = (batch["owners"][..., None] == slots).float()  # [batch, choices, slots]
    scales = SHARPNESS * (1 + torch.einsum("bcs,btsk->btck", owners, weights))
    asked = torch.einsum("btsd,bcd->btcs", queries, choices)
    logits = (
        scales[..., :1] * likeness[:, None]
        + scales[..., 1:] / 2 * batch["spelled"][:, None]
        + (asked * owners[:, None]).sum(-1, keepdim=True)
    )
    # A softmax within each slot's choices.
    index = batch["owners"].remainder(len(slots) + 1)[:, None, :, None].expand_as(logits)
    tops = logits.new_zeros(*logits.shape[:2], len(slots) + 1, logits.shape[-1])
    odds = (
        logits
        - tops.scatter_reduce(2, index, logits.detach(), "amax", include_self=False).gather(
            2, index
        )
    ).exp()
    return odds / tops.scatter_add(2, index, odds).gather(2, index)
