"""The command line in this process, with a model that finds choices by their names."""

import io
import re
import sys
from typing import NamedTuple

import pytest

from slotwise.cli.main import main
from slotwise.state import Evidence, SlotValue
from slotwise.tracker import Tracker


class Keywords:
    """Sets a slot to the last of its choices that the user named, and a date slot to today."""

    def __init__(self, schema=None):
        self.schema = schema

    def reader(self, schema):
        return Keywords(schema)

    def start(self):
        return {}

    def read(self, memory, turn, now):
        state = dict(memory)
        for slot in self.schema.slots.values():
            words = {choice.name: choice.name for choice in slot.choices}
            if slot.type == "date":
                words["today"] = now.date().isoformat()
            for word in re.finditer(r"\w+", turn.user.content):
                if word[0] in words:
                    evidence = Evidence(turn.user.message, *word.span())
                    state[slot.name] = SlotValue(
                        value=words[word[0]], text=word[0], confidence=0.75, evidence=evidence
                    )
        return state, state


class Result(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def slotwise(tmp_path, monkeypatch, capsys):
    """Runs a command line in a folder that holds `cafe.yaml`."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "cafe.yaml").write_text(
        "slots:\n"
        "  drink: {choices: [tea, coffee], required: true}\n"
        "  day: {type: date, required: true}\n"
    )
    load = Tracker.load
    monkeypatch.setattr(
        Tracker, "load", lambda model: load(model) if model else Tracker(Keywords())
    )

    def run(line, stdin="", terminal=False):
        data = stdin.encode() if isinstance(stdin, str) else stdin
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        sys.stdin.isatty = lambda: terminal
        try:
            status = main(line.split())
        except SystemExit as stop:
            status = stop.code
        return Result(status, *capsys.readouterr())

    return run
