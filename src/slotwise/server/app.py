"""The HTTP application."""

from typing import Any

from fastapi import FastAPI, Request
from fastapi.responses import JSONResponse

from slotwise.errors import InputError
from slotwise.formats.dialogues import parse_dialogue
from slotwise.server.pages import add_pages
from slotwise.server.schemas import read_schema
from slotwise.tracker import Tracker


def create_app(tracker: Tracker) -> FastAPI:
    app = FastAPI(title="slotwise", docs_url=None, redoc_url=None)

    @app.exception_handler(InputError)
    def refuse(request: Request, error: InputError) -> JSONResponse:
        return JSONResponse({"detail": str(error)}, 422)

    @app.get("/healthz")
    async def health() -> dict[str, str]:
        return {"status": "ok"}

    @app.post("/v1/track")
    def track(body: dict[str, Any]) -> dict[str, Any]:
        schema = read_schema(body.get("schema"))
        dialogue = parse_dialogue(body, labels=False)
        return {"turns": [state.to_dict() for state in tracker.track(schema, dialogue)]}

    add_pages(app)
    return app
