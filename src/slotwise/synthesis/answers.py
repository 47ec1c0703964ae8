"""Exchanges in which the assistant asks for a slot. Each says whether it could take place."""

from slotwise.synthesis import clauses, identifiers, phrasing
from slotwise.synthesis.conversation import Conversation
from slotwise.synthesis.offers import follow_with_offer
from slotwise.synthesis.tasks import TaskSlot
from slotwise.synthesis.turns import prompt, question, reply, revise, volunteer
from slotwise.synthesis.values import name_choice
from slotwise.synthesis.voice import Value

_SPELLED = ("person", "first_name", "last_name", "city", "street")


def ask(talk: Conversation) -> bool:
    """Ask for an empty slot. The user answers, or does something else."""
    empty = talk.empty()
    if not (entry := talk.pick(empty[:2] if talk.chance(0.5) else empty)):
        return False
    if not (items := clauses.new_items(talk, entry)):
        return False
    asked = [question(talk, entry)]
    if len(entry.paraphrases) > 2 and talk.chance(0.18):
        names = talk.rng.sample(list(entry.paraphrases), min(len(entry.paraphrases), 4))
        options = phrasing.listed([name_choice(n).words for n in names], talk.rng, last="or")
        asked = [*asked[: bool(talk.twins(entry))], talk.move("options", items=options)]
    prompt(talk, *asked)
    if talk.chance(0.3) and _sidestep(talk, entry):
        return True
    long_number = entry.slot.type == "digits" and len(items[0].key) >= 6
    if long_number and not entry.slot.multiple and talk.chance(0.25):
        _dictate(talk, entry, items[0].key)
        return True
    answer = _yes_or_no if entry.kind == "boolean" else _list if entry.slot.multiple else _single
    reply(talk, *answer(talk, entry, items), asked=entry)
    if entry.slot.multiple and talk.chance(0.25):
        talk.assistant(talk.move("ask_more"))
        more = clauses.new_items(talk, talk.touch(entry))
        if more and talk.chance(0.5):
            talk.user(talk.move("list_add", items=clauses.given_items(talk, entry, more)))
        else:
            talk.user(talk.move("list_done"))
    return True


def ask_two(talk: Conversation) -> bool:
    """Ask for two slots at once."""
    plain = [e for e in talk.empty() if e.kind != "boolean" and not e.slot.multiple]
    first, second = talk.pick(plain), talk.pick(plain)
    if not (first and second and (one := talk.draw(first)) and (two := talk.draw(second, one))):
        return False
    if talk.chance(0.5):
        prompt(talk, question(talk, first), question(talk, second))
    else:
        prompt(talk, talk.move("ask_two", slot=talk.called(first), other=talk.called(second)))
    if talk.chance(0.5):
        link = talk.rng.choice(
            (" and ", ", and ") if second in talk.twins(first) else (", ", " and ")
        )
        talk.user(talk.given(first, one) + link + talk.given(second, two))
    else:
        said = [clauses.state(talk, e, [v], plainly=True) for e, v in ((first, one), (second, two))]
        talk.rng.shuffle(said)
        talk.user(*said[: talk.rng.choice((1, 2, 2, 2))])
    return True


def _single(talk: Conversation, entry: TaskSlot, items: list[Value]) -> list[str]:
    value, roll = items[0], talk.rng.random()
    given = talk.given(entry, value)
    if entry.kind in _SPELLED and talk.chance(0.18):
        word = value.words.split()[0 if entry.kind == "street" else -1]
        letters = identifiers.spell(word, talk.rng)
        if word == value.words and talk.chance(0.25):
            return [talk.move("bare", value=talk.mark(entry, Value(value.key, letters)))]
        return [talk.move("spell", value=given, letters=letters)]
    if roll < 0.14 and (wrong := talk.draw(entry, value)):
        move = "self_correct" if roll < 0.08 else "deny_and_give"
        return [talk.move(move, wrong=talk.shown(entry, wrong), value=given)]
    if roll < 0.4:
        return [clauses.state(talk, entry, items)]
    if roll < 0.5 and (bit := clauses.worded(talk, entry, entry.bits, items)):
        return [bit]
    return [given if roll < 0.68 else talk.move("bare", value=given)]


def _yes_or_no(talk: Conversation, entry: TaskSlot, items: list[Value]) -> list[str]:
    key, roll = items[0].key, talk.rng.random()
    moves = ("yes", "no") if key == "true" else ("no", "yes")
    short = phrasing.labelled(talk.move(moves[0]), f"{entry.label}={key}")
    hint = clauses.hinted(talk, entry, items[0])
    if hint and roll < 0.4:
        return [hint] if roll < 0.2 else [short, hint]
    if roll > 0.95:
        value = talk.mark(entry, items[0])
        return [talk.move("change_of_mind", wrong=moves[1], value=value)]
    return [short]


def _list(talk: Conversation, entry: TaskSlot, items: list[Value]) -> list[str]:
    given, roll = clauses.given_items(talk, entry, items), talk.rng.random()
    if roll < 0.15 and (wrong := talk.draw(entry, *items)):
        return [talk.move("list_give_deny", items=given, wrong=wrong.text)]
    if roll < 0.45:
        return [clauses.state(talk, entry, items)]
    return [given if roll < 0.7 else talk.move("bare", value=given)]


def _dictate(talk: Conversation, entry: TaskSlot, digits: str) -> None:
    cut = talk.rng.randint(3, len(digits) - 3)
    voice = talk.voice._replace(spoken=float(talk.voice.speaks(talk.rng)))
    head, tail = (identifiers.say_digits(p, talk.rng, voice) for p in (digits[:cut], digits[cut:]))
    talk.user(talk.move("digits_start", value=f"<{entry.label}|{head}>"))
    if talk.chance(0.85):
        talk.assistant(head if talk.chance(0.15) else "", talk.move("go_on"))
    talk.user(talk.move("digits_more", value=f"<{entry.label}~|{tail}>"))


def _sidestep(talk: Conversation, entry: TaskSlot) -> bool:
    """Anything but a plain answer."""
    if talk.chance(0.5) and (source := clauses.source_for(talk, entry, talk.filled())):
        same = talk.move("same_asked", source=talk.called(source))
        talk.user(same, talk.taken(entry, talk.values(source)[0]))
        return True
    roll, said = talk.rng.random(), []
    if roll < 0.3 and clauses.can_waive(entry):
        move = "any_either" if entry.kind == "boolean" else "any_asked"
        said = [phrasing.labelled(talk.move(move), f"{entry.label}=any")]
    elif roll < 0.36 and entry.slot.multiple and clauses.can_withdraw(entry):
        said = [talk.move("list_none")]
    elif 0.3 <= roll < 0.46:
        said = [talk.move("unsure")]
    elif 0.46 <= roll < 0.58 and clauses.can_deny(entry) and (wrong := talk.draw(entry)):
        move = "list_deny" if entry.slot.multiple else "deny"
        said = [talk.move(move, wrong=talk.shown(entry, wrong))]
    elif 0.58 <= roll < 0.66:
        said = [clauses.wonder(talk, entry)]
    elif roll >= 0.66:
        other = [volunteer(talk, asked=entry)] if roll < 0.84 else revise(talk)
        other = other if roll < 0.95 else [talk.move("chat")]
        if any(other):
            talk.user(*other)
        return any(other)
    if not any(said):
        return False
    reply(talk, *said, asked=entry)
    if talk.last == [entry] and talk.chance(0.4):
        follow_with_offer(talk, entry)
    return True
