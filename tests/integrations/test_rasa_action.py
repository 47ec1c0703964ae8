"""examples/rasa_actions.py, in the real rasa-sdk server on loopback."""

import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

import httpx
import pytest

EXAMPLES = Path(__file__).parents[2] / "examples"
MONDAY_NOON = 1803902400  # 1 March 2027, UTC
LISTEN = {"event": "action", "name": "action_listen"}


def user(text):
    return [LISTEN, {"event": "user", "text": text, "timestamp": MONDAY_NOON}]


def slot(name, value):
    return {"event": "slot", "name": name, "value": value}


WHICH = {"event": "bot", "text": "Which repair does the bicycle need?"}
BRAKES = [WHICH, *user("brakes"), slot("repair", "brakes")]
TOMORROW = [{"event": "bot", "text": "On which day is the repair?"}, *user("Tomorrow.")]


@pytest.fixture(scope="module")
def call():
    if not find_spec("rasa_sdk"):
        stop = pytest.fail if "CI" in os.environ else pytest.skip
        stop('rasa-sdk is not installed. Run: pip install ".[rasa]"')
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    command = [sys.executable, "-m", "rasa_sdk", "--actions", "rasa_actions", "--port", str(port)]
    environment = os.environ | {"SANIC_HOST": "127.0.0.1", "TZ": "UTC"}
    client = httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=60, trust_env=False)

    def is_up():
        with suppress(httpx.TransportError):
            return client.get("/health").is_success

    def call(events, sender="a"):
        tracker = {"sender_id": sender, "events": events}
        body = {"next_action": "action_track_repair", "tracker": tracker, "domain": {"slots": {}}}
        answer = client.post("/webhook", json=body)
        assert answer.status_code == 200, answer.text
        assert all(event["event"] == "slot" for event in answer.json()["events"])
        return {event["name"]: event["value"] for event in answer.json()["events"]}

    server = subprocess.Popen(command, cwd=EXAMPLES, env=environment, start_new_session=True)
    try:
        deadline = time.monotonic() + 120
        while not is_up():
            assert server.poll() is None and time.monotonic() < deadline, "it did not start"
            time.sleep(0.1)
        yield call
    finally:
        client.close()
        with suppress(ProcessLookupError):
            os.killpg(server.pid, signal.SIGKILL)
        server.wait()


def test_it_sets_only_what_rasa_does_not_have(call):
    assert call(BRAKES[:-1]) == {"repair": "brakes"}
    assert call(BRAKES) == {}
    assert call(BRAKES + TOMORROW) == {"day": "2027-03-02"}


def test_a_conversation_that_the_server_has_not_seen_is_read_whole(call):
    assert call(BRAKES[:-1] + TOMORROW, "b") == {"repair": "brakes", "day": "2027-03-02"}


@pytest.mark.parametrize("kind", ["restart", "session_started", "reset_slots", "rewind"])
def test_what_is_taken_back_is_forgotten(call, kind):
    assert call(BRAKES[:-1]) == {"repair": "brakes"}
    assert call([*BRAKES[:-1], {"event": kind}]) == {}
    assert call([*BRAKES, {"event": kind}, *BRAKES[:-1]]) == {"repair": "brakes"}


@pytest.mark.parametrize("value", [None, "gears", {"not": "a choice"}])
def test_a_slot_that_another_action_set_stays_until_the_user_says_more(call, value):
    events = [*BRAKES, slot("repair", value), slot("requested_slot", "day"), *TOMORROW]
    assert call(events) == {"day": "2027-03-02"}
    assert call(events + BRAKES[:-1])["repair"] == "brakes"


def test_a_message_over_the_limit_does_not_end_the_conversation(call):
    assert call(user("a" * 20_001) + BRAKES[:-1]) == {"repair": "brakes"}
