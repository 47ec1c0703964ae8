"""Sessions in one SQLite file, which the processes of one machine can share."""

import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from slotwise.errors import InputError
from slotwise.formats.text import file_error
from slotwise.server.stores.interface import (
    FORMAT_VERSION,
    Change,
    Head,
    Record,
    StoreError,
    check_format,
)

_APPLICATION_ID = int.from_bytes(b"slot")
_WAIT_SECONDS = 3
_SWEPT_AT_ONCE = 100
_OWNER = "session TEXT NOT NULL REFERENCES sessions ON DELETE CASCADE"
_PAGE = 1024
# SQLite moves the first page's worth of a row about, and can leave copies that `secure_delete`
# misses. Padding pushes the text into overflow pages, which stay put and are zeroed when freed.
_DATA, _PADDED = "padding BLOB, data TEXT", f"zeroblob({_PAGE}), ?"
_TABLES = (
    "sessions (id TEXT PRIMARY KEY, revision TEXT, changes INTEGER, expires REAL, model TEXT)",
    f"starts ({_OWNER} PRIMARY KEY, {_DATA})",
    f"steps ({_OWNER}, position INTEGER, {_DATA}, PRIMARY KEY (session, position))",
    f"receipts ({_OWNER}, key TEXT, {_DATA}, PRIMARY KEY (session, key))",
)


class SqliteStore:
    def __init__(self, path: Path) -> None:
        self._lock = threading.Lock()
        try:
            if str(path) != ":memory:" and not path.exists():
                path.parent.mkdir(parents=True, exist_ok=True)
                path.touch(mode=0o600)
            self._db = sqlite3.connect(
                path, timeout=_WAIT_SECONDS, isolation_level=None, check_same_thread=False
            )
            self._prepare(path)
        except OSError as error:
            raise file_error(error, path, "write") from error
        except (sqlite3.Error, StoreError) as error:
            cause = error.__cause__ or error
            raise InputError(
                f"cannot keep sessions here: {cause}. Name another file with --store.", file=path
            ) from error

    def create(self, id: str, head: Head, start: str) -> None:
        with self._transaction("IMMEDIATE") as db:
            db.execute("INSERT INTO sessions VALUES (?, ?, ?, ?, ?)", (id, *head))
            db.execute(f"INSERT INTO starts VALUES (?, {_PADDED})", (id, start))

    def load(self, id: str, *, known: str = "", key: str = "") -> Record | None:
        with self._transaction("DEFERRED") as db:
            row = db.execute(
                "SELECT revision, changes, expires, model, "
                "(SELECT data FROM receipts WHERE session = id AND key = ?) "
                "FROM sessions WHERE id = ? AND expires > ?",
                (key, id, time.time()),
            ).fetchone()
            if row is None:
                return None
            head, receipt = Head(*row[:4]), row[4]
            if head.revision == known:
                return Record(head, receipt)
            (start,) = db.execute("SELECT data FROM starts WHERE session = ?", (id,)).fetchone()
            steps = db.execute("SELECT data FROM steps WHERE session = ? ORDER BY position", (id,))
            return Record(head, receipt, start, [step for (step,) in steps])

    def commit(self, id: str, revision: str, change: Change) -> bool:
        with self._transaction("IMMEDIATE") as db:
            if not db.execute(
                "UPDATE sessions SET revision = ?, changes = ?, expires = ?, model = ? "
                "WHERE id = ? AND revision = ? AND expires > ?",
                (*change.head, id, revision, time.time()),
            ).rowcount:
                return False
            db.execute("DELETE FROM steps WHERE session = ? AND position >= ?", (id, change.keep))
            rows = [(id, *row) for row in enumerate(change.steps, change.keep)]
            db.executemany(f"INSERT INTO steps VALUES (?, ?, {_PADDED})", rows)
            if change.receipt:
                db.execute(f"INSERT INTO receipts VALUES (?, ?, {_PADDED})", (id, *change.receipt))
            return True

    def delete(self, id: str) -> bool:
        with self._transaction("IMMEDIATE") as db:
            row = db.execute("SELECT expires FROM sessions WHERE id = ?", (id,)).fetchone()
            db.execute("DELETE FROM sessions WHERE id = ?", (id,))
        if row:
            with suppress(StoreError):  # the session is gone, and the next sweep tries again
                self._empty_log()
        return bool(row) and row[0] > time.time()

    def sweep(self) -> None:
        swept = _SWEPT_AT_ONCE
        while swept == _SWEPT_AT_ONCE:
            with self._transaction("IMMEDIATE") as db:
                swept = db.execute(
                    "DELETE FROM sessions WHERE id IN "
                    "(SELECT id FROM sessions WHERE expires <= ? LIMIT ?)",
                    (time.time(), _SWEPT_AT_ONCE),
                ).rowcount
            time.sleep(0.001)  # lets a waiting request have the lock
        self._empty_log()

    def check(self) -> None:
        with self._transaction("DEFERRED") as db:
            db.execute("SELECT 1 FROM sessions LIMIT 1").fetchall()

    def close(self) -> None:
        with self._lock:
            self._db.close()

    def _prepare(self, path: Path) -> None:
        self._db.execute(f"PRAGMA page_size = {_PAGE}")  # it affects only a new file
        with self._transaction("IMMEDIATE") as db:
            if db.execute("SELECT count(*) FROM sqlite_master").fetchone() == (0,):
                for table in _TABLES:
                    db.execute(f"CREATE TABLE {table}")
                db.execute("CREATE INDEX expiry ON sessions (expires)")
                db.execute(f"PRAGMA application_id = {_APPLICATION_ID}")
                db.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
            if db.execute("PRAGMA application_id").fetchone() != (_APPLICATION_ID,):
                raise StoreError("it is another program's database")
            check_format(db.execute("PRAGMA user_version").fetchone()[0], path)
        # A commit is in the system's hands when it returns, so it outlives this process.
        for pragma in ("journal_mode = WAL", "synchronous = NORMAL"):
            self._db.execute(f"PRAGMA {pragma}")
        for pragma in ("foreign_keys = ON", "secure_delete = ON", "wal_autocheckpoint = 8000"):
            self._db.execute(f"PRAGMA {pragma}")

    def _empty_log(self) -> None:
        """Deleted rows are overwritten in the database, but its log still has their old pages."""
        with self._connection() as db:
            db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()

    @contextmanager
    def _transaction(self, kind: str) -> Iterator[sqlite3.Connection]:
        with self._connection() as db, db:
            db.execute(f"BEGIN {kind}")
            yield db

    @contextmanager
    def _connection(self) -> Iterator[sqlite3.Connection]:
        if not self._lock.acquire(timeout=_WAIT_SECONDS):
            raise StoreError("the session store is busy")
        try:
            yield self._db
        except sqlite3.Error as error:
            raise StoreError(f"the session store failed: {error}") from error
        finally:
            self._lock.release()
