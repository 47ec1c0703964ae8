"""The HTTP application, put together."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from importlib.metadata import version

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import PlainTextResponse
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from starlette.exceptions import HTTPException
from starlette.routing import Route

from slotwise.errors import InputError
from slotwise.server import bodies
from slotwise.server.errors import Answer, RefusedError, describe, refusal
from slotwise.server.guard import Guard
from slotwise.server.metrics import Observer, log
from slotwise.server.pages import add_pages
from slotwise.server.routes import add_routes, errors
from slotwise.server.service import Service
from slotwise.server.settings import Settings
from slotwise.server.stores import open_store
from slotwise.server.stores.interface import Store, StoreError
from slotwise.tracker import Tracker

_SWEEP_SECONDS = 60
_QUIET_SECONDS = 10


def create_app(
    tracker: Tracker, store: Store | None = None, settings: Settings | None = None
) -> FastAPI:
    """An ASGI application that closes its store as it stops. With none, sessions are in memory."""
    service = Service(tracker, store or open_store(":memory:"), settings or Settings())

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        sweeper = asyncio.create_task(_sweep(service))
        yield
        sweeper.cancel()
        await asyncio.to_thread(service.close)

    app = FastAPI(
        title="slotwise",
        summary="Dialogue state tracking for any schema.",
        version=version("slotwise"),
        lifespan=lifespan,
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        generate_unique_id_function=lambda route: route.name,
    )
    add_routes(app, service)
    _add_probes(app, service)
    _add_handlers(app)
    add_pages(app)
    if service.settings.api_key:
        _declare_key(app)
    app.add_middleware(Guard, settings=service.settings)
    app.add_middleware(Observer, metrics=service.metrics)
    return app


def _add_probes(app: FastAPI, service: Service) -> None:
    healthy = {"status": "ok", "model": service.tracker.version}

    @app.get("/healthz", response_model=bodies.Health)
    async def health() -> Response:
        """The model is loaded. This never waits in the queue, or for the store."""
        return Answer(healthy)

    @app.get("/readyz", response_model=bodies.Health, responses=errors(503))
    async def ready() -> Response:
        """The model is loaded, and the store answers."""
        await asyncio.to_thread(service.store.check)
        return Answer(healthy)

    @app.get("/metrics", response_class=PlainTextResponse)
    async def metrics() -> Response:
        """This process's metrics, for Prometheus."""
        return Response(generate_latest(service.metrics.registry), media_type=CONTENT_TYPE_LATEST)


def _add_handlers(app: FastAPI) -> None:
    quiet_until = 0.0

    @app.exception_handler(InputError)
    @app.exception_handler(RefusedError)
    async def refuse(request: Request, error: Exception) -> Response:
        return refusal(error.status if isinstance(error, RefusedError) else 422, str(error))

    @app.exception_handler(RequestValidationError)
    async def invalid(request: Request, error: RequestValidationError) -> Response:
        return refusal(422, describe(error))

    @app.exception_handler(StoreError)
    async def unavailable(request: Request, error: StoreError) -> Response:
        nonlocal quiet_until
        if time.monotonic() >= quiet_until:
            quiet_until = time.monotonic() + _QUIET_SECONDS
            log.warning("%s.", error)
        return refusal(503, f"{error}. Try again, with the same Idempotency-Key.")

    @app.exception_handler(HTTPException)
    async def unrouted(request: Request, error: HTTPException) -> Response:
        if error.status_code == 400:  # FastAPI's answer to a body that it could not decode
            return refusal(422, "the body must be JSON in UTF-8, and not deeply nested.")
        routes = [route for route in app.routes if isinstance(route, Route)]
        here = [route for route in routes if route.path_regex.match(request.scope["path"])]
        allowed = ", ".join(sorted({name for route in here for name in route.methods or ()}))
        if error.status_code == 405:
            return refusal(
                405, f"this route takes {allowed or 'GET'}.", {"Allow": allowed or "GET"}
            )
        return refusal(404, "there is no such route. /docs lists them.")


def _declare_key(app: FastAPI) -> None:
    """`Guard` checks the key, before a body is read, so FastAPI does not know of it."""
    document = app.openapi()
    document["components"]["securitySchemes"] = {"key": {"type": "http", "scheme": "bearer"}}
    for path, operations in document["paths"].items():
        for operation in operations.values() if path not in ("/healthz", "/readyz") else ():
            operation["security"] = [{"key": []}]
            operation["responses"].setdefault("401", {"description": "The API key is wrong."})


async def _sweep(service: Service) -> None:
    while True:
        with suppress(StoreError):  # requests report it, and the next round tries again
            await asyncio.to_thread(service.sweep)
        await asyncio.sleep(min(_SWEEP_SECONDS, service.settings.session_ttl))
