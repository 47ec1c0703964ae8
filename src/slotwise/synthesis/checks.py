"""Exchanges in which the assistant mentions a value without proposing it."""

from slotwise.synthesis import clauses, phrasing
from slotwise.synthesis.conversation import Conversation
from slotwise.synthesis.offers import proposal
from slotwise.synthesis.turns import prompt, reply, volunteer


def read_back(talk: Conversation) -> bool:
    """Repeat one value, rightly or wrongly, or several."""
    plain = [e for e in talk.filled() if e.kind != "boolean" and not e.slot.multiple]
    if not (entry := talk.pick(plain)):
        return False
    held = talk.values(entry)[0]
    wrong = proposal(talk, entry) if talk.chance(0.45) else None
    if len(plain) > 1 and talk.chance(0.4):
        parts = [
            f"{talk.called(e)} {(wrong if wrong and e is entry else talk.values(e)[0]).text}"
            for e in plain
        ]
        talk.assistant(talk.move("recap", items=phrasing.listed(parts, talk.rng)))
        if wrong:
            talk.user(talk.move("dispute"), clauses.named(talk, "named", entry, [held]))
        elif talk.chance(0.35) and (change := clauses.correct(talk, entry)):
            talk.user(change)
        else:
            reply(talk, talk.move("confirm"))
        return True
    talk.assistant(talk.move("read_back", slot=talk.called(entry), value=(wrong or held).text))
    if wrong:
        move = "put_right" if talk.chance(0.6) else "say_again"
        reply(talk, talk.move(move, value=talk.given(entry, held), wrong=wrong.text), asked=entry)
    elif talk.chance(0.3) and (new := talk.draw(entry)):
        reply(talk, talk.move("correct_last", value=talk.given(entry, new)), asked=entry)
    else:
        reply(talk, talk.move("confirm"), asked=entry)
    return True


def turn_down(talk: Conversation) -> bool:
    """Say that a value cannot be had. It stays until the user gives another."""
    entry = talk.pick(e for e in talk.changed if clauses.is_wish(e) and not e.slot.multiple)
    if not entry or not talk.values(entry) or not (value := talk.draw(entry)):
        return False
    if not talk.points_to(entry, old := talk.values(entry)[0]):
        return False
    talk.assistant(talk.move("unavailable", old=talk.shown(entry, old)))
    if talk.chance(0.8):
        reply(talk, talk.move("retry", value=talk.given(entry, value)), asked=entry)
    else:
        talk.user(talk.move("insist"))
    return True


def remark(talk: Conversation) -> bool:
    """Mention a value in passing. "Okay" accepts nothing here."""
    entry = talk.pick(filter(clauses.is_wish, talk.task.slots))
    if not entry or not (value := proposal(talk, entry)):
        return False
    prompt(talk, talk.move("remark", value=talk.shown(entry, value)))
    talk.user(talk.move("got_it"), volunteer(talk, asked=entry) if talk.chance(0.6) else "")
    return True
