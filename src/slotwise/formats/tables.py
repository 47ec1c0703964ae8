"""CSV with a row a message, as help desks and spreadsheets save it."""

import csv
import io
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from itertools import chain, islice
from typing import IO, NamedTuple

from slotwise import limits
from slotwise.dialogue import USER, Dialogue, Message
from slotwise.errors import InputError
from slotwise.formats.columns import Columns, count_known, fold, read_header
from slotwise.formats.grouping import Entry
from slotwise.formats.messages import parse_message
from slotwise.formats.text import NOT_UTF8, find_bad_byte, show
from slotwise.formats.timestamps import parse_timestamp

_DELIMITERS = ",;\t|"
_HEADER_CHARACTERS = 1 << 16
_QUOTING = 'Put a cell that has a delimiter, a line break or " in quotes, and double each " inside.'


class Row(NamedTuple):
    message: Message
    at: datetime | None
    author: str
    is_vague: bool
    """Whether its conversation is told by a column called just `id`."""


def starts_table(line: str) -> bool:
    """Whether a file's first line is a header, or Excel's note of the delimiter."""
    if (line := line.lstrip()).startswith(("{", "[", "`")):
        return False
    return line.startswith("sep=") or count_known(_split(line)[0]) > 1


def table_rows(stream: IO[str], head: str) -> Iterator[Entry]:
    """Each row under the header. `head` is what has been read from the stream already."""
    lines = _lines(stream, head)
    if (header := _find_header(lines)) is None:
        return
    start, columns, delimiter = header
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    line = start + 1
    try:
        for cells in reader:
            is_header = [cell.strip("\ufeff ") for cell in cells] == columns.names
            if any(cell.strip(" \t\x1a") for cell in cells) and not is_header:
                yield _entry(line, cells, columns)
            line = start + reader.line_num + 1
    except csv.Error as error:
        raise InputError(f"not valid CSV: {error}. {_QUOTING}", line=line) from error
    except InputError as error:
        raise InputError(error.problem, line=error.line or line) from error


def table_dialogue(entries: Sequence[Entry]) -> Dialogue:
    """One conversation's rows, in order of time if each has one."""
    rows: list[Row] = [entry.data for entry in entries]
    line, owner = entries[0].line, entries[0].owner
    if rows[0].is_vague and len(rows) == 1 and rows[0].message.role != USER:
        raise InputError(
            "'id' seems to number the messages, not the conversations. Name the column that does "
            "'conversation_id' or, if the file is one conversation, delete 'id'.",
            line=line,
        )
    authors = {row.author for row in rows}
    if "user" in authors and (others := authors & {"customer", "contact", "client"}):
        raise InputError(
            f"this conversation has both 'user' and '{min(others)}', so 'user' may be the agent. "
            "Give the file a column 'role' with user or assistant.",
            line=line,
        )
    times = [row.at.replace(tzinfo=row.at.tzinfo or UTC) for row in rows if row.at]
    if len(times) == len(rows):
        step = -1 if times[0] > times[-1] else 1  # newest first: so are rows of the same minute
        rows = [rows[at] for at in sorted(range(len(rows))[::step], key=times.__getitem__)]
    return Dialogue(
        id=None if owner is None else str(owner),
        messages=tuple(row.message for row in rows),
        now=next((row.at for row in rows if row.at), None),
    )


def _lines(stream: IO[str], head: str) -> Iterator[str]:
    most = limits.DIALOGUE_CHARACTERS
    lines = chain(io.StringIO(head), iter(lambda: stream.readline(most), ""))
    for number, line in enumerate(lines, start=1):
        if find_bad_byte(line, 0, len(line)) is not None:
            raise InputError(NOT_UTF8, line=number)
        if len(line) >= most:
            raise InputError(f"a row may be at most {most:,} characters. Split it.", line=number)
        yield line


def _split(line: str) -> tuple[list[str], str]:
    """A line's cells, by the delimiter that gives the most names of columns."""
    splits: list[tuple[list[str], str]] = [([], ",")]
    for delimiter in _DELIMITERS:
        with suppress(csv.Error):
            text = line[:_HEADER_CHARACTERS]
            cells = next(csv.reader([text], delimiter=delimiter, skipinitialspace=True))
            splits.append(([cell.strip() for cell in cells], delimiter))
    return max(splits, key=lambda split: (count_known(split[0]), len(split[0])))


def _find_header(lines: Iterator[str]) -> tuple[int, Columns, str] | None:
    """The first line that names the columns, below any title; None if the file is empty."""
    faults: list[tuple[int, InputError]] = []
    for number, line in enumerate(islice(lines, limits.LINES_ABOVE_HEADER + 1), start=1):
        if line.strip():
            names, delimiter = _split(line)
            try:
                return number, read_header(names), delimiter
            except InputError as error:
                faults.append((count_known(names), InputError(error.problem, line=number)))
    if faults:
        raise max(faults, key=lambda fault: fault[0])[1]
    if any(map(str.strip, lines)):
        raise InputError("the header is not near the top. Delete the empty lines.", line=1)
    return None


def _entry(line: int, cells: list[str], columns: Columns) -> Entry:
    width = len(columns.names)
    needed = max(columns.role, columns.content, columns.conversation or 0)
    if len(cells) <= needed or any(map(str.strip, cells[width:])):
        raise InputError(f"the header has {width} cells, and this row {len(cells)}. {_QUOTING}")
    cells += [""] * (width - len(cells))
    owner, name = None, ""
    if columns.conversation is not None:
        owner, name = cells[columns.conversation].strip(), columns.names[columns.conversation]
        if not owner:
            raise InputError(f"this row has no {show(name)}. Fill it in on every row.")
    message = parse_message({"role": columns.role_in(cells), "content": cells[columns.content]})
    at = None if columns.time is None else parse_timestamp(cells[columns.time])
    row = Row(message, at, fold(cells[columns.role]), fold(name) == "id")
    return Entry(line, owner, len(message.content), row)
