"""Messages as words, and the part of a conversation that fits the window."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from slotwise.dialogue import ASSISTANT, USER, Message
from slotwise.models.madst.vocabulary import ASSISTANT_SAYS, USER_SAYS
from slotwise.models.madst.words import Words, spans_of, split

Tag = Callable[[str], np.ndarray]
_SPEAKERS = {USER: USER_SAYS, ASSISTANT: ASSISTANT_SAYS}


class Passage(NamedTuple):
    """A message or a slot's name. A message's first word is the symbol of its speaker."""

    content: str
    words: Words
    spans: Sequence[tuple[int, int]]
    tags: np.ndarray
    """Part of speech and entity: [words, 2]."""
    message: int = -1
    is_whole: bool = True

    def tail(self, count: int) -> "Passage":
        """The speaker and the last words, `count` in all."""
        if len(self.words) <= count:
            return self
        kept = [0, *range(len(self.words) - count + 1, len(self.words))]
        words, spans = tuple(self.words[at] for at in kept), [self.spans[at] for at in kept]
        return self._replace(words=words, spans=spans, tags=self.tags[kept], is_whole=False)


def phrase(content: str) -> Passage:
    words = split(content)
    return Passage(content, words, spans_of(content), np.zeros((len(words), 2), np.uint8))


def spoken(speaker: str, message: int, content: str, tag: Tag | None) -> Passage:
    plain = phrase(content)
    tags = np.concatenate([np.zeros((1, 2), np.uint8), tag(content) if tag else plain.tags])
    return Passage(content, (speaker, *plain.words), [(0, 0), *plain.spans], tags, message)


def latest(passages: Sequence[Passage], window: int) -> tuple[Passage, ...]:
    """The last `window` words of a conversation."""
    kept: list[Passage] = []
    for passage in reversed(passages):
        if window < 1:
            break
        kept.append(passage.tail(window))
        window -= len(passage.words)
    return tuple(reversed(kept))


def history_of(messages: Sequence[Message], window: int, tag: Tag | None) -> tuple[Passage, ...]:
    """The window after the last of these messages. Those before it are not even split."""
    passages, room = [], window
    for index, message in reversed(list(enumerate(messages))):
        if room > 0 and message.role in _SPEAKERS:
            passages.append(spoken(_SPEAKERS[message.role], index, message.content, tag))
            room -= len(passages[-1].words)
    return latest(passages[::-1], window)


def horizon(passages: Sequence[Passage]) -> int:
    """The first message from which on every word is in view."""
    return passages[0].message + (not passages[0].is_whole)


def words_of(passages: Sequence[Passage]) -> list[str]:
    return [word for passage in passages for word in passage.words]
