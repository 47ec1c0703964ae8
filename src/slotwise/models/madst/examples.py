"""A training example: one labelled turn of a dialogue, with its history and its slots."""

from collections.abc import Container
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from random import Random

from slotwise.dialogue import USER, Dialogue
from slotwise.models.alignment import items_of
from slotwise.models.madst.batching import Example
from slotwise.models.madst.history import Tag, history_of, horizon, phrase, words_of
from slotwise.models.madst.layout import Gate, Shape
from slotwise.models.madst.targets import target_of
from slotwise.models.madst.vocabulary import SYMBOLS
from slotwise.models.madst.words import name_of
from slotwise.schema import Schema, Slot


@dataclass(frozen=True, kw_only=True)
class Sampling:
    slots: int = 6
    """The most slots of a turn to train on. Each costs one pass over the history."""
    unknown: float = 0.04
    """The chance that a word is treated as outside the vocabulary, for one example."""
    unknown_values: float = 0.1
    """The same for a word that is often in a value, which can then only be copied."""


class Sampler:
    """`values` are the whole corpus's. Hiding a turn's own would give its labels away."""

    def __init__(
        self, shape: Shape, sampling: Sampling, tag: Tag | None, values: Container[str] = ()
    ) -> None:
        self._shape, self._sampling, self._now = shape, sampling, datetime.now()
        self._values = values
        self._tag = lru_cache(2**17)(tag) if tag else None

    def encode(self, schema: Schema, dialogue: Dialogue, rng: Random) -> Example:
        messages = dialogue.messages
        at = rng.choice(
            [i for i, m in enumerate(messages) if m.role == USER and m.state is not None]
        )
        passages = history_of(messages[: at + 1], self._shape.window, self._tag)
        first, now = horizon(passages), dialogue.now or self._now
        names, targets = [], []
        for slot, weight in self._slots(schema, dialogue, at, rng):
            target = target_of(slot, schema.locale, dialogue, at, horizon=first, now=now)
            # Behind a gate, only TRADE's decoder also learns to write "none" and "dontcare".
            is_written = target.gate == Gate.GENERATE or self._shape.trade or not self._shape.gate
            names.append(phrase(name_of(slot)))
            targets.append(target._replace(words=target.words * is_written, weight=weight))
        values, chances = self._values, self._sampling
        unknown = frozenset(
            word
            for word in dict.fromkeys(words_of(passages))
            if word not in SYMBOLS
            and rng.random() < (chances.unknown_values if word in values else chances.unknown)
        )
        return Example(passages, tuple(names), tuple(targets), unknown)

    def _slots(
        self, schema: Schema, dialogue: Dialogue, at: int, rng: Random
    ) -> list[tuple[Slot, float]]:
        """Each kind of slot is drawn apart, and weighted so that the loss is that of all slots.

        The empty slots of domains that the dialogue never has are many and easy, so few are drawn.
        """
        state, most = dialogue.messages[at].state or {}, self._sampling.slots
        if len(schema.slots) <= most:
            return [(slot, 1.0) for slot in schema.slots.values()]
        labelled = {name for message in dialogue.messages for name in message.state or ()}
        domains = {slot.domain for name, slot in schema.slots.items() if name in labelled}
        filled: list[Slot] = []
        empty: list[Slot] = []
        foreign: list[Slot] = []
        for name, slot in schema.slots.items():
            unfilled = empty if slot.domain in domains else foreign
            (filled if items_of(slot, state.get(name)) else unfilled).append(slot)
        few = min(len(foreign), most // 3)
        room = most - few
        taken = min(len(filled), max(room - room // 2, room - len(empty)))
        kinds = ((filled, taken), (empty, min(len(empty), room - taken)), (foreign, few))
        return [(slot, len(kind) / n) for kind, n in kinds for slot in rng.sample(kind, n)]
