"""When a predicted value is right, and which slots are scored together."""

import math
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from rapidfuzz import fuzz, utils

from slotwise.dialogue import Dialogue, Gold, Message, Scalar, spellings
from slotwise.errors import InputError, suggest
from slotwise.evaluation.selection import restrict
from slotwise.evaluation.trade import normalise
from slotwise.schema import Schema, Slot
from slotwise.state import DONTCARE, SlotValue
from slotwise.values import Resolver

Outcome = Literal["correct", "missed", "invented", "wrong"]


@dataclass(frozen=True, kw_only=True)
class Judgement:
    """The verdict on one slot in one turn. A slot that is rightly empty has none."""

    slot: str
    outcome: Outcome
    score: float
    """1 if correct. Otherwise 0, or under `sgd` the likeness of the words."""
    gold: Gold | None
    predicted: SlotValue | None
    """None where the prediction counts as no value."""

    @property
    def correct(self) -> bool:
        return self.outcome == "correct"

    @property
    def confidence(self) -> float | None:
        """None where no value was predicted, or it came without a confidence."""
        if self.predicted is None or math.isnan(self.predicted.confidence):
            return None
        return self.predicted.confidence


class Protocol:
    """The `default` protocol: a turn is the unit, and values are compared by their type."""

    name = "default"
    unit = "turn"

    def __init__(self, schema: Schema) -> None:
        self.schema = schema
        self._resolvers: dict[str, Resolver] = {}

    def schema_for(self, dialogue: Dialogue) -> Schema:
        """The schema that the tracker is given for this dialogue."""
        return self.schema

    def frames(self, dialogue: Dialogue, message: Message) -> tuple[str | None, ...]:
        """The domains of a turn that each count as a unit; None stands for all slots at once."""
        return (None,)

    def judge(
        self, gold: Mapping[str, Gold], state: Mapping[str, SlotValue], *, now: datetime
    ) -> Iterator[Judgement]:
        """The verdict on each of the schema's slots that has a value on either side."""
        for name in dict.fromkeys([*gold, *state]):
            slot = self.schema.slots.get(name)
            if slot and (judgement := self._judge(slot, gold.get(name), state.get(name), now)):
                yield judgement

    def _judge(
        self, slot: Slot, gold: Gold | None, predicted: SlotValue | None, now: datetime
    ) -> Judgement | None:
        if gold is not None and self._is_absent(slot, gold):
            gold = None
        if predicted is not None and self._is_absent(slot, predicted.value):
            predicted = None
        score = 0.0
        if gold is not None and predicted is not None:
            score = self._score(slot, gold, predicted, now)
        # Unresolved words count as a value only where they are the gold's own words.
        if predicted is not None and predicted.value is None and score < 1:
            predicted, score = None, 0.0
        outcome: Outcome
        if gold is None and predicted is None:
            return None
        if gold is None or predicted is None:
            outcome = "invented" if gold is None else "missed"
        else:
            outcome = "correct" if score == 1 else "wrong"
        return Judgement(
            slot=slot.name, outcome=outcome, score=score, gold=gold, predicted=predicted
        )

    def _is_absent(self, slot: Slot, value: object) -> bool:
        return value in ("", [])

    def _score(self, slot: Slot, gold: Gold, predicted: SlotValue, now: datetime) -> float:
        if slot.name not in self._resolvers:
            self._resolvers[slot.name] = Resolver(slot, self.schema.locale)
        resolver = self._resolvers[slot.name]
        return float(resolver.matches(gold, predicted.value, predicted.text, now=now))


class Trade(Protocol):
    """MultiWOZ as its leaderboard scores it: equal strings after one clean-up of both sides."""

    name = "trade"

    def _is_absent(self, slot: Slot, value: object) -> bool:
        return value == [] or (isinstance(value, str) and normalise(slot.name, value) is None)

    def _score(self, slot: Slot, gold: Gold, predicted: SlotValue, now: datetime) -> float:
        value = predicted.text if predicted.value is None else predicted.value
        cleaned = None if value is None else normalise(slot.name, str(value))
        right = {normalise(slot.name, str(option)) for option in _options(gold)}
        return float(cleaned is not None and cleaned in right)


class Sgd(Protocol):
    """SGD's own scoring: one service in one turn is the unit, and words may match in part."""

    name = "sgd"
    unit = "frame"

    def __init__(self, schema: Schema) -> None:
        if not schema.domains:
            raise InputError("the sgd protocol needs a schema with domains. Use 'default'.")
        super().__init__(schema)
        self._schemas: dict[frozenset[str], Schema] = {}

    def schema_for(self, dialogue: Dialogue) -> Schema:
        if not dialogue.domains:
            return self.schema
        # One object for each combination, because a tracker encodes a schema's questions once.
        services = frozenset(dialogue.domains)
        if services not in self._schemas:
            self._schemas[services] = restrict(self.schema, services)
        return self._schemas[services]

    def frames(self, dialogue: Dialogue, message: Message) -> tuple[str | None, ...]:
        return tuple(self.schema_for(dialogue).domains) if message.focus is None else message.focus

    def _score(self, slot: Slot, gold: Gold, predicted: SlotValue, now: datetime) -> float:
        options = [str(option) for option in _options(gold)]
        value, text = predicted.value, predicted.text
        if slot.choices or slot.type == "boolean":
            return float(str(text if value is None else value).lower() in map(str.lower, options))
        words = str(value) if value is not None and (value == DONTCARE or not text) else text or ""
        ratios = (fuzz.token_sort_ratio(words, o, processor=utils.default_process) for o in options)
        return round(max(ratios)) / 100


PROTOCOLS: dict[str, type[Protocol]] = {kind.name: kind for kind in (Protocol, Trade, Sgd)}


def protocol_for(schema: Schema, name: str | None = None) -> Protocol:
    """The named protocol, or else the one that goes with the schema."""
    if name is None and schema.name == "multiwoz":
        name = "trade"
    elif name is None:
        name = "sgd" if re.fullmatch(r"sgd-(train|dev|test)(-v\d)?", schema.name) else "default"
    if name not in PROTOCOLS:
        raise InputError(f"unknown protocol {name!r}. {suggest(name, PROTOCOLS)}")
    if name != "default" and any(slot.multiple for slot in schema.slots.values()):
        raise InputError(f"the {name} protocol cannot score slots with 'multiple'. Use 'default'.")
    return PROTOCOLS[name](schema)


def _options(gold: Gold) -> list[Scalar]:
    """A list on a slot with one value is how these corpora write its spellings."""
    items = gold if isinstance(gold, list) else [gold]
    return [option for item in items for option in spellings(item)]
