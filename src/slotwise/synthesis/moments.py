"""Dates and times of day, written and spoken."""

from datetime import date
from random import Random

from slotwise.schema import Slot
from slotwise.synthesis.numerals import ordinal, spoken, spoken_ordinal, spoken_year
from slotwise.synthesis.voice import Value, Voice

WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
MONTHS = (
    *("January", "February", "March", "April", "May", "June", "July", "August", "September"),
    *("October", "November", "December"),
)
_YEARS = {"date": (2025, 2031), "past_date": (2015, 2026), "birth_date": (1938, 2020)}
_ADVERB = r"\bon <>"
_AHEAD = (
    *("tomorrow", "today", "the day after tomorrow") * 3,
    *("tomorrow", "tomorrow", "tomorrow", "tonight", "a week today", "a week tomorrow"),
    *("a week from today", "Christmas Eve", "New Year's Day", "the end of the month"),
)
_BEHIND = (*("yesterday",) * 4, "today", "the day before yesterday", "last night", "this morning")


def draw_date(kind: str, slot: Slot, rng: Random, voice: Voice) -> Value:
    """A `date`, `past_date` or `birth_date`; with bounds, a whole date between them."""
    if slot.min is not None or slot.max is not None:
        low, high = (
            date.fromisoformat(str(bound)).toordinal() if bound else 0
            for bound in (slot.min, slot.max)
        )
        day = date.fromordinal(
            rng.randint(low or max(1, high - 700), high or min(low + 700, 3652059))
        )
        return _calendar_date(day.day, day.month, day.year, rng, voice, numeric=False)
    if kind == "birth_date" or rng.random() < 0.48:
        return absolute_date(kind, rng, voice)
    return weekday(rng, voice) if rng.random() < 0.36 else relative_date(kind, rng, voice)


def weekday(rng: Random, voice: Voice) -> Value:
    day = rng.choice(WEEKDAYS)
    short = {"Tuesday": "Tues", "Thursday": "Thurs"}.get(day, day[:3])
    return Value(day, short if voice.spoken < 0.1 and rng.random() < 0.12 else day)


def absolute_date(kind: str, rng: Random, voice: Voice) -> Value:
    month = rng.randint(1, 12)
    day = rng.randint(1, 28 if month == 2 else 30)
    if rng.random() < 0.015:
        day, month = rng.choice(((30, 2), (31, 2), (31, 4), (31, 6), (31, 9), (31, 11)))
    dated = rng.random() < {"birth_date": 0.97, "past_date": 0.3}.get(kind, 0.12)
    year = rng.randint(*_YEARS[kind]) if dated else None
    value = _calendar_date(day, month, year, rng, voice, numeric=True)
    if not dated and rng.random() < 0.15:
        return Value(value.key, f"{rng.choice(WEEKDAYS)}{rng.choice(('', '', ','))} {value.text}")
    return value


def _calendar_date(
    day: int, month: int, year: int | None, rng: Random, voice: Voice, *, numeric: bool
) -> Value:
    name, key = MONTHS[month - 1], f"{month}-{day}"
    if voice.speaks(rng):
        nth = spoken_ordinal(day, hyphen=rng.choice("  -"))
        forms = [f"the {nth} of {name}", f"{name} {nth}"] * 3
        forms += [f"{nth} of {name}", f"{name} the {nth}", f"{name} {spoken(day)}"]
        ending = f" {spoken_year(year)}" if year else ""
    elif numeric and rng.random() < (0.4 if year else 0.12):
        first, second = (day, month) if voice.uk else (month, day)
        forms, ending = [f"{first}/{second}", f"{first:02}/{second:02}"], ""
        if year:
            forms = [
                f"{form}/{tail}" for form in forms for tail in (year, year, f"{year % 100:02}")
            ]
            forms += [f"{year}-{month:02}-{day:02}"] * 2
            forms += [f"{day:02}.{month:02}.{year}", f"{first:02}-{second:02}-{year}"]
    else:
        nth, name = ordinal(day), name[:3] if rng.random() < 0.22 else name
        british = [f"{day} {name}", f"{nth} {name}", f"the {nth} of {name}"]
        american = [f"{name} {day}", f"{name} {nth}"]
        forms = british + american + (british if voice.uk else american * 2) * 2
        forms += [f"{name} the {nth}", f"{nth} of {name}"]
        ending = f"{'' if voice.uk else rng.choice(('', ','))} {year}" if year else ""
    if not year and rng.random() < 0.14:
        forms = [f"the {spoken_ordinal(day) if voice.speaks(rng) else ordinal(day)}"]
    return _dated(key, rng.choice(forms) + ending)


