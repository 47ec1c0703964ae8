"""`slotwise serve` as a child process, and a client light enough to share its cores."""

import http.client
import json
import os
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

NOW = "2027-03-01T09:00"
BROKEN = (OSError, http.client.HTTPException)


class StatusError(Exception):
    pass


class Client:
    """One connection, kept open."""

    def __init__(self, port: int) -> None:
        self._connection = http.client.HTTPConnection("127.0.0.1", port, timeout=120)

    def call(self, method: str, path: str, body: object = None, key: str = "") -> Any:
        headers = {"Idempotency-Key": key} if key else {}
        data = None if body is None else json.dumps(body).encode()
        self._connection.request(method, path, data, headers)
        answer = self._connection.getresponse()
        text = answer.read()
        if answer.status >= 300:
            raise StatusError(f"{answer.status} {text.decode()}")
        return json.loads(text) if text else None

    def begin(self) -> str:
        created = self.call("POST", "/v1/sessions", {"schema": "multiwoz", "now": NOW})
        return f"/v1/sessions/{created['id']}"

    def say(self, path: str, role: str, content: str, key: str = "") -> Any:
        return self.call("POST", f"{path}/messages", {"role": role, "content": content}, key)


class Server(NamedTuple):
    process: subprocess.Popen
    port: int


@contextmanager
def running(options: list[str]) -> Iterator[Server]:
    line = [sys.executable, "-m", "slotwise", "serve", "--port", "0", *options]
    environment = {name: value for name, value in os.environ.items() if name != "SLOTWISE_API_KEY"}
    with subprocess.Popen(line, env=environment, stderr=subprocess.PIPE, text=True) as process:
        try:
            said = ""
            while " at http://" not in said:
                if not (row := process.stderr.readline()):
                    raise SystemExit(f"The server did not start.\n{said}")
                said += row
            process.stderr.readline()
            threading.Thread(target=sys.stderr.writelines, args=[process.stderr]).start()
            port = int(said.rpartition(":")[2])
            Client(port).call("GET", "/healthz")
            yield Server(process, port)
        finally:
            process.terminate()
            process.wait()
