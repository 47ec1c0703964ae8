"""When a row of a log was written. A date that could be two days is refused."""

import re
from contextlib import suppress
from datetime import UTC, datetime
from functools import lru_cache

from slotwise.errors import InputError
from slotwise.formats.text import show

_CLOCK = r"(\d{1,2}):(\d\d)(?::(\d\d)(?:\.\d+)?)?\s*([AP]M)?"
_WRITTEN = re.compile(rf"(.+?)(?:,?\s(?:AT\s)?{_CLOCK})?")
_DAYS = (
    *("%Y %m %d", "%d %m %Y", "%m %d %Y", "%d %m %y", "%m %d %y"),
    *("%d %b %Y", "%d %B %Y", "%b %d %Y", "%B %d %Y", "%d %b %y"),
)
_FIX = "Write times as 2027-03-01 09:00, or rename the column to have it ignored."


def parse_timestamp(cell: str) -> datetime | None:
    """None for an empty cell, or a time of day alone."""
    text = re.sub(r" ?(UTC|GMT)$", "", " ".join(cell.upper().split()))
    if not text or re.fullmatch(_CLOCK, text):
        return None
    if found := re.fullmatch(r"(\d{10})(?:[.,]?(\d{3})\d*|[.,]\d{1,2})?", text):
        return datetime.fromtimestamp(float(f"{found[1]}.{found[2] or 0}"), UTC)
    with suppress(ValueError):
        return datetime.fromisoformat(text)
    written = _WRITTEN.fullmatch(text[:100])
    if written and len(days := _days(written[1])) > 1:
        raise InputError(f"in {show(cell)}, either the day or the month could be first. {_FIX}")
    if written and days:
        hour, minute, second = (int(part or 0) for part in written.groups()[1:4])
        if written[5]:
            hour = hour % 12 + 12 * (written[5] == "PM")
        with suppress(ValueError):
            return days[0].replace(hour=hour, minute=minute, second=second)
    raise InputError(f"{show(cell)} is not a date and time. {_FIX}")


@lru_cache(maxsize=256)
def _days(text: str) -> tuple[datetime, ...]:
    """Every day that this could be. With full stops, the month is never first."""
    words, days = " ".join(re.split(r"[-/., ]+", text)), set()
    for form in _DAYS:
        if not ("." in text and form.startswith("%m")):
            with suppress(ValueError):
                days.add(datetime.strptime(words, form))
    return tuple(days)
