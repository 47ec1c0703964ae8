"""One slot of a schema, to and from plain data."""

import re
from collections.abc import Mapping
from datetime import date, datetime
from typing import Any

from slotwise import limits
from slotwise.formats.fields import Field
from slotwise.formats.text import show
from slotwise.schema import SLOT_TYPES, Choice, Slot, SlotType

_KEYS = ("question", "type", "choices", "values", "prefer", "clock")
_FLAG_KEYS = ("multiple", "required")
_CONSTRAINTS = ("min", "max", "pattern")
_ORDERED = ("integer", "number", "money", "date", "time")
_TYPES_FOR_KEY = {
    "values": ("text",),
    "prefer": ("date",),
    "clock": ("time",),
    "min": _ORDERED,
    "max": _ORDERED,
}
_WORD_BREAK = re.compile(r"[\s_./-]+|(?<=[a-z])(?=[A-Z])")


def words_of(name: str) -> str:
    """A name as lower-case words."""
    return _WORD_BREAK.sub(" ", name).strip().lower()


def question_from_name(name: str) -> str:
    """The question for a slot that has none: `hotel.priceRange` asks for the hotel price range."""
    return f"What is the {words_of(name)}?"


def add_slot(slots: dict[str, Slot], field: Field, *, name: str, domain: str | None) -> None:
    """Build a slot and add it to those of a schema."""
    if name in slots:
        raise field.error(f"{show(name)} is defined twice. Rename or delete one.")
    if len(slots) == limits.SLOTS:
        raise field.error(f"a schema may have at most {limits.SLOTS:,} slots. Split it.")
    slots[name] = parse_slot(field, name=name, domain=domain)


def parse_slot(field: Field, *, name: str, domain: str | None) -> Slot:
    """Check and build a slot from a map, a question alone, or nothing."""
    field = Field(field.data, field.path, f"slot {show(name)}")
    keys = _read_keys(field)
    kind: SlotType = keys["type"].one_of(SLOT_TYPES) if "type" in keys else "text"
    _check_agreement(keys, kind)
    options: dict[str, Any] = {key: keys[key].flag() for key in _FLAG_KEYS if key in keys}
    options |= {key: _bound(keys[key], kind) for key in ("min", "max") if key in keys}
    options |= {key: read(keys[key]) for key, read in _READERS.items() if key in keys}
    options.setdefault("question", question_from_name(name))
    if "min" in options and "max" in options and options["min"] > options["max"]:
        raise keys["min"].error(
            f"'min' ({options['min']}) is above 'max' ({options['max']}). Swap them."
        )
    if kind == "boolean" and options.get("multiple"):
        raise keys["multiple"].error("a boolean cannot be a list. Delete 'multiple'.")
    return Slot(name=name, domain=domain, type=kind, **options)


def dump_slot(slot: Slot) -> dict[str, Any]:
    """The keys of a slot that are not at their defaults."""
    default = Slot(name="", question="")
    keys = (*_KEYS, *_FLAG_KEYS, *_CONSTRAINTS)
    data = {key: getattr(slot, key) for key in keys if getattr(slot, key) != getattr(default, key)}
    if any(choice.synonyms for choice in slot.choices):
        data["choices"] = {choice.name: list(choice.synonyms) for choice in slot.choices}
    elif slot.choices:
        data["choices"] = [choice.name for choice in slot.choices]
    if slot.values:
        data["values"] = list(slot.values)
    return data


def _read_keys(field: Field) -> dict[str, Field]:
    if field.is_null:
        return {}
    if isinstance(field.data, list | tuple):
        raise field.error("a list is not a slot. For a closed set write 'choices: [a, b]'.")
    if not isinstance(field.data, str):
        return field.options((*_KEYS, *_FLAG_KEYS, *_CONSTRAINTS))
    if field.data in SLOT_TYPES:
        raise field.error(
            f"text after a slot's name is its question, but '{field.data}' is a type. "
            f"Write {{type: {field.data}}}, or a question."
        )
    return {"question": field}


def _check_agreement(keys: dict[str, Field], kind: str) -> None:
    for key in ("values", *_CONSTRAINTS):
        if key in keys and "choices" in keys:
            raise keys[key].error(
                f"'choices' lists every allowed value, so '{key}' cannot go with it. Delete one."
            )
    for key, kinds in _TYPES_FOR_KEY.items():
        if key in keys and kind not in kinds:
            raise keys[key].error(
                f"'{key}' does not apply to the type {kind}. "
                f"Delete it, or set 'type' to {' or '.join(kinds)}."
            )


def _choices(field: Field) -> tuple[Choice, ...]:
    """A list of names, a map of names to synonyms, or a list with both."""
    is_map = isinstance(field.data, Mapping)
    choices: dict[str, Choice] = {}
    owners: dict[str, str] = {}
    for entry in [field] if is_map else field.items(most=limits.CHOICES_PER_SLOT):
        if isinstance(entry.data, Mapping):
            entry.check_count(limits.CHOICES_PER_SLOT - len(choices))
            pairs = [(key, entry.child(key)) for key in entry.data]
        else:
            pairs = [(entry.data, Field(None, entry.path, entry.owner))]
        for key, rest in pairs:
            choice = Choice(Field(key, rest.path, rest.owner).text(), _synonyms(rest))
            if choice.name in choices:
                raise rest.error(f"the choice {show(choice.name)} is listed twice. Delete one.")
            for word in (choice.name, *choice.synonyms):
                if owners.setdefault(word, choice.name) != choice.name:
                    raise rest.error(
                        f"{show(word)} stands for both {show(owners[word])} and "
                        f"{show(choice.name)}. Keep it under one."
                    )
            choices[choice.name] = choice
    if not choices:
        raise field.error("'choices' is empty. List some, or delete it.")
    return tuple(choices.values())


def _synonyms(field: Field) -> tuple[str, ...]:
    if field.is_null:
        return ()
    if not isinstance(field.data, list | tuple | Mapping):
        return (field.text(),)
    return tuple(item.text() for item in field.items(most=limits.SYNONYMS_PER_CHOICE))


def _values(field: Field) -> tuple[str, ...]:
    return tuple(dict.fromkeys(item.text() for item in field.items(most=limits.VALUES_PER_SLOT)))


def _pattern(field: Field) -> str:
    from slotwise.values.patterns import compiled

    pattern = field.text(most=limits.QUESTION_CHARACTERS)
    try:
        compiled(pattern)
    except ValueError as error:
        raise field.error(
            f"'pattern' is not a regular expression that can be used ({error}). Mend it; in YAML, "
            "put it in single quotes."
        ) from error
    return pattern


def _bound(field: Field, kind: str) -> float | str:
    if kind not in ("date", "time"):
        return field.number()
    text = field.text()
    try:
        if kind == "date":
            return date.fromisoformat(text).isoformat()
        with_seconds = text if text.count(":") == 2 else f"{text}:00"
        return datetime.strptime(with_seconds, "%H:%M:%S").strftime("%H:%M")
    except ValueError as error:
        form = "a date such as 2027-03-01" if kind == "date" else "a 24-hour time such as 17:30"
        raise field.error(f"{field.label} must be {form}, not {show(text)}.") from error


_READERS = {
    "question": lambda field: field.text(most=limits.QUESTION_CHARACTERS),
    "choices": _choices,
    "values": _values,
    "prefer": lambda field: field.one_of(("future", "past")),
    "clock": lambda field: int(field.one_of(("12", "24"))),
    "pattern": _pattern,
}
