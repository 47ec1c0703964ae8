"""The type `time`."""

import re

from slotwise.schema import Slot
from slotwise.values.calendar_words import MONTH, WEEKDAY, calendar_text
from slotwise.values.span import HEDGES, Span, topic, word_set
from slotwise.values.waits import read_wait

_DAY, _HALF_DAY = 24 * 60, 12 * 60
_PERIODS = {
    **{"am": 0, "pm": 12, "morning": 0, "breakfast": 1, "lunch": 8, "lunchtime": 8},
    **{"afternoon": 11, "arvo": 11, "evening": 13, "eve": 13, "dinner": 12, "supper": 13},
    **{"tonight": 16, "night": 17},
}
"""The hour at which the twelve hours begin that each word selects."""
_USUAL_START = 7 * 60
"""With no such word, a time falls from 07:00 to 18:59."""

_TOPIC_STARTS = {
    **{"morning": 1, "breakfast": 1, "wake": 1, "alarm": 4, "lunch": 8, "afternoon": 11},
    **{"restaurant": 11, "table": 11, "dinner": 12, "supper": 12, "evening": 12},
}
"""The hour at which those twelve hours begin for a slot whose name or question has the word."""

_PERIOD_WORDS = "morning|afternoon|evening|night|tonight"
_PERIOD = re.compile(rf"\b(?:{'|'.join(_PERIODS)})\b")
_DATE = re.compile(
    rf"^\d{{4}}-\d\d-\d\dt?|\b(?:{MONTH} (?:the )?\d\d?(?:th)?\b(?![:.]\d| [ap]m)"
    rf"|(?<![:.\d])\d\d? {MONTH}(?! \d\d?(?:th)?$)|\d\d?/\d\d?(?:/\d+)?(?! past| to)"
    rf"|\d\d?th(?: of)?(?: {MONTH})?|{WEEKDAY}|today|tomorrow|yesterday)"
)
_PADDING = HEDGES | word_set(
    "at in the on this next last a oclock ish sharp dot prompt time local early late latest "
    "earliest onwards onward shortly gone sometime anytime est edt cst cdt mst pst pdt et pt ct "
    "gmt bst utc cet eastern central pacific uk my your our high"
)
_LEADING = word_set(
    "by from after before until till til up to for no not later earlier than how what"
)
_NOUN = re.compile(
    r" (?:slot|appointment|booking|reservation|sitting|session|class|show|showing|start|train|bus"
    r"|flight|ferry)\W*$|^(the .+) one\W*$",
    re.IGNORECASE,
)
_WAIT = re.compile(r"(?:with)?in \d+(?:h\d\d)?\W*")
_PUNCTUATION = re.compile(
    r"[;!?()\"@~]|(?<!\d)[-.,:](?!\d)|[.,](?!\d)|-(?=ish)|\bor (?:so|later)\b"
)
_ISH = re.compile(r"(?<=[a-z])ish\b", re.IGNORECASE)
_LETTER = re.compile(r"(?<=\d)([ap])\b")
_NAMED_HOUR = re.compile(r"(?:\b12(?::00)? (?:oclock )?)?\b(noon|mid ?day|midnight)\b")
_TO_NOON = re.compile(r"(?:(?<=to )|(?<=before ))12 pm")
_CLOCK = re.compile(
    r"(?P<hour>\d\d?)(?:(?: ?[:.h] ?|[, ]|-(?=[345]|25))(?P<minute>\d\d)(?::\d\d)?"
    r"(?: ?(?:hours|hrs|hr|h))?|(?P<figures>\d\d)(?: ?(?:hours|hrs|hr|h))?|h|(?<=1[3-9]|2\d)hrs?)?"
    r"|(?P<name>midday|midnight)"
)
_OFFSET = re.compile(
    r"(half|quarter|\d\d?)( minutes?| mins?)?(?: (past|after|to|till|til|before|of))?"
    r"(?: (\d\d?|midday|midnight)(?::00)?)?"
)
_MINUTE_WORDS = "twenty[ -]five|twenty|quarter"
_BEFORE = re.compile(
    rf"(?:\b(?<!good )(?!^\w+,)(?:{_PERIOD_WORDS}|breakfast|lunch|dinner|supper),?"
    r"(?: (?:at|around|about|by|from|for|after|before|say|maybe|please),?)* )?"
    rf"(?:\bhalf[ -]|\b(?:half|{_MINUTE_WORDS}|ten|five|\d\d?)[ -]past[ -]"
    rf"|\b(?:{_MINUTE_WORDS}) (?:to|till|after) |\b\d\d?[:.])?$",
    re.IGNORECASE,
)
_AFTER = re.compile(
    r"(?:[:.]\d\d|[ -](?:fifteen|thirty|forty)(?:[ -]five)?\b)?(?: ?o.?clock| ?-?ish\b)?"
    r"(?: ?[ap]\.? ?m\b\.?| midnight\b|,? (?:(?:in the|at|this|that|last|tomorrow|yesterday"
    rf"|(?:on |this |next |last )?{WEEKDAY}) )?(?:{_PERIOD_WORDS})\b)?",
    re.IGNORECASE,
)
_AS_WRITTEN = re.compile(r"^0|^\d{4}|[a-z] 0\d")
_RANGE_END = re.compile(
    r" ?(?:-|to|till|until|and|or) ?(\d\d?(?:[:.]\d\d)? (?:[ap]m|tonight|at night|in the [a-z]+))"
)


