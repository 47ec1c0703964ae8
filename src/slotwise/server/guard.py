"""What a request must pass before any work is done for it."""

import asyncio
import hmac
import ipaddress
from contextlib import suppress
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from slotwise.server.errors import RefusedError, refusal
from slotwise.server.settings import Settings

_BODY_SECONDS = 30
_PROBES = ("/healthz", "/readyz")
_PUBLIC = ("/", "/playground", "/docs", "/openapi.json", *_PROBES)


def is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return ipaddress.ip_address(host).is_loopback
    return f".{host.lower().rstrip('.')}".endswith(".localhost")


class Guard:
    """Checks who is asking, and reads the body up to its limit."""

    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app, self._settings = app, settings

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        request = Request(scope, receive)
        try:
            self._check_sender(scope["path"], request.headers)
            pending = [await self._read(request)]
        except RefusedError as error:
            return await refusal(error.status, str(error))(scope, receive, send)
        except ClientDisconnect:
            return None

        async def replay() -> Message:
            return {"type": "http.request", "body": pending.pop()} if pending else await receive()

        # Every body is JSON, whatever `curl -d` calls it. Other sites' forms were stopped above.
        others = [header for header in scope["headers"] if header[0] != b"content-type"]
        scope["headers"] = [*others, (b"content-type", b"application/json")]
        return await self._app(scope, replay, send)

    def _check_sender(self, path: str, headers: Headers) -> None:
        is_public = path in _PUBLIC or path.startswith("/playground/")
        if key := self._settings.api_key:
            scheme, _, given = headers.get("authorization", "").partition(" ")
            is_right = hmac.compare_digest(given.strip().encode("latin-1"), key.encode())
            if not (is_public or (is_right and scheme.lower() == "bearer")):
                raise RefusedError(
                    401, "the API key is missing or wrong. Send 'Authorization: Bearer KEY'."
                )
            return
        host = headers.get("host", "localhost")
        if not (self._settings.any_host or path in _PROBES or is_loopback(_name(host))):
            raise RefusedError(
                403,
                "with no API key, this server answers only to localhost and 127.0.0.1. "
                "To use another name, start it with SLOTWISE_API_KEY set, or with --no-auth.",
            )
        if not is_public and _is_from_another_site(headers, host):
            raise RefusedError(403, "another site's page may not call this server.")

    async def _read(self, request: Request) -> bytes:
        limit, body = self._settings.max_body, bytearray()
        declared = request.headers.get("content-length", "")
        is_too_large = declared.isdecimal() and int(declared) > limit
        try:
            async with asyncio.timeout(_BODY_SECONDS):
                chunks = request.stream()
                while not is_too_large and (chunk := await anext(chunks, None)) is not None:
                    body += chunk
                    is_too_large = len(body) > limit
        except TimeoutError as error:
            raise RefusedError(408, f"the body did not arrive in {_BODY_SECONDS} s.") from error
        if is_too_large:
            raise RefusedError(
                413, f"the body is over the limit of {limit:,} bytes (see --max-body)."
            )
        return bytes(body)


def _name(host: str) -> str:
    with suppress(ValueError):
        return urlsplit(f"//{host}").hostname or ""
    return ""


def _is_from_another_site(headers: Headers, host: str) -> bool:
    """Browsers set both headers themselves, and a page cannot change them."""
    if site := headers.get("sec-fetch-site"):
        return site not in ("same-origin", "none")
    origin = headers.get("origin")
    return origin is not None and origin.partition("://")[2].lower() != host.lower()
