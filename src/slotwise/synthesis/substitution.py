"""A user's labelled dialogue with other entries of its slots' lists, in text and labels alike.

Without this, a few dialogues teach their own values, and not the places where values stand.
"""

import re
from collections.abc import Iterable
from dataclasses import replace
from random import Random

from slotwise.dialogue import Dialogue, GoldItem
from slotwise.schema import Schema, Slot
from slotwise.synthesis.relabelling import gold_items, lowered, relabel

_SHORTEST = 4  # a shorter entry, such as "2" or "no", stands in too many other places
_TRIES = 8  # to find an entry that the dialogue does not have


def substitute(schema: Schema, dialogue: Dialogue, rng: Random) -> Dialogue:
    items = gold_items(dialogue)
    taken = "\n".join(message.content for message in dialogue.messages).lower()
    swaps: dict[str, str] = {}
    for old, slots in _plainly_said(schema, dialogue, items).items():
        entries = _entries(slots[0])
        for new in rng.sample(entries, min(_TRIES, len(entries))):
            fits = all(not slot.choices or new in _entries(slot) for slot in slots)
            if fits and new.lower() not in taken:
                swaps[old], taken = new, f"{taken}\n{new.lower()}"
                break
    if not swaps:
        return dialogue

    def written(match: re.Match[str]) -> str:
        new = swaps.get(match[0].lower(), match[0])
        return new.title() if match[0][0].isupper() and new.islower() else new

    def label(item: GoldItem) -> GoldItem:
        return swaps.get(item.lower(), item) if isinstance(item, str) else item

    pattern = _any_of(swaps)
    messages = (replace(m, content=pattern.sub(written, m.content)) for m in dialogue.messages)
    dialogue = replace(dialogue, messages=tuple(messages))
    return relabel(dialogue, names={n: n for n in items}, values=dict.fromkeys(items, label))


def _entries(slot: Slot) -> list[str]:
    """Of two choices, one is often implied by denying the other, so those are left alone."""
    choices = [choice.name for choice in slot.choices] if len(slot.choices) > 2 else []
    return [entry for entry in slot.values or choices if len(entry) >= _SHORTEST]


def _plainly_said(
    schema: Schema, dialogue: Dialogue, items: dict[str, list[GoldItem]]
) -> dict[str, list[Slot]]:
    """The labels that are spelled out by the time they are first held, with the slots they fill.

    One that is part of another label, or of an `any_of`, cannot be changed by itself.
    """
    labels = [(word, item) for own in items.values() for item in own for word in lowered(item)]
    holders: dict[str, list[Slot]] = {}
    for name in filter(schema.slots.__contains__, items):
        for item in items[name]:
            if isinstance(item, str) and len(item) >= _SHORTEST:
                holders.setdefault(item.lower(), []).append(schema.slots[name])
    return {
        old: slots
        for old, slots in holders.items()
        if all(word == old and isinstance(item, str) for word, item in labels if old in word)
        and _is_said_in_time(old, dialogue)
    }


def _is_said_in_time(label: str, dialogue: Dialogue) -> bool:
    pattern = _any_of([label])
    for message in dialogue.messages:
        if pattern.search(message.content):
            return True
        if label in str([*(message.state or {}).values()]).lower():
            break
    return False


def _any_of(phrases: Iterable[str]) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, phrases))})(?!\w)", re.IGNORECASE)
