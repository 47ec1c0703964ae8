"""States as the arguments of tool calls."""

import json

import pytest

from slotwise import InputError, SlotValue, State
from slotwise.integrations.tools import to_arguments
from slotwise.state import list_of

PLACE = {"properties": {"city": {}, "floor": {"type": "integer"}}, "required": ["city"]}


def tool(name="order", required=(), **properties):
    parameters = {"type": "object", "properties": properties, "required": list(required)}
    return {"type": "function", "function": {"name": name, "parameters": parameters}}


def said(value):
    if isinstance(value, list):
        return list_of([said(item) for item in value])
    return SlotValue(value=value, text="a few", confidence=1, evidence=None)


def state(values):
    return State({name: said(value) for name, value in values.items()})


@pytest.mark.parametrize(
    ("definition", "value", "argument"),
    [
        ({"type": "integer", "enum": [0, 1]}, "0", "0"),
        ({"type": "number", "enum": [0.5, 2.0]}, "2.0", "2.0"),
        ({"type": "string", "enum": ["1", "2"]}, "2", '"2"'),
        ({"enum": [1, True, "many"]}, "true", "true"),
        ({"oneOf": [{"const": 3}, {"const": 4}]}, "4", "4"),
        ({"type": "array", "items": {"enum": [1, 2]}}, ["2", "1"], "[2, 1]"),
        ({"type": "array"}, ["ham"], '["ham"]'),
        ({"type": "boolean"}, False, "false"),
        ({"enum": ["red", "dontcare"]}, "dontcare", '"dontcare"'),
        ({"type": ["integer", "null"]}, "dontcare", "null"),
        ({"enum": ["red", ""]}, "dontcare", '""'),
    ],
)
def test_a_value_has_the_json_type_of_its_parameter(definition, value, argument):
    arguments = to_arguments(tool(required=["x"], x=definition), state({"x": value}))
    assert json.dumps(arguments["x"]) == argument


def test_what_is_optional_is_left_out():
    order = tool(a={}, b={}, c={"type": "array"}, home=PLACE)
    assert to_arguments(order, state({"a": "dontcare", "c": ["dontcare"]})) == {}


def test_objects_nest_but_a_dot_in_a_name_does_not():
    work = {"anyOf": [PLACE, {"type": "null"}]}
    order = tool(required=["work"], home=PLACE, work=work, **{"a.b": {}})
    arguments = to_arguments(order, state({"home.city": "Ely", "a.b": "c"}))
    assert arguments == {"home": {"city": "Ely"}, "work": None, "a.b": "c"}


def test_one_of_several_tools():
    tools = [tool(required=["size"], size={}), tool("cancel", reason={}), tool("hang_up")]
    both = state({"order.size": "large", "cancel.reason": "late"})
    assert to_arguments(tools, both, name="cancel") == {"reason": "late"}
    assert to_arguments({"tools": tools}, both, name="hang_up") == {}
    with pytest.raises(InputError, match="one of: order, cancel, hang_up"):
        to_arguments(tools, both)
    with pytest.raises(InputError, match="Did you mean 'cancel'"):
        to_arguments(tools, both, name="cancle")
    with pytest.raises(InputError, match=r"'order\.size', which is not a parameter"):
        to_arguments(tools[0], both)


@pytest.mark.parametrize(
    ("values", "message"),
    [
        ({}, "'size' has no value"),
        ({"size": "dontcare"}, "'size' is required, but the user has no preference"),
        ({"size": "3"}, "'3' is not in the enum of 'size'"),
        ({"size": "1", "counts": [2, None]}, "'a few' is not a value of 'counts'"),
        ({"home.floor": 2}, r"'size' has no value; 'home\.city' has no value"),
    ],
)
def test_a_state_that_would_break_the_schema_is_refused(values, message):
    counts = {"type": "array", "items": {"type": "integer"}}
    order = tool(required=["size"], size={"enum": [1, 2]}, counts=counts, home=PLACE)
    with pytest.raises(InputError, match=message):
        to_arguments(order, state(values))


def test_our_own_schema_is_not_a_tool():
    with pytest.raises(InputError, match="expected tools"):
        to_arguments({"slots": ["size"]}, state({}))
