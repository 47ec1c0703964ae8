"""`slotwise serve`: the HTTP service and the playground."""

import argparse

from slotwise.cli import _options
from slotwise.errors import needs_extra


def register(subparsers: _options.Subparsers) -> None:
    about = "run the HTTP service and the playground"
    parser = subparsers.add_parser("serve", help=about, description=about)
    _options.add_model(parser)
    parser.add_argument("--host", default="127.0.0.1")
    parser.add_argument("--port", type=int, default=8000)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    with needs_extra("serve", "The service"):
        import uvicorn

        from slotwise.server.app import create_app
    uvicorn.run(create_app(_options.load_tracker(args.model)), host=args.host, port=args.port)
