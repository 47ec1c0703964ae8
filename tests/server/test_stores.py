"""What is promised of stored sessions."""

import random
import re
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from slotwise import InputError, Tracker
from slotwise.models.folder import Manifest, load_model
from slotwise.server.stores import open_store
from slotwise.server.stores.interface import Change, Head, StoreError


def contents(client, path):
    return [message["content"] for message in client.get(path).json()["messages"]]


def test_posts_at_once_are_all_applied_in_one_order(worker, location, begin, say, cab_tracker, cab):
    clients = [worker(location), worker(location)]
    path, texts = begin(clients[0]), [f"To Hull for {n} people" for n in range(16)]
    with ThreadPoolExecutor(8) as pool:
        answers = list(pool.map(lambda n: say(clients[n % 2], path, texts[n]).json(), range(16)))
    stored, session = contents(clients[1], path), cab_tracker.session(cab)
    assert sorted(stored) == sorted(texts)
    in_order = [answers[texts.index(text)] for text in stored]
    assert in_order == [session.user(text).to_dict() for text in stored]


def test_a_retry_is_applied_once(worker, location, begin, say):
    clients = [worker(location), worker(location)]
    path = begin(clients[0])
    with ThreadPoolExecutor(6) as pool:
        first, *others = pool.map(lambda c: say(c, path, "From Ely", key="a").json(), clients * 3)
    assert others == [first] * 5
    say(clients[0], path, "A van please", key="b")
    assert say(worker(location), path, "From Ely", key="a").json() == first
    assert "another request" in say(clients[1], path, "From York", key="a").json()["detail"]
    for client in clients:
        assert client.post(f"{path}/undo", headers={"Idempotency-Key": "c"}).status_code == 200
    assert contents(clients[0], path) == ["From Ely"]


def test_a_write_whose_answer_was_lost_is_not_doubled(worker, location, begin, say, monkeypatch):
    store = open_store(location)
    path, commit = begin(client := worker(store)), store.commit

    def commit_and_fail(*arguments):
        commit(*arguments)
        raise StoreError("the connection broke")

    with monkeypatch.context() as patch:
        patch.setattr(store, "commit", commit_and_fail)
        assert say(client, path, "From Ely", key="a").status_code == 503
    assert say(client, path, "From Ely", key="a").json()["changed"] == ["origin"]
    assert contents(client, path) == ["From Ely"]


def test_an_upgrade_does_not_change_what_was_acknowledged(worker, location, begin, say, cab_model):
    path = begin(client := worker(location))
    say(client, path, "A cab from York to Leeds")
    model = load_model(cab_model, Manifest.read(cab_model), threads=1)
    upgraded = worker(location, Tracker(model, calibration=(0.3, -1.0)))
    assert upgraded.get(path).json() == client.get(path).json()
    say(upgraded, path, "How many?", "assistant")
    assert say(upgraded, path, "two").json()["changed"] == ["seats"]
    assert client.get(path).json()["model"] != client.get("/healthz").json()["model"]


def test_the_cache_is_bounded_and_eviction_changes_no_state(worker, begin, say):
    small, large = worker(cache_mb=1), worker()
    paths, kept = [begin(small) for _ in range(20)], begin(large)
    for text in ("To Hull for three people " * 20, "Actually to Ely"):
        expected = say(large, kept, text).json()
        assert [say(small, path, text).json() for path in paths] == [expected] * 20
    metrics = small.get("/metrics").text
    assert 0 < float(re.search(r"^slotwise_cache_bytes (.+)", metrics, re.M)[1]) <= 1 << 20
    assert 'result="miss"' in metrics


def test_sessions_expire(worker, location, begin, until):
    path = begin(client := worker(location, session_ttl=1))
    until(lambda: client.get(path).status_code == 404)


def test_deleted_and_expired_text_leaves_the_disk(tmp_path):
    """Sessions grow side by side and go in no order, so that SQLite moves rows between pages."""
    store, chance, head = open_store(tmp_path / "s.db"), random.Random(0), Head("r", 0, 1e12, "")
    steps = {f"{chance.getrandbits(32):08x}": 0 for _ in range(150)}
    store.create("old", head._replace(expires=0), "expired words")
    for id in steps:
        store.create(id, head, f"<{id}>")

    def disk():
        return b"".join(file.read_bytes() for file in tmp_path.iterdir())

    for id in chance.choices(list(steps), k=1500):
        text, steps[id] = f"<{id}>" * chance.randint(2, 30), steps[id] + 1
        assert store.commit(id, "r", Change(head, steps[id] - 1, [text], (str(steps[id]), text)))
    for id in steps:
        assert f"<{id}>".encode() in disk()
        assert store.delete(id)
        assert f"<{id}>".encode() not in disk()
    store.sweep()
    assert b"expired words" not in disk()
    assert (tmp_path / "s.db").stat().st_mode & 0o077 == 0


def test_a_full_sqlite_store_gives_503_and_recovers(worker, begin, say, tmp_path):
    store, text = open_store(tmp_path / "s.db"), "a" * 50_000
    path = begin(client := worker(store))
    store._db.execute("PRAGMA max_page_count = 1")
    answer = say(client, path, text, "tool")
    assert (answer.status_code, "full" in answer.json()["detail"]) == (503, True)
    assert contents(client, path) == []
    store._db.execute("PRAGMA max_page_count = 10000")
    assert say(client, path, text, "tool").status_code == 200
    assert contents(client, path) == [text]


def test_a_redis_that_is_full_or_down_gives_503_and_recovers(worker, redis_server, begin, say):
    path = begin(client := worker(redis_server.url))
    say(client, path, "one")
    redis_server.client.config_set("maxmemory", 1)
    answer = say(client, path, "refused")
    assert (answer.status_code, "full" in answer.json()["detail"]) == (503, True)
    assert contents(client, path) == ["one"]
    redis_server.kill()
    answers = [say(client, path, "refused"), client.get("/readyz"), client.get("/healthz")]
    assert [answer.status_code for answer in answers] == [503, 503, 200]
    redis_server.start()
    assert say(client, path, "two").status_code == 200
    assert contents(worker(redis_server.url), path) == ["one", "two"]
    client.delete(path)
    assert redis_server.client.keys() == [b"slotwise:format_version"]


def test_redis_is_checked_at_the_start(redis_server, caplog):
    open_store(redis_server.url).close()
    assert not caplog.text
    redis_server.client.config_set("appendfsync", "everysec")
    open_store(redis_server.url).close()
    assert "Set 'appendfsync always'" in caplog.text
    redis_server.client.set("slotwise:format_version", 2)
    with pytest.raises(InputError, match="Upgrade slotwise"):
        open_store(redis_server.url)
    redis_server.kill()
    with pytest.raises(InputError, match="cannot use Redis"):
        open_store(redis_server.url)


def test_a_file_that_is_not_our_store_is_left_alone(tmp_path):
    open_store(tmp_path / "later").close()
    for name, statement in [("later", "PRAGMA user_version = 2"), ("theirs", "CREATE TABLE t (a)")]:
        with closing(sqlite3.connect(tmp_path / name)) as db:
            db.execute(statement)
    (tmp_path / "text").write_text("slots: {a: Who}\n" * 20)
    for name, says in [("later", "Upgrade"), ("theirs", "another"), ("text", "not a database")]:
        before = (tmp_path / name).read_bytes()
        with pytest.raises(InputError, match=says):
            open_store(tmp_path / name)
        assert (tmp_path / name).read_bytes() == before
