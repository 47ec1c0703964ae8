"""The clock for a call, and for a conversation's turns."""

import time
from collections.abc import Callable, Iterable

from slotwise.dialogue import USER, Message
from slotwise.session import Session


def milliseconds(work: Callable[..., object], *args: object) -> float:
    began = time.perf_counter()
    work(*args)
    return 1000 * (time.perf_counter() - began)


def turn_times(session: Session, messages: Iterable[Message]) -> list[float]:
    times = ((m.role, milliseconds(session.add, m.role, m.content)) for m in messages)
    return [spent for role, spent in times if role == USER]
