"""One message and its labels, to and from plain data."""

import math
from collections.abc import Mapping
from typing import Any

from slotwise import limits
from slotwise.dialogue import ASSISTANT, ROLES, USER, AnyOf, Gold, GoldItem, Message, Scalar
from slotwise.errors import InputError, suggest
from slotwise.formats.text import mend_surrogates, show
from slotwise.schema import Schema

MESSAGES_KEYS = ("messages", "conversation", "conversations", "turns")
"""Where a dialogue may keep its messages."""
_ROLE_KEYS = ("role", "from", "speaker")
_CONTENT_KEYS = ("content", "text", "value", "utterance", "parts")
_CALL_KEYS = ("tool_calls", "function_call", "refusal", "audio")
_OTHER_ROLES = dict.fromkeys(["human", "customer", "caller"], USER)
_OTHER_ROLES |= dict.fromkeys(["ai", "bot", "gpt", "model", "agent"], ASSISTANT)


def fold_keys(data: Mapping[Any, Any]) -> dict[str, Any]:
    """A map by lower-case keys. A key already written so wins."""
    folded = {str(key).strip().lower(): value for key, value in data.items()}
    return folded | {key: data[key] for key in folded if key in data}


def is_message(data: object) -> bool:
    """Whether this is a message, as opposed to a dialogue."""
    keys = fold_keys(data) if isinstance(data, Mapping) else {}
    has_role = any(key in keys for key in _ROLE_KEYS) or _is_tool_item(keys)
    return has_role and "messages" not in keys


def parse_message(data: Any, *, labels: bool = True, schema: Schema | None = None) -> Message:
    """Check and build a message. With `labels=False` its `state` is not looked at."""
    if not isinstance(data, Mapping):
        raise InputError(f'expected {{"role": ..., "content": ...}}, not {show(data)}.')
    keys = fold_keys(data)
    role = _role(keys)
    content = _content(keys, role)
    if role != USER:
        if labels and isinstance(keys.get("state"), Mapping) and keys["state"]:
            raise InputError(
                f"a 'state' belongs to a user message, and this one's role is {role}. "
                "Move it, or delete it."
            )
        return Message(role, content)
    if not labels:
        return Message(role, content, focus=names(keys.get("focus")))
    state = None if keys.get("state") is None else _state(keys["state"], schema)
    return Message(role, content, state, _said(keys.get("said")), names(keys.get("focus")))


def dump_message(message: Message) -> dict[str, Any]:
    """The plain data that `parse_message` turns back into this message."""
    data: dict[str, Any] = {"role": message.role, "content": message.content}
    if message.state is not None:
        data["state"] = {name: _dump_gold(gold) for name, gold in message.state.items()}
    if message.said:
        data["said"] = {name: dict(words) for name, words in message.said.items()}
    if message.focus is not None:
        data["focus"] = list(message.focus)
    return data


def names(data: object) -> tuple[str, ...] | None:
    """A list of strings. Any other shape is someone else's key of the same name."""
    if isinstance(data, list | tuple) and all(isinstance(name, str) for name in data):
        return tuple(map(mend_surrogates, data))
    return None


def _is_tool_item(keys: dict[str, Any]) -> bool:
    """Whether this is an item of the Responses API that has a type in place of a role."""
    kind = keys.get("type")
    return isinstance(kind, str) and kind.endswith(("_call", "_call_output", "reasoning"))


def _role(keys: dict[str, Any]) -> str:
    key = next((key for key in _ROLE_KEYS if key in keys), None)
    if key is None and _is_tool_item(keys):
        return "tool"
    if key is None or not isinstance(keys[key], str):
        raise InputError('it has no role. Add "role": "user" or "role": "assistant".')
    role = keys[key].strip().lower()
    if key == "speaker" and role == "system":  # as dialogue corpora call the assistant
        return ASSISTANT
    role = _OTHER_ROLES.get(role, role)
    if role not in ROLES:
        raise InputError(f"unknown role {show(keys[key])}. {suggest(role[:100], ROLES)}")
    return str(role)


