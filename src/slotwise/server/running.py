"""Listening on a port, until the process is told to stop."""

import ipaddress
import os
import signal
import socket
import threading

import uvicorn
from starlette.types import ASGIApp

from slotwise.errors import InputError

_GRACE_SECONDS = 30
_IDLE_SECONDS = 75  # longer than most proxies keep a connection, so they close it first


def bind(host: str, port: int, *, anywhere: bool) -> socket.socket:
    """A socket that is not listening yet. Unless `anywhere`, its address must be loopback."""
    try:
        found = socket.getaddrinfo(host or "0.0.0.0", port, type=socket.SOCK_STREAM)
        family, kind, protocol, _, address = min(found, key=lambda row: row[0] != socket.AF_INET)
        if not (anywhere or ipaddress.ip_address(address[0]).is_loopback):
            raise InputError(
                f"other machines could reach {host or address[0]}, and there is no API key. "
                "Set SLOTWISE_API_KEY, or pass --no-auth if something else guards the port."
            )
        listener = socket.socket(family, kind, protocol)
        if os.name == "posix":
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind(address)
    except (OSError, UnicodeError) as error:
        cause = (getattr(error, "strerror", None) or "this is not a host name").lower()
        raise InputError(
            f"cannot listen on {host}, port {port}: {cause}. Change --host or --port."
        ) from error
    return listener


def url_of(listener: socket.socket) -> str:
    host, port, *_ = listener.getsockname()
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def serve(app: ASGIApp, listener: socket.socket) -> None:
    """On SIGTERM or Ctrl-C, take no more connections, and answer the requests in hand."""
    config = uvicorn.Config(
        app,
        log_config=None,
        access_log=False,  # paths hold session ids
        server_header=False,
        ws="none",
        lifespan="on",
        timeout_keep_alive=_IDLE_SECONDS,
        timeout_graceful_shutdown=_GRACE_SECONDS,
    )
    server = uvicorn.Server(config)
    if threading.current_thread() is threading.main_thread():
        # uvicorn raises the signal again once it has stopped, which would be a failed exit.
        for stop in (signal.SIGTERM, signal.SIGINT):
            signal.signal(stop, lambda *_: setattr(server, "should_exit", True))
    server.run([listener])
