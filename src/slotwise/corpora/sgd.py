"""The Schema-Guided Dialogue corpus, with the reworded schemas of SGD-X."""

from collections.abc import Iterator, Mapping
from datetime import datetime
from importlib.resources.abc import Traversable
from typing import Any

from slotwise.corpora.corpus import SPLITS, Corpus, gold_item
from slotwise.corpora.files import children, locate, native
from slotwise.dialogue import ASSISTANT, USER, Dialogue, Gold, Message
from slotwise.formats.slot_types import guess_type
from slotwise.schema import Schema

NOW = datetime(2019, 3, 1, 9, 0)
"""The corpus's "today" is 1 March 2019."""
VARIANTS = ("v1", "v2", "v3", "v4", "v5")
_BOOLEANS = {"True": True, "False": False}


def dialogue_files(folder: Traversable) -> list[Traversable]:
    """The `dialogues_001.json`, ... of one split; none if there is no such folder."""
    if not folder.is_dir():
        return []
    return [
        file
        for file in children(folder)
        if file.name.startswith("dialogues_") and file.name.endswith(".json")
    ]


def locate_splits(top: Traversable) -> tuple[Traversable, list[str]]:
    """The folder that holds the splits, and the splits that it has."""

    def present(folder: Traversable) -> list[str]:
        return [split for split in SPLITS if dialogue_files(folder / split)]

    wanted = "train, dev or test folder with dialogues_*.json files"
    folder = locate(top, wanted, lambda folder: bool(present(folder)))
    return folder, present(folder)


def read(top: Traversable) -> Corpus:
    """Read the corpus. Each split has its own schema, in which a service is a domain."""
    folder, present = locate_splits(top)
    schemas, splits = {}, {}
    for split in present:
        with native(folder / split / "schema.json", "SGD") as services:
            schema = _schema(f"sgd-{split}", services, services)
        schemas[f"{split}.schema.json"] = schema
        for variant in VARIANTS:
            file = folder / "sgd_x" / "data" / variant / split / "schema.json"
            if file.is_file():
                with native(file, "SGD-X") as reworded:
                    name = f"sgd-{split}-{variant}"
                    schemas[f"{split}.schema.{variant}.json"] = _schema(name, services, reworded)
        splits[split] = _dialogues(folder / split, schema)
    return Corpus(schemas, splits)


def _schema(name: str, services: list[Any], wordings: list[Any]) -> Schema:
    """Names and types from `services`; descriptions from `wordings`, which is in the same order."""
    domains = {}
    for service, wording in zip(services, wordings, strict=True):
        tracked = {
            slot
            for intent in service["intents"]
            for slot in (*intent["required_slots"], *intent["optional_slots"])
        }
        slots = {
            slot["name"]: {"question": worded["description"], **_kind(slot)}
            for slot, worded in zip(service["slots"], wording["slots"], strict=True)
            if slot["name"] in tracked
        }
        domains[service["service_name"]] = {"description": wording["description"], "slots": slots}
    return Schema.from_dict({"name": name, "domains": domains})


def _kind(slot: Mapping[str, Any]) -> dict[str, Any]:
    if not slot["is_categorical"]:
        return {"type": guess_type(slot["name"], slot["description"])}
    if set(slot["possible_values"]) == set(_BOOLEANS):
        return {"type": "boolean"}
    return {"choices": slot["possible_values"]}


def _dialogues(folder: Traversable, schema: Schema) -> Iterator[Dialogue]:
    for file in dialogue_files(folder):
        with native(file, "SGD") as entries:
            dialogues = [_dialogue(entry, schema) for entry in entries]
        yield from dialogues


def _dialogue(entry: Mapping[str, Any], schema: Schema) -> Dialogue:
    messages = []
    by_service: dict[str, dict[str, Gold]] = {}
    for turn in entry["turns"]:
        if turn["speaker"] != "USER":
            messages.append(Message(ASSISTANT, turn["utterance"]))
            continue
        frames = {frame["service"]: _frame_state(frame, schema) for frame in turn["frames"]}
        by_service |= frames
        state = {name: gold for slots in by_service.values() for name, gold in slots.items()}
        messages.append(Message(USER, turn["utterance"], state, focus=tuple(frames)))
    return Dialogue(
        id=entry["dialogue_id"], messages=tuple(messages), now=NOW, domains=tuple(entry["services"])
    )


def _frame_state(frame: Mapping[str, Any], schema: Schema) -> dict[str, Gold]:
    state: dict[str, Gold] = {}
    for short_name, spellings in frame["state"]["slot_values"].items():
        slot = schema.slots[f"{frame['service']}.{short_name}"]
        if slot.type == "boolean":
            spellings = [_BOOLEANS.get(spelling, spelling) for spelling in spellings]
        state[slot.name] = gold_item(spellings)
    return state
