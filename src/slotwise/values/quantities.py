"""What numbers and money share: decimals, fractions, dozens and vague amounts."""

import re
from decimal import Decimal

from slotwise.values.numerals import CARDINALS, NUMBER, SCALES, plain, scaled, small_figures
from slotwise.values.span import PHRASE_END, Span

_LIMIT = 10**18
_NAME = "|".join(CARDINALS)
_TENS = "|".join(name for name, number in CARDINALS.items() if number >= 20)
_UNIT = "|".join(name for name, number in CARDINALS.items() if 0 < number < 10)

_SCALED = rf"(?:{SCALES})\b(?: (?:and )?(?:{_NAME})\b(?:[ -](?:{_UNIT})\b)?)?"
_BEFORE = re.compile(
    rf"(?:\bhalf an? |\b(?:few|several|couple(?: of)?) |\b(?:{_TENS})[ -]|\b[\d,]+[.,]"
    rf"|\b(?:{_NAME}|\d+) point |\b\w+ (?:{SCALES})(?: and)? |\bminus |\bnegative |(?<!\S)-)$",
    re.IGNORECASE,
)
_REST = (
    rf"(?:[.]\d+|,\d{{3}}\b|k\b| point(?: (?:{_NAME}|oh|\d+)\b)+|[ -](?:of )?{_SCALED}| dozen\b"
    r"| grand\b(?! ?(?:child|kid|parent|son|daughter|total|piano))"
    rf"|[ -]and[ -]a[ -](?:half|quarter)\b| [a-z]+ and a (?:half|quarter){PHRASE_END})*"
)
_AFTER = re.compile(_REST, re.IGNORECASE)
_AFTER_TENS = re.compile(rf"(?:[ -](?:{_UNIT})\b)?{_REST}", re.IGNORECASE)
_TENS_NAMES = tuple(_TENS.split("|"))

_VAGUE = re.compile(
    r"\b(?:few|several|many|some|lots?|loads?|bunch|handful|umpteen|dozens|hundreds|thousands"
    r"|millions|billions|(?:twen|thir|for|fif|six|seven|eigh|nine)ties|or (?:2|3)"
    r"|not(?! (?:any )?(?:more|less|fewer|over|under|above|below|exceed|to exceed|any))"
    r"|(?:this|that|which|other|same|any|either|each|every|the [a-z]+) 1$)\b"
    r"|\d[ -]?something|0'?s\b|\d[:^*]\d|\de[+-]?\d|\d\.\d+\.\d|\d[a-wyz]\d"
)
_GROUPED = re.compile(r"(?<![\d.,])[1-9]\d{0,2}(?:(?:,\d\d)*(?:,\d{3})+|(?:[ ']\d{3})+)(?!\d)")
_CONTINENTAL = re.compile(r"(?<![\d.,])(\d+|\d{1,3}(?:\.\d{3})+),(\d\d|5|(?<=\b0,)\d+)(?![\d,])")
_BARE_POINT = re.compile(r"(?<![\w.])\.(?=\d)")
_ISH = re.compile(r"(?<=[a-z\d])-?ish\b")
_SECONDS = re.compile(r"(?:(?<=\d[ -])|(?<=\ba )|(?<=per )|(?<=one ))second\b")
_WORDS = {"couple": "2", "pair": "2", "both": "2", "twice": "2", "once": "1", "thrice": "3"}
_WORDS |= {"trio": "3", "duo": "2", "twins": "2", "triplets": "3", "baker's dozen": "13"}
_WORDS |= {"bakers dozen": "13", "threesome": "3", "foursome": "4", "quartet": "4"}
_COUNTING = re.compile(rf"\b(?:an? )?({'|'.join(_WORDS)})\b(?: of\b)?")
_THOUSANDS = re.compile(r"(?:(?<=\d)|(?<=\d )|(?<=\ba )|(?<=half )|^)(?:k|grand)\b")
_LARGE = re.compile(r"(?:(?<=\d)|(?<=\d )|(?<=\ba ))(mil|mn|bn)\b")
_POINT = re.compile(r"(?:(?<!\d)(\d+) |\b(?:oh|o) |\b)(?:point|dot)((?: (?:\d+|oh|o)\b)+)")
_PARTS = {"half": 2, "halves": 2, "quarter": 4, "quarters": 4, "thirds": 3, "3th": 3}
_PART = r"(?:(a|an|\d) )?(half|halves|quarters?|thirds|(?<=a )3th)\b"
_MIXED = re.compile(rf"((?<!\d)\d+|\ban?\b)( [a-z¤]+)? (?:and|&) {_PART}")
_FRACTION = re.compile(rf"\b{_PART}(?: of\b)?(?: an?\b)?")
_RATING = re.compile(r"(?<=\d)(?: stars?)?(?: out of \d+|/(?:5|10|100))\b")
_SLASHED = re.compile(r"(?<![\d./])(?:(\d+)(?: and |[ -]))?(\d\d?)/(\d\d?)(?![\d/])")
_DOZEN = re.compile(rf"(?:({NUMBER}) |\ba |\b)dozen\b")
_NEGATIVE = re.compile(r"(?:^|(?<=[a-z] ))(?:-|minus |negative )(?=[^\w\s]?\d)")
_FIGURE = re.compile(rf"(?<![a-wyz\d.])(?:(?<![a-z\d])-)?{NUMBER}")
_IN_PAIRS = re.compile(r"(?<![\d.])([1-9]\d?) (?:([1-9]\d)|(?:oh|o|0) (\d))(?![\d.]| \d)")


