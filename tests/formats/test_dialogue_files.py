"""Dialogue files as people save them, and what is wrong with those that are refused."""

import gzip
import json
import tracemalloc
from datetime import datetime

import pytest

from slotwise import Schema, limits
from slotwise.dialogue import AnyOf, Dialogue, Message
from slotwise.errors import InputError
from slotwise.formats.dialogues import parse_dialogue, read_dialogues, write_dialogues

DATA = [
    {"id": "a", "messages": [{"role": "user", "content": "Café 🙂\u2028你好"}]},
    {"id": 2, "messages": [{"role": "user", "content": ""}, {"role": "user", "content": "Hi"}]},
]
DIALOGUES = [
    Dialogue(id="a", messages=(Message("user", "Café 🙂\u2028你好"),)),
    Dialogue(id=2, messages=(Message("user", ""), Message("user", "Hi"))),
]
FIRST, SECOND = (json.dumps(data, ensure_ascii=False) for data in DATA)
CLEAN = f"{FIRST}\n{SECOND}\n"


@pytest.fixture
def read(tmp_path):
    def read(text, name="talk.jsonl", **options):
        (tmp_path / name).write_bytes(text.encode() if isinstance(text, str) else text)
        return read_dialogues(tmp_path / name, **options)

    return read


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        CLEAN.strip(),
        f"```jsonl\n{CLEAN}```\n",
        f"\ufeff{FIRST}\n\ufeff{SECOND}",
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        f"\n\n{FIRST}\n  \n{SECOND}\n\n",
        f"{FIRST},\n{SECOND},\n",
        CLEAN.replace('"user"', '"User"'),
        CLEAN.replace('"role": "user"', '"from": "human"').replace('"content"', '"value"'),
        CLEAN.replace('"role"', '"Role"').replace('"messages"', '"Messages"'),
        json.dumps(DATA),
        json.dumps(DATA, indent=2),
        json.dumps({"dialogues": DATA}, indent=2),
        "\n".join(json.dumps(data, indent=2) for data in DATA),
        "\n".join(json.dumps({"dialogue_id": d["id"], **m}) for d in DATA for m in d["messages"]),
    ],
)
def test_ways_of_saving(read, text):
    assert list(read(text)) == DIALOGUES


def test_bare_lists_of_messages(read):
    text = "\n".join(json.dumps(data["messages"]) for data in DATA)
    assert [d.messages for d in read(text)] == [d.messages for d in DIALOGUES]


def test_a_packed_file(read):
    packed = gzip.compress(CLEAN.encode())
    assert list(read(packed, "talk.jsonl.gz")) == DIALOGUES
    with pytest.raises(InputError, match="cannot unpack"):
        list(read(packed[:-12], "talk.jsonl.gz"))


def test_a_value_is_read_whole_wherever_a_chunk_ends(read, monkeypatch):
    text = json.dumps([{**data, "x": [True, None, -1.5e3]} for data in DATA])
    for size in range(1, 40):
        monkeypatch.setattr("slotwise.formats.records._CHUNK", size)
        assert list(read(text)) == DIALOGUES


def test_openai_messages():
    parts = [
        {"type": "text", "text": "One"},
        {"type": "image_url", "image_url": {"url": "cat.png"}},
        {"type": "input_text", "text": "two"},
    ]
    messages = [
        {"role": "developer", "content": "Be brief."},
        {"role": "user", "name": "kim", "content": parts},
        {"role": "assistant", "content": None, "tool_calls": [{"id": "1"}]},
        {"role": "assistant", "tool_calls": [{"id": "2"}]},
        {"role": "tool", "tool_call_id": "1", "content": {"rows": 3}},
        {"type": "function_call_output", "call_id": "2", "output": "3"},
        {"type": "web_search_call", "id": "3", "status": "completed"},
    ]
    assert [(m.role, m.content) for m in parse_dialogue(messages).messages] == [
        ("developer", "Be brief."),
        ("user", "One\ntwo"),
        *[("assistant", "")] * 2,
        *[("tool", "")] * 3,
    ]


def test_half_an_emoji_keeps_its_place(read):
    [dialogue] = read('{"messages": [{"role": "user", "content": "a\\ud83db"}]}')
    assert dialogue.messages[0].content == "a\ufffdb"


def labelled(state):
    return {"messages": [{"role": "user", "content": "Hi", "state": state}]}


@pytest.mark.parametrize(
    ("state", "gold"),
    [
        ({"a": 0, "b": False, "c": None, "d": " ", "e": []}, {"a": 0, "b": False}),
        ({"a": ["x", {"any_of": ["y", 2]}]}, {"a": ["x", AnyOf(("y", 2))]}),
        ({"hotel": {"area": "north"}}, {"hotel.area": "north"}),
        ({"a": {"value": 4, "text": "four"}}, {"a": 4}),
        ({}, {}),
        (None, None),
    ],
)
def test_gold_states(state, gold):
    assert parse_dialogue(labelled(state)).messages[0].state == gold


