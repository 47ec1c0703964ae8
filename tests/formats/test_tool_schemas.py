"""JSON Schemas and OpenAI-style tools as schemas."""

import json
import re

import pytest
import yaml

from slotwise import Schema
from slotwise.errors import InputError

STRICT = {
    "type": "object",
    "$defs": {
        "Size": {"type": "string", "enum": ["small", "large"], "description": "A size"},
        "Address": {
            "type": "object",
            "properties": {"city": {"type": "string", "description": "The city"}},
            "required": ["city"],
            "additionalProperties": False,
        },
    },
    "properties": {
        "size": {"$ref": "#/$defs/Size", "description": "Which size of pizza?"},
        "drinkSize": {"anyOf": [{"$ref": "#/$defs/Size"}, {"type": "null"}]},
        "day": {"type": ["string", "null"], "format": "date"},
        "count": {"type": "integer", "minimum": 1, "exclusiveMaximum": 10},
        "crust": {"type": ["string", "null"], "enum": ["thin", "deep", None]},
        "toppings": {"type": "array", "items": {"type": "string", "enum": ["ham", "egg"]}},
        "home": {"$ref": "#/$defs/Address"},
        "work": {"anyOf": [{"$ref": "#/$defs/Address"}, {"type": "null"}]},
    },
    "required": ["size", "drinkSize", "day", "count", "crust", "toppings", "home", "work"],
    "additionalProperties": False,
}
SLOTS = {
    "size": {"question": "Which size of pizza?", "choices": ["small", "large"], "required": True},
    "drinkSize": {"question": "A size", "choices": ["small", "large"]},
    "day": {"question": "What is the day?", "type": "date"},
    "count": {
        "question": "What is the count?",
        "type": "integer",
        "required": True,
        "min": 1,
        "max": 9,
    },
    "crust": {"question": "What is the crust?", "choices": ["thin", "deep"]},
    "toppings": {
        "question": "What is the toppings?",
        "choices": ["ham", "egg"],
        "multiple": True,
        "required": True,
    },
    "home.city": {"question": "Home: The city", "required": True},
    "work.city": {"question": "Work: The city"},
}
FUNCTION = {"name": "order", "description": "Order a pizza", "parameters": STRICT, "strict": True}
TOOL = {"type": "function", "function": FUNCTION}
HEADER = {"name": "order", "description": "Order a pizza"}


def slot_of(definition, **rest):
    schema = {"type": "object", "properties": {"x": definition}, **rest}
    return Schema.from_dict(schema).slots["x"]


@pytest.mark.parametrize("form", ["data", "json", "yaml"])
@pytest.mark.parametrize(
    "data",
    [
        {**STRICT, "title": "order", "description": "Order a pizza"},
        TOOL,
        FUNCTION,
        {"type": "function", **FUNCTION},
        [TOOL | {"type": "Function"}],
        {"model": "any", "messages": [], "tools": [TOOL]},
        {"functions": [FUNCTION]},
        {**HEADER, "input_schema": STRICT},
        {**HEADER, "inputSchema": STRICT},
        {"type": "json_schema", "json_schema": {**HEADER, "schema": STRICT, "strict": True}},
    ],
)
def test_one_tool_gives_plain_names(tmp_path, data, form):
    path = tmp_path / f"tool.{form}"
    path.write_text(json.dumps(data) if form == "json" else yaml.safe_dump(data, sort_keys=False))
    schema = Schema.from_dict(data) if form == "data" else Schema.load(path)
    assert schema.to_dict() == {**HEADER, "slots": SLOTS}
    assert Schema.from_dict(schema.to_dict()) == schema


def test_several_tools_give_domains():
    parameters = {"type": "object", "properties": {"reason": {"type": "string"}}}
    cancel = {"type": "function", "name": "cancel", "parameters": parameters}
    schema = Schema.from_dict([TOOL, cancel, {"type": "function", "name": "hang_up"}])
    assert schema.domains == {"order": "Order a pizza", "cancel": ""}
    assert list(schema.slots) == [*(f"order.{name}" for name in SLOTS), "cancel.reason"]
    assert schema.slots["order.home.city"].question == "Home: The city"
    assert Schema.from_dict(schema.to_dict()) == schema


@pytest.mark.parametrize(
    ("definition", "kind"),
    [
        ({}, "text"),
        ({"type": "STRING"}, "text"),
        ({"type": "boolean", "default": False, "x-order": 1}, "boolean"),
        ({"type": "string", "format": "time"}, "time"),
        ({"type": "string", "format": "email"}, "email"),
        ({"type": "string", "format": "digits"}, "digits"),
        ({"type": "number", "format": "money"}, "money"),
        ({"type": "integer", "format": "int64"}, "integer"),
        ({"type": ["integer", "number"]}, "number"),
        ({"anyOf": [{"type": "integer"}, {"type": "number"}, {"type": "null"}]}, "number"),
        ({"allOf": [{"type": "number"}, {"minimum": 0}]}, "number"),
    ],
)
def test_types(definition, kind):
    assert slot_of(definition).type == kind


