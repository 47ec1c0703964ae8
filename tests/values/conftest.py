from datetime import datetime

import pytest

from slotwise.schema import Slot
from slotwise.values import Resolver

WEDNESDAY = datetime(2027, 3, 3, 9, 0)


@pytest.fixture
def resolve():
    """Resolves a message whose span is all of it, or the part in square brackets."""

    def resolve(kind, message, *, locale="en-US", now=WEDNESDAY, previous=None, **keys):
        slot = Slot(**{"name": "slot", "question": "Which?", "type": kind, **keys})
        before, text, after = "", message, ""
        if "[" in message:
            before, rest = message.split("[")
            text, after = rest.split("]")
        resolver = Resolver(slot, locale)
        return resolver.resolve(text, now=now, before=before, after=after, previous=previous)

    return resolve
