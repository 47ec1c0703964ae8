"""Rasa's events as dialogues."""

import json
from datetime import UTC, datetime

import pytest

from slotwise import InputError
from slotwise.formats.dialogues import parse_dialogue, read_dialogues


def events(script):
    """`U:a` is the user's message "a", `B:a` is the bot's, and any other word is an event."""
    speakers = {"U:": "user", "B:": "bot"}
    return [
        {"event": speakers[word[:2]], "text": word[2:]} if word[:2] in speakers else {"event": word}
        for word in script.split()
    ]


@pytest.fixture
def read(tmp_path):
    def read(*values):
        (tmp_path / "log.json").write_text("\n".join(map(json.dumps, values)))
        return list(read_dialogues(tmp_path / "log.json"))

    return read


def words(dialogues):
    return {each.id: "".join(message.content for message in each.messages) for each in dialogues}


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("action session_started action U:a slot action B:b U:c", {"s": "abc"}),
        ("U:a restart session_started B:b U:c", {"s": "a", "s#2": "bc"}),
        ("U:a session_started U:b reset_slots U:c restart", {"s": "a", "s#2": "b", "s#3": "c"}),
        ("U:a B:b action U:c action B:d rewind U:e", {"s": "abe"}),
        ("U:a U:b U:c rewind rewind", {"s": "a"}),
        ("U:a U:b reset_slots rewind U:c", {"s": "ac"}),
        ("U:a restart rewind U:b", {"s": "a", "s#2": "b"}),
        ("U:a action B:b action B:c undo", {"s": "ab"}),
        ("U:/session_start session_started U:a", {"s": "a"}),
        ("session_started B:a", {"s": ""}),
    ],
)
def test_events_that_reset_or_take_back(read, script, expected):
    log = events(script)
    tracker = {"sender_id": "s", "slots": {}, "events": log}
    loose = [event | {"sender_id": "s"} for event in log]
    for values in ([tracker], [[tracker]], [{"tracker": tracker}], loose, [loose]):
        assert words(read(*values)) == expected


def test_senders_may_overlap_in_a_file(read):
    log = zip("stst", events("U:a U:b U:c rewind"), strict=True)
    assert words(read(*(event | {"sender_id": s} for s, event in log))) == {"s": "ac", "t": ""}


def test_each_list_with_no_sender_is_a_dialogue(read):
    assert [len(each.messages) for each in read(events("U:a B:b"), events("U:c"))] == [2, 1]


def test_roles_and_the_clock():
    dialogue = parse_dialogue(
        [
            {"event": "bot", "text": None, "timestamp": 5.0},
            {"event": "user", "text": "EXTERNAL: remind", "metadata": {"is_external": True}},
            {"event": "user", "text": "Hi", "timestamp": 1803891600.0},
            {"event": "agent", "text": "Hello"},
        ]
    )
    assert [m.role for m in dialogue.messages] == ["assistant", "system", "user", "assistant"]
    assert dialogue.now == datetime(2027, 3, 1, 9, tzinfo=UTC)


def test_other_events_beside_a_dialogue_are_ignored(read):
    assert words(
        read({"id": 1, "event": "chat", "events": [3], "turns": [{"role": "user", "text": "a"}]})
    ) == {1: "a"}


@pytest.mark.parametrize(
    ("log", "message"),
    [
        (None, "include_events"),
        (["user"], r"events\[0\]: this is not a Rasa event"),
        ([{"event": "user"}], "no 'text'"),
        ([{"event": "user", "text": "a", "timestamp": "noon"}], "seconds since 1970"),
    ],
)
def test_faults(read, log, message):
    with pytest.raises(InputError, match=rf"log\.json, line 2: .*{message}"):
        read({"messages": []}, {"sender_id": "s", "events": log})


def test_a_tracker_that_restarts_is_not_one_dialogue():
    with pytest.raises(InputError, match="holds 2 dialogues"):
        parse_dialogue(events("U:a restart U:b"))
