"""The starc family behind the training interface."""

import logging
from collections import Counter
from collections.abc import Mapping, Sequence
from copy import deepcopy
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

from slotwise.dialogue import Dialogue
from slotwise.errors import InputError
from slotwise.models.folder import Manifest, find_model
from slotwise.models.starc import weights
from slotwise.models.starc.examples import CHOICE, SPAN
from slotwise.models.starc.loss import collate, loss
from slotwise.models.starc.network import Answerer
from slotwise.models.starc.pair import Network
from slotwise.models.starc.sampling import Sampler, Sampling
from slotwise.models.starc.slots import is_categorical, split
from slotwise.schema import Schema

ENCODER = "cross-encoder/ms-marco-MiniLM-L6-v2"
"""Small, and already trained on pairs of a question and a passage."""
_RATE, _WIDTH = 1.5e-4, 384  # the learning rate at this width; it falls with the width's square
_HEAD = 10.0  # the learning rate of the layer on top, which may start from nothing
_CHECKED = 1_000  # the most dialogues whose values are looked for before training

Data = Sequence[tuple[Schema, Dialogue]]
log = logging.getLogger("slotwise.starc")


class StarcTrainee:
    """An example is one question about one turn, so `batch_dialogues` counts questions."""

    family = "starc"
    files: tuple[str, ...] = weights.FILES

    def __init__(
        self,
        answerers: Mapping[str, Answerer],
        split: Mapping[str, bool],
        trained_on: list[str],
        sampling: Sampling | None = None,
    ) -> None:
        self.answerers, self.split, self.trained_on = answerers, split, trained_on
        self.network = Network(answerers).train()
        width = max(_WIDTH, *(each.head.in_features for each in answerers.values()))
        self.tuning: Mapping[str, Any] = {
            "learning_rate": _RATE * (_WIDTH / width) ** 2,
            "batch_cost": 2_000,
            "validations": 0,  # tracking a turn costs as much as several steps
        }
        layouts = {kind: each.layout for kind, each in answerers.items()}
        self._sampler = Sampler(layouts, split, sampling or Sampling())
        self.encode, self.collate, self.loss = self._sampler.draw, partial(collate, answerers), loss
        self._passed_over: dict[str, Any] | None = None

    def cost(self, sizes: Sequence[int]) -> float:
        sequences, tokens = sizes
        return sequences * tokens

    def parameter_groups(self, learning_rate: float) -> list[dict[str, Any]]:
        groups: dict[tuple[float, float], list[Any]] = {}
        for name, weight in self.network.named_parameters():
            if weight.requires_grad:
                rate = learning_rate * (_HEAD if name.split(".")[2] == "head" else 1)
                groups.setdefault((rate, 0.01 * (weight.ndim > 1)), []).append(weight)
        return [{"params": p, "lr": lr, "weight_decay": d} for (lr, d), p in groups.items()]

    def freeze_words(self) -> None:
        """On a CPU, a small encoder's table of words is half of the optimiser's work."""
        for answerer in self.answerers.values():
            answerer.encoder.get_input_embeddings().requires_grad_(False)

    def count_passed_over(self, data: Data) -> None:
        """Warn of the gold values that cannot be taught, and record them for the manifest."""
        data = Random(0).sample(data, min(len(data), _CHECKED))
        verdicts = [each for pair in data for each in self._sampler.unanswerable(*pair)]
        lost = Counter(name for name, is_lost in verdicts if is_lost)
        by_slot = dict(lost.most_common())
        self._passed_over = {"dialogues": len(data), "values": len(verdicts), "by_slot": by_slot}
        if lost:
            log.warning(
                f"{lost.total():,} of {len(verdicts):,} gold values in {len(data):,} dialogues are "
                "nowhere in the text, or not among the choices, and are not trained on. Most are "
                f"of {', '.join(f'{name} ({count})' for name, count in lost.most_common(3))}."
            )

    def export(self, folder: Path) -> dict[str, Any]:
        settings = weights.write(folder, self.answerers, self.split)
        return settings | ({"passed_over": self._passed_over} if self._passed_over else {})


def create(
    *,
    start: str | Path | None,
    encoder: str | None,
    data: Data = (),
    sampling: Sampling | None = None,
) -> StarcTrainee:
    """It has the readers that the data's slots need, and any other that `start` has."""
    answerers: dict[str, Answerer] = {}
    decided: dict[str, bool] = {}
    trained_on = [f"the encoder {encoder or ENCODER}"]
    if encoder is None and start is not None:
        folder = find_model(start)
        manifest = Manifest.read(folder)
        if manifest.family != StarcTrainee.family:
            raise InputError(f"{folder} is a {manifest.family} model. Start from a starc model.")
        (answerers, decided), trained_on = weights.read(folder, manifest), list(manifest.trained_on)
    schemas = {id(schema): schema for schema, _ in data}.values()
    for schema in schemas:
        decided = split(schema, (d for own, d in data if own is schema)) | decided
    slots = [slot for schema in schemas for slot in schema.slots.values()]
    needed = {CHOICE if is_categorical(slot, decided) else SPAN for slot in slots} or {SPAN, CHOICE}
    other = next(iter(answerers.values()), None)
    for kind in sorted(needed - answerers.keys()):
        if other is None:
            answerers[kind] = weights.from_encoder(kind, encoder or ENCODER)
        else:
            answerers[kind] = Answerer(kind, deepcopy(other.encoder), other.layout)
    trainee = StarcTrainee(answerers, decided, trained_on, sampling)
    trainee.freeze_words()
    trainee.count_passed_over(data)
    return trainee
