"""The routes under `/v1`."""

import hashlib
import json
from collections.abc import Callable
from typing import Annotated, Any

from fastapi import FastAPI, Header, Path, Response
from pydantic import BaseModel

from slotwise.server import bodies
from slotwise.server.errors import Answer
from slotwise.server.service import Service
from slotwise.server.sessions import Attempt

_ERRORS = {
    401: "The API key is missing or wrong.",
    403: "With no API key: the request came from another site, or to another host name.",
    404: "There is no such session.",
    408: "The body came too slowly.",
    413: "The body is too large.",
    422: "The request is not valid, or the conversation is at its limit.",
    429: "Too many requests are waiting.",
    503: "The store is down or full.",
}
Id = Annotated[str, Path(description="As `POST /v1/sessions` gave it.")]
Key = Annotated[
    str,
    Header(
        alias="Idempotency-Key",
        max_length=255,
        description="A request that is sent again with its key is applied once.",
    ),
]


def errors(*statuses: int) -> dict[int | str, dict[str, Any]]:
    return {status: {"model": bodies.Error, "description": _ERRORS[status]} for status in statuses}


def add_routes(app: FastAPI, service: Service) -> None:
    on_session, on_none = errors(*_ERRORS), errors(*(code for code in _ERRORS if code != 404))
    turn: dict[str, Any] = {"response_model": bodies.Turn, "responses": on_session}

    async def run(job: Callable[..., Any], *args: Any) -> Response:
        return await service.work.request(lambda: Answer(job(*args)))

    @app.post("/v1/track", response_model=bodies.Turns, responses=on_none)
    async def track(body: bodies.Dialogue) -> Response:
        """The state after each user message of a conversation. Nothing is stored."""
        return await run(service.track, body)

    @app.post("/v1/sessions", response_model=bodies.Created, responses=on_none)
    async def create_session(body: bodies.NewSession) -> Response:
        """Begin a conversation. Its clock is fixed now."""
        return await run(service.create, body)

    @app.get("/v1/sessions/{id}", response_model=bodies.Stored, responses=on_session)
    async def get_session(id: Id) -> Response:
        """A session's messages, and the state that was last acknowledged."""
        return await run(service.get, id)

    @app.delete("/v1/sessions/{id}", status_code=204, responses=on_session)
    async def delete_session(id: Id) -> Response:
        """Remove a session and its text."""
        await service.work.request(service.sessions.delete, id)
        return Response(status_code=204)

    @app.post("/v1/sessions/{id}/messages", **turn)
    async def add_message(id: Id, body: bodies.NewMessage, key: Key = "") -> Response:
        """Add a message. It is in the store when the answer comes."""
        return await run(service.add, id, body, _attempt(key, "message", body))

    @app.post("/v1/sessions/{id}/preview", **turn)
    async def preview_message(id: Id, body: bodies.Partial) -> Response:
        """The state that a user message would give. Nothing is stored."""
        return await run(service.preview, id, body)

    @app.post("/v1/sessions/{id}/undo", **turn)
    async def undo_message(id: Id, key: Key = "") -> Response:
        """Take back the last message. Edits made since then stay."""
        return await run(service.undo, id, _attempt(key, "undo", None))

    @app.patch("/v1/sessions/{id}/state", **turn)
    async def edit_state(id: Id, body: bodies.Edit, key: Key = "") -> Response:
        """Clear and set slots or domains, until the user says something new about them."""
        return await run(service.edit, id, body, _attempt(key, "edit", body))

    @app.post("/v1/sessions/{id}/choices", **turn)
    async def set_choices(id: Id, body: bodies.NewChoices, key: Key = "") -> Response:
        """Replace a slot's choices. A value that is not among them is cleared."""
        return await run(service.set_choices, id, body, _attempt(key, "choices", body))


def _attempt(key: str, action: str, body: BaseModel | None) -> Attempt | None:
    if not key:
        return None
    request = json.dumps([action, body and dict(body)], sort_keys=True)
    return Attempt(key, hashlib.sha256(request.encode()).hexdigest())
