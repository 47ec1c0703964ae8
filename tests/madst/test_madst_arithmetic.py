"""MA-DST's equations, on cases worked by hand."""

import math

import pytest
import torch
from torch.testing import assert_close

from slotwise.models.madst.attention import Attention, fuse, summarise
from slotwise.models.madst.decoder import final_distribution
from slotwise.models.madst.loss import loss
from slotwise.models.madst.network import Outputs
from slotwise.models.madst.recurrence import BiGru

T = torch.tensor


@pytest.fixture
def attention():
    """W is the identity, and D is diag(ln 2, ln 3)."""
    attention = Attention(2, 2).requires_grad_(False)
    attention.project.weight.copy_(torch.eye(2))
    attention.diagonal.copy_(T([2.0, 3.0]).log())
    return attention


def test_attention_gives_padding_nothing_however_well_it_scores(attention):
    queries = T([[1.0, 1.0], [2.0, -5.0]])  # the ReLU makes the second [2, 0]
    keys = T([[1.0, 0.0], [0.0, 1.0], [50.0, 50.0]])
    weights = attention(queries, keys, T([True, True, False]))
    assert_close(weights, T([[2 / 5, 3 / 5, 0], [4 / 5, 1 / 5, 0]]))


def test_self_attention_sees_both_ways_and_itself(attention):
    states = T([[1.0, 0.0], [1.0, 1.0], [9.0, 9.0]])
    weights = attention(states, states, T([True, True, False]))
    assert_close(weights[:2], T([[2 / 4, 2 / 4, 0], [2 / 8, 6 / 8, 0]]))


def test_each_slot_has_its_own_mask_over_one_history(attention):
    history, names = T([[[[1.0, 1.0]]]]), torch.eye(2).expand(1, 3, 2, 2)
    weights = attention(history, names, T([[[True, True], [True, False], [False, False]]]))
    assert_close(weights[0, :2, 0], T([[2 / 5, 3 / 5], [1, 0]]))
    assert weights.isfinite().all()  # the third slot is padding


def test_fusion_is_both_their_sum_and_their_product():
    assert fuse(T([1.0, 2.0]), T([3.0, 4.0])).tolist() == [1, 2, 3, 4, 4, 6, 3, 8]


def test_the_summary_weighs_each_word_by_its_score():
    states = T([[1.0, 0.0], [1.0, 2.0], [7.0, 7.0]])  # they score 2 and 4
    assert summarise(states, T([2.0, 1.0]), T([True, True, False])).tolist() == [6, 8]


def test_copying_adds_up_repeats_and_reaches_words_outside_the_vocabulary():
    copies = T([[1, 3, 1, 0]])  # word 1 twice, word 3 of a vocabulary of three, and padding
    final = final_distribution(T([0.25]), T([[0.2, 0.4, 0.4]]), T([[0.2, 0.4, 0.4, 0.0]]), copies)
    assert_close(final, T([[0.05, 0.1 + 0.75 * 0.6, 0.1, 0.75 * 0.4, 0, 0, 0]]))


def test_the_loss_is_the_generators_plus_gamma_times_the_gates():
    batch = {
        "targets": T([[[2, 1], [0, 0], [0, 0]]]),
        "gates": T([[2, 0, 0]]),
        "weights": T([[1.0, 3.0, 0.0]]),  # the second slot stands for three, and the third pads
    }
    gates = T([[[0.25, 0.25, 0.5], [0.25, 0.5, 0.25], [0.01, 0.01, 0.98]]]).log()
    words = T([[0.25, 0.25, 0.5], [0.75, 0.125, 0.125]])
    generator, gate = (1 + 3) / 2 * math.log(2), (1 + 3 * 2) / 4 * math.log(2)
    assert loss(Outputs(gates, words), batch, gamma=2) == pytest.approx(generator + 2 * gate)
    assert loss(Outputs(None, words), batch) == pytest.approx(generator)


def test_the_stepped_gru_has_the_states_and_gradients_of_pytorchs():
    torch.manual_seed(0)
    layer = BiGru(5, 4).double()
    rows = torch.randn(3, 6, 5, dtype=torch.double, requires_grad=True)
    mask = torch.arange(6) < T([[6], [1], [4]])
    probe, results = torch.randn(11, 8, dtype=torch.double), []
    for way in (layer.stepped, layer.packed):
        states = torch.cat(way(rows, mask), -1)[mask]
        slopes = torch.autograd.grad((states * probe).sum(), [rows, *layer.parameters()])
        results.append([states, *slopes])
    assert_close(*results)