@pytest.mark.parametrize(
    ("definition", "choices", "required"),
    [
        ({"const": "a"}, ["a"], True),
        ({"type": "integer", "enum": [0, 1]}, ["0", "1"], True),
        ({"type": "string", "enum": ["null", "a"]}, ["null", "a"], True),
        ({"enum": ["a"], "nullable": True}, ["a"], False),
        ({"oneOf": [{"const": "a"}, {"enum": ["b", "a"]}, {"const": None}]}, ["a", "b"], False),
    ],
)
def test_choices(definition, choices, required):
    slot = slot_of(definition, required=["x"])
    assert ([choice.name for choice in slot.choices], slot.required) == (choices, required)


def test_exclusive_bounds_leave_the_bound_out():
    assert 0 < slot_of({"type": "number", "exclusiveMinimum": 0}).min < 1e-300
    slot = slot_of({"type": "integer", "exclusiveMinimum": -2.5, "exclusiveMaximum": 2.5})
    assert (slot.min, slot.max) == (-2, 2)


@pytest.mark.parametrize(
    ("limits", "good", "bad"),
    [
        ({"pattern": r"\d"}, "flat 4b", "flat"),
        ({"pattern": "^a|b$"}, "axe", "xax"),
        ({"pattern": r"^\d{3}$"}, "123", "1234"),
        ({"minLength": 2, "maxLength": 3}, "abc", "abcd"),
        ({"pattern": "a", "minLength": 3}, "bab", "ba"),
    ],
)
def test_patterns_and_lengths_keep_their_meaning(limits, good, bad):
    pattern = slot_of({"type": "string", **limits}).pattern
    assert re.fullmatch(pattern, good)
    assert not re.search(pattern, bad)


@pytest.mark.parametrize(
    ("definition", "named"),
    [
        ({"type": "string", "format": "date-time"}, "date-time"),
        ({"type": "string", "format": "uuid"}, "uuid"),
        ({"type": "number", "multipleOf": 5}, "multipleOf"),
        ({"type": "string", "not": {"const": "a"}}, "'not'"),
        ({"type": "string", "required": True}, "'required' is a list"),
        ({"type": ["string", "integer"]}, "integer or string"),
        ({"anyOf": [{"type": "string"}, {"enum": ["a"]}]}, "anyOf"),
        ({"allOf": [{"type": "string"}, {"type": "number"}]}, "'type' is given twice"),
        ({"type": "array", "items": {"properties": {"a": {}}}}, "array of objects"),
        ({"type": "array", "maxItems": 3}, "maxItems"),
        ({"type": "array", "minItems": 2}, "minItems"),
        ({"type": "object"}, "no 'properties'"),
        ({"type": "object", "additionalProperties": {"type": "string"}}, "additionalProperties"),
        ({"$ref": "other.json#/a"}, "not in this file"),
        ({"$ref": "#/$defs/Missing"}, "names nothing"),
        ({"$ref": "#/properties/x"}, "leads back to itself"),
        ({"$ref": "#"}, "lead back to itself"),
        ({"type": "strnig"}, "Did you mean 'string'"),
        (True, "expected a map"),
    ],
)
def test_what_no_slot_can_stand_for_is_named(definition, named):
    with pytest.raises(InputError, match=rf"property 'x[.x]*': .*{re.escape(named)}"):
        slot_of(definition)


@pytest.mark.parametrize(
    ("data", "named"),
    [
        ([TOOL, {"type": "web_search"}], "web_search"),
        ([TOOL, TOOL], "'order' is defined twice"),
        ({"type": "function", "parameters": STRICT}, "no 'name'"),
        ({"type": "function", "name": "ping"}, "no properties"),
        ({"type": "function", "name": "a", "paramters": STRICT}, "Did you mean 'parameters'"),
        ({**STRICT, "required": ["sise"]}, "'sise', which is not a property"),
        ({**STRICT, "dependentRequired": {"day": ["count"]}}, "dependentRequired"),
        ({"type": "array", "items": STRICT}, "must be an object"),
    ],
)
def test_faults_outside_a_property(data, named):
    with pytest.raises(InputError, match=named):
        Schema.from_dict(data)


def test_references_that_multiply_are_refused():
    levels = {f"d{n}": {"anyOf": [{"$ref": f"#/$defs/d{n + 1}"}] * 9} for n in range(12)}
    with pytest.raises(InputError, match="too many others"):
        slot_of({"$ref": "#/$defs/d0"}, **{"$defs": levels | {"d12": {"type": "string"}}})


def test_an_error_has_the_line_of_the_keyword(tmp_path):
    path = tmp_path / "tool.json"
    path.write_text('{"properties": {\n"at": {\n"type": "string",\n"format": "date-time"}}}')
    with pytest.raises(InputError, match=r"tool\.json, line 4: property 'at'"):
        Schema.load(path)
