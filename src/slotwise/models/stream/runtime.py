"""The stream family behind the model interface. It needs no PyTorch."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path
from typing import Any

import numpy as np
from tokenizers import Tokenizer

from slotwise.models.folder import Manifest, damaged
from slotwise.models.interface import Turn
from slotwise.models.stream.affinity import Affinity
from slotwise.models.stream.beliefs import Belief, ListBelief
from slotwise.models.stream.candidates import Finder
from slotwise.models.stream.encoder import Arrays, Encoder, Step
from slotwise.models.stream.layout import (
    GRAPH_FILE,
    HOP_OUTPUT,
    HOP_SIZE,
    KEY,
    OWN_TURNS,
    TOKENIZER_FILE,
    WINDOW_PIECES,
    Floats,
    Ints,
    Shape,
    window_start,
)
from slotwise.models.stream.notes import belief_of, note_of, overridden
from slotwise.models.stream.pieces import Piece, Splitter
from slotwise.models.stream.prompts import Prompts
from slotwise.models.stream.steering import Steering
from slotwise.models.stream.window import Passage, Probe, Probes, Window, places_of
from slotwise.schema import Schema
from slotwise.state import SlotValue


@dataclass(frozen=True, kw_only=True)
class Memory:
    """All that is kept of a conversation. Its size does not grow once the window is full."""

    age: int
    passages: tuple[Passage, ...]
    cache: Arrays
    beliefs: tuple[Belief | ListBelief, ...]
    values: tuple[SlotValue | None, ...]


class StreamReader:
    def __init__(self, schema: Schema, encoder: Encoder, splitter: Splitter) -> None:
        self._encoder, self._splitter = encoder, splitter
        self._prompts = prompts = Prompts(schema, splitter)
        self._inputs = encoder.schema_inputs(prompts)
        self._finders = [
            Finder(slot, schema.locale, np.stack([*map(encoder.vector, texts)]) if texts else None)
            for slot, texts in zip(prompts.slots, prompts.choices, strict=True)
        ]
        choices = [finder.choices for finder in self._finders]
        self._affinity = Affinity(self.question_vectors(), prompts.kinds, choices)
        self._slots, self._steering = schema.slots, Steering(prompts.slots)
        self._is_list = np.array([slot.multiple for slot in prompts.slots])
        self._start = Memory(
            age=0,
            passages=(),
            cache=encoder.empty_cache(len(prompts.slots)),
            beliefs=tuple(ListBelief() if slot.multiple else Belief() for slot in prompts.slots),
            values=(None,) * len(prompts.slots),
        )

    def start(self) -> Memory:
        return self._start

    def read(
        self, memory: Memory, turn: Turn, now: datetime
    ) -> tuple[Memory, Mapping[str, SlotValue]]:
        contents = dict((*turn.assistant, turn.user))
        for piece in self._splitter.turn(turn):
            memory, probes, places = self._encode(memory, piece, contents)
            memory = self._believe(memory, probes, places, now) if piece.has_user else memory
        pairs = zip(self._prompts.slots, memory.values, strict=True)
        return memory, {slot.name: value for slot, value in pairs if value is not None}

    def notes(self, memory: Memory) -> Mapping[str, Any]:
        rows = zip(self._prompts.slots, memory.beliefs, self._start.beliefs, strict=True)
        return {slot.name: note_of(belief) for slot, belief, empty in rows if belief != empty}

    def override(self, name: str, value: SlotValue | None, note: Any, since: int) -> Any:
        return note_of(overridden(self._slots[name], value, note, since))

    def resume(
        self,
        memory: Memory,
        turns: Sequence[Turn],
        slots: Mapping[str, SlotValue],
        notes: Mapping[str, Any],
        now: datetime,
    ) -> Memory:
        for piece, contents in self._within_reach(turns):
            memory, _, _ = self._encode(memory, piece, contents)
        beliefs = tuple(
            belief_of(slot, slots.get(slot.name), notes.get(slot.name))
            for slot in self._prompts.slots
        )
        return replace(memory, beliefs=beliefs, values=tuple(each.value() for each in beliefs))

    def size(self, memories: Sequence[Memory]) -> int:
        arrays = list(self._inputs.values())
        for memory in memories:
            arrays += memory.cache.values()
            for each in memory.passages:
                arrays += (each.keys, each.meanings, each.affinities)
        return sum({id(array): array.nbytes for array in arrays}.values())

    def question_vectors(self) -> Floats:
        """A unit vector for each slot's question: [slots, width]."""
        return self._inputs["vectors"][:, : self._encoder.shape.width]

    def _within_reach(self, turns: Sequence[Turn]) -> list[tuple[Piece, dict[int, str]]]:
        """The pieces that the next step depends on: its window, and another for each upper layer.

        Reading only these gives the same cache, to the last bit, as reading every turn.
        """
        windows, pieces = self._encoder.shape.upper + 1, list[tuple[Piece, dict[int, str]]]()
        for turn in reversed(turns):
            contents = dict((*turn.assistant, turn.user))
            pieces[:0] = [(piece, contents) for piece in self._splitter.turn(turn)]
            if len(pieces) > windows * WINDOW_PIECES:
                break
        lengths, first = [len(piece) for piece, _ in pieces], len(pieces) - 1
        for _ in range(windows):
            first = max(0, min(window_start(lengths[: first + 1]), first - OWN_TURNS))
        return pieces[first:]

    def _encode(
        self, memory: Memory, piece: Piece, contents: dict[int, str]
    ) -> tuple[Memory, Floats, Ints]:
        """The memory with this piece in its window, the probes' outputs, and the tokens' places."""
        pieces = [*(passage.piece for passage in memory.passages), piece]
        lengths = [len(each) for each in pieces]
        oldest = window_start(lengths)
        places, mentions = places_of(pieces[oldest:]), self._prompts.mentions(piece)
        step = self._encoder.step(
            piece,
            schema=self._inputs,
            cache=self._encoder.forget(memory.cache, sum(lengths[:oldest])),
            mentions=self._prompts.features(mentions, len(piece)),
            places=places,
            age=memory.age,
        )
        passage = Passage(
            piece=piece,
            contents=contents,
            mentions={(m.slot, m.first): m.choice for m in mentions if m.choice >= 0},
            keys=step.tokens[:, : HOP_OUTPUT * KEY].reshape(len(piece), -1, KEY),
            meanings=step.meanings,
            affinities=self._affinities(step),
        )
        passages = (*memory.passages[oldest:], passage)
        memory = replace(memory, age=memory.age + 1, passages=passages, cache=step.cache)
        return memory, step.probes, places

    def _affinities(self, step: Step) -> Floats:
        tokens, hops = len(step.tokens), self._encoder.shape.hops
        if not hops:
            return np.zeros((len(self._finders), tokens, 0), np.float32)
        outputs = step.tokens[:, HOP_OUTPUT * KEY :][:, : hops * HOP_SIZE]
        likeness = step.cache["past_features"][:, -tokens:, -1]
        return self._affinity.of(likeness, step.meanings, outputs.reshape(tokens, hops, -1))

    def _believe(self, memory: Memory, outputs: Floats, places: Ints, now: datetime) -> Memory:
        window = Window(memory.passages, places, memory.cache["past_features"])
        probes = Probes(window, outputs, self._encoder.shape)
        if not (probes.moving | self._is_list).any():
            return memory
        self._steering.steer(probes)
        actions, moved = probes.actions, np.flatnonzero(probes.moving | self._is_list)
        beliefs, values = list(memory.beliefs), list(memory.values)
        for slot in moved.tolist():
            probe, finder = Probe(probes, slot), self._finders[slot]
            beliefs[slot] = beliefs[slot].after(actions[slot].tolist(), probe, finder, now)
            values[slot] = beliefs[slot].value()
        return replace(memory, beliefs=tuple(beliefs), values=tuple(values))


class StreamModel:
    def __init__(self, encoder: Encoder, splitter: Splitter) -> None:
        self._encoder, self._splitter = encoder, splitter

    def reader(self, schema: Schema) -> StreamReader:
        return StreamReader(schema, self._encoder, self._splitter)


def load(folder: Path, manifest: Manifest, *, threads: int) -> StreamModel:
    try:
        splitter = Splitter(Tokenizer.from_file(str(folder / TOKENIZER_FILE)))
        shape = Shape(**manifest.settings)
        encoder = Encoder(folder / GRAPH_FILE, shape, splitter, threads=threads)
    except Exception as error:  # neither library has an error class narrower than this
        raise damaged(folder, error) from error
    return StreamModel(encoder, splitter)
