"""MultiWOZ 2.2: SGD's file layout, read under the slot names of the built-in schema."""

from collections.abc import Iterator, Mapping
from importlib.resources.abc import Traversable
from typing import Any

from slotwise.corpora.corpus import Corpus, gold_item
from slotwise.corpora.files import native
from slotwise.corpora.multiwoz import DOMAINS, slot_name
from slotwise.corpora.sgd import dialogue_files, locate_splits
from slotwise.dialogue import ASSISTANT, USER, Dialogue, Gold, Message
from slotwise.schema import Schema


def read(top: Traversable) -> Corpus:
    """Read the corpus. It has no goals, so a dialogue's domains are its services."""
    folder, present = locate_splits(top)
    schema = Schema.load("multiwoz")
    splits = {split: _dialogues(folder / split, schema) for split in present}
    return Corpus({"schema.json": schema}, splits)


def _dialogues(folder: Traversable, schema: Schema) -> Iterator[Dialogue]:
    for file in dialogue_files(folder):
        with native(file, "MultiWOZ 2.2") as entries:
            dialogues = [_dialogue(entry, schema) for entry in entries]
        yield from dialogues


def _dialogue(entry: Mapping[str, Any], schema: Schema) -> Dialogue:
    if unknown := set(entry["services"]) - set(DOMAINS):
        raise ValueError(f"it has the service {min(unknown)!r}")
    messages = tuple(
        Message(USER, turn["utterance"], _state(turn["frames"], schema))
        if turn["speaker"] == "USER"
        else Message(ASSISTANT, turn["utterance"])
        for turn in entry["turns"]
    )
    name = entry["dialogue_id"].removesuffix(".json")
    return Dialogue(id=name, messages=messages, domains=tuple(entry["services"]))


def _state(frames: list[Any], schema: Schema) -> dict[str, Gold]:
    return {
        name: gold_item(spellings)
        for frame in frames
        for slot, spellings in frame["state"]["slot_values"].items()
        if spellings and (name := slot_name(*slot.split("-", 1))) in schema.slots
    }
