"""Batches of questions, and the cross-entropy of their right answers."""

from collections.abc import Mapping, Sequence

import numpy as np
import torch
from torch import Tensor

from slotwise.models.starc.examples import CHOICE, SPAN, Example
from slotwise.models.starc.network import Answerer


def collate(
    answerers: Mapping[str, Answerer], examples: Sequence[Example]
) -> dict[str, np.ndarray]:
    batch: dict[str, np.ndarray] = {}
    for kind, answerer in answerers.items():
        if own := [each for each in examples if each.kind == kind and each.sequences]:
            arrays = answerer.inputs([sequence for each in own for sequence in each.sequences])
            counts = np.array([len(each.spans or each.sequences) for each in own])
            arrays["filled"] = np.arange(counts.max()) < counts[:, None]
            if kind == SPAN:
                arrays["answers"] = np.zeros((*arrays["filled"].shape, 2), np.int64)
                arrays["answers"][arrays["filled"]] = [span for each in own for span in each.spans]
            else:
                shifts = [each.shifts or [0] * len(each.sequences) for each in own]
                arrays["shifts"] = np.concatenate(shifts).astype(np.float32)
            if all(each.luck is not None for each in own):
                arrays["luck"] = np.array([each.luck for each in own], np.float32)
            batch |= {f"{kind}_{name}": array for name, array in arrays.items()}
    return batch


def part_of(batch: Mapping[str, Tensor], kind: str) -> dict[str, Tensor]:
    return {key.removeprefix(f"{kind}_"): x for key, x in batch.items() if key.startswith(kind)}


def loss(outputs: Mapping[str, Tensor], batch: Mapping[str, Tensor]) -> Tensor:
    """The mean over the batch's questions."""
    kinds = [kind for kind in (SPAN, CHOICE) if kind in outputs]
    parts = [losses(kind, outputs[kind], part_of(batch, kind)) for kind in kinds]
    return torch.cat(parts).mean() + outputs.get("zero", 0) if parts else outputs["zero"]


def losses(kind: str, outputs: Tensor, inputs: Mapping[str, Tensor]) -> Tensor:
    """One for each of a reader's questions."""
    if kind == SPAN:
        return span_loss(outputs, inputs["answers"], inputs["filled"])
    return choice_loss(outputs + inputs["shifts"], inputs["filled"])


def span_loss(chances: Tensor, answers: Tensor, filled: Tensor) -> Tensor:
    """The mean loss of start and end. Where a value is said twice, either span is right."""
    spans = chances.gather(1, answers).sum(-1)  # [questions, answers]
    return -spans.masked_fill(~filled, -torch.inf).logsumexp(1) / 2


def choice_loss(logits: Tensor, filled: Tensor) -> Tensor:
    """A softmax over each question's own sequences, of which the first is right."""
    table = logits.new_full(filled.shape, -torch.inf).masked_scatter(filled, logits)
    return -table.log_softmax(1)[:, 0]  # [questions]
