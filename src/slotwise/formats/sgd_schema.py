"""The `schema.json` of the Schema-Guided Dialogue corpus as a `Schema`: a service is a domain."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from slotwise import limits
from slotwise.errors import suggest
from slotwise.formats.fields import Field
from slotwise.formats.slot_types import guess_type
from slotwise.formats.slots import add_slot
from slotwise.formats.text import show
from slotwise.schema import Schema, Slot

_SERVICE_KEYS = ("service_name", "description", "slots", "intents")
_SLOT_KEYS = ("name", "description", "is_categorical", "possible_values")
_INTENT_KEYS = (
    *("name", "description", "is_transactional"),
    *("required_slots", "optional_slots", "result_slots"),
)


def is_sgd_schema(data: Any) -> bool:
    """Whether this is a service, or a list of them."""
    services = data if isinstance(data, list | tuple) else [data]
    return any(isinstance(service, Mapping) and "service_name" in service for service in services)


def parse_sgd_schema(data: Any, *, default_name: str) -> Schema:
    """Build a schema of the slots that a user can give: those that some intent takes."""
    root = Field(data)
    slots: dict[str, Slot] = {}
    domains: dict[str, str] = {}
    for service in [root] if isinstance(data, Mapping) else root.items(most=limits.SLOTS):
        keys = service.options(_SERVICE_KEYS)
        name, before = _name(service, keys, "service_name"), len(slots)
        if name in domains:
            raise service.error(f"the service {show(name)} is defined twice. Rename or delete one.")
        _add_slots(slots, keys, name)
        if len(slots) == before:
            raise service.error(
                f"the service {show(name)} has no slot that an intent takes. Add one, or delete it."
            )
        domains[name] = _description(keys)
    return Schema(name=default_name, slots=slots, domains=domains)


def _add_slots(slots: dict[str, Slot], service: dict[str, Field], domain: str) -> None:
    entries = [(field, field.options(_SLOT_KEYS)) for field in _listed(service, "slots")]
    names = dict.fromkeys(_name(field, keys, "name") for field, keys in entries)
    intents = [intent.options(_INTENT_KEYS) for intent in _listed(service, "intents")]
    required = [_named(intent, "required_slots", names) for intent in intents]
    taken = set().union(*required, *(_named(each, "optional_slots", names) for each in intents))
    for field, keys in entries:
        if (name := keys["name"].name()) in taken or not intents:
            slot = {
                "question": _description(keys),
                "required": bool(intents) and all(name in needed for needed in required),
                **_kind(name, keys),
            }
            add_slot(slots, replace(field, data=slot), name=f"{domain}.{name}", domain=domain)


def _kind(name: str, keys: dict[str, Field]) -> dict[str, Any]:
    if not ("is_categorical" in keys and keys["is_categorical"].flag()):
        return {"type": guess_type(name, _description(keys))}
    if not (choices := [entry.text() for entry in _listed(keys, "possible_values")]):
        raise keys["is_categorical"].error(
            f"the slot {show(name)} is categorical, but has no 'possible_values'. List them."
        )
    return {"type": "boolean"} if set(choices) == {"True", "False"} else {"choices": choices}


def _named(intent: dict[str, Field], key: str, names: Mapping[str, None]) -> set[str]:
    """The slots in a list, or in a map of slots to their defaults."""
    if key in intent and isinstance(intent[key].data, Mapping):
        entries = [replace(intent[key].child(name), data=name) for name in intent[key].data]
    else:
        entries = _listed(intent, key)
    for entry in entries:
        if entry.text() not in names:
            raise entry.error(
                f"'{key}' names {show(entry.data)}, which the service lacks. "
                f"{suggest(entry.text(), names) if names else 'Add it to its slots.'}"
            )
    return {entry.text() for entry in entries}


def _listed(keys: dict[str, Field], key: str) -> list[Field]:
    return keys[key].items(most=limits.SLOTS) if key in keys else []


def _name(field: Field, keys: dict[str, Field], key: str) -> str:
    if key not in keys:
        raise field.error(f"this entry has no '{key}'. Add one.")
    return keys[key].name()


def _description(keys: dict[str, Field]) -> str:
    field = keys.get("description")
    return field.text(most=limits.QUESTION_CHARACTERS) if field else ""
