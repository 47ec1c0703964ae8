"""The types `integer` and `number`."""

import re
from decimal import Decimal

from slotwise.values.numerals import NUMBER
from slotwise.values.people import head_count
from slotwise.values.quantities import (
    as_values,
    numbers_in,
    quantities,
    spoken_pair,
    whole_quantity,
)
from slotwise.values.span import HEDGES, NOTHING, Span, clean, topic, word_set

_DURATIONS = {
    "second": ("clock", 1),
    "sec": ("clock", 1),
    "minute": ("clock", 60),
    "min": ("clock", 60),
    "hour": ("clock", 3600),
    "hr": ("clock", 3600),
    "day": ("days", 1),
    "night": ("days", 1),
    "week": ("days", 7),
    "fortnight": ("days", 14),
    "month": ("months", 1),
    "year": ("months", 12),
    "yr": ("months", 12),
}
"""Each unit's family and size. Only units of one family convert exactly."""
_UNIT = "|".join(_DURATIONS)

_AFTER = re.compile(
    rf"(?: (?:more|fewer|less)\b(?! than| or | thing| question))?(?:(?: of)?[ -](?:{_UNIT})s?\b)?",
    re.IGNORECASE,
)
_ASKED_UNIT = re.compile(rf"(?:\bhow many (?:\w+ )?|\bnumber of |\bin |\(|^(?:\w+ )?)({_UNIT})s\b")
_DURATION = re.compile(rf"({NUMBER})[ -]?(?:more |whole |full )?({_UNIT})s?\b")
_ONE_UNIT = re.compile(
    rf"^(?:(?:an?|the) (?:whole |full |single )?|(?=fortnight))(?=(?:{_UNIT})\b)"
)
_CHANGE = re.compile(r"\d (more|fewer|less)\b(?! than)")
_DICTATED = re.compile(r"[1-9](?: (?:\d|oh|o)){2,}")
_BELOW_ZERO = re.compile(rf"({NUMBER})(?: degrees?)? below 0\b")
_KILOMETRES = re.compile(r"\b(?:km|kilomet(?:re|er)s?)\b")
_ZERO = word_set("no none nil nobody noone nothing zilch never without")
_NOT_COUNTED = word_set(
    "idea clue preference limit maximum minimum problem worries way matter sure sorry wait"
)
_ONE = word_set("a an single another")
_SINGULARS = {"person": "people", "child": "children", "man": "men", "woman": "women"}
_PADDING = HEDGES | word_set("for at all of them us")


def read_number(span: Span) -> list[int | float]:
    """The number that the words give, in the unit of time that the slot asks for, if any."""
    span = whole_quantity(span).widened(NOTHING, _AFTER)
    said, about = clean(span.text), topic(span.slot)
    if "k" in said and _KILOMETRES.search(about):
        said = re.sub(r"(?<=\d) ?k\b", " km", said)
    if (text := quantities(said.replace("no one", "none").replace("no-one", "none"))) is None:
        return []
    number = _number(text, span, about, is_spoken=not re.search(r"\d", said))
    if number is None:
        return []
    if "dozen" in said and "dozen" in about:
        number /= 12
    if (change := _CHANGE.search(text)) and type(span.previous) in (int, float):
        number = Decimal(str(span.previous)) + (number if change[1] == "more" else -number)
    if not number.is_finite() or (span.slot.type == "integer" and number != int(number)):
        return []
    return as_values(number)


def _number(text: str, span: Span, about: str, *, is_spoken: bool) -> Decimal | None:
    if (heads := head_count(text, about)) is not None:
        return Decimal(heads) if heads else None
    text = _BELOW_ZERO.sub(r"-\1", text)
    if (asked := _ASKED_UNIT.search(about)) and _DURATION.search(timed := _with_count(text)):
        return _duration(timed, asked[1])
    if is_spoken and _DICTATED.fullmatch(text):
        return Decimal(re.sub("oh?", "0", text).replace(" ", ""))
    if is_spoken and (pair := spoken_pair(text)) and (pair[0] < 10 or pair[0] in (19, 20)):
        return Decimal(pair[0] * 100 + pair[1])
    if found := numbers_in(text):
        return found.pop() if len(found) == 1 else None
    return _implied(text, span.after, about)


def _with_count(text: str) -> str:
    """Write "a week" as "1 week"."""
    words = text.split()
    while words and words[0] in _PADDING:
        del words[0]
    return _ONE_UNIT.sub("1 ", " ".join(words))


def _duration(text: str, asked: str) -> Decimal | None:
    """Units add up only from larger to smaller: "1 hour 30 minutes", not "2 days or 3 days"."""
    family, size = _DURATIONS[asked]
    parts = [(Decimal(count), *_DURATIONS[unit]) for count, unit in _DURATION.findall(text)]
    sizes = [part[2] for part in parts]
    rest = _DURATION.sub(" ", text)
    if numbers_in(rest) or (len(parts) > 1 and rest.strip(" ,.") not in ("", "and")):
        return None
    if any(part[1] != family for part in parts) or sizes != sorted(set(sizes), reverse=True):
        return None
    return sum(count * each for count, _, each in parts) / Decimal(size)


def _implied(text: str, after: str, about: str) -> Decimal | None:
    """The 0 of "no children", and the 1 of "a ticket" where the slot counts tickets."""
    words = [word for word in re.findall(r"\w+", text.replace("'", "")) if word not in _PADDING]
    if words[:2] == ["not", "any"]:
        words[:2] = ["no"]
    if not words or len(words) > 3 or _NOT_COUNTED.intersection(words):
        return None
    if words[0] in _ZERO:
        return Decimal(0)
    if words[0] not in _ONE:
        return None
    nouns = words[1:] or re.findall(r"\w+", clean(after))[:1]
    plurals = {plural for n in nouns for plural in (f"{n}s", f"{n}es", _SINGULARS.get(n))}
    is_counted = not plurals.isdisjoint(re.findall(r"\w+", about))
    return Decimal(1) if is_counted or "single" in words or words[-1] in _DURATIONS else None
