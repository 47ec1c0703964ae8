"""Measures, in the unit that a slot asks for: "a fortnight" is 14 nights."""

import re
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from slotwise.values.numerals import NUMBER
from slotwise.values.quantities import numbers_in


class Unit(NamedTuple):
    name: str
    family: str
    """Only units of one family convert exactly."""
    size: int


_FAMILIES = {
    "clock": {"second sec": 1, "minute min": 60, "hour hr": 3600},
    "days": {"day": 1, "night": 1, "week wk": 7, "fortnight": 14},
    "months": {"month": 1, "year yr": 12},
    "grams": {"milligram mg": 1, "gram": 1000, "kilogram kilo kg": 10**6, "tonne": 10**9},
    "ounces": {"ounce oz": 1, "pound lb": 16, "stone": 224},
    "metres": {
        "millimetre millimeter mm": 1,
        "centimetre centimeter cm": 10,
        "metre meter": 1000,
        "kilometre kilometer km": 10**6,
    },
    "inches": {"inch inches": 1, "foot feet ft": 12, "yard": 36, "mile": 63360},
    "litres": {"millilitre milliliter ml": 1, "litre liter": 1000},
}
UNITS = {
    name: Unit(names.split()[0], family, size)
    for family, sizes in _FAMILIES.items()
    for names, size in sizes.items()
    for name in names.split()
}
UNIT = "|".join(sorted(UNITS, key=len, reverse=True))
"""A pattern for any unit's name, in the singular."""

_LETTERS = {
    "clock": {"h": "hour", "m": "minute"},
    "grams": {"g": "gram"},
    "metres": {"m": "metre"},
    "litres": {"l": "litre"},
}
"""Letters that are units only where the slot asks for one of their family."""
_NEXT_SMALLER = {"hour": "minute", "foot": "inch", "stone": "pound", "pound": "ounce"}
"""The unit that goes unsaid in "an hour fifteen" and "five foot eleven"."""

_ASKED = re.compile(
    r"(?:\bhow many (?:\w+ )?|\bnumber of |\bin |\(|^(?:\w+ )?)"
    rf"(?:({UNIT})s|(feet|inches|mg|kg|oz|lb|mm|cm|km|ft|ml))\b"
)
_AGE = re.compile(r"\bage\b|\bhow old\b")
_LETTER = re.compile(rf"(?<=\d) ?([a-z])(?![a-z]| (?:{UNIT})s?\b)")
_MEASURE = re.compile(rf"({NUMBER})[ -]?(?:more |whole |full )?({UNIT})s?\b")
_ONE = re.compile(rf"^(?:(?:an?|the) (?:whole |full |single )?|(?=fortnight))(?=(?:{UNIT})\b)")
_UNSAID = re.compile(rf"(?<![a-z])({UNIT})s? (?:and )?\d\d?$")


@lru_cache(maxsize=1024)
def asked_unit(about: str) -> Unit | None:
    """The unit in a slot's name or question. An age is in years unless they say otherwise."""
    if match := _ASKED.search(about):
        return UNITS[match[1] or match[2]]
    return UNITS["year"] if _AGE.search(about) else None


def spelled_out(text: str, asked: Unit) -> str:
    """Write "1h30" as "1 hour 30"."""
    letters = _LETTERS.get(asked.family, {}) | ({"k": "km"} if asked == UNITS["km"] else {})
    text = _LETTER.sub(lambda m: f" {letters[m[1]]} " if m[1] in letters else m[0], text)
    return " ".join(re.sub(r"\bovernight\b", "1 night", text).split())


def with_counts(text: str) -> str | None:
    """Write "an hour 15" as "1 hour 15 minute"; None if the text measures nothing."""
    text = _ONE.sub("1 ", text).rstrip(".,!?").removesuffix(" in")
    if (last := _UNSAID.search(text)) and (unit := _NEXT_SMALLER.get(UNITS[last[1]].name)):
        text = f"{text} {unit}"
    return text if _MEASURE.search(text) else None


def measure(text: str, asked: Unit) -> Decimal | None:
    """Units add up only from larger to smaller: "1 hour 30 minutes", not "2 days or 3 days"."""
    parts = [(Decimal(count), UNITS[name]) for count, name in _MEASURE.findall(text)]
    rest = _MEASURE.sub(" ", text)
    if numbers_in(rest) or (len(parts) > 1 and rest.strip(" ,.") not in ("", "and")):
        return None
    if sorted(unit.name for _, unit in parts) == ["day", "night"]:
        parts = [part for part in parts if part[1] == asked] or parts
    sizes = [unit.size for _, unit in parts]
    if any(unit.family != asked.family for _, unit in parts):
        return None
    if sizes != sorted(set(sizes), reverse=True):
        return None
    return sum(count * unit.size for count, unit in parts) / Decimal(asked.size)
