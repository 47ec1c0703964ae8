"""A slot as a question (section 3.1), its choices (3.3), and canonicalisation (4.2)."""

from datetime import datetime
from difflib import get_close_matches
from functools import cached_property
from typing import NamedTuple

from slotwise.dialogue import GoldItem, Scalar
from slotwise.schema import Slot
from slotwise.state import DONTCARE, Evidence
from slotwise.values import Resolved, Resolver
from slotwise.values.resolver import LONGEST

_CLOSE = 0.6  # difflib's own least likeness


class Option(NamedTuple):
    text: str
    value: Scalar | None


NOT_MENTIONED = Option("not mentioned", None)
DO_NOT_CARE = Option("do not care", DONTCARE)


class Question:
    """What is asked about one slot, and what an answer means.

    `closest` takes the closest of the slot's `values`, as the paper does. That suits a list that is
    complete: in another, it turns one unlisted station into a listed one.
    """

    def __init__(self, slot: Slot, locale: str, *, closest: bool = False) -> None:
        self.slot, self.resolver, self._closest = slot, Resolver(slot, locale), closest
        domain = (slot.domain or "").replace("_", " ")
        is_named = domain.lower() in slot.question.lower()
        self.text = slot.question if is_named else f"{domain}: {slot.question}"
        own = [Option(choice.name, choice.name) for choice in slot.choices]
        if not own and slot.type == "boolean":
            own = [Option("yes", True), Option("no", False)]
        self.options = [*own, DO_NOT_CARE, NOT_MENTIONED]

    def option_for(self, gold: GoldItem | None, now: datetime) -> Option | None:
        """The option that a label means; None if it is none of them."""
        if gold is None:
            return NOT_MENTIONED
        valued = self.options[:-1]
        return next(
            (o for o in valued if self.resolver.matches(gold, o.value, None, now=now)), None
        )

    def canonical(self, content: str, at: Evidence, now: datetime) -> Resolved:
        """The value of a span: resolved to the slot's type, then matched with its ontology."""
        text = content[at.start : at.end]
        resolved = self.resolver.resolve(
            text, now=now, before=content[: at.start], after=content[at.end :]
        )
        is_matched = self.slot.type == "text" and (self.slot.choices or self._closest)
        if not is_matched or resolved.value in self._ontology.values():
            return resolved
        cutoff = 0 if self.slot.choices else _CLOSE
        near = get_close_matches(text[:LONGEST].casefold(), self._ontology, n=1, cutoff=cutoff)
        closest = self.resolver.first_allowed(self._ontology[form] for form in near)
        return resolved if closest is None else Resolved(closest)

    @cached_property
    def _ontology(self) -> dict[str, str]:
        """Each known form, and the value that it stands for."""
        choices = self.slot.choices
        forms = {form: each.name for each in choices for form in (*each.synonyms, each.name)}
        forms = forms or {value: value for value in self.slot.values}
        return {form.casefold(): value for form, value in forms.items()}
