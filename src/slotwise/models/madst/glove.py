"""GloVe vectors (Pennington et al. 2014), from their ordinary text file."""

from collections.abc import Container
from pathlib import Path

import numpy as np

from slotwise.errors import InputError
from slotwise.formats.text import open_text

HOW_TO_GET = (
    "Download glove.6B.zip from https://nlp.stanford.edu/projects/glove/, unpack it, and name "
    "one of its .txt files"
)


def read_glove(path: Path, wanted: Container[str]) -> dict[str, np.ndarray]:
    """The vectors of the wanted words. The file has a word and its numbers on each line."""
    if not path.is_file():
        raise InputError(f"there is no GloVe file here. {HOW_TO_GET}.", file=path)
    vectors: dict[str, np.ndarray] = {}
    width = 0
    with open_text(path) as lines:
        for number, line in enumerate(lines, start=1):
            if not width and all(part.isdecimal() for part in line.split()):
                continue  # a blank line, or word2vec's header
            if width and line.partition(" ")[0] not in wanted:
                continue
            width = width or max(line.rstrip().count(" "), 1)
            word, *numbers = line.rstrip().rsplit(" ", width)  # a few words have spaces
            vector = _vector(numbers)
            if len(vector) != width:
                problem = f"expected a word and {width} numbers, as GloVe has. {HOW_TO_GET}."
                raise InputError(problem, file=path, line=number)
            if word in wanted:
                vectors.setdefault(word, vector)
    if not vectors:
        raise InputError(f"no word of the dialogues has a vector here. {HOW_TO_GET}.", file=path)
    return vectors


def _vector(numbers: list[str]) -> np.ndarray:
    """Empty unless all are finite numbers."""
    try:
        vector = np.array(numbers, dtype=np.float32)
    except ValueError:
        return np.empty(0)
    return vector if np.isfinite(vector).all() else np.empty(0)
