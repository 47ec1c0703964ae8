import json
import re
from datetime import date, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from slotwise.schema import SLOT_TYPES, Choice, Slot
from slotwise.values import Resolver, number_words

NOW = datetime(2027, 3, 3, 9, 0)
VOCABULARY = (
    "0 1 5 12 31 007 9999 99999999999999999999999999999999 1.5 3/4 1/0 7:30 2027-03-01 0000 3rd "
    "oh one two twenty hundred thousand trillion k dozen half quarter point minus double a and of "
    "the in to past from ago after before next last this week month year days hours minutes more "
    "friday march may easter end today noon pm night $ pounds cents at dot dash as me my - , . ' "
    "B bravo S-A-M ½ ² ٣ 三 İ ß \x00 \ud800"
)
words = st.lists(st.sampled_from(VOCABULARY.split(" ")), max_size=6)
texts = st.one_of(words.map(" ".join), words.map("".join), st.text(max_size=30))
clocks = st.sampled_from([NOW, datetime.min, datetime.max])
earlier = st.sampled_from([None, "dontcare", 4, 2.5, float("inf"), "19:00", "9999-12-31", ["a"]])
SHAPES = {
    "date": r"\d{4}-\d\d-\d\d",
    "time": r"([01]\d|2[0-3]):[0-5]\d",
    "digits": "[0-9]+",
    "integer": "-?[0-9]+",
    "email": r"[^\s@]+@[^\s@]+",
}
quick = settings(derandomize=True, deadline=None, max_examples=150, database=None)


def resolver(kind, locale="en-US", **keys):
    return Resolver(Slot(name="slot", question="How many days?", type=kind, **keys), locale)


@pytest.mark.parametrize(
    ("kind", "keys"),
    [
        *((kind, {}) for kind in SLOT_TYPES),
        ("text", {"values": ("Friday Night", "?", "Week 1")}),
        ("text", {"choices": (Choice("one"), Choice("-"))}),
    ],
)
@quick
@given(text=texts, before=texts, after=texts, now=clocks, previous=earlier)
def test_any_text_gives_a_value_of_the_type_or_none(kind, keys, text, before, after, now, previous):
    slot = resolver(kind, **keys)
    value = slot.resolve(text, now=now, before=before, after=after, previous=previous).value
    json.dumps(value, allow_nan=False)
    assert value is None or re.fullmatch(SHAPES.get(kind, "(?s).+"), str(value))
    assert value is None or slot.matches(value, value, text, now=now)


@quick
@given(st.integers(-(10**14), 10**14))
def test_number_words_resolve_to_their_number(n):
    assert resolver("integer").resolve(number_words(n), now=NOW).value == n


@quick
@given(st.text("0123456789", min_size=1, max_size=16))
def test_dictated_digits(digits):
    spoken = " ".join(number_words(int(digit)) for digit in digits)
    assert resolver("digits").resolve(spoken, now=NOW).value == digits


@quick
@given(st.dates(min_value=date(1000, 1, 1)))
def test_written_dates(day):
    for form in ("%Y-%m-%d", "%d/%m/%Y", "%A %d %B %Y", "%b %d, %Y"):
        assert resolver("date", "en-GB").resolve(f"{day:{form}}", now=NOW).value == str(day)


@quick
@given(st.times())
def test_written_times(time):
    for form in ("%H:%M", "%H%M", "%I:%M %p"):
        assert resolver("time").resolve(f"{time:{form}}", now=NOW).value == f"{time:%H:%M}"


def test_a_very_long_span_is_text_or_nothing():
    text = "1 " * 10_000 + "1"
    found = {kind: resolver(kind).resolve(text, now=NOW).value for kind in SLOT_TYPES}
    assert found == dict.fromkeys(SLOT_TYPES) | {"text": text}
