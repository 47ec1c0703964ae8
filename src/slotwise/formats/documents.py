"""YAML or JSON as plain data, with every scalar kept as typed and every key's line."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, TypeAlias

import yaml

from slotwise import limits
from slotwise.errors import InputError
from slotwise.formats.text import show

KeyPath: TypeAlias = tuple[str | int, ...]
_Event: TypeAlias = tuple[yaml.Event, int]

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_JSON_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*+"|[][{}\n]|[^][{}\s,:]+')
_FENCED = re.compile(r"(\s*)```\w*+(.*)```\s*", re.DOTALL)
# Where a web page or a word processor puts no-break spaces in place of YAML's own.
_LAYOUT = re.compile("^[ \xa0-]+|:\xa0+", re.MULTILINE)
_TOO_DEEP = f"this is nested more than {limits.NESTING} deep. Flatten it."


@dataclass
class Document:
    """Maps, lists, strings, and None where nothing is written."""

    data: Any = None
    lines: dict[KeyPath, int] = field(default_factory=dict)

    def line_of(self, path: KeyPath) -> int:
        """The line of a key, or of the nearest one above it that is written out."""
        while path and path not in self.lines:
            path = path[:-1]
        return self.lines.get(path, 1)


def read_document(text: str, *, is_json: bool) -> Document:
    """Parse one document. Errors have a line; the caller adds the file.

    Valid JSON is always read as JSON, so `is_json` decides only which parser explains a fault.
    """
    if fenced := _FENCED.fullmatch(text):  # as copied from Markdown
        text = fenced[1] + fenced[2]
    builder = _Builder(_events(text, is_json=is_json))
    for event, line in builder.events:
        node = builder.build(event, line, ())
        if node.data is not None and builder.document.data is not None:
            raise InputError("a second document starts here. Keep one schema a file.", line=line)
        if node.data is not None:
            builder.document.data = node.data
    return builder.document


def _events(text: str, *, is_json: bool) -> Iterator[_Event]:
    try:
        json.loads(text, parse_int=str)
    except json.JSONDecodeError as error:
        if is_json and text.strip():
            raise InputError(json_problem(error, error.colno), line=error.lineno) from error
        return _yaml_events(_LAYOUT.sub(lambda found: found[0].replace("\xa0", " "), text))
    except RecursionError as error:
        raise InputError(_TOO_DEEP, line=1) from error
    return _json_events(text)


def _yaml_events(text: str) -> Iterator[_Event]:
    try:
        for event in yaml.parse(text, Loader=_LOADER):
            if isinstance(event, yaml.NodeEvent | yaml.CollectionEndEvent):
                yield event, event.start_mark.line + 1 if event.start_mark else 1
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        fix = "Check the indentation, and put quotes round text that has ': ', ' #' or brackets."
        if "\t" in "".join(text.split("\n")[line - 1 : line]):
            fix = "Use spaces, not tabs."
        elif error.context_mark and error.context_mark.line + 1 != line:
            fix += f" The part in question starts on line {error.context_mark.line + 1}."
        raise InputError(f"not valid YAML: {error.problem}. {fix}", line=line) from error
    except yaml.reader.ReaderError as error:
        found = yaml.reader.Reader.NON_PRINTABLE.search(text)
        line = text.count("\n", 0, found.start() if found else 0) + 1
        raise InputError("not valid YAML: a control character. Delete it.", line=line) from error


def _json_events(text: str) -> Iterator[_Event]:
    """Valid JSON as YAML's events. YAML's own parser refuses JSON's tabs and escaped emoji."""
    line = 1
    for match in _JSON_TOKEN.finditer(text):
        token = match.group()
        if token == "\n":
            line += 1
        elif token == "{":
            yield yaml.MappingStartEvent(None, None, True), line
        elif token == "[":
            yield yaml.SequenceStartEvent(None, None, True), line
        elif token in ("]", "}"):
            yield yaml.CollectionEndEvent(), line
        else:
            value = json.loads(token) if token[0] == '"' else "" if token == "null" else token
            yield yaml.ScalarEvent(None, None, (True, True), value), line


