"""One conversation, followed message by message."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from copy import copy
from datetime import datetime
from typing import TYPE_CHECKING, Any

from slotwise import edits, limits, saving
from slotwise.dialogue import ASSISTANT, ROLES, USER, Message
from slotwise.errors import InputError, suggest
from slotwise.formats.text import mend_surrogates
from slotwise.journal import Journal, Step, difference
from slotwise.models.interface import ResumableReader, Turn, Utterance
from slotwise.recall import Recall, calibrated, uncalibrated
from slotwise.schema import Choice, Schema
from slotwise.state import SlotValue, State, changed_slots, state_of

if TYPE_CHECKING:
    from slotwise.tracker import Tracker


class Session:
    """Get one from `Tracker.session`, and use it from one thread at a time.

    A call that is refused leaves it as it was. `copy.copy` gives an independent branch, cheaply.
    """

    def __init__(self, tracker: Tracker, schema: Schema, now: datetime) -> None:
        self.schema, self.now, self.journal = schema, now, Journal()
        self._tracker, self._state = tracker, state_of(schema, {})
        self._recall: Recall | None = None

    @property
    def state(self) -> State:
        """The state after the latest user message or edit."""
        return self._state

    @property
    def messages(self) -> tuple[Message, ...]:
        """Every message so far. Evidence counts in these."""
        return tuple(step.message for step in self.journal.steps if step.message)

    def user(self, content: str) -> State:
        """Add what the user said, and return the new state."""
        return self.add(USER, content)

    def assistant(self, content: str) -> State:
        """Add what the assistant said. It is read with the user's answer, and changes no slot."""
        return self.add(ASSISTANT, content)

    def add(self, role: str, content: str) -> State:
        """Add a message of any role."""
        message, before = (
            Message(_checked_role(role, content), mend_surrogates(content)),
            self.journal,
        )
        if message.role != USER:
            self.journal = before.extended(Step(message=message))
            return self._state
        recall, memory = self._remember()
        turn = Turn(before.unanswered, Utterance(before.messages, message.content))
        memory, found = recall.reader.read(memory, turn, self.now)
        slots = {name: calibrated(slot, self._tracker.calibration) for name, slot in found.items()}
        self._record(slots, recall.reader.notes(memory), message=message)
        self._recall = recall.followed_by(self.journal, memory)
        return self._state

    def preview(self, content: str) -> State:
        """The state that this user message would give. The session does not change."""
        self._remember()
        return copy(self).user(content)

    def undo(self) -> State:
        """Take back the last message, whatever its role. Edits made since then stay."""
        steps = self.journal.steps
        last = next((at for at in reversed(range(len(steps))) if steps[at].message), None)
        if last is None:
            raise InputError("there is no message to take back.")
        branch = copy(self)
        branch._move_to(Journal().extended(*steps[:last]))
        for step in steps[last + 1 :]:
            branch._edit(step.overrides, step.choices)
        self._move_to(branch.journal)
        return self._state

    def set(self, name: str, value: Any) -> State:
        """Give a slot a value, or a domain a map of them, until the user says something new."""
        return self.update({edits.checked_name(self.schema, name): value})

    def clear(self, *names: str) -> State:
        """Empty these slots or domains, until the user says something new about them."""
        if not names:
            raise InputError("name a slot or a domain to clear.")
        return self.update({edits.checked_name(self.schema, name): None for name in names})

    def update(self, values: Mapping[str, Any]) -> State:
        """Set several slots or domains, all or none. None clears one."""
        return self._edit(edits.read_values(self.schema, values, self.now), {})

    def set_choices(self, name: str, choices: Sequence[Any] | Mapping[str, Any]) -> State:
        """Replace a slot's choices, as a schema gives them. A value that is not one is cleared."""
        new = {name: edits.read_choices(self.schema, name, choices)}
        branch = copy(self)
        branch.schema, branch._recall = edits.with_choices(self.schema, new), None
        branch._edit({}, new)
        self.follow(branch.journal)
        return self._state

    def to_dict(self) -> dict[str, Any]:
        """The whole session as plain data, for `Tracker.restore`."""
        return saving.dump_session(self.schema, self.now, self.journal, self._tracker.version)

    def to_json(self) -> str:
        return json.dumps(self.to_dict())

    def follow(self, journal: Journal) -> None:
        """Take on the journal of another copy of this session, keeping what both have read."""
        choices = {name: new for step in journal.steps for name, new in step.choices.items()}
        if (schema := edits.with_choices(self.schema, choices)) != self.schema:
            self.schema, self._recall = schema, None
        self._move_to(journal)

    def cache_size(self) -> int:
        """About how many bytes the model holds for this session."""
        return self._recall.size() if self._recall else 0

    def _move_to(self, journal: Journal) -> None:
        self._recall = self._recall and self._recall.within(journal)
        self._show(journal)

    def _show(self, journal: Journal) -> None:
        self.journal = journal
        self._state = state_of(self.schema, journal.slots, journal.answered, journal.changed)

    def _reader(self) -> ResumableReader:
        return self._recall.reader if self._recall else self._tracker.reader(self.schema)

    def _remember(self) -> tuple[Recall, Any]:
        recall = self._recall or Recall(self._reader())
        memory = recall.memory(self.journal, self.now, self._tracker.calibration)
        self._recall = recall.replacing_latest(self.journal, memory)
        return self._recall, memory

    def _edit(
        self, overrides: Mapping[str, SlotValue | None], choices: Mapping[str, tuple[Choice, ...]]
    ) -> State:
        before, reader = self.journal, self._reader()
        values = {name: edits.among(before.slots.get(name), new) for name, new in choices.items()}
        values |= overrides
        since, notes = 0 if before.answered is None else before.answered + 1, dict(before.notes)
        for name, value in values.items():
            value = value and uncalibrated(value, self._tracker.calibration)
            notes[name] = reader.override(name, value, notes.get(name), since)
        slots = {name: slot for name, slot in {**before.slots, **values}.items() if slot}
        self._record(slots, notes, overrides=overrides, choices=choices)
        return self._state

    def _record(
        self, slots: Mapping[str, SlotValue], notes: Mapping[str, Any], **cause: Any
    ) -> None:
        before = self.journal
        step = Step(
            slots=difference(before.slots, slots),
            notes=difference(before.notes, notes),
            changed=tuple(changed_slots(before.slots, slots)),
            **cause,
        )
        self._show(before.extended(step))


def _checked_role(role: str, content: str) -> str:
    name = str(role).strip().lower()
    if name not in ROLES:
        raise InputError(f"unknown role {role!r}. {suggest(name, ROLES)}")
    if not isinstance(content, str):
        raise InputError(f"a message's content must be text, not {type(content).__name__}.")
    if name in (USER, ASSISTANT) and len(content) > limits.MESSAGE_CHARACTERS:
        raise InputError(
            f"the message has {len(content):,} characters, and the limit is "
            f"{limits.MESSAGE_CHARACTERS:,}. Send it as several messages."
        )
    return name
