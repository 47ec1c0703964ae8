"""The names of days and months, as people shorten and mistype them."""

import re
from collections.abc import Iterator

from slotwise.values.numerals import figures, leading_zeros
from slotwise.values.span import clean

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
MONTHS = (
    *("january", "february", "march", "april", "may", "june", "july", "august", "september"),
    *("october", "november", "december"),
)
WEEKDAY = f"(?:{'|'.join(WEEKDAYS)})"
MONTH = f"(?:{'|'.join(MONTHS)})"

_OTHER_SPELLINGS = {
    "tuesday": "tues teusday",
    "wednesday": "weds wensday wendsday wedensday wendesday",
    "thursday": "thur thurs thirsday",
    "february": "febr feburary febraury",
    "june": "juen",
    "july": "jully juyl",
    "september": "sept",
    "today": "2day tdy",
    "tonight": "tonite 2nite 2night",
    "tomorrow": "tmr tmrw tmw tomoz tomo tomoro tommorow tommorrow tomorow 2moro 2morrow",
    "yesterday": "yday",
    "christmas": "xmas",
    "week": "wk",
    "weeks": "wks",
    "months": "mos mths",
    "next": "nxt",
    "night": "nite",
}
_VOWELS = "aeiou"
_REAL_WORDS = ("mach", "marc", "merch", "toady", "frida")
_WORD = re.compile(r"\b2[dmn][a-z]+|[a-z]+")
_MERIDIEM = re.compile(r"(?<![a-z])([ap])(?:\. ?| )?m\b\.?")
_OCLOCK = re.compile(r"(?<![a-z])o[\"` ]?\s?clock")
_GLUED = re.compile(
    r"(?<=\d)(?!st|nd|rd|th)(?=[a-z]{3}|[ap]m)|(?<=\d(?:st|nd|rd|th))(?=[a-z]{3})|(?<=[a-z]{2})(?=\d)"
)


def calendar_text(text: str) -> str:
    """Cleaned text with numbers in figures, and calendar words, "am" and "pm" in one spelling."""
    text = _MERIDIEM.sub(r"\1m", clean(text).replace("'", ""))
    text = _WORD.sub(lambda word: _SPELLINGS.get(word[0], word[0]), _OCLOCK.sub(" oclock", text))
    return leading_zeros(figures(" ".join(_GLUED.sub(" ", text).split())))


def _slips(word: str) -> Iterator[str]:
    """A letter after the first dropped, doubled or swapped with the next, or a wrong vowel."""
    for index in range(1, len(word)):
        head, letter, tail = word[:index], word[index], word[index + 1 :]
        yield from (head + tail, head + letter * 2 + tail, head + tail[:1] + letter + tail[1:])
        if letter in _VOWELS:
            yield from (head + vowel + tail for vowel in _VOWELS)


_LONG_NAMES = [n for n in (*WEEKDAYS, *MONTHS, "today", "tomorrow", "yesterday") if len(n) > 4]
_SPELLINGS = {
    **{slip: name for name in _LONG_NAMES for slip in _slips(name) if slip not in _REAL_WORDS},
    **{f"{name}s": name for name in (*WEEKDAYS, "today", "tonight", "tomorrow", "yesterday")},
    **{name[:3]: name for name in (*WEEKDAYS, *MONTHS)},
    **{other: name for name, others in _OTHER_SPELLINGS.items() for other in others.split()},
}
