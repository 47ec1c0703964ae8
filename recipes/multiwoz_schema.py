"""Refill the `values` lists of the built-in MultiWOZ schema from the training labels.

    slotwise data multiwoz-2.1 --out data/multiwoz
    python recipes/multiwoz_schema.py data/multiwoz/train.jsonl

Questions and choices are edited in the schema itself; this rewrites each `values: &name [...]`.
"""

import argparse
import re
import textwrap
from collections import Counter, defaultdict
from pathlib import Path

from slotwise.evaluation.trade import normalise
from slotwise.formats.dialogues import read_dialogues
from slotwise.state import DONTCARE

SCHEMA = Path(__file__).parents[1] / "src" / "slotwise" / "builtin" / "multiwoz.yaml"
FEWEST_DIALOGUES = 4
FILLER = {"the", "restaurant", "bar", "museum"}
LISTS = {
    "attraction_names": ["attraction.name"],
    "attraction_types": ["attraction.type"],
    "hotel_names": ["hotel.name"],
    "restaurant_names": ["restaurant.name"],
    "foods": ["restaurant.food"],
    "stations": ["train.departure", "train.destination"],
    "places": [
        "taxi.departure",
        "taxi.destination",
        "attraction.name",
        "hotel.name",
        "restaurant.name",
    ],
}


def count_labels(path: str) -> dict[str, Counter[str]]:
    """For each slot, the number of dialogues in which each label occurs."""
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for dialogue in read_dialogues(path):
        labels = {pair for message in dialogue.messages for pair in (message.state or {}).items()}
        for slot, label in labels:
            if isinstance(label, str) and normalise(slot, label) not in (None, DONTCARE):
                counts[slot][label] += 1
    return counts


def entities(counts: Counter[str]) -> list[str]:
    """The most frequent spelling of each entity that is not rare."""
    chosen: dict[str, str] = {}
    for label, count in sorted(counts.items(), key=lambda item: (-item[1], item[0])):
        # Two letters are a yes or no in the wrong slot; other signs join several values.
        if count >= FEWEST_DIALOGUES and re.fullmatch(r"[a-z0-9 ]{3,}", label):
            key = "".join(word for word in label.split() if word not in FILLER)
            chosen.setdefault(key, label)
    return sorted(chosen.values())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("train", help="train.jsonl, as `slotwise data` writes it")
    counts = count_labels(parser.parse_args().train)
    text = SCHEMA.read_text(encoding="utf-8")
    for name, slots in LISTS.items():
        values = entities(sum((counts[slot] for slot in slots), Counter()))
        unbroken = ", ".join(value.replace(" ", "_") for value in values)
        body = textwrap.indent(textwrap.fill(unbroken, 90), " " * 10).replace("_", " ")
        text = re.sub(rf"&{name} \[[^\]]*\]", f"&{name} [\n{body}]", text)
        print(f"{name}: {len(values)}")
    SCHEMA.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
