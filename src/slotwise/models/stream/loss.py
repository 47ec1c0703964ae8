"""The likelihood of the gold states."""

import torch
from torch import Tensor
from torch.nn import functional as F

from slotwise.models.stream.heads import Heads
from slotwise.models.stream.layout import MASKED, Action, Pointer
from slotwise.models.stream.network import Batch, masked

_TURN_WEIGHT = 0.4  # of the action at each step, beside the belief that the actions add up to
_EVIDENCE_WEIGHT = 0.3


def loss(heads: Heads, batch: Batch) -> Tensor:
    """The mean over steps, of the sum over slots."""
    slots, choices = batch["track_slots"], batch["track_choices"]
    actions = _rows(heads.actions, slots)  # [batch, turns, tracks, actions]
    ends = _ends(heads, batch)
    starts = heads.pointers[..., Pointer.START, :].log_softmax(-1)
    words = (_at_spans(starts, batch, 0) + ends).logsumexp(-1)
    shares = _rows(heads.choices, choices.clamp(min=0))  # [batch, turns, tracks, tokens]
    chosen = ((_rows(starts, slots).exp() * shares).sum(-1) + 1e-20).log()

    kinds = batch["track_actions"][:, None]
    value = torch.where(choices[:, None] >= 0, chosen, words) * (kinds >= Action.SET)
    taken = actions.gather(-1, kinds[..., None].expand(*value.shape, 1))[..., 0] + value
    taken = taken.clamp(min=MASKED)
    beliefs = belief(actions[..., Action.KEEP], taken, batch["initial"])

    weights = torch.where(batch["lists"], 1.0, _TURN_WEIGHT)
    total = (
        _sum(beliefs, batch["held"])
        + _sum(taken * weights.gather(1, slots)[:, None], batch["changed"] & (taken > MASKED))
        + _sum(heads.actions[..., Action.KEEP] * weights[:, None], batch["kept"])
        + _sum(_EVIDENCE_WEIGHT * words, batch["shown"])
        + _edits(heads, batch, Pointer.ADD, batch["added"], ends, shares)
        + _edits(heads, batch, Pointer.REMOVE, batch["removed"], ends, shares)
    )
    return -total / batch["active"].sum().clamp(min=1)


def belief(keep: Tensor, taken: Tensor, initial: Tensor) -> Tensor:
    """The logarithm of b[t] = keep[t] * b[t-1] + taken[t], from logarithms along axis 1."""
    kept = keep.cumsum(1)
    terms = torch.cat([masked(initial)[:, None], taken - kept], 1)
    return kept + terms.logcumsumexp(1)[:, 1:]


def _sum(log_chances: Tensor, counted: Tensor) -> Tensor:
    """A target that the masks rule out, such as a change on an empty message, is left out."""
    return torch.where(counted & (log_chances > MASKED / 10), log_chances, 0).sum()


def _rows(table: Tensor, rows: Tensor) -> Tensor:
    """[batch, turns, any, size] at [batch, tracks]."""
    return table.gather(2, rows[:, None, :, None].expand(-1, table.shape[1], -1, table.shape[3]))


def _at_spans(table: Tensor, batch: Batch, edge: int) -> Tensor:
    """[batch, turns, slots, tokens] at an edge of each span: [batch, turns, tracks, spans]."""
    tokens = batch["spans"][..., edge].clamp(min=0)
    index = (batch["track_slots"][..., None] * table.shape[3] + tokens).flatten(1)
    found = table.flatten(2).gather(2, index[:, None].expand(-1, table.shape[1], -1))
    return found.unflatten(2, tokens.shape[1:])


def _ends(heads: Heads, batch: Batch) -> Tensor:
    """The log chance of each span's last token, given its first."""
    first, last = batch["spans"].clamp(min=0).unbind(-1)
    index = (first * heads.pairs.shape[2] + last).flatten(1)
    own = heads.pairs.flatten(1).gather(1, index).view_as(first)
    own = own + masked(batch["spans"][..., 0] >= 0)
    logits = _at_spans(heads.pointers[..., Pointer.END, :], batch, 1)
    return logits + own[:, None] - _at_spans(heads.end_totals, batch, 0)


def _edits(
    heads: Heads, batch: Batch, pointer: Pointer, edited: Tensor, ends: Tensor, shares: Tensor
) -> Tensor:
    """An edited item's mentions fire, taken together, and name it. No other token fires."""
    logits, firsts = heads.pointers[..., pointer, :], batch["spans"][..., 0]
    own = _at_spans(logits, batch, 0) + masked(firsts >= 0)[:, None]
    tokens = firsts.clamp(min=0)[:, None].expand_as(own)
    is_choice = batch["track_choices"][:, None, :, None] >= 0
    named = torch.where(is_choice, (shares.gather(-1, tokens) + 1e-20).log(), 0)
    named = named + torch.where(is_choice, _EVIDENCE_WEIGHT, 1.0) * ends
    fired = F.logsigmoid(own.logsumexp(-1)) + (own.log_softmax(-1) + named).logsumexp(-1)

    index = (batch["track_slots"][:, None, :, None] * logits.shape[3] + tokens).flatten(2)
    marks = (edited[..., None] & (firsts >= 0)[:, None]).flatten(2).float()
    mentions = torch.zeros_like(logits).flatten(2).scatter_add(2, index, marks).view_as(logits)
    quiet = (F.logsigmoid(-logits) * (mentions == 0)).sum(-1)
    return _sum(fired, edited) + _sum(quiet, batch["listed"] & batch["active"][..., None])
