"""A JSON Schema, or OpenAI-style tools, as a `Schema`: a function is a domain."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from slotwise import limits
from slotwise.formats.fields import Field
from slotwise.formats.properties import read_properties
from slotwise.formats.references import Keywords, References
from slotwise.formats.text import show
from slotwise.schema import Schema, Slot

_LIST_KEYS = ("tools", "functions")
_WRAPPER_KEYS = ("function", "json_schema")
_PARAMETER_KEYS = ("parameters", "input_schema", "inputSchema", "schema")
_NOTES = ("strict", "title", "annotations", "outputSchema", "cache_control", "_meta")


class _Task(NamedTuple):
    name: str
    description: str
    parameters: Field


def is_foreign(data: Any) -> bool:
    """Whether this is a JSON Schema or tools, as opposed to a schema in our own form."""
    if isinstance(data, list | tuple):
        return any(map(_is_tool, data))
    if not isinstance(data, Mapping) or "slots" in data or "domains" in data:
        return False
    return _is_tool(data) or _is_json_schema(data) or any(key in data for key in _LIST_KEYS)


def parse_foreign(data: Any, *, default_name: str) -> Schema:
    """Build a schema. Whatever no slot can stand for is refused by name."""
    tasks = read_tasks(data, default_name=default_name)
    slots: dict[str, Slot] = {}
    domains: dict[str, str] = {}
    steps = 0
    for task in tasks:
        domain = task.name if len(tasks) > 1 else None
        references = References(task.parameters, steps=steps)
        if read_properties(references, slots, domain=domain) and domain:
            domains[domain] = task.description
        steps = references.steps
    if not slots:
        raise _root(data).error("the schema has no properties to track. Add at least one.")
    if len(tasks) > 1:
        return Schema(name=default_name, slots=slots, domains=domains)
    return Schema(name=tasks[0].name, description=tasks[0].description, slots=slots)


def read_tasks(data: Any, *, default_name: str) -> list[_Task]:
    """Each tool's name, description and parameters. A bare JSON Schema counts as one tool."""
    root = _root(data)
    if not isinstance(root.data, Mapping):
        return _tools(root)
    return [_bare(root, default_name) if _is_json_schema(root.data) else _tool(root)]


def _root(data: Any) -> Field:
    keys = [key for key in _LIST_KEYS if key in data] if isinstance(data, Mapping) else []
    return Field(data).child(keys[0]) if keys else Field(data)


def _is_tool(data: Any) -> bool:
    if not isinstance(data, Mapping):
        return False
    return (
        data.get("type") == "function"
        or any(isinstance(data.get(key), Mapping) for key in _WRAPPER_KEYS)
        or any(_is_json_schema(data.get(key)) for key in _PARAMETER_KEYS)
    )


def _is_json_schema(data: Any) -> bool:
    if not isinstance(data, Mapping):
        return False
    properties = data.get("properties")
    return (
        data.get("type") in ("object", "OBJECT", "array")
        or any(key in data for key in ("$schema", "$ref", "$defs", "anyOf", "oneOf", "allOf"))
        or (
            isinstance(properties, Mapping)
            and any(isinstance(p, Mapping) for p in properties.values())
        )
    )


def _bare(root: Field, default_name: str) -> _Task:
    keys, _ = References(root).resolve(root)
    name = keys["title"].text() if "title" in keys else default_name
    return _Task(name, _description(keys), root)


def _tools(root: Field) -> list[_Task]:
    tasks: dict[str, _Task] = {}
    for item in root.items(most=limits.SLOTS):
        task = _tool(item)
        if tasks.setdefault(task.name, task) is not task:
            raise item.error(f"the tool {show(task.name)} is defined twice. Rename or delete one.")
    return list(tasks.values())


def _tool(field: Field) -> _Task:
    if not isinstance(field.data, Mapping):
        raise field.error(f"a tool must be a map with a 'name', not {show(field.data)}.")
    kind = field.data.get("type") or "function"
    if str(kind).strip().lower() not in ("custom", *_WRAPPER_KEYS):
        raise field.error(
            f"only a tool of type 'function' has parameters to track, and this one is of type "
            f"{show(kind)}. Mend the type, or delete the tool."
        )
    field = next((field.child(key) for key in _WRAPPER_KEYS if key in field.data), field)
    allowed = ("name", "description", "type", *_PARAMETER_KEYS, *_NOTES)
    keys = field.options([key.lower() for key in allowed])
    if "name" not in keys:
        raise field.error("this tool has no 'name'. Add one.")
    found = (keys[key] for key in map(str.lower, _PARAMETER_KEYS) if key in keys)
    return _Task(keys["name"].name(), _description(keys), next(found, Field({}, field.path)))


def _description(keys: Keywords) -> str:
    field = keys.get("description")
    return field.text(most=limits.QUESTION_CHARACTERS) if field else ""
