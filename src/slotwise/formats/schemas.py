"""Schema files, to and from `Schema`."""

import re
from collections.abc import Iterator, Mapping
from importlib import resources
from pathlib import Path
from typing import Any

from slotwise import limits
from slotwise.errors import InputError, suggest
from slotwise.formats.documents import read_document
from slotwise.formats.fields import Field, FieldError
from slotwise.formats.pydantic_models import PYTHON_SOURCE, load_pydantic_schema
from slotwise.formats.rasa_domain import is_rasa_domain, parse_rasa_domain
from slotwise.formats.sgd_schema import is_sgd_schema, parse_sgd_schema
from slotwise.formats.slots import add_slot, dump_slot
from slotwise.formats.text import NOT_UTF8, OPENERS, Source, find_bad_byte, name_of, open_text, show
from slotwise.formats.tools import is_foreign, parse_foreign
from slotwise.schema import Schema, Slot

BUILTIN_SCHEMAS = ("multiwoz",)
_HEADER = ("name", "description", "locale")
_SWAPPED = "this is a dialogue, not a schema. Give the schema first."
_DIALOGUE_LINE = re.compile(r'\s*+\{(?=.*"messages").*\}\s*+\{')
_LOCALE = re.compile(r"([a-z]{2,3})(?:[-_]([a-z]{2}|\d{3}))?(?:\.utf-?8)?", re.IGNORECASE)


def load_schema(source: Source) -> Schema:
    """Read a YAML or JSON file, a Pydantic model in a file, or a built-in schema by name."""
    if source in BUILTIN_SCHEMAS:
        with resources.as_file(resources.files("slotwise") / "builtin" / f"{source}.yaml") as path:
            return load_schema(path)
    file, path = name_of(source), Path(source)
    if python := PYTHON_SOURCE.fullmatch(file):
        return load_pydantic_schema(python[1], python[2])
    if re.fullmatch(r"\w[\w-]{0,99}", str(source)) and not path.exists():
        advice = suggest(file, BUILTIN_SCHEMAS)
        raise InputError(f"there is no such file or built-in schema. {advice}", file=file)
    if path.suffix.lower() in OPENERS:
        path = Path(path.stem)
    text = _read_text(source)
    try:
        document = read_document(text, is_json=path.suffix.lower() == ".json")
    except InputError as error:
        if _DIALOGUE_LINE.match(text):
            raise InputError(_SWAPPED, file=file, line=1) from error
        raise InputError(error.problem, file=file, line=error.line) from error
    try:
        return parse_schema(document.data, default_name=path.stem)
    except FieldError as error:
        raise InputError(error.problem, file=file, line=document.line_of(error.path)) from error


def parse_schema(data: Any, *, default_name: str = "schema") -> Schema:
    """Check and build a schema from what a schema file would hold, in any form that is read."""
    if is_sgd_schema(data):
        return parse_sgd_schema(data, default_name=default_name)
    if is_rasa_domain(data):
        return parse_rasa_domain(data, default_name=default_name)
    if is_foreign(data):
        return parse_foreign(data, default_name=default_name)
    root = Field(data)
    first = data[0] if isinstance(data, list) and data else data
    if isinstance(first, Mapping) and "messages" in first:
        raise root.error(_SWAPPED)
    keys = {} if data is None else root.options(("slots", "domains", *_HEADER))
    if "slots" in keys and "domains" in keys:
        raise keys["slots"].error(
            "a schema has 'slots' or 'domains', not both. Move these slots into a domain."
        )
    slots: dict[str, Slot] = {}
    domains: dict[str, str] = {}
    if "slots" in keys:
        _add_slots(slots, keys["slots"], None)
    for name, field in _named(keys["domains"]) if "domains" in keys else ():
        field = Field(field.data or {}, field.path, f"domain {show(name)}")
        parts = field.options(("slots", "description"))
        if not ("slots" in parts and parts["slots"].data):
            raise field.error("it has no slots. Add 'slots:' with at least one, or delete it.")
        domains[name] = _description(parts)
        _add_slots(slots, parts["slots"], name)
    if not slots:
        raise root.error(
            "the schema has no slots. Add 'slots:', and indent under it a line such as "
            "'city: Which city?'."
        )
    return Schema(
        name=keys["name"].text() if "name" in keys else default_name,
        description=_description(keys),
        locale=_locale(keys["locale"]) if "locale" in keys else "en-US",
        slots=slots,
        domains=domains,
    )


