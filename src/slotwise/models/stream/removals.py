"""Which items leave a list.

The network is good at telling that something goes, and less good at telling which item. The words
of the message settle that.
"""

from collections.abc import Sequence

from rapidfuzz import fuzz

from slotwise.models.stream import cues
from slotwise.models.stream.candidates import Candidate
from slotwise.models.stream.exchange import Said
from slotwise.schema import Slot

_SAME_ITEM = 80  # the likeness, out of 100, at which words name an item that is in the list
_SHORT = 3  # the most words of evidence that count as a name of their item
# What multiplies the odds of an item's removal.
_DROPPED, _NOT_SINGLED_OUT = 100.0, 10.0
_UNSPOKEN, _UNSPOKEN_BESIDE_OTHERS = 0.3, 0.05
_UNSEEN = 0.005  # the odds of a removal that the network does not point at


def chances(
    items: Sequence[Candidate],
    pointed: Sequence[Candidate],
    answer: Said,
    *,
    clear: float,
    adding: bool,
    slot: Slot,
) -> tuple[list[float], float]:
    """The chance that each item is removed, and the chance that the whole list is.

    `pointed` has the odds of each mention that the network would remove, and `clear` is its chance
    of emptying the list.
    """
    text, clearing = answer.text, clear / (1 + 1e-6 - clear)
    if adding and not cues.starts_afresh(text):
        clear = 0.0
    if not items:
        return [], clear
    odds, pointed_here = [0.0] * len(items), [False] * len(items)
    for mention in pointed:
        if (index := _meant(mention, items, exact=bool(slot.choices))) is not None:
            odds[index] += mention.chance
            assert mention.evidence is not None
            pointed_here[index] |= mention.evidence.message == answer.message
    names = cues.own_stems(map(_name, items))
    dropped = cues.dropped(text, by_denial=not cues.rules_out(slot))
    alone, kept = cues.singled_out(text), cues.wanted(text)
    if any(name & alone for name in names) and not any(name & dropped - alone for name in names):
        going = (sum(odds) + clearing + _UNSEEN) * _NOT_SINGLED_OUT
        return [0.0 if name & alone else going / (1 + going) for name in names], 0.0
    said = cues.stems(text)
    named = [bool(name & said) for name in names]
    spoken_of = [one or other for one, other in zip(named, pointed_here, strict=True)]
    astray = sum(each for each, is_spoken in zip(odds, spoken_of, strict=True) if not is_spoken)
    count = sum(named)
    if 0 < count < len(items):
        astray, clear = astray + clearing, 0.0
    for index, name in enumerate(names):
        if name & dropped:
            odds[index] = (odds[index] + astray + _UNSEEN) * _DROPPED
        elif named[index] and count == 1 and not name & kept:
            odds[index] += astray
        elif not spoken_of[index]:
            odds[index] *= _UNSPOKEN_BESIDE_OTHERS if count or adding else _UNSPOKEN
    return [each / (1 + each) for each in odds], clear


def _name(item: Candidate) -> str:
    words = item.text or ""
    return f"{item.value} {words}" if len(words.split()) <= _SHORT else str(item.value)


def _meant(mention: Candidate, items: Sequence[Candidate], *, exact: bool) -> int | None:
    """The index of the item that these words refer to, if any."""
    keys = [item.key for item in items]
    if mention.key in keys:
        return keys.index(mention.key)
    if exact or not isinstance(mention.value, str):
        return None

    def likeness(item: Candidate) -> float:
        words, own = str(mention.text).lower(), str(item.text or item.value).lower()
        return 101 if mention.overlaps(item) else fuzz.token_set_ratio(words, own)

    likenesses = [*map(likeness, items)]
    return likenesses.index(max(likenesses)) if max(likenesses) >= _SAME_ITEM else None
