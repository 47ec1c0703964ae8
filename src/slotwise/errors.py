"""The errors that slotwise raises on purpose."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches


class SlotwiseError(Exception):
    """A fault that the user can mend. The message names the cause and the fix."""


class InputError(SlotwiseError, ValueError):
    """A schema, dialogue, option or model folder that cannot be used as it is."""

    def __init__(self, problem: str, *, file: object = None, line: int | None = None) -> None:
        self.problem, self.file, self.line = problem, file, line
        place = [str(file)] * (file is not None) + [f"line {line}"] * (line is not None)
        super().__init__(f"{', '.join(place)}: {problem}" if place else problem)


class MissingExtraError(SlotwiseError, ImportError):
    """A feature whose optional dependencies are not installed."""


def suggest(word: str, options: Iterable[str]) -> str:
    """The fix for a mistyped name: the nearest option, or else the options."""
    options = list(options)
    if near := get_close_matches(word.lower(), options, n=1):
        return f"Did you mean '{near[0]}'?"
    return f"Use one of: {', '.join(options[:20])}{', ...' if len(options) > 20 else ''}."


@contextmanager
def needs_extra(extra: str, feature: str) -> Iterator[None]:
    """Turn a failed import of an optional dependency into the command that installs it."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise MissingExtraError(
            f"{feature} needs the '{extra}' extra ({error.name} is not installed). "
            f'Run: pip install "slotwise[{extra}]"'
        ) from error
