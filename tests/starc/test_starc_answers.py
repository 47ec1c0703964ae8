"""Scores to answers and losses, on numbers that can be checked on paper."""

import math
from datetime import datetime

import numpy as np
import pytest
import torch
from torch import nn

from slotwise import Schema, Tracker
from slotwise.models.starc.decoding import Spans, best_option
from slotwise.models.starc.examples import SPAN
from slotwise.models.starc.loss import choice_loss, span_loss
from slotwise.models.starc.passage import Said
from slotwise.models.starc.questions import NOT_MENTIONED, Question
from slotwise.models.starc.reader import StarcModel
from slotwise.state import Evidence


def best(layout, starts, ends, **options):
    """Position 0 is the first token, and then: a : hull ? u : to york."""
    passage = layout.passage([Said(0, "assistant", "Hull?"), Said(1, "user", "To York")])
    chances = np.full((9, 2), 1e-9)
    for column, given in enumerate((starts, ends)):
        chances[list(given), column] = list(given.values())
    return Spans(passage, passage.windows[0]).best(np.log(chances), 1, **options)


def test_a_span_competes_with_the_first_token(layout):
    span = best(layout, {0: 0.4, 8: 0.6}, {0: 0.4, 8: 0.6})
    assert (span.evidence, span.is_utterance) == (Evidence(1, 3, 7), False)
    assert span.chance == pytest.approx(0.36 / (0.36 + 0.16))
    doubtful = {0: 0.6, 8: 0.4}
    assert best(layout, doubtful, doubtful) is None
    assert best(layout, doubtful, doubtful, abstain=False).evidence == Evidence(1, 3, 7)


def test_a_span_stays_in_one_message_and_runs_forwards(layout):
    assert best(layout, {3: 0.9, 7: 0.1}, {8: 0.99, 3: 0.01}).evidence == Evidence(1, 0, 7)
    assert best(layout, {8: 0.9, 7: 0.1}, {7: 0.99, 8: 0.01}).evidence == Evidence(1, 0, 2)


def test_only_a_span_from_the_users_mark_is_dontcare(layout):
    marked, plain = best(layout, {5: 1}, {8: 1}), best(layout, {7: 1}, {8: 1})
    assert marked.evidence == plain.evidence == Evidence(1, 0, 7)
    assert (marked.is_utterance, plain.is_utterance) == (True, False)
    assert not best(layout, {1: 1}, {4: 1}).is_utterance


def test_choices_share_one_softmax(cab):
    options, logits = Question(cab.slots["car"], "en-US").options, np.log([1, 3, 2, 4])
    assert best_option(options, logits) == (NOT_MENTIONED, pytest.approx(0.4))
    assert best_option(options, logits, abstain=False) == (options[1], pytest.approx(0.5))


def test_the_choice_loss_keeps_questions_apart():
    filled = torch.tensor([[True, True, False], [True, True, True]])
    losses = choice_loss(torch.tensor([3.0, 1, 2, 2, 4]).log(), filled)
    assert losses.tolist() == pytest.approx([-math.log(3 / 4), -math.log(2 / 8)])


def test_the_span_loss_adds_up_the_right_spans():
    chances = torch.tensor([[[0.5, 0.1], [0.3, 0.2], [0.2, 0.7]]] * 2).log()
    answers = torch.tensor([[[1, 1], [2, 2]], [[1, 2], [0, 0]]])
    losses = span_loss(chances, answers, torch.tensor([[True, True], [True, False]]))
    assert losses.tolist() == pytest.approx([-math.log(0.06 + 0.14) / 2, -math.log(0.21) / 2])


@pytest.mark.parametrize(
    ("slot", "text", "value"),
    [
        ({"values": ["lan hong house", "rice boat"]}, "Zizzi", "Zizzi"),
        ({"values": ["Ely train station"]}, "Stevenage train station", "Stevenage train station"),
        ({"choices": ["east", "north"]}, "the east side of it", "east"),
        ({"type": "time"}, "half past six in the evening", "18:30"),
        ({"type": "integer", "max": 4}, "nine", None),
    ],
)
def test_canonicalisation(slot, text, value):
    question = Question(Schema.from_dict({"slots": {"x": slot}}).slots["x"], "en-US")
    assert question.canonical(text, Evidence(0, 0, len(text)), datetime(2027, 3, 1)).value == value


@pytest.mark.parametrize(("name", "value"), [("multiwoz", "yolk"), ("cab", "York")])
def test_only_multiwoz_takes_the_closest_of_its_values(layout, name, value):
    schema = Schema.from_dict({"name": name, "slots": {"goal": {"values": ["yolk", "cork"]}}})
    session = Tracker(StarcModel({SPAN: Towns(layout)}, {})).session(schema)
    assert session.user("To York")["goal"].value == value


class Towns(nn.Module):
    """Stands in for the span model: it points at a window's last town, and counts its windows."""

    def __init__(self, layout):
        super().__init__()
        self.layout, self.head, self.calls = layout, nn.Linear(1, 1), 0
        self._towns = [layout.tokenizer.token_to_id(town) for town in ("york", "hull")]

    def inputs(self, sequences):
        return {"ids": np.array([each.ids for each in sequences])}

    def forward(self, inputs):
        self.calls += 1
        [ids] = inputs["ids"].tolist()
        scores = torch.full((1, len(ids), 2), -20.0)
        scores[0, max((at for at, id in enumerate(ids) if id in self._towns), default=0)] = 0
        return scores


def test_a_value_outlasts_the_window_and_full_windows_are_not_read_again(layout):
    towns, schema = Towns(layout), Schema.from_dict({"slots": {"goal": "To where?"}})
    session = Tracker(StarcModel({SPAN: towns}, {})).session(schema)
    session.user("To York")
    for _ in range(30):
        before, state = towns.calls, session.user("fine " * 5)
        assert state["goal"].evidence == Evidence(0, 3, 7)
        assert towns.calls - before <= 2
    assert session.user("fine " * 40 + "Hull " + "fine " * 40)["goal"].value == "Hull"


def test_a_list_holds_the_latest_item(layout):
    schema = Schema.from_dict({"slots": {"stops": {"multiple": True}}})
    stops = (
        Tracker(StarcModel({SPAN: Towns(layout)}, {})).session(schema).user("York, Hull")["stops"]
    )
    assert (stops.value, [item.text for item in stops.items]) == (["Hull"], ["Hull"])
