"""What each route does, and what it says to a bad request."""

import re
from datetime import datetime

import pytest

from slotwise.formats.dialogues import dump_dialogue


def values(answer):
    return {name: slot["value"] for name, slot in answer.json()["state"].items()}


def test_track_and_sessions_give_the_librarys_states(
    worker, location, begin, say, cab_tracker, cab, cab_dialogues
):
    client = worker(location)
    for dialogue in cab_dialogues:
        turns = [state.to_dict() for state in cab_tracker.track(cab, dialogue)]
        body = {"schema": cab.to_dict(), **dump_dialogue(dialogue)}
        assert client.post("/v1/track", json=body).json() == {"turns": turns}
        path = begin(client)
        answers = [(m.role, say(client, path, m.content, m.role).json()) for m in dialogue.messages]
        assert [answer for role, answer in answers if role == "user"] == turns
        assert all(answer["changed"] == [] for role, answer in answers if role != "user")
        stored = client.get(path).json()
        assert stored["state"] == turns[-1]["state"]
        assert [m["content"] for m in stored["messages"]] == [m.content for m in dialogue.messages]


def test_edits_pass_between_workers(worker, location, begin, say):
    one, other = worker(location), worker(location)
    path = begin(one)
    assert values(other.patch(f"{path}/state", json={"set": {"seats": 4}})) == {"seats": 4}
    before = one.get(path).json()
    preview = one.post(f"{path}/preview", json={"content": "A van please"})
    assert other.get(path).json() == before
    assert say(other, path, "A van please").json() == preview.json()
    answer = one.post(f"{path}/choices", json={"slot": "car", "choices": ["saloon"]})
    assert (values(answer), answer.json()["changed"]) == ({"seats": 4}, ["car"])
    other.patch(f"{path}/state", json={"clear": ["seats"], "set": {"pet": True}})
    assert values(one.post(f"{path}/undo")) == {"pet": True}
    stored = other.get(path).json()
    assert (stored["messages"], stored["schema"]["slots"]["car"]["choices"]) == ([], ["saloon"])
    assert one.delete(path).status_code == 204
    gone = [other.get(path), other.delete(path), say(other, path, "Hello")]
    assert [answer.status_code for answer in gone] == [404] * 3


def test_an_edit_is_applied_wholly_or_not_at_all(worker, begin, say):
    client = worker()
    say(client, path := begin(client), "A van please")
    answer = client.patch(f"{path}/state", json={"clear": ["car"], "set": {"seats": "many"}})
    assert answer.status_code == 422
    assert values(client.get(path)) == {"car": "van"}


def test_the_clock_and_time_zone_are_stored(worker, location, begin):
    schema, client = {"slots": {"day": {"type": "date"}}}, worker(location)
    path = begin(client, schema=schema, now="2027-03-01T23:00Z", timezone="Asia/Tokyo")
    other = worker(location)
    answer = other.patch(f"{path}/state", json={"set": {"day": "today"}})
    assert values(answer) == {"day": "2027-03-02"}
    assert other.get(path).json()["timezone"] == "Asia/Tokyo"
    path = begin(client)
    assert other.get(path).json()["now"] == (now := client.get(path).json()["now"])
    assert datetime.fromisoformat(now).tzinfo


@pytest.mark.parametrize("schema", ["multiwoz", "slots:\n  a: Who?", '{"slots":{"a":"Who?"}}'])
def test_a_schema_may_be_a_name_or_text(worker, begin, schema):
    assert re.fullmatch("/v1/sessions/[0-9a-f]{32}", begin(worker(), schema=schema))


def test_a_request_cannot_name_a_file(worker, tmp_path, monkeypatch):
    (tmp_path / "mine.yaml").write_text("slots: {secret: Who}")
    monkeypatch.chdir(tmp_path)
    client = worker()
    for name in ("mine.yaml", str(tmp_path / "mine.yaml"), "-"):
        answer = client.post("/v1/sessions", json={"schema": name})
        assert "the server reads no files" in answer.json()["detail"]
    assert client.get("/playground/%2e%2e/app.py").status_code == 404


def test_any_text_stays_as_it_was_sent(worker, location, begin):
    path = begin(client := worker(location))
    body = rb'{"role": "user", "content": "<b>\u0000 \ud83d\ude00 \ud83d \"; --"}'
    assert client.post(f"{path}/messages", content=body).status_code == 200
    (message,) = worker(location).get(path).json()["messages"]
    assert message["content"] == '<b>\0 😀 \ufffd "; --'


@pytest.mark.parametrize(
    ("route", "body", "says"),
    [
        ("/v1/track", '{"schema": "multiwoz"}', "'messages' is missing"),
        ("/v1/track", '{"schema": "multiwoz", "messages": [{"role": "usr"}]}', "mean 'user'"),
        ("/v1/track", '{"schema": "multiwoz",}', "Delete the extra comma"),
        ("/v1/track", "[]", "must be a JSON object"),
        ("/v1/track", b'{"\xff": 1}', "UTF-8"),
        pytest.param("/v1/track", "[" * 100_000, "nested", id="deep"),
        ("/v1/sessions", r'{"schema": "slots:\n  a: {type: dat}"}', "schema, line 2: slot 'a'"),
        ("/v1/sessions", '{"schema": 1}', "object or string"),
        ("/v1/sessions", r'{"schema": "slot: \ud83d"}', "unknown key"),
        ("/v1/sessions", '{"schema": "multiwoz", "now": "noon"}', "'now' must be a date"),
        ("/v1/sessions", '{"schema": "multiwoz", "timezone": "../zone.tab"}', "Europe/London"),
        ("/v1/sessions", '{"schema": "multiwoz", "nwo": 1}', "'nwo' is not a known key"),
        ("{}/messages", '{"role": "user"}', "no 'content'"),
        ("{}/messages", '{"role": "user", "content": 3}', "'content'"),
        pytest.param(
            "{}/messages", f'{{"role": "user", "content": "{"a" * 20_001}"}}', "20,000", id="long"
        ),
        ("{}/undo", "", "no message to take back"),
        ("{}/choices", r'{"slot": "\ud83d", "choices": ["a"]}', "slot"),
    ],
)
def test_a_bad_request_gets_one_clear_message(worker, begin, route, body, says):
    path = begin(client := worker())
    answer = client.post(route.format(path), content=body)
    assert (answer.status_code, list(answer.json())) == (422, ["detail"])
    assert says in answer.json()["detail"]
    assert client.get(path).json()["messages"] == []


def test_pages_need_no_key_and_load_nothing_from_elsewhere(worker):
    client = worker(api_key="secret")
    for path in ("/", "/playground/", "/playground/index.html", "/docs"):
        page = client.get(path)
        assert page.headers["content-type"].startswith("text/html")
        assert page.headers["content-security-policy"].startswith("default-src 'self';")
        assert not re.search(r'(src|href)="(https?:)?//', page.text)
    assert "POST /v1/sessions/{id}/undo" in page.text


def test_metrics_count_by_route_and_hold_no_id(worker, begin, say):
    say(client := worker(), path := begin(client), "From Ely")
    text = client.get("/metrics").text
    route = 'method="POST",route="/v1/sessions/{id}/messages",status="200"'
    assert f"slotwise_requests_total{{{route}}} 1.0" in text
    assert path not in text
