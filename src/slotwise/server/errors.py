"""Refusals, and how every answer is written."""

import json
from collections.abc import Mapping
from typing import Any

from fastapi.exceptions import RequestValidationError
from starlette.responses import JSONResponse

from slotwise.errors import SlotwiseError
from slotwise.formats.documents import json_problem

_FIXES = {
    "missing": "is missing",
    "extra_forbidden": "is not a known key. Check its spelling",
    "string_type": "must be text",
    "list_type": "must be a list",
    "dict_type": "must be an object",
    "model_attributes_type": "must be an object",
}


class RefusedError(SlotwiseError):
    """A request that is turned away, with its HTTP status. Bad input is an `InputError`."""

    def __init__(self, status: int, detail: str) -> None:
        super().__init__(detail)
        self.status = status


class Answer(JSONResponse):
    def render(self, content: Any) -> bytes:
        """ASCII with escapes, which can hold any text that a client sent."""
        return json.dumps(content, separators=(",", ":")).encode()


def refusal(status: int, detail: str, headers: Mapping[str, str] | None = None) -> Answer:
    advice = {"Retry-After": "1"} if status in (429, 503) else {}
    advice |= {"WWW-Authenticate": "Bearer"} if status == 401 else {}
    return Answer({"detail": detail}, status, {**advice, **(headers or {})})


def describe(error: RequestValidationError) -> str:
    """The first fault of a request, in one sentence that does not repeat what was sent."""
    if isinstance(cause := error.__cause__, json.JSONDecodeError):
        return f"the body, line {cause.lineno}: {json_problem(cause, cause.colno)}"
    first = error.errors()[0]
    _, *path = first["loc"]
    if not path:
        return "the body must be a JSON object."
    name = "".join(f"[{part}]" if isinstance(part, int) else f".{part[:60]}" for part in path)[1:]
    if first["type"] in _FIXES:
        return f"'{name}' {_FIXES[first['type']]}."
    return f"'{name}': {first['msg'].removeprefix('Value error, ').rstrip('.')}."
