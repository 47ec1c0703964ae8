"""Dates that name their place in the calendar: "3 March", "3/4", "Easter", "end of the month"."""

import re
from calendar import monthrange
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from datetime import date
from itertools import islice
from typing import NamedTuple

from slotwise.values.calendar_words import MONTH, MONTHS, WEEKDAY, WEEKDAYS
from slotwise.values.holidays import HOLIDAY, holiday, nth_weekday

STEPS = {"this": 0, "current": 0, "next": 1, "coming": 1, "last": -1, "past": -1, "previous": -1}
STEP = f"(?:{'|'.join(STEPS)})"

_MONTH_FIRST_REGIONS = ("US", "CA", "PH", "PR")
_YEAR = rf"(?:in )?(?P<year>\d{{4}}|(?:19|20) \d\d|\d\d|{STEP} year)"
_MONTH = rf"(?:in )?(?:(?P<step>{STEP}) )?(?P<month>{MONTH}|(?:that |same )?month(?: after next)?)"
_DAY = r"(?P<day>\d\d?)(?:th)?(?: day)?"
_NAMED = [
    re.compile(rf"(?:(?P<lead>{STEP}) )?{_DAY}(?: {_MONTH}(?: {_YEAR})?)?"),
    re.compile(rf"{_MONTH} (?!(?:19|20) \d\d$){_DAY}(?: {_YEAR})?"),
    re.compile(rf"(?P<year>\d{{4}}) {_MONTH} {_DAY}"),
]
_PLACED = re.compile(
    rf"(?:(?P<edge>end|last day|start|beginning)|(?P<nth>[1-5]th|last) (?P<weekday>{WEEKDAY}))"
    rf" {_MONTH}(?: {_YEAR})?"
)
_YEAR_EDGE = re.compile(rf"(end|last day|start|beginning) (?:({STEP}) )?year")
_HOLIDAY = re.compile(rf"(?:(?P<step>{STEP}) )?(?P<name>{HOLIDAY})(?: day)?(?: {_YEAR})?")
_YEAR_FIRST = re.compile(r"(\d{4})([-/. ])(\d\d?)\2(\d\d?)|((?:19|20)\d\d)()(0\d|1[012])(\d\d)")
_YEAR_LAST = re.compile(
    r"(\d\d?)(?:th)?([-/. ])(\d\d?)(?:th)?\2(\d{4}|(?:19|20) \d\d|\d\d)|(\d\d)()(\d\d)(\d{4})"
)
_NO_YEAR = re.compile(r"(\d\d?)(?:/|\.(?=\d\d)|-(?=0)|(?<=0\d)[- ])(\d\d?)")
_DAY_OF_NUMBERED_MONTH = re.compile(r"(\d\d?)th (\d\d?)th(?: (\d{4}|(?:19|20) \d\d|\d\d))?")


class Clock(NamedTuple):
    """What a date is reckoned from."""

    today: date
    direction: int
    """1 where a date with no year is the coming one, -1 where it is the latest."""
    previous: date | None
    region: str


def calendar_dates(text: str, clock: Clock) -> Iterator[date]:
    """The dates that the text can mean: the likeliest, then those that a weekday could select."""
    for pattern in _NAMED:
        if match := pattern.fullmatch(text):
            parts = match.groupdict()
            parts["step"] = parts["step"] or parts.get("lead")
            return _days(int(match["day"]), parts, clock)
    if match := _YEAR_EDGE.fullmatch(text):
        month = "december" if match[1] in ("end", "last day") else "january"
        text = f"{match[1]} {month}" + (f" {match[2]} year" if match[2] else "")
    if match := _PLACED.fullmatch(text):
        return _search(_placer(match), match.groupdict(), clock)
    if match := _HOLIDAY.fullmatch(text):
        name, parts = match["name"], {**match.groupdict(), "month": "january"}
        return _search(lambda year, _: holiday(name, year, clock.region), parts, clock)
    return _numeric(text, clock)


