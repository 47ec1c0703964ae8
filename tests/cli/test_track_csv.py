"""`slotwise track --format csv`."""

import csv
import json

import pytest

from slotwise import Schema, SlotValue
from slotwise.cli import _spreadsheet
from slotwise.dialogue import Dialogue
from slotwise.state import list_of, state_of


def said(value, text=None, currency=None):
    return SlotValue(value=value, text=text, confidence=1, evidence=None, currency=currency)


def cells(slots, values, dialogue_id="d1"):
    schema = Schema.from_dict({"slots": slots})
    dialogue = Dialogue(id=dialogue_id, messages=())
    row = _spreadsheet.row(schema, 1, dialogue, [state_of(schema, values)])
    [found] = csv.DictReader([_spreadsheet.header(schema), row])
    return found


def test_a_row_holds_each_dialogue_s_final_state(slotwise):
    messages = [{"role": "user", "content": words} for words in ("tea", "coffee today")]
    lines = json.dumps({"id": "Zoë, 2", "messages": messages}) + '\n{"messages": []}'
    assert slotwise("track cafe.yaml - --format csv --now 2027-03-01", lines) == (
        0,
        '\ufeffid,drink,day,missing,unresolved\n"Zoë, 2",coffee,2027-03-01,,\n2,,,drink | day,\n',
        "",
    )


def test_empty_input_gives_the_header_and_an_unreadable_file_nothing(slotwise):
    assert (
        slotwise("track cafe.yaml - --format csv").out == "\ufeffid,drink,day,missing,unresolved\n"
    )
    assert slotwise("track cafe.yaml absent --format csv")[:2] == (2, "")


@pytest.mark.parametrize(
    ("text", "cell"),
    [
        ("=1+1", "'=1+1"),
        ("+44 20", "'+44 20"),
        ("-ish", "'-ish"),
        ("@kim", "'@kim"),
        ("  =1", "'  =1"),
        ("＝1", "'＝1"),
        ("a;=1", "a;'=1"),
        ("\t=1\r\n=2\x1b", "\\t=1\\r\\n=2\\x1b"),
        ("'quoted'", "''quoted'"),
        ("0142", "'0142"),
        ("123456789012", "'123456789012"),
        ("3/4", "'3/4"),
        ("1e5", "'1e5"),
        ("142", "142"),
        ('12 Gray St, "top"', '12 Gray St, "top"'),
    ],
)
def test_text_stays_text(text, cell):
    row = cells(["note"], {"note": said(text)}, dialogue_id=text)
    assert (row["id"], row["note"]) == (cell, cell)


def test_types_lists_and_unresolved_words():
    slots = {
        "id": {"type": "digits"},
        "change": {"type": "number"},
        "pet": {"type": "boolean"},
        "price": {"type": "money"},
        "days": {"type": "date", "multiple": True},
    }
    values = {
        "id": said("007"),
        "change": said(-2.5),
        "pet": said(False),
        "price": said(50, currency="GBP"),
        "days": list_of([said("2027-03-01"), said(None, "31 February"), said("2027-03-04")]),
    }
    assert cells(slots, values) == {
        "_id": "d1",
        "id": "'007",
        "change": "-2.5",
        "pet": "false",
        "price": "50",
        "price_currency": "GBP",
        "days": "2027-03-01 | 2027-03-04",
        "missing": "",
        "unresolved": "days: 31 February",
    }
