"""Public corpora as training sources. A line is parsed only when it is drawn."""

import json
import re
from collections.abc import Callable
from dataclasses import replace
from functools import cache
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
Draw = Callable[[Random], Labelled]


def lines(path: Path) -> list[str]:
    with open_text(path) as stream:
        return stream.readlines()


def open_slots(folder: Path, split: str = "train") -> list[Callable[[], Labelled]]:
    """One of the open-slots sets, each line with the schema that it names."""
    entries = json.loads((folder / "schemas.json").read_bytes())
    schema = cache(lambda name: Schema.from_dict(entries[name]))

    def parse(line: str) -> Labelled:
        data = json.loads(line)
        return schema(data["schema"]), parse_dialogue(data)

    return [lambda line=line: parse(line) for line in lines(folder / f"{split}.jsonl.xz")]


def multiwoz(folder: Path) -> Draw:
    """Mostly under the built-in schema; otherwise with fewer domains and no `values`."""
    whole, train = Schema.load("multiwoz"), lines(folder / "train.jsonl")
    bare = replace(whole, slots={name: replace(s, values=()) for name, s in whole.slots.items()})

    def draw(rng: Random) -> Labelled:
        dialogue = parse_dialogue(json.loads(rng.choice(train)))
        if rng.random() < 0.85:
            return whole, dialogue
        domains = {*(dialogue.domains or ()), rng.choice(list(whole.domains))}
        return restrict(bare, domains & whole.domains.keys()), dialogue

    return draw


def sgd(folder: Path) -> Draw:
    """Under any of its six wordings, at times with a service too many or too few."""
    schemas = [Schema.load(path) for path in sorted(folder.glob("train.schema*.json"))]
    train = lines(folder / "train.jsonl")

    def draw(rng: Random) -> Labelled:
        schema, dialogue = rng.choice(schemas), parse_dialogue(json.loads(rng.choice(train)))
        services = list(dialogue.domains or ())
        families = {name.split("_")[0] for name in services}
        if len(services) > 1 and rng.random() < 0.15:
            services.remove(rng.choice(services))
        if rng.random() < 0.4:
            others = [name for name in schema.domains if name.split("_")[0] not in families]
            services += rng.sample(others, rng.choice((1, 1, 2)))
        return restrict(schema, services), dialogue

    return draw


def squad(path: Path) -> Draw:
    """A sentence as the message, and its paragraph's questions as the slots."""
    paragraphs = [list(group) for _, group in groupby(read_squad(path), attrgetter("passage"))]

    def draw(rng: Random) -> Labelled:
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
        return Schema(name="reading", slots=slots), Dialogue(messages=(message,))

    return draw
