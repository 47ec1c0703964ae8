"""What English function words say of the words near them: "not the ...", "the second one"."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from slotwise.schema import Slot
from slotwise.values.span import word_set

Range = tuple[int, int]

_compile = partial(re.compile, flags=re.IGNORECASE)

_FUNCTION = (
    r"the|an?|any|my|our|i|we|it|is|are|was|and|or|but|on|at|in|of|off|out|from|to|for|with|as|if"
    r"|so|please|thanks|sorry|wait|actually|just|only|keep|add|put|make|no|not|instead|though"
)
_WORD = rf"\s++(?!(?:{_FUNCTION})\b(?!-))[^\s,.;!?]++"
_ARTICLES = r"(?:\s+(?:the|an?|any|my|our|that|those)\b)*+"
_THING = rf"{_ARTICLES}(?:{_WORD}){{1,3}}+"
_THINGS = (
    rf"(?P<words>{_THING}(?:\s+(?:or|and(?=\s+(?:the|my)\b)){_THING})*+)"
    r"(?!\s+(?:at|is|are|was|the)\b)"  # "drop the milk at the door"
)
_A_BOUND = (  # "no later than six" and "not until Friday" give a value
    r"\s+(?:before|after|until|till|(?:\w+er|more|less)\s+than|(?:over|under|above|below|past)\b)"
)
_LEAD = rf"(?!{_A_BOUND})(?:\s+(?:on|at|in|from|to|for|with)\b)?{_ARTICLES}"
# One word, or up to three that reach a stop, or a name in capitals.
_PHRASE = rf"(?P<words>{_WORD}(?:(?:{_WORD}){{1,2}}(?=[,.;!?])|(?-i:\s+[A-Z]\w+)*))"
_NEGATOR = (
    r"(?<!why )not|nothing|neither|nor|except|instead of|rather than|other than|any\w+ but"
    r"|(?<!live )(?<!do )(?<!go )without|(?:don'?t|do not|no longer) (?:want|need)"
    r"|can'?t (?:do|make)"
)
_REMOVER = (
    r"(?<!n't )(?<!dont )(?<!not )(?<!never )(?:skip|drop|remove|lose|forget|cancel|scratch|scrap"
    r"|ditch|delete|get rid of|swap|replace|switch|change"
    r"|(?:take|leave|cross|knock)(?: (?:off|out|away)|(?=(?:\s+\w+){1,4}\s+(?:off|out)\b)))"
)
_DENIED = _compile(rf"\b(?:{_NEGATOR}){_LEAD}{_PHRASE}")
_NONE_OF = _compile(rf"\bno(?-i:(?= [a-z])){_LEAD}{_PHRASE}(?=[,.;!?]|\s+(?:and|or|please)\b)")
_REMOVED = _compile(rf"\b{_REMOVER}{_THINGS}")
_DROPPED = _compile(rf"\b(?:{_REMOVER}|{_NEGATOR}|no){_THINGS}")
_WANTED = _compile(rf"\b(?:keep|add){_THINGS}")
_SINGLED_OUT = _compile(
    r"\b(?:(?:just|only)(?: keep| want| need)?|nothing (?:but|except)"
    rf"|{_REMOVER} (?:everything|all)(?: \w+){{0,2}} (?:but|except)){_THINGS}"
)
_REFUSAL = _compile(
    r"\W*(?:no|nope|nah|not|neither)\b(?! (?:a )?(?:prob|worr|bother|trouble|objection|bad|at all))"
)
_SHARING = _compile(r"\b(?:both|same|each|all|too|also|as well|either|every\w*)\b")
_AFRESH = _compile(
    r"\b(?:instead|only|just|all|every\w+|those|these|them|both|that|start|whole|list)\b"
)
_RULES_OUT = _compile(
    r"\b(?:not\b|avoid|exclu|without|allerg|omit|remov|dislik|restrict|left o|leave o|skip)"
)
_BREAK = re.compile(r"(?<!day),(?!\d)|,(?= \w+day\b)|;|[.?!](?=\s+[A-Z]|\s*$)|\b(?:or|and)\b")
_POSITIONS = {"first": 0, "former": 0, "second": 1, "third": 2, "last": -1, "latter": -1}
_POSITIONS |= {"earlier": 0, "earliest": 0, "sooner": 0, "soonest": 0, "later": -1, "latest": -1}
_THE_OTHER = _compile(r"\b(?:other|too \w+|can'?t|won'?t)\b")
_POSITION = re.compile(
    rf"(?:^|\bthe\s+)({'|'.join(_POSITIONS)})\b"
    r"(?=\s*(?:[,.;!?]|$)|\s+(?:one|option|slot|choice|please|is|sounds|works|suits|then|would)\b)"
)
_TELLING = re.compile(r"\d+(?:[:.,]\d+)*|[^\W\d]{3,}|\b[A-Z]{2}\b")
_COMMON = word_set(
    "the and for with you your that this have has can could would will please one yes are but like "
    "take what which there also how about our from any not"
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


def dropped(text: str, *, by_denial: bool = True) -> set[str]:
    """The stems that would take an item out of a list, if they named one."""
    return _stems_after(_DROPPED if by_denial else _REMOVED, text)


def wanted(text: str) -> set[str]:
    return _stems_after(_WANTED, text)


def singled_out(text: str) -> set[str]:
    """The stems that would leave an item alone in its list."""
    return _stems_after(_SINGLED_OUT, text)


def refuses(answer: str) -> bool:
    return bool(_REFUSAL.match(answer))


def shares(text: str) -> bool:
    """Whether one value might be meant for several things."""
    return bool(_SHARING.search(text))


def starts_afresh(text: str) -> bool:
    """Whether new items might be meant to replace a whole list."""
    return bool(_AFRESH.search(text))


def rules_out(slot: Slot) -> bool:
    """Whether a slot asks for what is not wanted, so that "no nuts" fills it."""
    return bool(_RULES_OUT.search(f"{slot.name} {slot.question}".replace("_", " ")))


def has_options(text: str) -> bool:
    return " or " in text or " and " in text


def clauses(text: str) -> list[Range]:
    """The stretches between stops, commas, "and" and "or": an offer has one for each option."""
    first = max(0, text.rfind(" but ", 0, max(0, text.rfind(" or "))))  # "9 is taken, but 10 or 11"
    breaks = (edge for match in _BREAK.finditer(text, first) for edge in match.span())
    cuts = [first, *breaks, len(text)]
    return list(zip(cuts[::2], cuts[1::2], strict=True))


def turns_down(answer: str) -> bool:
    """Whether an answer might name an option in order to take another."""
    return bool(_THE_OTHER.search(answer))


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
    """Each word that can tell things apart, less a plural's ending, and where it is."""
    for match in _TELLING.finditer(text):
        if (word := match[0].lower()) not in _COMMON:
            yield word.removesuffix("s"), match.span()


def _stems_after(cue: re.Pattern[str], text: str) -> set[str]:
    return {stem for match in cue.finditer(text) for stem in stems(match["words"])}


def _only(indices: set[int]) -> int | None:
    return indices.pop() if len(indices) == 1 else None
