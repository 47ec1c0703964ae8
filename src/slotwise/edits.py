"""Checking what an application gives a session: slots' values, and new choices."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime, time
from typing import Any

from slotwise import limits
from slotwise.dialogue import Scalar
from slotwise.errors import InputError, suggest
from slotwise.formats.fields import Field
from slotwise.formats.slots import dump_slot, parse_slot
from slotwise.formats.text import mend_surrogates, show
from slotwise.schema import Choice, Schema, Slot
from slotwise.state import DONTCARE, SlotValue, list_of
from slotwise.values import Resolved, Resolver

_ITEMS = 500
_FORMS = {
    "text": "text",
    "integer": "a whole number",
    "number": "a number",
    "boolean": "true or false",
    "date": "a date such as 2027-03-01",
    "time": "a time such as 17:30",
    "money": "an amount such as 50 or '50 GBP'",
    "digits": "digits as text, such as '0142'",
    "email": "an email address",
}
_AS_IN_A_STATE = {
    "text": r"(?s).+",
    "time": r"([01][0-9]|2[0-3]):[0-5][0-9]",
    "digits": r"[0-9]+",
}


def checked_name(schema: Schema, name: object) -> str:
    """The name of one of the schema's slots or domains."""
    if isinstance(name, str) and (name in schema.slots or name in schema.domains):
        return name
    advice = suggest(str(name)[:100], [*schema.domains, *schema.slots])
    kind = "slot or domain" if schema.domains else "slot"
    raise InputError(f"the schema has no {kind} {show(name)}. {advice}")


def read_values(schema: Schema, values: Any, now: datetime) -> dict[str, SlotValue | None]:
    """By slot, in the order given. A domain stands for its slots, and None for no value."""
    if not isinstance(values, Mapping):
        raise InputError(f"expected a map of slots to values, not {show(values)}.")
    found: dict[str, SlotValue | None] = {}
    for name, value in values.items():
        if checked_name(schema, name) in schema.slots:
            found[name] = _slot_value(Resolver(schema.slots[name], schema.locale), value, now)
        elif value is None:
            found |= {slot.name: None for slot in schema.slots.values() if slot.domain == name}
        elif isinstance(value, Mapping):
            found |= read_values(schema, {f"{name}.{key}": value[key] for key in value}, now)
        else:
            raise InputError(f"{show(name)} is a domain. Give it a map of its slots to values.")
    return found


def read_choices(schema: Schema, name: str, choices: Any) -> tuple[Choice, ...]:
    """New choices for a slot, held to the rules of a schema file."""
    if checked_name(schema, name) not in schema.slots:
        raise InputError(f"{show(name)} is a domain. Name one of its slots.")
    slot = schema.slots[name]
    data: dict[str, Any] = dump_slot(slot) | {"choices": [] if Field(choices).is_null else choices}
    return parse_slot(Field(data), name=name, domain=slot.domain).choices


def with_choices(schema: Schema, choices: Mapping[str, tuple[Choice, ...]]) -> Schema:
    changed = {name: replace(schema.slots[name], choices=new) for name, new in choices.items()}
    return replace(schema, slots={**schema.slots, **changed}) if changed else schema


def among(value: SlotValue | None, choices: tuple[Choice, ...]) -> SlotValue | None:
    """What is left of a value once these are its slot's choices."""
    if value is None or value.value == DONTCARE:
        return value
    names = {word.casefold(): c.name for c in choices for word in (*c.synonyms, c.name)}
    names |= {choice.name: choice.name for choice in choices}
    kept: dict[str, SlotValue] = {}
    for item in value.items or (value,):
        word = str(item.text if item.value is None else item.value)
        if name := names.get(word) or names.get(word.casefold()):
            kept.setdefault(name, replace(item, value=name, currency=None))
    if value.items is None:
        return next(iter(kept.values()), None)
    return value if tuple(kept.values()) == value.items else list_of(list(kept.values()))


def _slot_value(resolver: Resolver, value: Any, now: datetime) -> SlotValue | None:
    if value is None:
        return None
    if isinstance(value, str) and value == DONTCARE:
        return _given(Resolved(DONTCARE))
    if not resolver.slot.multiple:
        return _given(_resolve(resolver, value, now))
    items = value if isinstance(value, list | tuple) else [value]
    if len(items) > _ITEMS:
        raise InputError(f"slot {show(resolver.slot.name)} takes at most {_ITEMS} items.")
    return list_of([*map(_given, dict.fromkeys(_resolve(resolver, item, now) for item in items))])


def _given(resolved: Resolved) -> SlotValue:
    value, currency = resolved
    return SlotValue(value=value, text=None, confidence=1.0, evidence=None, currency=currency)


def _resolve(resolver: Resolver, value: Any, now: datetime) -> Resolved:
    """A value in a state's own form is taken as it is. Other text is read as a user's words are."""
    slot, found = resolver.slot, Resolved(None)
    if isinstance(value, date | time):
        is_time = isinstance(value, time) or (slot.type == "time" and isinstance(value, datetime))
        value = value.strftime("%H:%M") if is_time else value.isoformat()[:10]
    if isinstance(value, str) and len(value) > limits.MESSAGE_CHARACTERS:
        raise InputError(f"a value may have at most {limits.MESSAGE_CHARACTERS:,} characters.")
    value = mend_surrogates(value) if isinstance(value, str) else value
    if slot.choices and isinstance(value, str | int | float):
        found = resolver.resolve(str(value), now=now)
    elif (exact := _exact(slot, value)) is not None:
        found = Resolved(resolver.first_allowed([exact]))
    elif isinstance(value, str):
        found = resolver.resolve(value, now=now)
    if found.value is None:
        raise InputError(f"slot {show(slot.name)} cannot be {show(value)}. {_advice(slot, value)}")
    return found


def _exact(slot: Slot, value: Any) -> Scalar | None:
    if isinstance(value, bool):
        return value if slot.type == "boolean" else None
    if isinstance(value, int | float):
        if slot.type not in ("integer", "number", "money") or not abs(value) < 1e18:
            return None
        if value == int(value):
            return int(value)
        return None if slot.type == "integer" else value
    if not isinstance(value, str):
        return None
    if slot.type == "date" and re.fullmatch(r"\d{4}-\d\d-\d\d", value):
        with suppress(ValueError):
            return date.fromisoformat(value).isoformat()
    form = _AS_IN_A_STATE.get(slot.type)
    return value if form and value.strip() and re.fullmatch(form, value) else None


def _advice(slot: Slot, value: Any) -> str:
    if slot.choices:
        return suggest(str(value)[:100], [choice.name for choice in slot.choices])
    rules = {"min": slot.min, "max": slot.max, "pattern": slot.pattern}
    bounds = ", ".join(f"{key} {rule}" for key, rule in rules.items() if rule is not None)
    return f"Give {_FORMS[slot.type]}{f' ({bounds})' if bounds else ''}."