def add_months(year: int, month: int, count: int) -> tuple[int, int]:
    year, index = divmod(year * 12 + month - 1 + count, 12)
    return year, index + 1


def _numeric(text: str, clock: Clock) -> Iterator[date]:
    year: str | None = None
    if match := _YEAR_FIRST.fullmatch(text):
        year, _, month, day = (group for group in match.groups() if group is not None)
    elif match := _DAY_OF_NUMBERED_MONTH.fullmatch(text):
        day, month, year = match.groups()
    else:
        if match := _YEAR_LAST.fullmatch(text):
            day, _, month, year = (group for group in match.groups() if group is not None)
        elif match := _NO_YEAR.fullmatch(text):
            day, month = match.groups()
        else:
            return iter(())
        if int(month) > 12 or (clock.region in _MONTH_FIRST_REGIONS and int(day) <= 12):
            day, month = month, day
    if not 1 <= int(month) <= 12:
        return iter(())
    return _days(int(day), {"month": MONTHS[int(month) - 1], "year": year}, clock)


def _days(day: int, parts: dict[str, str | None], clock: Clock) -> Iterator[date]:
    return _search(lambda year, month: date(year, month, day), parts, clock)


def _placer(match: re.Match[str]) -> Callable[[int, int], date]:
    if match["weekday"]:
        n = -1 if match["nth"] == "last" else int(match["nth"][0])
        return lambda year, month: nth_weekday(year, month, WEEKDAYS.index(match["weekday"]), n)
    if match["edge"] in ("end", "last day"):
        return lambda year, month: date(year, month, monthrange(year, month)[1])
    return lambda year, month: date(year, month, 1)


def _search(
    make: Callable[[int, int], date], parts: dict[str, str | None], clock: Clock
) -> Iterator[date]:
    """`make(year, month)` in the months that the parts `month`, `year` and `step` leave open."""
    today, previous = clock.today, clock.previous
    name, year, step = parts["month"], parts["year"], STEPS.get(parts.get("step") or "")
    direction = step or clock.direction

    def dates(months: Iterable[tuple[int, int]]) -> Iterator[date]:
        for year_and_month in months:
            with suppress(ValueError, OverflowError):
                yield make(*year_and_month)

    def is_ahead(day: date) -> bool:
        return (day - today).days * direction >= (1 if step else 0)

    if name in MONTHS:
        month = MONTHS.index(name) + 1
        if year:
            yield from dates([(_year(year, clock), month)])
        elif previous and step is None and abs((previous - today).days) > 366:
            yield from dates([(previous.year, month)])
        else:
            # Eight years always hold a 29 February.
            years = ((today.year + direction * count, month) for count in range(9))
            yield from islice(filter(is_ahead, dates(years)), 1)
            near = dates((today.year - direction * count, month) for count in range(2))
            yield from (day for day in near if abs((day - today).days) <= 60)
    elif year:
        return
    elif name in ("that month", "same month"):
        yield from dates([(previous.year, previous.month)] if previous else [])
    elif name == "month after next" or (name and step is not None):
        yield from dates([add_months(today.year, today.month, 2 if step is None else step)])
    else:
        if previous and not name and step is None:
            kept = list(dates([(previous.year, previous.month)]))
            if not kept:
                return
            yield from (day for day in kept if is_ahead(day) or not is_ahead(previous))
        months = (add_months(today.year, today.month, direction * count) for count in range(4))
        yield from islice(filter(is_ahead, dates(months)), 2)


def _year(text: str, clock: Clock) -> int:
    """Two figures are the latest such year up to now, or to 20 years on for a coming date."""
    if text.endswith("year"):
        return clock.today.year + STEPS[text.split()[0]]
    if len(text) > 2:
        return int(text.replace(" ", ""))
    latest = clock.today.year + (20 if clock.direction > 0 else 0)
    return latest - (latest - int(text)) % 100
