"""`slotwise chat`: type both sides of a conversation and watch the state change."""

from __future__ import annotations

import argparse
import contextlib
import re
import sys
from collections.abc import Iterator
from typing import TYPE_CHECKING

from slotwise import limits
from slotwise.cli import _options
from slotwise.cli._states import show_message, show_state
from slotwise.cli._terminal import printable
from slotwise.dialogue import ASSISTANT, USER
from slotwise.errors import InputError
from slotwise.formats.text import NOT_UTF8, find_bad_byte, name_of, open_text
from slotwise.schema import Schema

if TYPE_CHECKING:
    from slotwise.tracker import Session

_HOW = (
    "Lines alternate between the user and the assistant; start one with 'user:' or 'assistant:' "
    "to say who speaks. At the prompt, an empty line passes the turn and Ctrl-D ends."
)
_SPEAKER = re.compile(rf"({USER}|{ASSISTANT}) ?[:>]", re.IGNORECASE | re.ASCII)
_OTHER = {USER: ASSISTANT, ASSISTANT: USER}


def register(subparsers: _options.Subparsers) -> None:
    about = "type both sides of a conversation and watch the state change"
    parser = subparsers.add_parser("chat", help=about, description=f"{about}. {_HOW}")
    _options.add_schema(parser)
    _options.add_model(parser)
    _options.add_now(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    _options.check_one_stdin(args.schema, "-")
    schema = Schema.load(args.schema)
    session = _options.load_tracker(args.model).session(schema, now=args.now)
    if sys.stdin.isatty():
        _prompt(session)
    else:
        _replay(session)


def _prompt(session: Session) -> None:
    with contextlib.suppress(ImportError):
        import readline  # noqa: F401 (gives `input` line editing)
    print(_HOW, file=sys.stderr)
    role = USER
    while True:
        try:
            if line := input(f"{role}> ").strip():
                role = _say(session, line, role, echo=False)
            role = _OTHER[role]
        except (InputError, UnicodeDecodeError) as error:
            print(f"slotwise: {printable(str(error))}", file=sys.stderr)
        except EOFError:
            print()
            return


def _replay(session: Session) -> None:
    role = USER
    for number, line in enumerate(_lines(), start=1):
        try:
            if line.strip():
                role = _OTHER[_say(session, line.strip(), role, echo=True)]
        except InputError as error:
            raise InputError(error.problem, file=name_of("-"), line=number) from error


def _lines() -> Iterator[str]:
    """Apart from the printing, whose errors are not those of reading."""
    with open_text("-") as stream:
        yield from iter(lambda: stream.readline(2 * limits.MESSAGE_CHARACTERS), "")


def _say(session: Session, line: str, role: str, *, echo: bool) -> str:
    """Add one line as `role`, unless it names its speaker, and return who spoke."""
    if named := _SPEAKER.match(line):
        role, line = named[1].lower(), line[named.end() :].lstrip()
    if find_bad_byte(line, 0, len(line)) is not None:
        raise InputError(NOT_UTF8)
    if len(line) > limits.MESSAGE_CHARACTERS:
        raise InputError(
            f"a message may have at most {limits.MESSAGE_CHARACTERS:,} characters. Split it."
        )
    state = session.add(role, line)
    if echo:
        print(show_message(role, line), flush=True)
    if role == USER:
        print(show_state(state, marked=state.changed), flush=True)
    return role