def dump_schema(schema: Schema) -> dict[str, Any]:
    """The plain data that `parse_schema` turns back into this schema."""
    data: dict[str, Any] = {"name": schema.name}
    if schema.description:
        data["description"] = schema.description
    if schema.locale != "en-US":
        data["locale"] = schema.locale
    for slot in schema.slots.values():
        holder = data
        if slot.domain is not None:
            about = schema.domains.get(slot.domain)
            domains = data.setdefault("domains", {})
            holder = domains.setdefault(slot.domain, {"description": about} if about else {})
        holder.setdefault("slots", {})[slot.short_name] = dump_slot(slot)
    return data


def _read_text(source: Source) -> str:
    with open_text(source) as stream:
        text = stream.read(limits.SCHEMA_CHARACTERS + 1)
    if len(text) > limits.SCHEMA_CHARACTERS:
        raise InputError(
            f"a schema may be at most {limits.SCHEMA_CHARACTERS:,} characters long. "
            "Check that this is the schema, and shorten its lists.",
            file=name_of(source),
        )
    if (at := find_bad_byte(text, 0, len(text))) is not None:
        raise InputError(NOT_UTF8, file=name_of(source), line=text.count("\n", 0, at) + 1)
    return text


def _named(field: Field) -> Iterator[tuple[str, Field]]:
    """Slots or domains by name, from a map, or a list of names or of maps."""
    seen: set[str] = set()
    for key, child in _entries(field):
        name = Field(key, child.path, child.owner).name()
        if name in seen:
            raise child.error(f"{show(name)} is defined twice. Rename or delete one.")
        seen.add(name)
        yield name, child


def _entries(field: Field) -> Iterator[tuple[Any, Field]]:
    if isinstance(field.data, Mapping):
        field.check_count(limits.SLOTS)
        yield from ((key, field.child(key)) for key in field.data)
        return
    if not isinstance(field.data, list | tuple):
        raise field.error(
            f"{field.label} must be a map of names, not {show(field.data)}. "
            "Put each on an indented line of its own, with a colon and a space after its name."
        )
    for item in field.items(most=limits.SLOTS):
        if not isinstance(item.data, Mapping):
            yield item.data, Field(None, item.path, item.owner)
        elif len(item.data) == 1 and not _is_name(item.data.get("name")):
            yield from _entries(item)
        elif "name" in item.data:
            rest = {key: value for key, value in item.data.items() if key != "name"}
            yield item.data["name"], Field(rest, item.path, item.owner)
        else:
            raise item.error(f"this entry of {field.label} has no 'name'. Add one.")


def _is_name(value: object) -> bool:
    """Tells `- name: city` from `- name: What is your name?`."""
    return isinstance(value, str) and " " not in value and not value.endswith("?")


def _add_slots(slots: dict[str, Slot], field: Field, domain: str | None) -> None:
    for short_name, child in _named(field):
        add_slot(
            slots, child, name=f"{domain}.{short_name}" if domain else short_name, domain=domain
        )


def _description(keys: dict[str, Field]) -> str:
    field = keys.get("description")
    return field.text(most=limits.QUESTION_CHARACTERS) if field else ""


def _locale(field: Field) -> str:
    if not (match := _LOCALE.fullmatch(field.text())):
        raise field.error(f"'locale' must be a tag such as en-US or en-GB, not {show(field.data)}.")
    return match[1].lower() + (f"-{match[2].upper()}" if match[2] else "")
