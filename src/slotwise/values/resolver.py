"""One slot's words to its typed value."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from datetime import datetime
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple

from slotwise.dialogue import Gold, Scalar
from slotwise.schema import Slot
from slotwise.values.choices import Choices
from slotwise.values.matching import matches
from slotwise.values.padding import core, without_remarks
from slotwise.values.readers import reader_for
from slotwise.values.span import REACH, Span

if TYPE_CHECKING:
    from slotwise.values.snapping import Entries

LONGEST = 500
"""The characters past which a span is not searched for a value; as text, it stays as said."""


class Resolved(NamedTuple):
    """A typed value, or None where the words do not give one."""

    value: Scalar | None
    currency: str | None = None
    """For money: the ISO 4217 code, where a currency was said."""


class Resolver:
    """Turns words into one slot's values. Threads can share one."""

    def __init__(self, slot: Slot, locale: str) -> None:
        self.slot = slot
        self.locale = locale
        language, _, region = locale.replace("_", "-").partition("-")
        self._region = region.upper() or ("US" if language == "en" else language.upper())
        self._read = reader_for(slot)

    def resolve(
        self,
        text: str,
        *,
        now: datetime,
        before: str = "",
        after: str = "",
        previous: object = None,
    ) -> Resolved:
        """The value of `text`, which stands between `before` and `after` in its message.

        Of those two, only words that adjoin the text count. `previous` is the slot's earlier value.
        """
        words = text.strip()
        if not words or (len(words) > LONGEST and (self.slot.type != "text" or self.slot.choices)):
            return Resolved(None)
        before = before[-REACH:] + text[: len(text) - len(text.lstrip())][-1:]
        after = text[len(text.rstrip()) :][:1] + after[:REACH]
        if self.slot.type not in ("text", "boolean") and (bare := without_remarks(words)):
            words, after = bare, (words[len(bare) :] + after)[:REACH]
        span = Span(words, before, after, self.slot, self._region, now, previous)
        if self.slot.choices:
            return Resolved(self._choose(span))
        value = self.first_allowed(self._readings(span))
        if value is not None and self.slot.type == "money":
            from slotwise.values.money import read_currency

            return Resolved(value, read_currency(span))
        return Resolved(value)

    def matches(self, gold: Gold, value: object, text: str | None, *, now: datetime) -> bool:
        """Whether a gold value, resolved or as said, is the predicted `value` with its `text`."""

        def resolve(words: str, previous: object) -> Scalar | None:
            return self.resolve(words, now=now, previous=previous).value

        return matches(self.slot, resolve, gold, value, text)

    def _readings(self, span: Span) -> Iterator[Scalar]:
        if len(span.text) > LONGEST:
            yield span.text
            return
        readings = self._read(span)
        if self.slot.values:
            kind = re.split(r"[\W_]", self.slot.short_name.lower())[-1]
            for words in dict.fromkeys([span.text, str(readings[0]), core(span.text)]):
                if entry := self._entries.find(words, kind=kind):
                    yield entry
        yield from readings

    def _choose(self, span: Span) -> str | None:
        """By name or synonym, or else by value: "half five" is the choice `17:30`."""
        bare = core(span.text)
        for words in dict.fromkeys([span.text, bare, re.sub(r"^the (.+) one$", r"\1", bare)]):
            if (name := self._choices.find(words)) is not None:
                return name
        names = (self._by_value.get(v) or self._choices.find(str(v)) for v in self._read(span))
        return next((name for name in names if name is not None), None)

    def first_allowed(self, values: Iterable[Scalar]) -> Scalar | None:
        """The first of these that keeps to the slot's `min`, `max` and `pattern`."""
        low: Any = self.slot.min
        high: Any = self.slot.max
        fits = None
        if self.slot.pattern:
            from slotwise.values.patterns import compiled

            fits = compiled(self.slot.pattern).matcher()
        for value in values:
            is_outside = (low is not None and value < low) or (high is not None and value > high)
            if not is_outside and (fits is None or fits(str(value))):
                return value
        return None

    @cached_property
    def _choices(self) -> Choices:
        return Choices(self.slot.choices)

    @cached_property
    def _by_value(self) -> dict[Scalar, str]:
        """The choices that alone have their value. A date is left out: it moves with the clock."""
        names: dict[Scalar, list[str]] = {}
        for choice in () if self.slot.type == "date" else self.slot.choices:
            span = Span(choice.name, "", "", self.slot, self._region, datetime.min, None)
            for value in self._read(span)[:1]:
                names.setdefault(value, []).append(choice.name)
        return {value: found[0] for value, found in names.items() if len(found) == 1}

    @cached_property
    def _entries(self) -> Entries:
        return _index(self.slot.values)


@lru_cache(maxsize=32)
def _index(values: tuple[str, ...]) -> Entries:
    """Shared, because a server builds the same schema anew for each request."""
    from slotwise.values.snapping import Entries

    return Entries(values)
