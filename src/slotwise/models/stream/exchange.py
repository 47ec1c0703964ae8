"""The latest words of the two speakers, and where they are among the window's tokens."""

from collections.abc import Iterable, Mapping

import numpy as np

from slotwise.models.stream.cues import Range
from slotwise.models.stream.layout import Mask, Speaker
from slotwise.models.stream.pieces import Piece
from slotwise.quotes import STRAIGHT


class Said:
    """A speaker's last message in the window's last piece, or the part of it that is there."""

    def __init__(
        self, speaker: Speaker, piece: Piece, contents: Mapping[int, str], window_tokens: int
    ) -> None:
        messages = np.where(piece.speakers == speaker, piece.messages, -1)
        self.message = int(messages.max())
        self.text, self._offsets = "", np.full(window_tokens, -1)
        if self.message >= 0:
            own = np.flatnonzero(messages == self.message)
            start, end = piece.starts[own[0]], piece.ends[own[-1]]
            self.text = contents[self.message][start:end].translate(STRAIGHT)
            self._offsets[own - len(piece)] = piece.starts[own] - start

    def tokens(self, ranges: Iterable[Range]) -> Mask:
        """The window's tokens that begin in these ranges of the text."""
        mask = np.zeros(len(self._offsets), bool)
        for start, end in ranges:
            mask |= (start <= self._offsets) & (self._offsets < end)
        return mask
