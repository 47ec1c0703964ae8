"""ConvLab-3's unified format: `dialogues.json` and `ontology.json`."""

import re
from collections.abc import Mapping
from importlib.resources.abc import Traversable
from typing import Any

from slotwise.corpora.corpus import SPLITS, Corpus, gold_item
from slotwise.corpora.files import locate, native
from slotwise.dialogue import ASSISTANT, USER, Dialogue, Gold, Message
from slotwise.errors import InputError
from slotwise.limits import CHOICES_PER_SLOT
from slotwise.schema import Schema
from slotwise.state import DONTCARE

_FORMAT = "ConvLab-3"


def read(top: Traversable) -> Corpus:
    """Read one dataset. The schema has the slots of the ontology's `state`."""
    wanted = "dialogues.json (a dataset keeps it in data.zip)"
    folder = locate(top, wanted, lambda folder: (folder / "dialogues.json").is_file())
    with native(folder / "ontology.json", _FORMAT) as ontology:
        domains = _domains(ontology)
        schema = Schema.from_dict({"name": "convlab", "domains": domains})
    splits: dict[str, list[Dialogue]] = {split: [] for split in SPLITS}
    with native(folder / "dialogues.json", _FORMAT) as entries:
        for entry in entries:
            split = "dev" if entry["data_split"] == "validation" else _name(entry["data_split"])
            splits.setdefault(split, []).append(_dialogue(entry, schema))
    return Corpus({"schema.json": schema}, splits)


def _name(words: str) -> str:
    return re.sub(r"\W+", "_", words)


def _domains(ontology: Mapping[str, Any]) -> dict[str, Any]:
    domains = {}
    for domain, tracked in ontology["state"].items():
        entry = ontology["domains"][domain]
        if slots := {_name(slot): _slot(entry["slots"].get(slot, {})) for slot in tracked}:
            domains[_name(domain)] = {"description": entry["description"], "slots": slots}
    if not domains:
        raise InputError("this dataset has no dialogue state. Choose one whose `state` has slots.")
    return domains


def _slot(entry: Mapping[str, Any]) -> dict[str, Any]:
    slot = {"question": entry["description"]} if entry.get("description") else {}
    listed = entry.get("possible_values", ())
    values = {value.strip().casefold(): value for value in listed if value.strip()}
    values.pop(DONTCARE, None)
    if values:
        closed = entry["is_categorical"] and len(values) <= CHOICES_PER_SLOT
        slot["choices" if closed else "values"] = list(values.values())
    return slot


def _dialogue(entry: Mapping[str, Any], schema: Schema) -> Dialogue:
    messages = tuple(
        Message(USER, turn["utterance"], _state(turn["state"], schema) if "state" in turn else None)
        if turn["speaker"] == "user"
        else Message(ASSISTANT, turn["utterance"])
        for turn in entry["turns"]
    )
    domains = tuple(name for name in map(_name, entry.get("domains", ())) if name in schema.domains)
    return Dialogue(id=entry["dialogue_id"], messages=messages, domains=domains)


def _state(by_domain: Mapping[str, Any], schema: Schema) -> dict[str, Gold]:
    return {
        name: gold_item(spellings)
        for domain, slots in by_domain.items()
        for slot, label in slots.items()
        if (name := f"{_name(domain)}.{_name(slot)}") in schema.slots
        and (spellings := [part.strip() for part in label.split("|") if part.strip()])
    }
