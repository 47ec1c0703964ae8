"""Which question about a labelled dialogue is asked next, and with which choices."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from random import Random

from slotwise.dialogue import Dialogue
from slotwise.models.alignment import fold
from slotwise.models.starc.examples import (
    CHOICE,
    SPAN,
    Example,
    choice_example,
    holds,
    pick_window,
    span_example,
)
from slotwise.models.starc.labels import Label, find_words, labels, transcript
from slotwise.models.starc.passage import Layout
from slotwise.models.starc.questions import NOT_MENTIONED, Option, Question
from slotwise.models.starc.slots import is_categorical
from slotwise.models.starc.words import whole_occurrences
from slotwise.schema import Schema, Slot

_TRIES = 20  # to draw a question whose answer can be given
_SAID = 5  # how much likelier a wrong choice is drawn if its words are in the window

_question = lru_cache(maxsize=1024)(Question)


@dataclass(frozen=True, kw_only=True)
class Sampling:
    """A slot at a turn has the weight 1, but for these."""

    changed: float = 2.0
    """The turn sets, changes or clears the slot."""
    idle: float = 0.25
    """No slot of its domain has a value."""
    choices: int | None = 3
    """How many choices are compared; None for all."""
    selective: bool = False
    """Whether easy questions are mostly spared the backward pass."""


UNIFORM = Sampling(changed=1, idle=1, choices=None)


def kind_of(slot: Slot, decided: Mapping[str, bool], kinds: Mapping[str, object]) -> str:
    """The reader that answers for a slot. Without a choice reader, every slot is extractive."""
    return CHOICE if CHOICE in kinds and is_categorical(slot, decided) else SPAN


class Sampler:
    def __init__(
        self, layouts: Mapping[str, Layout], decided: Mapping[str, bool], sampling: Sampling
    ) -> None:
        self._layouts, self._decided, self._sampling = layouts, decided, sampling

    def draw(self, schema: Schema, dialogue: Dialogue, rng: Random) -> Example:
        """A value that has no span, or is no choice, is passed over, never taught as empty."""
        asked = list(self._questions(schema, dialogue))
        weights = [self._weight(slot, label, dialogue) for slot, label in asked]
        for slot, label in rng.choices(asked, weights, k=_TRIES) if asked else ():
            if example := self.example(_question(slot, schema.locale), label, dialogue, rng):
                return example._replace(luck=rng.random()) if self._sampling.selective else example
        return Example(SPAN, [])

    def example(
        self, question: Question, label: Label, dialogue: Dialogue, rng: Random
    ) -> Example | None:
        kind = kind_of(question.slot, self._decided, self._layouts)
        layout, now = self._layouts[kind], dialogue.now or datetime.now()
        passage = layout.passage(transcript(dialogue, label.at))
        setting = passage.messages[label.since]
        if kind == CHOICE:
            if (right := question.option_for(label.gold, now)) is None:
                return None
            window = pick_window(passage, [setting[-1:]], rng)
            right = right if holds(window, setting[-1:]) else NOT_MENTIONED
            said = {place.said.content for place in passage.places[window.start : window.stop]}
            shifts = compared(question, right, "\n".join(said), self._sampling.choices, rng)
            found = choice_example(layout, question.text, passage, window, [o.text for o in shifts])
            return found._replace(shifts=list(shifts.values()))
        if label.gold is None:
            window = pick_window(passage, [setting[-1:]], rng)
            return span_example(layout, question.text, passage, window, [])
        if label.is_dontcare:
            window = pick_window(passage, [setting[:1]], rng)
            answers = [range(setting.start, min(setting.stop, window.stop))]
        else:
            answers = [passage.tokens_of(at) for at in find_words(question, label, dialogue, now)]
            if not any(holds(each, answer) for each in passage.windows for answer in answers):
                return None
            window = pick_window(passage, answers, rng)
        return span_example(layout, question.text, passage, window, answers)

    def unanswerable(self, schema: Schema, dialogue: Dialogue) -> Iterator[tuple[str, bool]]:
        """For each value that the dialogue sets: its slot, and whether it must be passed over."""
        now = dialogue.now or datetime.now()
        runs = {(slot.name, x.since): (slot, x) for slot, x in self._questions(schema, dialogue)}
        for slot, label in runs.values():
            if label.gold is not None:
                question = _question(slot, schema.locale)
                if kind_of(slot, self._decided, self._layouts) == CHOICE:
                    yield slot.name, question.option_for(label.gold, now) is None
                else:
                    yield (
                        slot.name,
                        not (label.is_dontcare or find_words(question, label, dialogue, now)),
                    )

    def _questions(self, schema: Schema, dialogue: Dialogue) -> Iterator[tuple[Slot, Label]]:
        for slot in schema.slots.values():
            if kind_of(slot, self._decided, self._layouts) in self._layouts:
                yield from ((slot, label) for label in labels(slot, dialogue))

    def _weight(self, slot: Slot, label: Label, dialogue: Dialogue) -> float:
        if label.since == label.at and (label.gold is not None or _was_set(slot, label, dialogue)):
            return self._sampling.changed
        state = dialogue.messages[label.at].state or {}
        is_idle = slot.domain and not any(name.startswith(f"{slot.domain}.") for name in state)
        return self._sampling.idle if is_idle else 1.0


def compared(
    question: Question, right: Option, text: str, number: int | None, rng: Random
) -> dict[Option, float]:
    """The right choice, "not mentioned", and most often the wrong ones that the text names.

    With each is the log-chance of drawing these same choices had it been right. Added to the logits
    in training, that makes them the logits of a softmax over all choices, which tracking takes.
    """
    if number is None or number >= len(question.options):
        return dict.fromkeys([right, *question.options], 0.0)
    text, synonyms = fold(text), {each.name: each.synonyms for each in question.slot.choices}

    def rate(option: Option) -> int:
        forms = (option.text, *synonyms.get(option.text, ()))
        return _SAID if any(any(whole_occurrences(fold(form), text)) for form in forms) else 1

    rates = {option: rate(option) for option in question.options if option != NOT_MENTIONED}
    drawn = sorted(rates, key=lambda option: rng.expovariate(rates[option]))
    options = list(dict.fromkeys([right, NOT_MENTIONED, *drawn]))[:number]

    def shift(option: Option) -> float:
        others = sorted(rates[each] for each in options if each not in (option, NOT_MENTIONED))
        return math.log(_chance(tuple(others), sum(rates.values()) - rates.get(option, 0)))

    return {option: shift(option) for option in options}


@lru_cache(maxsize=1024)
def _chance(rates: tuple[int, ...], total: int) -> float:
    """That the choices with these rates are the first to be drawn, in any order."""
    if not rates:
        return 1.0
    return sum(
        rate / total * _chance(rates[:at] + rates[at + 1 :], total - rate)
        for at, rate in enumerate(rates)
    )


def _was_set(slot: Slot, label: Label, dialogue: Dialogue) -> bool:
    return any(slot.name in (message.state or ()) for message in dialogue.messages[: label.at])
