"""The words to resolve, and everything else that their meaning depends on."""

import re
import unicodedata
from datetime import datetime
from typing import NamedTuple

from slotwise.quotes import STRAIGHT
from slotwise.schema import Slot

REACH = 60
"""How many characters on each side of a span can adjoin it."""

PHRASE_END = (
    r"\b(?!-| (?!(?:please|thanks|then|and|but|or|so|if|at|on|in|for|to|from|is|was|would|works"
    r"|each|per|a|long|old|ago|instead|until|around|about|though|too|i|we)\b)[a-z])"
)
"""A pattern for a place where no noun follows: after "the 3rd", but not in "the 3rd floor"."""
NOTHING = re.compile("(?!)")
"""For the side of a span that is not to be widened."""

_MARKS: dict[int, str | int] = {
    **STRAIGHT,
    **dict.fromkeys(map(ord, "‐‑‒–—−"), "-"),
    **dict.fromkeys(map(ord, "²³\u200b\u200e\u200f\u202a\u202c\ufeff"), ""),
    **{
        ord(mark): " " + unicodedata.normalize("NFKC", mark).replace("⁄", "/")
        for mark in "½⅓⅔¼¾⅛⅜⅝⅞"
    },
}
_DIGIT = re.compile(r"\d")


class Span(NamedTuple):
    """Words that may be a value of `slot`, between `before` and `after` in their message."""

    text: str
    before: str
    after: str
    slot: Slot
    region: str
    """The country of the schema's locale, such as `GB`."""
    now: datetime
    previous: object

    def widened(self, before: re.Pattern[str], after: re.Pattern[str]) -> "Span":
        """With the words that these patterns find at the end of `before` and start of `after`."""
        head = before.search(self.before) if self.before else None
        tail = after.match(self.after) if self.after else None
        if not head and not tail:
            return self
        start, end = head.start() if head else len(self.before), tail.end() if tail else 0
        text = self.before[start:] + self.text + self.after[:end]
        return self._replace(text=text, before=self.before[:start], after=self.after[end:])


def clean(text: str) -> str:
    """Lower case, with single spaces and the plain forms of digits, quotes and dashes."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text.translate(_MARKS))
        text = _DIGIT.sub(lambda digit: str(int(digit[0])), text)
    return " ".join(text.casefold().split())


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


def topic(slot: Slot) -> str:
    """A slot's name and question as one lower-case text, to look for units and nouns in."""
    return f"{slot.short_name.replace('_', ' ')} {slot.question}".lower()


HESITATIONS = word_set("um umm uh uhh uhm er erm err ah hmm hm mm")
HEDGES = HESITATIONS | word_set(
    "about around approx approximately roughly circa say maybe perhaps probably preferably "
    "ideally like exactly precisely just only please pls thanks ok okay yes yeah well actually "
    "instead then its it is was thats lets make be would"
)
"""Words that can stand beside a value of any type without changing it."""
