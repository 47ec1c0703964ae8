"""What a family of models gives the training loop."""

from collections.abc import Mapping, Sequence
from importlib import import_module
from pathlib import Path
from random import Random
from typing import Any, Protocol

import numpy as np
from torch import Tensor, nn

from slotwise.dialogue import Dialogue
from slotwise.models.folder import check_family
from slotwise.schema import Schema


class Example(Protocol):
    @property
    def sizes(self) -> tuple[int, ...]:
        """The dimensions that a batch pads to the largest of its examples."""


class Trainee(Protocol):
    """A network, with the way from labelled dialogues to its loss, and its export."""

    family: str
    network: nn.Module
    trained_on: list[str]
    """What the weights that it starts from were trained on."""
    files: tuple[str, ...]
    """The names of what `export` writes."""
    tuning: Mapping[str, Any]
    """The training `Settings` in which `slotwise train` departs from the defaults."""

    def encode(self, schema: Schema, dialogue: Dialogue, rng: Random) -> Any:
        """An `Example`, from a dialogue that has at least one gold state."""

    def cost(self, sizes: Sequence[int]) -> float:
        """The work for an example of these sizes, roughly in tokens."""

    def collate(self, examples: Sequence[Any]) -> Mapping[str, np.ndarray]:
        """The batch that `network` is called with, before it is made tensors."""

    def loss(self, outputs: Any, batch: Mapping[str, Tensor]) -> Tensor: ...

    def parameter_groups(self, learning_rate: float) -> list[dict[str, Any]]: ...

    def export(self, folder: Path) -> dict[str, Any]:
        """Write the files that the family's runtime loads, and return the manifest's settings."""


def create_trainee(
    family: str,
    *,
    start: str | Path | None,
    encoder: str | None,
    data: Sequence[tuple[Schema, Dialogue]] = (),
) -> Trainee:
    """Go on from the model `start` or, given `encoder`, begin a new one on that.

    With neither, the stream family goes on from the bundled model and the others begin on their
    own small encoder. `data` is a sample of what will be trained on, for a family that takes its
    vocabulary or statistics from it.
    """
    check_family(family)
    module = import_module(f"slotwise.models.{family}.trainee")
    return module.create(start=start, encoder=encoder, data=data)
