"""The slot statistics of the paper's table 1, and the split of slots that follows from them."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from slotwise.dialogue import ASSISTANT, USER, Dialogue, Gold, spellings
from slotwise.models.alignment import fold
from slotwise.models.starc.words import whole_occurrences
from slotwise.schema import Schema, Slot
from slotwise.state import DONTCARE

FEW_VALUES = 11  # the most that a categorical slot has in the paper
MULTIWOZ_CATEGORICAL = 15
EXTRACTIVE_RATE = 80


@dataclass
class Statistics:
    """One slot's labels. A value counts at every turn that it lasts."""

    values: set[str] = field(default_factory=set)
    """The distinct values, `dontcare` among them."""
    labels: int = 0
    """Those that are not `dontcare`, which has no words to match."""
    matches: int = 0

    @property
    def match_rate(self) -> float | None:
        """The percentage of labels that are in the dialogue so far, word for word."""
        return 100 * self.matches / self.labels if self.labels else None

    @property
    def extractive(self) -> bool:
        return self.labels > 0 and 100 * self.matches >= EXTRACTIVE_RATE * self.labels


def slot_statistics(
    schema: Schema, dialogues: Iterable[Dialogue], *, synonyms: bool = False
) -> dict[str, Statistics]:
    """The statistics of every slot. With `synonyms`, a choice's other words match too."""
    totals = {name: Statistics() for name in schema.slots}
    others = {
        (name, fold(choice.name)): [fold(words) for words in choice.synonyms]
        for name, slot in schema.slots.items()
        for choice in (slot.choices if synonyms else ())
    }
    for dialogue in dialogues:
        text, seen = "", set[str]()
        for message in dialogue.messages:
            if message.role in (USER, ASSISTANT):
                text += f"\n{fold(message.content)}"
            for name, gold in (message.state or {}).items():
                for forms in _items(schema.slots[name], gold) if name in totals else ():
                    totals[name].values.add(forms[0])
                    if forms[0] != DONTCARE:
                        forms += others.get((name, forms[0]), [])
                        seen.update(
                            f for f in forms if f in seen or any(whole_occurrences(f, text))
                        )
                        totals[name].labels += 1
                        totals[name].matches += not seen.isdisjoint(forms)
    return totals


def fewest(schema: Schema, counts: Mapping[str, int], number: int | None = None) -> list[str]:
    """The slots with few values: `number` of them, or else as many as the paper's rule gives."""
    ranked = sorted((name for name in counts if counts[name]), key=counts.__getitem__)
    if number is not None:
        return ranked[:number]
    few = [name for name in ranked if counts[name] <= FEW_VALUES]
    return few[:MULTIWOZ_CATEGORICAL] if schema.name == "multiwoz" else few


def option_count(slot: Slot) -> int:
    """How many values a closed slot has; 0 for an open one."""
    return len(slot.choices) or 2 * (slot.type == "boolean")


def split(schema: Schema, dialogues: Iterable[Dialogue]) -> dict[str, bool]:
    """For each closed slot, whether it is categorical: its values are few, or seldom said."""
    closed = {name: count for name, slot in schema.slots.items() if (count := option_count(slot))}
    totals = slot_statistics(schema, dialogues if closed else (), synonyms=True)
    few = fewest(schema, {name: max(n, len(totals[name].values)) for name, n in closed.items()})
    unsaid = [name for name in closed if totals[name].labels and not totals[name].extractive]
    return {name: name in few or name in unsaid for name in closed}


def is_categorical(slot: Slot, decided: Mapping[str, bool]) -> bool:
    """A closed slot that training did not see is judged by its number of values alone."""
    count = option_count(slot)
    return count > 0 and decided.get(slot.name, count <= FEW_VALUES)


def _items(slot: Slot, gold: Gold) -> Iterator[list[str]]:
    """The spellings of each value in a label. MultiWOZ writes alternatives as `a|b`."""
    items = gold if isinstance(gold, list) else [gold]
    for group in [[item] for item in items] if slot.multiple else [items]:
        written = (fold(str(option)) for item in group for option in spellings(item))
        if forms := [part.strip() for form in written for part in form.split("|") if part.strip()]:
            yield forms
