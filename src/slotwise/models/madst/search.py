"""Greedy decoding, by one network or by the mean of several networks' probabilities."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np
import torch
from torch import Tensor

from slotwise.models.madst.batching import Batcher, Example
from slotwise.models.madst.decoder import Steps
from slotwise.models.madst.layout import VALUE_WORDS, Gate
from slotwise.models.madst.network import Network, Opening
from slotwise.models.madst.vocabulary import (
    AND,
    ANY,
    ASSISTANT_SAYS,
    END,
    NONE,
    PAD,
    UNKNOWN,
    USER_SAYS,
)

_NEVER = (PAD, UNKNOWN, USER_SAYS, ASSISTANT_SAYS)
_VERDICTS = {NONE: Gate.NONE, ANY: Gate.DONTCARE}


@dataclass
class Decoded:
    """One slot's answer: the gate's verdict and then, for each step, the word and its chance."""

    gate: Gate
    chance: float
    words: list[str] = field(default_factory=list)
    chances: list[float] = field(default_factory=list)
    pointers: list[np.ndarray] = field(default_factory=list)


def tensors(arrays: Mapping[str, np.ndarray]) -> dict[str, Tensor]:
    return {name: torch.from_numpy(array) for name, array in arrays.items()}


@torch.inference_mode()
def search(networks: Sequence[Network], batcher: Batcher, example: Example) -> list[Decoded]:
    """An answer for each of the example's slots. Only those that pass the gate are decoded."""
    batch, gated = tensors(batcher.collate([example])), networks[0].shape.gate
    openings = [network.encode(batch)[0] for network in networks]
    steps = [network.decoder(*each) for network, each in zip(networks, openings, strict=True)]
    answers = [Decoded(Gate.GENERATE, 1.0) for _ in example.names]
    if gated:
        gates = _mean(n.decoder.gate(s).softmax(-1) for n, s in zip(networks, steps, strict=True))
        answers = [Decoded(Gate(int(row.argmax())), float(row.max())) for row in gates[0]]

    known, outside, active = batcher.vocabulary, batcher.outside(example), answers
    for step in range(VALUE_WORDS):
        rows = [row for row, answer in enumerate(active) if _is_open(answer)]
        if not rows:
            break
        active = [active[row] for row in rows]
        wanted = torch.zeros_like(steps[0].generating, dtype=torch.bool)
        wanted[0, rows] = True
        pairs = list(zip(networks, steps, strict=True))
        chances = _mean(network.words(each, batch["copies"], wanted) for network, each in pairs)
        barred = [*_NEVER, *(_VERDICTS if gated or step else ()), *(() if step else (AND, END))]
        chances[:, [known.ids[symbol] for symbol in barred]] = -1
        pointers = _mean(each.pointers[wanted] for each in steps).numpy()
        for answer, row, pointer in zip(active, chances, pointers, strict=True):
            at = int(row[: len(known) + len(outside)].argmax())
            word = known.words[at] if at < len(known) else outside[at - len(known)]
            _extend(answer, word, min(float(row[at]), 1.0), pointer)
        last = tensors(batcher.spelled("value", [[answer.words[-1:] for answer in active]]))
        openings = [
            _following(network.embedding.plain(last, "value"), opening, each, rows)
            for (network, each), opening in zip(pairs, openings, strict=True)
        ]
        steps = [network.decoder(*each) for network, each in zip(networks, openings, strict=True)]
    return answers


def _is_open(answer: Decoded) -> bool:
    return answer.gate == Gate.GENERATE and answer.words[-1:] != [END]


def _extend(answer: Decoded, word: str, chance: float, pointer: np.ndarray) -> None:
    if word in _VERDICTS:  # from a network that has no gate
        answer.gate, answer.chance = _VERDICTS[word], chance
    else:
        answer.words.append(word)
        answer.chances.append(chance)
        answer.pointers.append(pointer)


def _following(inputs: Tensor, opening: Opening, steps: Steps, rows: list[int]) -> Opening:
    """Where the next step starts, for these slots alone."""
    history = opening.history if opening.history.shape[1] == 1 else opening.history[:, rows]
    return Opening(inputs, steps.states[:, rows, -1], history, opening.mask)


def _mean(chances: Iterable[Tensor]) -> Tensor:
    return torch.stack(list(chances)).mean(0)
