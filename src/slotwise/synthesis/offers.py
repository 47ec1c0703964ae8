"""Exchanges in which the assistant proposes a value."""

import re

from slotwise.synthesis import clauses, phrasing
from slotwise.synthesis.conversation import Conversation
from slotwise.synthesis.tasks import TaskSlot
from slotwise.synthesis.turns import prompt, question, reply, volunteer
from slotwise.synthesis.values import name_choice
from slotwise.synthesis.voice import Value

_PERSONAL = re.compile(r"\b(I|my|me|we|our|us)\b")
_ORDINAL = re.compile(r"first|second|last|\b(1st|2nd|one|two|1|2)\b(?![:./])", re.IGNORECASE)


def proposal(talk: Conversation, entry: TaskSlot, *avoid: Value) -> Value | None:
    """A value as an assistant would put it: a choice mostly by its name, and nothing vague."""
    value = talk.draw(entry, *avoid) if entry.kind != "boolean" else None
    if value and entry.kind == "choice" and talk.chance(0.8):
        return name_choice(value.key)
    return value if value and value.key != "few" else None


def _bit(talk: Conversation, entry: TaskSlot, value: Value) -> str:
    """A fragment such as "for 3 nights" that the assistant could say too, if there is one."""
    shared = {bit for twin in talk.twins(entry) for bit in twin.bits}
    bits = [
        bit
        for bit in entry.bits
        if bit not in shared and not _PERSONAL.search(bit) and re.search(value.fits, bit)
    ]
    return phrasing.place(talk.rng.choice(bits), value, value.words) if bits else ""


def offer(talk: Conversation) -> bool:
    """Propose a value for an empty slot, or an item for a list."""
    open_slots = [e for e in talk.task.slots if e.slot.multiple or not talk.values(e)]
    wishes = [entry for entry in open_slots if clauses.is_wish(entry)]
    entry = talk.pick(wishes if wishes and talk.chance(0.8) else open_slots)
    if not entry or not (value := proposal(talk, entry)):
        return False
    shown, clear = talk.shown(entry, value), talk.speaks_for_itself(entry, value)
    if entry.slot.multiple:
        if not clear and talk.last != [entry]:
            return False
        prompt(talk, talk.move("offer_item", value=shown))
    elif not clauses.is_wish(entry):
        prompt(talk, talk.move("offer_known", slot=talk.called(entry), value=value.text))
        _check(talk, entry, value)
        return True
    elif talk.chance(0.33) and (other := proposal(talk, entry, value)):
        two = talk.move("offer_two", value=shown, other=talk.shown(entry, other))
        prompt(talk, "" if clear else question(talk, entry), two)
        _choose(talk, entry, value, other)
        return True
    elif talk.chance(0.35) and (bit := _bit(talk, entry, value)):
        prompt(talk, talk.move("offer_bit", bit=bit))
    elif talk.chance(0.7 if clear else 0.3):
        prompt(talk, "" if clear else question(talk, entry), talk.move("offer", value=shown))
    else:
        prompt(talk, talk.move("offer_named", slot=talk.called(entry), value=value.text))
    _respond(talk, entry, value)
    return True


def follow_with_offer(talk: Conversation, entry: TaskSlot, *avoid: Value) -> None:
    """Propose a value for the slot that was just discussed and left open."""
    if clauses.is_wish(entry) and (value := proposal(talk, entry, *avoid)):
        talk.assistant(talk.move("offer", value=talk.shown(talk.touch(entry), value)))
        _respond(talk, entry, value)


def _respond(talk: Conversation, entry: TaskSlot, value: Value) -> None:
    roll = talk.rng.random()
    if roll < 0.35:
        reply(talk, talk.move("accept"), talk.taken(entry, value), asked=entry)
    elif roll < 0.45:
        reply(talk, talk.move("accept_value", value=talk.given(entry, value)), asked=entry)
    elif roll < 0.6 and not entry.slot.multiple and (other := talk.draw(entry, value)):
        reply(talk, talk.move("counter", value=talk.given(entry, other)), asked=entry)
    elif roll < 0.83:
        move = "refuse" if talk.chance(0.7) else "refuse_value"
        reply(talk, talk.move(move, wrong=talk.shown(entry, value)), asked=entry)
        if talk.last == [entry] and talk.chance(0.45):
            follow_with_offer(talk, entry, value)
    elif roll < 0.89 and (clause := volunteer(talk, asked=entry)):
        talk.user(f"{talk.move('before_answering')} {clause}")
    else:
        talk.user(talk.move("stall"))
        if talk.chance(0.4):
            talk.assistant(talk.move("reassure"))
            accepted = talk.chance(0.65)
            said = talk.move("accept_late" if accepted else "refuse_late")
            talk.user(said, talk.taken(entry, value) if accepted else "")


