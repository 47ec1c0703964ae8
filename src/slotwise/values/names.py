"""The words of a choice or an entry, in the form in which they are compared."""

import re
import unicodedata

from slotwise.values.numerals import figures
from slotwise.values.span import clean

_WORD = re.compile(
    r"(?<!\S)-?\d+(?:[.:]\d+)+|(?<!\S)-\d+|\b[a-z]{1,2}-(?!\S)|[^\W_]+[+#]*(?!\w)|[^\W_]+|[$£€<>]"
)
_ACCENT = re.compile("[\u0300-\u036f]")
_ARTICLES = ("the", "a", "an")
_SAME = {
    **{"st": "street", "saint": "street", "rd": "road", "ave": "avenue", "ln": "lane"},
    **{"blvd": "boulevard", "sq": "square", "mt": "mount", "dr": "doctor", "drive": "doctor"},
    **{"center": "centre", "theater": "theatre", "intl": "international"},
}
"""Words that share an abbreviation share a form, since "St" may be either."""


def name_words(text: str) -> tuple[str, ...]:
    """Without case, accents, punctuation or a leading article, and with numbers in figures."""
    text = clean(text).replace("'", "").replace("&", " and ")
    if not text.isascii():
        text = _ACCENT.sub("", unicodedata.normalize("NFD", text))
    words = [_SAME.get(word, word) for word in _WORD.findall(figures(text))]
    has_article = len(words) > 1 and words[0] in _ARTICLES and len(words[1]) > 2
    return tuple(words[1:] if has_article else words)


def squeezed(words: tuple[str, ...]) -> str:
    """One string, the same for "check up" and "checkup", though not for "1 2" and "12"."""
    return re.sub(r"(?<!\d) | (?!\d)", "", " ".join(words))
