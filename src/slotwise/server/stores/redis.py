"""Sessions in Redis, which any number of machines can share.

A session is one hash, so it expires, or is evicted, whole. Its fields are those of `Head`, `start`,
`steps` (their count), `step:N` and `receipt:KEY`.
"""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import redis
from redis.backoff import NoBackoff
from redis.retry import Retry

from slotwise.errors import InputError
from slotwise.server.stores.interface import (
    FORMAT_VERSION,
    Change,
    Head,
    Record,
    StoreError,
    check_format,
)

_WAIT_SECONDS = 3
_FORMAT_KEY = "slotwise:format_version"
_DURABLE = {"appendonly": "yes", "appendfsync": "always", "maxmemory-policy": "noeviction"}
_LOAD = """
local found = redis.call('HMGET', KEYS[1],
    'revision', 'changes', 'expires', 'model', 'receipt:' .. ARGV[2])
if found[1] and found[1] ~= ARGV[1] then
    found[6] = redis.call('HGET', KEYS[1], 'start')
    for i = 1, tonumber(redis.call('HGET', KEYS[1], 'steps')) do
        found[6 + i] = redis.call('HGET', KEYS[1], 'step:' .. (i - 1))
    end
end
return found
"""
# Redis refuses a script for lack of memory only at its first write, and only if that write adds.
_WRITE = """
local old = redis.call('HMGET', KEYS[1], 'revision', 'steps')
if (old[1] or '') ~= ARGV[1] then return 0 end
redis.call('HSET', KEYS[1], 'steps', ARGV[3])
for i = 4, #ARGV, 2 do redis.call('HSET', KEYS[1], ARGV[i], ARGV[i + 1]) end
for i = tonumber(ARGV[3]), tonumber(old[2] or 0) - 1 do
    redis.call('HDEL', KEYS[1], 'step:' .. i)
end
redis.call('PEXPIREAT', KEYS[1], ARGV[2])
return 1
"""
log = logging.getLogger("slotwise.server")


class RedisStore:
    def __init__(self, url: str) -> None:
        try:
            self._client: Any = redis.Redis.from_url(
                url,
                decode_responses=True,
                socket_timeout=_WAIT_SECONDS,
                socket_connect_timeout=_WAIT_SECONDS,
                max_connections=10_000,
                # A write that is sent again would look like another worker's, and be redone.
                retry=Retry(NoBackoff(), 0),
            )
            if (found := self._client.get(_FORMAT_KEY)) is None:
                self._client.set(_FORMAT_KEY, FORMAT_VERSION, nx=True)
            version = int(found or FORMAT_VERSION)
        except (ValueError, TypeError) as error:  # its message could quote the password
            raise InputError("write the store as redis://[:PASSWORD@]HOST:PORT/NUMBER.") from error
        except redis.RedisError as error:
            cause = str(error).rstrip(".")
            raise InputError(f"cannot use Redis: {cause}. Start it, or check --store.") from error
        check_format(version, "Redis")
        self._load, self._write = map(self._client.register_script, (_LOAD, _WRITE))
        self._warn_unless_durable()

    def create(self, id: str, head: Head, start: str) -> None:
        self._set(id, "", head, 0, {"start": start})

    def load(self, id: str, *, known: str = "", key: str = "") -> Record | None:
        with _failures():
            revision, changes, expires, model, receipt, *rest = self._load([_key(id)], [known, key])
        if not revision:
            return None
        head = Head(revision, int(changes), float(expires), model)
        return Record(head, receipt or None, rest[0] if rest else None, rest[1:])

    def commit(self, id: str, revision: str, change: Change) -> bool:
        fields = {f"step:{at}": step for at, step in enumerate(change.steps, change.keep)}
        if change.receipt:
            fields[f"receipt:{change.receipt[0]}"] = change.receipt[1]
        return self._set(id, revision, change.head, change.keep + len(change.steps), fields)

    def delete(self, id: str) -> bool:
        with _failures():
            return bool(self._client.delete(_key(id)))

    def sweep(self) -> None:
        """Redis removes expired keys by itself."""

    def check(self) -> None:
        with _failures():
            self._client.exists(_FORMAT_KEY)

    def close(self) -> None:
        self._client.close()

    def _set(self, id: str, revision: str, head: Head, steps: int, fields: dict[str, str]) -> bool:
        pairs = [part for pair in (head._asdict() | fields).items() for part in pair]
        with _failures():
            return bool(self._write([_key(id)], [revision, int(head.expires * 1e3), steps, *pairs]))

    def _warn_unless_durable(self) -> None:
        with suppress(redis.RedisError):  # hosted servers often forbid CONFIG
            wrong = [
                f"'{name} {value}'"
                for name, value in _DURABLE.items()
                if self._client.config_get(name).get(name, value) != value
            ]
            if wrong:
                log.warning("Redis can lose acknowledged messages. Set %s.", ", ".join(wrong))


def _key(id: str) -> str:
    return f"slotwise:session:{id}"


@contextmanager
def _failures() -> Iterator[None]:
    """The library's messages can hold addresses and a command's arguments, so none is passed on."""
    try:
        yield
    except redis.OutOfMemoryError as error:
        raise StoreError("the session store is full") from error
    except (redis.ConnectionError, redis.TimeoutError) as error:
        raise StoreError("the session store cannot be reached") from error
    except redis.RedisError as error:
        raise StoreError(f"the session store refused ({type(error).__name__})") from error
