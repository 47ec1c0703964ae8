"""Downloads, against a server that the test starts."""

import io
import json
import re
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from slotwise.corpora import ORIGINS, Size, convert
from slotwise.corpora.download import Origin
from slotwise.errors import SlotwiseError


def multiwoz_zip():
    entry = {"goal": {}, "log": [{"text": "Hi"}, {"text": "Hello", "metadata": {}}]}
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        archive.writestr("corpus/data.json", json.dumps({"A.json": entry}))
        archive.writestr("corpus/valListFile.txt", "")
        archive.writestr("corpus/testListFile.txt", "A.json")
    return buffer.getvalue()


ZIP = multiwoz_zip()
SPLIT = json.dumps([{"dialogue_id": "A.json", "services": [], "turns": []}]).encode()
# Each path's status, headers and body.
PAGES = {
    "/corpus.zip": (200, {"Content-Length": len(ZIP)}, ZIP),
    "/unsized.zip": (200, {}, ZIP),
    "/moved.zip": (302, {"Location": "/corpus.zip"}, b""),
    "/cut.zip": (200, {"Content-Length": len(ZIP)}, ZIP[:50]),
    "/huge.zip": (200, {"Content-Length": 3 * 1024**3}, ZIP),
    "/login.zip": (200, {}, b"<html>Sign in</html>"),
    "/dev/dialogues_001.json": (200, {}, SPLIT),
    "/dev/dialogues_002.json": (200, {}, SPLIT),
}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        status, headers, body = PAGES.get(self.path, (404, {}, b""))
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)


@pytest.fixture
def fetch(tmp_path, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()

        def fetch(corpus, *files):
            origin = Origin(f"http://127.0.0.1:{server.server_port}", files)
            monkeypatch.setitem(ORIGINS, corpus, origin)
            return convert(corpus, tmp_path / "out")

        yield fetch
        server.shutdown()


@pytest.mark.parametrize("name", ["corpus.zip", "unsized.zip", "moved.zip"])
def test_a_zip(fetch, name):
    assert fetch("multiwoz-2.1", name)["test"] == Size(dialogues=1, turns=1)


def test_a_folder_of_files(fetch):
    sizes = fetch("multiwoz-2.2", "dev/dialogues_001.json", "dev/dialogues_002.json")
    assert sizes == {"dev": Size(dialogues=2, turns=0)}


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("absent.zip", "404.*--source"),
        ("cut.zip", "connection closed"),
        ("huge.zip", "larger than 2 GB"),
        ("login.zip", "not a whole zip"),
    ],
)
def test_a_failed_download_writes_nothing(fetch, tmp_path, name, message):
    with pytest.raises(SlotwiseError, match=f"{name}.*{message}"):
        fetch("multiwoz-2.1", name)
    assert not (tmp_path / "out").exists()


def test_a_format_has_nothing_to_download(tmp_path):
    with pytest.raises(SlotwiseError, match="Pass a dataset with --source"):
        convert("convlab", tmp_path)


def test_addresses_name_a_commit():
    moving = [name for name, o in ORIGINS.items() if not re.search("[0-9a-f]{40}", str(o))]
    assert moving == ["multiwoz-2.4"]
