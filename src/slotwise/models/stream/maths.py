"""The few functions of a network that decoding needs, in NumPy. Vectors are on the last axis."""

import numpy as np

from slotwise.models.stream.layout import CAP, SAMENESS, Floats

_ONE_THREAD = 2**18  # the most multiplications in a product for which OpenBLAS starts no threads


def product(left: Floats, right: Floats) -> Floats:
    """`left @ right`, a few rows at a time, so that a turn keeps to the threads it was given."""
    rows = max(1, _ONE_THREAD // right.size)
    return np.concatenate([left[at : at + rows] @ right for at in range(0, len(left), rows)])


def softmax(logits: Floats) -> Floats:
    weights = np.exp(logits - logits.max(-1, keepdims=True))
    return weights / weights.sum(-1, keepdims=True)


def sigmoid(logits: Floats) -> Floats:
    return 0.5 + 0.5 * np.tanh(0.5 * logits)


def capped(logits: Floats) -> Floats:
    return CAP * np.tanh(logits / CAP)


def odds_of(logits: Floats) -> Floats:
    """Of tokens that are each scored apart, as those that edit a list are."""
    return np.exp(np.minimum(logits, CAP))


def unit(vectors: Floats) -> Floats:
    return vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-12)


def contrasts(choices: Floats) -> Floats:
    """The direction in which each choice differs from the others.

    Compared as they are, choices lose their meaning in training: the quickest way to be less wrong
    at first is to make them all alike.
    """
    return direction(choices - choices.mean(0))


def direction(apart: Floats) -> Floats:
    """Of unit length, unless the difference is next to nothing."""
    return apart / np.sqrt(np.square(apart).sum(-1, keepdims=True) + SAMENESS)
