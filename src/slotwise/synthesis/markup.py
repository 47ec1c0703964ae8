"""Dialogues written as lines with inline labels (recipes/tasks/README.md has the notation)."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from slotwise.dialogue import ASSISTANT, USER, Dialogue, Gold, GoldItem, Message
from slotwise.errors import InputError, suggest
from slotwise.schema import Schema, Slot
from slotwise.state import DONTCARE

INLINE = re.compile(r"<(\w+)([=+~-]?)([^|<>]*)\|([^<>]+)>")
TRAILING = re.compile(r"(\w+)([=+-])(.+)")


class Label(NamedTuple):
    slot: str
    sign: str
    name: str
    """What follows the sign: a choice, an item, `any` or `none`."""
    words: str
    """The labelled words; empty for a label at the end of a line."""


def labels(line: str) -> Iterator[Label]:
    """The labels of one line, in order."""
    text, *trailers = line.split(">> ")
    for match in INLINE.finditer(text):
        yield Label(*match.groups())
    for part in filter(None, (part.strip() for part in ";".join(trailers).split(";"))):
        if not (trailing := TRAILING.fullmatch(part)):
            raise InputError(f"'{part}' after >> is not slot=words, slot+words or slot-words.")
        yield Label(trailing[1], trailing[2], trailing[3].strip(), "")


def plain(line: str) -> str:
    """A line's text without its speaker and labels."""
    return INLINE.sub(r"\4", line[3:].split(">> ")[0]).strip()


def rewrite(
    line: str,
    outside: Callable[[str], str],
    inside: Callable[[str], str],
    is_open: Callable[[str], bool],
) -> str:
    """Change a line's text outside and inside its labels.

    Where `is_open` says that a slot's values are words, not choices, the labels that quote them
    change as the labelled words do.
    """

    def quoted(slot: str, name: str) -> str:
        return inside(name) if name not in ("", "any", "none") and is_open(slot) else name

    parts = INLINE.split(line[3:].split(">> ")[0].rstrip())
    text = outside(parts[0])
    for at in range(1, len(parts), 5):
        slot, sign, name, words, after = parts[at : at + 5]
        text += f"<{slot}{sign}{quoted(slot, name)}|{inside(words)}>{outside(after)}"
    trailers = [x.slot + x.sign + quoted(x.slot, x.name) for x in labels(line) if not x.words]
    return line[:3] + text + (f" >> {'; '.join(trailers)}" if trailers else "")


def parse_dialogue(lines: Iterable[str], schema: Schema) -> Dialogue:
    """Turn labelled lines into messages with whole gold states. Slot names may omit the domain."""
    slots = {name.replace(".", "__"): slot for name, slot in schema.slots.items()}
    messages: list[Message] = []
    state: dict[str, Gold] = {}
    for line in lines:
        content, found = plain(line), list(labels(line))
        if line[:3] not in ("U: ", "A: ") or re.search(r"<\w.*\||\|.*>", content):
            raise InputError(f"Not a well-formed 'U: ' or 'A: ' line: {line}")
        if line[0] == "A":
            if found:
                raise InputError(f"Only user lines carry labels: {line}")
            messages.append(Message(ASSISTANT, content))
            continue
        history = " ".join([*(message.content for message in messages), content]).lower()
        said: dict[str, dict[str, str]] = {}
        for label in found:
            if label.slot not in slots:
                raise InputError(f"No slot '{label.slot}'. {suggest(label.slot, slots)} In: {line}")
            slot = slots[label.slot]
            try:
                value = _apply(label, slot, state, history)
            except InputError as error:
                raise InputError(f"{error} In: {line}") from None
            if label.words:
                said.setdefault(slot.name, {})[str(value).lower()] = label.words
        messages.append(Message(USER, content, dict(state), said))
    return Dialogue(messages=tuple(messages))


def _apply(label: Label, slot: Slot, state: dict[str, Gold], history: str) -> GoldItem:
    """Change the state as the label says, and return the value that it concerns."""
    is_choice = any(label.name == choice.name for choice in slot.choices)
    if label.sign == "=" and label.name == "none" and not is_choice:
        state.pop(slot.name, None)
        return "none"
    if label.sign == "=" and label.name == "any" and not is_choice:
        state[slot.name] = DONTCARE
        return DONTCARE
    if slot.multiple != (label.sign in ("+", "-")):
        raise InputError(f"Lists, and only lists, take + and -: '{slot.name}'.")
    held = state.get(slot.name)
    if label.sign == "~":
        if not isinstance(held, str):
            raise InputError(f"'{slot.name}' has no digits to go on from.")
        state[slot.name] = value = f"{held} {label.words}"
        return value
    item = _value(label, slot, history)
    if not slot.multiple:
        state[slot.name] = item
        return item
    items = held if isinstance(held, list) else []
    others = [other for other in items if str(other).lower() != str(item).lower()]
    if label.sign == "-" and others == items:
        raise InputError(f"'{item}' is not in the list '{slot.name}', which holds {items}.")
    if label.sign == "+":
        state[slot.name] = items if others != items else [*items, item]
    elif others:
        state[slot.name] = others
    else:
        del state[slot.name]
    return item


def _value(label: Label, slot: Slot, history: str) -> GoldItem:
    value = label.name or label.words
    if slot.type == "boolean":
        if value not in ("true", "false"):
            raise InputError(f"The boolean '{slot.name}' needs =true or =false.")
        return value == "true"
    if slot.choices:
        names = {choice.name.lower(): choice.name for choice in slot.choices}
        if value.lower() not in names:
            raise InputError(f"'{value}' is not a choice of '{slot.name}': {list(names)}.")
        return names[value.lower()]
    if value.lower() not in history:
        raise InputError(f"The words '{value}' for '{slot.name}' were not said.")
    return value
