"""Conversations and their states, for people to read."""

import json
from collections.abc import Iterable, Sequence

from slotwise.cli._terminal import printable, table
from slotwise.dialogue import ASSISTANT, USER, Dialogue
from slotwise.state import SlotValue, State

_MARGIN = len(ASSISTANT) + 2


def show_dialogue(dialogue: Dialogue, states: Sequence[State], *, title: str) -> str:
    """The conversation, what each user message changed, and the state at the end."""
    lines, remaining = [printable(title)], iter(states)
    for message in dialogue.messages:
        if message.role in (USER, ASSISTANT):
            lines.append(show_message(message.role, message.content))
        if message.role == USER and (state := next(remaining)).changed:
            lines.append(table([_row(state, name) for name in state.changed], indent=_MARGIN + 2))
    lines += ["state", show_state(states[-1] if states else State({}), marked=())]
    return "\n".join(lines)


def show_message(role: str, content: str) -> str:
    return f"{role:<{_MARGIN}}{printable(content)}".rstrip()


def show_state(state: State, *, marked: Iterable[str]) -> str:
    """A row for each slot, with a star beside the `marked` ones, and what is still missing."""
    marked = set(marked)
    names = [*state, *sorted(marked - state.keys())]
    rows = [("*" if name in marked else " ", *_row(state, name)) for name in names]
    lines = [table(rows) if rows else "   (empty)"]
    if state.missing:
        lines.append(printable(f"   missing: {', '.join(state.missing)}"))
    return "\n".join(lines)


def _row(state: State, name: str) -> tuple[str, str, str, str]:
    if (slot := state.get(name)) is None:
        return name, "(cleared)", "", ""
    value = _value(slot)
    words = "" if slot.text in (None, value) else f'"{slot.text}"'
    return name, value, f"{slot.confidence:.0%}".rjust(4), words


def _value(slot: SlotValue) -> str:
    values = slot.value if isinstance(slot.value, list) else [slot.value]
    words = ", ".join(map(_scalar, values))
    return f"{words} {slot.currency}" if slot.currency else words


def _scalar(value: object) -> str:
    if value is None:
        return "(unresolved)"
    return value if isinstance(value, str) else json.dumps(value)