def read_time(span: Span) -> list[str]:
    """The times that the words can mean, the likeliest first."""
    wider = span.widened(_BEFORE, _AFTER)
    previous = _minutes(span.previous)
    minutes = _readings(wider.text, span, previous)
    if not minutes and wider.text != span.text:
        minutes = _readings(span.text, span, previous)
    if len(minutes) == 2 and wider.after:
        minutes = _before_range_end(minutes, wider)
    return [f"{m % _DAY // 60:02}:{m % 60:02}" for m in minutes or _shifted(span, previous)]


def _readings(words: str, span: Span, previous: int | None) -> list[int]:
    text = _LETTER.sub(r" \1m", calendar_text(_ISH.sub("", _NOUN.sub(r"\1", words))))
    if _WAIT.fullmatch(text):
        return []
    text = _TO_NOON.sub("midday", text)
    text = _NAMED_HOUR.sub(lambda m: "midnight" if m[1] == "midnight" else "midday", text)
    periods = set(_PERIOD.findall(text))
    periods = periods & {"am", "pm"} or periods
    phrase = _phrase(_PERIOD.sub(" ", _DATE.sub(" ", text)))
    if not (face := _face(phrase, words, previous)):
        return []
    minutes, is_fixed = face
    options = (
        [minutes % _DAY] if is_fixed else [minutes % _HALF_DAY, minutes % _HALF_DAY + _HALF_DAY]
    )
    if periods:
        starts = [_PERIODS[period] * 60 for period in periods]
        return [m for m in options if all((m - start) % _DAY < _HALF_DAY for start in starts)]
    if is_fixed or span.slot.clock == 24 or _AS_WRITTEN.search(phrase):
        return [minutes]
    usual, other = sorted(options, key=lambda m: (m - _usual_start(span.slot)) % _DAY)
    return [other, usual] if _follows(other, previous) else [usual, other]


def _usual_start(slot: Slot) -> int:
    words = re.findall(r"[a-z]+", f"{slot.domain or ''} {topic(slot)}".lower())
    hours = {_TOPIC_STARTS[word] for word in words if word in _TOPIC_STARTS}
    return max(hours) * 60 if hours and max(hours) - min(hours) < 5 else _USUAL_START


def _phrase(text: str) -> str:
    words = _PUNCTUATION.sub(" ", text).split()
    if words[:1] == ["not"] and words[1:2] not in (["before"], ["after"], ["later"], ["until"]):
        return ""
    words = [word for word in words if word not in _PADDING]
    while words and words[0] in _LEADING and not (words[0] == "from" and "to" in words):
        del words[0]
    return " ".join(words)


def _face(phrase: str, words: str, previous: int | None) -> tuple[int, bool] | None:
    """Minutes after midnight as written, and whether the words rule out twelve hours later."""
    if match := _CLOCK.fullmatch(phrase):
        if match["name"]:
            return (0 if match["name"] == "midnight" else _HALF_DAY), True
        hour, minute = int(match["hour"]), int(match["minute"] or match["figures"] or 0)
        if minute > 59 or hour * 60 + minute > _DAY:
            return None
        return hour * 60 + minute, not 1 <= hour <= 12
    if not (match := _OFFSET.fullmatch(phrase)):
        return None
    amount, unit, word, named = match.groups()
    offset = {"half": 30, "quarter": 15}.get(amount) or int(amount)
    is_past = word in (None, "past", "after")
    if offset > 59 or (amount != "half" if word is None else amount == "half" and not is_past):
        return None
    if named is None:
        return (previous // 60 * 60 + offset, True) if word == "past" and previous else None
    if not (is_past or unit or amount == "quarter" or _is_minutes_to(offset, named, words)):
        return None
    base = _face(named, words, None)
    return base and (base[0] + (offset if is_past else -offset), base[1])


def _is_minutes_to(minutes: int, hour: str, words: str) -> bool:
    """Ten to six is a time; "3 to 5" and "5 to 6" are ranges."""
    is_rising = hour.isdigit() and minutes < int(hour) and re.search(r"\d to", words)
    return minutes in (5, 10, 15, 20, 25) and not is_rising


def _follows(minutes: int, previous: int | None) -> bool:
    """Whether the slot's earlier time speaks for this reading: it is close, or both are evening."""
    if previous is None:
        return False
    gap = abs(minutes - previous)
    return min(gap, _DAY - gap) < 180 or min(minutes, previous) >= 17 * 60


def _before_range_end(minutes: list[int], span: Span) -> list[int]:
    """In "7 to 9 pm" the 7 is pm too."""
    match = _RANGE_END.match(calendar_text(f"#{span.after}")[1:])
    ends = _readings(match[1], span, None) if match else []
    return sorted(minutes, key=lambda m: (ends[0] - m) % _DAY) if ends else minutes


def _shifted(span: Span, previous: int | None) -> list[int]:
    """A time counted from now ("in 20 minutes") or from the earlier value ("an hour later")."""
    now = None if span.slot.clock == 24 else span.now.hour * 60 + span.now.minute
    if not (wait := read_wait(span)):
        return []
    start = now if wait.is_from_now else previous
    return [] if start is None or abs(wait.minutes) > _DAY else [start + wait.minutes]


def _minutes(value: object) -> int | None:
    match = re.fullmatch(r"(\d\d):(\d\d)", value) if isinstance(value, str) else None
    return int(match[1]) * 60 + int(match[2]) if match else None
