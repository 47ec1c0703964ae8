"""JSON values read one at a time, from JSON Lines, arrays or pretty-printed text."""

import json
import re
from collections.abc import Iterator
from typing import IO, Any

from slotwise import limits
from slotwise.errors import InputError
from slotwise.formats.documents import json_problem
from slotwise.formats.text import NOT_UTF8, find_bad_byte

END_OF_ARRAY = object()

_CHUNK = 1 << 16
# Between values: spaces, commas, the byte-order marks of joined files, and Markdown's fences.
_GAP = re.compile(r"(?:[\s,\ufeff\x1a]+|```[a-z]*)*+")
# NaN is how data frames write a missing value.
_DECODER = json.JSONDecoder(parse_constant=lambda word: None if word == "NaN" else float(word))


class RecordReader:
    """Yields each top-level value, or for a top-level array its items and then `END_OF_ARRAY`.

    A value on one line is yielded as soon as that line has arrived, so a pipe is answered at once.
    Errors have a line; the caller adds the file.
    """

    def __init__(self, stream: IO[str], head: str = "") -> None:
        """`head` is what has been read from the stream already."""
        self._stream = stream
        self._buffer = head
        self._at = 0
        self._line = 1
        self._column = 1

    def __iter__(self) -> Iterator[tuple[int, Any]]:
        """Each value with the line on which it starts."""
        opened = None
        while first := self._skip_gap():
            line = self._line
            if first == "[" and opened is None:
                opened = line
                self._advance(self._at + 1)
            elif first == "]" and opened is not None:
                opened = None
                self._advance(self._at + 1)
                yield line, END_OF_ARRAY
            else:
                yield line, self._decode()
        if opened is not None:
            raise InputError(
                "the list that starts here is never closed. Add ']', or check that the file "
                "was copied whole.",
                line=opened,
            )

    def _skip_gap(self) -> str:
        while True:
            gap = _GAP.match(self._buffer, self._at)
            self._advance(gap.end() if gap else self._at)
            if self._at < len(self._buffer) or not self._read(1):
                return self._buffer[self._at : self._at + 1]

    def _read(self, at_least: int) -> bool:
        pieces = [self._buffer[self._at :]]
        while at_least > 0 and (piece := self._stream.readline(_CHUNK)):
            pieces.append(piece)
            at_least -= len(piece)
        if len(pieces) > 1:
            self._buffer, self._at = "".join(pieces), 0
        return len(pieces) > 1

    def _place(self, index: int) -> tuple[int, int]:
        breaks = self._buffer.count("\n", self._at, index)
        if not breaks:
            return self._line, self._column + index - self._at
        return self._line + breaks, index - self._buffer.rindex("\n", self._at, index)

    def _advance(self, index: int) -> None:
        self._line, self._column = self._place(index)
        self._at = index

    def _decode(self) -> Any:
        while True:
            held = len(self._buffer) - self._at
            try:
                value, end = _DECODER.raw_decode(self._buffer, self._at)
            except json.JSONDecodeError as error:
                if self._may_go_on(error):
                    self._check_size(held)
                    # Doubling keeps the cost of all the tries linear.
                    if self._read(held):
                        continue
                raise self._syntax_error(error) from error
            except RecursionError as error:
                raise InputError(
                    "this is nested too deeply to read. Flatten it.", line=self._line
                ) from error
            except ValueError as error:
                raise InputError(
                    "a number here has thousands of digits. Put it in quotes.", line=self._line
                ) from error
            self._check_size(end - self._at)
            self._check_bytes(end)
            self._advance(end)
            return value

    def _may_go_on(self, error: json.JSONDecodeError) -> bool:
        """Whether the only fault may be that the buffer ends where it does."""
        if self._buffer.find("\n", error.pos) >= 0:
            return False
        return error.msg.startswith("Unterminated") or len(self._buffer) - error.pos < 16

    def _check_size(self, size: int) -> None:
        if size > limits.DIALOGUE_CHARACTERS:
            raise InputError(
                f"a dialogue may be at most {limits.DIALOGUE_CHARACTERS:,} characters long. "
                "Write one dialogue a line, or split this one.",
                line=self._line,
            )

    def _check_bytes(self, end: int) -> None:
        if (at := find_bad_byte(self._buffer, self._at, end)) is not None:
            raise InputError(NOT_UTF8, line=self._place(at)[0])

    def _syntax_error(self, error: json.JSONDecodeError) -> InputError:
        self._check_bytes(error.pos + 2)
        line, column = self._place(error.pos)
        if error.pos == self._at and self._buffer[self._at] not in '"/#':
            return InputError(
                'this is not a dialogue in JSON. Write one a line, such as {"messages": '
                '[{"role": "user", "content": "Hello"}]}.',
                line=line,
            )
        if error.pos == len(self._buffer) or (column == 1 and self._buffer[error.pos] == "{"):
            return InputError(
                "not valid JSON: the dialogue that starts here is cut short. Close its quotes "
                "and brackets, or delete it.",
                line=self._line,
            )
        return InputError(json_problem(error, column), line=line)
