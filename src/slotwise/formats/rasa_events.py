"""A Rasa tracker's events as dialogues: one for each time that the slots start afresh."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any, NamedTuple

from slotwise.dialogue import ASSISTANT, USER, Dialogue, Message
from slotwise.errors import InputError
from slotwise.formats.grouping import Entry
from slotwise.formats.messages import MESSAGES_KEYS, fold_keys, is_message, parse_message
from slotwise.formats.records import END_OF_ARRAY
from slotwise.formats.text import show

_SPEAKERS = {"user": USER, "bot": ASSISTANT, "agent": ASSISTANT}
_RESTARTS = ("restart", "session_started")
_UNDOES = {"rewind": "user", "undo": "action"}
_KEPT = (*_SPEAKERS, *_RESTARTS, *_UNDOES, "action", "reset_slots")
_COMMANDS = ("/restart", "/session_start", "/back")


class Event(NamedTuple):
    kind: str
    message: Message | None = None
    at: datetime | None = None


def is_event(data: object) -> bool:
    """Whether this is an event, and not a dialogue or a message that has such a key."""
    if not isinstance(data, Mapping) or "event" not in data:
        return False
    return not is_message(data) and fold_keys(data).keys().isdisjoint(MESSAGES_KEYS)


def find_tracker(data: Any) -> Mapping[str, Any] | None:
    """The tracker that this is or holds, as Rasa's API and an action's request have it."""
    if isinstance(data, list | tuple):
        return {"events": data} if any(map(is_event, data[:1])) else None
    tracker = data.get("tracker", data) if isinstance(data, Mapping) else None
    if not isinstance(tracker, Mapping) or "events" not in tracker or "messages" in data:
        return None
    events = tracker["events"]
    has_events = isinstance(events, list | tuple) and any(map(is_event, events[:1]))
    return tracker if has_events or "sender_id" in tracker else None


def tracker_events(tracker: Mapping[str, Any]) -> Iterator[Event]:
    if not isinstance(events := tracker["events"], list | tuple):
        raise InputError(
            f"'events' must be a list, not {show(events)}. Fetch the tracker with "
            "include_events=ALL."
        )
    for index, data in enumerate(events):
        try:
            yield _event(data)
        except InputError as error:
            raise InputError(f"events[{index}]: {error.problem}") from error


def logged_events(records: Iterable[tuple[int, Any]]) -> Iterator[Entry]:
    """Events by sender, as a broker logs them. A list of events with no sender is its own."""
    lists = 0
    for line, data in records:
        if data is END_OF_ARRAY:
            lists += 1
            continue
        try:
            event = _event(data)
        except InputError as error:
            raise InputError(error.problem, line=line) from error
        sender = data.get("sender_id")
        if event.kind in _KEPT:
            size = len(event.message.content) if event.message else 0
            yield Entry(line, (lists,) if sender is None else str(sender), size, event)


def replay(events: Iterable[Event], sender: str | int | None) -> Iterator[Dialogue]:
    """The stretches in which the user spoke, with ids `sender`, `sender#2` and so on."""
    count = 0
    for stretch in _stretches(events):
        messages = tuple(event.message for event in stretch if event.message)
        times = [event.at for event in stretch if event.message and event.message.role == USER]
        if times:
            count += 1
            name = sender if count == 1 or sender is None else f"{sender}#{count}"
            yield Dialogue(id=name, messages=messages, now=times[0])
    if not count:
        yield Dialogue(id=sender, messages=())


def _stretches(events: Iterable[Event]) -> Iterator[list[Event]]:
    for session in _sessions(events):
        resets = [index for index, event in enumerate(session) if event.kind == "reset_slots"]
        for start, end in zip([0, *resets], [*resets, len(session)], strict=True):
            yield session[start:end]


def _sessions(events: Iterable[Event]) -> Iterator[list[Event]]:
    """What was not taken back. A rewind can take back `reset_slots`, but not a restart."""
    kept: list[Event] = []
    for event in events:
        if event.kind in _RESTARTS:
            yield kept
            kept = []
        elif event.kind in _UNDOES:
            while kept and kept.pop().kind != _UNDOES[event.kind]:
                pass
            if event.kind == "rewind" and kept and kept[-1].kind == "action":
                kept.pop()  # the one that listened for the message
        else:
            kept.append(event)
    yield kept


def _event(data: Any) -> Event:
    if not isinstance(data, Mapping) or not isinstance(kind := data.get("event"), str):
        raise InputError(
            'this is not a Rasa event. Write it as {"event": "user", "text": "Hello"}, or move it '
            "to another file."
        )
    if (kind := kind.strip().lower()) not in _SPEAKERS:
        return Event(kind)
    if kind == "user" and "text" not in data:
        raise InputError("this user event has no 'text'. Put its words under that key.")
    message = parse_message({"role": _SPEAKERS[kind], "content": data.get("text")})
    metadata = data.get("metadata")
    is_external = isinstance(metadata, Mapping) and metadata.get("is_external")
    if kind == "user" and (is_external or message.content in _COMMANDS):
        message = Message("system", message.content)
    return Event(kind, message, _moment(data.get("timestamp")))


def _moment(seconds: Any) -> datetime | None:
    if seconds in (None, ""):
        return None
    with suppress(TypeError, ValueError, OverflowError, OSError):
        return datetime.fromtimestamp(float(seconds), UTC)
    raise InputError(
        f"'timestamp' must be seconds since 1970, not {show(seconds)}. Mend it, or delete it."
    )
