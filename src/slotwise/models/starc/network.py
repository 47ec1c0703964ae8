"""The span model (figure 1) and the multiple-choice model (figure 2), each on its own encoder."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from slotwise.models.starc.examples import CHOICE, SPAN
from slotwise.models.starc.passage import Layout, Tokens

_OUTPUTS = {SPAN: 2, CHOICE: 1}
_ROUND = 8  # tokens: in bfloat16, a CPU compiles its kernels anew for each length


class Answerer(nn.Module):
    """A Hugging Face encoder with one linear layer on top, and the layout of its input."""

    INPUTS = ("ids", "types", "present", "pointable")

    def __init__(self, kind: str, encoder: Any, layout: Layout) -> None:
        super().__init__()
        self.kind, self.layout = kind, layout
        self.encoder: Any = encoder
        self.head = nn.Linear(encoder.config.hidden_size, _OUTPUTS[kind])
        nn.init.normal_(self.head.weight, std=0.02)
        if getattr(encoder, "pooler", None) is not None:
            encoder.pooler.requires_grad_(False)  # its output is not used

    def inputs(self, sequences: Sequence[Tokens]) -> dict[str, np.ndarray]:
        """Padded arrays, each [sequences, tokens]."""
        lengths = np.array([len(each.ids) for each in sequences])[:, None]
        seconds = np.array([each.second for each in sequences])[:, None]
        sizes = np.array([each.size for each in sequences])[:, None]
        at = np.arange(min(-(-lengths.max() // _ROUND) * _ROUND, self.layout.length))
        ids = np.full((len(sequences), len(at)), self.encoder.config.pad_token_id or 0, np.int64)
        ids[at < lengths] = np.concatenate([each.ids for each in sequences])
        first, second = self.layout.types
        return {
            "ids": ids,
            "types": np.where(at < seconds, first, second).astype(np.int64),
            "present": at < lengths,
            "pointable": (at == 0) | ((seconds <= at) & (at < seconds + sizes)),
        }

    def forward(self, inputs: Mapping[str, Tensor]) -> Tensor:
        """Span: [sequences, tokens, 2], log-chances of start and end. Choice: one logit each."""
        given = {"input_ids": inputs["ids"], "attention_mask": inputs["present"].long()}
        if getattr(self.encoder.config, "type_vocab_size", 0) > 1:
            given["token_type_ids"] = inputs["types"]
        states = self.encoder(**given).last_hidden_state  # [sequences, tokens, width]
        with torch.autocast(states.device.type, enabled=False):  # rounded scores would tie
            logits = self.head(states.float())
        if self.kind == CHOICE:
            return logits[:, 0, 0]
        return logits.masked_fill(~inputs["pointable"][..., None], -torch.inf).log_softmax(1)
