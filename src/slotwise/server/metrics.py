"""Prometheus metrics, and the record of a request that failed. Neither holds a client's text."""

import logging
import time
import traceback

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, Info, ProcessCollector
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from slotwise.server.errors import refusal

_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)
_METHODS = ("GET", "POST", "PATCH", "DELETE")
log = logging.getLogger("slotwise.server")


class Metrics:
    def __init__(self, model: str) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        Info("slotwise_model", "The loaded model.", registry=registry).info({"version": model})
        self.requests = Counter(
            "slotwise_requests", "Answers.", ("method", "route", "status"), registry=registry
        )
        self.seconds = Histogram(
            "slotwise_request_seconds",
            "Time to answer.",
            ("method", "route"),
            buckets=_BUCKETS,
            registry=registry,
        )
        self.lookups = Counter(
            "slotwise_session_lookups",
            "Sessions that were in the cache (hit), behind the store (stale), or not in it (miss).",
            ("result",),
            registry=registry,
        )
        self.queued = Gauge("slotwise_queued_requests", "Waiting or at work.", registry=registry)
        self.cached = Gauge("slotwise_cache_bytes", "Size of cached sessions.", registry=registry)


class Observer:
    """Counts every answer, and turns a crash into a 500."""

    def __init__(self, app: ASGIApp, metrics: Metrics) -> None:
        self._app, self._metrics = app, metrics

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        began, status = time.perf_counter(), 0

        async def watch(message: Message) -> None:
            nonlocal status
            status = message.get("status", status)
            await send(message)

        try:
            await self._app(scope, receive, watch)
        except Exception as error:
            # An exception's own message may quote what a user said.
            frames = "".join(traceback.format_tb(error.__traceback__))
            log.error("%s in %s\n%s", type(error).__name__, _route(scope), frames.rstrip())
            if not status:
                await refusal(500, "the server failed. Its log says where.")(scope, receive, watch)
        if status:
            method = scope["method"] if scope["method"] in _METHODS else "other"
            self._metrics.requests.labels(method, _route(scope), status).inc()
            self._metrics.seconds.labels(method, _route(scope)).observe(time.perf_counter() - began)


def _route(scope: Scope) -> str:
    """The route's template: a path would hold a session's id, which is a secret."""
    return getattr(scope.get("route"), "path", "other")
