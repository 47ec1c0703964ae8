"""What a user can say about one slot, so clearly that it may stand anywhere in a message.

Each function returns a labelled clause, or an empty one where it has nothing to say.
"""

import re

from slotwise.synthesis import phrasing
from slotwise.synthesis.conversation import Conversation
from slotwise.synthesis.tasks import TaskSlot, Wordings
from slotwise.synthesis.voice import Value

_WISH = re.compile(
    r"\b(want|you like|prefer|suit|should|shall|need|wish|in mind|budget)", re.IGNORECASE
)
_OPEN_KINDS = ("choice", "date", "time", "text", "city", "money", "integer", "boolean", "company")
_INDIFFERENT = re.compile(r"\b(any\w*|either|whatever|flexible|no.pref\w*|don.?t.?care)\b")
_COPIED = ("date", "time", "person", "address", "city", "phone", "email", "postcode", "integer")


def is_wish(entry: TaskSlot) -> bool:
    """Whether the slot holds something that the user chooses, not a fact about them."""
    wished = entry.kind in ("date", "time") or _WISH.search(" ".join(entry.ask + entry.questions))
    return entry.kind in _OPEN_KINDS and bool(wished)


def can_waive(entry: TaskSlot) -> bool:
    """Whether "no preference" makes sense, and is not one of the choices."""
    return is_wish(entry) and not _INDIFFERENT.search(" ".join(entry.paraphrases).lower())


def can_withdraw(entry: TaskSlot) -> bool:
    """A boolean cannot: "forget the parking" means no. Nor can a slot with a choice of none."""
    return entry.kind != "boolean" and not any(
        re.match(r"no(ne|thing)?\b", name.lower()) for name in entry.paraphrases
    )


def new_items(talk: Conversation, entry: TaskSlot) -> list[Value]:
    """One new value, or up to four for a list."""
    count = talk.rng.choices((1, 2, 3, 4), (45, 35, 15, 5))[0] if entry.slot.multiple else 1
    items: list[Value] = []
    for _ in range(count):
        if value := talk.draw(entry, *items):
            items.append(value)
    return items


def given_items(talk: Conversation, entry: TaskSlot, items: list[Value]) -> str:
    return phrasing.listed([talk.given(entry, item) for item in items], talk.rng)


def worded(talk: Conversation, entry: TaskSlot, wordings: Wordings, items: list[Value]) -> str:
    """Values in one of the task's own wordings that no other slot shares."""
    shared = {wording for twin in talk.twins(entry) for wording in twin.say + twin.bits}
    usable = [w for w in wordings if w not in shared and re.search(items[0].fits, w)]
    if not usable:
        return ""
    wording = talk.rng.choice(usable)
    marked = phrasing.listed([talk.mark(entry, item) for item in items], talk.rng)
    wrong = talk.draw(entry, *items) if talk.chance(0.1) else None
    if not wrong or wrong.fits:
        return phrasing.place(wording, items[0], marked)
    if len(items) == 1 and not items[0].fits and talk.chance(0.6):
        slip = talk.move("slip", wrong=wrong.words, value=items[0].article + marked)
        return phrasing.place(wording, wrong._replace(key=items[0].key), slip)
    denial = talk.move("but_not", wrong=wrong.text)
    return f"{phrasing.place(wording, items[0], marked)}, {denial}"


def hinted(talk: Conversation, entry: TaskSlot, value: Value) -> str:
    """A clause that implies a choice, or true or false."""
    if not (hints := entry.hints.get(value.key)):
        return ""
    sign = "+" if entry.slot.multiple else "="
    return phrasing.labelled(talk.rng.choice(hints), f"{entry.label}{sign}{value.key}")


def named(talk: Conversation, move: str, entry: TaskSlot, items: list[Value]) -> str:
    marked = phrasing.listed([item.article + talk.mark(entry, item) for item in items], talk.rng)
    return talk.move(move, slot=talk.called(entry), value=marked)


def state(
    talk: Conversation, entry: TaskSlot, items: list[Value] | None = None, *, plainly: bool = False
) -> str:
    """Give a value. With `plainly`, in words that name the slot, as a twin is under discussion."""
    if not (items := items or new_items(talk, entry)):
        return ""
    if entry.kind == "boolean":
        hint = hinted(talk, entry, items[0]) if talk.chance(0.95) else ""
        return hint or named(talk, "named_boolean", entry, items)
    clause = hinted(talk, entry, items[0]) if len(items) == 1 and talk.chance(0.3) else ""
    wordings = entry.say
    if plainly:
        own = phrasing.stems(" ".join(entry.called + entry.questions))
        own -= phrasing.stems(
            " ".join(w for e in talk.twins(entry) for w in e.called + e.questions)
        )
        wordings = tuple(wording for wording in wordings if phrasing.stems(wording) & own)
    if not clause and talk.chance(0.8):
        clause = worded(talk, entry, wordings, items)
    return clause or named(talk, "named", entry, items)


