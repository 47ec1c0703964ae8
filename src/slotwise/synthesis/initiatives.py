"""Exchanges that the user leads: requests, afterthoughts, changes and small talk."""

import re

from slotwise.synthesis import clauses, phrasing
from slotwise.synthesis.conversation import Conversation, confusable
from slotwise.synthesis.lists import change_list
from slotwise.synthesis.turns import acknowledge, led, prompt, question, reply, revise, volunteer

_REQUEST = re.compile(
    r"\b(want|need|like|looking|after|can|could|please|help|here to|let's|do you|hoping|trying)\b"
    r"|^(?!(I|we|my|our|the|there|it|some\w*|a|an|you)\b)"
)


def request(talk: Conversation) -> str:
    """The clause that says what the user has come for."""
    task = talk.task
    if task.open and (not task.request or talk.chance(0.88)):
        return talk.rng.choice(task.open)
    return talk.move("request", task=task.request) if task.request else ""


def opening(talk: Conversation, *, lead: str = "", announce: bool = False) -> None:
    """The first message about a task. With `announce`, it always says which task."""
    count = talk.rng.choices(range(6), (18, 27, 26, 16, 9, 4))[0]
    if not announce and talk.chance(0.12) and (notes := _notes(talk, count + 1)):
        talk.user(notes)
        return
    clause = request(talk) if announce or not count or talk.chance(0.85) else ""
    bits: list[str] = []
    # After a mere statement, a fragment would change its sense: "my boiler broke" "on Friday".
    extensible = clause in talk.task.open and _REQUEST.search(clause)
    while extensible and len(bits) < min(count, 4) and talk.chance(0.75):
        if not (entry := talk.pick(e for e in talk.empty() if e.bits)):
            break
        items = clauses.new_items(talk, entry)
        if items and (bit := clauses.worded(talk, entry, entry.bits, items)):
            bits.append(bit)
    if bits:
        clause = clause.rstrip(".?!") + " " + talk.rng.choice((" ", " ", ", ")).join(bits)
    said = [f"{lead} {clause}".strip()] if clause else []
    for _ in range(count - len(bits)):
        said.append(led(talk, volunteer(talk)) if said else volunteer(talk))
    if talk.chance(0.06):
        said.insert(talk.rng.randint(0, len(said)), talk.move("chat"))
    if talk.chance(0.1):
        said.append(talk.move("tail"))
    greets = not any(said) or (not talk.turns and talk.chance(0.3))
    talk.user(talk.move("hello") if greets else "", *said)


def _notes(talk: Conversation, count: int) -> str:
    """Values with few words or none around them: "Friday, deluxe, for 3 nights"."""
    notes = []
    for _ in range(count):
        entry = talk.pick(e for e in talk.empty() if e.kind != "boolean")
        if not entry or not (items := clauses.new_items(talk, entry)):
            break
        if all(talk.speaks_for_itself(entry, item) for item in items):
            notes.append(clauses.given_items(talk, entry, items))
        elif talk.chance(0.6) and (bit := clauses.worded(talk, entry, entry.bits, items)):
            notes.append(bit)
        else:
            notes.append(f"{talk.called(entry)} {clauses.given_items(talk, entry, items)}")
    return ", ".join(notes)


def _listen(talk: Conversation) -> None:
    """The assistant says something that asks for no slot, or nothing at all."""
    roll = talk.rng.random()
    if roll < 0.6:
        prompt(talk, talk.move("ask_open"))
    elif roll < 0.92:
        talk.assistant(acknowledge(talk), talk.move("aside") if talk.chance(0.2) else "")


def add_more(talk: Conversation) -> bool:
    if not (clause := _notes(talk, 2) if talk.chance(0.15) else volunteer(talk)):
        return False
    _listen(talk)
    reply(talk, led(talk, clause))
    return True


def change(talk: Conversation) -> bool:
    if not (said := revise(talk)):
        return False
    _listen(talk)
    reply(talk, *said, *(revise(talk) if talk.chance(0.12) else ()))
    return True


def edit_list(talk: Conversation) -> bool:
    entry = talk.pick(e for e in talk.filled() if e.slot.multiple)
    if not entry or not (said := change_list(talk, entry)):
        return False
    _listen(talk)
    reply(talk, *said)
    return True


def second_thoughts(talk: Conversation) -> bool:
    """Change or withdraw the value just given, without naming its slot."""
    entry = talk.just_given
    if not entry or entry.slot.multiple or not (value := talk.draw(talk.touch(entry))):
        return False
    old = talk.values(entry)[0]
    if entry.kind == "boolean":
        # "Actually, no" is clear only as a second answer to the slot's own question.
        if not talk.lines[-2:][0].endswith(entry.ask):
            return False
        talk.assistant(talk.move("ack"))
        talk.user(talk.move("flip", value=talk.mark(entry, value)))
        return True
    if talk.chance(0.25) and clauses.can_withdraw(entry):
        if talk.chance(0.8):
            talk.assistant(acknowledge(talk))
        talk.user(phrasing.labelled(talk.move("withdraw_last"), f"{entry.label}=none"))
        return True
    unlike = [
        e for e in talk.empty() if not confusable(e, entry) and e.kind not in ("text", "choice")
    ]
    if talk.chance(0.45) and (asked := talk.pick(unlike)):
        prompt(talk, question(talk, asked))
    else:
        _listen(talk)
    talk.user(talk.move("correct_last", value=talk.given(entry, value)))
    if talk.chance(0.1):
        talk.assistant(acknowledge(talk))
        talk.user(talk.move("revert"), talk.taken(entry, old))
    return True


def same_as(talk: Conversation) -> bool:
    """Give a slot the value of another."""
    entry = talk.pick(e for e in talk.empty() if any(e.kind == f.kind for f in talk.filled()))
    if not entry or not (source := clauses.source_for(talk, entry, talk.filled())):
        return False
    _listen(talk)
    clause = talk.move("same_as", slot=talk.called(entry), source=talk.called(source))
    reply(talk, clause, talk.taken(entry, talk.values(source)[0]))
    return True


def digress(talk: Conversation) -> bool:
    """Small talk, or a value that is only wondered about or ruled out."""
    entry, roll = talk.pick(talk.task.slots), talk.rng.random()
    clause = ""
    if entry and roll < 0.55:
        clause = clauses.wonder(talk, entry) if roll < 0.4 else clauses.deny(talk, entry)
    _listen(talk)
    talk.user(clause or talk.move("chat"))
    if not clause and talk.chance(0.4):
        talk.assistant(talk.move("inform"))
        reply(talk, volunteer(talk) or talk.move("chat"))
    return True


def farewell(talk: Conversation) -> None:
    if talk.chance(0.5):
        prompt(talk, talk.move("close"))
        talk.user(talk.move("bye"))
    else:
        prompt(talk, talk.move("ask_more"))
        talk.user(talk.move("list_done"), talk.move("bye") if talk.chance(0.5) else "")
