"""The dialogue as a paragraph (section 3.1), in windows that fit an encoder."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tokenizers import Tokenizer

from slotwise.dialogue import ASSISTANT, USER
from slotwise.errors import InputError
from slotwise.quotes import STRAIGHT
from slotwise.state import Evidence

_MARKS = {USER: " U: ", ASSISTANT: " A: "}
_PROMPT_SHARE = 3 / 16  # of a sequence, kept for the question and a choice
_OVERLAP_SHARE = 1 / 3  # of a window, the most that the next one repeats


class Said(NamedTuple):
    """A message, or with no role a plain paragraph."""

    message: int
    role: str
    content: str


class Place(NamedTuple):
    """A token's characters. They are none for a speaker's mark and for white space."""

    said: Said
    start: int
    end: int


class Tokens(NamedTuple):
    """One input to the encoder."""

    ids: list[int]
    second: int
    """Where the passage begins."""
    size: int
    """How many of the tokens are the passage's."""


@dataclass(frozen=True)
class Passage:
    ids: list[int]
    places: list[Place]
    messages: dict[int, range]
    """Each message's tokens, its speaker's mark included."""
    windows: list[range]
    """Later messages change only the last of these, and add more."""

    def tokens_of(self, words: Evidence) -> range:
        inside = [
            at
            for at in self.messages[words.message]
            if max(self.places[at].start, words.start) < min(self.places[at].end, words.end)
        ]
        return range(inside[0], inside[-1] + 1) if inside else range(0)


class Layout:
    """Puts a question and a window of a passage together, as the encoder's tokenizer would."""

    def __init__(self, tokenizer: Tokenizer, length: int) -> None:
        tokenizer.no_padding()
        tokenizer.no_truncation()
        tokenizer.encode_special_tokens = True  # "[SEP]" in a message is text
        self.tokenizer, self.length = tokenizer, length
        pair = tokenizer.encode("a", "b")
        one, two = ([at for at, s in enumerate(pair.sequence_ids) if s == n] for n in (0, 1))
        if not one or not two or len(one) + len(two) == len(pair.ids):
            raise InputError(
                "this tokenizer has no special tokens for a pair of texts. "
                "Use an encoder such as BERT or RoBERTa."
            )
        self._opening, self._closing = pair.ids[: one[0]], pair.ids[two[-1] + 1 :]
        self._middle = pair.ids[one[-1] + 1 : two[0]]
        self.types: tuple[int, int] = pair.type_ids[one[0]], pair.type_ids[two[0]]
        self._prompt = int(length * _PROMPT_SHARE)
        self.room = length - self._prompt - (len(pair.ids) - len(one) - len(two))

    def passage(self, messages: Sequence[Said]) -> Passage:
        ids: list[int] = []
        places, tokens = [], {}
        for said in messages:
            mark = _MARKS.get(said.role, "")
            text = mark + said.content.translate(STRAIGHT)
            encoding = self.tokenizer.encode(text, add_special_tokens=False)
            tokens[said.message] = range(len(ids), len(ids) + len(encoding.ids))
            ids += encoding.ids
            for offsets in encoding.offsets:
                start, end = (max(0, offset - len(mark)) for offset in offsets)
                words = said.content[start:end].lstrip()
                places.append(Place(said, end - len(words), end))
        firsts = [each.start for each in tokens.values()]
        return Passage(ids, places, tokens, windows(len(ids), firsts, self.room))

    def prompt(self, question: str, choice: str | None = None) -> list[int]:
        """Each is cut short if need be: the choice to half of their room, the question to fit."""
        answer = [] if choice is None else self._ids(f" {choice}")[: self._prompt // 2]
        return self._ids(question)[: self._prompt - len(answer)] + answer

    def sequence(self, prompt: list[int], passage: Passage, window: range) -> Tokens:
        before = self._opening + prompt + self._middle
        ids = before + passage.ids[window.start : window.stop] + self._closing
        return Tokens(ids, len(before), len(window))

    def _ids(self, text: str) -> list[int]:
        return self.tokenizer.encode(text.translate(STRAIGHT), add_special_tokens=False).ids


def windows(size: int, firsts: Sequence[int], room: int) -> list[range]:
    """Overlapping windows over `size` tokens. Each begins at one of `firsts`, if one is near."""
    found = [range(min(size, room))]
    while (end := found[-1].stop) < size:
        earliest = end - int(room * _OVERLAP_SHARE)
        start = next((first for first in firsts if earliest <= first < end), earliest)
        found.append(range(start, min(size, start + room)))
    return found
