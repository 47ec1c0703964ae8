"""Dates that count from another day: "next Friday", "in three days", "a week on Monday"."""

import re
from calendar import monthrange
from datetime import date, timedelta

from slotwise.values.calendar_dates import STEP, STEPS, Clock, add_months, calendar_dates
from slotwise.values.calendar_words import WEEKDAY, WEEKDAYS

_NAMED = {"today": 0, "now": 0, "tomorrow": 1, "yesterday": -1}
_MOST_PARTS = 3
"""How deeply dates may count from one another, as in "a week from the day after tomorrow"."""
_UNIT = r"(?:(?:working|business) )?(?:day|night|week|fortnight|month|year)"
_AMOUNT = rf"(?:(?:\d{{1,5}} )?{_UNIT}s?(?: (?:and )?\d{{1,5}} {_UNIT}s?)?)"
_TERM = re.compile(rf"(?:(\d+) )?({_UNIT})")
_WEEK = rf"(?:{STEP}|that|same|following) week|week after(?: next)?|week before last"
_WEEKS = {"week after next": 2, "week before last": -2}
_FROM_PREVIOUS = {"that week": 0, "same week": 0, "following week": 1, "week after": 1}

_WEEKDAY = re.compile(rf"(?:(this (?:coming|past|last)|{STEP}|following|that) )?({WEEKDAY})")
_WEEKDAY_THEN = re.compile(rf"({WEEKDAY}) (next|last|coming|(?:just )?gone|after next|before last)")
_IN_WEEK = re.compile(rf"(?:{STEP} )?({WEEKDAY}) (?:in )?({_WEEK})|({_WEEK})s? ({WEEKDAY})")
_WEEKS_AWAY = re.compile(
    rf"({WEEKDAY}) (?:in (\d{{1,4}}) weeks?(?: time)?|(\d{{1,4}}) weeks? (ago|from now))"
)
_WEEKDAY_BESIDE = re.compile(rf"({WEEKDAY}) (after|before)(?: (.+))?")
_AHEAD = re.compile(
    rf"(?:in|within|after) ({_AMOUNT})(?: time| from now)?|({_AMOUNT}) (?:time|ahead|out|hence)"
)
_COUNTED = re.compile(
    rf"(?:in )?({_AMOUNT})(?: (from|after|later|before|earlier|sooner|ago|back))?(?: (.+))?"
)
_WEEK_ON = re.compile(rf"((?:{STEP} )?{WEEKDAY}|today|tomorrow) (week|fortnight)")
_WEEK_START = re.compile(rf"(?:this |next )?{WEEKDAY}|today|tomorrow|yesterday")
_BESIDE = re.compile(
    rf"((?:this )?(?:{STEP} )?{WEEKDAY}|today|tomorrow|yesterday) (.+)"
    rf"|(?![1-5]th \w+$)(.+) ({WEEKDAY})"
)


def find_date(text: str, clock: Clock, depth: int = 0) -> date | None:
    """The date of a phrase with no "the", "of" or "on". May raise past the years 1 to 9999."""
    if text in _NAMED:
        return clock.today + timedelta(_NAMED[text])
    if day := _weekday(text, clock) or next(calendar_dates(text, clock), None):
        return day
    if depth == _MOST_PARTS:
        return None
    return _counted(text, clock, depth + 1) or _said_twice(text, clock, depth + 1)


def _weekday(text: str, clock: Clock) -> date | None:
    today, previous = clock.today, clock.previous
    if match := _WEEKDAY_THEN.fullmatch(text):
        name, word = match.groups()
        if word in ("after next", "before last"):
            direction = 1 if word == "after next" else -1
            return _nearest(name, today, direction) + timedelta(7 * direction)
        text = f"{'last' if word.endswith('gone') else word} {name}"
    if match := _WEEKDAY.fullmatch(text):
        word, name = (match[1] or "").removeprefix("this "), match[2]
        if word == "next":
            return _in_week(name, today, 1)
        if word == "following":
            return _nearest(name, previous or today, 1)
        if word == "that" and previous:
            return _in_week(name, previous, 0)
        if word == "this" and WEEKDAYS[today.weekday()] == name:
            return today
        return _nearest(name, today, STEPS.get(word) or clock.direction)
    if match := _IN_WEEK.fullmatch(text):
        name, week = match[1] or match[4], match[2] or match[3]
        if week in _FROM_PREVIOUS:
            return _in_week(name, previous, _FROM_PREVIOUS[week]) if previous else None
        return _in_week(name, today, _WEEKS.get(week) or STEPS[week.split()[0]])
    if match := _WEEKS_AWAY.fullmatch(text):
        weeks = int(match[2] or match[3])
        return _in_week(match[1], today, -weeks if match[4] == "ago" else weeks)
    return None


