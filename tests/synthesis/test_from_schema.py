import re
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from slotwise.schema import Choice, Schema, Slot
from slotwise.synthesis.from_schema import synthesize, task_from_schema


def schema_of(**slots):
    return Schema.from_dict({"name": "test", "slots": slots})


def dialogues(schema, count=150):
    return [synthesize(schema, Random(seed)) for seed in range(count)]


def held(schema, name):
    golds = [m.state.get(name) for d in dialogues(schema) for m in d.messages if m.state]
    items = {item for gold in golds for item in (gold if isinstance(gold, list) else [gold])}
    return items - {None, "dontcare"}


@pytest.mark.parametrize(
    ("name", "slot", "kind", "called"),
    [
        ("patient", "What is the patient's name?", "person", ("patient", "name")),
        ("pickUpCity", "Where is the car collected?", "city", ("pick up city",)),
        ("ref", "Which booking is it?", "code", ("ref", "booking")),
        ("dob", {"type": "date"}, "birth_date", ("dob",)),
        ("n", {"type": "integer", "question": "How many rooms?"}, "integer", ("number of rooms",)),
        ("has_pets", {"choices": ["yes", "no"]}, "boolean", ("pets",)),
    ],
)
def test_kind_and_names_are_guessed(name, slot, kind, called):
    (entry,) = task_from_schema(schema_of(**{name: slot})).slots
    assert (entry.kind, entry.called) == (kind, called)


def test_the_assistant_addresses_the_user():
    schema = schema_of(a="What food does the user want?", b="What is the caller's name?")
    assert [entry.ask for entry in task_from_schema(schema).slots] == [
        ("What food do you want?",),
        ("What is your name?",),
    ]


def test_domains_are_discussed_alone_and_together(check_labels):
    schema, counts = Schema.load("multiwoz"), set()
    for dialogue in dialogues(schema):
        check_labels(schema, dialogue)
        counts.add(len({name.split(".")[0] for m in dialogue.messages for name in m.state or ()}))
    assert counts >= {1, 2}


@pytest.mark.parametrize("multiple", [False, True])
def test_every_type_is_labelled(check_labels, multiple):
    types = ("text", "integer", "number", "date", "time", "money", "digits", "email")
    schema = schema_of(**{f"my {t}": {"type": t, "multiple": multiple} for t in types})
    made = dialogues(schema, 400)
    for dialogue in made:
        check_labels(schema, dialogue)
    assert {name for d in made for m in d.messages for name in m.state or ()} == set(schema.slots)


def test_values_respect_the_schema():
    schema = schema_of(
        seats={"type": "integer", "min": 101, "max": 103},
        day={"type": "date", "min": "2027-03-01", "max": "2027-03-20"},
        ticket={"pattern": r"[A-Z]{2}\d{3}"},
        clinic={"values": ["Mill Road", "Riverside"]},
        fruit="Which fruit, such as mango, kiwi or lime?",
        pets={"choices": ["Yes", "No"]},
    )
    assert all(re.search(r"10[123]|hundred", words) for words in held(schema, "seats"))
    assert all(re.search(r"(?i)mar.*(2027|twenty seven)", day) for day in held(schema, "day"))
    assert all(re.fullmatch(r"(?i)[a-z]{2}\d{3}", code) for code in held(schema, "ticket"))
    assert {words.lower() for words in held(schema, "clinic")} == {"mill road", "riverside"}
    assert {words.lower() for words in held(schema, "fruit")} == {"mango", "kiwi", "lime"}
    assert held(schema, "pets") == {"Yes", "No"}


def test_markup_in_a_schema_stays_text(check_labels):
    choices = ["<18", "a|b", "x >> y=z; q", "none", "any", "{value}"]
    schema = schema_of(
        **{"a <b|c>": {"question": "Is <s0|this> it >> s0=none?", "choices": choices}}
    )
    made = dialogues(schema)
    for dialogue in made:
        check_labels(schema, dialogue)
    assert held(schema, "a <b|c>") == set(choices)
    assert any("Is <s0|this> it >> s0=none?" in m.content for d in made for m in d.messages)


WORDS = st.text("ab1 <>|;=+-~{}.,?!\\é", min_size=1, max_size=6).filter(lambda w: w == w.strip())


@settings(derandomize=True, deadline=None, max_examples=150)
@given(WORDS, st.lists(WORDS, min_size=1, max_size=4, unique=True), st.booleans(), st.integers())
def test_any_words_can_name_a_slot_or_value(check_labels, name, words, multiple, seed):
    slots = [
        Slot(name=name, question=name, choices=tuple(map(Choice, words)), multiple=multiple),
        Slot(name="open", question=f"{name}?", values=tuple(words), multiple=multiple),
    ]
    schema = Schema(name=name, description=name, slots={slot.name: slot for slot in slots})
    rng = Random(seed)
    for _ in range(5):
        check_labels(schema, synthesize(schema, rng))
