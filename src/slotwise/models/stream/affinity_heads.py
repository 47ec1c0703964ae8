"""affinity.py's arithmetic for a batch of whole dialogues, in training."""

import torch
from torch import Tensor
from torch.nn import functional as F

from slotwise.models.stream.layout import (
    COSINE_SCALE,
    HOP_KEY,
    HOP_OUTPUT,
    HOP_REACH,
    HOP_SCALE,
    HOP_SIZE,
    MASKED,
    RIVAL_SHARPNESS,
    SAME_KIND,
    SAMENESS,
)
from slotwise.models.stream.network import Batch, Outputs, masked


def affinities(outputs: Outputs, batch: Batch, choices: Tensor) -> Tensor:
    """[batch, slots, tokens, size]. `choices` are contrasts."""
    questions, real = outputs.questions, (batch["domains"] >= 0)[..., None]
    rivals = _rivals(questions.detach(), batch)
    apart = direction(questions - rivals @ questions)
    centred = questions - (questions * real).sum(1, keepdim=True) / real.sum(1, keepdim=True)
    meanings = COSINE_SCALE * F.normalize(outputs.meanings, dim=-1).mT
    likeness = outputs.sight.features[..., -1]
    lead = likeness - rivals @ likeness
    signals = torch.stack(
        [
            *(likeness, lead.relu(), (-lead).relu()),
            *(centred @ meanings, apart @ meanings, _best_by_slot(choices @ meanings, batch)),
        ],
        -1,
    )
    hopped = torch.einsum(
        "bhnm,bsmk->bsnhk", _attention(outputs.tokens[HOP_OUTPUT], batch), signals
    )
    return torch.cat([signals, HOP_SCALE * hopped.flatten(-2)], -1)


def direction(apart: Tensor) -> Tensor:
    """As `maths.direction`."""
    return apart * (apart.square().sum(-1, keepdim=True) + SAMENESS).rsqrt()


def _rivals(questions: Tensor, batch: Batch) -> Tensor:
    kinds = batch["kinds"]
    scores = RIVAL_SHARPNESS * questions @ questions.mT
    scores = scores + SAME_KIND * (kinds[:, :, None] == kinds[:, None])
    itself = torch.eye(kinds.shape[1], dtype=torch.bool, device=kinds.device)
    return (
        scores.masked_fill(itself, MASKED) + 2 * masked(batch["domains"] >= 0)[:, None]
    ).softmax(-1)


def _best_by_slot(cosines: Tensor, batch: Batch) -> Tensor:
    """[batch, choices, tokens] to [batch, slots, tokens]; zero for a slot with no choices."""
    slots = batch["kinds"].shape[1]
    index = batch["owners"].remainder(slots + 1)[..., None].expand_as(cosines)
    best = cosines.new_zeros(len(cosines), slots + 1, cosines.shape[2])
    return best.scatter_reduce(1, index, cosines, "amax", include_self=False)[:, :slots]


def _attention(hops: Tensor, batch: Batch) -> Tensor:
    """[batch, hops, tokens, tokens], within each piece."""
    heads = hops.unflatten(-1, (-1, HOP_SIZE)).transpose(1, 2)
    query, key, by_distance = heads.split([HOP_KEY, HOP_KEY, 2 * HOP_REACH + 1], -1)
    turns = batch["turns"]
    tokens = torch.arange(turns.shape[1], device=turns.device)
    distances = (tokens - tokens[:, None]).clamp(-HOP_REACH, HOP_REACH) + HOP_REACH
    scores = query @ key.mT * HOP_KEY**-0.5
    scores = scores + by_distance.gather(-1, distances.expand_as(scores))
    return (scores + masked(turns[:, :, None] == turns[:, None])[:, None]).softmax(-1)
