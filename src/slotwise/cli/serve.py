"""`slotwise serve`: the HTTP service and the playground."""

import argparse
import os
import re
import sys

from slotwise.cli import _options
from slotwise.cli._terminal import printable
from slotwise.errors import InputError, needs_extra
from slotwise.server.settings import Settings

_LIMITS = {
    "session_ttl": ("SECONDS", "how long a session lasts after its latest change"),
    "max_body": ("BYTES", "the largest request"),
    "max_messages": ("N", "the most messages in a conversation"),
    "max_queue": ("N", "the most requests that are waiting or at work"),
    "cache_mb": ("MB", "the memory for recently used sessions"),
    "threads": ("N", "the turns that are read at once"),
}
_LONGEST_TTL = 10 * 366 * 24 * 60 * 60


def register(subparsers: _options.Subparsers) -> None:
    about = "run the HTTP service and the playground"
    parser = subparsers.add_parser(
        "serve", help=about, description=f"{about}. Set SLOTWISE_API_KEY to require a key."
    )
    _options.add_model(parser)
    parser.add_argument("--host", default="127.0.0.1", help="(default: %(default)s)")
    parser.add_argument(
        "--port", type=_port, default=8000, metavar="N", help="0 for any free one (default: 8000)"
    )
    parser.add_argument(
        "--store",
        metavar="FILE_OR_URL",
        help="an SQLite file or a redis:// URL "
        "(default: $SLOTWISE_STORE, or ~/.local/state/slotwise/sessions.db)",
    )
    parser.add_argument(
        "--no-auth", action="store_true", help="serve other machines and host names with no key"
    )
    for name, (metavar, meaning) in _LIMITS.items():
        parser.add_argument(
            f"--{name.replace('_', '-')}",
            type=_options.positive,
            default=getattr(Settings(), name),
            metavar=metavar,
            help=f"{meaning} (default: %(default)s)",
        )
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    import logging

    settings = _settings(args)
    logging.basicConfig(format="slotwise: %(message)s")
    with needs_extra("serve", "The service"):
        from slotwise.server import running
        from slotwise.server.app import create_app
        from slotwise.server.stores import default_path, open_store

        anywhere = bool(settings.api_key or args.no_auth)
        with running.bind(args.host, args.port, anywhere=anywhere) as listener:
            tracker = _options.load_tracker(args.model)
            location = args.store or os.environ.get("SLOTWISE_STORE") or str(default_path())
            app = create_app(tracker, open_store(location), settings)
            listener.listen()
            shown = re.sub(r"(?<=://).*@|\?.*", "", location) if "://" in location else location
            print(
                f"slotwise: serving the API and the playground at {running.url_of(listener)}\n"
                f"slotwise: sessions are kept in {printable(shown)}, for "
                f"{settings.session_ttl:,} s after their latest change.",
                file=sys.stderr,
            )
            running.serve(app, listener)


def _settings(args: argparse.Namespace) -> Settings:
    key = os.environ.get("SLOTWISE_API_KEY", "").strip()
    if not (key.isascii() and key.isprintable()):
        raise InputError("SLOTWISE_API_KEY is sent in a header, so it must be printable ASCII.")
    if args.session_ttl > _LONGEST_TTL:
        raise InputError(f"--session-ttl may be at most {_LONGEST_TTL:,} seconds, ten years.")
    limits = {name: getattr(args, name) for name in _LIMITS}
    return Settings(api_key=key or None, any_host=args.no_auth, **limits)


def _port(text: str) -> int:
    if not (text.isdecimal() and len(text) <= 5 and int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"expected a port from 0 to 65535, not {text!r}")
    return int(text)
