"""Joining a Ray cluster, or starting one that only this machine can reach."""

import logging
import os
import secrets
import site
import socket
import sys
import warnings
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, redirect_stdout
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from slotwise.errors import InputError, needs_extra

LOCAL = "local"
_STORE_BYTES = 100 << 20
"""Records only pass through the object store, and Ray's default is 30% of the memory."""


@contextmanager
def connected(address: str, *, cores: int) -> Iterator[None]:
    """Be a driver of the cluster at `address`, or for `LOCAL` of a new one with these cores.

    Ray prints its notices, so meanwhile `sys.stdout` is standard error.
    """
    with ExitStack() as stack:
        options: dict[str, Any] = {}
        settings = {"RAY_BACKEND_LOG_LEVEL": os.environ.get("RAY_BACKEND_LOG_LEVEL", "fatal")}
        if address == LOCAL:
            options = {"num_cpus": cores, "include_dashboard": False}
            options["object_store_memory"] = _STORE_BYTES
            settings |= _private(Path(stack.enter_context(TemporaryDirectory())))
        else:
            _check_reachable(address)
        stack.enter_context(_environment(settings))
        with needs_extra("ray", "--ray"):
            import ray.data

        logging.getLogger("ray.data").setLevel(logging.CRITICAL)
        stack.enter_context(redirect_stdout(sys.stderr))
        stack.enter_context(warnings.catch_warnings())
        warnings.filterwarnings("ignore", module=r"ray\.")  # advice on settings that are ours
        stack.callback(ray.shutdown)
        try:
            ray.init(address, logging_level=logging.ERROR, log_to_driver=False, **options)
        except (OSError, RuntimeError, ValueError, ray.exceptions.RayError) as error:
            raise InputError(f"cannot use Ray at '{address}': {error}") from error
        yield


def _private(home: Path) -> dict[str, str]:
    """The settings of a cluster that listens on loopback and calls no other host."""
    # Even with usage statistics off, Ray asks the clouds' metadata services where it is running,
    # unless this file is in the home folder.
    (home / "ray_bootstrap_config.yaml").write_text("{}")
    return {
        "HOME": str(home),
        "USERPROFILE": str(home),
        "PYTHONUSERBASE": site.getuserbase(),
        "RAY_AUTH_TOKEN": os.environ.get("RAY_AUTH_TOKEN") or secrets.token_hex(32),
        "RAY_USAGE_STATS_ENABLED": "0",
        "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",  # on any system; read when Ray is imported
    }


@contextmanager
def _environment(settings: Mapping[str, str]) -> Iterator[None]:
    before = {name: os.environ[name] for name in settings if name in os.environ}
    os.environ.update(settings)
    try:
        yield
    finally:
        for name in settings:
            os.environ.pop(name, None)
        os.environ.update(before)


def _check_reachable(address: str) -> None:
    """Ray itself goes on trying for minutes."""
    if address == "auto":
        return
    host, _, port = address.rpartition(":")
    if not host or "/" in host or not (port.isdecimal() and len(port) < 6 and int(port) < 1 << 16):
        raise InputError(
            f"--ray takes HOST:PORT or 'auto', not '{address}'. "
            "With no address, it starts a cluster on this machine."
        )
    try:
        socket.create_connection((host.strip("[]"), int(port)), timeout=10).close()
    except (OSError, UnicodeError) as error:
        raise InputError(
            f"no Ray cluster answers at {address} ({error}). "
            "Check the address, or leave it out to start a cluster on this machine."
        ) from error