def test_labels_are_checked_only_when_wanted():
    assert parse_dialogue(labelled("nonsense"), labels=False).messages[0].state is None
    with pytest.raises(InputError, match="must be a map"):
        parse_dialogue(labelled("nonsense"))
    with pytest.raises(InputError, match="Did you mean 'city'"):
        parse_dialogue(labelled({"ctiy": "Ely"}), schema=Schema.from_dict({"slots": ["city"]}))


@pytest.mark.parametrize(
    ("bad", "message"),
    [
        ('{"messages": [{"role": "user"', "cut short"),
        ("{'messages': []}", "straight double quotes"),
        ('{"messages": [], "ok": True}', "true, false and null"),
        ("user: hello", "not a dialogue in JSON"),
        ("42", "expected a dialogue"),
        ('{"mesages": []}', "no 'messages'"),
        ('{"slots": {}}', "this is a schema"),
        ('{"messages": "Hi"}', "must be a list"),
        ('{"messages": ["Hi"]}', r"messages\[0\]: expected"),
        ('{"messages": [{"role": "usr", "content": ""}]}', "Did you mean 'user'"),
        ('{"messages": [{"role": "user"}]}', "no 'content'"),
        ('{"messages": [{"role": "assistant", "content": "", "state": {"a": 1}}]}', "Move it"),
        ('{"messages": [], "now": "3/4/2027"}', "such as 2027-03-01T09:00"),
        ('{"messages": [{"role": "user", "content": "", "state": {"a": Infinity}}]}', "not inf"),
        ('{"messages": [],}', "extra comma"),
        ('{"messages": [], "id": [1]}', "'id' must be"),
        pytest.param('{"messages": ' + "[" * 100_000, "nested too deeply", id="deep"),
        pytest.param('{"id": ' + "9" * 5_000 + "}", "thousands of digits", id="long number"),
        ('{"messages": [], "id": "\udce9"}', "encoding UTF-8"),
    ],
)
def test_a_bad_line_is_named_after_the_good_ones_are_read(read, bad, message):
    dialogues = read(f"{CLEAN}\n{bad}\n{CLEAN}".encode(errors="surrogateescape"))
    assert [next(dialogues), next(dialogues)] == DIALOGUES
    with pytest.raises(InputError, match=rf"talk\.jsonl, line 4: .*{message}"):
        next(dialogues)


def test_an_array_that_was_cut_off(read):
    with pytest.raises(InputError, match=r"line 1: .*never closed"):
        list(read(f"[{FIRST},\n{SECOND}"))


def test_length_limits(read, monkeypatch):
    longest = "a" * limits.MESSAGE_CHARACTERS
    assert parse_dialogue([{"role": "user", "content": longest}]).messages[0].content == longest
    with pytest.raises(InputError, match="limit is 20,000"):
        parse_dialogue([{"role": "user", "content": longest + "a"}])
    monkeypatch.setattr(limits, "DIALOGUE_CHARACTERS", 50)
    with pytest.raises(InputError, match="at most 50 characters"):
        list(read(CLEAN))


@pytest.mark.parametrize("frame", [("", "\n", ""), ("[", ",", "]")], ids=["lines", "array"])
def test_memory_does_not_grow_with_the_file(read, frame):
    one = json.dumps({"messages": [{"role": "user", "content": "a" * 10_000}]})
    dialogues = read(frame[0] + frame[1].join([one] * 500) + frame[2])
    tracemalloc.start()
    try:
        assert sum(1 for _ in dialogues) == 500
        assert tracemalloc.get_traced_memory()[1] < 1_000_000
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("name", ["out.jsonl", "out.jsonl.gz", "out.jsonl.xz"])
def test_what_is_written_reads_back(tmp_path, name):
    message = Message("user", "six", {"a.b": [AnyOf((6, "six"))]}, {"a.b": {"6": "six"}}, ("a",))
    full = Dialogue(messages=(message,), now=datetime(2027, 3, 1, 9), kind="k", domains=("a",))
    assert write_dialogues(tmp_path / name, [*DIALOGUES, full]) == 3
    assert list(read_dialogues(tmp_path / name)) == [*DIALOGUES, full]


def test_a_failed_write_keeps_the_older_file(tmp_path, read):
    target = tmp_path / "out" / "kept.jsonl"
    write_dialogues(target, DIALOGUES)
    with pytest.raises(InputError):
        write_dialogues(target, read(f"{FIRST}\noops"))
    assert list(target.parent.iterdir()) == [target]
    assert list(read_dialogues(target)) == DIALOGUES
