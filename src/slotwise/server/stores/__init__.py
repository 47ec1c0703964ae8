"""Where sessions are kept."""

import os
from pathlib import Path

from slotwise.errors import InputError
from slotwise.server.stores.interface import Store
from slotwise.server.stores.sqlite import SqliteStore


def default_path() -> Path:
    state = os.environ.get("XDG_STATE_HOME") or Path.home() / ".local" / "state"
    return Path(state) / "slotwise" / "sessions.db"


def open_store(location: str | os.PathLike[str]) -> Store:
    """A Redis URL, or the path of an SQLite file, which is made if need be."""
    scheme, is_url, rest = os.fspath(location).partition("://")
    if not is_url:
        return SqliteStore(Path(location))
    if scheme == "sqlite":
        return SqliteStore(Path(rest.removeprefix("/")))
    if scheme in ("redis", "rediss", "unix"):
        from slotwise.server.stores.redis import RedisStore

        return RedisStore(os.fspath(location))
    raise InputError(f"a store is a file or a redis:// URL, not a {scheme[:20]}:// URL.")