def _counted(text: str, clock: Clock, depth: int) -> date | None:
    def start(words: str | None, direction: int = clock.direction) -> date | None:
        if words in (None, "that"):
            return clock.previous
        return find_date(words, clock._replace(direction=direction, previous=None), depth)

    if match := _AHEAD.fullmatch(text):
        return _shift(clock.today, match[1] or match[2], 1)
    if match := _WEEK_ON.fullmatch(text):
        return _shift(start(match[1], 1), match[2], 1)
    if match := _WEEKDAY_BESIDE.fullmatch(text):
        day = start(match[3])
        return day and _nearest(match[1], day, 1 if match[2] == "after" else -1)
    if text in ("next day", "following day"):
        return _shift(clock.previous, "day", 1)
    if not (match := _COUNTED.fullmatch(text)):
        return None
    amount, word, rest = match.groups()
    if word in ("ago", "back"):
        if rest in WEEKDAYS:
            return _weekday(f"{rest} {amount} ago", clock)
        return _shift(start(rest or "today", -1), amount, -1)
    if word is None:
        # "A week on Friday"; but "the week of March 8" is no day.
        is_idiom = rest and re.search("week|fortnight", amount) and _WEEK_START.fullmatch(rest)
        return _shift(start(rest, 1), amount, 1) if is_idiom else None
    return _shift(start(rest), amount, 1 if word in ("from", "after", "later") else -1)


def _said_twice(text: str, clock: Clock, depth: int) -> date | None:
    """The date on which both halves of "Friday the 5th" or "tomorrow, Tuesday" agree."""
    if not (match := _BESIDE.fullmatch(text)):
        return None
    day, rest = match[1] or match[4], match[2] or match[3]
    *steps, name = day.split()
    if name in _NAMED:
        named = clock.today + timedelta(_NAMED[name])
        clock = clock._replace(direction=_NAMED[name] or 1, previous=None)
        agrees = rest == WEEKDAYS[named.weekday()] or find_date(rest, clock, depth) == named
        return named if agrees else None
    if steps:
        clock = clock._replace(direction=STEPS[steps[-1]] or clock.direction, previous=None)
    options = [*calendar_dates(rest, clock), find_date(rest, clock, depth)]
    return next((d for d in options if d and WEEKDAYS[d.weekday()] == name), None)


def _nearest(name: str, day: date, direction: int) -> date:
    """The first such weekday after a day, or before it; never the day itself."""
    gap = (WEEKDAYS.index(name) - day.weekday()) * direction % 7 or 7
    return day + timedelta(gap * direction)


def _in_week(name: str, day: date, weeks: int) -> date:
    return day + timedelta(7 * weeks + WEEKDAYS.index(name) - day.weekday())


def _shift(day: date | None, amount: str, direction: int) -> date | None:
    if day is None:
        return None
    for figure, unit in _TERM.findall(amount):
        if not figure and f"{unit}s" in amount:
            return None
        count = int(figure or 1) * direction
        if unit in ("month", "year"):
            year, month = add_months(day.year, day.month, count * (12 if unit == "year" else 1))
            day = date(year, month, min(day.day, monthrange(year, month)[1]))
        elif unit.startswith(("working", "business")) and unit.endswith("day"):
            day = _working_days(day, count)
        else:
            day += timedelta(count * {"week": 7, "fortnight": 14}.get(unit.split()[-1], 1))
    return day


def _working_days(day: date, count: int) -> date:
    """Monday to Friday. From a weekend, count as from the weekday that lies behind."""
    weekday = day.weekday()
    start = weekday if weekday < 5 else 4 if count > 0 else 5
    weeks, end = divmod(start + count, 5)
    return day + timedelta(7 * weeks + end - weekday)
