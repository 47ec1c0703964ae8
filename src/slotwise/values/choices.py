"""A closed set: the choice that the words name."""

from collections.abc import Callable, Iterable

from slotwise.schema import Choice
from slotwise.values.names import name_words, squeezed
from slotwise.values.span import clean


def _spelling(text: str) -> str:
    return squeezed(name_words(text))


def _stem(text: str) -> str:
    """The same for a singular and its plural, and for "8" and "08"."""
    key = _spelling(text)
    if key.isdecimal():
        return key.lstrip("0") or "0"
    if len(key) < 3:
        return key
    return f"{key[:-3]}y" if key.endswith("ies") else key.removesuffix("s").removesuffix("e")


_KEYS: tuple[Callable[[str], str], ...] = (str.strip, clean, _spelling, _stem)
"""From the strictest to the loosest, so that "C" and "C++", or "m" and "M", stay apart."""


class Choices:
    """Finds a choice by its name or a synonym."""

    def __init__(self, choices: Iterable[Choice]) -> None:
        self._tables: list[dict[str, set[str]]] = [{} for _ in _KEYS]
        for choice in choices:
            for form in (choice.name, *choice.synonyms):
                for key, table in zip(_KEYS, self._tables, strict=True):
                    table.setdefault(key(form), set()).add(choice.name)

    def find(self, text: str) -> str | None:
        """The choice's name; None where no choice fits, or several fit equally."""
        for key, table in zip(_KEYS, self._tables, strict=True):
            if (form := key(text)) and (names := table.get(form)):
                return next(iter(names)) if len(names) == 1 else None
        return None
