"""The type `digits`."""

import re

from slotwise.values.numerals import figures
from slotwise.values.span import HEDGES, HESITATIONS, Span, clean, word_set

REPEATS = {"double": 2, "triple": 3, "treble": 3, "quadruple": 4}

_ZEROS = word_set("oh o nil")
_PADDING = HEDGES | word_set(
    "and so my the number code pin phone mobile cell account card area ends ending in with "
    "followed by plus dash hyphen dot point slash space hash sure"
)
_BEFORE = re.compile(rf"\b(?:{'|'.join(REPEATS)})[ -]$", re.IGNORECASE)
_AFTER = re.compile(r" (?:hundred|thousand)\b", re.IGNORECASE)
_LABEL = re.compile(
    r"^(?:(?:on|at|to|for|from|its|is|are|my|the|no|number|order|ref|reference|id|zip|code|ext"
    r"|extension|booking|ticket|member|policy|room|digits"
    r"|last (?:[3-6]|three|four|five|six)(?= are| digits))\b[.:]? ?)*x*"
)
_TRUNK = re.compile(r"^(\+\d{1,3}) ?\(0\)")
_INTERJECTION = re.compile(r"^oh[,!.]+ (?=\d\d)")
_TOKEN = re.compile(r"\d+(?:th)?|[^\W\d_]+")


def read_digits(span: Span) -> list[str]:
    """The digits in the order said. A word that is neither a digit nor a filler gives none."""
    text = clean(span.widened(_BEFORE, _AFTER).text).replace("'", "")
    text = _LABEL.sub("", text).replace("niner", "nine")
    text = figures(_INTERJECTION.sub("", _TRUNK.sub(r"\1", text)))
    tokens = [token for token in _TOKEN.findall(text) if token not in HESITATIONS]
    digits, repeat = "", 1
    for token, following in zip(tokens, [*tokens[1:], ""], strict=False):
        if token in REPEATS and repeat == 1:
            repeat = REPEATS[token]
        elif token == "oh" and not digits and repeat == 1 and following in HEDGES:
            continue
        elif token in _ZEROS or token.isdecimal():
            group = "0" if token in _ZEROS else token
            digits, repeat = digits + group[0] * repeat + group[1:], 1
        elif token not in _PADDING or repeat > 1:
            return []
    return [digits] if digits and repeat == 1 and tokens not in (["oh"], ["o"]) else []