def relative_date(kind: str, rng: Random, voice: Voice) -> Value:
    day, count = rng.choice(WEEKDAYS), rng.choice((2, 2, 3, 3, 4, 5, 6, 10))
    amount = spoken(count) if voice.speaks(rng) or rng.random() < 0.4 else str(count)
    span = f"{amount} {rng.choice(('days', 'days', 'weeks'))}"
    if rng.random() < 0.2:
        span = rng.choice(("a week", "a week", "a fortnight", "a couple of days", "a month"))
    roll, past = rng.random(), kind != "date"
    if roll < 0.4:
        words = rng.choice(_BEHIND if past else _AHEAD)
        typed = words == "tomorrow" and voice.spoken < 0.1 and rng.random() < 0.12
        return _dated(words, rng.choice(("tmrw", "tomoz", "tmr")) if typed else words)
    if roll < 0.8:
        ahead = ("next {}", "this {}") * 4 + ("this coming {}", "{} next week", "a week on {}")
        behind = ("last {}",) * 5 + ("this past {}", "{} last week")
        return Value(day, rng.choice(behind if past else ahead).format(day))
    if past:
        return Value(span, f"{span} {rng.choice(('ago', 'ago', 'ago', 'back'))}")
    if roll < 0.92:
        return Value(span, f"in {span}", fits=_ADVERB)
    return Value(span, f"{span} from {rng.choice(('now', 'today'))}")


def _dated(key: str, text: str) -> Value:
    return Value(key, text[4:], "the ") if text.startswith("the ") else Value(key, text)


def draw_time(slot: Slot, rng: Random, voice: Voice) -> Value:
    hour = rng.randint(7, 21) if rng.random() < 0.9 else rng.randint(0, 23)
    minute = rng.choices((0, 30, 15, 45, rng.randrange(5, 60, 5)), (42, 24, 10, 10, 14))[0]
    bounded = slot.min is not None or slot.max is not None
    if bounded:
        low, high = (
            int(bound[:2]) * 60 + int(bound[3:5])
            for bound in (str(slot.min or "00:00"), str(slot.max or "23:59"))
        )
        minutes = rng.randint(low, max(low, high))
        hour, minute = divmod(max(low, minutes - minutes % rng.choice((15, 30, 60))), 60)
    key, twelve = f"{hour % 12}:{minute}", hour % 12 or 12
    if hour % 12 == minute == 0 and rng.random() < 0.6:
        return Value(key, rng.choice(("noon", "midday", "twelve noon")) if hour else "midnight")
    half = "am" if hour < 12 else "pm"
    period = "in the " + ("morning" if hour < 12 else "afternoon" if hour < 18 else "evening")
    period = "at night" if hour > 21 else period
    unmarked = [] if bounded or slot.clock == 24 else [""] * 3
    if voice.speaks(rng):
        if hour > 12 and minute > 9 and rng.random() < 0.06:
            return Value(key, f"{spoken(hour)} {spoken(minute)}")
        suffix = rng.choice([f" {half}", f" {half}", f" {period}", f" {period}", *unmarked])
        if voice.spoken == 1 and suffix == f" {half}" and rng.random() < 0.2:
            suffix = f" {half[0]} m"
        return Value(key, _spoken_clock(twelve, minute, rng, voice) + suffix)
    if rng.random() < (0.3 if voice.uk else 0.15) or (slot.clock == 24 and rng.random() < 0.6):
        return Value(key, f"{hour:02}{rng.choice('::::::.')}{minute:02}")
    clock = f"{twelve}{'.' if voice.uk and rng.random() < 0.25 else ':'}{minute:02}"
    if not minute and rng.random() < 0.85:
        clock = str(twelve)
        if unmarked and rng.random() < 0.15:
            return Value(key, clock + rng.choice((" o'clock", " o'clock", "ish", " oclock")))
    elif minute == 30 and rng.random() < 0.12:
        clock = f"half {rng.choice(('past ', '')) if voice.uk else 'past '}{twelve}"
    suffixes = [half, f" {half}"] * 3 + [f" {half.upper()}", f" {half[0]}.m.", f" {period}"]
    return Value(key, clock + rng.choice(suffixes + unmarked))


def _spoken_clock(hour: int, minute: int, rng: Random, voice: Voice) -> str:
    this, following = spoken(hour), spoken(hour % 12 + 1)
    if not minute:
        return rng.choice((this, this, f"{this} o'clock"))
    forms = [f"{this} {'oh ' if minute < 10 else ''}{spoken(minute)}"]
    if minute == 30:
        forms += [f"half past {this}", *([f"half {this}"] if voice.uk else forms)]
    elif minute % 5 == 0 and (minute < 30 or hour != 11):
        gap = min(minute, 60 - minute)
        amount = "quarter" if gap == 15 else spoken(gap)
        links = ("past", "to") if voice.uk or rng.random() < 0.6 else ("after", "till")
        forms.append(f"{amount} {links[minute > 30]} {following if minute > 30 else this}")
    return rng.choice(forms)
