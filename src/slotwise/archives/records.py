"""An archive cut into records, each of which is good or bad by itself."""

import io
import json
from collections.abc import Iterator
from pathlib import Path
from typing import IO, Any, NamedTuple

import pyarrow as pa
from pyarrow import parquet

from slotwise import limits
from slotwise.dialogue import Dialogue
from slotwise.errors import InputError
from slotwise.formats.dialogues import parse_dialogue
from slotwise.formats.records import END_OF_ARRAY, RecordReader
from slotwise.formats.text import OPENERS, file_error, mend_surrogates, open_text

_PARQUET = ".parquet"
_IN_A_FOLDER = (_PARQUET, ".jsonl", ".ndjson", ".json")
_ROWS = 256


class Record(NamedTuple):
    place: str
    """The file, and the line or row."""
    data: bytes
    """JSON, not yet checked."""
    problem: str | None = None
    """Why there is no data."""


def find_files(source: str) -> list[Path]:
    """The file, or those in and under the folder, by name."""
    if source == "-":
        raise InputError("Ray cannot read standard input. Name a file or a folder.")
    path = Path(source)
    try:
        path.stat()
    except OSError as error:
        raise file_error(error, source, "read") from error
    if path.is_file() and _suffix(path) not in (".csv", ".tsv"):
        return [path]
    files = [
        file
        for file in sorted(path.rglob("*"))
        if _suffix(file) in _IN_A_FOLDER
        and file.is_file()
        # Spark and its kin keep logs and unfinished parts under such names.
        and not any(part.startswith(("_", ".")) for part in file.relative_to(path).parts)
    ]
    if not files:
        raise InputError(
            "--ray reads a JSON Lines or Parquet file, or a folder of them. "
            "Give one, or leave --ray out.",
            file=source,
        )
    return files


def read_records(path: Path, name: str) -> Iterator[Record]:
    """A file's records. If it breaks off, the last one says why."""
    name = mend_surrogates(name)
    try:
        yield from (_rows if _suffix(path) == _PARQUET else _lines)(path, name)
    except InputError as error:
        yield Record(name, b"", error.problem)


def parse_record(record: Record) -> Dialogue:
    if record.problem:
        raise InputError(record.problem)
    return parse_row(_decode(record.data.decode(errors="surrogateescape")))


def parse_row(row: Any) -> Dialogue:
    """A dialogue from a table's row, whose `messages` may be JSON text."""
    if isinstance(row, dict) and isinstance(row.get("messages"), str):
        try:
            row = row | {"messages": json.loads(row["messages"])}
        except (ValueError, RecursionError) as error:
            raise InputError(
                "'messages' is text, but not valid JSON. Give a list of messages."
            ) from error
    return parse_dialogue(row, labels=False)


def _decode(line: str) -> Any:
    values = [value for _, value in RecordReader(io.StringIO(line))]
    if values.count(END_OF_ARRAY) == 1 and line.lstrip().startswith("["):
        if values[-1] is END_OF_ARRAY:
            return values[:-1]
    elif len(values) == 1:
        return values[0]
    raise InputError("expected one dialogue on this line. Write one a line.")


def _suffix(path: Path) -> str:
    return (Path(path.stem) if path.suffix.lower() in OPENERS else path).suffix.lower()


def _lines(path: Path, name: str) -> Iterator[Record]:
    with open_text(path) as stream:
        for number, line in enumerate(_bounded_lines(stream), start=1):
            if line := line.lstrip("\ufeff").rstrip():
                yield Record(f"{name}, line {number}", line.encode(errors="surrogateescape"))


def _bounded_lines(stream: IO[str]) -> Iterator[str]:
    """Of a line over the limit, only enough to be refused for it."""
    size = limits.DIALOGUE_CHARACTERS + 2
    while line := stream.readline(size):
        yield line
        while line and not line.endswith("\n"):
            line = stream.readline(size)


def _rows(path: Path, name: str) -> Iterator[Record]:
    try:
        with parquet.ParquetFile(path, buffer_size=1 << 20, pre_buffer=False) as file:
            batches = file.iter_batches(_ROWS, use_threads=False)
            rows = (row for batch in batches for row in batch.to_pylist())
            for number, row in enumerate(rows, start=1):
                yield Record(f"{name}, row {number}", json.dumps(row, default=_text).encode())
    except (pa.ArrowException, OSError, ValueError, OverflowError) as error:
        raise InputError(
            f"cannot read this as Parquet ({str(error).strip()}). Write or copy the file again."
        ) from error


def _text(value: object) -> str:
    """A timestamp, a decimal, or text from a writer that does not mark it as such."""
    return value.decode(errors="replace") if isinstance(value, bytes) else str(value)
