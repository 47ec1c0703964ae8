"""Reading and rewriting the gold labels of a finished dialogue."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from slotwise.dialogue import Dialogue, Gold, GoldItem, Message, Scalar, spellings
from slotwise.state import DONTCARE

Convert = Callable[[GoldItem], GoldItem]


def gold_items(dialogue: Dialogue) -> dict[str, list[GoldItem]]:
    """Every value that each slot ever holds. A slot that only has no preference has none."""
    items: dict[str, list[GoldItem]] = {}
    for message in dialogue.messages:
        for name, gold in (message.state or {}).items():
            held = items.setdefault(name, [])
            for item in gold if isinstance(gold, list) else [gold]:
                if item not in held and DONTCARE not in spellings(item):
                    held.append(item)
    return items


def lowered(item: GoldItem) -> list[str]:
    return [str(spelling).lower() for spelling in spellings(item)]


def relabel(
    dialogue: Dialogue,
    *,
    names: Mapping[str, str],
    values: Mapping[str, Convert] | None = None,
) -> Dialogue:
    """Keep the slots in `names`, under their new names, and convert the values of some."""
    converters = values or {}

    def item(name: str, old: GoldItem) -> GoldItem:
        return converters[name](old) if name in converters and old != DONTCARE else old

    def gold(name: str, old: Gold) -> Gold:
        return [item(name, part) for part in old] if isinstance(old, list) else item(name, old)

    def key(name: str, old: str) -> str:
        value: Scalar = {"true": True, "false": False}.get(old, old) if name in booleans else old
        return old if old == "none" else lowered(item(name, value))[0]

    def message(old: Message) -> Message:
        if old.state is None:
            return old
        state = {names[n]: gold(n, value) for n, value in old.state.items() if n in names}
        said = {
            names[n]: {key(n, v): w for v, w in words.items()} if n in converters else words
            for n, words in old.said.items()
            if n in names
        }
        return replace(old, state=state, said=said)

    booleans = {
        name
        for old in dialogue.messages
        for name, value in (old.state or {}).items()
        if isinstance(value, bool)
    }
    return replace(dialogue, messages=tuple(map(message, dialogue.messages)))
