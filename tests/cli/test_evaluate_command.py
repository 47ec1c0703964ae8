"""`slotwise evaluate` and `slotwise data`."""

import json
from pathlib import Path

import pytest

TURNS = [("tea", {"drink": "tea"}), ("a latte", {"drink": "coffee"})]
LINES = "".join(
    json.dumps({"messages": [{"role": "user", "content": text, "state": state}]}) + "\n"
    for text, state in TURNS
)


def test_saved_predictions_score_as_the_model_does(slotwise):
    Path("saved.jsonl").write_text(slotwise("track cafe.yaml - --format jsonl", LINES).out)
    direct = slotwise("evaluate cafe.yaml - --format json", LINES)
    assert direct == slotwise("evaluate cafe.yaml - --format json --predictions saved.jsonl", LINES)
    report = json.loads(direct.out)
    figures = [report[name] for name in ("joint_goal_accuracy", "slot_accuracy", "slot_f1")]
    assert figures == [50, 75, 66.6667]


def test_table(slotwise):
    assert slotwise("evaluate cafe.yaml -", LINES).out.startswith(
        "protocol default, 2 dialogues, 2 turns\n"
        "joint goal accuracy   50.0  95% interval 0.0 to 100.0; predicting nothing 0.0\n"
        "slot accuracy         75.0  predicting nothing 50.0\n"
        "slot F1               66.7  precision 100.0, recall 50.0\n"
        "errors                   1  1 missed, 0 invented, 0 wrong\n"
    )


def test_limit(slotwise):
    report = json.loads(slotwise("evaluate cafe.yaml - --limit 1 --format json", LINES).out)
    assert (report["dialogues"], report["joint_goal_accuracy"]) == (1, 100)


@pytest.mark.parametrize("schema", ["multiwoz", "out/schema.json"])
def test_a_converted_corpus_is_scored_under_its_protocol(slotwise, schema):
    metadata = {"hotel": {"semi": {"type": "guesthouse"}}}
    log = [{"text": "Somewhere small"}, {"text": "Yes", "metadata": metadata}]
    Path("data.json").write_text(json.dumps({"A.json": {"goal": {"hotel": {"a": 1}}, "log": log}}))
    Path("valListFile.txt").write_text("")
    Path("testListFile.txt").write_text("A.json")
    out = slotwise("data multiwoz-2.1 --source . --out out").out
    assert out.splitlines()[-1].split() == [str(Path("out/test.jsonl")), "1", "1"]
    saved = json.dumps({"turns": [{"state": {"hotel.type": "guest house", "taxi.leave_at": "1"}}]})
    out = slotwise(f"evaluate {schema} out/test.jsonl --predictions - --domain hotel", saved).out
    assert out.startswith(
        "protocol trade, domain hotel, 1 dialogue, 1 turn\njoint goal accuracy  100.0"
    )
