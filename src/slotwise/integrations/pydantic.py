"""A Pydantic model as a schema, and a state as an instance of it. Needs Pydantic 2.11 or later."""

import json
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from slotwise.errors import InputError
from slotwise.formats.pydantic_models import json_schema_of
from slotwise.integrations.tools import to_arguments
from slotwise.schema import Schema
from slotwise.state import State

__all__ = ["to_instance", "to_schema"]

_Model = TypeVar("_Model", bound=BaseModel)


def to_schema(model: type[BaseModel]) -> Schema:
    """A slot for each field, whose description is its question."""
    return Schema.from_dict(json_schema_of(model))


def to_instance(model: type[_Model], state: State) -> _Model:
    """The state as a validated instance. A field with no value, or no preference, is left out."""
    arguments = json.dumps(to_arguments(json_schema_of(model), state))
    try:
        # As JSON, so that a strict model takes a date in the form that a state holds it.
        return model.model_validate_json(arguments, by_alias=False, by_name=True)
    except ValidationError as error:
        faults = "; ".join(
            f"'{'.'.join(map(str, fault['loc'])) or model.__name__}': {fault['msg']}"
            for fault in error.errors()
        )
        raise InputError(f"{faults}. Ask the user, or use session.set or session.clear.") from error
