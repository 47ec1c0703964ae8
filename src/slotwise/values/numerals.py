"""The English names of numbers, to and from figures."""

import re
from decimal import Decimal
from functools import cache

_NAMES = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen"),
    *("eighteen", "nineteen"),
)
_TENS_NAMES = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_LARGE = {"trillion": 10**12, "billion": 10**9, "million": 10**6, "thousand": 1000}
_ZEROS = {"hundred": 2, "thousand": 3, "lakh": 5, "million": 6, "crore": 7}
_ZEROS |= {"billion": 9, "trillion": 12}

_TENS = {name: 20 + 10 * index for index, name in enumerate(_TENS_NAMES)}
_TENS |= {"fourty": 40, "ninty": 90}
CARDINALS = {name: number for number, name in enumerate(_NAMES)} | _TENS
CARDINALS |= {"nought": 0, "naught": 0}
_ORDINALS = {
    **{f"{name}th": number for name, number in CARDINALS.items() if 3 < number < 20},
    **{f"{name[:-1]}ieth": number for name, number in _TENS.items()},
    **{"first": 1, "second": 2, "third": 3, "fifth": 5, "eighth": 8, "eigth": 8, "ninth": 9},
    **{"twelfth": 12, "twelth": 12},
}
_FIGURES = {name: str(number) for name, number in CARDINALS.items()}
_FIGURES |= {name: f"{number}th" for name, number in _ORDINALS.items()}
_UNITS = [name for name, number in (CARDINALS | _ORDINALS).items() if 0 < number < 10]
_FIGURES |= {
    tens + gap + unit: str(number // 10) + _FIGURES[unit]
    for tens, number in _TENS.items()
    for unit in _UNITS
    for gap in ("", " ")
}

NUMBER = r"(?<!\d)\d+(?:\.\d+)?"
SCALES = "|".join(_ZEROS)
_WORD = re.compile(rf"\b(?:(?:{'|'.join(_TENS)}) (?:{'|'.join(_UNITS)})|[a-z]{{3,}})\b")
_HYPHEN = re.compile(r"(?<=[a-z])-(?=[a-z])")
_SUFFIX = re.compile(r"(?<=\d)(?:st|nd|rd| th| rd| nd)\b")
_OH = re.compile(r"\b(?:oh|o|0) (?:oh\b|o\b|(\d(?:00)?)\b(?![:./]\d))")


def number_words(n: int) -> str:
    """A whole number in words: 342 is "three hundred forty-two"."""
    if n < 0:
        return f"minus {number_words(-n)}"
    if n < 20:
        return _NAMES[n]
    if n < 100:
        return _TENS_NAMES[n // 10 - 2] + (f"-{_NAMES[n % 10]}" if n % 10 else "")
    name, size = next((pair for pair in _LARGE.items() if n >= pair[1]), ("hundred", 100))
    count, rest = divmod(n, size)
    return f"{number_words(count)} {name}" + (f" {number_words(rest)}" if rest else "")


def figures(text: str) -> str:
    """Cleaned text with whole numbers in figures, and every ordinal ending in `th`.

    Words join only as English numbers do, so "nineteen eighty-five" is "19 85".
    """
    return scaled(small_figures(text))


def small_figures(text: str) -> str:
    """The first half of `figures`: the numbers below a hundred."""
    text = _SUFFIX.sub("th", _HYPHEN.sub(" ", text))
    return _WORD.sub(lambda word: _FIGURES.get(word[0], word[0]), text)


def scaled(text: str, *, up_to: str = "trillion") -> str:
    """The second half of `figures`: "2 thousand and 5" is "2005"."""
    for name in _ZEROS:
        if name in text:
            text = _scale_pattern(name).sub(_multiply, text)
        if name == up_to:
            break
    return text


def leading_zeros(text: str) -> str:
    """Join a spoken zero to the figure after it, as in times and dates: "7 oh 5" is "7 05"."""
    return _OH.sub(lambda match: f"0{match[1] or 0}", text)


def plain(number: Decimal) -> str:
    """A number with no exponent and no trailing zeros."""
    return f"{number.normalize():f}"


@cache
def _scale_pattern(name: str) -> re.Pattern[str]:
    # In "eight hundred five five five" the fives are dictated, and no part of the 800.
    dictated = r"(?!\d,? (?:\d|oh?\b|double|triple)|(?:oh?|0)\b)"
    joint = rf"(?:,? and |{'' if name == 'hundred' else ',?'} {dictated})"
    rest = rf"(\d{{1,{_ZEROS[name]}}}(?:\.\d+)?)(?!\.?\d|/| {name})"
    return re.compile(rf"(?:({NUMBER})[ -]?|\ba |\b)({name})\b(?:{joint}{rest})?")


def _multiply(match: re.Match[str]) -> str:
    count, name, rest = match.groups()
    return plain(Decimal(count or 1).scaleb(_ZEROS[name]) + Decimal(rest or 0))
