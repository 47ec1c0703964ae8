"""Tracking: every slot's question is asked about the dialogue so far."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

import numpy as np
import torch

from slotwise.dialogue import ASSISTANT, USER
from slotwise.errors import InputError
from slotwise.models.interface import Turn
from slotwise.models.precision import autocast
from slotwise.models.starc.decoding import Spans, best_option
from slotwise.models.starc.examples import SPAN
from slotwise.models.starc.network import Answerer
from slotwise.models.starc.passage import Passage, Said, Tokens
from slotwise.models.starc.questions import Question
from slotwise.models.starc.sampling import kind_of
from slotwise.models.threads import torch_threads
from slotwise.schema import Schema
from slotwise.state import DONTCARE, SlotValue, list_of

_BATCH_TOKENS = {"cpu": 2_048, "cuda": 32_768}


@dataclass(frozen=True)
class StarcModel:
    answerers: Mapping[str, Answerer]
    split: Mapping[str, bool]
    threads: int = 1
    abstain: bool = True
    """False makes every question get an answer, as the paper's zero-shot test assumes."""

    def reader(self, schema: Schema) -> "StarcReader":
        return StarcReader(self, schema)


class Settled(NamedTuple):
    """The answers from the windows that are full, which need not be read again."""

    windows: int
    slots: Mapping[str, SlotValue]


class Memory(NamedTuple):
    messages: tuple[Said, ...]
    settled: Mapping[str, Settled]


class StarcReader:
    def __init__(self, model: StarcModel, schema: Schema) -> None:
        self._model = model
        self._questions: dict[str, list[Question]] = {}
        for slot in schema.slots.values():
            kind = kind_of(slot, model.split, model.answerers)
            if kind not in model.answerers:
                raise InputError(
                    f"this starc model has no span reader, which the slot {slot.name!r} needs. "
                    "Train it on this schema, or leave the slot out."
                )
            question = Question(slot, schema.locale, closest=schema.name == "multiwoz")
            self._questions.setdefault(kind, []).append(question)

    def start(self) -> Memory:
        return Memory((), {})

    def read(
        self, memory: Memory, turn: Turn, now: datetime
    ) -> tuple[Memory, Mapping[str, SlotValue]]:
        said = [Said(each.message, ASSISTANT, each.content) for each in turn.assistant]
        said.append(Said(turn.user.message, USER, turn.user.content))
        return self.answer(Memory((*memory.messages, *said), memory.settled), now)

    def answer(self, memory: Memory, now: datetime) -> tuple[Memory, Mapping[str, SlotValue]]:
        """The state after the memory's messages. A slot's latest window with an answer wins."""
        state: dict[str, SlotValue] = {}
        settled = {}
        for kind, questions in self._questions.items():
            answerer = self._model.answerers[kind]
            passage = answerer.layout.passage(memory.messages)
            done, slots = memory.settled.get(kind, Settled(0, {}))
            for index, window in enumerate(passage.windows[done:], done):
                settled[kind] = Settled(index, slots)
                if kind == SPAN:
                    found = self._extract(answerer, questions, passage, window, now)
                else:
                    found = self._choose(answerer, questions, passage, window)
                slots = {**slots, **dict(self._newer(found, slots))}
            state |= slots
        return Memory(memory.messages, settled), state

    def _extract(
        self,
        answerer: Answerer,
        questions: list[Question],
        passage: Passage,
        window: range,
        now: datetime,
    ) -> Iterator[tuple[Question, SlotValue]]:
        layout, spans = answerer.layout, Spans(passage, window)
        sequences = [layout.sequence(layout.prompt(q.text), passage, window) for q in questions]
        scored = zip(questions, sequences, self._run(answerer, sequences), strict=True)
        for question, sequence, chances in scored:
            if span := spans.best(chances, sequence.second, abstain=self._model.abstain):
                at, content = span.evidence, span.said.content
                value, currency = (
                    (DONTCARE, None) if span.is_utterance else question.canonical(content, at, now)
                )
                text = content[at.start : at.end]
                found = SlotValue(
                    value=value, text=text, confidence=span.chance, evidence=at, currency=currency
                )
                yield question, found

    def _choose(
        self, answerer: Answerer, questions: list[Question], passage: Passage, window: range
    ) -> Iterator[tuple[Question, SlotValue]]:
        layout = answerer.layout
        prompts = (layout.prompt(q.text, option.text) for q in questions for option in q.options)
        logits = self._run(answerer, [layout.sequence(each, passage, window) for each in prompts])
        for question in questions:
            own = np.array([next(logits) for _ in question.options])
            option, chance = best_option(question.options, own, abstain=self._model.abstain)
            if option.value is not None:
                found = SlotValue(value=option.value, text=None, confidence=chance, evidence=None)
                yield question, found

    def _newer(
        self, found: Iterator[tuple[Question, SlotValue]], held: Mapping[str, SlotValue]
    ) -> Iterator[tuple[str, SlotValue]]:
        """Where every window must answer, the surest wins and not the latest."""
        for question, value in found:
            slot, old = question.slot, held.get(question.slot.name)
            if self._model.abstain or old is None or value.confidence >= old.confidence:
                is_list = slot.multiple and value.value != DONTCARE
                yield slot.name, (is_list and list_of([value])) or value

    def _run(self, answerer: Answerer, sequences: Sequence[Tokens]) -> Iterator[np.ndarray]:
        device = answerer.head.weight.device
        step = max(1, _BATCH_TOKENS[device.type] // max(len(each.ids) for each in sequences))
        for first in range(0, len(sequences), step):
            arrays = answerer.inputs(sequences[first : first + step])
            with torch_threads(self._model.threads), torch.inference_mode(), autocast(device):
                scores = answerer({k: torch.from_numpy(x).to(device) for k, x in arrays.items()})
            yield from scores.cpu().numpy()
