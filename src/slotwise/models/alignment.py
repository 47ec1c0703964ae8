"""Finds the words that stand for a gold value, so that training needs no span labels."""

import re
from collections.abc import Iterator, Sequence
from datetime import datetime

from rapidfuzz import fuzz, process

from slotwise.dialogue import AnyOf, Gold, GoldItem, spellings
from slotwise.quotes import STRAIGHT
from slotwise.schema import Slot
from slotwise.values import Resolver

_WORD = re.compile(r"[$£€]?\w+(?:[:.,/@]\w+)*")
_NEAR = 82  # the likeness, out of 100, of words that are a text value spelled another way
_MESSAGES = 8  # how far back to look for words that differ from the label
_LONG_TYPES = ("digits", "email")


def items_of(slot: Slot, gold: Gold | None) -> list[GoldItem]:
    """On a slot with one value, a list is its spellings."""
    if gold is None or gold in ("", []):
        return []
    if not isinstance(gold, list):
        return [gold]
    return gold if slot.multiple else [AnyOf(tuple(s for item in gold for s in spellings(item)))]


def fold(text: str) -> str:
    """Lower case and straight quotes, with every character where it was."""
    text = text.translate(STRAIGHT)
    lower = text.lower()
    return lower if len(lower) == len(text) else "".join(c.lower()[0] for c in text)


def occurrences(words: str, folded: str) -> Iterator[tuple[int, int]]:
    """Where folded words stand in folded text."""
    start = folded.find(words) if words else -1
    while start >= 0:
        yield start, start + len(words)
        start = folded.find(words, start + 1)


def wordings(
    slot: Slot, resolver: Resolver, gold: GoldItem, contents: Sequence[str], now: datetime
) -> set[str]:
    """Folded words that mean the value, given the messages up to the one that it is labelled on.

    These are its own spellings and, unless the last message has one of those, the latest words
    that resolve to it ("tomorrow" for a date) or that nearly spell it.
    """
    written = {fold(str(option)).strip() for option in spellings(gold)}
    for index, content in enumerate(reversed(contents[-_MESSAGES:])):
        folded = fold(content)
        if any(_stands_in(words, folded) for words in written):
            break
        if slot.type == "text":
            others = _near(written, folded, resolver if slot.values else None, now)
        else:
            others = _resolving(slot, resolver, gold, content, now)
        if others:
            return written | others
        if index and slot.type == "text" and any(w in fold(c) for w in written for c in contents):
            break
    return written


def _stands_in(words: str, folded: str) -> bool:
    return any(
        not folded[start - 1 : start].isalnum() and not folded[end : end + 1].isalnum()
        for start, end in occurrences(words, folded)
    )


def _phrases(content: str, longest: int) -> list[str]:
    spans = [word.span() for word in _WORD.finditer(content)]
    return [
        content[start:end]
        for index, (start, _) in enumerate(spans)
        for _, end in spans[index : index + longest]
    ]


def _near(written: set[str], folded: str, resolver: Resolver | None, now: datetime) -> set[str]:
    found = set()
    for words in written:
        phrases = _phrases(folded, min(len(words.split()) + 2, 12))
        near = process.extract(words, phrases, scorer=fuzz.ratio, limit=4, score_cutoff=50)
        if resolver is not None:
            found |= {p for p, *_ in near if fold(str(resolver.resolve(p, now=now).value)) == words}
        if not found and near and near[0][1] >= _NEAR:
            found.add(near[0][0])
    return found


def _resolving(
    slot: Slot, resolver: Resolver, gold: GoldItem, content: str, now: datetime
) -> set[str]:
    meant = {resolver.resolve(str(option), now=now).value for option in spellings(gold)} - {None}
    phrases = _phrases(content, 20 if slot.type in _LONG_TYPES else 6) if meant else []
    found = {fold(phrase) for phrase in phrases if resolver.resolve(phrase, now=now).value in meant}
    shortest = min((len(phrase.split()) for phrase in found), default=0)
    return {phrase for phrase in found if len(phrase.split()) <= shortest + 2}
