"""Changes to a list that already has items."""

from slotwise.synthesis import clauses
from slotwise.synthesis.conversation import Conversation
from slotwise.synthesis.tasks import TaskSlot
from slotwise.synthesis.voice import Value


def change_list(talk: Conversation, entry: TaskSlot) -> list[str]:
    """Clauses that add, remove or swap items, keep one alone, or rule one out."""
    held, new = talk.values(entry), clauses.new_items(talk, entry)[:2]
    old = talk.rng.choice(held)
    # An item shows its list only if no other slot could take it.
    clear = not talk.twins(entry) or talk.last == [entry]
    roll = talk.rng.random()
    if new and roll < 0.38:
        if clear and talk.chance(0.7):
            return [talk.move("list_add", items=clauses.given_items(talk, entry, new))]
        items = clauses.given_items(talk, entry, new)
        return [talk.move("list_add_named", items=items, slot=talk.called(entry))]
    if new and roll < 0.44:
        return [talk.move("list_deny", wrong=new[0].text)]
    if not talk.points_to(entry, old):
        return []
    if new and roll < 0.62:
        value = talk.given(entry, new[0])
        return [talk.move("list_swap", old=_removed(entry, old), value=value)]
    if len(held) > 1 and roll < 0.72 and talk.last == [entry]:
        others = [f">> {entry.label}-{_item(entry, item)}" for item in held if item != old]
        return [talk.move("list_only", value=talk.given(entry, old)), *others]
    removal = talk.move("list_remove", old=_removed(entry, old))
    if new and clear and talk.chance(0.2):
        return [removal, talk.move("list_add", items=clauses.given_items(talk, entry, new))]
    return [removal]


def _item(entry: TaskSlot, value: Value) -> str:
    return value.key if entry.kind == "choice" else value.words


def _removed(entry: TaskSlot, value: Value) -> str:
    return f"<{entry.label}-{_item(entry, value)}|{value.words}>"
