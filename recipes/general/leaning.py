"""The last touch to the second stage: on unseen schemas it misses more values than it invents."""

import torch

from slotwise.models.stream.layout import KEY, PLACES, QUERY, Action, Pointer
from slotwise.models.stream.network import Network

# In log-odds. Chosen on the held-out written tasks; MultiWOZ's dev score hardly moves with them.
_AGAINST_KEEPING = 0.6
_TOWARDS_ADDING = 1.2


@torch.no_grad()
def lean_to_recall(network: Network) -> None:
    bias = network.probe_head.bias
    bias[Action.KEEP] -= _AGAINST_KEEPING
    adding = len(Action) + Pointer.ADD * QUERY + KEY
    bias[adding : adding + PLACES] += _TOWARDS_ADDING
