"""Schema files as people write them, and what is wrong with those that are refused."""

import contextlib
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from slotwise import Schema, limits
from slotwise.errors import InputError
from slotwise.schema import Choice, Slot

DENTIST = """\
name: dentist
locale: en_gb
slots:
  patient:
    question: What is the patient's name?
    required: true
  day: {type: date, prefer: past, min: 2027-01-01}
  treatment:
    choices:
      check-up: [exam]
      cleaning:
  insured: Does the patient have insurance? 🦷
"""


@pytest.fixture
def load(tmp_path):
    def load(text, name="schema.yaml"):
        (tmp_path / name).write_bytes(text.encode() if isinstance(text, str) else text)
        return Schema.load(tmp_path / name)

    return load


def test_every_form_of_slot(load):
    schema = load(DENTIST)
    assert (schema.name, schema.locale) == ("dentist", "en-GB")
    assert list(schema.slots.values()) == [
        Slot(name="patient", question="What is the patient's name?", required=True),
        Slot(name="day", question="What is the day?", type="date", prefer="past", min="2027-01-01"),
        Slot(
            name="treatment",
            question="What is the treatment?",
            choices=(Choice("check-up", ("exam",)), Choice("cleaning")),
        ),
        Slot(name="insured", question="Does the patient have insurance? 🦷"),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + DENTIST,
        DENTIST.replace("\n", "\r\n"),
        DENTIST.replace("\n", "\r"),
        DENTIST.replace("\n", "  \n\n"),
        f"```yaml\n{DENTIST}```\n",
        DENTIST.replace("  ", "\xa0 ").replace(": ", ":\xa0"),
        f"# mine\n---\n{DENTIST}...\n",
        DENTIST.replace("true", "Yes").replace("type: date", "Type: Date"),
    ],
)
def test_ways_of_saving(load, text):
    assert load(text) == load(DENTIST)


@pytest.mark.parametrize("name", ["schema.json", "schema.txt", "schema"])
def test_json_with_tabs_and_escaped_emoji_under_any_name(load, name):
    schema = load(DENTIST)
    assert load(json.dumps(schema.to_dict(), indent="\t"), name) == schema


def test_choices_are_text_as_typed(load):
    slot = load("slots: {a: {choices: [yes, no, 08, 17:30, 1.50, null]}}").slots["a"]
    assert [choice.name for choice in slot.choices] == ["yes", "no", "08", "17:30", "1.50", "null"]


def test_domains_aliases_and_merges(load):
    schema = load(
        "domains:\n"
        "  hotel: {slots: {area: &area {choices: [north]}}}\n"
        "  taxi: {description: A ride, slots: {pickUp: {<<: *area, required: true}}}\n"
    )
    assert schema.domains == {"hotel": "", "taxi": "A ride"}
    assert schema.slots["taxi.pickUp"] == Slot(
        name="taxi.pickUp",
        domain="taxi",
        question="What is the taxi pick up?",
        choices=(Choice("north"),),
        required=True,
    )


def test_slots_as_a_list(load):
    schema = load("slots:\n- city\n- name: day\n  type: date\n- guest: Who is coming?\n")
    assert {name: slot.type for name, slot in schema.slots.items()} == {
        "city": "text",
        "day": "date",
        "guest": "text",
    }


