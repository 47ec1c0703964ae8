"""Predictions that another run, or another tracker, saved."""

import json
import math

import pytest

from slotwise import Schema
from slotwise.dialogue import Dialogue, Message
from slotwise.errors import InputError
from slotwise.evaluation.predictions import pair_predictions

SCHEMA = Schema.from_dict({"slots": ["city"]})
DIALOGUE = Dialogue(id=7, messages=(Message("assistant", "Where?"), Message("user", "Ely")))


def pair(tmp_path, *records):
    path = tmp_path / "saved.jsonl"
    path.write_text("\n".join(map(json.dumps, records)))
    return list(pair_predictions(SCHEMA, [DIALOGUE], path))


def record(state, **rest):
    return {"id": "7", "turns": [{"state": state, **rest}]}


def test_whole_entries_and_bare_values(tmp_path):
    entry = {"value": "Ely", "text": "ely", "confidence": 0.5, "evidence": None}
    [(_, [state])] = pair(tmp_path, record({"city": entry}, message=1))
    assert state["city"].to_dict() == entry
    [(_, [state])] = pair(tmp_path, record({"city": "Ely"}))
    assert state["city"].value == "Ely"
    assert math.isnan(state["city"].confidence)


@pytest.mark.parametrize(
    ("records", "message"),
    [
        ([], "end after 0 dialogues"),
        ([record({})] * 2, "line 2: there are more predictions"),
        ([{"messages": []}], "line 1: expected"),
        ([record({}) | {"id": 8}], "same order"),
        ([{"turns": []}], "needs one for each"),
        ([record({}, message=0)], "for message 0"),
        ([record(None)], "no 'state' map"),
        ([record({"ctiy": "Ely"})], "Did you mean 'city'"),
        ([record({"city": {"text": "Ely"}})], "needs a 'value'"),
        ([record({"city": {"value": "Ely", "confidence": 98}})], "from 0 to 1"),
    ],
)
def test_predictions_that_do_not_fit(tmp_path, records, message):
    with pytest.raises(InputError, match=rf"saved\.jsonl.*{message}"):
        pair(tmp_path, *records)
