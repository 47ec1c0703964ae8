"""One slot's words to its typed value."""

import re
from datetime import datetime, timedelta
from typing import NamedTuple

from slotwise.dialogue import Scalar
from slotwise.schema import Slot
from slotwise.values.numerals import number_words

_NUMBERS = {number_words(n).replace("-", " "): str(n) for n in range(99, -1, -1)}
_NUMBER = re.compile(rf"\b(?:{'|'.join(_NUMBERS)})\b")
_DAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")


class Resolved(NamedTuple):
    """A typed value, or None where the words do not give one."""

    value: Scalar | None
    currency: str | None = None


class Resolver:
    """Turns words into one slot's values."""

    def __init__(self, slot: Slot, locale: str) -> None:
        self.slot = slot
        self.locale = locale

    def resolve(
        self,
        text: str,
        *,
        now: datetime,
        before: str = "",
        after: str = "",
        previous: object = None,
    ) -> Resolved:
        """The value of `text`, which stands between `before` and `after` in its message."""
        slot, key = self.slot, text.strip().lower()
        if slot.choices:
            names = (c.name for c in slot.choices if key in map(str.lower, (c.name, *c.synonyms)))
            return Resolved(next(names, None))
        if slot.type == "text":
            return Resolved(
                next((v for v in slot.values if v.lower() == key), text.strip() or None)
            )
        if slot.type == "boolean":
            return Resolved({"yes": True, "true": True, "no": False, "false": False}.get(key))
        if slot.type == "email":
            key = key.replace(" at ", "@").replace(" dot ", ".").replace(" ", "")
            return Resolved(key if "@" in key else None)
        key = _NUMBER.sub(lambda match: _NUMBERS[match[0]], key.replace("-", " "))
        if slot.type == "digits":
            return Resolved(re.sub(r"\D", "", key.replace("oh", "0")) or None)
        if slot.type == "date":
            days = {day: (i - now.weekday() - 1) % 7 + 1 for i, day in enumerate(_DAYS)}
            ahead = (days | {"today": 0, "tomorrow": 1}).get(key)
            return Resolved(None if ahead is None else str(now.date() + timedelta(ahead)))
        if slot.type == "time":
            if not (match := re.fullmatch(r"(\d\d?)(?:[:. ](\d\d))? ?([ap]m)?", key)):
                return Resolved(None)
            hour = int(match[1])
            late = match[3] == "pm" or (not match[3] and hour < 7 and match[1][0] != "0")
            return Resolved(f"{hour % 12 + 12 if late else hour:02}:{match[2] or '00'}")
        found = re.findall(r"\d{1,15}(?:\.\d+)?", key.replace(",", ""))
        if len(found) != 1:
            return Resolved(None)
        return Resolved(float(found[0]) if "." in found[0] else int(found[0]))

    def matches(self, gold: object, value: object, text: str | None, *, now: datetime) -> bool:
        """Whether a gold value, resolved or as said, is the predicted one."""
        return value is not None and (gold == value or self.resolve(str(gold), now=now)[0] == value)
