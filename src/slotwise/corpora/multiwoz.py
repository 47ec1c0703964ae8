"""MultiWOZ 2.0, 2.1 and 2.4: one `data.json`, and lists of the dev and test dialogues."""

from collections.abc import Mapping
from importlib.resources.abc import Traversable
from typing import Any

from slotwise.corpora.corpus import SPLITS, Corpus
from slotwise.corpora.files import locate, native
from slotwise.dialogue import ASSISTANT, USER, Dialogue, Gold, Message
from slotwise.errors import InputError
from slotwise.schema import Schema
from slotwise.state import DONTCARE

TRACKED = ("attraction", "hotel", "restaurant", "taxi", "train")
DOMAINS = (*TRACKED, "bus", "hospital", "police")
LEFT_OUT = "PMUL1455"
"""Published scores are on the 999 test dialogues other than this one."""

_ABSENT = {"", "not mentioned", "none"}
_DONTCARE = {"dont care", "don't care", "do not care"}
_SLOT_NAMES = {
    "pricerange": "price_range",
    "leaveat": "leave_at",
    "arriveby": "arrive_by",
    **{f"book{name}": f"book_{name}" for name in ("day", "people", "stay", "time")},
}


def slot_name(domain: str, slot: str) -> str:
    """The built-in schema's name for a slot that the corpus calls `leaveAt` or `bookday`."""
    return f"{domain}.{_SLOT_NAMES.get(slot.lower(), slot)}"


def read(top: Traversable) -> Corpus:
    """Read the corpus. Labels keep the corpus's spelling, typos included."""
    folder = locate(top, "data.json", lambda folder: (folder / "data.json").is_file())
    schema = Schema.load("multiwoz")
    split_of = dict.fromkeys(_listed(folder, "valListFile"), "dev")
    split_of |= dict.fromkeys(_listed(folder, "testListFile"), "test")
    splits: dict[str, list[Dialogue]] = {split: [] for split in SPLITS}
    with native(folder / "data.json", "MultiWOZ") as data:
        for key, entry in data.items():
            name = key.removesuffix(".json")
            if name != LEFT_OUT:
                splits[split_of.get(name, "train")].append(_dialogue(name, entry, schema))
    return Corpus({"schema.json": schema}, splits)


def _listed(folder: Traversable, stem: str) -> list[str]:
    # Versions 2.0 and 2.4 call the lists `.json`, though they too are plain lines.
    for file in (folder / f"{stem}.txt", folder / f"{stem}.json"):
        if file.is_file():
            text = file.read_bytes().decode("utf-8-sig", errors="replace")
            return [name.removesuffix(".json") for name in text.split()]
    problem = f"no {stem}.txt or {stem}.json beside data.json. Give the whole corpus."
    raise InputError(problem, file=folder)


def _dialogue(name: str, entry: Mapping[str, Any], schema: Schema) -> Dialogue:
    log, messages = entry["log"], []
    for index, turn in enumerate(log):
        text = turn["text"].strip()
        if index % 2 == 0:
            # The label of a user message is stored on the reply to it.
            state = _state(log[index + 1]["metadata"], schema) if index + 1 < len(log) else None
            messages.append(Message(USER, text, state))
        elif text or index + 1 < len(log):
            messages.append(Message(ASSISTANT, text))
    domains = tuple(domain for domain in DOMAINS if entry["goal"].get(domain))
    return Dialogue(id=name, messages=tuple(messages), domains=domains)


def _state(metadata: Mapping[str, Any], schema: Schema) -> dict[str, Gold]:
    state: dict[str, Gold] = {}
    for domain in TRACKED:
        for part, prefix in (("semi", ""), ("book", "book")):
            for slot, label in metadata.get(domain, {}).get(part, {}).items():
                name = slot_name(domain, prefix + slot)
                if name in schema.slots and (value := label.strip()).lower() not in _ABSENT:
                    state[name] = DONTCARE if value.lower() in _DONTCARE else value
    return state
