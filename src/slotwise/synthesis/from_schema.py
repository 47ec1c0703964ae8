"""Dialogues for a schema that comes with no wordings, as `slotwise train --synthetic` needs."""

from dataclasses import replace
from functools import partial
from random import Random

from slotwise.dialogue import Dialogue, GoldItem
from slotwise.schema import Choice, Schema, Slot
from slotwise.synthesis import guessing
from slotwise.synthesis.composer import compose
from slotwise.synthesis.domains import converse, topic
from slotwise.synthesis.markup import parse_dialogue
from slotwise.synthesis.moves import load_moves
from slotwise.synthesis.noise import add_noise
from slotwise.synthesis.relabelling import relabel
from slotwise.synthesis.tasks import KINDS, Task, TaskSlot

# While a dialogue is lines of markup, noncharacters stand in for the signs that markup reads.
_SIGNS = "<>|;\n"
_STAND_INS = "".join(chr(0xFDD0 + index) for index in range(len(_SIGNS)))
_HIDE, _SHOW = str.maketrans(_SIGNS, _STAND_INS), str.maketrans(_STAND_INS, _SIGNS)


def task_from_schema(schema: Schema, *, domain: str | None = None) -> Task:
    """Wordings for a schema, or for one of its domains, from its names and questions.

    The task's slots are `s0`, `s1` and so on, by their place in the schema, because a label
    cannot hold every name. `synthesize` gives the names back.
    """
    slots = tuple(
        _entry(slot, f"s{index}", qualified=domain is None)
        for index, slot in enumerate(schema.slots.values())
        if domain in (None, slot.domain)
    )
    about = _hide(schema.description if domain is None else schema.domains.get(domain, ""))
    task = Task(name=_hide(domain or schema.name), about=about, open=(), slots=slots)
    return replace(
        task,
        open=guessing.openings(topic(task)) if domain else (),
        request=guessing.request(about),
    )


def synthesize(schema: Schema, rng: Random) -> Dialogue:
    """A labelled dialogue for the schema. Gold values are choices, booleans or the words said."""
    domains = list(dict.fromkeys(slot.domain for slot in schema.slots.values()))
    count = min(len(domains), rng.choices((1, 2, 3), (55, 38, 7))[0])
    tasks = [task_from_schema(schema, domain=domain) for domain in rng.sample(domains, count)]
    lines = converse(tasks, rng, load_moves()) if len(domains) > 1 else compose(tasks[0], rng)
    inner = Schema(name="", slots={e.label: e.slot for task in tasks for e in task.slots})
    dialogue = parse_dialogue(add_noise(lines, inner, rng, spoken=False), inner)
    slots = {f"s{index}": slot for index, slot in enumerate(schema.slots.values())}
    dialogue = relabel(
        dialogue,
        names={label: slot.name for label, slot in slots.items()},
        values={label: partial(_shown, slot) for label, slot in slots.items()},
    )
    messages = tuple(
        replace(
            message,
            content=message.content.translate(_SHOW),
            said={
                name: {value: words.translate(_SHOW) for value, words in said.items()}
                for name, said in message.said.items()
            },
        )
        for message in dialogue.messages
    )
    return Dialogue(messages=messages)


def _hide(text: str) -> str:
    return text.strip().translate(_HIDE)


def _shown(slot: Slot, item: GoldItem) -> GoldItem:
    """A gold value as the user's own slot has it."""
    if isinstance(item, bool):
        return guessing.answers(slot).get(item, item)
    return item.translate(_SHOW) if isinstance(item, str) else item


def _entry(slot: Slot, label: str, *, qualified: bool) -> TaskSlot:
    kind, called = guessing.kind(slot), [*map(_hide, guessing.called(slot))]
    if qualified and slot.domain:
        called = [f"{_hide(guessing.words(slot.domain))} {name}" for name in called]
    choices = slot.choices if kind == "choice" else ()
    paraphrases = {_hide(c.name): tuple(map(_hide, c.synonyms)) for c in choices}
    # Only a slot declared as digits can take a number dictated in parts.
    type = slot.type if kind == "phone" else KINDS[kind]
    say, bits = guessing.wordings(slot, kind)
    hints = guessing.hints(called[0]) if kind == "boolean" else {}
    return TaskSlot(
        slot=replace(
            slot, name=label, domain=None, type=type, choices=tuple(map(Choice, paraphrases))
        ),
        kind=kind,
        questions=(_hide(slot.question),),
        called=tuple(called),
        ask=tuple(map(_hide, guessing.asks(slot))),
        say=say,
        bits=bits,
        examples=tuple(map(_hide, guessing.examples(slot))) if kind == "text" else (),
        range=guessing.bounds(slot, kind),
        paraphrases=paraphrases,
        hints=hints,
    )
