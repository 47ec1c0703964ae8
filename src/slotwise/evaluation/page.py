"""An evaluation as one HTML page, which has no script and loads nothing."""

import errno
import os
import secrets
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from slotwise.errors import InputError
from slotwise.evaluation.excerpts import clip
from slotwise.evaluation.mistakes import Mistakes
from slotwise.evaluation.report import Report
from slotwise.formats.text import Source, file_error, mend_surrogates
from slotwise.schema import Schema

ROWS = 60
"""The most slots, domains or kinds that one chart shows."""


def render_page(schema: Schema, report: Report, mistakes: Mistakes) -> str:
    """The page for a report, and for the mistakes that were gathered with it."""
    import jinja2

    templates = jinja2.Environment(
        loader=jinja2.PackageLoader("slotwise.evaluation"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters.update(clip=clip, count=_count, figure="{:.1f}".format)
    used = [(name, scores) for name, scores in report.by_slot.items() if scores.outcomes]
    used.sort(key=lambda row: -sum(row[1].errors.values()))
    turns = mistakes.turns
    page = templates.get_template("report.html").render(
        schema=schema,
        report=report,
        mistakes=mistakes,
        turns=turns,
        slots=used,
        rows=ROWS,
        examples=Counter(mistake.slot for turn in turns for mistake in turn.mistakes),
        anchors={name: f"slot-{number}" for number, name in enumerate(schema.slots)},
    )
    return mend_surrogates(page)


def write_page(destination: Source, schema: Schema, report: Report, mistakes: Mistakes) -> None:
    """Write the page whole. If that fails, an earlier file of the name is left as it was."""
    page, path = render_page(schema, report, mistakes), Path(os.path.realpath(destination))
    draft = _draft(path)
    try:
        try:
            draft.write_text(page, encoding="utf-8")
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise file_error(error, destination, "write") from error


def check_destination(destination: Source, *, inputs: Iterable[Source] = ()) -> None:
    """Refuse a place that cannot take the page, before any time is spent on scoring."""
    path = Path(os.path.realpath(destination))
    if Path(destination).suffix.lower() not in (".html", ".htm"):
        raise InputError("the report is a web page. End its name in .html.", file=destination)
    if any(Path(os.path.realpath(source)) == path for source in inputs):
        raise InputError("the report would replace an input. Name another file.", file=destination)
    try:
        if path.is_dir():
            raise OSError(errno.EISDIR, os.strerror(errno.EISDIR))
        (draft := _draft(path)).touch()
        draft.unlink()
    except OSError as error:
        raise file_error(error, destination, "write") from error


def _draft(path: Path) -> Path:
    return path.with_name(f".report-{secrets.token_hex(8)}.tmp")


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"
