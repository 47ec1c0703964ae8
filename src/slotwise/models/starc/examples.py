"""Training examples: one question about one window of a passage."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from slotwise.models.starc.passage import Layout, Passage, Tokens

SPAN, CHOICE = "span", "choice"
NO_ANSWER = (0, 0)  # the first token


class Example(NamedTuple):
    kind: str
    sequences: list[Tokens]
    """One for a span question; for a choice question one for each choice, the right one first."""
    spans: Sequence[tuple[int, int]] = ()
    """The first and last token of every right answer."""
    shifts: Sequence[float] = ()
    """Where only some choices are compared, what training adds to the logit of each."""
    luck: float | None = None
    """A uniform draw, by which an easy question may be spared the backward pass."""

    @property
    def sizes(self) -> tuple[int, int]:
        return len(self.sequences), max((len(each.ids) for each in self.sequences), default=0)


def pick_window(passage: Passage, marks: Sequence[range], rng: Random) -> range:
    """The last window that holds one of these stretches of tokens, or one after it.

    Tracking believes the latest window that has an answer. So later ones must have none, and
    what earlier ones say does not matter.
    """
    holding = [at for at, w in enumerate(passage.windows) if any(holds(w, x) for x in marks)]
    return rng.choice(passage.windows[max(holding, default=0) :])


def holds(window: range, tokens: range) -> bool:
    return bool(tokens) and window.start <= tokens.start and tokens.stop <= window.stop


def span_example(
    layout: Layout, question: str, passage: Passage, window: range, answers: Sequence[range]
) -> Example:
    """An answer that the window cuts is no answer there."""
    sequence = layout.sequence(layout.prompt(question), passage, window)
    shift = sequence.second - window.start
    spans = {(each[0] + shift, each[-1] + shift) for each in answers if holds(window, each)}
    return Example(SPAN, [sequence], sorted(spans) or [NO_ANSWER])


def choice_example(
    layout: Layout, question: str, passage: Passage, window: range, choices: Sequence[str]
) -> Example:
    prompts = (layout.prompt(question, choice) for choice in choices)
    return Example(CHOICE, [layout.sequence(prompt, passage, window) for prompt in prompts])
