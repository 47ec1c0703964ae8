"""Counting the people whom a speaker lists: "me and my two sisters" is 3."""

import re

from slotwise.values.span import HEDGES, word_set

_SPEAKER = word_set("me myself i")
_ALONE = re.compile(r"(?:(?:me|myself|im|i am|ill) )?(?:alone|solo|by myself|on own|me|myself)")
_SEPARATOR = re.compile(r"\s*(?:,|&|\+|\band\b|\bplus\b|\bwith\b)\s*|(?<=[a-z]) (?=\d+ )")
_EVERYONE = re.compile(r"\b(?:people|persons|guests|passengers|travell?ers|diners|party)\b")
_PERSON = word_set(
    "wife husband partner spouse girlfriend boyfriend fiance fiancee fiancé fiancée date mum mom "
    "mother dad father parent son daughter child kid baby toddler infant teen teenager brother "
    "sister sibling cousin aunt uncle niece nephew grandma grandpa grandmother grandfather "
    "grandson granddaughter friend mate buddy colleague coworker boss client neighbour neighbor "
    "hubby nan gran granddad grandad grandparent lady worker associate teammate classmate "
    "missus him you roommate flatmate guest adult senior student man woman boy girl"
    " person other"
)
_SEVERAL = word_set("people children grandchildren men women babies buddies ladies more us")
_COUPLES = ("couple", "couples")
_TOTALS = word_set("people us")
"""In "4 people, 2 kids" the kids may be among the four."""
_GROUPS = word_set("family friends kids team staff everyone everybody group")
_AGE = re.compile(r"(?<!\d)\d+[ -](?:year|yr|month)[ -]old(s?)")
_INCLUDING = re.compile(r"\b(?:including|incl|counting)\b.*")
_ADDED = re.compile(r"\band\b|\bplus\b|[+&]")
_HER = re.compile(r"\bher(?=$|,| and\b)")
_PADDING = HEDGES | word_set("for of my our his her their the a an")


def head_count(text: str, about: str, *, said: str) -> int | None:
    """How many people a list names; 0 if it cannot be told, and None if it is no such list.

    `text` is the output of `quantities`. A list without the speaker, such as "2 adults and 1
    child", adds up only where `about`, the slot's name and question, asks for everyone. The
    words as `said` show by their capitals which are names.
    """
    is_everyone = _EVERYONE.search(about) is not None
    total = _INCLUDING.sub("", text) if is_everyone else text
    names = {name.lower() for name in re.findall(r"\b[A-Z][a-z]+", said)} - _GROUPS
    parts = [part for part in map(_words, _SEPARATOR.split(_plain(total))) if part]
    if len(parts) == 1 and _ALONE.fullmatch(" ".join(parts[0])):
        return 1 if total == text else 0
    if len(parts) < 2:
        is_counted = parts and is_everyone and (total != text or parts[0][-1] in _COUPLES)
        return (_count(parts[0], names) or None) if is_counted else None
    others = [part for part in parts if not _SPEAKER.issuperset(part)]
    has_speaker, is_added = len(others) < len(parts), _ADDED.search(total) is not None
    people = sum(map(_names_people, parts))
    figures = sum(len(part) == 1 and part[0].isdecimal() for part in parts) if is_added else 0
    if not has_speaker and not (is_everyone and people and people + figures > 1):
        return None
    if not is_added and any(part[-1] in _TOTALS for part in others):
        return 0
    counts = [_count(part, names) for part in others]
    return sum(counts) + has_speaker if all(counts) else 0


def _plain(text: str) -> str:
    """With a noun for "my other half", "her" and "5-year-old", whose 5 counts nobody."""
    text = _HER.sub("person", text.replace("other 0.5", "partner"))
    return _AGE.sub(lambda age: "children" if age[1] else "child", text)


def _words(part: str) -> list[str]:
    return [
        word for word in re.findall(r"\d+\.\d+|\w+", part.replace("'", "")) if word not in _PADDING
    ]


def _names_people(words: list[str]) -> bool:
    return words[-1].removesuffix("s") in _PERSON or words[-1] in (*_SEVERAL, *_COUPLES)


def _count(words: list[str], names: set[str]) -> int:
    if words[0].isdecimal() and not any(word[0].isdigit() for word in words[1:]):
        size = 2 if words[-1] in _COUPLES else 1
        return int(words[0]) * size if len(words) == 1 or _names_people(words) else 0
    if words in (["parents"], ["grandparents"]):
        return 2
    is_named = names.issuperset(words) and not _names_people(words)
    return int(len(words) <= 2 and (words[-1] in _PERSON or is_named))
