"""Cutting archives into records, and what `--ray` refuses before it starts a cluster."""

import gzip
import json
import socket
import sys
from datetime import datetime

import pyarrow as pa
import pytest
from pyarrow import parquet

from slotwise import InputError, limits
from slotwise.archives.records import find_files, parse_record, read_records
from slotwise.cli.main import main

HELLO = [{"role": "user", "content": "Hello"}]
GOOD = json.dumps({"id": "good", "messages": HELLO}).encode()


def outcomes(path):
    def outcome(record):
        try:
            return parse_record(record)
        except InputError as error:
            return f"{record.place}: {error}"

    return [outcome(record) for record in read_records(path, path.name)]


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        (b'{"messages": [', "cut short"),
        (b'{"id": "caf\xe9", "messages": []}', "not UTF-8"),
        (b'{"messages": [{"role": "usr", "content": ""}]}', "Did you mean 'user'?"),
        (GOOD + GOOD, "one dialogue"),
        (b"[] " + GOOD, "one dialogue"),
        (b'{"id": "' + b"x" * 900 + b'"}', "at most 200 characters"),
    ],
)
def test_a_bad_line_spoils_only_itself(tmp_path, monkeypatch, line, reason):
    monkeypatch.setattr(limits, "DIALOGUE_CHARACTERS", 200)
    path = tmp_path / "a.jsonl"
    path.write_bytes(b"\xef\xbb\xbf" + b"\r\n".join([GOOD, b"", line, json.dumps(HELLO).encode()]))
    first, bad, last = outcomes(path)
    assert (first.id, last.messages) == ("good", first.messages)
    assert bad.startswith("a.jsonl, line 3: ")
    assert reason in bad


def test_parquet_may_hold_timestamps_and_messages_as_json(tmp_path):
    now, path = datetime(2027, 3, 1, 9), tmp_path / "a.parquet"
    parquet.write_table(pa.table({"now": [now, None], "messages": [json.dumps(HELLO), "Hi"]}), path)
    good, bad = outcomes(path)
    assert (good.now, good.messages[0].content) == (now, "Hello")
    assert bad.startswith("a.parquet, row 2: 'messages' is text")


def test_a_damaged_file_ends_with_its_reason(tmp_path):
    (tmp_path / "a.parquet").write_bytes(GOOD)
    (tmp_path / "a.jsonl.gz").write_bytes(gzip.compress(GOOD + b"\n")[:-4])
    assert outcomes(tmp_path / "a.parquet")[-1].startswith("a.parquet: cannot read this as Parquet")
    assert outcomes(tmp_path / "a.jsonl.gz")[-1].startswith("a.jsonl.gz: cannot unpack")


def test_a_folder_s_data_files_are_found_in_order(tmp_path):
    for name in ("b.parquet", "a/c.jsonl.gz", "_log/0.json", ".b.parquet", "notes.txt"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    assert find_files(str(tmp_path)) == [tmp_path / "a/c.jsonl.gz", tmp_path / "b.parquet"]


@pytest.fixture
def refusal(schema_file, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for name in ("a.jsonl", "a.csv"):
        (tmp_path / name).touch()

    def run(line):
        status = main(["track", str(schema_file), *line.split()])
        out, err = capsys.readouterr()
        assert (status, out, err.count("\n")) == (2, "", 1)
        return err

    return run


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("- --ray", "cannot read standard input"),
        ("absent.jsonl --ray", "absent.jsonl: cannot read this file"),
        ("a.csv --ray", "JSON Lines or Parquet"),
        ("a.jsonl --ray --model absent", "'absent' is not a model"),
        ("a.jsonl --ray nonsense", "HOST:PORT"),
        ("a.parquet", "Add --ray"),
    ],
)
def test_bad_input_is_refused_at_once(refusal, line, message):
    assert message in refusal(line)


def test_an_address_where_nothing_listens(refusal):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        assert "no Ray cluster answers" in refusal(
            f"a.jsonl --ray 127.0.0.1:{deaf.getsockname()[1]}"
        )


def test_a_missing_extra_answers_with_the_pip_command(refusal, monkeypatch):
    monkeypatch.setitem(sys.modules, "ray", None)
    monkeypatch.setitem(sys.modules, "ray.data", None)
    assert "[ray]" in refusal("a.jsonl --ray")