def _content(keys: dict[str, Any], role: str) -> str:
    key = next((key for key in _CONTENT_KEYS if key in keys), None)
    is_speech = role in (USER, ASSISTANT)
    if key is None and is_speech and not any(call in keys for call in _CALL_KEYS):
        raise InputError(
            "it has no 'content'. Put its words under that key, or null if there are none."
        )
    content = keys[key] if key else None
    if isinstance(content, list | tuple):
        text = "\n".join(part for part in map(_part_text, content) if part is not None)
    elif isinstance(content, str | int | float) and not isinstance(content, bool):
        text = str(content)
    elif (part := _part_text(content)) is not None or content is None or not is_speech:
        text = part or ""
    else:
        raise InputError(f"'content' must be text, a list of parts or null, not {show(content)}.")
    if is_speech and len(text) > limits.MESSAGE_CHARACTERS:
        raise InputError(
            f"it has {len(text):,} characters, and the limit is {limits.MESSAGE_CHARACTERS:,}. "
            "Split it into several messages."
        )
    return mend_surrogates(text)


def _part_text(part: object) -> str | None:
    """The words of a content part; None for a picture, a sound or a tool call."""
    text = part.get("text") if isinstance(part, Mapping) else part
    if isinstance(text, Mapping):
        text = text.get("value")
    return text if isinstance(text, str) else None


def _said(data: object) -> dict[str, dict[str, str]]:
    if isinstance(data, Mapping) and all(
        isinstance(words, Mapping) and all(isinstance(text, str) for text in words.values())
        for words in data.values()
    ):
        return {
            mend_surrogates(str(name)): {
                mend_surrogates(str(value)): mend_surrogates(text) for value, text in words.items()
            }
            for name, words in data.items()
        }
    return {}


def _state(data: object, schema: Schema | None) -> dict[str, Gold]:
    if data == []:  # how PHP and Lua write an empty map
        return {}
    if not isinstance(data, Mapping):
        raise InputError(f"'state' must be a map of slots to values, not {show(data)}.")
    state: dict[str, Gold] = {}
    for key, value in data.items():
        if isinstance(value, Mapping) and not {"any_of", "anyOf", "value"} & value.keys():
            entries = [(f"{key}.{slot}", inner) for slot, inner in value.items()]  # by domain
        else:
            entries = [(str(key), value)]
        for name, entry in entries:
            if (gold := _gold(entry, name)) is None:
                continue
            if schema is not None and name not in schema.slots:
                raise InputError(
                    f"'state' has the slot {show(name)}, which the schema lacks. "
                    f"{suggest(name[:100], schema.slots)}"
                )
            state[mend_surrogates(name)] = gold
    return state


def _gold(data: object, name: str) -> Gold | None:
    if isinstance(data, Mapping) and "value" in data:  # as `track` writes it
        data = data["value"]
    if not isinstance(data, list | tuple):
        return _gold_item(data, name)
    return [item for entry in data if (item := _gold_item(entry, name)) is not None] or None


def _gold_item(data: object, name: str) -> GoldItem | None:
    if not isinstance(data, Mapping):
        return _scalar(data, name)
    options = data.get("any_of")
    if not isinstance(options, list | tuple) or not options:
        raise InputError(f'write the spellings of {show(name)} as {{"any_of": ["6 pm", "18:00"]}}.')
    kept = tuple(value for option in options if (value := _scalar(option, name)) is not None)
    return AnyOf(kept) if kept else None


def _scalar(data: object, name: str) -> Scalar | None:
    if isinstance(data, str):
        return mend_surrogates(data) if data.strip() else None
    if data is None or isinstance(data, int) or (isinstance(data, float) and math.isfinite(data)):
        return data
    raise InputError(
        f"a value of {show(name)} must be text, a number, true or false, not {show(data)}."
    )


def _dump_gold(gold: Gold) -> Any:
    if isinstance(gold, list):
        return [_dump_gold(item) for item in gold]
    return {"any_of": list(gold.options)} if isinstance(gold, AnyOf) else gold
