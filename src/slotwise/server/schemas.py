"""The schema of a request. Nothing here opens a file that a client names."""

import json
import re
from functools import lru_cache
from typing import Any

from slotwise.errors import InputError, suggest
from slotwise.formats.documents import read_document
from slotwise.formats.fields import FieldError
from slotwise.formats.schemas import BUILTIN_SCHEMAS, load_schema, parse_schema
from slotwise.formats.text import mend_surrogates
from slotwise.schema import Schema

_CACHED_CHARACTERS = 50_000
_ENCODED = 5_000
_LISTED = 200_000
_NAME_OR_PATH = re.compile(r"[^\s{\[]+(?<!:)")


def read_schema(source: Any) -> Schema:
    """From data, a built-in schema's name, or YAML or JSON text."""
    is_text = isinstance(source, str)
    text = source if is_text else json.dumps(source)
    parse = _parse_cached if len(text) <= _CACHED_CHARACTERS else _parse
    try:
        return parse(text, is_text)
    except InputError as error:
        raise InputError(error.problem, file="schema", line=error.line) from error


def check_size(schema: Schema) -> Schema:
    """Every question and choice passes through the model, while other requests wait."""
    slots = schema.slots.values()
    choices = [choice for slot in slots for choice in slot.choices]
    if len(slots) + len(choices) > _ENCODED:
        raise InputError(
            f"the server takes at most {_ENCODED:,} slots and choices in a schema. "
            "List a long set under 'values', or split the schema."
        )
    if sum(len(s.values) for s in slots) + sum(len(c.synonyms) for c in choices) > _LISTED:
        raise InputError(
            f"the server takes at most {_LISTED:,} synonyms and 'values' in a schema. Drop some."
        )
    return schema


def _parse(text: str, is_text: bool) -> Schema:
    if not is_text:
        return check_size(parse_schema(json.loads(text)))
    if (name := text.strip()) in BUILTIN_SCHEMAS:
        return load_schema(name)
    if _NAME_OR_PATH.fullmatch(name):
        raise InputError(
            "no built-in schema has this name, and the server reads no files: send the schema "
            f"itself, or a name. {suggest(name[:100], BUILTIN_SCHEMAS)}"
        )
    document = read_document(mend_surrogates(text), is_json=False)
    try:
        return check_size(parse_schema(document.data))
    except FieldError as error:
        raise InputError(error.problem, line=document.line_of(error.path)) from error


_parse_cached = lru_cache(maxsize=32)(_parse)
