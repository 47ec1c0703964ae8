"""The madst family behind the model interface. Each turn reads the whole window again."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import NamedTuple

from slotwise.models.interface import Turn
from slotwise.models.madst.answers import Interpreter
from slotwise.models.madst.batching import Example
from slotwise.models.madst.history import Passage, horizon, latest, phrase, spoken
from slotwise.models.madst.parts import Parts
from slotwise.models.madst.search import search
from slotwise.models.madst.tagging import Tagger
from slotwise.models.madst.vocabulary import ASSISTANT_SAYS, USER_SAYS
from slotwise.models.madst.words import name_of
from slotwise.models.threads import torch_threads
from slotwise.schema import Schema
from slotwise.state import DONTCARE, SlotValue, list_of, meaning

_SLOTS_A_BATCH = 32  # self-attention takes slots times words squared of memory


class Held(NamedTuple):
    item: SlotValue
    since: int
    """The message that it comes from."""


class Memory(NamedTuple):
    passages: tuple[Passage, ...]
    held: Mapping[str, Sequence[Held]]


class MadstModel:
    def __init__(self, parts: Parts, *, threads: int = 1) -> None:
        self.parts, self.batcher, self.threads = parts, parts.batcher(), threads
        self.tagger = Tagger() if parts.shape.tagged else None
        for network in parts.networks:
            network.eval()

    def reader(self, schema: Schema) -> "MadstReader":
        return MadstReader(self, schema)


class MadstReader:
    def __init__(self, model: MadstModel, schema: Schema) -> None:
        self._model = model
        self._names = tuple(phrase(name_of(slot)) for slot in schema.slots.values())
        self._slots = [Interpreter(slot, schema.locale) for slot in schema.slots.values()]

    def start(self) -> Memory:
        return Memory((), {})

    def read(
        self, memory: Memory, turn: Turn, now: datetime
    ) -> tuple[Memory, Mapping[str, SlotValue]]:
        model = self._model
        said = [spoken(ASSISTANT_SAYS, *each, model.tagger) for each in turn.assistant]
        said.append(spoken(USER_SAYS, *turn.user, model.tagger))
        passages, answers = latest([*memory.passages, *said], model.parts.shape.window), []
        with torch_threads(model.threads):
            for at in range(0, len(self._names), _SLOTS_A_BATCH):
                example = Example(passages, self._names[at : at + _SLOTS_A_BATCH])
                answers += search(model.parts.networks, model.batcher, example)
        held, values = {}, {}
        for interpreter, answer in zip(self._slots, answers, strict=True):
            slot = interpreter.slot
            found = interpreter.items(answer, passages, now)
            kept = _carried(memory.held.get(slot.name, ()), found, passages, slot.multiple)
            items = [each.item for each in kept]
            is_list = slot.multiple and all(item.value != DONTCARE for item in items)
            if value := list_of(items) if is_list else next(iter(items), None):
                held[slot.name], values[slot.name] = kept, value
        return Memory(passages, held), values


def _carried(
    before: Sequence[Held], found: Sequence[SlotValue], passages: Sequence[Passage], is_list: bool
) -> list[Held]:
    """What was found, and what it cannot gainsay: values from before the window's start."""
    since = {meaning(each.item): each.since for each in before}
    kept = [each for each in before if each.since < horizon(passages)]
    if found and (not is_list or DONTCARE in (found[0].value, *(e.item.value for e in kept))):
        kept = []
    items = {meaning(each.item): each for each in kept}
    for item in found:
        earliest = since.get(meaning(item), passages[-1].message)
        items[meaning(item)] = Held(item, item.evidence.message if item.evidence else earliest)
    return list(items.values())
