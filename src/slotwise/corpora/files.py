"""A corpus's files, read in place from a folder or a zip."""

import json
import zipfile
import zlib
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib.resources.abc import Traversable
from pathlib import Path
from typing import Any

from slotwise.errors import InputError

LARGEST_FILE = 2 * 1024**3
"""In bytes, for a download and for a zip's member once unpacked."""
DEEPEST_FOLDER = 4


@contextmanager
def open_source(path: Path) -> Iterator[Traversable]:
    """The top of a folder or a zip. Nothing is unpacked, so a member's name can reach no file."""
    if path.is_dir():
        yield path
        return
    if not path.exists():
        raise InputError("no such folder or zip file. Check the path.", file=path)
    try:
        with zipfile.ZipFile(path) as archive:
            for member in archive.infolist():
                if member.file_size > LARGEST_FILE or member.flag_bits & 1:
                    raise InputError(
                        f"{member.filename!r} is encrypted or unpacks to more than 2 GB. "
                        "Use the corpus's official zip.",
                        file=path,
                    )
            yield zipfile.Path(archive)
    except (zipfile.BadZipFile, zlib.error) as error:
        raise InputError(
            f"not a whole zip file ({error}). Give the corpus's zip, or the folder it unpacks to.",
            file=path,
        ) from error


def children(folder: Traversable) -> list[Traversable]:
    """What a folder holds, by name, without the litter that macOS adds to archives."""
    found = (child for child in folder.iterdir() if not child.name.startswith((".", "__MACOSX")))
    return sorted(found, key=lambda child: child.name)


def locate(top: Traversable, wanted: str, holds: Callable[[Traversable], bool]) -> Traversable:
    """The shallowest folder under `top` that `holds` the corpus; `wanted` describes it."""
    queue = deque([(top, 0)])
    while queue:
        folder, depth = queue.popleft()
        if holds(folder):
            return folder
        if depth < DEEPEST_FOLDER:
            queue.extend((child, depth + 1) for child in children(folder) if child.is_dir())
    raise InputError(f"found no {wanted} here. Check the corpus's name and the path.", file=top)


@contextmanager
def native(file: Traversable, corpus: str) -> Iterator[Any]:
    """A file's JSON. A key that the block misses, or a wrong type, is reported as bad input."""
    if not file.is_file():
        raise InputError(f"this file of {corpus} is missing. Fetch the corpus again.", file=file)
    try:
        yield json.loads(file.read_bytes())
    except json.JSONDecodeError as error:
        problem = f"not valid JSON ({error.msg}). Fetch the corpus again."
        raise InputError(problem, file=file, line=error.lineno) from error
    except InputError as error:
        raise InputError(error.problem, file=error.file or file, line=error.line) from error
    except (LookupError, TypeError, AttributeError, ValueError, RecursionError) as error:
        cause = f"no {error} key" if isinstance(error, KeyError) else error
        problem = f"not in the format of {corpus} ({cause}). Check the corpus's name."
        raise InputError(problem, file=file) from error
