from pathlib import Path

import pytest

from slotwise.synthesis.tasks import read_tasks


@pytest.fixture(scope="session")
def tasks():
    return read_tasks(Path(__file__).with_name("kennel.yaml"))


@pytest.fixture(scope="session")
def kennel(tasks):
    return tasks[0]


@pytest.fixture(scope="session")
def check_labels():
    """Assert that a dialogue's labels fit its schema and its text."""

    def check(schema, dialogue):
        history = ""
        assert any(message.role == "user" for message in dialogue.messages)
        for message in dialogue.messages:
            assert message.content.strip()
            history += " " + message.content.lower()
            for name, said in message.said.items():
                assert name in schema.slots
                assert all(words in message.content for words in said.values())
            for name, gold in (message.state or {}).items():
                slot = schema.slots[name]
                if gold == "dontcare":
                    continue
                assert isinstance(gold, list) == slot.multiple
                for item in gold if slot.multiple else [gold]:
                    if slot.choices:
                        assert item in [choice.name for choice in slot.choices]
                    elif slot.type == "boolean":
                        assert isinstance(item, bool)
                    elif slot.type == "digits":
                        assert all(part in history for part in item.lower().split())
                    else:
                        assert item.lower() in history

    return check
