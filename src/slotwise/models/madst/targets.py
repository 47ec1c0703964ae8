"""A gold value as what the gate should say, and the words that the decoder should write."""

from datetime import datetime
from functools import lru_cache
from typing import NamedTuple

from rapidfuzz import fuzz

from slotwise.dialogue import ASSISTANT, USER, Dialogue, GoldItem, spellings
from slotwise.models.alignment import items_of, wordings
from slotwise.models.madst.layout import VALUE_WORDS, Gate
from slotwise.models.madst.vocabulary import AND, ANY, END, NONE
from slotwise.models.madst.words import Words, places, split
from slotwise.schema import Slot
from slotwise.state import DONTCARE
from slotwise.values import Resolver

_resolver = lru_cache(256)(Resolver)


class Target(NamedTuple):
    gate: Gate
    words: Words
    weight: float = 1.0
    """How many slots of its turn this one stands for."""


def target_of(
    slot: Slot, locale: str, dialogue: Dialogue, message: int, *, horizon: int, now: datetime
) -> Target:
    """The target after a labelled message. What was set before the horizon cannot be known."""
    words: list[str] = []
    for item in items_of(slot, (dialogue.messages[message].state or {}).get(slot.name)):
        since = _since(slot, item, dialogue, message)
        if since < horizon:
            continue
        if item == DONTCARE:
            return Target(Gate.DONTCARE, (ANY,))
        earlier = dialogue.messages[: since + 1]
        contents = tuple(each.content for each in earlier if each.role in (USER, ASSISTANT))
        if found := _wording(slot, locale, item, contents, now):
            words += [AND, *found]
    if not words:
        return Target(Gate.NONE, (NONE,))
    return Target(Gate.GENERATE, (*words[1:VALUE_WORDS], END))


def _since(slot: Slot, item: GoldItem, dialogue: Dialogue, message: int) -> int:
    """The first of the unbroken run of labelled messages that have the item."""
    for index in reversed(range(message)):
        if (state := dialogue.messages[index].state) is not None:
            if item not in items_of(slot, state.get(slot.name)):
                break
            message = index
    return message


@lru_cache(maxsize=2**17)
def _wording(
    slot: Slot, locale: str, item: GoldItem, contents: tuple[str, ...], now: datetime
) -> Words:
    """The latest words said that resolve to the value, or else the label's own."""
    resolver, own = _resolver(slot, locale), [str(spelling) for spelling in spellings(item)]
    meant = resolver.resolve(own[0], now=now).value
    if isinstance(meant, bool):
        return split(str(meant))
    others = [s for choice in slot.choices if choice.name == meant for s in choice.synonyms]
    others += [
        words
        for words in sorted(
            wordings(slot, resolver, item, contents, now), key=lambda w: (len(w), w)
        )
        if resolver.matches(item, resolver.resolve(words, now=now).value, None, now=now)
    ]
    if slot.type == "text":
        others.sort(key=lambda words: -fuzz.ratio(words, own[0].lower()))
    forms = list(dict.fromkeys(map(split, [*own, *others])))
    said = (
        form for words in map(split, reversed(contents)) for form in forms if places(form, words)
    )
    return next(said, forms[0])
