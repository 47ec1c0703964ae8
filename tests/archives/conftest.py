"""Dialogues for the bundled model, and what one process makes of them."""

import json

import pytest

from slotwise import Schema, Tracker
from slotwise.formats.dialogues import parse_dialogue

SCHEMA = """slots:
  people: {question: "How many people are coming?", type: integer}
  day: {question: "On which day?", type: date}
"""


@pytest.fixture(scope="session")
def schema_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("archives") / "table.yaml"
    path.write_text(SCHEMA)
    return path


@pytest.fixture(scope="session")
def dialogues():
    def dialogue(number):
        words = [f"A table for {number % 7 + 2}, café side 🙂", "Tomorrow."][: 1 + number % 2]
        messages = [{"role": "user", "content": content} for content in words]
        return {"id": f"d{number}", "now": f"2027-03-{number % 28 + 1:02}", "messages": messages}

    return [dialogue(number) for number in range(1, 61)]


@pytest.fixture(scope="session")
def expected(schema_file, dialogues):
    """The lines of `track --format jsonl`."""
    tracker, schema = Tracker.load(), Schema.load(schema_file)
    states = [tracker.track(schema, parse_dialogue(dialogue)) for dialogue in dialogues]
    assert any(turns[-1] for turns in states)
    return [
        json.dumps({"id": dialogue["id"], "turns": [state.to_dict() for state in turns]})
        for dialogue, turns in zip(dialogues, states, strict=True)
    ]