def correct(talk: Conversation, entry: TaskSlot) -> str:
    """Replace a held value, by the slot's name, the old value, or saying it afresh."""
    if entry.slot.multiple or not (value := talk.draw(entry)):
        return ""
    old, roll = talk.values(entry), talk.rng.random()
    if old and roll < 0.3 and talk.points_to(entry, old[0]):
        shown = talk.shown(entry, old[0])
        return talk.move("correct_old", old=shown, value=talk.given(entry, value))
    if entry.kind != "boolean" and roll < 0.55:
        return named(talk, "correct_named", entry, [value])
    if roll < 0.7 and talk.speaks_for_itself(entry, value):
        return talk.move("correct_unnamed", value=talk.given(entry, value))
    clause = state(talk, entry, [value], plainly=bool(talk.twins(entry)))
    return f"{talk.move('correct_lead')} {clause}" if talk.chance(0.85) else clause


def withdraw(talk: Conversation, entry: TaskSlot) -> str:
    if not can_withdraw(entry):
        return ""
    old = talk.values(entry)[0]
    if entry.slot.multiple:
        clause = talk.move("list_clear", slot=talk.called(entry))
    elif talk.chance(0.35) and talk.points_to(entry, old):
        clause = talk.move("withdraw_old", old=talk.shown(entry, old))
    else:
        clause = talk.move("withdraw_named", slot=talk.called(entry))
    return phrasing.labelled(clause, f"{entry.label}=none")


def waive(talk: Conversation, entry: TaskSlot) -> str:
    """Have no preference."""
    if not can_waive(entry):
        return ""
    move = "any_boolean" if entry.kind == "boolean" else "any_named"
    clause = phrasing.labelled(talk.move(move, slot=talk.called(entry)), f"{entry.label}=any")
    return f"{talk.move('correct_lead')} {clause}" if talk.values(entry) else clause


def deny(talk: Conversation, entry: TaskSlot) -> str:
    """Rule a value out, which sets nothing."""
    if not can_deny(entry) or not (wrong := talk.draw(entry)):
        return ""
    if entry.slot.multiple:
        return talk.move("list_deny", wrong=wrong.text)
    return talk.move("deny_named", slot=talk.called(entry), wrong=wrong.text)


def can_deny(entry: TaskSlot) -> bool:
    """Not with two choices, where ruling one out would pick the other."""
    return entry.kind != "boolean" and (entry.slot.multiple or len(entry.paraphrases) not in (1, 2))


def wonder(talk: Conversation, entry: TaskSlot) -> str:
    """Mention a value without choosing it."""
    wrong = talk.draw(entry) if entry.kind != "boolean" else None
    move = "wonder" if is_wish(entry) else "recall"
    return talk.move(move, wrong=talk.shown(entry, wrong)) if wrong else ""


def postpone(talk: Conversation, entry: TaskSlot) -> str:
    return talk.move("unsure_named", slot=talk.called(entry))


def source_for(talk: Conversation, entry: TaskSlot, among: list[TaskSlot]) -> TaskSlot | None:
    """A filled slot whose value this one could share."""
    if entry.slot.multiple:
        return None
    return talk.pick(
        source
        for source in among
        if source.kind == entry.kind
        and len(talk.values(source)) == 1
        and not source.slot.multiple
        and _shareable(entry, source, talk.values(source)[0])
    )


def _shareable(entry: TaskSlot, source: TaskSlot, value: Value) -> bool:
    if entry.kind == "choice":
        return (
            value.key in entry.paraphrases
            and len(entry.paraphrases.keys() & source.paraphrases) > 1
        )
    bounds = [(e.slot.min, e.slot.max, e.slot.pattern) for e in (entry, source)]
    if entry.kind == "integer":
        low, high = entry.range or (1, 12)
        return value.key.isdecimal() and low <= int(value.key) <= high
    whole = entry.kind != "phone" or value.key.isdecimal()  # not one dictated in parts
    return entry.kind in _COPIED and whole and bounds[0] == bounds[1]
