"""The type `money`."""

import re
from decimal import Decimal

from slotwise.values.currencies import CENTS, CURRENCY, currencies
from slotwise.values.numerals import CARDINALS, NUMBER, plain
from slotwise.values.quantities import (
    as_values,
    numbers_in,
    quantities,
    spoken_pair,
    whole_quantity,
)
from slotwise.values.span import PHRASE_END, Span, clean, word_set

_DOT_REGIONS = word_set("DE ES IT NL BE AT PT GR DK BR TR")
"""Where a dot groups thousands."""
_NAME = "|".join(CARDINALS)
_PENCE = rf"(?:\d\d?|(?:{_NAME})(?:[ -](?:{_NAME}))?)"
_BEFORE = re.compile(rf"{CURRENCY} ?$", re.IGNORECASE)
_AFTER = re.compile(
    rf"(?:m\b)?(?: ?{CURRENCY}(?!\d)| ?{CENTS}(?![.]m))?"
    rf"(?: (?:and )?{_PENCE} ?{CENTS}(?![.]m)| (?=[a-z]+ty){_PENCE}{PHRASE_END})?",
    re.IGNORECASE,
)
_CURRENCY = re.compile(CURRENCY)
_MILLIONS = re.compile(r"(?<=\d) ?m\b")
_NOTES = re.compile(r"(?:(?<!\d)(\d+) |\ba |\b)(fiver|tenner)s?\b")
_ONE = re.compile(r"\ban? (?=¤|cent\b|penny\b)")
_WITH_CENTS = re.compile(
    rf"(?<!¤ )(?<![\d.])(\d+) ¤,? (?:and )?(\d\d?)(?: ?{CENTS}|(?! ?[\d¤]|\.\d){PHRASE_END})"
)
_AND_CENTS = re.compile(rf"(?<![\d.])(\d+) (?:and )?(\d\d?) ?{CENTS}")
_CENTS = re.compile(rf"({NUMBER}) ?{CENTS}")
_SLANG_THOUSANDS = re.compile(r"^([\w -]+) (?:large|g'?s)$")
_DOTTED = re.compile(r"(?<![\d.,])[1-9]\d{0,2}(?:\.\d{3})+(?![\d,]| ?[kmb])")
_WHAT_FOR = re.compile(r" for (?:the )?\d+(?: [a-z]+)*\W*$")
_SHARE = re.compile(r"%|percent")
_FRACTION = re.compile(r"\b(?:half|quarter|third)")
_FREE = re.compile(
    r"(?:for |it'?s )?(?:free(?: of charge)?|nothing|none|nil|no (?:charge|cost))\W*"
)


def read_money(span: Span) -> list[int | float]:
    """The amounts that the words can mean, the likeliest first."""
    words = _words(span)
    said = clean(words)
    if _FREE.fullmatch(said):
        return [0]
    said = _SLANG_THOUSANDS.sub(r"\1 thousand", said)
    if _DOTTED.search(said) and (span.region in _DOT_REGIONS or read_currency(span) == "EUR"):
        said = _DOTTED.sub(lambda amount: amount[0].replace(".", ""), said)
    marked = " ".join(_CURRENCY.sub(" ¤ ", _MILLIONS.sub(" million", said)).split())
    if (text := quantities(re.sub(r"^(-|minus) ?¤ ", "¤ -", marked))) is None:
        return []
    if text.count("¤") > 1 and len(currencies(words, span.region)) > 1:
        return []
    if "¤" in (amount := _WHAT_FOR.sub("", text)):
        text = amount
    text = _NOTES.sub(_notes, _ONE.sub("1 ", text))
    text = _AND_CENTS.sub(_with_cents, _WITH_CENTS.sub(_with_cents, text))
    text = _CENTS.sub(lambda match: plain(Decimal(match[1]) / 100), text)
    if pair := spoken_pair(text):
        return _pair_readings(pair, text, span.previous)
    found = numbers_in(text)
    if len(found) != 1 or _SHARE.search(text):
        return []
    is_share = "¤" not in text and _FRACTION.search(said) and max(found) < 1  # "half price"
    return [] if is_share else as_values(*found)


def read_currency(span: Span) -> str | None:
    """The ISO code of the currency that is said with an amount."""
    codes = currencies(_words(span), span.region)
    return codes.pop() if len(codes) == 1 else None


def _words(span: Span) -> str:
    return whole_quantity(span).widened(_BEFORE, _AFTER).text


def _notes(match: re.Match[str]) -> str:
    return str(int(match[1] or 1) * (5 if match[2] == "fiver" else 10))


def _with_cents(match: re.Match[str]) -> str:
    return f"{match[1]}.{match[2]:0>2}"


def _pair_readings(pair: tuple[int, int], text: str, previous: object) -> list[int | float]:
    """Two fifty is 2.50; it is 250 as "two fifty dollars", or after an amount of that size."""
    hundreds = Decimal(pair[0] * 100 + pair[1])
    is_large = text.endswith("¤") and pair[0] < 10 and pair[1] % 5 == 0
    if isinstance(previous, int | float):
        is_large = previous > int(hundreds) / 10
    readings = as_values(hundreds / 100, hundreds)
    return readings[::-1] if is_large else readings
