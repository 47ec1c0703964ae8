"""The readers as one module, for the training loop."""

from collections.abc import Mapping
from typing import cast

import torch
from torch import Tensor, nn

from slotwise.models.starc import selective
from slotwise.models.starc.loss import part_of
from slotwise.models.starc.network import Answerer


class Network(nn.Module):
    """Both models, or one of them. A batch's keys begin with the kind that they are for."""

    def __init__(self, answerers: Mapping[str, Answerer]) -> None:
        super().__init__()
        self.answerers = nn.ModuleDict(answerers)

    def forward(self, batch: Mapping[str, Tensor]) -> dict[str, Tensor]:
        outputs, resting = {}, []
        for kind, answerer in cast(Mapping[str, Answerer], self.answerers).items():
            if inputs := part_of(batch, kind):
                outputs[kind] = selective.answer(answerer, inputs)
            else:
                resting += [weight for weight in answerer.parameters() if weight.requires_grad]
        if resting and (not outputs or torch.distributed.is_initialized()):
            # Processes wait for one another's gradient of every weight, so each must have one.
            outputs["zero"] = 0 * torch.stack([weight.flatten()[0] for weight in resting]).sum()
        return outputs
