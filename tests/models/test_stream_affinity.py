"""Affinities, on a case worked by hand: "quoted 18 charged 41", and a slot for each amount."""

import numpy as np
import pytest

from slotwise.models.stream.affinity import Affinity
from slotwise.models.stream.layout import COSINE_SCALE, HOP_KEY, HOP_REACH, HOP_SCALE, HOP_SIZE
from slotwise.models.stream.maths import product

QUOTED, CHARGED, AMOUNT = np.eye(3, dtype=np.float32)
MEANINGS = np.stack([QUOTED, AMOUNT, CHARGED, AMOUNT])
LIKENESS = np.array([[1, 0, 0, 0], [0, 0, 1, 0]], np.float32)


def one_back():
    hops = np.zeros((4, 1, HOP_SIZE), np.float32)
    hops[..., 2 * HOP_KEY + HOP_REACH - 1] = 50
    return hops


def test_an_amount_takes_on_the_word_before_it():
    affinity = Affinity(np.stack([QUOTED, CHARGED]), np.zeros(2, int), [None, None])
    own, hopped = np.split(affinity.of(LIKENESS, MEANINGS, one_back()), 2, -1)
    assert not own[:, [1, 3]].any()
    centred, apart = COSINE_SCALE / 2, COSINE_SCALE / 2**0.5
    mine, theirs = [1, 1, 0, centred, apart, 0], [0, 0, 1, -centred, -apart, 0]
    expected = HOP_SCALE * np.array([[mine, theirs], [theirs, mine]])
    assert hopped[:, [1, 3]] == pytest.approx(expected, abs=0.01)


def test_a_lone_slot_has_no_rival_but_has_its_best_choice():
    affinity = Affinity(QUOTED[None], np.zeros(1, int), [np.stack([QUOTED, CHARGED])])
    own = affinity.of(LIKENESS[:1], MEANINGS, one_back())[0, :, :6]
    assert not own[:, 1:5].any()
    assert own[:, 5] == pytest.approx([COSINE_SCALE, 0, COSINE_SCALE, 0])


def test_a_product_in_parts_is_the_whole_product():
    left, right = np.random.default_rng(0).normal(size=(2, 100, 100))
    assert product(left, right) == pytest.approx(left @ right)
