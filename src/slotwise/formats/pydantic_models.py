"""A Pydantic model as a JSON Schema. Pydantic is imported only once there is a model to read."""

import importlib.util
import re
import sys
import traceback
from contextlib import redirect_stdout
from pathlib import Path
from types import ModuleType
from typing import Any

from slotwise.errors import InputError, suggest
from slotwise.formats.text import file_error, show
from slotwise.formats.tools import parse_foreign
from slotwise.schema import Schema

PYTHON_SOURCE = re.compile(r"(.+\.py)(?::(\w*))?", re.DOTALL)
"""`models.py:Booking`, or the file alone."""


def json_schema_of(model: Any) -> dict[str, Any]:
    """The model's JSON Schema, by the names of its fields and not their aliases."""
    if not _is_model(model):
        raise InputError(
            f"expected a Pydantic 2 model, not {show(model)}. Give a subclass of BaseModel itself."
        )
    from pydantic import PydanticUndefinedAnnotation, PydanticUserError
    from pydantic.json_schema import GenerateJsonSchema

    class Generator(GenerateJsonSchema):
        def decimal_schema(self, schema: Any) -> dict[str, Any]:
            """Pydantic's own allows a number or a string, and a slot has one type."""
            bounds = ("ge", "gt", "le", "lt", "multiple_of")
            number: Any = {key: float(schema[key]) for key in bounds if key in schema}
            return self.float_schema({"type": "float", **number})

    try:
        return dict(model.model_json_schema(by_alias=False, schema_generator=Generator))
    except (PydanticUserError, PydanticUndefinedAnnotation) as error:
        raise InputError(
            f"{model.__name__} has no JSON Schema ({error.message}). Give each field a plain type."
        ) from error


def load_pydantic_schema(file: str, name: str | None) -> Schema:
    """Run a Python file, and build a schema from one of its models."""
    if not name:
        raise InputError(f"name the Pydantic model in this file, as in {file}:Booking.", file=file)
    models = {key: value for key, value in vars(_run(file)).items() if _is_model(value)}
    models.pop("BaseModel", None)
    if name not in models:
        advice = suggest(name, models) if models else "Define it as a subclass of BaseModel."
        raise InputError(f"it has no Pydantic model {show(name)}. {advice}", file=file)
    try:
        return parse_foreign(json_schema_of(models[name]), default_name=name)
    except InputError as error:
        raise InputError(error.problem, file=f"{file}:{name}") from error


def _is_model(value: object) -> bool:
    return isinstance(value, type) and hasattr(value, "model_json_schema")


def _run(file: str) -> ModuleType:
    """As Python would run it, with its folder on the path, but not as `__main__`."""
    path = Path(file).absolute()
    try:
        path.open("rb").close()
    except OSError as error:
        raise file_error(error, file, "read") from error
    spec: Any = importlib.util.spec_from_file_location(f"_slotwise_schema_{path.stem}", path)
    # Pydantic looks the module up by name, to resolve annotations.
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    sys.path.insert(0, str(path.parent))
    try:
        with redirect_stdout(sys.stderr):
            spec.loader.exec_module(module)
    except (Exception, SystemExit) as error:  # the user's code can raise anything
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == str(path)]
        raise InputError(
            f"running this file failed ({type(error).__name__}: {error}). Mend it, or move the "
            "model to a file of its own.",
            file=file,
            line=lines[-1] if lines else getattr(error, "lineno", None),
        ) from error
    finally:
        sys.path.remove(str(path.parent))
    return module
