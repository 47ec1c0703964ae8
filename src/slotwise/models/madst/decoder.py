"""Equations 15 to 17: the pointer-generator, and the slot gate."""

from typing import NamedTuple

import torch
from torch import Tensor, nn

from slotwise.models.madst.attention import Attention, masked_softmax
from slotwise.models.madst.layout import Gate, Shape


class Steps(NamedTuple):
    states: Tensor  # [B, S, T, H]
    pointers: Tensor  # [B, S, T, J]: P_history, by position
    contexts: Tensor  # [B, S, T, H]
    generating: Tensor  # [B, S, T]: p_gen


class Decoder(nn.Module):
    def __init__(self, shape: Shape, vocabulary: int) -> None:
        super().__init__()
        self.shape, hidden, width = shape, shape.hidden, shape.words + shape.characters
        self.initial = nn.Identity() if shape.trade else nn.Linear(2 * hidden, hidden)  # 15
        self.gru = nn.GRU(width, hidden, batch_first=True)
        self.dropout = nn.Dropout(0.0)
        self.pointer = None if shape.trade else Attention(hidden, hidden)
        self.switch = nn.Linear(2 * hidden + width, 1)
        self.output = nn.Linear(hidden, shape.words if shape.trade else vocabulary)
        if shape.gate:
            self.classifier = nn.Linear(hidden if shape.trade else 2 * hidden, len(Gate))

    def forward(self, inputs: Tensor, state: Tensor, history: Tensor, mask: Tensor) -> Steps:
        """One step for each of `inputs` [B, S, T, width], going on from `state` [B, S, H]."""
        inputs = self.dropout(inputs)
        states, _ = self.gru(inputs.flatten(0, 1), state.flatten(0, 1)[None].contiguous())
        states = states.unflatten(0, inputs.shape[:2])
        if self.pointer is None:
            pointers = masked_softmax(states @ history.mT, mask)
        else:
            pointers = self.pointer(states, history, mask)
        contexts = pointers @ history
        generating = self.switch(torch.cat([states, contexts, inputs], -1)).sigmoid()
        return Steps(states, pointers, contexts, generating[..., 0])

    def gate(self, steps: Steps) -> Tensor:
        """The logits of `Gate`, from the first step: [B, S, 3]."""
        parts = [steps.contexts] if self.shape.trade else [steps.contexts, steps.states]
        return self.classifier(self.dropout(torch.cat([part[:, :, 0] for part in parts], -1)))

    def generated(self, states: Tensor, words: Tensor) -> Tensor:
        """Equation 16: P_vocab. TRADE scores the state against the vectors of the `words`."""
        scores = self.output(self.dropout(states))
        return (scores @ words.T if self.shape.trade else scores).softmax(-1)


def final_distribution(
    generating: Tensor, generated: Tensor, pointers: Tensor, copies: Tensor
) -> Tensor:
    """Equation 17, over the vocabulary and then the history's words outside it: [N, V + J].

    `copies` [N, J] is the id of the word at each position, so a word said twice has both shares.
    """
    share = generating.unsqueeze(-1)
    room = nn.functional.pad(share * generated, (0, copies.shape[-1]))
    return room.scatter_add(-1, copies, (1 - share) * pointers)
