"""`slotwise serve` as a process: killed, stopped, misused, and held to its OpenAPI document."""

import json
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import count

import httpx
import pytest

from slotwise.cli.main import main


def test_acknowledged_messages_survive_kills(command, location, begin, say, until):
    process, client = command("--store", location)
    acknowledged = {begin(client): [] for _ in range(4)}

    def post_until_killed(path):
        """Each begins with the message that got no answer last time."""
        with pytest.raises(httpx.TransportError):
            for n in count(len(acknowledged[path])):
                assert say(client, path, f"To Hull {n}", key=str(n)).status_code == 200
                acknowledged[path].append(f"To Hull {n}")

    for goal in (5, 15):
        with ThreadPoolExecutor(4) as pool:
            load = pool.map(post_until_killed, acknowledged)
            try:
                until(lambda goal=goal: min(map(len, acknowledged.values())) >= goal)
            finally:
                process.kill()
            list(load)
        process, client = command("--store", location)
        for path, sent in acknowledged.items():
            stored = [message["content"] for message in client.get(path).json()["messages"]]
            assert stored in (sent, [*sent, f"To Hull {len(sent)}"])


def test_a_stop_answers_the_request_in_hand_and_logs_no_text(command, begin, until, tmp_path):
    process, client = command()
    path, address = begin(client), (client.base_url.host, client.base_url.port)
    body = json.dumps({"role": "user", "content": "From Ely"}).encode()
    head = f"POST {path}/messages HTTP/1.1\r\nHost: localhost\r\nExpect: 100-continue\r\n"

    def is_closed():
        with socket.socket() as probe:
            return probe.connect_ex(address) != 0

    with socket.create_connection(address) as connection, connection.makefile("rb") as answer:
        connection.sendall(f"{head}Content-Length: {len(body)}\r\n\r\n".encode())
        assert b"100 Continue" in answer.readline()
        process.terminate()
        until(is_closed)
        connection.sendall(body)
        assert b"200 OK" in answer.read()
    log = process.stdout.read()
    assert process.wait() == 0
    assert "Ely" not in log and path not in log and "Traceback" not in log
    assert b"From Ely" in (tmp_path / "slotwise" / "sessions.db").read_bytes()


@pytest.mark.parametrize(
    ("options", "says"),
    [
        (["--host", "0.0.0.0"], "Set SLOTWISE_API_KEY, or pass --no-auth"),
        (["--host", ""], "Set SLOTWISE_API_KEY, or pass --no-auth"),
        (["--store", "postgres://kim:pass@127.0.0.1/db"], "a file or a redis:// URL"),
        (["--store", "redis://:pass@127.0.0.1:port"], "write the store as"),
        (["--store", "."], "cannot keep sessions here"),
    ],
)
def test_a_bad_start_is_explained(cab_model, capsys, monkeypatch, tmp_path, options, says):
    monkeypatch.delenv("SLOTWISE_API_KEY", raising=False)
    monkeypatch.chdir(tmp_path)
    assert main(["serve", "--model", str(cab_model), "--port", "0", *options]) == 2
    error = capsys.readouterr().err
    assert says in error and ":pass@" not in error


def test_a_port_in_use_is_explained(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert main(["serve", "--port", str(taken.getsockname()[1])]) == 2
    assert "already in use" in capsys.readouterr().err


def test_the_openapi_document_matches_the_behaviour(command, begin, tmp_path):
    """Left out: that every well-formed request succeeds, as no JSON Schema says what a date is."""
    _, client = command(SLOTWISE_API_KEY="secret")
    client.headers["Authorization"] = "Bearer secret"
    schema = {"slots": {"day": {"type": "date"}}}
    live, doomed = (begin(client, schema=schema).rpartition("/")[2] for _ in range(2))
    (tmp_path / "schemathesis.toml").write_text(
        f'parameters = {{ id = "{live}" }}\n'
        f'[[operations]]\ninclude-method = "DELETE"\nparameters = {{ id = "{doomed}" }}\n'
    )
    line = [sys.executable, "-m", "schemathesis.cli", "run", f"{client.base_url}/openapi.json"]
    line += ["--header", "Authorization: Bearer secret", "--max-examples", "10", "--seed", "1"]
    line += ["--checks", "all", "--exclude-checks", "positive_data_acceptance"]
    line += ["--phases", "examples,coverage,fuzzing", "--suppress-health-check", "all"]
    result = subprocess.run(line, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stdout + result.stderr
    assert "Tested: 12" in result.stdout
