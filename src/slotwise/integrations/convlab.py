"""A word-level tracker for ConvLab-3's `PipelineAgent`. ConvLab itself is not imported."""

import os
from collections.abc import Iterator
from copy import deepcopy
from datetime import datetime
from functools import cache
from pathlib import Path
from typing import Any

from slotwise.dialogue import ASSISTANT, USER, Message
from slotwise.errors import InputError
from slotwise.models.folder import find_model
from slotwise.schema import Schema
from slotwise.session import Session
from slotwise.state import State
from slotwise.tracker import Tracker

__all__ = ["SlotwiseDST"]

_SYSTEM = "sys"
_DUMMY = "null"


class SlotwiseDST:
    """Everything about a conversation is in `state`, which ConvLab may copy or replace."""

    def __init__(
        self,
        schema: Schema | str | os.PathLike[str] = "multiwoz",
        *,
        model: str | os.PathLike[str] | None = None,
        now: datetime | None = None,
    ) -> None:
        self._schema = schema if isinstance(schema, Schema) else Schema.load(schema)
        self._folder, self._given_now = find_model(model).absolute(), now
        self.info_dict: dict[str, Any] = {}
        self.init_session()

    def init_session(self) -> None:
        self.state: dict[str, Any] = {
            "user_action": [],
            "system_action": [],
            "belief_state": _belief_state(self._schema, State({})),
            "booked": {},
            "request_state": {},
            "terminated": False,
            "history": [],
        }
        self._now = self._given_now or datetime.now()
        self._session: Session | None = None
        self._answered: object = None

    def update(self, action: str) -> dict[str, Any]:
        """Read the user's utterance, which is added to the history unless the agent has done so."""
        if not isinstance(action, str):
            raise InputError(
                f"expected the user's words, not {type(action).__name__}. "
                "Give the agent nlu=None, and the user simulator an NLG."
            )
        history = self.state["history"]
        is_there = history and history[-1] is not self._answered
        new = [] if is_there and list(history[-1]) == [USER, action] else [[USER, action]]
        state = self._follow(tuple(_messages([*history, *new])))
        history += new
        self._answered = history[-1]
        for domain, slots in _belief_state(self._schema, state).items():
            self.state["belief_state"].setdefault(domain, {}).update(slots)
        return self.state

    def update_turn(self, sys_utt: str | None, user_utt: str) -> dict[str, Any]:
        """Read both sides of a turn. `sys_utt` is None in the first."""
        if sys_utt:
            self.state["history"].append([_SYSTEM, sys_utt])
        return self.update(user_utt)

    def to_cache(self) -> dict[str, Any]:
        return deepcopy(self.state)

    def from_cache(self, state: dict[str, Any]) -> None:
        self.state = deepcopy(state)

    def __getstate__(self) -> dict[str, Any]:
        """ConvLab copies agents, and sends them to other processes, where a model cannot go."""
        return self.__dict__ | {"_session": None}

    def _follow(self, messages: tuple[Message, ...]) -> State:
        session = self._session
        if session is None or session.messages != messages[: len(session.messages)]:
            session = self._session = _load(self._folder).session(self._schema, now=self._now)
        for message in messages[len(session.messages) :]:
            session.add(message.role, message.content)
        return session.state


@cache
def _load(folder: Path) -> Tracker:
    return Tracker.load(folder)


def _messages(history: list[Any]) -> Iterator[Message]:
    """A system with no NLG leaves dialogue acts in the history. They are not read."""
    for index, (speaker, words) in enumerate(history):
        if isinstance(words, str) and (index, speaker, words) != (0, _SYSTEM, _DUMMY):
            yield Message(USER if speaker == USER else ASSISTANT, words)


def _belief_state(schema: Schema, state: State) -> dict[str, dict[str, str]]:
    domains: dict[str, dict[str, str]] = {}
    for name, slot in schema.slots.items():
        words = _words(state[name].value) if name in state else ""
        domains.setdefault(slot.domain or schema.name, {})[slot.short_name.replace("_", " ")] = (
            words
        )
    if schema.name == "multiwoz":  # ConvLab's own state has it, though no benchmark scores it
        domains.setdefault("hospital", {"department": ""})
    return domains


def _words(value: object) -> str:
    if isinstance(value, list):
        return ", ".join(filter(None, map(_words, value)))
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "" if value is None else str(value)
