"""The sessions that were used lately, with what the model holds for them."""

import threading
from collections.abc import Sequence
from typing import NamedTuple
from weakref import WeakValueDictionary

from cachetools import TTLCache

from slotwise.server.stores.interface import Head
from slotwise.session import Session

_IDLE_SECONDS = 15 * 60
_OBJECTS_PER_JSON = 6  # about the bytes of Python objects for each character of their JSON


class Live(NamedTuple):
    """A session at one revision."""

    session: Session
    head: Head
    start: str
    steps: Sequence[str]
    """Both as they are stored."""

    @property
    def characters(self) -> int:
        return len(self.start) + sum(map(len, self.steps))


class Cache:
    """Bounded in bytes. The least recently used session goes first, and an idle one soon."""

    def __init__(self, *, megabytes: int, ttl: int) -> None:
        self._entries: TTLCache[str, Live] = TTLCache(
            megabytes << 20, min(ttl, _IDLE_SECONDS), getsizeof=_size
        )
        self._turns: WeakValueDictionary[str, threading.Lock] = WeakValueDictionary()
        self._lock = threading.Lock()

    def lock(self, id: str) -> threading.Lock:
        """Held by the one request of this process that is using a session."""
        with self._lock:
            return self._turns.setdefault(id, threading.Lock())

    def get(self, id: str) -> Live | None:
        with self._lock:
            return self._entries.get(id)

    def put(self, id: str, live: Live) -> None:
        with self._lock:
            try:
                self._entries[id] = live
            except ValueError:  # it alone is larger than the cache
                self._entries.pop(id, None)

    def drop(self, id: str) -> None:
        with self._lock:
            self._entries.pop(id, None)

    def expire(self) -> None:
        with self._lock:
            self._entries.expire()

    def size(self) -> float:
        with self._lock:
            return self._entries.currsize


def _size(live: Live) -> int:
    return live.session.cache_size() + _OBJECTS_PER_JSON * live.characters
