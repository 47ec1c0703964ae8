"""A type for a slot of a corpus that gives only names and descriptions."""

import re

from slotwise.schema import SlotType

_RULES: tuple[tuple[SlotType, re.Pattern[str]], ...] = (
    ("text", re.compile(r"\b(name|title|range)\b")),
    ("date", re.compile(r"\bdate\b")),
    ("time", re.compile(r"\btime\b")),
    ("digits", re.compile(r"\b(phone|account|card) number\b|\bzip ?code\b")),
    ("money", re.compile(r"\b(money|price|cost|fare|balance)\b")),
    ("integer", re.compile(r"\b(number of|how many|in days)\b")),
)


def guess_type(name: str, description: str) -> SlotType:
    """The first rule that fits the name, or else the first that fits the description."""
    for words in (name.replace("_", " "), description):
        for slot_type, rule in _RULES:
            if rule.search(words.lower()):
                return slot_type
    return "text"
