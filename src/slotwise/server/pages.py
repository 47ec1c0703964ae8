"""The playground's static files, and a page that lists the routes."""

import json
from html import escape
from pathlib import Path
from typing import Any

from fastapi import FastAPI, HTTPException, Request
from fastapi.responses import FileResponse, HTMLResponse, Response

_FOLDER = Path(__file__).parent / "playground"
_TYPES = {".js": "text/javascript", ".mjs": "text/javascript", ".yaml": "text/plain"}
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-cache",
}


def add_pages(app: FastAPI) -> None:
    """A request's path is looked up among the files, and never joined to their folder."""
    paths = (path for path in _FOLDER.rglob("*") if path.is_file())
    files = {path.relative_to(_FOLDER).as_posix(): path for path in paths}

    async def playground(request: Request) -> Response:
        if not (path := files.get(request.path_params.get("name") or "index.html")):
            raise HTTPException(404)
        return FileResponse(path, headers=_HEADERS, media_type=_TYPES.get(path.suffix))

    async def reference(request: Request) -> Response:
        return HTMLResponse(_reference(app.openapi()), headers=_HEADERS)

    for route in ("/", "/playground", "/playground/{name:path}"):
        app.add_route(route, playground, include_in_schema=False)
    app.add_route("/docs", reference, include_in_schema=False)


def _reference(document: dict[str, Any]) -> str:
    lines = [
        '<!doctype html><html lang="en"><meta charset="utf-8"><title>slotwise API</title>',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        '<meta name="color-scheme" content="light dark"><h1>slotwise API</h1>',
        '<p>See also the <a href="/openapi.json">OpenAPI document</a> and the',
        '<a href="/">playground</a>.</p>',
    ]
    for path, operations in document["paths"].items():
        for method, operation in operations.items():
            lines.append(f"<h2><code>{method.upper()} {escape(path)}</code></h2>")
            lines.append(f"<p>{escape(operation['description'])}</p>")
            if body := operation.get("requestBody"):
                name = body["content"]["application/json"]["schema"]["$ref"].rpartition("/")[2]
                lines += _keys(document["components"]["schemas"][name])
    return "\n".join(lines)


def _keys(shape: dict[str, Any]) -> list[str]:
    lines = []
    for key, about in shape["properties"].items():
        need = "required" if key in shape.get("required", ()) else "optional"
        lines.append(f"<li><code>{key}</code> ({need}). {escape(about.get('description', ''))}")
        lines += [
            f"Example: <code>{escape(json.dumps(e))}</code>" for e in about.get("examples", ())
        ]
    return ["<ul>", *lines, "</ul>"]
