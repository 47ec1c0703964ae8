"""Reading the fields of a schema, with errors that know which field is at fault."""

import math
from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from typing import Any

from slotwise import limits
from slotwise.errors import InputError, suggest
from slotwise.formats.documents import KeyPath
from slotwise.formats.text import mend_surrogates, show

_NULLS = (None, "", "~", "null", "Null", "NULL")
_FLAGS = {"true": True, "yes": True, "on": True, "y": True, "1": True}
_FLAGS |= {"false": False, "no": False, "off": False, "n": False, "0": False}

# What other schema languages call our keys and types.
_OTHER_NAMES = {
    **dict.fromkeys(["description", "prompt", "ask", "label"], "question"),
    **dict.fromkeys(["enum", "options", "possible_values", "synonyms"], "choices"),
    **dict.fromkeys(["fields", "properties", "questions", "parameters"], "slots"),
    **dict.fromkeys(["string", "str"], "text"),
    **dict.fromkeys(["float", "decimal", "double"], "number"),
    **dict.fromkeys(["currency", "price", "amount"], "money"),
    **dict.fromkeys(["phone", "telephone"], "digits"),
    **{"examples": "values", "regex": "pattern", "mandatory": "required", "optional": "required"},
    **{"list": "multiple", "language": "locale", "title": "name", "tasks": "domains"},
    **{"minimum": "min", "maximum": "max", "int": "integer"},
}


class FieldError(InputError):
    """A fault at a place in a schema's data. Whoever read the file turns `path` into a line."""

    def __init__(self, problem: str, path: KeyPath = ()) -> None:
        super().__init__(problem)
        self.path = path


@dataclass(frozen=True)
class Field:
    """A piece of a schema's data, and where it is."""

    data: Any
    path: KeyPath = ()
    owner: str = ""
    """What messages say that it belongs to, such as "slot 'day'"."""

    def error(self, problem: str) -> FieldError:
        return FieldError(f"{self.owner}: {problem}" if self.owner else problem, self.path)

    def child(self, key: Any) -> "Field":
        return Field(self.data[key], (*self.path, key), self.owner)

    @property
    def is_null(self) -> bool:
        return self.data in _NULLS

    @property
    def label(self) -> str:
        key = next((key for key in reversed(self.path) if isinstance(key, str)), None)
        return show(key) if key else "the schema"

    def options(self, allowed: Collection[str]) -> dict[str, "Field"]:
        """A map's fields that are not null. A key that is not allowed is refused."""
        if not isinstance(self.data, Mapping):
            raise self.error(
                f"{self.label} must be a map with keys such as '{next(iter(allowed))}', "
                f"not {show(self.data)}."
            )
        found: dict[str, Field] = {}
        for key in self.data:
            name, child = str(key).strip().lower(), self.child(key)
            if name not in allowed:
                raise child.error(f"unknown key {show(key)}. {_advice(name, allowed)}")
            if name in found:
                raise child.error(f"'{name}' is defined twice. Delete one.")
            if not child.is_null:
                found[name] = child
        return found

    def items(self, *, most: int) -> list["Field"]:
        """A list's fields."""
        if not isinstance(self.data, list | tuple):
            raise self.error(f"{self.label} must be a list such as [a, b], not {show(self.data)}.")
        self.check_count(most)
        return [self.child(index) for index in range(len(self.data))]

    def check_count(self, most: int) -> None:
        if len(self.data) > most:
            raise self.error(
                f"{self.label} has {len(self.data):,} entries, and the limit is {most:,}. "
                "Drop some, or split the schema."
            )

    def text(self, *, most: int = limits.ENTRY_CHARACTERS) -> str:
        """A scalar as text, without surrounding spaces."""
        if not isinstance(self.data, str | int | float | date):
            fix = "Fill it in or delete it." if self.data is None else "Put it in quotes."
            raise self.error(f"{self.label} must hold text, not {show(self.data)}. {fix}")
        text = str(self.data).lower() if isinstance(self.data, bool) else str(self.data).strip()
        if not text:
            raise self.error(f"{self.label} holds empty text. Fill it in or delete it.")
        if len(text) > most:
            raise self.error(f"{show(text)} is over {most:,} characters long. Shorten it.")
        return mend_surrogates(text)

    def name(self) -> str:
        """The name of a slot or a domain."""
        if not (name := self.text()).isprintable():
            raise self.error(f"the name {show(name)} has an invisible character. Retype it.")
        return name

    def number(self) -> float:
        text = self.text()
        with suppress(ValueError):
            if math.isfinite(number := float(text)):
                return int(number) if number.is_integer() else number
        raise self.error(
            f"{self.label} must be a plain number such as 1500 or 2.5, not {show(text)}."
        )

    def flag(self) -> bool:
        if (flag := _FLAGS.get(self.text().lower())) is None:
            raise self.error(f"{self.label} must be true or false, not {show(self.data)}.")
        return flag

    def one_of(self, allowed: Collection[str]) -> Any:
        if (word := self.text().lower()) not in allowed:
            raise self.error(f"{self.label} cannot be {show(self.data)}. {_advice(word, allowed)}")
        return word


def _advice(word: str, allowed: Collection[str]) -> str:
    if "slots" in allowed and word in ("question", "type", "choices", "required"):
        return "It belongs under a slot; check the indentation."
    if "type" in allowed and word in ("slots", "domains", "locale"):
        return "It belongs further out; check the indentation."
    if "integer" in allowed and word in ("enum", "choice", "choices", "categorical"):
        return "Delete 'type' and list the 'choices'."
    if "integer" in allowed and word in ("list", "array"):
        return "Give the type of one item, and add 'multiple: true'."
    if "integer" in allowed and word == "datetime":
        return "Use two slots, a date and a time."
    other = _OTHER_NAMES.get(word, "")
    return suggest(other if other in allowed else word[:100], allowed)
