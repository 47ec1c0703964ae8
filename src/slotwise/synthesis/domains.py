"""One schema and one conversation over several tasks."""

import re
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from slotwise.schema import Schema
from slotwise.synthesis import clauses, initiatives, phrasing
from slotwise.synthesis.composer import go_on
from slotwise.synthesis.conversation import Conversation
from slotwise.synthesis.markup import INLINE, labels
from slotwise.synthesis.moves import Moves
from slotwise.synthesis.tasks import Task
from slotwise.synthesis.turns import prompt, question, reply, revise

_VERB = re.compile(
    r"^(find|book|order|report|buy|get|request|apply( for)?|schedule|reserve|submit|arrange|hire"
    r"|rent|renew|cancel|change|create|set up|set|make|send|add|join|register|pay|log|open) "
)
_THINGS = {
    **{"date": ("day", "date"), "time": ("time",), "person": ("name",), "address": ("address",)},
    **{"city": ("city",), "phone": ("number",), "email": ("email",), "postcode": ("postcode",)},
}


def topic(task: Task) -> str:
    """What a user calls the task: `book_table` is "table"."""
    words = re.sub(r"[_.-]+", " ", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", task.name)).lower()
    return _VERB.sub("", words)


def as_domain(task: Task, rng: Random) -> Task:
    """The task with its slots named `task.slot`; some by their kind alone, as others may be."""
    domain, kinds = re.sub(r"\W", "_", task.name), [entry.kind for entry in task.slots]
    taken, slots, renamed = {entry.slot.name for entry in task.slots}, [], {}
    for entry in task.slots:
        name = entry.slot.name
        if entry.kind in _THINGS and kinds.count(entry.kind) == 1 and rng.random() < 0.4:
            common = "phone" if entry.kind == "phone" else _THINGS[entry.kind][-1]
            name = name if common in taken else common
        slots.append(
            replace(entry, slot=replace(entry.slot, name=f"{domain}.{name}", domain=domain))
        )
        renamed[entry.label] = slots[-1].label
    dialogues = tuple(
        tuple(_rename(line, renamed) for line in lines)
        for lines in rng.sample(task.dialogues, min(4, len(task.dialogues)))
    )
    return replace(task, name=domain, slots=tuple(slots), dialogues=dialogues)


def _rename(line: str, names: dict[str, str]) -> str:
    text = INLINE.sub(lambda m: f"<{names[m[1]]}{m[2]}{m[3]}|{m[4]}>", line.split(">> ")[0])
    trailers = [names[x.slot] + x.sign + x.name for x in labels(line) if not x.words]
    return f"{text}>> {'; '.join(trailers)}" if trailers else text


def joint_schema(domains: Sequence[Task]) -> Schema:
    return Schema(
        name="assistant",
        slots={entry.slot.name: entry.slot for task in domains for entry in task.slots},
        domains={task.name: task.about for task in domains},
    )


def converse(
    tasks: Sequence[Task],
    rng: Random,
    moves: Moves,
    written: Sequence[Sequence[str]] = (),
) -> list[str]:
    """Talk through the tasks in order; the first ones follow `written` dialogues, if given."""
    talk = Conversation(tasks[0], rng, moves)
    for index, task in enumerate(tasks):
        if index:
            prompt(talk, talk.move(rng.choice(("ask_more", "ask_open", "close"))))
        talk.turn_to(task)
        lead = talk.move("switch_task") if index and talk.chance(0.8) else ""
        if index < len(written):
            _recite(talk, lead, written[index])
            continue
        initiatives.opening(talk, lead=lead, announce=True)
        if index and talk.chance(0.7):
            _carry_over(talk, tasks[:index])
        go_on(talk, rng.randint(0, 3))
    if len(tasks) > 1 and talk.chance(0.45):
        _go_back(talk, rng.choice(tasks[:-1]))
    return talk.lines


def _recite(talk: Conversation, lead: str, lines: Sequence[str]) -> None:
    """A written dialogue, after a request that shows which task it is about."""
    request = phrasing.message([f"{lead} {initiatives.request(talk)}".strip()], talk.rng, run_on=0)
    first = [f"U: {request} {lines[0][3:]}"] if lines[0][0] == "U" else [f"U: {request}", lines[0]]
    last = max(index for index, line in enumerate(lines) if line[0] == "U")
    for line in (*first, *lines[1 : last + 1]):
        talk.add(line)


def _carry_over(talk: Conversation, earlier: Sequence[Task]) -> None:
    """Give a slot the value that it had in an earlier task: "same day as the ferry"."""
    task = talk.rng.choice(earlier)
    held = [entry for entry in talk.entries.values() if talk.values(entry)]
    sources = [entry for entry in task.slots if entry in held]
    entry = talk.pick(e for e in talk.empty() if any(e.kind == s.kind for s in sources))
    if not entry or not (source := clauses.source_for(talk, entry, sources)):
        return
    alone = sum(e.slot.type == source.slot.type and e.kind == source.kind for e in held) == 1
    taken, name = talk.taken(entry, talk.values(source)[0]), topic(task)
    full = f"{name} {talk.rng.choice(source.called)}"
    full = f"{talk.rng.choice(source.called)} for the {name}" if talk.chance(0.5) else full
    if talk.chance(0.55):
        prompt(talk, question(talk, entry))
        if alone and entry.kind in _THINGS:
            clause = talk.move("same_thing", thing=talk.rng.choice(_THINGS[entry.kind]), topic=name)
        else:
            clause = talk.move("same_asked", source=full)
    else:
        prompt(talk, talk.move("ask_open"))
        if alone and entry.kind in _THINGS:
            clause = talk.move("same_across", slot=talk.called(entry), topic=name)
        else:
            clause = talk.move("same_as", slot=talk.called(entry), source=full)
    reply(talk, clause, taken, asked=entry)


def _go_back(talk: Conversation, task: Task) -> None:
    talk.turn_to(task)
    talk.release()
    if said := revise(talk):
        talk.assistant(talk.move("ack"), talk.move("ask_open"))
        talk.user(f"{talk.move('go_back', topic=topic(task))} {said[0]}", *said[1:])
        go_on(talk, talk.rng.choice((0, 0, 1)))
