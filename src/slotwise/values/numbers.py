"""The types `integer` and `number`."""

import re
from decimal import Decimal
from itertools import dropwhile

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
from slotwise.values.units import UNIT, UNITS, asked_unit, measure, spelled_out, with_counts

_AFTER = re.compile(
    r"(?: (?:more|fewer|less)\b(?! than| or | thing| question))?"
    rf"(?:(?: of)?[ -]?(?:{UNIT})s?\b|[ghlm]\b)?",
    re.IGNORECASE,
)
_CHANGE = re.compile(r"\d (more|fewer|less)\b(?! than)")
_DICTATED = re.compile(r"[1-9](?: (?:\d|oh|o)){2,}|[1-9] oh")
_BELOW_ZERO = re.compile(rf"({NUMBER})(?: degrees?)? below 0\b")
_ZERO = word_set("no none nil nobody noone nothing zilch never without")
_NOT_COUNTED = word_set(
    "idea clue preference limit maximum minimum problem worries way matter sure sorry wait"
)
_ONE = word_set("a an single another")
_SINGULARS = {"person": "people", "child": "children", "man": "men", "woman": "women"}
_PADDING = HEDGES | word_set("for at all of them us")


def read_number(span: Span) -> list[int | float]:
    """The number that the words give, in the unit that the slot asks for, if any."""
    span = whole_quantity(span).widened(NOTHING, _AFTER)
    said, about = clean(span.text), topic(span.slot)
    if unit := asked_unit(about):
        said = spelled_out(said, unit)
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
    if (heads := head_count(text, about, said=span.text)) is not None:
        return Decimal(heads) if heads else None
    text = _BELOW_ZERO.sub(r"-\1", text)
    if (unit := asked_unit(about)) and (measured := with_counts(_unpadded(text))):
        return measure(measured, unit)
    if is_spoken and _DICTATED.fullmatch(text):
        return Decimal(re.sub("oh?", "0", text).replace(" ", ""))
    if is_spoken and (pair := spoken_pair(text)) and (pair[0] < 10 or pair[0] in (19, 20)):
        return Decimal(pair[0] * 100 + pair[1])
    if found := numbers_in(text):
        return found.pop() if len(found) == 1 else None
    return _implied(text, span.after, about)


def _unpadded(text: str) -> str:
    return " ".join(dropwhile(_PADDING.__contains__, text.split()))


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
    return Decimal(1) if is_counted or "single" in words or words[-1] in UNITS else None
