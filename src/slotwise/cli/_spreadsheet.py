"""Final states as CSV, in which a spreadsheet runs nothing that a user said."""

import csv
import io
import json
import re
from collections.abc import Iterable, Sequence

from slotwise.cli._terminal import printable
from slotwise.dialogue import Dialogue
from slotwise.schema import Schema, Slot
from slotwise.state import SlotValue, State, state_of

_BETWEEN_ITEMS = " | "
# Where the decimal mark is a comma, a spreadsheet also begins a cell after each semicolon.
_FORMULA = re.compile(r"""(^|;)(?=[\s"]*[-=+@－＝＋＠]|')""")
# Text that a spreadsheet would take for a number or a date: 0142, 3/4, 1e5, a card's number.
_NUMERIC = re.compile(r"[(.\s]*\d[-+\d\s.,/%()eE]*")
_SHOWN_AS_WRITTEN = re.compile(r"0|[1-9]\d{0,10}")


def header(schema: Schema) -> str:
    def free(name: str) -> str:
        return free(f"_{name}") if name in schema.slots else name

    names = [free("id")]
    for name, slot in schema.slots.items():
        names += [name, free(f"{name}_currency")] if slot.type == "money" else [name]
    return _line(map(_text, [*names, free("missing"), free("unresolved")]))


def row(schema: Schema, number: int, dialogue: Dialogue, states: Sequence[State]) -> str:
    state = states[-1] if states else state_of(schema, {})
    cells, unresolved = [_text(str(number if dialogue.id is None else dialogue.id))], []
    for name, slot in schema.slots.items():
        items = _items(state.get(name))
        unresolved += [f"{name}: {item.text or ''}" for item in items if item.value is None]
        cells.append(_cell(slot, [item.value for item in items if item.value is not None]))
        if slot.type == "money":
            currencies = [item.currency or "" for item in items if item.value is not None]
            cells.append(_list(currencies) if any(currencies) else "")
    return _line([*cells, _list(state.missing), _list(unresolved)])


def _items(value: SlotValue | None) -> Sequence[SlotValue]:
    return () if value is None else value.items or (value,)


def _cell(slot: Slot, values: Sequence[object]) -> str:
    words = [value if isinstance(value, str) else json.dumps(value) for value in values]
    if len(values) == 1 and (not isinstance(values[0], str) or _is_moment(slot)):
        return words[0]
    return _list(words)


def _is_moment(slot: Slot) -> bool:
    return slot.type in ("date", "time") and not slot.choices and not slot.values


def _list(items: Iterable[str]) -> str:
    return _text(_BETWEEN_ITEMS.join(items))


def _text(text: str) -> str:
    text = _FORMULA.sub(r"\1'", printable(text))
    altered = _NUMERIC.fullmatch(text) and not _SHOWN_AS_WRITTEN.fullmatch(text)
    return f"'{text}" if altered else text


def _line(cells: Iterable[str]) -> str:
    line = io.StringIO()
    csv.writer(line, lineterminator="").writerow(cells)
    return line.getvalue()
