"""The type `email`."""

import re

from slotwise.values.digits import REPEATS
from slotwise.values.numerals import CARDINALS, figures
from slotwise.values.span import HESITATIONS, Span, clean
from slotwise.values.spelling import NATO

_ADDRESS = re.compile(r"[\w%+'-]+(?:\.[\w%+'-]+)*@(?:[^\W_]+(?:-+[^\W_]+)*\.)+[^\W\d_]{2,}")
_MARKS = {"dot": ".", "period": ".", "point": ".", "fullstop": ".", "underscore": "_"}
_MARKS |= {"dash": "-", "hyphen": "-", "minus": "-", "plus": "+", "apostrophe": "'"}
_PHRASES = {"full stop": "dot", "under score": "underscore", "at sign": "at", "at symbol": "at"}
_PHRASES |= {"at the rate of": "at", "at the rate": "at", "dotcom": "dot com"}
_PHRASES |= {"co uk": "co dot uk", "double u": "w"}
_PHRASE = re.compile(rf"(?<!\S)(?:{'|'.join(_PHRASES)})(?!\S)")
_INTRODUCTION = re.compile(
    r"^(?:[^@]*? )??(?:is|it's|its|that's|use|try|me (?:at|on)|it to|e-?mail:?|address:?) "
    r"(?!at |dot |is |address|me |it )|^mailto:"
)
_LEAD = re.compile(
    r"^(?:(?:to|at|on|for|from|sure|ok|okay|yes|yeah|yep|no|so|well|oh|sorry|actually|just"
    rf"|(?:that|it) (?:would|will|should) be) (?!(?:at|{'|'.join(_MARKS)}) |@|\w ))+"
)
_REMARK = re.compile(
    r"(?<!\S)(?:(?:all |in )*(?:one word|lower ?case|small letters)|(?:with )?no spaces?"
    r"|the (?:number|letter|digit)s?|please|thanks|thank you|capital(?= [a-z] )"
    r"|with an? [a-z](?= at| dot)|is my (?:\w+ )?e-?mail(?: address)?)(?!\S)"
)
_EXAMPLE = re.compile(r"(?<!\S)([a-z]) (?:as in|for|like) \1[a-z]+")
_HYPHENED = re.compile(r"(?<!\S)\w(?:-\w){2,}(?!\S)")
_NUMBER = "|".join([*CARDINALS, "hundred", "thousand"])
_SPOKEN_NUMBER = re.compile(rf"(?<!\S)(?:{_NUMBER})(?:[ -](?:and )?(?:{_NUMBER}))*(?!\S)")
_REPEAT = re.compile(rf"(?<!\S)({'|'.join(REPEATS)}) (oh|[a-z]|\d+)(?!\S)")
_OH = re.compile(r"(?<=\d )oh(?!\S)|(?<!\S)oh(?= \d)")
_RESTATED = re.compile(r"(?<!\S)([a-z]{2,}) (?:that's |spelled |spelt )?((?:[a-z] )+[a-z])(?!\S)")
_AT = re.compile(r"@|(?<=\s)at(?=\s)")
_DOMAIN_END = re.compile(r"(.*\. ?(?:\w(?: \w\b)+|\w+))(?: [a-z' ]*)?")


def read_email(span: Span) -> list[str]:
    """The one address in the words, written or dictated."""
    text = clean(span.text).strip(" .,;:!?<>()\"'")
    if _ADDRESS.fullmatch(text):
        return [text]
    text = " ".join(re.sub(r"[,;<>()\[\]\"]", " ", text).split())
    if address := _written_address(text):
        return [address]
    text = _REMARK.sub(" ", _PHRASE.sub(lambda match: _PHRASES[match[0]], text))
    text = " ".join(word for word in text.split() if word not in HESITATIONS)
    text = _RESTATED.sub(_once, _unhyphened(text))  # first, since its "that's" is no introduction
    sides = _AT.split(_LEAD.sub("", _INTRODUCTION.sub("", text)))
    if len(sides) != 2 or not (domain := _DOMAIN_END.fullmatch(_written(sides[1]))):
        return []
    address = f"{_written(sides[0])}@{domain[1]}".replace(" ", "")
    return [address] if _ADDRESS.fullmatch(address) else []


def _written_address(text: str) -> str | None:
    """The one word that is an address, unless the words beside it dictate more of it."""
    words = text.split()
    places = [index for index, word in enumerate(words) if "@" in word]
    if len(places) != 1 or not _ADDRESS.fullmatch(address := words[places[0]].rstrip(".!?")):
        return None
    before, after = words[: places[0]], words[places[0] + 1 :]
    is_dictated = len(before) == 1 or any(word in _MARKS or len(word) == 1 for word in before[-2:])
    return None if is_dictated or (after and after[0] in _MARKS) else address


def _written(text: str) -> str:
    """One side of an address, with marks, letters and figures for their names; spaces stay."""
    text = _unhyphened(_EXAMPLE.sub(r"\1", text))
    text = _SPOKEN_NUMBER.sub(lambda match: figures(match[0]), text)
    text = _OH.sub("0", _REPEAT.sub(_repeated, text))
    words = _RESTATED.sub(_once, text).split()
    if sum(word in NATO for word in words) > 2:
        words = [word[0] if word in NATO else word for word in words]
    # An address cannot begin with a mark, and Dot is a name.
    return " ".join(words[:1] + [_MARKS.get(word, word) for word in words[1:]])


def _unhyphened(text: str) -> str:
    return _HYPHENED.sub(lambda match: match[0].replace("-", " "), text)


def _repeated(match: re.Match[str]) -> str:
    said = "0" if match[2] == "oh" else match[2]
    return f"{said[0]} " * (REPEATS[match[1]] - 1) + said


def _once(match: re.Match[str]) -> str:
    """A word that is said and then spelled counts once."""
    return match[1] if match[1] == match[2].replace(" ", "") else match[0]
