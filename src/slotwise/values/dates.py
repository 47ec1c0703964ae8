"""The type `date`: from a span and its neighbours to the phrase that names the day."""

import re
from contextlib import suppress
from datetime import date, timedelta

from slotwise.values.calendar_dates import Clock
from slotwise.values.calendar_words import MONTH, MONTHS, WEEKDAY, calendar_text
from slotwise.values.relative_dates import find_date
from slotwise.values.span import HEDGES, NOTHING, PHRASE_END, Span, word_set
from slotwise.values.waits import read_wait

_PADDING = HEDGES | word_set("the of on at early late sometime anytime right date dated more")
_LEADING = word_set(
    "for from by until till til to starting since due born as before no not than "
    "later latest how what come effective through thru up or"
)
_PART_OF_DAY = r"(?:morning|afternoon|evening|night|lunchtime|arvo)"
_MEAL = r"(?:breakfast|brunch|lunch|dinner|supper|work|school)"
_HOUR = r"(?:(?:half|quarter|\d\d?) (?:past |to )|half )?\d\d?(?:[:. ]\d\d)?(?: [ap]m| oclock)?"
_TIME_AFTER_DAY = re.compile(
    rf"(?:(?<=[a-z]day)|(?<=tomorrow)),? (?:(?:(?:at|after|before|for|around) )?{_MEAL}|eve"
    rf"|(?:at|by|from|after|before|until|between) {_HOUR}(?:(?: to | and | ?- ?){_HOUR})?)\W*$"
)
_END_OF_DAY = re.compile(
    r"\b(?:end of (?:the )?(?:day|play)|end of(?= today)|close of business|eod)\b"
)
_REWORDED = [
    (re.compile(pattern), plain)
    for pattern, plain in (
        (r"\bupcoming\b", "coming"),
        (r"\bmid (?=morning|afternoon)", ""),
        (r"\b(?:day|night) before last\b", "2 days ago"),
        (r"\b(?:this time|this day|today) next week\b", "in 1 week"),
        (r"\b(?:this time|this day|today) last week\b", "1 week ago"),
        (r"\b(month|year) end\b", r"end of \1"),
        (r"^beginning (?:on )?(?=\w+day|tomorrow|next \w+day|\d)", ""),
        (r"\b(saturday|sunday),? (?:of )?(this|next|last) weekend\b", r"\1 \2 week"),
        (r"\b(this|next|last) weekend,? (?:on )?(saturday|sunday)\b", r"\2 \1 week"),
        (rf"\bthis ({WEEKDAY}) (coming|just gone|gone)\b", r"\1 \2"),
        (rf"\b({WEEKDAY}) in a fortnight\b", r"\1 in 2 weeks"),
        (r"^(next|last|this) year,? (?:on )?(.+)", r"\2 \1 year"),
    )
]
"""Other ways to say what the grammar of dates reads in one way."""
_TIME = re.compile(
    r"(?<=\d)t\d\d:\d\d\S*"
    r"|\b(?:at|@|around|about) (?:half (?:past )?|quarter (?:past|to) )?\d\d?(?:[:. ]\d\d)?"
    r"(?: [ap]m| oclock| ish)?(?=$|,| on | in the | today| tonight| tomorrow)"
    r"|\b\d\d?(?:[:.]\d\d)? (?:[ap]m|oclock)\b|\b\d\d?:\d\d(?::\d\d)?"
    r"|\b(?:noon|midday|midnight|[ap]m|1th thing|any time|this time|all day)\b"
)
_TODAY = re.compile(
    rf"\b(?:(?:later |earlier )?(?:this {_PART_OF_DAY}|tonight|today)|straight away|right away)\b"
)
_PERIOD = re.compile(rf"\b(?:in the {_PART_OF_DAY}|{_PART_OF_DAY})\b(?! (?:before|after) )")
_COUNT = re.compile(
    r"\b(?:(?:a )?(couple)(?: of)?|an?)(?= (?:hour|day|night|week|fortnight|month|year))"
)
_PUNCTUATION = re.compile(r"[,;!?()\"]|(?<!\d)[-./]|[-./](?!\d)|\b(?:or so|ish)\b")
_SEPARATOR = re.compile(r"(?<=\d) ?(?:slash|/) ?(?=\d)")
_BARE_DAY = re.compile(r"(\d\d?)(?:th)?")
_YEAR = re.compile(r"(?:19|20) ?\d\d")

