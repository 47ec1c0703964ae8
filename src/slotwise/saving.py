"""A session, to and from plain data."""

import json
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from copy import deepcopy
from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from slotwise.dialogue import ROLES, Message
from slotwise.errors import InputError
from slotwise.journal import Journal, Step
from slotwise.schema import Choice, Schema
from slotwise.state import Evidence, SlotValue

FORMAT_VERSION = 1
_SCALAR = (str, int, float, type(None))
_TEXT = (str, type(None))


class _LaterFormatError(InputError):
    pass


def dump_session(schema: Schema, now: datetime, journal: Journal, model: str) -> dict[str, Any]:
    return {
        "format_version": FORMAT_VERSION,
        "model": model,
        "schema": schema.to_dict(),
        "now": now.isoformat(),
        "timezone": getattr(now.tzinfo, "key", None),
        "steps": deepcopy([dump_step(step) for step in journal.steps]),
    }


def parse_session(saved: Any) -> tuple[Schema, datetime, Journal]:
    with _reading():
        data = _typed(json.loads(saved) if isinstance(saved, str | bytes) else saved, Mapping)
        if data["format_version"] > FORMAT_VERSION:
            raise _LaterFormatError(
                f"the saved session has format version {data['format_version']}, and this "
                f"slotwise reads up to {FORMAT_VERSION}. Upgrade slotwise."
            )
        schema, now = Schema.from_dict(data["schema"]), datetime.fromisoformat(data["now"])
        with suppress(ZoneInfoNotFoundError):  # the offset alone gives the same dates
            zoned = now.astimezone(ZoneInfo(data["timezone"])) if data["timezone"] else now
            now = zoned if zoned.utcoffset() == now.utcoffset() else now
        steps = _typed(data["steps"], list)
        journal = Journal().extended(
            *parse_steps(deepcopy(steps) if data is saved else steps, schema)
        )
        return schema, now, journal


def dump_step(step: Step) -> dict[str, Any]:
    data = {
        "message": step.message and {"role": step.message.role, "content": step.message.content},
        "overrides": {name: _dump_slot(slot) for name, slot in step.overrides.items()},
        "choices": {
            name: [[choice.name, *choice.synonyms] for choice in choices]
            for name, choices in step.choices.items()
        },
        "slots": {name: _dump_slot(slot) for name, slot in step.slots.items()},
        "notes": step.notes,
        "changed": list(step.changed),
    }
    return {key: value for key, value in data.items() if value}


def parse_steps(steps: Iterable[Any], schema: Schema) -> list[Step]:
    with _reading():
        return [_parse_step(step, schema) for step in steps]


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except _LaterFormatError:
        raise
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        cause = f"{error} is missing or unknown" if isinstance(error, KeyError) else error
        raise InputError(
            f"this is not a saved session, or it is damaged ({cause}). "
            "Give what Session.to_json returned."
        ) from error


def _parse_step(data: Mapping[str, Any], schema: Schema) -> Step:
    def by_slot(key: str) -> dict[str, Any]:
        return {schema.slots[name].name: value for name, value in data.get(key, {}).items()}

    def values(key: str) -> dict[str, SlotValue | None]:
        return {
            name: slot and _parse_slot(slot, multiple=schema.slots[name].multiple)
            for name, slot in by_slot(key).items()
        }

    message = data.get("message")
    if message and message["role"] not in ROLES:
        raise KeyError(message["role"])
    return Step(
        message=Message(message["role"], _typed(message["content"], str)) if message else None,
        overrides=values("overrides"),
        choices={name: _parse_choices(rows) for name, rows in by_slot("choices").items()},
        slots=values("slots"),
        notes=by_slot("notes"),
        changed=tuple(schema.slots[name].name for name in data.get("changed", ())),
    )


def _parse_choices(rows: Any) -> tuple[Choice, ...]:
    words = ([_typed(word, str) for word in _typed(row, list)] for row in rows)
    return tuple(Choice(name, tuple(synonyms)) for name, *synonyms in words)


def _dump_slot(slot: SlotValue | None) -> dict[str, Any] | None:
    """As a state shows it, but with the confidence not rounded."""
    if slot is None:
        return None
    items = {"items": [*map(_dump_slot, slot.items)]} if slot.items else {}
    return slot.to_dict() | {"confidence": slot.confidence} | items


def _parse_slot(data: Mapping[str, Any], *, multiple: bool = False) -> SlotValue:
    items = tuple(map(_parse_slot, data.get("items", ()))) if multiple else ()
    at = data["evidence"]
    return SlotValue(
        value=_typed(data["value"], list if items else _SCALAR),
        text=_typed(data["text"], _TEXT),
        confidence=_typed(data["confidence"], (int, float)),
        evidence=at and Evidence(*(_typed(at[key], int) for key in ("message", "start", "end"))),
        currency=_typed(data.get("currency"), _TEXT),
        items=items or None,
    )


def _typed(value: Any, kinds: Any) -> Any:
    if not isinstance(value, kinds):
        raise TypeError(f"an unexpected {type(value).__name__}")
    return value
