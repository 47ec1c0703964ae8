"""A Rasa domain file as a `Schema`. Its slots keep their names."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from slotwise import limits
from slotwise.errors import suggest
from slotwise.formats.fields import Field
from slotwise.formats.slots import add_slot
from slotwise.formats.text import show
from slotwise.schema import Schema, Slot

_SECTIONS = ("intents", "entities", "responses", "forms", "actions", "session_config")
# These say how Rasa fills a slot or what its policies see of it, not which values are allowed.
_RASA_ONLY = (
    *("mappings", "influence_conversation", "initial_value", "min_value", "max_value"),
    *("auto_fill", "value_reset_delay", "shared_for_coexistence", "filled_by"),
)
_RASAS_OWN_SLOTS = (
    *("requested_slot", "session_started_metadata", "knowledge_base_listed_objects"),
    *("knowledge_base_last_object", "knowledge_base_last_object_type"),
)
_TYPES: dict[str, dict[str, Any]] = {
    **{name: {} for name in ("text", "categorical", "any", "unfeaturized")},
    "bool": {"type": "boolean"},
    "float": {"type": "number"},
    "list": {"multiple": True},
}


def is_rasa_domain(data: Any) -> bool:
    """Whether this is Rasa's file. It has `slots` as ours does, but none of them has a question."""
    if not isinstance(data, Mapping) or "domains" in data:
        return False
    slots = list(data["slots"].values()) if isinstance(data.get("slots"), Mapping) else []
    if any(not isinstance(slot, Mapping) or "question" in slot for slot in slots):
        return False
    return (
        any(key in data for key in _SECTIONS)
        or any(key in slot for slot in slots for key in ("mappings", "influence_conversation"))
        or bool(slots and re.fullmatch(r"[23]\.\d+", str(data.get("version"))))
    )


def parse_rasa_domain(data: Any, *, default_name: str) -> Schema:
    """Build a schema. A slot's question is the response that asks for it."""
    root = Field(data)
    declared, responses = _section(root, "slots"), _section(root, "responses")
    forms = {name: _required(form, declared) for name, form in _section(root, "forms").items()}
    slots: dict[str, Slot] = {}
    for name, field in declared.items():
        if name in _RASAS_OWN_SLOTS:
            continue
        slot = _slot(replace(field, owner=f"slot {show(name)}"))
        askers = [f"{form}_{name}" for form, needed in forms.items() if name in needed]
        slot["question"] = _question(responses, [name, *askers])
        slot["required"] = bool(forms) and len(askers) == len(forms)
        add_slot(slots, replace(field, data=slot), name=name, domain=None)
    if not slots:
        raise root.error(
            "this Rasa domain has no slots. If the domain is split, give the file with 'slots:'."
        )
    return Schema(name=default_name, slots=slots)


def _section(root: Field, key: str) -> dict[str, Field]:
    if not root.data.get(key) or (section := root.child(key)).is_null:
        return {}
    if not isinstance(section.data, Mapping):
        raise section.error(f"'{key}' must be a map of names, as in Rasa 2 and 3. Indent each.")
    children = map(section.child, section.data)
    return {replace(child, data=child.path[-1]).name(): child for child in children}


def _slot(field: Field) -> dict[str, Any]:
    if isinstance(field.data, Mapping) and field.data.get("validation"):
        raise field.child("validation").error(
            "no slot can honour 'validation'. Delete it from a copy, and let Rasa check the value."
        )
    keys = field.options(("type", "values", "validation", *_RASA_ONLY))
    if "type" not in keys:
        raise field.error("it has no 'type'. Add one, such as 'type: text'.")
    kind = keys["type"].one_of(_TYPES)
    if kind != "categorical":
        if "values" in keys:
            raise keys["values"].error(
                "'values' needs 'type: categorical'. Set it, or delete them."
            )
        return dict(_TYPES[kind])
    entries = keys["values"].items(most=limits.CHOICES_PER_SLOT) if "values" in keys else []
    if not (choices := [entry.text() for entry in entries if entry.data != "__other__"]):
        raise field.error("a categorical slot needs 'values'. List them.")
    return {"choices": choices}


def _required(form: Field, declared: Mapping[str, Field]) -> set[str]:
    """Rasa 3 lists a form's slots. Rasa 2 maps them, at first without `required_slots`."""
    if isinstance(form.data, Mapping) and "required_slots" in form.data:
        form = form.child("required_slots")
    if isinstance(form.data, Mapping):
        entries = [replace(form.child(k), data=k) for k in form.data if k != "ignored_intents"]
    else:
        entries = [] if form.is_null else form.items(most=limits.SLOTS)
    for entry in entries:
        if entry.text() not in declared:
            advice = suggest(entry.text(), declared) if declared else "Copy its slots to this file."
            raise entry.error(
                f"a form requires {show(entry.data)}, which is not under 'slots'. {advice}"
            )
    return {entry.text() for entry in entries}


def _question(responses: Mapping[str, Field], names: list[str]) -> str | None:
    for name in names:
        response = responses.get(f"utter_ask_{name}")
        if response is None or response.is_null:
            continue
        for wording in response.items(most=limits.VALUES_PER_SLOT):
            if isinstance(wording.data, Mapping) and wording.data.get("text"):
                return wording.child("text").text(most=limits.QUESTION_CHARACTERS)
    return None