def json_problem(error: json.JSONDecodeError, column: int) -> str:
    """The cause and the likely fix of a JSON syntax error."""
    at = error.doc[error.pos : error.pos + 5]
    if not at.strip():
        fix = "Close the quotes and brackets that are still open."
    elif at[0] in "'‘’“”":
        fix = 'Use straight double quotes (").'
    elif at.startswith(("True", "False", "None")):
        fix = "JSON writes true, false and null."
    elif at.startswith(("//", "/*", "#")):
        fix = "JSON has no comments; delete this one."
    elif at[0] == "," or (at[0] in "]}" and error.doc[: error.pos].rstrip().endswith(",")):
        fix = "Delete the extra comma."
    else:
        fix = "Check the quotes, commas and brackets."
    cause = error.msg.removesuffix(" at").removesuffix(" starting")
    return f"not valid JSON: {cause[0].lower()}{cause[1:]} at column {column}. {fix}"


@dataclass
class _Node:
    data: Any
    size: int = 1
    """In characters, with aliases written out."""
    height: int = 0


class _Builder:
    def __init__(self, events: Iterator[_Event]) -> None:
        self.events = events
        self.document = Document()
        self.anchors: dict[str | None, _Node] = {}

    def build(self, event: Any, line: int, path: KeyPath) -> _Node:
        self.document.lines.setdefault(path, line)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise InputError(
                    f"the alias {show(f'*{event.anchor}')} names nothing that ends above it. "
                    "Define it first with '&', or put the text in quotes.",
                    line=line,
                )
            node = self.anchors[event.anchor]
        elif isinstance(event, yaml.ScalarEvent):
            node = _Node(event.value or None, len(event.value) + 1)
        elif len(path) >= limits.NESTING:
            raise InputError(_TOO_DEEP, line=line)
        else:
            node = self._collection(isinstance(event, yaml.MappingStartEvent), path)
        if len(path) + node.height > limits.NESTING:
            raise InputError(_TOO_DEEP, line=line)
        if event.anchor:
            self.anchors[event.anchor] = node
        return node

    def _collection(self, is_map: bool, path: KeyPath) -> _Node:
        node = _Node({} if is_map else [], height=1)
        for event, line in self.events:
            if isinstance(event, yaml.CollectionEndEvent):
                break
            if is_map:
                key = self._key(event, line, path, node.data)
                child = self.build(*next(self.events), (*path, key))
                node.data[key] = child.data
                node.size += len(key)
            else:
                child = self.build(event, line, (*path, len(node.data)))
                node.data.append(child.data)
            node.size += child.size
            node.height = max(node.height, child.height + 1)
            if node.size > limits.SCHEMA_CHARACTERS:
                raise InputError(
                    f"with its aliases written out this is over {limits.SCHEMA_CHARACTERS:,} "
                    "characters long. Use fewer aliases.",
                    line=line,
                )
        if is_map and "<<" in node.data:
            node.data = self._merge(node.data, path)
        return node

    def _key(self, event: yaml.Event, line: int, path: KeyPath, so_far: dict[str, Any]) -> str:
        if not isinstance(event, yaml.ScalarEvent):
            raise InputError("a key must be text. Put it in quotes.", line=line)
        if event.value in so_far:
            raise InputError(
                f"{show(event.value)} is defined twice, first on line "
                f"{self.document.line_of((*path, event.value))}. Rename or delete one.",
                line=line,
            )
        self.document.lines[(*path, event.value)] = line
        return str(event.value)

    def _merge(self, data: dict[str, Any], path: KeyPath) -> dict[str, Any]:
        """YAML's `<<`: the map's own keys win, then those of earlier bases."""
        bases = data.pop("<<")
        merged: dict[str, Any] = {}
        for base in bases if isinstance(bases, list) else [bases]:
            if not isinstance(base, dict):
                line = self.document.line_of((*path, "<<"))
                raise InputError("'<<' takes the alias of a map, as in '<<: *base'.", line=line)
            for key, value in base.items():
                merged.setdefault(key, value)
        return merged | data
