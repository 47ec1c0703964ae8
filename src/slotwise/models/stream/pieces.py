"""Turns and phrases as tokens. Training and tracking share this."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from slotwise.models.interface import Turn, Utterance
from slotwise.models.stream.layout import PIECE_TOKENS, Ints, Speaker
from slotwise.quotes import STRAIGHT

_ROOM = PIECE_TOKENS - 3  # less [CLS] and two [SEP]
_CACHED = 8192
_USER_ROOM = 2 * _ROOM // 3


class Token(NamedTuple):
    id: int
    speaker: int
    shape: int = 0
    message: int = -1  # -1 for a special token
    start: int = 0
    end: int = 0
    mid_word: bool = False


@dataclass(frozen=True)
class Piece:
    """What the network reads in one step: a turn, or a part of a long one."""

    table: Ints
    """One row for each field of `Token`: [fields, tokens]."""
    has_user: bool

    def __len__(self) -> int:
        return self.table.shape[1]

    @property
    def ids(self) -> Ints:
        return self.table[0]

    @property
    def speakers(self) -> Ints:
        return self.table[1]

    @property
    def shapes(self) -> Ints:
        return self.table[2]

    @property
    def messages(self) -> Ints:
        return self.table[3]

    @property
    def starts(self) -> Ints:
        return self.table[4]

    @property
    def ends(self) -> Ints:
        return self.table[5]

    @cached_property
    def opens(self) -> NDArray[np.bool_]:
        """Whether a span may start at each token."""
        return (self.messages >= 0) & (self.table[6] == 0)

    @cached_property
    def closes(self) -> NDArray[np.bool_]:
        """Whether a span may end at each token."""
        return (self.messages >= 0) & np.append(self.table[6, 1:] == 0, True)


class Splitter:
    """Cuts text into pieces with a WordPiece tokenizer, leaving nothing out."""

    def __init__(self, tokenizer: Tokenizer) -> None:
        tokenizer.no_padding()
        tokenizer.no_truncation()
        tokenizer.encode_special_tokens = True  # a user who types "[SEP]" has typed five characters
        self.tokenizer = tokenizer
        self._first, self._last = tokenizer.encode("").ids
        self.ids = lru_cache(_CACHED)(self._ids)
        self.phrase = lru_cache(_CACHED)(self._phrase)
        self._stops = {tokenizer.token_to_id(mark) for mark in ".!?;"}

    def _ids(self, text: str) -> list[int]:
        return self.tokenizer.encode(text.translate(STRAIGHT), add_special_tokens=False).ids

    def _phrase(self, text: str, limit: int) -> Piece:
        """A question, description or choice, in at most `limit` tokens."""
        tokens = self._tokens(Utterance(0, text.lower()), Speaker.SCHEMA)[: limit - 2]
        edges = Token(self._first, Speaker.SCHEMA), Token(self._last, Speaker.SCHEMA)
        return _piece([edges[0], *tokens, edges[1]], has_user=False)

    def turn(self, turn: Turn) -> list[Piece]:
        """One piece for an ordinary turn, and several for a long one."""
        asked = [t for said in turn.assistant for t in self._tokens(said, Speaker.ASSISTANT)]
        answer = self._tokens(turn.user, Speaker.USER)
        if len(asked) + len(answer) <= _ROOM:
            return [self._pair(asked, answer)]
        first, *rest = list(self._chunks(answer, _USER_ROOM)) or [[]]
        # The end of the assistant's message stays with the answer to it.
        cut = max(0, len(asked) - (_ROOM - len(first)))
        if cut:
            cut = self._boundary(asked, range(cut, (cut + len(asked)) // 2))
        return [
            *(self._pair(chunk, []) for chunk in self._chunks(asked[:cut], _ROOM)),
            self._pair(asked[cut:], first),
            *(self._pair([], chunk) for chunk in rest),
        ]

    def _tokens(self, said: Utterance, speaker: Speaker) -> list[Token]:
        text, tokens, previous_end = said.content, [], -1
        encoding = self.tokenizer.encode(text.translate(STRAIGHT), add_special_tokens=False)
        for id, name, (start, end) in zip(
            encoding.ids, encoding.tokens, encoding.offsets, strict=True
        ):
            word = text[start:end]
            case = 0 if not word[:1].isupper() else 2 if len(word) > 1 and word.isupper() else 1
            inside = name.startswith("##") and word[:1].isdigit() == text[start - 1].isdigit()
            shape = 2 * case + (start == previous_end)
            tokens.append(Token(id, speaker, shape, said.message, start, end, inside))
            previous_end = end
        return tokens

    def _pair(self, asked: list[Token], answer: list[Token]) -> Piece:
        tokens = [
            Token(self._first, Speaker.ASSISTANT),
            *asked,
            Token(self._last, Speaker.ASSISTANT),
            *answer,
            Token(self._last, Speaker.USER),
        ]
        return _piece(tokens, has_user=bool(answer))

    def _chunks(self, tokens: list[Token], size: int) -> Iterator[list[Token]]:
        start = 0
        while start < len(tokens):
            end = start + size
            if end < len(tokens):
                end = self._boundary(tokens, range(end, start + size // 3, -1))
            yield tokens[start:end]
            start = end

    def _boundary(self, tokens: list[Token], places: range) -> int:
        """The first of these places that follows a sentence, or failing that a space."""
        spaces = [place for place in places if tokens[place].shape % 2 == 0]
        sentences = [place for place in spaces if tokens[place - 1].id in self._stops]
        return (sentences or spaces or [places.start])[0]


def _piece(tokens: list[Token], *, has_user: bool) -> Piece:
    return Piece(np.ascontiguousarray(np.array(tokens, dtype=np.int64).T), has_user)
