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
from slotwise.values.span import PHRASE_END, Span, clean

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
_NOTES = re.compile(r"(?:(\d+) |\ba |\b)(fiver|tenner)s?\b")
_ONE = re.compile(r"\ban? (?=¤|cent\b|penny\b)")
_WITH_CENTS = re.compile(
    rf"(?<!¤ )(?<![\d.])(\d+) ¤,? (?:and )?(\d\d?)(?: ?{CENTS}|(?! ?[\d¤]|\.\d){PHRASE_END})"
)
_AND_CENTS = re.compile(rf"(?<![\d.])(\d+) (?:and )?(\d\d?) ?{CENTS}")
_CENTS = re.compile(rf"({NUMBER}) ?{CENTS}")
_FREE = re.compile(
    r"(?:for |it'?s )?(?:free(?: of charge)?|nothing|none|nil|no (?:charge|cost))\W*"
)


def read_money(span: Span) -> list[int | float]:
    """The amounts that the words can mean, the likeliest first."""
    words = _words(span)
    said = clean(words)
    if _FREE.fullmatch(said):
        return [0]
    marked = " ".join(_CURRENCY.sub(" ¤ ", _MILLIONS.sub(" million", said)).split())
    if (text := quantities(re.sub(r"^(-|minus) ?¤ ", "¤ -", marked))) is None:
        return []
    if text.count("¤") > 1 and len(currencies(words, span.region)) > 1:
        return []
    text = _NOTES.sub(_notes, _ONE.sub("1 ", text))
    text = _AND_CENTS.sub(_with_cents, _WITH_CENTS.sub(_with_cents, text))
    text = _CENTS.sub(lambda match: plain(Decimal(match[1]) / 100), text)
    if pair := spoken_pair(text):
        return _pair_readings(pair, text, span.previous)
    found = numbers_in(text)
    return (
        as_values(*found) if len(found) == 1 and "%" not in text and "percent" not in text else []
    )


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
