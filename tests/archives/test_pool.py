"""`slotwise track` on several cores."""

import json
import multiprocessing
import os
import subprocess
import sys
from itertools import count, islice

import psutil
import pytest

from slotwise import Schema
from slotwise.archives import pool
from slotwise.archives.job import Job
from slotwise.cli.main import main
from slotwise.cli.track import _jsonl
from slotwise.dialogue import Dialogue
from slotwise.formats.dialogues import parse_dialogue


@pytest.fixture
def small_batches(monkeypatch):
    monkeypatch.setattr(pool, "BATCH_TURNS", 3)
    monkeypatch.setattr(pool, "SHORT_BATCHES", 2)


@pytest.fixture
def track(schema_file, tmp_path, capsys):
    def run(dialogues, *options, ending=""):
        path = tmp_path / "talk.jsonl"
        path.write_text("".join(json.dumps(each) + "\n" for each in dialogues) + ending)
        status = main(["track", str(schema_file), str(path), "--format", "jsonl", *options])
        out, err = capsys.readouterr()
        return status, out.splitlines(), err

    return run


def job_for(schema_file, render):
    return Job(schema=Schema.load(schema_file), model=None, now=None, render=render)


def process_id(number, dialogue, states):
    return str(os.getpid())


def die_in_a_worker(number, dialogue, states):
    if number == 31 and multiprocessing.parent_process():
        psutil.Process().kill()
    return _jsonl(number, dialogue, states)


def test_workers_give_the_same_results_up_to_a_bad_line(small_batches, track, dialogues, expected):
    status, lines, err = track(dialogues[:59], "--workers", "2", ending='{oops\n{"messages": []}')
    assert (status, lines, err.count("\n")) == (2, expected[:59], 1)
    assert "talk.jsonl, line 60: not valid JSON" in err
    assert multiprocessing.active_children() == []


def test_a_short_file_starts_no_workers(track, dialogues, expected, monkeypatch):
    monkeypatch.delattr(pool, "ProcessPoolExecutor")
    assert track(dialogues[:20], "--workers", "2") == (0, expected[:20], "")


def test_an_endless_file_is_read_only_a_little_ahead(small_batches, schema_file):
    numbers = count()
    endless = (Dialogue(id=number, messages=()) for number in numbers)
    results = pool.track_all(job_for(schema_file, process_id), endless, workers=2)
    assert str(os.getpid()) not in set(islice(results, 300))
    results.close()
    assert next(numbers) < 330
    assert multiprocessing.active_children() == []


def test_a_killed_worker_loses_nothing(small_batches, schema_file, dialogues, expected, caplog):
    job = job_for(schema_file, die_in_a_worker)
    assert list(pool.track_all(job, map(parse_dialogue, dialogues), workers=2)) == expected
    assert "a worker was killed" in caplog.text


def test_a_bad_model_gives_one_message(small_batches, track, dialogues):
    status, lines, err = track(dialogues, "--workers", "2", "--model", "absent")
    assert (status, lines, err.count("\n")) == (2, [], 1)
    assert "'absent' is not a model" in err


def command(*arguments, **options):
    line = [sys.executable, "-m", "slotwise", "track", *arguments, "--format", "jsonl"]
    return subprocess.Popen([*line, "--workers", "2"], stdout=subprocess.PIPE, text=True, **options)


def test_a_live_pipe_is_answered_line_by_line(schema_file, dialogues, expected):
    with command(schema_file, "-", stdin=subprocess.PIPE) as process:
        for dialogue, line in zip(dialogues[:2], expected, strict=False):
            process.stdin.write(json.dumps(dialogue) + "\n")
            process.stdin.flush()
            assert process.stdout.readline() == line + "\n"
        assert psutil.Process(process.pid).children() == []
    assert process.returncode == 0


def test_workers_end_when_the_command_is_killed(schema_file, tmp_path):
    (tmp_path / "long.jsonl").write_text('{"messages": []}\n' * 50_000)
    with command(schema_file, tmp_path / "long.jsonl", stderr=subprocess.DEVNULL) as process:
        process.stdout.readline()
        assert len(psutil.Process(process.pid).children()) >= 2
        process.kill()
        process.communicate(timeout=60)  # the workers hold the pipe open for as long as they live
