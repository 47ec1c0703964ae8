"""Signs, names and ISO 4217 codes of currencies."""

import re

from slotwise.values.span import clean, word_set

_CODES = word_set(
    "usd eur gbp jpy cny rmb chf cad aud nzd hkd sgd inr pkr bdt lkr npr krw twd thb myr idr vnd "
    "sek nok dkk isk pln czk huf bgn uah ils aed sar qar kwd bhd omr jod egp zar ngn kes ghs tzs "
    "ugx mxn brl ars clp uyu jmd"
)
_WORDLIKE_CODES = re.compile(r"(?<![A-Za-z])(?:TRY|RUB|RON|PHP|COP|PEN|MAD)(?![A-Za-z])")
"""Codes that count only in capitals."""
_DOLLARS = {"CA": "CAD", "AU": "AUD", "NZ": "NZD", "SG": "SGD", "HK": "HKD"}
_EURO_REGIONS = word_set("IE MT CY DE FR ES IT NL BE AT PT FI GR LU")
_NAMES = {
    "dollar": r"\$|dollars?|bucks?",
    "USD": r"us ?\$|(?:us|u\.s\.|american) dollars?",
    "CAD": r"ca?\$|canadian(?: dollars?)?",
    "AUD": r"au?\$|(?:australian|aussie)(?: dollars?)?",
    "NZD": r"nz\$|(?:new zealand|nz) dollars?",
    "SGD": r"s\$|singapore dollars?",
    "HKD": r"hk\$|hong kong dollars?",
    "GBP": r"£|(?:british )?pounds?(?: sterling)?|quid|sterling",
    "EGP": r"egyptian pounds?",
    "EUR": r"€|euros?",
    "JPY": r"¥|(?:japanese )?yen",
    "CNY": r"(?:chinese )?yuan|renminbi",
    "INR": r"₹|rs\.?|(?:indian )?rupees?",
    "PKR": r"pakistani rupees?",
    "CHF": r"(?:swiss )?francs?",
    "MXN": r"mexican pesos?",
    "PHP": r"₱|philippine pesos?",
    "BRL": r"r\$|reais",
    "KRW": r"₩|korean won",
    "SEK": r"(?:swedish )?kronor|swedish krona",
    "NOK": r"norwegian kroner?",
    "DKK": r"danish kroner?",
    "PLN": r"zł|zlotys?",
    "ZAR": r"rand",
    "NGN": r"₦|naira",
    "THB": r"฿|baht",
    "ILS": r"₪|shekels?",
    "RUB": r"₽|ro?ubles?",
    "TRY": r"₺|(?:turkish )?lira",
    "AED": r"dirhams?",
    "unknown": r"pesos?|kroner?|krona|dinars?|shillings?",
}
CURRENCY = (
    rf"(?:(?<![a-z])(?:{'|'.join(_NAMES.values())}|{'|'.join(sorted(_CODES))})(?![a-z])|[$£€¥₹])"
)
"""A pattern for any currency, in cleaned text."""
CENTS = r"(?:cents?|pence|penn(?:y|ies)|pee|p|c|¢)(?![a-z])"

_CURRENCY = re.compile(CURRENCY)
_CENTS = re.compile(rf"(?<![a-z]){CENTS}")
_NOTES = re.compile(r"\b(?:fiver|tenner)s?\b")


def currencies(text: str, region: str) -> set[str]:
    """The codes of the currencies that a text names. A bare dollar is the region's, or else USD."""
    said = clean(text)
    codes = {_code(name) for name in _CURRENCY.findall(said)} - {"unknown"}
    codes.update(_WORDLIKE_CODES.findall(text))
    dollar = _DOLLARS.get(region, "USD")
    if "dollar" in codes:
        codes.remove("dollar")
        if codes.isdisjoint({"USD", "MXN", *_DOLLARS.values()}):
            codes.add(dollar)
    if codes:
        return codes
    if cents := _CENTS.search(said):
        return {"GBP" if cents[0][0] == "p" else "EUR" if region in _EURO_REGIONS else dollar}
    if _NOTES.search(said):
        return {"EUR" if region in _EURO_REGIONS else "GBP"}
    return set()


def _code(name: str) -> str:
    if name in _CODES:
        return "CNY" if name == "rmb" else name.upper()
    return next(code for code, pattern in _NAMES.items() if re.fullmatch(pattern, name))
