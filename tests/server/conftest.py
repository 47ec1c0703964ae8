"""The service in this process and as a command, over SQLite and over a real Redis."""

import os
import shutil
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, suppress

import httpx
import pytest
import redis
from fastapi.testclient import TestClient

from slotwise import Tracker
from slotwise.server.app import create_app
from slotwise.server.settings import Settings
from slotwise.server.stores import open_store


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)


class RedisServer:
    """Set as docs/serving.md says."""

    def __init__(self, folder):
        with socket.create_server(("127.0.0.1", 0)) as spare:
            port = spare.getsockname()[1]
        self.url = f"redis://127.0.0.1:{port}/0"
        self.client = redis.Redis.from_url(self.url, retry=None)
        self._command = ["redis-server", "--bind", "127.0.0.1", "--port", str(port)]
        self._command += ["--dir", folder, "--appendonly", "yes", "--appendfsync", "always"]

    def start(self):
        self._process = subprocess.Popen(self._command, stdout=subprocess.DEVNULL)
        wait_until(self._answers)

    def kill(self):
        self._process.kill()
        self._process.wait()

    def _answers(self):
        assert self._process.poll() is None, "Redis did not start"
        with suppress(redis.ConnectionError):
            return self.client.dbsize() >= 0


@pytest.fixture
def redis_server(tmp_path):
    if not shutil.which("redis-server"):
        stop = pytest.fail if "CI" in os.environ else pytest.skip
        stop("redis-server is not installed. Run: apt-get install redis-server")
    server = RedisServer(tmp_path)
    server.start()
    yield server
    server.kill()


@pytest.fixture(params=["sqlite", "redis"])
def location(request, tmp_path):
    """Each kind of store, as `--store` takes it."""
    is_redis = request.param == "redis"
    return request.getfixturevalue("redis_server").url if is_redis else str(tmp_path / "s.db")


@pytest.fixture(scope="session")
def until():
    return wait_until


@pytest.fixture(scope="session")
def cab_tracker(cab_model):
    return Tracker.load(cab_model)


@pytest.fixture
def worker(cab_tracker):
    """Starts the application in this process, and gives its client."""
    with ExitStack() as stack:

        def start(store=":memory:", tracker=cab_tracker, **settings):
            store = open_store(store) if isinstance(store, str) else store
            app = create_app(tracker, store, Settings(**settings))
            return stack.enter_context(TestClient(app, base_url="http://127.0.0.1"))

        yield start


@pytest.fixture
def begin(cab):
    """Creates a session, and gives its path."""

    def begin(client, **body):
        answer = client.post("/v1/sessions", json={"schema": cab.to_dict(), **body})
        assert answer.status_code == 200, answer.text
        return f"/v1/sessions/{answer.json()['id']}"

    return begin


@pytest.fixture(scope="session")
def say():
    def say(client, path, content, role="user", key=None):
        headers = {"Idempotency-Key": key} if key else {}
        body = {"role": role, "content": content}
        return client.post(f"{path}/messages", json=body, headers=headers)

    return say


@pytest.fixture
def command(cab_model, tmp_path):
    """Runs `slotwise serve` on a free port, and gives the process and a client."""
    with ExitStack() as stack:

        def start(*options, **variables):
            inherited = {k: v for k, v in os.environ.items() if not k.startswith("SLOTWISE_")}
            line = [sys.executable, "-m", "slotwise", "serve", "--model", cab_model, "--port", "0"]
            environment = inherited | {"XDG_STATE_HOME": str(tmp_path)} | variables
            process = stack.enter_context(
                subprocess.Popen(
                    [*line, *options],
                    env=environment,
                    text=True,
                    stdout=subprocess.PIPE,
                    stderr=subprocess.STDOUT,
                )
            )
            stack.callback(process.kill)
            url = next(row.split()[-1] for row in process.stdout if " at http://" in row)
            client = httpx.Client(base_url=url, timeout=60, trust_env=False)
            return process, stack.enter_context(client)

        yield start
