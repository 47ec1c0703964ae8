"""What every command does with bad input and with a closed pipe."""

import os
import subprocess
import sys

import pytest

from slotwise.cli.data import CORPORA
from slotwise.corpora import READERS

UNLABELLED = '{"messages": [{"role": "user", "content": "tea"}]}'


@pytest.mark.parametrize(
    ("line", "stdin", "message"),
    [
        ("trak", "", "invalid choice: 'trak'"),
        ("track cafe.yaml", "", "DIALOGUES"),
        ("track cafe.yaml absent.jsonl", "", "absent.jsonl: cannot read this file"),
        ("track cafe.yaml .", "", "Name a file"),
        ("track cafe.yaml cafe.yaml", "", "cafe.yaml, line 1: this is not a dialogue"),
        ("track - cafe.yaml", UNLABELLED, "Give the schema first"),
        ("track - cafe.yaml", f"{UNLABELLED}\n{UNLABELLED}", "Give the schema first"),
        ("track - -", "", "only one input"),
        ("track cafe.yaml - --now tomorrow", "", "such as 2027-03-01T09:00"),
        ("track cafe.yaml - --model absent", "", "'absent' is not a model"),
        (
            "track cafe.yaml -",
            UNLABELLED.encode("utf-16"),
            "standard input, line 1: this is not UTF-8",
        ),
        ("evaluate cafe.yaml -", UNLABELLED, "nothing to score"),
        ("evaluate cafe.yaml - --domain taxi", "", "no domain 'taxi'"),
        ("evaluate cafe.yaml - --protocol sgd", "", "needs a schema with domains"),
        ("evaluate cafe.yaml - --limit 0", "", "above 0"),
        ("evaluate cafe.yaml - --model a --predictions b", "", "not allowed with"),
        ("chat cafe.yaml", b"caf\xe9\n", "line 1: this is not UTF-8"),
        ("data sgd --source . --out cafe.yaml", "", "Give a folder"),
    ],
)
def test_bad_input_exits_with_2_and_one_line(slotwise, line, stdin, message):
    result = slotwise(line, stdin)
    assert (result.status, result.out, result.err.count("\n")) == (2, "", 1)
    assert message in result.err


def test_help_lists_the_commands_and_the_corpora(slotwise):
    assert {"track", "evaluate", "data", "chat", "demo"} <= set(slotwise("").out.split())
    assert list(CORPORA) == list(READERS)


def test_help_imports_nothing_slow():
    code = (
        "import sys; from slotwise.cli.main import build_parser; build_parser(); "
        "print(sorted({'onnxruntime', 'torch', 'fastapi'} & sys.modules.keys()))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"


def test_a_closed_pipe_ends_the_command_quietly(tmp_path):
    (tmp_path / "schema.yaml").write_text("slots: [a]")
    (tmp_path / "gold").write_text('[{"role": "user", "content": "", "state": {}}]')
    (tmp_path / "saved").write_text('{"turns": [{"state": {}}]}')
    reader, writer = os.pipe()
    os.close(reader)
    arguments = ["evaluate", "schema.yaml", "gold", "--predictions", "saved"]
    done = subprocess.run(
        [sys.executable, "-m", "slotwise", *arguments],
        cwd=tmp_path,
        stdout=writer,
        stderr=subprocess.PIPE,
    )
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")