def _choose(talk: Conversation, entry: TaskSlot, first: Value, second: Value) -> None:
    roll, value = talk.rng.random(), talk.rng.choice((first, second))
    # "The first" would be ambiguous beside "first class" or "the 2nd".
    if roll < 0.5 and not _ORDINAL.search(f"{first.words} {second.words}"):
        move = "pick_first" if value is first else "pick_second"
        said = [talk.move(move), talk.taken(entry, value)]
    elif roll < 0.78:
        move = talk.rng.choice(("bare", "accept_value"))
        said = [talk.move(move, value=talk.given(entry, value))]
    elif roll < 0.86 and (third := talk.draw(entry, first, second)):
        said = [talk.move("refuse_both"), talk.move("retry", value=talk.given(entry, third))]
    else:
        said = [talk.move("refuse_both" if roll < 0.95 else "unsure")]
    reply(talk, *said, asked=entry)


def _check(talk: Conversation, entry: TaskSlot, value: Value) -> None:
    """The user confirms or rejects a fact from the assistant's records."""
    roll = talk.rng.random()
    if roll < 0.55:
        reply(talk, talk.move("confirm"), talk.taken(entry, value), asked=entry)
    elif roll < 0.8 and (right := talk.draw(entry, value)):
        said = talk.move("put_right", value=talk.given(entry, right), wrong=value.text)
        reply(talk, said, asked=entry)
    else:
        reply(talk, talk.move("dispute"), asked=entry)


def offer_change(talk: Conversation) -> bool:
    """Propose another value for a slot that has one."""
    entry = talk.pick(e for e in talk.filled() if clauses.is_wish(e) and not e.slot.multiple)
    if not entry or not (value := proposal(talk, entry)):
        return False
    if not talk.points_to(entry, old := talk.values(entry)[0]):
        return False
    shown = talk.shown(entry, value)
    talk.assistant(talk.move("offer_change", old=talk.shown(entry, old), value=shown))
    roll = talk.rng.random()
    if roll < 0.35:
        said = [talk.move("accept"), talk.taken(entry, value)]
    elif roll < 0.45:
        said = [talk.move("accept_value", value=talk.given(entry, value))]
    elif roll < 0.58 and (third := talk.draw(entry, value)):
        said = [talk.move("counter", value=talk.given(entry, third))]
    else:
        move = talk.rng.choices(("keep_old", "refuse", "refuse_value", "stall"), (5, 2, 1, 1))[0]
        said = [talk.move(move, wrong=shown)]
    reply(talk, *said, asked=entry)
    return True


def offer_pair(talk: Conversation) -> bool:
    """Propose values for two slots at once. The user takes both, one or neither."""
    wishes = [e for e in talk.empty() if e.bits and clauses.is_wish(e) and not e.slot.multiple]
    first, second = talk.pick(wishes), talk.pick(wishes)
    if not (first and second and (one := proposal(talk, first))):
        return False
    if not (two := proposal(talk, second, one)):
        return False
    bits = [_bit(talk, first, one), _bit(talk, second, two)]
    if not all(bits):
        return False
    talk.rng.shuffle(bits)
    prompt(talk, talk.move("offer_bit", bit=" ".join(bits)))
    roll = talk.rng.random()
    if roll < 0.5:
        reply(talk, talk.move("accept"), talk.taken(first, one), talk.taken(second, two))
    elif roll < 0.75 and (other := talk.draw(second, one, two)):
        kept = talk.move("accept_part", value=talk.given(first, one))
        talk.user(f"{kept} {clauses.state(talk, second, [other], plainly=True)}")
    else:
        talk.user(talk.move("refuse" if roll < 0.93 else "stall"))
    return True
