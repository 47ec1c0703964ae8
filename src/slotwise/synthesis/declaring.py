"""The different ways in which developers might declare the same slots."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from slotwise.dialogue import Dialogue, GoldItem
from slotwise.schema import Choice, Schema, Slot
from slotwise.synthesis.moments import WEEKDAYS
from slotwise.synthesis.names import draw_name
from slotwise.synthesis.numerals import parse_count
from slotwise.synthesis.phrasing import stems
from slotwise.synthesis.relabelling import Convert, gold_items, relabel
from slotwise.synthesis.style import Style
from slotwise.synthesis.tasks import TaskSlot

_LISTABLE = ("text", "city", "company", "country", "street", "person")


def declare(
    schema: Schema, entries: Sequence[TaskSlot], dialogue: Dialogue, style: Style
) -> tuple[Schema, Dialogue]:
    """Word each slot's question, synonyms, values and type afresh, and convert its labels."""
    items = gold_items(dialogue)
    slots: dict[str, Slot] = {}
    converters: dict[str, Convert] = {}
    for entry in entries:
        name = entry.slot.name
        rng = style.of("declared", name)
        slot = replace(entry.slot, question=rng.choice(entry.questions))
        slots[name], convert = _declare(entry, slot, [str(x) for x in items.get(name, [])], rng)
        if convert:
            converters[name] = convert
    if converters:
        dialogue = relabel(dialogue, names={name: name for name in slots}, values=converters)
    return replace(schema, slots=slots), dialogue


def _declare(
    entry: TaskSlot, slot: Slot, held: list[str], rng: Random
) -> tuple[Slot, Convert | None]:
    roll = rng.random()
    if entry.kind == "choice" and roll < 0.25:
        choices = tuple(
            Choice(name, tuple(other for other in others if rng.random() < 0.6))
            for name, others in entry.paraphrases.items()
        )
        return replace(slot, choices=choices), None
    if entry.kind == "boolean" and roll < 0.15:
        return _closed(slot, ["yes", "no"]), lambda item: "yes" if item in (True, "true") else "no"
    if entry.kind == "integer" and entry.range and roll < 0.12:
        counts = range(int(entry.range[0]), int(entry.range[1]) + 1)
        if len(counts) <= 14 and all(parse_count(words) in counts for words in held):
            return _closed(slot, [*map(str, counts)]), _count
    if (
        entry.kind == "date"
        and held
        and roll < 0.3
        and {w.capitalize() for w in held} <= {*WEEKDAYS}
    ):
        case = rng.choice((str.lower, str.capitalize))
        return _closed(slot, [*map(case, WEEKDAYS)]), lambda item: case(str(item))
    if entry.kind in _LISTABLE and roll < (0.35 if entry.kind == "text" else 0.12):
        return _listed(entry, slot, held, rng)
    return slot, None


def _count(item: GoldItem) -> GoldItem:
    count = parse_count(str(item))
    return item if count is None else str(count)


def _closed(slot: Slot, names: list[str]) -> Slot:
    return replace(slot, type="text", prefer="future", choices=tuple(map(Choice, names)))


def _listed(
    entry: TaskSlot, slot: Slot, held: list[str], rng: Random
) -> tuple[Slot, Convert | None]:
    """Give a text slot `values`, which need not cover what was said, or `choices`, which must."""
    examples = entry.examples or [draw_name(entry.kind, rng) for _ in range(8)]
    spelling = {words.lower(): words for words in (*held, *examples)}
    said = {words.lower(): spelling[words.lower()] for words in held}
    near = stems(" ".join(held))
    others = [w for key, w in spelling.items() if key not in said and not stems(w) & near]
    others = rng.sample(others, min(len(others), rng.randint(3, 8)))
    distinct = sum(len(stems(words)) for words in said) == len(near)
    short = all(len(words.split()) <= 3 for words in said)
    if entry.kind == "text" and others and distinct and short and rng.random() < 0.45:
        names = rng.sample([*said.values(), *others], len(said) + len(others))
        return _closed(slot, names), lambda item: said.get(str(item).lower(), item)
    values = [*others, *(words for words in said.values() if short and rng.random() < 0.65)]
    return replace(slot, values=tuple(rng.sample(values, len(values)))), None
