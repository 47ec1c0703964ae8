"""What English function words say of the words near them: "not the ...", "the second one"."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import partial

Range = tuple[int, int]

_compile = partial(re.compile, flags=re.IGNORECASE)

_WORD = r"[^\s,.;!?]+"
_A_BOUND = (  # "no later than six" gives a value
    r"\s+(?:\w+er|more|less|over|under|above|below|before|after|until|past)\b(?:\s+than|\s+[\d$£€])"
)
_LEAD = rf"(?!{_A_BOUND})(?:\s+(?:the|an?|any|my|our|that|those|on|at|in|from|to|for|with)\b)*\s+"
# One word, or up to three that reach a stop, or a name in capitals.
_PHRASE = rf"(?P<words>{_WORD}(?:(?:\s+{_WORD}){{1,2}}(?=[,.;!?])|(?-i:\s+[A-Z]\w+)*))"
_NEGATOR = (
    r"(?<!why )not|nothing|neither|nor|without|except|instead of|rather than|other than"
    r"|any\w+ but|(?:don'?t|do not|no longer) (?:want|need)|can'?t (?:do|make)"
)
_REMOVER = (
    r"no|skip|drop|remove|lose|forget|cancel|scratch|scrap|ditch|delete|get rid of|swap|replace"
    r"|switch|change|(?:take|leave|cross|knock) (?:off|out|away)"
    r"|(?:take|leave|cross|knock)(?=(?:\s+\w+){1,4}\s+(?:off|out)\b)"
)
_DENIED = _compile(rf"\b(?:{_NEGATOR}){_LEAD}{_PHRASE}")
_NONE_OF = _compile(rf"\bno{_LEAD}{_PHRASE}")
_DROPPED = _compile(
    rf"\b(?:{_NEGATOR}|{_REMOVER})\s(?P<words>.+?)"
    r"(?=[,.;!?]|$|\s(?:for|with|to|but|just|only|keep|add|put|and (?!the\b|my\b))\b)"
)
_REFUSAL = _compile(r"\W*(?:no|nope|nah|not|neither)\b")
_SHARING = _compile(r"\b(?:both|same|each|all|too|also|as well|either|every\w*)\b")
_SEVERAL = _compile(r"\b(?:both|either|all|or|and)\b")
_ONLY = _compile(r"\b(?:(?:just|only) (?:keep|the)|keep (?:just|only))\b")
_AFRESH = _compile(
    r"\b(?:instead|only|just|all|every\w+|those|these|them|both|that|start|whole|list)\b"
)
_RULES_OUT = _compile(
    r"\b(?:not\b|avoid|exclu|without|allerg|omit|remov|dislik|restrict|left o|leave o|skip)"
)
_BREAK = re.compile(r"[,;](?!\d)|[.?!](?=\s+[A-Z]|\s*$)|\b(?:or|and)\b")
_POSITIONS = {
    **dict.fromkeys(("first", "former", "earlier", "earliest", "sooner", "soonest"), 0),
    **dict.fromkeys(("second", "middle"), 1),
    "third": 2,
    **dict.fromkeys(("last", "latter", "later", "latest"), -1),
}
_POSITION = re.compile(
    rf"(?:^|\bthe\s+)({'|'.join(_POSITIONS)})\b"
    r"(?=\s*(?:[,.;!?]|$)|\s+(?:one|option|slot|choice|please|is|sounds|works|suits|then|would)\b)"
)
_TELLING = re.compile(r"\d+(?:[:.,]\d+)*|[^\W\d]{3,}|\b[A-Z]{2}\b")
_COMMON = re.compile(
    "the|and|for|with|your?|that|this|have|has|can|could|would|will|please|one|yes|are|but|like"
    "|take|what|which|there|also|how|about|our|from|any|not"
)


def denied(text: str) -> list[Range]:
    """What is said only to be ruled out. In speech, with no commas, "no" may begin a correction."""
    patterns = (_DENIED, _NONE_OF) if re.search(r"[,.!?]", text) else (_DENIED,)
    return [match.span("words") for pattern in patterns for match in pattern.finditer(text)]


def affirmed(text: str) -> str:
    """The text with blanks for what it denies."""
    for start, end in denied(text):
        text = text[:start] + " " * (end - start) + text[end:]
    return text


def dropped(text: str) -> str:
    """Words that would take an item out of a list, if they named one."""
    return " ".join(match["words"] for match in _DROPPED.finditer(text))


def refuses(answer: str) -> bool:
    return bool(_REFUSAL.match(answer))


def shares(text: str) -> bool:
    """Whether one value might be meant for several things."""
    return bool(_SHARING.search(text))


def joins(text: str) -> bool:
    """Whether the text might speak of several things at once."""
    return bool(_SEVERAL.search(text))


def keeps_only(text: str) -> bool:
    return bool(_ONLY.search(text))


def starts_afresh(text: str) -> bool:
    """Whether new items might be meant to replace a whole list."""
    return bool(_AFRESH.search(text))


def rules_out(question: str) -> bool:
    """Whether a slot asks for what is not wanted, so that "no nuts" fills it."""
    return bool(_RULES_OUT.search(question.replace("_", " ")))


def has_options(text: str) -> bool:
    return " or " in text or " and " in text


def clauses(text: str) -> list[Range]:
    """The stretches between stops, commas, "and" and "or": an offer has one for each option."""
    cuts = [0, *(edge for match in _BREAK.finditer(text) for edge in match.span()), len(text)]
    return list(zip(cuts[::2], cuts[1::2], strict=True))


def position(answer: str) -> int | None:
    """The index of the option that an answer picks by its place, if it picks just one."""
    return _only({_POSITIONS[word] for word in _POSITION.findall(affirmed(answer).lower())})


def echoed(answer: str, options: Sequence[str]) -> int | None:
    """The only option from which the answer repeats a word that no other has."""
    said = stems(affirmed(answer))
    return _only({index for index, own in enumerate(own_stems(options)) if own & said})


def own_stems(texts: Iterable[str]) -> list[set[str]]:
    """For each text, the stems that none of the others has."""
    each = [*map(stems, texts)]
    seen, repeated = set[str](), set[str]()
    for some in each:
        repeated |= seen & some
        seen |= some
    return [some - repeated for some in each]


def stems(text: str) -> set[str]:
    return {stem for stem, _ in stems_at(text)}


def stems_at(text: str) -> Iterator[tuple[str, Range]]:
    """The first five letters of each word that can tell things apart, and where the word is."""
    for match in _TELLING.finditer(text):
        if not _COMMON.fullmatch(word := match[0].lower()):
            yield word.removesuffix("s")[:5], match.span()


def _only(indices: set[int]) -> int | None:
    return indices.pop() if len(indices) == 1 else None
