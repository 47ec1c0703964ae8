"""The same labelled dialogue under a slightly different schema."""

import re
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from slotwise.dialogue import AnyOf, Dialogue, GoldItem, spellings
from slotwise.formats.slots import question_from_name
from slotwise.schema import Schema, Slot
from slotwise.synthesis.borrowing import borrow_slots
from slotwise.synthesis.phrasing import stems
from slotwise.synthesis.relabelling import Convert, gold_items, lowered, relabel
from slotwise.synthesis.style import Style


def vary_schema(
    schema: Schema,
    dialogue: Dialogue,
    rng: Random,
    *,
    borrow: Sequence[Slot] = (),
    style: Style | None = None,
) -> tuple[Schema, Dialogue]:
    """Drop, borrow, shuffle and obscure slots at random. The labels stay true of the text."""
    style = style or Style(rng.random())
    habits, items = style.of("habits"), gold_items(dialogue)
    text = "\n".join(message.content for message in dialogue.messages).lower()
    kept = _drop(schema, items, rng) if rng.random() < 0.3 else list(schema.slots.values())
    slots: list[Slot] = []
    names: dict[str, str] = {}
    converters: dict[str, Convert] = {}
    # A developer tends to treat every slot alike, so the rates are drawn once a schema.
    nameless, questionless, untyped = (
        habits.choices((0.0, 0.3, 1.0), weights)[0]
        for weights in ((88, 9, 3), (82, 12, 6), (84, 11, 5))
    )
    numbers = {name: number for number, name in enumerate(schema.slots, 1)}
    for slot in kept:
        name, held = slot.name, items.get(slot.name, [])
        own, index = style.of("varied", name), numbers[name]
        if slot.choices:
            slot = _vary_choices(slot, held, style.of("choices", name))
        elif rng.random() < untyped and _works_as_text(slot, held, text):
            slot = replace(slot, type="text", min=None, max=None, prefer="future", clock=12)
            converters[name] = _as_text
        hidden = f"{slot.domain}.slot{index}" if slot.domain else f"slot{index}"
        if (
            own.random() < nameless
            and hidden not in schema.slots
            and _question_suffices(slot, kept)
        ):
            slot = replace(slot, name=hidden)
        elif own.random() < questionless and _name_suffices(slot, schema):
            slot = replace(slot, question=question_from_name(name))
        names[name] = slot.name
        slots.append(slot)
    if borrow and habits.random() < 0.35:
        slots += borrow_slots(schema, text, items, borrow, rng.randint(1, 3), style.of("borrowed"))
    if rng.random() < 0.6:
        rng.shuffle(slots)
    order = list(schema.domains)
    slots.sort(key=lambda slot: order.index(slot.domain) if slot.domain in order else 0)
    varied = replace(schema, slots={slot.name: slot for slot in slots})
    if rng.random() < 0.25:
        varied = replace(varied, description="", domains=dict.fromkeys(schema.domains, ""))
    return varied, relabel(dialogue, names=names, values=converters)


def _works_as_text(slot: Slot, held: list[GoldItem], text: str) -> bool:
    """A text slot's values are the words said, so a resolved date or number cannot be one."""
    said = all(any(form in text for form in lowered(item)) for item in held)
    return said and slot.type not in ("text", "boolean")


def _as_text(item: GoldItem) -> GoldItem:
    return AnyOf(tuple(map(str, item.options))) if isinstance(item, AnyOf) else str(item)


def _drop(schema: Schema, items: dict[str, list[GoldItem]], rng: Random) -> list[Slot]:
    """The slots that stay: at least one of each domain."""
    kept = dict(schema.slots)
    for slot in schema.slots.values():
        if rng.random() < 0.25:
            siblings = [o for o in kept.values() if o.domain == slot.domain and o is not slot]
            if siblings and not _is_needed(slot, siblings, items):
                del kept[slot.name]
    return list(kept.values())


def _is_needed(slot: Slot, siblings: list[Slot], items: dict[str, list[GoldItem]]) -> bool:
    """Whether another slot copies its value, or would seem to be the place for it."""
    own = {form for item in items.get(slot.name, []) for form in lowered(item)}
    if not own:
        return False
    copied = slot.type != "boolean" and any(
        own.intersection(lowered(item))
        for name, held in items.items()
        if name != slot.name
        for item in held
    )
    words = stems(f"{slot.short_name} {slot.question}")
    return copied or any(
        other.type == slot.type
        and bool(other.choices) == bool(slot.choices)
        and (stems(other.short_name) <= words or stems(other.question) <= words)
        for other in siblings
    )


def _vary_choices(slot: Slot, held: list[GoldItem], rng: Random) -> Slot:
    choices = list(slot.choices)
    if len(choices) > 2 and rng.random() < 0.15:
        used = {str(form).lower() for item in held for form in spellings(item)}
        fewer = [
            choice
            for choice in choices
            if used & {form.lower() for form in (choice.name, *choice.synonyms)}
            or rng.random() < 0.6
        ]
        choices = fewer if len(fewer) > 2 else choices
    if rng.random() < 0.5:
        rng.shuffle(choices)
    return replace(slot, choices=tuple(choices))


def _question_suffices(slot: Slot, slots: list[Slot]) -> bool:
    words = stems(slot.question)
    return bool(words) and not any(
        other.name != slot.name and other.domain == slot.domain and words <= stems(other.question)
        for other in slots
    )


def _name_suffices(slot: Slot, schema: Schema) -> bool:
    """Whether the name is made of words that the question bears out, and tells the slot apart."""
    words = stems(slot.short_name)
    if not words or re.fullmatch(r"slot\d+", slot.short_name):
        return False
    if slot.type == "boolean" and not words & stems(slot.question):
        return False
    return not any(
        other.name != slot.name and other.domain == slot.domain and words <= stems(other.short_name)
        for other in schema.slots.values()
    )
