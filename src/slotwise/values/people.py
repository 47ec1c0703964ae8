"""Counting the people whom a speaker lists: "me and my two sisters" is 3."""

import re

from slotwise.values.span import HEDGES, word_set

_SPEAKER = word_set("me myself i")
_ALONE = re.compile(r"(?:(?:me|myself|im|i am) )?(?:alone|solo|by myself|on own|me|myself)")
_SEPARATOR = re.compile(r"\s*(?:,|&|\+|\band\b|\bplus\b|\bwith\b)\s*|(?<=[a-z]) (?=\d+ )")
_EVERYONE = re.compile(r"\b(?:people|persons|guests|passengers|travell?ers|diners|party)\b")
_PERSON = word_set(
    "wife husband partner spouse girlfriend boyfriend fiance fiancee fiancé fiancée date mum mom "
    "mother dad father parent son daughter child kid baby toddler infant teen teenager brother "
    "sister sibling cousin aunt uncle niece nephew grandma grandpa grandmother grandfather "
    "grandson granddaughter friend mate buddy colleague coworker boss client neighbour neighbor "
    "hubby nan gran granddad grandad grandparent lady worker associate teammate classmate "
    "roommate flatmate guest adult senior student man woman boy girl person other"
)
_SEVERAL = word_set("people children grandchildren men women babies buddies ladies couples more")
_PADDING = HEDGES | word_set("for of my our his her their the a an")


def head_count(text: str, about: str) -> int | None:
    """How many people a list names; 0 if it cannot be told, and None if it is no such list.

    `text` is the output of `quantities`. A list without the speaker, such as "2 adults and 1
    child", adds up only where `about`, the slot's name and question, asks for everyone.
    """
    parts = [_words(part) for part in _SEPARATOR.split(text.replace("other 0.5", "partner"))]
    parts = [part for part in parts if part]
    is_everyone = _EVERYONE.search(about) is not None
    if len(parts) < 2 and not (is_everyone and "couples" in text):
        return 1 if parts and _ALONE.fullmatch(" ".join(parts[0])) else None
    others = [part for part in parts if not _SPEAKER.issuperset(part)]
    has_speaker = len(others) < len(parts)
    if not has_speaker and not (
        is_everyone and sum(map(_names_people, parts)) >= min(len(parts), 2)
    ):
        return None
    counts = [_count(part) for part in others]
    return sum(counts) + has_speaker if all(counts) else 0


def _words(part: str) -> list[str]:
    return [
        word for word in re.findall(r"\d+\.\d+|\w+", part.replace("'", "")) if word not in _PADDING
    ]


def _names_people(words: list[str]) -> bool:
    return words[-1].removesuffix("s") in _PERSON or words[-1] in _SEVERAL


def _count(words: list[str]) -> int:
    if words[0].isdecimal() and not any(word[0].isdigit() for word in words[1:]):
        size = 2 if words[-1] == "couples" else 1
        return int(words[0]) * size if len(words) == 1 or _names_people(words) else 0
    if words in (["parents"], ["grandparents"]):
        return 2
    return int(words[-1] in _PERSON and len(words) <= 2)
