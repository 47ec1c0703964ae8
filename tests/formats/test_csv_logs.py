"""CSV with a row a message, as help desks and spreadsheets save it."""

import gzip
import io
import sys
import tracemalloc
from datetime import datetime

import pytest

from slotwise import InputError, limits
from slotwise.dialogue import Dialogue, Message
from slotwise.formats.dialogues import read_dialogues

HEADER = "conversation_id,role,content\n"
ROWS = ['07,user,"Café\n""now"""\n', "07,assistant,Yes\n", "8,user,\n"]
CLEAN = HEADER + "".join(ROWS)
OVERLAPPING = HEADER + ROWS[0] + ROWS[2] + ROWS[1]
DIALOGUES = [
    Dialogue(id="07", messages=(Message("user", 'Café\n"now"'), Message("assistant", "Yes"))),
    Dialogue(id="8", messages=(Message("user", ""),)),
]


@pytest.fixture
def read(tmp_path, monkeypatch):
    def read(text, name="log.csv"):
        data = text.encode(errors="surrogateescape")
        if name == "-":
            monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
            return read_dialogues("-")
        (tmp_path / name).write_bytes(gzip.compress(data) if name.endswith(".gz") else data)
        return read_dialogues(tmp_path / name)

    return read


def with_header(header):
    return CLEAN.replace(HEADER, f"{header}\n")


@pytest.mark.parametrize("name", ["log.csv", "log.txt.gz", "-"])
@pytest.mark.parametrize(
    "text",
    [
        CLEAN.strip(),
        "\ufeff" + CLEAN.replace("\n", "\r\n").replace(",", ";"),
        "sep=;\n" + CLEAN.replace(",", ";"),
        CLEAN.replace(",", "\t"),
        CLEAN.replace(",", ", "),
        f"\n{CLEAN},,\n\n",
        f"{HEADER}{ROWS[0]}{ROWS[1]}\ufeff{HEADER}{ROWS[2]}",
        with_header("Ticket #,Author Type,Body").replace("user", "End-user"),
        with_header("chatId,direction,message").replace("user", "inbound"),
        with_header("id,Speaker,Text").replace("assistant", "SYSTEM"),
        with_header("conversation_id,role,content,id,sender,text"),
    ],
)
def test_ways_of_saving(read, text, name):
    assert list(read(text, name)) == DIALOGUES


def test_a_title_above_the_header(read):
    assert list(read(f"Chats, March\n\n{CLEAN}")) == DIALOGUES


def test_conversations_may_overlap_in_a_file_but_not_in_a_pipe(read):
    assert list(read(OVERLAPPING)) == DIALOGUES
    with pytest.raises(InputError, match=r"line 5: the conversation '07' goes on here"):
        list(read(OVERLAPPING, "-"))


def test_a_file_of_one_conversation(read):
    [dialogue] = read("time,from,text\n09:00,visitor,Hi\n09:01,operator,Hello\n")
    assert dialogue == Dialogue(messages=(Message("user", "Hi"), Message("assistant", "Hello")))


@pytest.mark.parametrize(("column", "cells"), [("Public", "false true"), ("type", "note comment")])
def test_an_internal_note_is_not_part_of_the_talk(read, column, cells):
    [dialogue] = read(f"role,text,{column}\n" + "".join(f"agent,a,{c}\n" for c in cells.split()))
    assert [message.role for message in dialogue.messages] == ["system", "assistant"]


def test_newest_first(read):
    rows = ["c,2027-03-01 09:01", "b,2027-03-01 09:00", "a,2027-03-01 09:00"]
    [dialogue] = read("role,text,sent_at\n" + "".join(f"user,{row}\n" for row in rows))
    assert [message.content for message in dialogue.messages] == ["a", "b", "c"]
    assert dialogue.now == datetime(2027, 3, 1, 9)


@pytest.mark.parametrize(
    "cell",
    [
        *("2027-03-13T21:05:00Z", "2027-03-13 21:05:00 UTC", "2027/3/13 21:05", "13.03.27 21:05"),
        *("3/13/2027 9:05 PM", "13/03/2027 21:05", "Mar 13, 2027, 9:05 pm", "13 March 2027 21:05"),
        *("1804971900", "1804971900000"),
    ],
)
def test_timestamps(read, cell):
    [dialogue] = read(f"role;text;Created at (UTC)\nuser;a;{cell}\n")
    assert dialogue.now.replace(tzinfo=None) == datetime(2027, 3, 13, 21, 5)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("chat,role,words\n", "line 1: no column says the messages"),
        ("Chats\nchat,name,text\n", "line 2: no column says who wrote"),
        ("Ref,role,text\n", "line 1: no column says which conversation"),
        ("chat,role,text,body\n", "line 1: 'text' and 'body' could each be"),
        ("id,role,text\n1,user,a\n2,agent,b\n", "line 3: 'id' seems to number the messages"),
        ("role,text\ncontact,a\nuser,b\n", "line 2: .*'user' may be the agent"),
        ("role,text,date\nuser,a,3/4/2027\n", "line 2: .*day or the month"),
        ("role,text,date\nuser,a,soon\n", "line 2: 'soon' is not a date"),
        (f"{CLEAN}9,Kim,a\n", "line 6: 'Kim' under 'role'"),
        (f"{CLEAN}9,user,a,b\n", "line 6: the header has 3 cells, and this row 4"),
        (f"{CLEAN}9,user,a\nb\n", "line 7: the header has 3 cells, and this row 1"),
        (f"{CLEAN},user,a\n", "line 6: this row has no 'conversation_id'"),
        (f'{CLEAN}9,user,"a\n9,user,b\n', "line 6: not valid CSV"),
        (f"{CLEAN}9,user,caf\udce9\n", "line 6: .*encoding UTF-8"),
        pytest.param(f"{CLEAN}9,user,{'a' * 20_001}\n", "line 6: .*limit is 20,000", id="long"),
    ],
)
def test_faults(read, text, message):
    with pytest.raises(InputError, match=rf"log\.csv, {message}"):
        list(read(text))


def test_conversations_before_a_bad_row_are_read_but_not_the_one_it_may_be_in(read):
    dialogues = read(f"{CLEAN}8,Kim,a\n")
    assert next(dialogues) == DIALOGUES[0]
    with pytest.raises(InputError, match="line 6"):
        next(dialogues)


def test_open_conversations_are_bounded(read, monkeypatch):
    monkeypatch.setattr(limits, "DIALOGUE_CHARACTERS", 100)
    with pytest.raises(InputError, match="over 100 characters"):
        list(read(HEADER + ROWS[1] * 3))


def test_memory_does_not_grow_with_the_messages(read):
    dialogues = read(HEADER + "".join(f"{n},user,{'a' * 10_000}\n" for n in range(300)))
    tracemalloc.start()
    try:
        assert sum(1 for _ in dialogues) == 300
        assert tracemalloc.get_traced_memory()[1] < 1_000_000
    finally:
        tracemalloc.stop()
