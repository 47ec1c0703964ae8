"""Stored sessions. The store is the truth: nothing is acknowledged before it has been written."""

import json
import random
import re
import secrets
import time
from collections.abc import Callable, Sequence
from copy import copy
from typing import Any, NamedTuple

from slotwise import saving
from slotwise.dialogue import ASSISTANT, USER, Message
from slotwise.errors import InputError
from slotwise.journal import Journal
from slotwise.server.cache import Cache, Live
from slotwise.server.errors import RefusedError
from slotwise.server.metrics import Metrics
from slotwise.server.settings import Settings
from slotwise.server.stores.interface import Change, Head, Record, Store, StoreError
from slotwise.session import Session
from slotwise.state import State, changed_slots
from slotwise.tracker import Tracker

_ID = re.compile(r"[0-9a-f]{32}")
_CONTENDED_SECONDS = 30
_SPOKEN_CHARACTERS = 500_000
_STORED_CHARACTERS = 16_000_000


class Attempt(NamedTuple):
    """A request that may be sent again."""

    key: str
    digest: str
    """Of what it asks, to tell a retry from another request with the same key."""


class Sessions:
    def __init__(
        self, tracker: Tracker, store: Store, settings: Settings, metrics: Metrics
    ) -> None:
        self.cache = Cache(megabytes=settings.cache_mb, ttl=settings.session_ttl)
        self._tracker, self._store = tracker, store
        self._settings, self._metrics = settings, metrics

    def create(self, session: Session) -> tuple[str, Head]:
        id, head, start = secrets.token_hex(16), self._head(0), _json(session.to_dict())
        self._store.create(id, head, start)
        self.cache.put(id, Live(session, head, start, ()))
        return id, head

    def read(self, id: str, view: Callable[[Live], dict[str, Any]]) -> dict[str, Any]:
        """What `view` makes of a session, which it must not change."""
        with self.cache.lock(id):
            live, _ = self._current(id)
            try:
                return view(live)
            finally:
                self.cache.put(id, live)  # it may have grown by a rebuilt memory

    def change(
        self, id: str, edit: Callable[[Session], object], attempt: Attempt | None
    ) -> dict[str, Any]:
        """Apply an edit once. If another process changes the session first, begin again."""
        with self.cache.lock(id):
            deadline = time.monotonic() + _CONTENDED_SECONDS
            while time.monotonic() < deadline:
                live, receipt = self._current(id, attempt.key if attempt else "")
                if attempt and receipt:
                    return _replayed(receipt, attempt)
                session = copy(live.session)
                edit(session)
                answer = answer_of(live.session.state, session.state)
                if self._commit(id, live, session, attempt, answer):
                    return answer
                # What was read on the way is kept, so the next try need not rebuild it.
                if session.schema is live.session.schema:
                    session.follow(live.session.journal)
                    self.cache.put(id, live._replace(session=session))
                time.sleep(random.uniform(0, 0.01))
        raise RefusedError(429, "other requests keep changing this session. Try again.")

    def delete(self, id: str) -> None:
        with self.cache.lock(id):
            self.cache.drop(id)
            if not (_ID.fullmatch(id) and self._store.delete(id)):
                raise _no_session()

    def _current(self, id: str, key: str = "") -> tuple[Live, str | None]:
        live = self.cache.get(id)
        known = live.head.revision if live else ""
        if not (_ID.fullmatch(id) and (record := self._store.load(id, known=known, key=key))):
            self.cache.drop(id)
            raise _no_session()
        if live and record.head.revision == known:
            self._metrics.lookups.labels("hit").inc()
            return live, record.receipt
        self._metrics.lookups.labels("stale" if live else "miss").inc()
        try:
            live = self._caught_up(live, record)
        except (InputError, json.JSONDecodeError) as error:
            raise StoreError("this session is damaged, or from a later slotwise") from error
        self.cache.put(id, live)
        return live, record.receipt

    def _caught_up(self, live: Live | None, record: Record) -> Live:
        """Only the steps that this process has not seen are parsed, and later read."""
        assert record.start is not None
        session = copy(live.session) if live else self._tracker.restore(record.start)
        keep = _shared(live.steps if live else (), record.steps)
        new = saving.parse_steps(map(json.loads, record.steps[keep:]), session.schema)
        session.follow(Journal().extended(*session.journal.steps[:keep], *new))
        return Live(session, record.head, record.start, record.steps)

    def _commit(
        self, id: str, live: Live, session: Session, attempt: Attempt | None, answer: dict[str, Any]
    ) -> bool:
        old, new = live.session.journal.steps, session.journal.steps
        keep, head = _shared(old, new), self._head(live.head.changes + 1)
        steps = [_json(saving.dump_step(step)) for step in new[keep:]]
        changed = Live(session, head, live.start, (*live.steps[:keep], *steps))
        if live.head.changes >= (most := self._settings.max_changes):
            raise _full(f"{most:,} changes")
        if len(new) > len(old) and changed.characters > _STORED_CHARACTERS:
            raise _full(f"{_STORED_CHARACTERS:,} stored characters")
        receipt = (attempt.key, _json([attempt.digest, answer])) if attempt else None
        if not self._store.commit(id, live.head.revision, Change(head, keep, steps, receipt)):
            return False
        self.cache.put(id, changed)
        return True

    def _head(self, changes: int) -> Head:
        expires = time.time() + self._settings.session_ttl
        return Head(secrets.token_hex(8), changes, expires, self._tracker.version)


def answer_of(before: State, after: State) -> dict[str, Any]:
    """A state, with the slots that this very request changed."""
    return after.to_dict() | {"changed": changed_slots(before, after)}


def check_length(messages: Sequence[Message], settings: Settings) -> None:
    if len(messages) > settings.max_messages:
        raise _full(f"{settings.max_messages:,} messages (see --max-messages)")
    if sum(len(m.content) for m in messages if m.role in (USER, ASSISTANT)) > _SPOKEN_CHARACTERS:
        raise _full(f"{_SPOKEN_CHARACTERS:,} characters from the user and the assistant")


def _shared(old: Sequence[object], new: Sequence[object]) -> int:
    """How many steps both begin with."""
    pairs = enumerate(zip(old, new, strict=False))
    return next((at for at, (a, b) in pairs if a is not b and a != b), min(len(old), len(new)))


def _replayed(receipt: str, attempt: Attempt) -> dict[str, Any]:
    digest, answer = json.loads(receipt)
    if digest != attempt.digest:
        raise InputError("this Idempotency-Key was used for another request. Use a new key.")
    return dict(answer)


def _json(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))


def _full(limit: str) -> InputError:
    return InputError(f"a conversation may have at most {limit}. Begin a new one.")


def _no_session() -> RefusedError:
    return RefusedError(404, "there is no such session. It may have expired, or been deleted.")
