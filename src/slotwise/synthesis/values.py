"""A random value for a slot of any kind."""

import re
from functools import lru_cache
from random import Random

from slotwise.synthesis import amounts, identifiers, moments
from slotwise.synthesis.names import draw_name
from slotwise.synthesis.numerals import parse_count, spoken
from slotwise.synthesis.tasks import TaskSlot, Wordings
from slotwise.synthesis.voice import Value, Voice

_NOT_UNITS = frozenset(("is", "was", "has", "does", "works", "suits", "tops", "thanks", "sounds"))


def draw_value(entry: TaskSlot, rng: Random, voice: Voice) -> Value:
    match entry.kind:
        case "boolean":
            key = rng.choice(("true", "false"))
            return Value(key, "yes" if key == "true" else "no")
        case "choice":
            return say_choice(entry, rng.choice(list(entry.paraphrases)), rng, voice)
        case "text":
            words = rng.choice(entry.examples)
            return Value(words.lower(), words)
        case "integer":
            counted = bool(unit_of(entry))
            return amounts.draw_integer(entry.range or (1, 12), rng, voice, counted=counted)
        case "number":
            return amounts.draw_number(entry.range or (1, 50), rng, voice)
        case "money":
            return amounts.draw_money(entry.range or (10, 2000), rng, voice)
        case "date" | "past_date" | "birth_date":
            return moments.draw_date(entry.kind, entry.slot, rng, voice)
        case "time":
            return moments.draw_time(entry.slot, rng, voice)
        case "digits":
            return identifiers.draw_digits(entry.range or (4, 10), rng, voice)
        case "phone":
            return identifiers.draw_phone(rng, voice)
        case "email":
            return identifiers.draw_email(rng, voice)
        case "code":
            return identifiers.draw_code(rng, voice)
        case "postcode":
            return identifiers.draw_postcode(rng, voice)
        case "address":
            return identifiers.draw_address(rng, voice)
    name = draw_name(entry.kind, rng)
    return Value(name.lower(), name)


def say_choice(entry: TaskSlot, name: str, rng: Random, voice: Voice) -> Value:
    """A choice by its name or one of its paraphrases."""
    if entry.paraphrases[name] and rng.random() < 0.5:
        return Value(name, rng.choice(entry.paraphrases[name]))
    count = parse_count(name)
    if count is not None and str(count) == name and count < 100 and voice.speaks(rng):
        return Value(name, spoken(count))
    return name_choice(name)


def name_choice(name: str) -> Value:
    """A choice by its name, as it is said: `gluten_free` is "gluten free"."""
    return Value(name, name.replace("_", " ").strip() or name)


def unit_of(entry: TaskSlot) -> str:
    """What a number counts, if the slot's wordings show it: "nights" from `for <> nights`."""
    return _unit(entry.bits + entry.say) if entry.kind in ("integer", "number") else ""


@lru_cache(maxsize=4096)
def _unit(wordings: Wordings) -> str:
    for wording in wordings:
        found = re.search(r"<> ([a-z]+s|people|children|feet|percent|kg|cm|mm|km)$", wording)
        if found and found[1] not in _NOT_UNITS:
            return found[1]
    return ""
