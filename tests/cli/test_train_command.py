"""`slotwise train`, starting from a tiny model."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from slotwise.formats.dialogues import write_dialogues


@pytest.fixture
def train(slotwise, cab, cab_dialogues, cab_model):
    Path("cab.json").write_text(json.dumps(cab.to_dict()))
    write_dialogues("cab.jsonl", cab_dialogues)
    return lambda line: slotwise(f"train cab.json --model {cab_model} --minutes 0.01 {line}")


def trained_on(folder):
    return json.loads(Path(folder, "model.json").read_text())["trained_on"]


def test_it_shows_both_scores_and_writes_a_model_that_tracks(train, slotwise):
    status, out, _ = train("cab.jsonl --out mine")
    assert status == 0
    rows = {line.split()[0]: line.split()[1:] for line in out.splitlines() if line}
    assert rows["held-out"][:2] == ["dialogues:", "1"]
    assert rows["before"][0] == "100.0"
    assert "after" in rows
    assert trained_on("mine") == ["eight cab dialogues", "7 dialogues of the schema 'cab'"]
    scored = slotwise("evaluate cab.json cab.jsonl --model mine --format json")
    assert json.loads(scored.out)["slot_f1"] > 80


def test_synthetic_needs_no_dialogues_and_says_what_it_scored(train):
    status, out, _ = train("--synthetic --out mine")
    assert status == 0
    assert "Generated dialogues flatter a model" in out
    assert trained_on("mine")[1:] == ["dialogues generated from the schema 'cab'"]


def test_dev_dialogues_take_the_place_of_held_out_ones(train):
    _, out, _ = train("cab.jsonl --synthetic --dev cab.jsonl --out mine")
    assert "held-out dialogues: 8" in out
    assert trained_on("mine")[1] == "8 dialogues of the schema 'cab'"


def test_a_model_is_replaced_by_the_next_run(train):
    train("cab.jsonl --out mine")
    assert train("--synthetic --out mine").status == 0
    assert "generated" in trained_on("mine")[-1]


def test_someone_elses_file_is_not_overwritten(train):
    Path("tokenizer.json").write_text("precious")
    status, _, err = train("cab.jsonl --out .")
    assert (status, Path("tokenizer.json").read_text()) == (2, "precious")
    assert "would be overwritten" in err


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("--out mine", "Give DIALOGUES, --synthetic, or both"),
        ("bare.jsonl --out mine", "no user message has a gold 'state'"),
        ("cab.jsonl --dev bare.jsonl --out mine", "dev dialogues"),
        ("cab.jsonl --out cab.json", "this is a file"),
        ("cab.jsonl --out mine --minutes nan", "minutes above 0"),
        ("cab.jsonl --out mine --family strem", "Did you mean 'stream'"),
    ],
)
def test_bad_input_is_one_message(train, line, cause):
    Path("bare.jsonl").write_text('{"messages": [{"role": "user", "content": "hi"}]}\n')
    status, out, err = train(line)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err
    assert not Path("mine").exists()


def test_without_torch_it_answers_with_the_pip_command(train, monkeypatch):
    monkeypatch.setitem(sys.modules, "torch", None)
    monkeypatch.delitem(sys.modules, "slotwise.training.finetune", raising=False)
    status, _, err = train("cab.jsonl --out mine")
    assert status == 2
    assert 'pip install "slotwise[train]"' in err


def test_two_processes_write_one_model(train, cab_model):
    launch = "-m torch.distributed.run --nproc-per-node 2 --rdzv-backend c10d"
    line = f"{launch} --rdzv-endpoint 127.0.0.1:0 --local-addr 127.0.0.1 -m slotwise train"
    options = ["--model", str(cab_model), "--minutes", "0.05", "--out", "mine"]
    command = [sys.executable, *line.split(), "cab.json", "cab.jsonl", *options]
    done = subprocess.run(command, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stderr
    assert done.stdout.count("Trained for") == 1
    assert len(trained_on("mine")) == 2
