"""Words and marks that come with a value in a sentence and are no part of it."""

import re

from slotwise.values.span import REACH

_REMARK = re.compile(
    r"(?<! dot)[ ,](?:please|pls|thanks|thank you|cheers|instead|i (?:think|guess|believe|reckon)"
    r"|if (?:possible|you can|that'?s ok(?:ay)?|that works)|at the (?:latest|earliest)|onwards?"
    r"|(?:works|suits(?: me| us)?|will do|would (?:work|do|suit)"
    r"|(?:is|sounds|would be|will be) (?:fine|good|great|best|better|perfect|ideal|ok(?:ay)?))"
    r"(?: for (?:me|us))?)$",
    re.IGNORECASE,
)
_LEAD = re.compile(
    r"(?:the one (?=on |at |in |near ))?"
    r"(?:at|in|on|to|from|for|with|by|near|via|it'?s|it is|that'?s) ",
    re.IGNORECASE,
)
_ABBREVIATION = re.compile(
    r"(?:\b(?:[^\W\d_]|ltd|inc|co|corp|bros|jr|sr|st|rd|ave|blvd|dr|dept|etc)|\.\w*)\.$",
    re.IGNORECASE,
)
_QUOTED = re.compile(r"[\"“]([^\"“”]+)[\"”]")
_STOPS = " ,.;:!?"


def without_remarks(text: str) -> str:
    """The text before closing words such as "is fine, thanks"; all of it if there are none."""
    while found := _REMARK.search(bare := text.rstrip(_STOPS), max(0, len(bare) - REACH)):
        text = bare[: found.start()].rstrip(" ,")
    return text


def core(text: str) -> str:
    """The name in a phrase such as "to Paris, please"."""
    text = without_remarks(text).rstrip(_STOPS)
    return text[lead.end() :] if (lead := _LEAD.match(text)) else text


def unpunctuated(text: str) -> str:
    """Without the sentence's quotes, comma or full stop; "Acme Ltd." and "Oliver!" keep theirs."""
    bare = text.rstrip(" ,;:")
    if bare.endswith(".") and not _ABBREVIATION.search(bare, max(0, len(bare) - REACH)):
        bare = bare[:-1].rstrip()
    quoted = _QUOTED.fullmatch(bare)
    return (quoted[1].strip() if quoted else bare) or text
