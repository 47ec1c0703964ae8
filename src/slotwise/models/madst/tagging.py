"""Part-of-speech and entity tags, from spaCy."""

import threading
from bisect import bisect_right
from importlib import import_module

import numpy as np

from slotwise.errors import MissingExtraError
from slotwise.models.madst.words import spans_of

MODEL = "en_core_web_sm"
HOW_TO_GET = f"pip install spacy && python -m spacy download {MODEL}"

_PARTS = "ADJ ADP ADV AUX CCONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SYM VERB X"
_ENTITIES = """CARDINAL DATE EVENT FAC GPE LANGUAGE LAW LOC MONEY NORP ORDINAL ORG PERCENT PERSON
PRODUCT QUANTITY TIME WORK_OF_ART"""
PARTS = {name: index for index, name in enumerate(["", *_PARTS.split()])}
ENTITIES = {name: index for index, name in enumerate(["", *_ENTITIES.split()])}


class Tagger:
    """Threads can share one."""

    def __init__(self) -> None:
        try:
            self._pipeline = import_module("spacy").load(MODEL, exclude=["parser", "lemmatizer"])
        except (ImportError, OSError) as error:
            raise MissingExtraError(
                f"This madst model takes tags from spaCy's {MODEL}, which is not installed. "
                f"Run: {HOW_TO_GET}"
            ) from error
        self._lock = threading.Lock()

    def __call__(self, text: str) -> np.ndarray:
        """For each word, the two tags of the spaCy token that it begins in: [words, 2]."""
        with self._lock:
            tokens = [(t.idx, t.pos_, t.ent_type_) for t in self._pipeline(text)]
        starts = [start for start, _, _ in tokens]
        found = (tokens[bisect_right(starts, start) - 1] for start, _ in spans_of(text))
        tags = [(PARTS.get(part, 0), ENTITIES.get(entity, 0)) for _, part, entity in found]
        return np.array(tags, np.uint8).reshape(-1, 2)
