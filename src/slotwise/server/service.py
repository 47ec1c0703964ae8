"""What each request does. These run in a request's own thread, and may block."""

from datetime import UTC, datetime
from functools import cache
from typing import Any
from zoneinfo import ZoneInfo, available_timezones

from slotwise.dialogue import USER
from slotwise.errors import InputError
from slotwise.formats.dialogues import parse_dialogue, parse_now
from slotwise.formats.messages import parse_message
from slotwise.formats.text import show
from slotwise.server import bodies
from slotwise.server.cache import Live
from slotwise.server.metrics import Metrics
from slotwise.server.schemas import check_size, read_schema
from slotwise.server.sessions import Attempt, Sessions, answer_of, check_length
from slotwise.server.settings import Settings
from slotwise.server.stores.interface import Head, Store
from slotwise.server.work import Work
from slotwise.session import Session
from slotwise.tracker import Tracker

Json = dict[str, Any]
_zones = cache(available_timezones)


class Service:
    def __init__(self, tracker: Tracker, store: Store, settings: Settings) -> None:
        self.tracker, self.store, self.settings = tracker, store, settings
        self.metrics = Metrics(tracker.version)
        self.sessions = Sessions(tracker, store, settings, self.metrics)
        self.work = Work(threads=settings.threads, max_queue=settings.max_queue)
        self.metrics.queued.set_function(lambda: self.work.admitted)
        self.metrics.cached.set_function(self.sessions.cache.size)

    def track(self, body: bodies.Dialogue) -> Json:
        """Turn by turn, so that a long dialogue does not hold up other requests."""
        messages = parse_dialogue(body.messages, labels=False).messages
        check_length(messages, self.settings)
        session, turns = self._begin(body), []
        for message in messages:
            if message.role == USER:
                turns.append(self.work.model(session.user, message.content).to_dict())
            else:
                session.add(message.role, message.content)
        return {"turns": turns}

    def create(self, body: bodies.NewSession) -> Json:
        return _identity(*self.sessions.create(self._begin(body)))

    def get(self, id: str) -> Json:
        def view(live: Live) -> Json:
            session = live.session
            return {
                **_identity(id, live.head),
                "messages": [{"role": m.role, "content": m.content} for m in session.messages],
                "state": session.state.to_dict()["state"],
                "missing": session.state.missing,
                "schema": session.schema.to_dict(),
                "now": session.now.isoformat(),
                "timezone": getattr(session.now.tzinfo, "key", None),
                "model": live.head.model,
            }

        return self.sessions.read(id, view)

    def add(self, id: str, body: bodies.NewMessage, attempt: Attempt | None) -> Json:
        try:
            message = parse_message(
                {key: value for key, value in body if key in body.model_fields_set}, labels=False
            )
        except InputError as error:
            raise InputError(error.problem, file="message") from error

        def edit(session: Session) -> None:
            check_length((*session.messages, message), self.settings)
            if message.role == USER:
                self.work.model(session.user, message.content)
            else:
                session.add(message.role, message.content)

        return self.sessions.change(id, edit, attempt)

    def preview(self, id: str, body: bodies.Partial) -> Json:
        def view(live: Live) -> Json:
            session = live.session
            return answer_of(session.state, self.work.model(session.preview, body.content))

        return self.sessions.read(id, view)

    def undo(self, id: str, attempt: Attempt | None) -> Json:
        return self.sessions.change(id, lambda session: self.work.model(session.undo), attempt)

    def edit(self, id: str, body: bodies.Edit, attempt: Attempt | None) -> Json:
        def edit(session: Session) -> None:
            if body.clear:
                session.clear(*body.clear)
            if body.set:
                session.update(body.set)

        return self.sessions.change(id, lambda session: self.work.model(edit, session), attempt)

    def set_choices(self, id: str, body: bodies.NewChoices, attempt: Attempt | None) -> Json:
        def edit(session: Session) -> None:
            self.work.model(session.set_choices, body.slot, body.choices)
            check_size(session.schema)

        return self.sessions.change(id, edit, attempt)

    def sweep(self) -> None:
        self.sessions.cache.expire()
        self.store.sweep()

    def close(self) -> None:
        self.work.close()
        self.store.close()

    def _begin(self, body: bodies.NewSession | bodies.Dialogue) -> Session:
        now = _clock(body.now, body.timezone)
        return self.work.model(lambda: self.tracker.session(read_schema(body.source), now=now))


def _clock(now: str | None, timezone: str | None) -> datetime:
    """`now`, or the present, as a clock on the user's wall shows it."""
    moment = parse_now(now) if now else datetime.now().astimezone()
    if not timezone:
        return moment
    if timezone not in _zones():  # ZoneInfo would take it for a file's name
        raise InputError(f"'timezone' must be a name such as Europe/London, not {show(timezone)}.")
    zone = ZoneInfo(timezone)
    try:
        return moment.astimezone(zone) if moment.tzinfo else moment.replace(tzinfo=zone)
    except OverflowError as error:
        raise InputError("'now' is out of range in this time zone.") from error


def _identity(id: str, head: Head) -> Json:
    expires = datetime.fromtimestamp(head.expires, UTC)
    return {"id": id, "expires_at": expires.isoformat(timespec="seconds")}
