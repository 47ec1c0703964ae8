"""Public corpora as training sources. A line is parsed only when it is drawn."""

import json
import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from functools import cache, partial
from itertools import groupby
from operator import attrgetter
from pathlib import Path
from random import Random

from slotwise.corpora.reading import read_squad
from slotwise.dialogue import USER, Dialogue, Message
from slotwise.evaluation.selection import restrict
from slotwise.formats.dialogues import parse_dialogue
from slotwise.formats.text import open_text
from slotwise.schema import Schema, Slot

Labelled = tuple[Schema, Dialogue]
Draw = Callable[[Random], list[Labelled]]
"""Draws a run: dialogues under one schema, whose questions are most of the work on a short one."""

RUN = 4


def lines(path: Path) -> list[str]:
    with open_text(path) as stream:
        return stream.readlines()


def open_slots(folder: Path, split: str = "train") -> list[Callable[[], Labelled]]:
    """One of the open-slots sets, each line with the schema that it names."""
    parse = _open_parser(folder)
    return [partial(parse, line) for line in lines(folder / f"{split}.jsonl.xz")]


def open_runs(folder: Path) -> Draw:
    parse, train = _open_parser(folder), lines(folder / "train.jsonl.xz")
    draw = _runs(train, [json.loads(line)["schema"] for line in train])
    return lambda rng: [*map(parse, draw(rng))]


def _open_parser(folder: Path) -> Callable[[str], Labelled]:
    entries = json.loads((folder / "schemas.json").read_bytes())
    schema = cache(lambda name: Schema.from_dict(entries[name]))

    def parse(line: str) -> Labelled:
        data = json.loads(line)
        return schema(data["schema"]), parse_dialogue(data)

    return parse


def _runs(items: list[str], keys: Sequence[Hashable]) -> Callable[[Random], list[str]]:
    """Draws any item, and others with the same key."""
    alike = defaultdict(list)
    for item, key in zip(items, keys, strict=True):
        alike[key].append(item)

    def draw(rng: Random) -> list[str]:
        pool = alike[rng.choice(keys)]
        return rng.sample(pool, min(RUN, len(pool)))

    return draw


def _by_domains(folder: Path) -> Callable[[Random], list[Dialogue]]:
    train = lines(folder / "train.jsonl")
    draw = _runs(train, [frozenset(json.loads(line)["domains"]) for line in train])
    return lambda rng: [parse_dialogue(json.loads(line)) for line in draw(rng)]


def multiwoz(folder: Path) -> Draw:
    """Under the built-in schema: at times with no `values`, or with only one domain to spare."""
    whole = Schema.load("multiwoz")
    slots = {name: replace(slot, values=()) for name, slot in whole.slots.items()}
    bare, alike = replace(whole, slots=slots), _by_domains(folder)

    def draw(rng: Random) -> list[Labelled]:
        schema, dialogues = whole if rng.random() < 0.88 else bare, alike(rng)
        if rng.random() < 0.5:
            domains = {*(dialogues[0].domains or ()), rng.choice(list(whole.domains))}
            schema = restrict(schema, domains & whole.domains.keys())
        return [(schema, dialogue) for dialogue in dialogues]

    return draw


def sgd(folder: Path) -> Draw:
    """Under any of its six wordings, at times with a service too many or too few."""
    schemas = [Schema.load(path) for path in sorted(folder.glob("train.schema*.json"))]
    alike = _by_domains(folder)

    def draw(rng: Random) -> list[Labelled]:
        schema, dialogues = rng.choice(schemas), alike(rng)
        services = list(dialogues[0].domains or ())
        families = {name.split("_")[0] for name in services}
        if len(services) > 1 and rng.random() < 0.15:
            services.remove(rng.choice(services))
        if rng.random() < 0.4:
            others = [name for name in schema.domains if name.split("_")[0] not in families]
            services += rng.sample(others, rng.choice((1, 1, 2)))
        asked = restrict(schema, services)
        return [(asked, dialogue) for dialogue in dialogues]

    return draw


def squad(path: Path) -> Draw:
    """A sentence as the message, and its paragraph's questions as the slots."""
    paragraphs = [list(group) for _, group in groupby(read_squad(path), attrgetter("passage"))]

    def draw(rng: Random) -> list[Labelled]:
        paragraph = rng.choice(paragraphs)
        questions = rng.sample(paragraph, min(5, len(paragraph)))
        answers = [question.answers[:1] for question in questions]
        anchor = next((answer[0][0] for answer in answers if answer), 0)
        context = paragraph[0].passage
        cuts = [0, *(stop.end() for stop in re.finditer(r"[.?!] (?=[A-Z])", context))]
        start = max(cut for cut in cuts if cut <= anchor)
        end = min((cut for cut in cuts if cut > anchor), default=len(context))
        names = [f"slot{index}" for index in range(1, len(questions) + 1)]
        state = {
            name: context[slice(*answer[0])]
            for name, answer in zip(names, answers, strict=True)
            if answer and start <= answer[0][0] < end
        }
        pairs = zip(names, questions, strict=True)
        slots = {name: Slot(name=name, question=asked.question) for name, asked in pairs}
        message = Message(USER, context[start:end].strip(), state)
        return [(Schema(name="reading", slots=slots), Dialogue(messages=(message,)))]

    return draw
