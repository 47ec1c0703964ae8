"""The properties of a JSON Schema as slots."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from slotwise import limits
from slotwise.formats.fields import Field
from slotwise.formats.references import ANNOTATIONS, Keywords, References
from slotwise.formats.slots import add_slot, question_from_name, words_of
from slotwise.formats.text import show
from slotwise.schema import Slot

_BOUNDS = ("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum")
_KEYWORDS = {
    "string": ("enum", "format", "pattern", "minLength", "maxLength"),
    "integer": ("enum", "format", *_BOUNDS),
    "number": ("enum", "format", *_BOUNDS),
    "boolean": (),
    "array": ("items", "uniqueItems", "minItems"),
    "object": ("properties", "required", "additionalProperties"),
}
# The slot type for each format of a type. `digits` and `money` are ours.
_FORMATS = {
    "string": {
        "": "text",
        "idn-email": "email",
        **{f: f for f in ("date", "time", "email", "digits")},
    },
    "integer": dict.fromkeys(["", "int32", "int64"], "integer"),
    "number": {**dict.fromkeys(["", "float", "double"], "number"), "money": "money"},
    "boolean": {"": "boolean"},
}


def read_properties(references: References, slots: dict[str, Slot], *, domain: str | None) -> int:
    """Add a slot for each property, and return how many there were."""
    before, parameters = len(slots), references.root
    keys, _ = references.resolve(replace(parameters, owner=f"tool {show(domain)}" * bool(domain)))
    if _kind(keys, parameters, "object") != "object":
        raise parameters.error("the top of a JSON Schema must be an object with 'properties'.")
    for path, field in _leaves(references, keys, (domain,) if domain else (), required=True):
        if len(path) > 1 + bool(domain) and "question" in field.data:
            # Two uses of one definition, such as two addresses, must not ask the same question.
            parents = words_of(".".join(path[bool(domain) : -1])).capitalize()
            field.data["question"] = f"{parents}: {field.data['question']}"
        add_slot(slots, field, name=".".join(path), domain=domain)
    return len(slots) - before


def _leaves(
    references: References, parent: Keywords, path: tuple[str, ...], *, required: bool
) -> Iterator[tuple[tuple[str, ...], Field]]:
    """Each property that is not an object, as a schema file would hold its slot."""
    properties = parent.get("properties", Field({}))
    if not isinstance(properties.data, Mapping):
        raise properties.error(f"'properties' must be a map of names, not {show(properties.data)}.")
    names = {key: replace(properties.child(key), data=key).name() for key in properties.data}
    needed = _required(parent, set(names.values()))
    for key, name in names.items():
        here = (*path, name)
        field = replace(properties.child(key), owner=f"property {show('.'.join(here))}")
        keys, nullable = references.resolve(field)
        is_required = required and name in needed and not nullable
        if (kind := _kind(keys, field)) != "object":
            slot = _list(references, keys, field) if kind == "array" else _scalar(keys, kind)
            if "description" in keys:
                slot["question"] = keys["description"].text(most=limits.QUESTION_CHARACTERS)
            elif "title" in keys and words_of(keys["title"].text()) != words_of(name):
                slot.setdefault("question", question_from_name(f"{name} ({keys['title'].text()})"))
            yield here, replace(field, data=slot | {"required": is_required})
        elif not ("properties" in keys and keys["properties"].data):
            raise field.error("no slot can stand for an object with no 'properties'. List them.")
        elif len(here) >= limits.NESTED_OBJECTS:
            raise field.error(
                f"objects may be nested {limits.NESTED_OBJECTS} deep, and a '$ref' may not lead "
                "back to itself. Flatten it."
            )
        else:
            yield from _leaves(references, keys, here, required=is_required)


def _required(keys: Keywords, names: set[str]) -> set[str]:
    entries = keys["required"].items(most=limits.SLOTS) if "required" in keys else []
    for entry in entries:
        if entry.text() not in names:
            raise entry.error(
                f"'required' names {show(entry.data)}, which is not a property. Add or delete it."
            )
    return {entry.text() for entry in entries}


def _kind(keys: Keywords, field: Field, default: str = "string") -> str:
    """A node's type, once it is clear that a slot can honour each of its keywords."""
    implied = "object" if "properties" in keys else "array" if "items" in keys else default
    kind: str = keys["type"].one_of(_KEYWORDS) if "type" in keys else implied
    for key, entry in keys.items():
        if key == "required" and kind != "object":
            raise entry.error("'required' is a list of names beside 'properties'. Move it there.")
        if key not in ("type", *ANNOTATIONS, *_KEYWORDS[kind]):
            raise entry.error(
                f"no slot can honour {show(key)} on the type {kind}. Delete it, and check the "
                "value yourself."
            )
    others = keys.get("additionalProperties")
    if others and isinstance(others.data, Mapping) and others.data:
        raise field.error("no slot can stand for 'additionalProperties'. List each by name.")
    return kind


