import os
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from slotwise.errors import InputError
from slotwise.synthesis.examples import Generator
from slotwise.synthesis.markup import parse_dialogue
from slotwise.synthesis.noise import add_noise
from slotwise.synthesis.style import Style
from slotwise.synthesis.tasks import read_tasks

RECIPES = sorted((Path(__file__).parents[2] / "recipes" / "tasks").glob("*.yaml"))
PRINT_EXAMPLES = """
import pathlib, random, sys
from slotwise.synthesis import examples, tasks, variation
generator, rng = examples.Generator(tasks.read_tasks(pathlib.Path(sys.argv[1]))), random.Random(1)
for draw in [generator.written, generator.composed] * 100:
    print(ascii(variation.vary_schema(*draw(rng), rng)))
"""


@pytest.fixture(scope="module")
def examples(tasks):
    generator, rng = Generator(tasks), Random(0)
    return [draw(rng) for draw in [generator.written, generator.composed] * 500]


def test_labels_fit_the_schema_and_the_text(examples, check_labels):
    for schema, dialogue in examples:
        check_labels(schema, dialogue)


def test_slots_are_declared_in_many_ways(examples):
    plain = [schema.slots for schema, _ in examples if "breed" in schema.slots]
    assert len({slots["breed"].question for slots in plain}) == 2
    for feature in (
        lambda slots: slots["breed"].values,
        lambda slots: slots["breed"].choices,
        lambda slots: slots["heated"].choices,
        lambda slots: slots["dogs"].choices,
        lambda slots: any(choice.synonyms for choice in slots["room"].choices),
    ):
        assert 0.03 < sum(bool(feature(slots)) for slots in plain) / len(plain) < 0.35


def test_some_examples_span_domains(examples):
    joined = [(schema, dialogue) for schema, dialogue in examples if schema.domains]
    assert 0.08 < len(joined) / len(examples) < 0.16
    counts = {
        len({schema.slots[name].domain for m in dialogue.messages for name in m.state or ()})
        for schema, dialogue in joined
    }
    assert counts >= {1, 2}


def test_some_examples_read_as_speech(examples):
    texts = [" ".join(message.content for message in d.messages) for _, d in examples]
    assert 0.03 < sum(text.islower() and "?" not in text for text in texts) / len(texts) < 0.3


def test_speech_keeps_words_apart_and_labels_tight(kennel):
    lines = ["U: Er...<dogs|two> dogs", "A: Heated?", "U: <heated=true|...yes>"]
    noisy = (add_noise(lines, kennel.schema, Random(seed), spoken=True) for seed in range(50))
    heard = next(version for version in noisy if "?" not in version[1])
    first, _, last = parse_dialogue(heard, kennel.schema).messages
    assert first.content == "er two dogs"
    assert (last.content, last.said) == ("yes", {"heated": {"true": "yes"}})


def test_a_seed_gives_the_same_examples_in_every_process():
    command = [sys.executable, "-c", PRINT_EXAMPLES, Path(__file__).with_name("kennel.yaml")]
    first, second = (
        subprocess.check_output(command, env=os.environ | {"PYTHONHASHSEED": seed})
        for seed in ("1", "2")
    )
    assert first.count(b"\n") == 200
    assert first == second


def test_no_tasks_is_an_error():
    with pytest.raises(InputError, match="at least one task"):
        Generator([])


@pytest.mark.parametrize("path", RECIPES, ids=lambda path: path.stem)
def test_each_recipe_file_generates(path, check_labels):
    generator, rng = Generator(read_tasks(path)), Random(0)
    for draw in [generator.written, generator.composed] * 5:
        check_labels(*draw(rng))


def test_examples_of_one_style_ask_alike_and_tell_apart(tasks, check_labels):
    generator, rng, questions = Generator(tasks), Random(0), set()
    for _ in range(40):
        run = generator.alike(rng, Style(rng.random()), written=1, composed=3)
        [asked] = {tuple(slot.question for slot in schema.slots.values()) for schema, _ in run}
        questions.add(asked)
        assert len({dialogue.messages[0].content for _, dialogue in run}) > 1
        for schema, dialogue in run:
            check_labels(schema, dialogue)
    assert len(questions) > 10
