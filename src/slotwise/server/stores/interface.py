"""What the service asks of a store. All that it stores is JSON text."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from slotwise.errors import InputError, SlotwiseError

FORMAT_VERSION = 1


class StoreError(SlotwiseError):
    """The store is down, full or busy. A write that ends so was applied wholly or not at all."""


class Head(NamedTuple):
    """The part of a session that every change rewrites."""

    revision: str
    """Random, and new at each change."""
    changes: int
    expires: float
    """In seconds since 1970."""
    model: str


class Record(NamedTuple):
    head: Head
    receipt: str | None
    """What was saved under the idempotency key that was asked for."""
    start: str | None = None
    """The session as it was created: its schema, clock and time zone."""
    steps: Sequence[str] = ()


class Change(NamedTuple):
    head: Head
    keep: int
    """How many of the stored steps stay."""
    steps: Sequence[str]
    """The steps that follow those."""
    receipt: tuple[str, str] | None = None


class Store(Protocol):
    """Threads share one. Any call may raise `StoreError`. An expired session does not exist."""

    def create(self, id: str, head: Head, start: str) -> None: ...

    def load(self, id: str, *, known: str = "", key: str = "") -> Record | None:
        """One consistent view, without `start` and `steps` if its revision is the known one."""

    def commit(self, id: str, revision: str, change: Change) -> bool:
        """Apply a change atomically and durably, if the session is still at this revision."""

    def delete(self, id: str) -> bool:
        """Remove a session and its text. False if there was none."""

    def sweep(self) -> None:
        """Remove the text of expired sessions."""

    def check(self) -> None:
        """Raise `StoreError` unless the store answers."""

    def close(self) -> None: ...


def check_format(version: int, name: object) -> None:
    if version > FORMAT_VERSION:
        raise InputError(
            f"this store has format version {version}, and this slotwise reads up to "
            f"{FORMAT_VERSION}. Upgrade slotwise.",
            file=name,
        )