def _list(references: References, keys: Keywords, field: Field) -> dict[str, Any]:
    item, _ = references.resolve(keys.get("items", replace(field, data={})))
    if (kind := _kind(item, field)) in ("array", "object", "boolean"):
        raise field.error(
            f"no slot can stand for an array of {kind}s. Make it an array of strings or numbers."
        )
    if "minItems" in keys and _count(keys["minItems"]) > 1:  # an empty list is absent anyway
        raise field.error("no slot can honour 'minItems'. Delete it, and check the value yourself.")
    slot = _scalar(item, kind) | {"multiple": True}
    if "description" in item:
        slot["question"] = item["description"].text(most=limits.QUESTION_CHARACTERS)
    return slot


def _scalar(keys: Keywords, kind: str) -> dict[str, Any]:
    form = keys["format"].text() if "format" in keys else ""
    if form not in _FORMATS[kind]:
        fix = f"Delete it, or use one of: {', '.join(filter(None, _FORMATS[kind]))}."
        if form == "date-time":
            fix = "Use two properties, a date and a time."
        raise keys["format"].error(f"no slot type has the format {show(form)}. {fix}")
    slot: dict[str, Any] = {"type": _FORMATS[kind][form]}
    if "enum" in keys:
        entries = keys["enum"].items(most=limits.CHOICES_PER_SLOT)
        slot["choices"] = list(dict.fromkeys(entry.text() for entry in entries))
    if pattern := _pattern(keys):
        slot["pattern"] = pattern
    for key, side, inward, tightest in (("min", "Minimum", 1, max), ("max", "Maximum", -1, min)):
        bounds = [keys[side.lower()].number()] if side.lower() in keys else []
        if (field := keys.get(f"exclusive{side}")) is not None:
            bounds.append(_just_inside(field.number(), inward, whole=kind == "integer"))
        if bounds:
            slot[key] = tightest(bounds)
    return slot


def _just_inside(bound: float, inward: int, *, whole: bool) -> float:
    if whole:
        return inward * (math.floor(inward * bound) + 1)
    return math.nextafter(bound, inward * math.inf)


def _pattern(keys: Keywords) -> str:
    """One pattern for the whole value. JSON Schema's own may match any part of it."""
    pattern = keys["pattern"].text(most=limits.QUESTION_CHARACTERS) if "pattern" in keys else ""
    least = _count(keys["minLength"]) if "minLength" in keys else 0
    most = _count(keys["maxLength"]) if "maxLength" in keys else ""
    is_whole = pattern.startswith("^") and pattern.endswith("$") and "|" not in pattern
    if least <= 1 and most == "" and (is_whole or not pattern):
        return pattern
    somewhere = rf"(?=[\s\S]*?(?:{pattern}))" if pattern else ""
    return rf"^{somewhere}[\s\S]{{{least},{most}}}$"


def _count(field: Field) -> int:
    if not isinstance(count := field.number(), int) or count < 0:
        raise field.error(f"{field.label} must be a whole number, not {show(field.data)}.")
    return count
