"""What a user would try first: a reading model that is asked each slot's question."""

from datetime import datetime

import torch
from transformers import AutoModelForQuestionAnswering, AutoTokenizer

from slotwise.dialogue import ASSISTANT, USER, Dialogue
from slotwise.schema import Schema, Slot
from slotwise.state import SlotValue
from slotwise.values import Resolver

READER = "deepset/roberta-base-squad2"
_ANSWER_TOKENS = 30


class Reader:
    """At each turn it reads the conversation so far, and "no answer" leaves the slot empty."""

    def __init__(self) -> None:
        self._tokenizer = AutoTokenizer.from_pretrained(READER, truncation_side="left")
        self._model = AutoModelForQuestionAnswering.from_pretrained(READER).eval()

    def track(self, schema: Schema, dialogue: Dialogue) -> list[dict[str, SlotValue]]:
        states, context, slots = [], "", list(schema.slots.values())
        for message in dialogue.messages:
            if message.role in (USER, ASSISTANT):
                context += f"{message.role.title()}: {message.content}\n"
            if message.role == USER:
                answers = self._answers([slot.question for slot in slots], context)
                states.append(
                    {
                        slot.name: _value(slot, schema, *answer, dialogue.now or datetime.now())
                        for slot, answer in zip(slots, answers, strict=True)
                        if answer
                    }
                )
        return states

    @torch.no_grad()
    def _answers(self, questions: list[str], context: str) -> list[tuple[str, float] | None]:
        inputs = self._tokenizer(
            questions,
            [context] * len(questions),
            padding=True,
            truncation="only_second",
            max_length=512,
            return_tensors="pt",
        )
        outputs, answers = self._model(**inputs), []
        for row, encoding in enumerate(inputs.encodings):
            inside = torch.tensor([part == 1 for part in encoding.sequence_ids])
            starts, ends = outputs.start_logits[row].softmax(0), outputs.end_logits[row].softmax(0)
            chances = torch.outer(starts * inside, ends * inside).triu().tril(_ANSWER_TOKENS)
            first, last = divmod(int(chances.argmax()), len(inside))
            text = context[encoding.offsets[first][0] : encoding.offsets[last][1]].strip()
            answered = chances.max() > starts[0] * ends[0]
            answers.append((text, float(chances.max())) if answered and text else None)
        return answers


def _value(slot: Slot, schema: Schema, text: str, chance: float, now: datetime) -> SlotValue:
    resolver = Resolver(slot, schema.locale)
    parts = text.replace(" and ", ",").split(",") if slot.multiple else [text]
    values = [resolver.resolve(part.strip(), now=now).value for part in parts if part.strip()]
    value = ([v for v in values if v is not None] or None) if slot.multiple else values[0]
    return SlotValue(value=value, text=text, confidence=chance, evidence=None)
