"""Retake docs/playground.png. It needs the `serve` extra, Playwright, and Chromium on PATH."""

import argparse
import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

CLOCK = "2027-03-01T09:00"


@contextmanager
def serve(model: str | None) -> Iterator[str]:
    """The address of a server of our own, whose files go in a folder that is then deleted."""
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    command = [sys.executable, "-m", "slotwise", "serve", "--port", str(port)]
    if model is not None:
        command += ["--model", model]
    settings = {name: value for name, value in os.environ.items() if name != "SLOTWISE_API_KEY"}
    with tempfile.TemporaryDirectory() as folder:
        command += ["--store", str(Path(folder, "sessions.db"))]
        with subprocess.Popen(command, env=settings) as server:
            try:
                while not listening(port):
                    if server.poll() is not None:
                        sys.exit("The server did not start.")
                    time.sleep(0.1)
                yield f"http://127.0.0.1:{port}/"
            finally:
                server.terminate()


def listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", help="a model's name or folder (default: the bundled one)")
    parser.add_argument("--out", type=Path, default=Path(__file__).with_name("playground.png"))
    args = parser.parse_args()
    if (chromium := shutil.which("chromium")) is None:
        sys.exit("There is no chromium on PATH. On Debian: apt-get install chromium")
    with serve(args.model) as address, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        page = browser.new_page(viewport={"width": 1320, "height": 760}, device_scale_factor=1.5)
        page.goto(address)
        page.locator("#clock").fill(CLOCK)
        page.locator("#clock").blur()
        expect(page.locator("#state:not(.stale)")).to_have_attribute(
            "aria-busy", "false", timeout=60_000
        )
        page.screenshot(path=args.out)


if __name__ == "__main__":
    main()
