"""A labelled dialogue as one run of tokens, in which words can be looked up."""

from collections.abc import Iterable, Iterator
from itertools import accumulate
from random import Random
from typing import NamedTuple

import numpy as np

from slotwise.dialogue import ASSISTANT, USER, Dialogue
from slotwise.models.alignment import fold, occurrences
from slotwise.models.interface import Turn, Utterance
from slotwise.models.stream.layout import SPAN_TOKENS, Ints, window_start
from slotwise.models.stream.pieces import Piece, Splitter

TRAINING_TOKENS = 768  # of a longer dialogue, each pass reads another stretch


class Span(NamedTuple):
    first: int
    last: int


class Stretch(NamedTuple):
    """The steps that lead up to a labelled message, since the one before."""

    message: int
    steps: range


class Transcript:
    def __init__(self, dialogue: Dialogue, splitter: Splitter, rng: Random) -> None:
        self.dialogue = dialogue
        turns = [(turn.user.message, splitter.turn(turn)) for turn in _turns(dialogue)]
        kept = self._choose(turns, rng)
        earlier = (dialogue.messages[message].state for message, _ in turns[: kept.start])
        self.initial = [{}, *earlier][-1]
        """The gold state before the first step, or None if it is not known."""
        self.pieces: list[Piece] = []
        self.stretches: list[Stretch] = []
        for message, pieces in turns[kept]:
            self.pieces += pieces
            if dialogue.messages[message].state is not None:
                first = self.stretches[-1].steps.stop if self.stretches else 0
                self.stretches.append(Stretch(message, range(first, len(self.pieces))))
        lengths = [len(piece) for piece in self.pieces]
        self.firsts = [0, *accumulate(lengths)]
        self.window_starts = [window_start(lengths[: i + 1]) for i in range(len(lengths))]
        self.steps: Ints = np.repeat(np.arange(len(lengths)), lengths)
        self.whole = whole = Piece(np.hstack([piece.table for piece in self.pieces]), True)
        messages = whole.messages.tolist()
        self._opens = _index(messages, whole.starts.tolist(), whole.opens)
        self._closes = _index(messages, whole.ends.tolist(), whole.closes)
        self._folded = {m: fold(dialogue.messages[m].content) for m in set(messages) if m >= 0}

    def find(self, wordings: Iterable[str], message: int | None = None) -> set[Span]:
        """The spans that are exactly these folded words, anywhere or in one message."""
        found = set()
        for words in wordings:
            for index, folded in self._folded.items():
                for start, end in occurrences(words, folded) if message in (None, index) else ():
                    first, last = self._opens.get((index, start)), self._closes.get((index, end))
                    if first is None or last is None or self.steps[first] != self.steps[last]:
                        continue
                    if last - first < SPAN_TOKENS:
                        found.add(Span(first, last))
        return found

    def sees(self, step: int, spans: Iterable[Span]) -> bool:
        """Whether any of the spans is in the window at this step."""
        first, end = self.firsts[self.window_starts[step]], self.firsts[step + 1]
        return any(first <= span.first < end for span in spans)

    def contents(self, message: int) -> list[str]:
        """What the two speakers said, up to and including this message."""
        messages = self.dialogue.messages[: message + 1]
        return [each.content for each in messages if each.role in (USER, ASSISTANT)]

    def _choose(self, turns: list[tuple[int, list[Piece]]], rng: Random) -> slice:
        """All the turns or, if they are too long, a run of them around a labelled one."""
        sizes = [sum(map(len, pieces)) for _, pieces in turns]
        messages = self.dialogue.messages
        labelled = [i for i, (index, _) in enumerate(turns) if messages[index].state is not None]
        if sum(sizes[: labelled[-1] + 1]) <= TRAINING_TOKENS:
            return slice(0, labelled[-1] + 1)
        first = last = rng.choice(labelled)
        while first and sum(sizes[first - 1 : last + 1]) <= TRAINING_TOKENS:
            first -= 1
        while last < labelled[-1] and sum(sizes[first : last + 2]) <= TRAINING_TOKENS:
            last += 1
        return slice(first, last + 1)


def _turns(dialogue: Dialogue) -> Iterator[Turn]:
    asked: list[Utterance] = []
    for index, message in enumerate(dialogue.messages):
        if message.role == ASSISTANT:
            asked.append(Utterance(index, message.content))
        elif message.role == USER:
            yield Turn(tuple(asked), Utterance(index, message.content))
            asked = []


def _index(
    messages: list[int], offsets: list[int], allowed: np.ndarray
) -> dict[tuple[int, int], int]:
    return {(messages[token], offsets[token]): token for token in np.flatnonzero(allowed).tolist()}