_ANY_MONTH = "|".join(f"{name[:3]}(?:{name[3:]})?" for name in (*MONTHS, "sept") if name != "may")
_ANY_MONTH = rf"(?:{_ANY_MONTH}|(?-i:May)|may(?! [a-z])|may(?= the))"
_ANY_DAY = r"(?:\d\d?(?:st|nd|rd|th)|(?:twenty[ -]|thirty[ -])?(?:first|second|third|[a-z]+th))"
_RANGE = r"(?: ?- ?| (?:to|until|till|through|thru|and|or) )(?:the )?"
_MONTH_BEFORE = re.compile(rf"\b{_ANY_MONTH}\.? (?:the )?$", re.IGNORECASE)
_MONTH_AFTER = re.compile(
    rf" (?:of may|(?:of )?{_ANY_MONTH}|(?:of )?(?:next|last|this) month)\b", re.IGNORECASE
)
_RANGE_BEFORE = re.compile(rf"\b({MONTH}) (?:the )?(\d\d?)(?:th)?{_RANGE}$")
_RANGE_AFTER = re.compile(rf"{_RANGE}(\d\d?)(?:th)? (?:of )?({MONTH})\b")
# "For a week from Friday" is a length of stay, and "twice a week on Monday" is a rate.
_NOT_A_START = "".join(f"(?<!{w} )" for w in ("for", "once", "twice", "times", "days", "hours"))
_BEFORE = re.compile(
    r"\b(?:(?:this )?(?:next|last|coming|past|following)|this|in"
    r"|(?<!any )(?<!some )(?<!other )(?:day|night) (?:after|before)"
    r"|(?:(?:next|last|this) (?:week|month)|week after next),?(?: on)?(?: the)?"
    rf"|{_NOT_A_START}(?:a|one|two|three|[123]) (?:weeks?|fortnight)(?: on| from)"
    rf"|{WEEKDAY},?(?: the)?|{_ANY_DAY}(?: of)?|(?:end|start|beginning) of(?: the)?) $",
    re.IGNORECASE,
)
_AFTER = re.compile(
    r"(?:,? (?:of )?(?:next|last|this) (?:week|year)| (?:the )?(?:week )?(?:after next|before last)"
    r"| week| fortnight| eve| ago| from (?:now|today|tomorrow)|'? time| later| earlier"
    rf"|,? (?:19|20)\d\d| (?:in|of) {_ANY_MONTH}|,? {_ANY_MONTH} (?:the )?(?:{_ANY_DAY}|\d\d?)"
    rf"|,? (?:the )?{_ANY_DAY}(?: (?:of )?{_ANY_MONTH}|{PHRASE_END}))\b",
    re.IGNORECASE,
)


def read_date(span: Span) -> list[str]:
    """The date, read with the adjoining words where they make one, and else without them."""
    clock = Clock(
        today=span.now.date(),
        direction=-1 if span.slot.prefer == "past" else 1,
        previous=_iso_date(span.previous),
        region=span.region,
    )
    phrase = _phrase(span.text)
    if day := _BARE_DAY.fullmatch(phrase):
        span = _with_month(span, int(day[1]))
        phrase = _phrase(span.text)
    if (wait := read_wait(span)) and wait.is_from_now:
        with suppress(OverflowError):
            return [(span.now + timedelta(minutes=wait.minutes)).date().isoformat()]
    if _YEAR.fullmatch(phrase) and clock.previous:
        phrase = f"{clock.previous.day} {MONTHS[clock.previous.month - 1]} {phrase}"
    sides = ((_BEFORE, _AFTER), (NOTHING, _AFTER), (_BEFORE, NOTHING), (NOTHING, NOTHING))
    for before, after in sides:
        text = span.widened(before, after).text
        words = phrase if text == span.text else _phrase(text)
        if words.isdigit() and len(words) <= 2 and not _is_day_number(span):
            continue
        with suppress(ValueError, OverflowError):
            if found := find_date(words, clock):
                return [found.isoformat()]
        if text == span.text and before is _BEFORE and after is _AFTER:
            break
    return []


def _phrase(text: str) -> str:
    """The words that name the day, without the time, punctuation and small words."""
    text = _SEPARATOR.sub("/", calendar_text(text))
    for pattern, plain in _REWORDED:
        text = pattern.sub(plain, text)
    text, ends = _END_OF_DAY.subn(" ", _TIME.sub(" ", _TIME_AFTER_DAY.sub("", text)))
    text = _TODAY.sub("today", text.replace("last night", "yesterday"))
    text = _COUNT.sub(lambda match: "2" if match[1] else "1", _PERIOD.sub(" ", text))
    words = _PUNCTUATION.sub(" ", text).split()
    if words[:1] in (["no"], ["not"]) and words[1:2] not in (["later"], ["before"]):
        return ""
    words = [w for w in words if w not in _PADDING]
    while words and words[0] in _LEADING:
        del words[0]
    return " ".join(words) or ("today" if ends else "")


def _with_month(span: Span, day: int) -> Span:
    """A bare day with the month beside it, or that of its range: "the 3rd to the 7th of May"."""
    for sides in ((NOTHING, _MONTH_AFTER), (_MONTH_BEFORE, NOTHING)):
        if (wider := span.widened(*sides)) is not span:
            return wider
    if span.after and (end := _RANGE_AFTER.match(calendar_text(f"#{span.after}")[1:])):
        return span._replace(text=f"{day} {end[2]}") if day < int(end[1]) else span
    if span.before and (start := _RANGE_BEFORE.search(calendar_text(f"{span.before}#")[:-1])):
        return span._replace(text=f"{day} {start[1]}") if day > int(start[2]) else span
    return span


def _is_day_number(span: Span) -> bool:
    """A bare figure is a day as "the 14" or as the whole message, but not in "for 14 people"."""
    around = (span.before + span.after).strip(" .!")
    return not around or "the " in (span.before[-4:] + span.text).lower()


def _iso_date(value: object) -> date | None:
    with suppress(ValueError):
        return date.fromisoformat(value) if isinstance(value, str) else None
    return None