def whole_quantity(span: Span) -> Span:
    """The span with the rest of a number that it cuts through, as in "[two] and a half"."""
    is_tens = span.text.lower().endswith(_TENS_NAMES)
    return span.widened(_BEFORE, _AFTER_TENS if is_tens else _AFTER)


def quantities(text: str) -> str | None:
    """Cleaned text with every quantity as a decimal figure. None if one of them is vague."""
    text = _GROUPED.sub(lambda match: re.sub(r"\D", "", match[0]), text)
    text = _CONTINENTAL.sub(lambda match: f"{match[1].replace('.', '')}.{match[2]}", text)
    text = _SECONDS.sub("seconds", _ISH.sub("", _BARE_POINT.sub("0.", text)))
    text = small_figures(text)
    if _VAGUE.search(text):
        return None
    text = _COUNTING.sub(_counting_word, text)
    text = scaled(text, up_to="hundred")
    text = _POINT.sub(_decimal, _RATING.sub("", text))
    text = _THOUSANDS.sub(" thousand", text)
    text = _LARGE.sub(lambda match: " billion" if match[1] == "bn" else " million", text)
    text = _MIXED.sub(_mixed, " ".join(text.split()))
    text = _SLASHED.sub(_slashed, _FRACTION.sub(_fraction, text))
    text = _DOZEN.sub(lambda match: plain(Decimal(match[1] or 1) * 12), text)
    return _NEGATIVE.sub("-", scaled(text))


def numbers_in(text: str) -> set[Decimal]:
    """The different numbers in the output of `quantities`. The 4 of "A4" is none."""
    return set(map(Decimal, _FIGURE.findall(text)))


def spoken_pair(text: str) -> tuple[int, int] | None:
    """The two halves of "12 50" or "1 oh 5", where the text has no other number."""
    match = _IN_PAIRS.search(text)
    if not match or numbers_in(text[: match.start()] + text[match.end() :]):
        return None
    return int(match[1]), int(match[2] or match[3])


def as_values(*numbers: Decimal) -> list[int | float]:
    """Whole numbers as `int`, the others as `float`; those too large to be meant are dropped."""
    return [int(n) if n == int(n) else float(n) for n in numbers if abs(n) < _LIMIT]


def _counting_word(match: re.Match[str]) -> str:
    """The figure for "a couple"; but "1 pair" and "both 30" have their number already."""
    rest = match.string[: match.start()] + match.string[match.end() :]
    return match[0] if re.search(r"\d", rest) else _WORDS[match[1]]


def _decimal(match: re.Match[str]) -> str:
    places = "".join(part if part.isdigit() else "0" for part in match[2].split())
    return f"{match[1] or 0}.{places}"


def _part(count: str | None, name: str) -> Decimal:
    return Decimal(count if count and count.isdigit() else 1) / _PARTS[name]


def _mixed(match: re.Match[str]) -> str:
    whole, unit, count, name = match.groups()
    return plain(Decimal(whole if whole.isdigit() else 1) + _part(count, name)) + (unit or "")


def _fraction(match: re.Match[str]) -> str:
    """In "2 half days" the half says which kind, not how many."""
    count, name = match.groups()
    is_kind = count not in (None, "a", "an", "1") and name == "half"
    return match[0] if is_kind else plain(_part(count, name))


def _slashed(match: re.Match[str]) -> str:
    whole, above, below = (int(group or 0) for group in match.groups())
    is_fraction = above < below and below in (2, 3, 4, 8, 16)
    return plain(whole + Decimal(above) / below) if is_fraction else match[0]
