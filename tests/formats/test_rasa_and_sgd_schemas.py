"""Rasa domains and SGD's schema files as schemas."""

import json

import pytest

from slotwise import InputError, Schema

DOMAIN = """\
version: "3.1"
intents: [greet, {inform: {use_entities: true}}]
slots:
  frame:
    type: categorical
    values: [26, yes, __other__]
    mappings: [{type: from_entity, entity: frame}]
  hours: {type: float, min_value: 0.0, max_value: 1.0, initial_value: 1}
  helmet: {type: bool, influence_conversation: false}
  extras: {type: list}
  rider: {type: any}
  requested_slot: {type: any}
responses:
  utter_ask_frame:
  - image: frames.png
  - text: Which frame size?
  utter_ask_hire_form_hours: [{text: "For how long?"}]
forms:
  hire_form:
    required_slots: [frame, hours]
"""
SERVICE = {
    "service_name": "Ferry_1",
    "description": "Cross the sound",
    "slots": [
        {"name": "port", "description": "Port", "is_categorical": True, "possible_values": ["1"]},
        {"name": "sailing_date", "description": "Day of the crossing", "is_categorical": False},
        {"name": "car", "is_categorical": True, "possible_values": ["True", "False"]},
        {"name": "fare", "description": "What it costs", "is_categorical": False},
    ],
    "intents": [
        {"name": "Find", "required_slots": ["port"], "optional_slots": {"car": "False"}},
        {"name": "Book", "required_slots": ["port", "sailing_date"], "result_slots": ["fare"]},
    ],
}


@pytest.fixture
def load(tmp_path):
    def load(text, name="domain.yml"):
        (tmp_path / name).write_text(text)
        return Schema.load(tmp_path / name)

    return load


def test_a_rasa_domain(load):
    assert load(DOMAIN).to_dict()["slots"] == {
        "frame": {"question": "Which frame size?", "choices": ["26", "yes"], "required": True},
        "hours": {"question": "For how long?", "type": "number", "required": True},
        "helmet": {"question": "What is the helmet?", "type": "boolean"},
        "extras": {"question": "What is the extras?", "multiple": True},
        "rider": {"question": "What is the rider?"},
    }


@pytest.mark.parametrize(
    "form", ["{required_slots: [frame]}", "{required_slots: {frame: []}}", "{frame: []}"]
)
def test_a_slot_is_required_if_every_form_requires_it(load, form):
    slots = load(f"{DOMAIN}  repair_form: {form}\n").slots
    assert [name for name, slot in slots.items() if slot.required] == ["frame"]


@pytest.mark.parametrize(
    "text", ['version: "3.1"\nslots: {a: {type: bool}}', "slots: {a: {type: bool, mappings: []}}"]
)
def test_a_part_of_a_split_domain(load, text):
    assert load(text).slots["a"].type == "boolean"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("type: list", "type: addons.Basket", r"line 10: slot 'extras'.*'addons\.Basket'"),
        ("type: list", "type: list, validation: {rejections: []}", "line 10: .*'validation'"),
        ("type: list", "type: list, colour: red", "line 10: .*unknown key 'colour'"),
        ("type: list", "type: text, values: [a]", "line 10: .*'type: categorical'"),
        ("type: list", "type: categorical", "line 10: .*needs 'values'"),
        ("type: list", "mappings: []", "line 10: .*no 'type'"),
        ("[frame, hours]", "[frame, huors]", "line 20: .*Did you mean 'hours'"),
        (DOMAIN, "intents: [greet]", "has no slots"),
        (DOMAIN, "intents: []\nslots: {a: {question: Which}}", "unknown key 'intents'"),
    ],
)
def test_faults_in_a_rasa_domain(load, old, new, message):
    with pytest.raises(InputError, match=message):
        load(DOMAIN.replace(old, new))


@pytest.mark.parametrize("data", [[SERVICE], SERVICE])
def test_an_sgd_schema(load, data):
    slots = {
        "port": {"question": "Port", "choices": ["1"], "required": True},
        "sailing_date": {"question": "Day of the crossing", "type": "date"},
        "car": {"question": "What is the ferry 1 car?", "type": "boolean"},
    }
    schema = load(json.dumps(data), "schema.json")
    assert schema.to_dict()["domains"] == {
        "Ferry_1": {"description": "Cross the sound", "slots": slots}
    }
    assert schema == Schema.from_dict(data)


def test_a_service_with_no_intents_keeps_every_slot():
    assert len(Schema.from_dict(SERVICE | {"intents": []}).slots) == 4


@pytest.mark.parametrize(
    ("services", "message"),
    [
        ([SERVICE, SERVICE], "'Ferry_1' is defined twice"),
        ([SERVICE, {"slots": []}], "no 'service_name'"),
        ([SERVICE | {"intents": [{"required_slots": ["prot"]}]}], "Did you mean 'port'"),
        ([SERVICE | {"intents": [{"name": "Find"}]}], "no slot that an intent takes"),
        ([{"service_name": "a", "slots": [{"name": "b", "is_categorical": 1}]}], "possible_values"),
        ([{"service_name": "a", "slots": [{"name": "b", "is_list": True}]}], "'is_list'"),
    ],
)
def test_faults_in_an_sgd_schema(services, message):
    with pytest.raises(InputError, match=message):
        Schema.from_dict(services)
