"""Telling a log, which has a message or an event an entry, from a file of whole dialogues."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import IO, Any

from slotwise.dialogue import Dialogue
from slotwise.formats.grouping import Entry, find_ends, group
from slotwise.formats.rasa_events import is_event, logged_events, replay
from slotwise.formats.records import RecordReader
from slotwise.formats.tables import starts_table, table_dialogue, table_rows
from slotwise.formats.text import Source, open_text

_HEAD_CHARACTERS = 1 << 16
_Reader = Callable[[IO[str], str], Iterator[Entry]]


def open_log(source: Source, stream: IO[str]) -> tuple[bool, Iterator[tuple[int, Any]]]:
    """Whether this is a log; then its dialogues if so, or else its JSON values. Each has a line."""
    head = _head(stream)
    if {".csv", ".tsv"} & {*map(str.lower, Path(source).suffixes[-2:])} or starts_table(head):
        rows = _conversations(source, table_rows(stream, head), table_rows)
        return True, ((entries[0].line, table_dialogue(entries)) for entries in rows)
    rest = iter(RecordReader(stream, head))
    first = list(islice(rest, 1))
    records = chain(first, rest)
    if not (first and is_event(first[0][1])):
        return False, records
    events = _conversations(source, logged_events(records), _events)
    return True, ((entries[0].line, each) for entries in events for each in _replay(entries))


def _head(stream: IO[str]) -> str:
    """Up to the end of the first line that is not blank."""
    head = line = stream.readline(_HEAD_CHARACTERS)
    while line.isspace() and len(head) < _HEAD_CHARACTERS:
        head += (line := stream.readline(_HEAD_CHARACTERS))
    return head


def _conversations(
    source: Source, entries: Iterator[Entry], read: _Reader
) -> Iterator[list[Entry]]:
    """A file is read twice, first for where its conversations end, so that they may overlap."""
    if source == "-" or not Path(source).is_file():
        return group(entries, None)
    with open_text(source) as again:
        return group(entries, find_ends(read(again, _head(again))))


def _events(stream: IO[str], head: str) -> Iterator[Entry]:
    return logged_events(RecordReader(stream, head))


def _replay(entries: Sequence[Entry]) -> Iterator[Dialogue]:
    sender = entries[0].owner
    return replay((entry.data for entry in entries), sender if isinstance(sender, str) else None)
