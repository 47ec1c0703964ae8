"""What surrounds the point of a message: acknowledgements, asides and further values."""

from slotwise.synthesis import clauses, phrasing
from slotwise.synthesis.conversation import Conversation
from slotwise.synthesis.lists import change_list
from slotwise.synthesis.tasks import TaskSlot


def prompt(talk: Conversation, *said: str) -> None:
    """The assistant reacts to the last message, then says this."""
    if not talk.lines:
        talk.assistant(*said)
        return
    aside = talk.move("aside") if talk.chance(0.07) else ""
    reacts = talk.chance(0.6 if talk.changed else 0.3)
    talk.assistant(acknowledge(talk) if reacts else "", aside, *said)


def acknowledge(talk: Conversation) -> str:
    echoed = [e for e in talk.changed if e.kind != "boolean" and talk.values(e)]
    if not echoed or talk.chance(0.65):
        return talk.move("ack")
    values = [talk.shown(entry, value) for entry in echoed[:3] for value in talk.values(entry)]
    return talk.move("ack_value", value=phrasing.listed(values, talk.rng))


def question(talk: Conversation, entry: TaskSlot) -> str:
    shared = {ask for other in talk.task.slots if other is not entry for ask in other.ask}
    asks = [ask for ask in entry.ask if ask not in shared]
    if asks and talk.chance(0.92 if entry.kind == "boolean" else 0.8):
        return talk.rng.choice(asks)
    move = "ask_boolean" if entry.kind == "boolean" else "ask_named"
    return talk.move(move, slot=talk.called(entry))


def volunteer(talk: Conversation, *, asked: TaskSlot | None = None) -> str:
    """A clause about some empty slot: mostly its value."""
    if not (entry := talk.pick(talk.empty())):
        return ""
    others = (clauses.waive, clauses.deny, clauses.postpone)
    other = talk.rng.choices((*others, None), (9, 4, 3, 84))[0]
    plainly = asked is not None and asked in talk.twins(entry)
    return (other and other(talk, entry)) or clauses.state(talk, entry, plainly=plainly)


def revise(talk: Conversation) -> list[str]:
    """Clauses that change some slot that has been settled."""
    if not (entry := talk.pick(e for e in talk.task.slots if e.label in talk.held)):
        return []
    roll = talk.rng.random()
    if not talk.values(entry):
        clause = clauses.state(talk, entry, plainly=True)
        return [f"{talk.move('correct_lead')} {clause}"] if clause else []
    if entry.slot.multiple and roll < 0.88:
        return change_list(talk, entry)
    act = clauses.correct if roll < 0.68 else clauses.waive if roll < 0.76 else clauses.withdraw
    return [*filter(None, [act(talk, entry)])]


def reply(talk: Conversation, *said: str, asked: TaskSlot | None = None) -> None:
    """The user says this, and sometimes more."""
    more: list[str] = []
    while len(more) < 3 and talk.chance(0.22):
        more.append(led(talk, volunteer(talk, asked=asked)))
    if asked and talk.chance(0.07):
        more += revise(talk)
    if talk.chance(0.1):
        more.append(talk.move(talk.rng.choice(("tail", "chat"))))
    talk.user(*said, *more)


def led(talk: Conversation, clause: str) -> str:
    """A clause that may begin "Oh, and" or "By the way"."""
    if not clause or talk.chance(0.5):
        return clause
    return f"{'and' if talk.chance(0.4) else talk.move('lead')} {clause}"
