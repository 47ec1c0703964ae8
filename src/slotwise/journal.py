"""What has happened in a session, step by step. A session can be rebuilt from this alone."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar

from slotwise.dialogue import ASSISTANT, USER, Message
from slotwise.models.interface import Turn, Utterance
from slotwise.schema import Choice
from slotwise.state import SlotValue

T = TypeVar("T")


@dataclass(frozen=True, kw_only=True)
class Step:
    """A message or an application's edit, and what came of it."""

    message: Message | None = None
    overrides: Mapping[str, SlotValue | None] = field(default_factory=dict)
    choices: Mapping[str, tuple[Choice, ...]] = field(default_factory=dict)
    slots: Mapping[str, SlotValue | None] = field(default_factory=dict)
    """Only the slots that differ from before; None for one that was emptied."""
    notes: Mapping[str, Any] = field(default_factory=dict)
    """The reader's notes that differ from before, likewise."""
    changed: tuple[str, ...] = ()

    @property
    def moves_state(self) -> bool:
        """Whether it is a user message or an edit. Other messages change no slot."""
        return self.message is None or self.message.role == USER


@dataclass(frozen=True, kw_only=True)
class Journal:
    """Steps, and what they add up to. Begin with `Journal()`, and add with `extended`."""

    steps: tuple[Step, ...] = ()
    slots: Mapping[str, SlotValue] = field(default_factory=dict)
    notes: Mapping[str, Any] = field(default_factory=dict)
    changed: tuple[str, ...] = ()
    messages: int = 0
    answered: int | None = None
    """The index of the latest user message."""
    unanswered: tuple[Utterance, ...] = ()
    """What the assistant has said since."""

    def extended(self, *steps: Step) -> "Journal":
        slots, notes, unanswered = dict(self.slots), dict(self.notes), list(self.unanswered)
        changed, messages, answered = self.changed, self.messages, self.answered
        for step in steps:
            if step.moves_state:
                patch(slots, step.slots)
                patch(notes, step.notes)
                changed = step.changed
            if step.message is None:
                continue
            if step.message.role == USER:
                answered, unanswered = messages, []
            elif step.message.role == ASSISTANT:
                unanswered.append(Utterance(messages, step.message.content))
            messages += 1
        return Journal(
            steps=self.steps + steps,
            slots=slots,
            notes=notes,
            changed=changed,
            messages=messages,
            answered=answered,
            unanswered=tuple(unanswered),
        )

    def turns(self, *, first_step: int = 0) -> Iterator[Turn]:
        """Each turn whose user message is at this step or a later one."""
        asked: list[Utterance] = []
        said = ((at, step.message) for at, step in enumerate(self.steps) if step.message)
        for index, (at, message) in enumerate(said):
            if message.role == ASSISTANT:
                asked.append(Utterance(index, message.content))
            elif message.role == USER:
                if at >= first_step:
                    yield Turn(tuple(asked), Utterance(index, message.content))
                asked = []


def difference(before: Mapping[str, T], after: Mapping[str, T]) -> dict[str, T | None]:
    """What `patch` needs to turn one map into the other."""
    return {key: after.get(key) for key in {**before, **after} if before.get(key) != after.get(key)}


def patch(target: dict[str, T], changes: Mapping[str, T | None]) -> None:
    for key, value in changes.items():
        if value is None:
            target.pop(key, None)
        else:
            target[key] = value
