"""`slotwise data stats`, and the split into categorical and extractive slots."""

import json

import pytest

from slotwise import Schema
from slotwise.cli.main import main
from slotwise.dialogue import Dialogue, Message
from slotwise.formats.dialogues import write_dialogues
from slotwise.models.starc.slots import Statistics, fewest, split

SLOTS = {"town": {}, "wifi": {"choices": ["yes", "no"]}, "note": {}}
DIALOGUES = [
    Dialogue(
        messages=(
            Message("user", "ELY, with nothing else", {"town": "Ely", "wifi": "no"}),
            Message("assistant", "Or York?"),
            Message("user", "No, well, fine", {"town": "York", "wifi": "no"}),
        )
    ),
    Dialogue(messages=(Message("user", "Anywhere", {"town": "dontcare"}),)),
    Dialogue(messages=(Message("system", "Hull"), Message("user", "Hi", {"town": "Hull"}))),
]


@pytest.fixture
def stats(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "schema.json").write_text(json.dumps({"slots": SLOTS}))

    def run(dialogues, *options):
        write_dialogues("labelled.jsonl", dialogues)
        return main(
            ["data", "stats", "schema.json", "labelled.jsonl", *options]
        ), capsys.readouterr()

    return run


def test_values_and_match_rates(stats):
    slots = json.loads(stats(DIALOGUES, "--format", "json", "--categorical", "1")[1].out)
    assert {name: list(facts.values()) for name, facts in slots.items()} == {
        "note": [0, 0, 0, None, False, False],
        "wifi": [1, 2, 1, 50, False, True],
        "town": [4, 3, 1, 66.7, False, False],
    }


def test_the_table_has_the_fewest_values_first(stats):
    lines = stats(DIALOGUES)[1].out.splitlines()
    assert lines[2].split() == ["wifi", "1", "2", "1", "50.0", "no", "yes"]


def test_dialogues_without_labels_are_refused(stats):
    status, output = stats([Dialogue(messages=(Message("user", "Hi"),))])
    assert status == 2
    assert "labelled.jsonl: nothing to count" in output.err


def test_80_percent_allows_extraction():
    assert Statistics(labels=5, matches=4).extractive
    assert not Statistics(labels=1000, matches=799).extractive


def test_multiwoz_has_15_categorical_slots():
    schema = Schema.load("multiwoz")
    counts = {name: 30 - at for at, name in enumerate(schema.slots)}
    assert len(fewest(schema, counts)) == 11
    assert len(fewest(schema, dict.fromkeys(counts, 3))) == 15


def test_many_choices_are_extracted_only_if_people_say_them():
    many = {"choices": {f"code{number}": [f"word{number}"] for number in range(12)}}
    schema = Schema.from_dict({"slots": {"said": many, "meant": many, **SLOTS}})
    dialogue = Dialogue(messages=(Message("user", "word1", {"said": "code1", "meant": "code2"}),))
    assert split(schema, [dialogue]) == {"said": False, "meant": True, "wifi": True}
