"""The madst family behind the training interface."""

import logging
import os
from collections.abc import Container, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import torch
from torch import Tensor

from slotwise.dialogue import Dialogue
from slotwise.errors import InputError
from slotwise.models.folder import Manifest, find_model
from slotwise.models.madst import glove, tagging
from slotwise.models.madst.contextual import Contextual
from slotwise.models.madst.examples import Sampler, Sampling
from slotwise.models.madst.layout import TOKENIZER_FILE, VOCABULARY_FILE, WEIGHTS_FILE, Shape
from slotwise.models.madst.loss import loss
from slotwise.models.madst.network import Network, Outputs
from slotwise.models.madst.parts import FAMILY, Parts
from slotwise.models.madst.vocabulary import Vocabulary, value_words
from slotwise.schema import Schema

Data = Sequence[tuple[Schema, Dialogue]]

TUNING: Mapping[str, Any] = {
    "learning_rate": 4e-3,
    "batch_dialogues": 16,  # an example is one turn of its dialogue
    "batch_cost": 8_000,
    "dropout": 0.1,
    "validations": 2,
}
_log = logging.getLogger(__name__)


class MadstTrainee:
    family = FAMILY
    files: tuple[str, ...] = (WEIGHTS_FILE, VOCABULARY_FILE, TOKENIZER_FILE)

    def __init__(
        self,
        parts: Parts,
        trained_on: list[str],
        *,
        sampling: Sampling | None = None,
        values: Container[str] = (),
        gamma: float = 1.0,
    ) -> None:
        self.tuning, self.trained_on, self.parts, self._gamma = TUNING, trained_on, parts, gamma
        [self.network] = parts.networks
        tagger = tagging.Tagger() if parts.shape.tagged else None
        self.encode = Sampler(parts.shape, sampling or Sampling(), tagger, values).encode
        self.collate, self.export = parts.batcher().collate, parts.save

    def cost(self, sizes: Sequence[int]) -> float:
        """The same for every variant, so that all see the same batches."""
        slots, words = sizes
        return slots * words

    def loss(self, outputs: Outputs, batch: Mapping[str, Tensor]) -> Tensor:
        joint, contextual = loss(outputs, batch, gamma=self._gamma), self.parts.contextual
        return joint + contextual.penalty() if contextual else joint

    def parameter_groups(self, learning_rate: float) -> list[dict[str, Any]]:
        """Plain Adam, with the paper's constants."""
        trained = [weight for weight in self.network.parameters() if weight.requires_grad]
        adam = {"betas": (0.9, 0.999), "eps": 1e-8, "weight_decay": 0.0}
        return [{"params": trained, "lr": learning_rate, **adam}]


def begin(
    shape: Shape,
    data: Data,
    *,
    vectors: Path | None = None,
    encoder: str | None = None,
    sampling: Sampling | None = None,
) -> MadstTrainee:
    """A new network with the vocabulary of `data`. A GloVe file sets the width of its words."""
    vocabulary = Vocabulary().extended(data)
    known = glove.read_glove(vectors, vocabulary.ids) if vectors else {}
    if known:
        shape = replace(shape, words=len(next(iter(known.values()))))
    network = Network(shape, len(vocabulary), Contextual.pretrained(encoder) if encoder else None)
    with torch.no_grad():
        for word, vector in known.items():
            network.embedding.words.weight[vocabulary.ids[word]] = torch.from_numpy(vector)
    credits = [f"the GloVe vectors {vectors.name}"] if vectors else []
    credits += [f"the encoder {encoder}"] if encoder else []
    parts = Parts(vocabulary, [network])
    return MadstTrainee(parts, credits, sampling=sampling, values=value_words(data))


def create(*, start: str | Path | None, encoder: str | None, data: Data = ()) -> MadstTrainee:
    """Afresh in the small setting, unless there is a model to `start` from."""
    if start is not None and encoder is None:
        return _continued(find_model(start), data)
    vectors, tagged = os.environ.get("SLOTWISE_GLOVE"), os.environ.get("SLOTWISE_SPACY") == "1"
    if not vectors:
        _log.warning("Training without GloVe vectors. %s in SLOTWISE_GLOVE.", glove.HOW_TO_GET)
    if not tagged:
        how = f"For them, set SLOTWISE_SPACY=1 after: {tagging.HOW_TO_GET}"
        _log.warning("Training without spaCy's tags. %s", how)
    path = Path(vectors) if vectors else None
    return begin(Shape(tagged=tagged), data, vectors=path, encoder=encoder)


def _continued(folder: Path, data: Data) -> MadstTrainee:
    """The same weights, with rows for the new words of `data`."""
    manifest = Manifest.read(folder)
    old = Parts.load(folder, manifest)
    if len(old.networks) > 1:
        raise InputError("this is an ensemble. Start from one of its members.", file=folder)
    vocabulary = old.vocabulary.extended(data)
    network = Network(old.shape, len(vocabulary), old.contextual)
    weights = network.state_dict()
    for name, weight in old.networks[0].state_dict().items():
        weights[name][: len(weight)] = weight
    parts = Parts(vocabulary, [network])
    return MadstTrainee(parts, list(manifest.trained_on), values=value_words(data))
