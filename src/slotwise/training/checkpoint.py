"""All that a killed run needs to go on, in one safetensors file that is replaced atomically."""

import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import torch
from safetensors import SafetensorError, safe_open
from safetensors.torch import load_file, save_file
from torch import Tensor, nn
from torch.optim import Optimizer

from slotwise.errors import InputError

CHECKPOINT_FILE = "checkpoint.safetensors"
FORMAT_VERSION = 1


@dataclass(kw_only=True)
class Progress:
    """How far a run has come."""

    run: str
    """Tells this run's data and settings from another's."""
    steps: int = 0
    seconds: float = 0.0
    cursors: list[list[int]] = field(default_factory=list)
    """For each process, its next chunk and batch."""
    scores: list[float] = field(default_factory=list)
    best: dict[str, Tensor] = field(default_factory=dict)
    """The weights with the best of `scores`."""


def save(path: Path, progress: Progress, network: nn.Module, optimizer: Optimizer) -> None:
    tensors = {f"network/{name}": tensor for name, tensor in trained_weights(network).items()}
    tensors |= {f"best/{name}": tensor for name, tensor in progress.best.items()}
    for index, state in optimizer.state_dict()["state"].items():
        tensors |= {f"optimizer/{index}/{name}": tensor for name, tensor in state.items()}
    facts = {key: value for key, value in vars(progress).items() if key != "best"}
    partial = path.with_suffix(".partial")
    save_file(tensors, partial, {"progress": json.dumps({"version": FORMAT_VERSION, **facts})})
    partial.replace(path)


def restore(path: Path, run: str, network: nn.Module, optimizer: Optimizer) -> Progress:
    """Go on from the checkpoint, if there is one."""
    if not path.exists():
        return Progress(run=run)
    fix = "Delete it to start afresh, or choose another folder."
    try:
        with safe_open(path, "pt") as file:
            facts = json.loads(file.metadata()["progress"])
        tensors = load_file(path)
    except (SafetensorError, KeyError, TypeError, ValueError) as error:
        raise InputError(f"this checkpoint is damaged. {fix}", file=path) from error
    if facts.pop("version") != FORMAT_VERSION or facts["run"] != run:
        problem = "this checkpoint is from an unfinished run with other data or options."
        raise InputError(f"{problem} Repeat that command to finish it. {fix}", file=path)
    network.load_state_dict(_under("network/", tensors), strict=False)
    state: dict[int, dict[str, Any]] = {}
    for key, tensor in _under("optimizer/", tensors).items():
        index, name = key.split("/")
        state.setdefault(int(index), {})[name] = tensor
    optimizer.load_state_dict({**optimizer.state_dict(), "state": state})
    return Progress(**facts, best=_under("best/", tensors))


def trained_weights(network: nn.Module) -> dict[str, Tensor]:
    """A copy of every weight that training can change."""
    frozen = {name for name, weight in network.named_parameters() if not weight.requires_grad}
    weights = network.state_dict().items()
    return {name: w.to(torch.device("cpu"), copy=True) for name, w in weights if name not in frozen}


def _under(prefix: str, tensors: dict[str, Tensor]) -> dict[str, Tensor]:
    return {key.removeprefix(prefix): x for key, x in tensors.items() if key.startswith(prefix)}
