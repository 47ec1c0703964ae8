"""What help desks call the columns of a log, and the people in it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from slotwise.dialogue import ASSISTANT, ROLES, USER
from slotwise.errors import InputError
from slotwise.formats.text import show

_THREADS = "(conversation|conv|dialogue|dialog|chat|ticket|thread|case|call|interaction)"
_PEOPLE = "(message|comment)?(author|sender|actor|speaker|participant|from|who|sentby)"
# For each column: our own name for it, then patterns of others, from the surest to the least sure.
_NAMES = {
    "conversation_id": (
        "(conversation|dialogue)id",
        f"{_THREADS}(id|number|no|ref|key|uuid)",
        f"session(id)?|{_THREADS}",
        "id",
    ),
    "role": ("role", f"({_PEOPLE}|user)(type|role)|speaker", "(message)?direction", _PEOPLE),
    "content": (
        "content",
        "(message|comment|chat|plain)?(text|body|content)|message|msg|utterance",
        "comment",
    ),
    "timestamp": (
        "timestamp|now",
        "(message|comment)(timestamp|createdat|created|sentat|date|time|datetime)",
        "sentat|senton|sendtime|datesent|datetime",
        "created(at|on|date|time)?|datecreated",
        "date",
        "time|sent",
    ),
}
_CUSTOMERS = "customer client contact visitor guest lead enduser requester caller human consumer"
_AGENTS = "agent admin operator support staff team teammate advisor rep bot chatbot ai gpt model"
_ROLES = {
    **{role: role for role in ROLES},
    **dict.fromkeys([*_CUSTOMERS.split(), "inbound", "incoming", "in", "received"], USER),
    **dict.fromkeys([*_AGENTS.split(), "outbound", "outgoing", "out", "sent"], ASSISTANT),
    "note": "system",
}
# The cells that mark a note which the customer never saw.
_NOTES = {
    "(message|comment)?type|visibility": "(internal|private)?note|internal|private",
    "(is)?(private|internal)": "true|yes|1",
    "(is)?public": "false|no|0",
}


def fold(name: str) -> str:
    """A name without case, spaces, punctuation or a remark in brackets."""
    return re.sub(r"\([^()]*\)|[\W_]", "", name.lower())


@dataclass(frozen=True)
class Columns:
    """Where a header has each thing."""

    names: Sequence[str]
    role: int
    content: int
    conversation: int | None
    time: int | None
    notes: Sequence[tuple[int, str]]

    def role_in(self, cells: Sequence[str]) -> str:
        word = fold(cells[self.role])
        if any(re.fullmatch(marks, fold(cells[at])) for at, marks in self.notes):
            return "system"
        if word == "system" and fold(self.names[self.role]) == "speaker":  # as corpora have it
            return ASSISTANT
        if word not in _ROLES:
            raise InputError(
                f"{show(cells[self.role])} under {show(self.names[self.role])} does not say which "
                "side wrote this. Give the file a column 'role' with user, assistant or system."
            )
        return _ROLES[word]


def count_known(names: Sequence[str]) -> int:
    """How many of the four columns this row would name, if it were the header."""
    return sum(bool(_candidates(names, column)) for column in _NAMES)


def read_header(names: Sequence[str]) -> Columns:
    """Find the columns. One that is lacking, or has two candidates, is refused."""
    role, content, conversation, time = (
        _find(names, column) for column in ("role", "content", "conversation_id", "timestamp")
    )
    listed = ", ".join(map(show, names[:12]))
    if role is None or content is None:
        what, name = ("the messages", "content") if content is None else ("who wrote", "role")
        raise InputError(f"no column says {what} (there are: {listed}). Name that one '{name}'.")
    notes = [
        (at, marks)
        for at, name in enumerate(names)
        for pattern, marks in _NOTES.items()
        if re.fullmatch(pattern, fold(name))
    ]
    known = {role, content, time, *(at for at, _ in notes)}
    if conversation is None and any(name and at not in known for at, name in enumerate(names)):
        raise InputError(
            f"no column says which conversation a row is in (there are: {listed}). Name that one "
            "'conversation_id' or, if the file is one conversation, delete the unused columns."
        )
    return Columns(names, role, content, conversation, time, notes)


def _candidates(names: Sequence[str], column: str) -> list[int]:
    folded = list(map(fold, names))
    for pattern in _NAMES[column]:
        if found := [at for at, name in enumerate(folded) if re.fullmatch(pattern, name)]:
            return found
    return []


def _find(names: Sequence[str], column: str) -> int | None:
    found = _candidates(names, column)
    if len(found) > 1:
        raise InputError(
            f"{show(names[found[0]])} and {show(names[found[1]])} could each be the column "
            f"'{column}'. Give that name to the right one alone."
        )
    return found[0] if found else None
