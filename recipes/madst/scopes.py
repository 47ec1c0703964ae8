"""What a model is trained and scored on."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from recipes.madst.settings import SCHEMA
from slotwise import Schema
from slotwise.dialogue import Dialogue
from slotwise.evaluation.selection import leave_out, restrict, single_domain, with_domain

_MINUTES = {"hotel": 12, "restaurant": 10, "train": 6, "taxi": 5, "attraction": 2}
"""A pass over a domain's own dialogues costs its slots times its words, which differ widely."""


@dataclass(frozen=True)
class Scope:
    """All domains; or one alone; or, with `drop`, all but that one, which is then the test."""

    domain: str | None = None
    drop: Literal["labels", "dialogues"] | None = None

    def __str__(self) -> str:
        return f"without-{self.domain}-{self.drop}" if self.drop else self.domain or "all"

    @property
    def minutes(self) -> float:
        return 25 if self.drop else _MINUTES[self.domain] if self.domain else 70

    @property
    def dev_turns(self) -> int:
        """Those that choose a checkpoint. A long run can spare the time for a surer choice."""
        return 250 if self.domain and not self.drop else 600

    @property
    def scored_schema(self) -> Schema:
        return restrict(SCHEMA, [self.domain]) if self.domain else SCHEMA

    @property
    def trained_schema(self) -> Schema:
        return (
            restrict(SCHEMA, {*SCHEMA.domains} - {self.domain}) if self.drop else self.scored_schema
        )

    def trained(self, dialogues: Iterable[Dialogue]) -> Iterable[Dialogue]:
        """Also picks the dev dialogues, so that a held-out domain never chooses a checkpoint."""
        if self.domain and self.drop:
            return leave_out(dialogues, self.domain, drop=self.drop)
        return self.scored(dialogues)

    def scored(self, dialogues: Iterable[Dialogue]) -> Iterable[Dialogue]:
        if self.domain is None:
            return dialogues
        return (with_domain if self.drop else single_domain)(dialogues, self.domain)
