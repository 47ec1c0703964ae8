"""Public corpora, converted to slotwise's schema and dialogue files."""

import os
import tempfile
from collections.abc import Callable
from contextlib import ExitStack
from importlib.resources.abc import Traversable
from pathlib import Path

from slotwise.corpora import convlab, multiwoz, multiwoz22, sgd
from slotwise.corpora.corpus import Corpus, Size, write_corpus
from slotwise.corpora.download import ORIGINS, download
from slotwise.corpora.files import open_source
from slotwise.errors import InputError, suggest

__all__ = ["READERS", "Size", "convert"]

READERS: dict[str, Callable[[Traversable], Corpus]] = {
    "multiwoz-2.0": multiwoz.read,
    "multiwoz-2.1": multiwoz.read,
    "multiwoz-2.2": multiwoz22.read,
    "multiwoz-2.4": multiwoz.read,
    "sgd": sgd.read,
    "convlab": convlab.read,
}


def convert(
    corpus: str,
    out: str | os.PathLike[str],
    *,
    source: str | os.PathLike[str] | None = None,
    progress: bool = False,
) -> dict[str, Size]:
    """Write a corpus's schema and splits into `out`, and return each split's size.

    `source` is a folder or a zip; without it, the official copy is downloaded.
    """
    if corpus not in READERS:
        raise InputError(f"unknown corpus {corpus!r}. {suggest(corpus, READERS)}")
    if source is None and corpus not in ORIGINS:
        raise InputError(f"{corpus} is a format, not one corpus. Pass a dataset with --source.")
    if Path(out).is_file():
        raise InputError("this is a file. Give a folder to write into.", file=out)
    with ExitStack() as stack:
        if source is None:
            folder = stack.enter_context(tempfile.TemporaryDirectory(prefix="slotwise-"))
            source = download(ORIGINS[corpus], Path(folder), progress=progress)
        top = stack.enter_context(open_source(Path(source)))
        return write_corpus(READERS[corpus](top), Path(out))
