"""From the models' scores to an answer."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from slotwise.dialogue import USER
from slotwise.models.starc.passage import Passage, Said
from slotwise.models.starc.questions import NOT_MENTIONED, Option
from slotwise.models.starc.words import is_edge
from slotwise.state import Evidence

LONGEST_SPAN = 32  # tokens


class Span(NamedTuple):
    said: Said
    evidence: Evidence
    chance: float
    is_utterance: bool
    """A user's whole message, from its speaker's mark: that is `dontcare`."""


class Spans:
    """The spans of a window that can be an answer: whole words of one message, or an utterance."""

    def __init__(self, passage: Passage, window: range) -> None:
        self._places = places = passage.places[window.start : window.stop]
        worded = [(at, place) for at, place in enumerate(places) if place.start < place.end]
        starts = np.array([at for at, p in worded if is_edge(p.said.content, p.start)], int)
        ends = np.array([at for at, p in worded if is_edge(p.said.content, p.end)], int)
        owners = np.array([place.said.message for place in places])
        gaps = ends - starts[:, None]
        valid = (gaps >= 0) & (gaps < LONGEST_SPAN) & (owners[starts][:, None] == owners[ends])
        rows, columns = valid.nonzero()
        spoken = {place.said.message for _, place in worded if place.said.role == USER}
        utterances = [
            (tokens.start - window.start, min(tokens.stop, window.stop) - 1 - window.start)
            for message, tokens in passage.messages.items()
            if message in spoken and tokens.start in window
        ]
        self._parts = len(rows)
        pairs = [
            np.stack([starts[rows], ends[columns]], 1),
            np.array(utterances, int).reshape(-1, 2),
        ]
        self._pairs = np.concatenate(pairs)  # [spans, 2]

    def best(self, chances: np.ndarray, second: int, *, abstain: bool = True) -> Span | None:
        """The likeliest span, or None if the first token is likelier.

        `chances` is [tokens, 2], in logarithms, and the window begins at the token `second`.
        """
        scores = chances[second + self._pairs[:, 0], 0] + chances[second + self._pairs[:, 1], 1]
        if not len(scores):
            return None
        index, chance = _likeliest(np.append(scores, chances[0].sum() if abstain else -np.inf))
        if index == len(scores):
            return None
        first, last = (self._places[at] for at in self._pairs[index])
        evidence = Evidence(first.said.message, first.start, last.end)
        return Span(first.said, evidence, chance, is_utterance=index >= self._parts)


def best_option(
    options: Sequence[Option], logits: np.ndarray, *, abstain: bool = True
) -> tuple[Option, float]:
    """The likeliest choice, and its share of a softmax over all of them."""
    barred = [not abstain and option == NOT_MENTIONED for option in options]
    index, chance = _likeliest(np.where(barred, -np.inf, logits))
    return options[index], chance


def _likeliest(logits: np.ndarray) -> tuple[int, float]:
    index = int(logits.argmax())
    return index, float(1 / np.exp(logits - logits[index]).sum())
