"""The belief recurrence and the targets, on cases worked by hand."""

from random import Random

import pytest
import torch

from slotwise.dialogue import Dialogue, Message
from slotwise.models.stream.layout import WINDOW_PIECES, WINDOW_TOKENS, Action, window_start
from slotwise.models.stream.loss import belief


def test_belief_is_what_is_kept_plus_what_is_set():
    keep = torch.tensor([0.2, 0.5, 0.9]).log().view(1, 3, 1).expand(1, 3, 2)
    taken = torch.tensor([[0.7, 0.1], [0.3, 0.1], [0.05, 0.01]]).log()[None]
    beliefs = belief(keep, taken, torch.tensor([[False, True]])).exp()[0]
    assert beliefs[:, 0].tolist() == pytest.approx([0.7, 0.65, 0.635])
    assert beliefs[:, 1].tolist() == pytest.approx([0.3, 0.25, 0.235])


def test_the_window_is_bounded_in_pieces_and_in_tokens():
    assert window_start([5] * 30) == 30 - WINDOW_PIECES
    assert window_start([WINDOW_TOKENS // 3] * 5) == 2


def value_tracks(trainee, schema, *messages):
    arrays = trainee.encode(schema, Dialogue(messages=messages), Random(0)).arrays
    chosen = arrays["track_actions"] == Action.SET
    return arrays["spans"][chosen].tolist(), arrays["held"][:, chosen].T.tolist()


def test_every_mention_of_a_value_is_a_target(make_trainee, cab):
    spans, held = value_tracks(
        make_trainee(),
        cab,
        Message("assistant", "to Hull"),
        Message("user", "yes Hull", {"goal": "hull"}),
    )
    assert sorted(spans[0]) == [[2, 2], [5, 5]]  # [CLS] to hull [SEP] yes hull [SEP]
    assert held == [[True]]


def test_a_value_that_nobody_said_is_no_target(make_trainee, cab):
    assert value_tracks(make_trainee(), cab, Message("user", "yes", {"goal": "Hull"})) == ([], [])


def test_a_resolved_gold_value_finds_its_words(make_trainee, cab):
    spans, _ = value_tracks(make_trainee(), cab, Message("user", "for three", {"seats": 3}))
    assert [3, 3] in spans[0]  # [CLS] [SEP] for three [SEP]