def test_the_built_in_schema():
    schema = Schema.load("multiwoz")
    sizes = [sum(s.domain == domain for s in schema.slots.values()) for domain in schema.domains]
    assert dict(zip(schema.domains, sizes, strict=True)) == {
        "attraction": 3,
        "hotel": 10,
        "restaurant": 7,
        "taxi": 4,
        "train": 6,
    }
    assert Schema.from_dict(schema.to_dict()) == schema


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        ("slots:\n  a:\n    qestion: Hm?", 3, "Did you mean 'question'"),
        ("slots:\n  a:\n    enum: [x]", 3, "Did you mean 'choices'"),
        ("slot:\n  a: Hm?", 1, "Did you mean 'slots'"),
        ("slots:\n  a:\n    type: intger", 3, "Did you mean 'integer'"),
        ("slots:\n  a: Hm?\n  b: Hm?\n  a: Eh?", 4, "'a' is defined twice, first on line 2"),
        ("slots:\n- a\n- a", 3, "'a' is defined twice"),
        ("slots:\n\ta: Hm?", 2, "Use spaces, not tabs"),
        ("slots:\n  a: When: today?", 2, "put quotes round"),
        ("slots:\n  a: date", 2, "is a type"),
        ("slots:\n  a: [x, y]", 2, "write 'choices"),
        ("slots:\n  a:\n    choices: x, y", 3, "must be a list"),
        ("slots:\n  a:\n    choices: {x: [z], y: [z]}", 3, "stands for both"),
        ("slots:\n  a:\n    choices: [x]\n    values: [y]", 4, "cannot go with it"),
        ("slots:\n  a:\n    prefer: past", 3, "does not apply to the type text"),
        ("slots:\n  a:\n    type: number\n    min: 5\n    max: 1", 4, "Swap them"),
        ("slots:\n  a:\n    type: number\n    min: 1,500", 4, "plain number"),
        ("slots:\n  a:\n    type: date\n    min: 1/2/27", 4, "a date such as"),
        ("slots:\n  a:\n    pattern: '('", 3, "not a regular expression"),
        ("slots:\n  a:\n    required: maybe", 3, "true or false"),
        ("slots: {a: *nowhere}", 1, "names nothing"),
        ("slots: &s {a: *s}", 1, "names nothing"),
        ("slots: [a]\n---\nslots: [b]", 3, "second document"),
        ("slots: [a]\nlocale: British English", 2, "such as en-US"),
        ("\n```\nslot: [a]\n```", 3, "Did you mean 'slots'"),
        ('[{"messages": []}]', 1, "this is a dialogue"),
        ("", 1, "has no slots"),
        ('{"messages": []}', 1, "this is a dialogue"),
        ("slots:\n  a: Café?".encode("cp1252"), 2, "encoding UTF-8"),
        ("slots: [a]".encode("utf-16"), 1, "encoding UTF-8"),
    ],
)
def test_an_error_names_file_line_and_fix(load, text, line, message):
    with pytest.raises(InputError, match=rf"schema\.yaml, line {line}: .*{message}"):
        load(text)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"slots": {"a": "?",\n"a": "?"}}', "defined twice"),
        ('{"slots":\n{"a": "?",}}', "extra comma"),
        ('{"slots":\n// mine\n{}}', "no comments"),
    ],
)
def test_json_errors(load, text, message):
    with pytest.raises(InputError, match=f"line 2: .*{message}"):
        load(text, "schema.json")


def test_a_mistyped_name_or_path(tmp_path):
    with pytest.raises(InputError, match="Did you mean 'multiwoz'"):
        Schema.load("multiwos")
    with pytest.raises(InputError, match="Check the path"):
        Schema.load(tmp_path / "absent.yaml")


@pytest.mark.parametrize(
    ("build", "limit"),
    [
        (lambda n: [f"s{i}" for i in range(n)], limits.SLOTS),
        (lambda n: {"a": {"choices": list(range(n))}}, limits.CHOICES_PER_SLOT),
        (lambda n: {"a": {"choices": {"x": list(range(n))}}}, limits.SYNONYMS_PER_CHOICE),
        (lambda n: {"a": {"values": list(range(n))}}, limits.VALUES_PER_SLOT),
        (lambda n: {"a": "?" * n}, limits.QUESTION_CHARACTERS),
        (lambda n: ["a" * n], limits.ENTRY_CHARACTERS),
    ],
)
def test_limits(build, limit):
    assert Schema.from_dict({"slots": build(limit)}).slots
    with pytest.raises(InputError, match=f"{limit:,}"):
        Schema.from_dict({"slots": build(limit + 1)})


@pytest.mark.parametrize("start", ["", "slots: "], ids=["json", "yaml"])
@pytest.mark.parametrize("depth", [33, 100_000])
def test_deep_nesting_is_refused(load, start, depth):
    with pytest.raises(InputError, match=r"nested more than 32 deep|maximum nesting depth"):
        load(start + "[" * depth + "]" * depth)


def test_aliases_that_multiply_are_refused(load):
    lines = [f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]" for n in range(1, 20)]
    with pytest.raises(InputError, match="Use fewer aliases"):
        load("\n".join(["a0: &a0 [x]", *lines]))


VOCABULARY = (
    "slots domains name type choices values min pattern date properties enum $ref anyOf allOf "
    "items required object array string tools function parameters const format # null"
)
WORDS = st.sampled_from(VOCABULARY.split())
ANYTHING = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | WORDS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=3),
    max_leaves=12,
)


@settings(derandomize=True, database=None, deadline=None, max_examples=200)
@given(ANYTHING)
def test_any_data_gives_a_schema_or_an_input_error(data):
    for whole in (data, {"slots": {"a": data}}, {"type": "object", "properties": {"a": data}}):
        schema = None
        with contextlib.suppress(InputError):
            schema = Schema.from_dict(whole)
        assert schema is None or Schema.from_dict(schema.to_dict()) == schema
