"""Opening text files, and putting what they hold into messages safely."""

import errno
import gzip
import io
import lzma
import os
import re
import sys
import zlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any, TypeAlias

from slotwise.errors import InputError

Source: TypeAlias = str | os.PathLike[str]

OPENERS: dict[str, Callable[..., IO[Any]]] = {".gz": gzip.open, ".xz": lzma.open}
NOT_UTF8 = "this is not UTF-8 text. Save the file with the encoding UTF-8."
_BAD_BYTE = re.compile("[\0\udc80-\udcff]")
_SURROGATE = re.compile("[\ud800-\udfff]")


def name_of(source: Source) -> str:
    """What messages call a source."""
    return "standard input" if source == "-" else os.fspath(source)


@contextmanager
def open_text(source: Source) -> Iterator[IO[str]]:
    """Read a UTF-8 file, or standard input for "-". `find_bad_byte` finds what did not decode."""
    try:
        opener = OPENERS.get(Path(source).suffix.lower(), open)
        raw = sys.stdin.buffer if source == "-" else opener(source, "rb")
        stream = io.TextIOWrapper(raw, encoding="utf-8-sig", errors="surrogateescape")
        try:
            yield stream
        finally:
            stream.detach() if source == "-" else stream.close()
    except (gzip.BadGzipFile, lzma.LZMAError, zlib.error, EOFError) as error:
        raise InputError(
            f"cannot unpack this file ({error}). Pack it again or, if it is plain text, "
            f"drop '{Path(source).suffix}' from its name.",
            file=name_of(source),
        ) from error
    except OSError as error:
        raise file_error(error, source, "read") from error


def file_error(error: OSError, source: Source, verb: str) -> InputError:
    """The message for a file that the system would not open."""
    fix = "Name a file." if error.errno == errno.EISDIR else "Check the path."
    cause = (error.strerror or str(error)).lower()
    return InputError(f"cannot {verb} this file: {cause}. {fix}", file=name_of(source))


def find_bad_byte(text: str, start: int, end: int) -> int | None:
    """Where text from `open_text` first holds a byte that was not UTF-8 text."""
    found = _BAD_BYTE.search(text, start, end)
    return found.start() if found else None


def mend_surrogates(text: str) -> str:
    """Put U+FFFD for each half of a cut emoji, which nothing can encode. Offsets stay."""
    return text if text.isascii() else _SURROGATE.sub("\ufffd", text)


def show(value: object) -> str:
    """A user's value for a message: short, on one line, with no control characters."""
    if isinstance(value, Mapping):
        return "a map"
    if isinstance(value, list | tuple):
        return "a list"
    if value is None:
        return "nothing"
    if isinstance(value, str) and len(value) > 60:
        return repr(value[:57] + "...")
    return repr(value)[:200]
