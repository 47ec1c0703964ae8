"""A real Ray cluster on loopback, started as `--ray` with no address starts it."""

import gzip
import json
import os
import secrets
import subprocess
import sys
from ipaddress import ip_address
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace

import psutil
import pyarrow as pa
import pytest
from pyarrow import parquet

HERE = Path(__file__).parent
HEAD = """
import sys
from slotwise.archives.cluster import LOCAL, connected
with connected(LOCAL, cores=2):
    import ray
    print(ray.get_runtime_context().gcs_address, file=sys.__stdout__, flush=True)
    sys.stdin.read()
"""
KILL_ONE = """
import os, signal, sys
from pathlib import Path
from slotwise.cli import track
from slotwise.cli.main import main

def render(number, dialogue, states, jsonl=track._jsonl, mark=Path("killed").absolute()):
    if number == 31 and not mark.exists():
        mark.touch()
        os.kill(os.getpid(), signal.SIGKILL)
    return jsonl(number, dialogue, states)

track._jsonl = render
sys.exit(main(sys.argv[1:]))
"""


@pytest.fixture(scope="module")
def cluster():
    with TemporaryDirectory() as folder:  # pytest's own are too long for the names of sockets
        paths = [str(HERE / "watch"), *filter(None, [os.environ.get("PYTHONPATH")])]
        environment = os.environ | {
            "PYTHONPATH": os.pathsep.join(paths),
            "WATCH": folder,
            "RAY_TMPDIR": folder,
            "RAY_AUTH_MODE": "token",
            "RAY_AUTH_TOKEN": secrets.token_hex(32),
        }
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        with subprocess.Popen([sys.executable, "-c", HEAD], env=environment, **pipes) as head:
            address = head.stdout.readline().strip()
            assert address, "Ray did not start"
            environment |= {"RAY_ADDRESS": address, "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0"}

            def run(*arguments, cwd=None):
                options = {"env": environment, "capture_output": True, "text": True, "cwd": cwd}
                return subprocess.run([sys.executable, *arguments], timeout=300, **options)

            yield SimpleNamespace(address=address, run=run, pid=head.pid, notes=Path(folder))


@pytest.fixture(scope="module")
def archive_run(cluster, schema_file, dialogues, tmp_path_factory):
    """One run over JSON Lines and Parquet, each with a bad record, in which a worker is killed."""
    folder = tmp_path_factory.mktemp("run")
    (folder / "calls").mkdir()
    padded = [each | {"notes": "x" * 8_000} for each in dialogues]  # for many blocks
    lines = [json.dumps(each) for each in padded[:40]]
    lines.insert(10, "{oops")
    (folder / "calls/a.jsonl.gz").write_bytes(gzip.compress("\n".join(lines).encode()))
    rows = [*padded[40:45], {"id": "bad", "messages": None}, *padded[45:]]
    parquet.write_table(pa.Table.from_pylist(rows), folder / "calls/b.parquet")
    arguments = ["track", schema_file, "calls", "--format", "jsonl", "--ray", cluster.address]
    done = cluster.run("-c", KILL_ONE, *arguments, cwd=folder)
    assert (folder / "killed").exists(), done.stderr
    return done, (cluster.notes / "loads").read_text().split()


def test_the_states_equal_one_process_s_though_a_worker_is_killed(archive_run, expected):
    done, _ = archive_run
    assert done.stdout.splitlines() == expected


def test_bad_records_are_set_aside_with_their_reasons(archive_run):
    done, _ = archive_run
    line, row, total = [each for each in done.stderr.splitlines() if each.startswith("slotwise:")]
    assert "calls/a.jsonl.gz, line 11: not valid JSON" in line
    assert "calls/b.parquet, row 6: 'messages' must be a list" in row
    assert "set aside 2 of 62 records" in total
    assert (done.returncode, "Traceback" in done.stderr) == (2, False)


def test_each_worker_loads_the_model_once(archive_run):
    _, loads = archive_run
    assert 2 <= len(loads) == len(set(loads)) <= 3


def test_the_example(cluster):
    done = cluster.run(HERE.parents[1] / "examples/ray_dataset.py")
    assert done.returncode == 0, done.stderr
    good, bad = [line for line in done.stdout.splitlines() if line.startswith("call ")]
    assert good.startswith("call 1: {'repair': {'value': 'brakes'")
    assert bad.startswith("call 2: messages[0]: unknown role 'usr'")


def test_the_cluster_listens_on_loopback_and_calls_no_other_host(cluster, archive_run):
    addresses = set()
    for process in psutil.Process(cluster.pid).children(recursive=True):
        try:
            sockets = process.net_connections()
        except psutil.Error:  # it has just ended
            continue
        addresses |= {each.laddr.ip for each in sockets if each.status == psutil.CONN_LISTEN}
    assert addresses
    assert all(ip_address(each.removeprefix("::ffff:")).is_loopback for each in addresses)
    assert not (cluster.notes / "calls").exists(), (cluster.notes / "calls").read_text()
