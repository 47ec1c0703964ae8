"""Who may call the service, and how much they may ask."""

import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime

import pytest

from slotwise import InputError, Schema, Tracker
from slotwise.values import Resolver

TRACK = {"schema": {"slots": {"a": "Who?"}}, "messages": [{"role": "user", "content": "Kim Lee"}]}


class Scripted:
    """A model that calls a function at each turn."""

    def __init__(self, action):
        self.action = action

    def reader(self, schema):
        return self

    def start(self):
        return None

    def read(self, memory, turn, now):
        self.action(turn.user.content)
        return None, {}


@pytest.mark.parametrize(
    ("header", "status"),
    [("", 401), ("Bearer wrong", 401), ("Basic secret", 401), ("bearer secret", 200)],
)
def test_a_key_guards_the_api_and_the_metrics(worker, header, status):
    client, headers = worker(api_key="secret"), {"Authorization": header, "Host": "dst.example"}
    assert client.post("/v1/track", json=TRACK, headers=headers).status_code == status
    assert client.get("/metrics", headers=headers).status_code == status
    assert client.get("/healthz").status_code == 200


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "localhost:8000", "Origin": "http://localhost:8000"}, 200),
        ({"Host": "[::1]:8000", "Sec-Fetch-Site": "same-origin"}, 200),
        ({"Host": "other.example"}, 403),
        ({"Host": "127.0.0.1.other.example"}, 403),
        ({"Origin": "https://other.example"}, 403),
        ({"Origin": "http://127.0.0.1:3000"}, 403),
        ({"Origin": "null"}, 403),
        ({"Sec-Fetch-Site": "cross-site"}, 403),
    ],
)
def test_with_no_key_other_sites_are_refused(worker, headers, status):
    assert worker().post("/v1/track", json=TRACK, headers=headers).status_code == status


def test_no_auth_allows_any_host_name_but_no_other_site(worker):
    client, host = worker(any_host=True), {"Host": "dst.example"}
    assert client.post("/v1/track", json=TRACK, headers=host).status_code == 200
    foreign = host | {"Origin": "https://other.example"}
    assert client.post("/v1/track", json=TRACK, headers=foreign).status_code == 403


@pytest.mark.parametrize("body", [b" " * 101, iter([b" " * 60] * 2)], ids=["declared", "chunked"])
def test_a_large_body_gets_413(worker, body):
    answer = worker(max_body=100).post("/v1/track", content=body)
    assert (answer.status_code, "100 bytes" in answer.json()["detail"]) == (413, True)


def test_a_full_conversation_gets_422_and_can_still_be_edited(worker, begin, say):
    path = begin(client := worker(max_messages=2))
    assert [say(client, path, "From Ely").status_code for _ in range(3)] == [200, 200, 422]
    answer = client.post("/v1/track", json=TRACK | {"messages": TRACK["messages"] * 3})
    assert "at most 2 messages" in answer.json()["detail"]
    edits = [client.patch(f"{path}/state", json={"set": {"seats": n}}) for n in range(9)]
    assert [answer.status_code for answer in edits] == [200] * 8 + [422]


def test_a_schema_that_would_keep_the_model_busy_gets_422(worker):
    slots = {f"slot{n}": {"choices": [f"{n} {i}" for i in range(500)]} for n in range(10)}
    answer = worker().post("/v1/sessions", json={"schema": {"slots": slots}})
    assert (answer.status_code, "5,000 slots and choices" in answer.text) == (422, True)


def test_a_full_queue_gets_429_while_health_still_answers(worker, until):
    gate = threading.Event()
    client = worker(tracker=Tracker(Scripted(lambda _: gate.wait(60))), max_queue=2)
    with ThreadPoolExecutor(2) as pool:
        waiting = [pool.submit(client.post, "/v1/track", json=TRACK) for _ in range(2)]
        until(lambda: "slotwise_queued_requests 2.0" in client.get("/metrics").text)
        refused, health = client.post("/v1/track", json=TRACK), client.get("/healthz")
        gate.set()
    assert (refused.status_code, refused.headers["retry-after"]) == (429, "1")
    assert [answer.result().status_code for answer in waiting] == [200, 200]
    assert health.status_code == client.post("/v1/track", json=TRACK).status_code == 200


def test_a_crash_is_logged_without_its_text_and_changes_nothing(worker, begin, say, caplog):
    path = begin(client := worker(tracker=Tracker(Scripted(int))))
    assert say(client, path, "Kim Lee").status_code == 500
    (record,) = [each.getMessage() for each in caplog.records if each.name == "slotwise.server"]
    assert "ValueError" in record
    assert "Kim" not in record and path not in record
    assert client.get(path).json()["messages"] == []


@pytest.mark.parametrize("pattern", ["(a+)+", "(a|aa)+", "(a|a)+b"])
def test_an_exponential_pattern_gives_up(pattern):
    slot = Schema.from_dict({"slots": {"a": {"pattern": pattern}}}).slots["a"]
    resolved = Resolver(slot, "en-US").resolve("a" * 200 + "z", now=datetime(2027, 3, 1))
    assert resolved.value is None


@pytest.mark.parametrize(
    "pattern", ["a{99999999}", "(?:(a{99}){99})?", "(" * 30 + "a+" + ")+" * 30, "(?x)a{9 999}"]
)
def test_a_pattern_too_large_to_compile_is_refused(pattern):
    with pytest.raises(InputError, match="not a regular expression that can be used"):
        Schema.from_dict({"slots": {"a": {"pattern": pattern}}})
