"""One conversation, followed message by message."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime

from slotwise import limits
from slotwise.calibration import Calibration, calibrate
from slotwise.dialogue import ASSISTANT, ROLES, USER, Message
from slotwise.errors import InputError, suggest
from slotwise.formats.text import mend_surrogates
from slotwise.models.interface import Reader, Turn, Utterance
from slotwise.schema import Schema
from slotwise.state import SlotValue, State


class Session:
    """Get one from `Tracker.session`, and use it from one thread at a time."""

    def __init__(
        self, schema: Schema, reader: Reader, now: datetime, calibration: Calibration
    ) -> None:
        self.schema, self.now = schema, now
        self._reader, self._calibration = reader, calibration
        self._memory = reader.start()
        self._messages: list[Message] = []
        self._unanswered: list[Utterance] = []
        self._state = State({}, missing=missing_slots(schema, {}))

    @property
    def state(self) -> State:
        """The state after the latest user message."""
        return self._state

    @property
    def messages(self) -> tuple[Message, ...]:
        """Every message so far. Evidence counts in these."""
        return tuple(self._messages)

    def user(self, content: str) -> State:
        """Add what the user said, and return the new state."""
        return self.add(USER, content)

    def assistant(self, content: str) -> State:
        """Add what the assistant said. It is read with the user's answer, and changes no slot."""
        return self.add(ASSISTANT, content)

    def add(self, role: str, content: str) -> State:
        """Add a message of any role. One that is refused leaves the session as it was."""
        role = _checked_role(role, content)
        said = Utterance(len(self._messages), mend_surrogates(content))
        if role == USER:
            turn = Turn(tuple(self._unanswered), said)
            self._memory, slots = self._reader.read(self._memory, turn, self.now)
            self._state, self._unanswered = self._next_state(slots, said.message), []
        elif role == ASSISTANT:
            self._unanswered.append(said)
        self._messages.append(Message(role, said.content))
        return self._state

    def _next_state(self, slots: Mapping[str, SlotValue], message: int) -> State:
        before = self._state
        changed = [
            name
            for name in slots.keys() | before.keys()
            if _meaning(slots.get(name)) != _meaning(before.get(name))
        ]
        return State(
            {name: self._calibrated(value) for name, value in slots.items()},
            message=message,
            changed=sorted(changed),
            missing=missing_slots(self.schema, slots),
        )

    def _calibrated(self, slot: SlotValue) -> SlotValue:
        items = slot.items and tuple(map(self._calibrated, slot.items))
        return replace(
            slot,
            value=list(slot.value) if isinstance(slot.value, list) else slot.value,
            confidence=calibrate(slot.confidence, self._calibration),
            items=items,
        )


def missing_slots(schema: Schema, slots: Mapping[str, SlotValue]) -> list[str]:
    """The required slots with no value, leaving out those of domains that have not begun."""
    begun = {None, *(schema.slots[name].domain for name in slots)}
    return [
        name
        for name, slot in schema.slots.items()
        if slot.required and slot.domain in begun and not _resolved(slots.get(name))
    ]


def _resolved(slot: SlotValue | None) -> bool:
    return slot is not None and all(item.value is not None for item in slot.items or (slot,))


def _meaning(slot: SlotValue | None) -> object:
    """What must differ for a slot to count as changed."""
    if slot is None:
        return None
    if slot.items:
        return [_meaning(item) for item in slot.items]
    value = slot.value.casefold() if isinstance(slot.value, str) else slot.value
    return value, slot.currency, slot.text if value is None else None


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
