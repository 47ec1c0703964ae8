"""A Rasa custom action that fills slots from the conversation."""

import asyncio
import json
import logging
import os
import threading
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from slotwise.dialogue import USER, Message
from slotwise.errors import InputError, needs_extra
from slotwise.formats.rasa_events import Event, replay, tracker_events
from slotwise.models.folder import find_model
from slotwise.schema import Schema
from slotwise.session import Session
from slotwise.tracker import Tracker

with needs_extra("rasa", "slotwise.integrations.rasa"):
    import rasa_sdk
    from rasa_sdk.events import SlotSet

__all__ = ["SlotwiseAction"]

_KEPT_CONVERSATIONS = 100
_SLOT = "slot"
"""The role under which a `slot` event passes through the reader, to be rewound with the rest."""


class SlotwiseAction(rasa_sdk.Action, ABC):
    """Subclass it with a `schema` and a `name`. It sets the slots that the user has changed."""

    schema: Schema | str | os.PathLike[str] | None = None
    model: str | os.PathLike[str] | None = None

    def __init__(self) -> None:
        # The server pickles its actions for its workers, so the model is not kept here.
        if self.schema is None:
            raise InputError(f"{type(self).__name__} has no schema. Set `schema` to its file.")
        self._schema = self.schema if isinstance(self.schema, Schema) else Schema.load(self.schema)
        self._folder = find_model(self.model).absolute()

    @abstractmethod
    def name(self) -> str:
        """The action's name in the domain."""

    async def run(
        self, dispatcher: Any, tracker: rasa_sdk.Tracker, domain: Any
    ) -> list[dict[str, Any]]:
        conversation = _conversation(self._schema, self._folder, tracker.sender_id)
        changes = await asyncio.to_thread(conversation.changes, tracker.events)
        return [SlotSet(name, value) for name, value in changes.items()]


class _Conversation:
    """Saves reading every turn again. What it answers depends on the events alone."""

    def __init__(self, schema: Schema, folder: Path) -> None:
        self._schema, self._folder, self._lock = schema, folder, threading.Lock()
        self._session: Session | None = None
        self._steps: list[Message] = []
        self._in_rasa: dict[str, Any] = {}

    def changes(self, events: Sequence[Mapping[str, Any]]) -> dict[str, Any]:
        """The values that differ from those which Rasa was last given."""
        steps, began = _standing(events, self._schema)
        with self._lock:
            session = self._session
            if not (session and session.now == began and steps[: len(self._steps)] == self._steps):
                session = _load(self._folder).session(self._schema, now=began)
                self._session, self._steps, self._in_rasa = session, [], {}
            for step in steps[len(self._steps) :]:
                if step.role == _SLOT:
                    self._take_on(session, *json.loads(step.content))
                else:
                    session.add(step.role, step.content)
                self._steps.append(step)
            values = {name: _value(session, name) for name in self._schema.slots}
            return {name: new for name, new in values.items() if new != self._in_rasa.get(name)}

    def _take_on(self, session: Session, name: str, value: Any) -> None:
        if value != _value(session, name):
            try:
                session.set(name, value)
            except InputError:  # Rasa keeps it, until the user says something new
                session.clear(name)
        self._in_rasa[name] = _value(session, name)


@cache
def _load(folder: Path) -> Tracker:
    return Tracker.load(folder)


@lru_cache(_KEPT_CONVERSATIONS)
def _conversation(schema: Schema, folder: Path, sender: str) -> _Conversation:
    return _Conversation(schema, folder)


def _standing(
    events: Sequence[Mapping[str, Any]], schema: Schema
) -> tuple[list[Message], datetime | None]:
    """What stands since the slots last started afresh, and when the user first spoke in it."""
    # Without one more message, a stretch in which the user has not yet spoken would be left out.
    *_, dialogue = replay([*_read(events, schema), Event("user", Message(USER, ""))], None)
    return list(dialogue.messages[:-1]), dialogue.now and dialogue.now.astimezone()


def _read(events: Sequence[Mapping[str, Any]], schema: Schema) -> Iterator[Event]:
    for data in events:
        if data.get("event") == _SLOT and data.get("name") in schema.slots:
            yield Event(_SLOT, Message(_SLOT, json.dumps([data["name"], data.get("value")])))
            continue
        try:
            yield from tracker_events({"events": [data]})
        except InputError as error:  # it stays in the tracker, so to fail would fail every turn
            problem = error.problem.removeprefix("events[0]: ")
            logging.getLogger(__name__).warning("slotwise skipped an event: %s", problem)
            yield Event(str(data.get("event")))


def _value(session: Session, name: str) -> Any:
    value = slot.value if (slot := session.state.get(name)) else None
    if isinstance(value, list):
        return [item for item in value if item is not None] or None
    return value
