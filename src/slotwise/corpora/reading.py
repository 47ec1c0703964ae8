"""Reading-comprehension corpora in their official formats: MRQA, SQuAD, DREAM and RACE."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from slotwise.corpora.files import native
from slotwise.errors import InputError
from slotwise.formats.text import mend_surrogates, open_text


@dataclass(frozen=True)
class SpanQuestion:
    passage: str
    question: str
    answers: tuple[tuple[int, int], ...]
    """Each is `passage[start:end]`. There are none if the passage has no answer."""


@dataclass(frozen=True)
class ChoiceQuestion:
    passage: str
    question: str
    choices: tuple[str, ...]
    answer: int


def read_mrqa(path: Path) -> Iterator[SpanQuestion]:
    """A `.jsonl.gz` or `.jsonl` file of the MRQA 2019 shared task."""
    with open_text(path) as lines:
        for number, line in enumerate(lines, start=1):
            try:
                if line.strip() and "header" not in (record := json.loads(line)):
                    yield from _mrqa_questions(record)
            except (LookupError, TypeError, AttributeError, ValueError) as error:
                cause = f"no {error} key" if isinstance(error, KeyError) else error
                problem = f"not in the format of MRQA ({cause}). Fetch the corpus again."
                raise InputError(problem, file=path, line=number) from error


def read_squad(path: Path) -> Iterator[SpanQuestion]:
    """A JSON file of SQuAD 1.1 or 2.0."""
    with native(path, "SQuAD") as data:
        for paragraph in (each for article in data["data"] for each in article["paragraphs"]):
            for asked in paragraph["qas"]:
                starts = ((each["answer_start"], each["text"]) for each in asked["answers"])
                spans = [(start, start + len(text)) for start, text in starts]
                yield _span_question(paragraph["context"], asked["question"], spans)


def read_dream(path: Path) -> Iterator[ChoiceQuestion]:
    """One of DREAM's `train.json`, `dev.json` and `test.json`."""
    with native(path, "DREAM") as data:
        for lines, questions, _ in data:
            for asked in questions:
                choices, right = asked["choice"], asked["choice"].index(asked["answer"])
                yield _choice_question(" ".join(lines), asked["question"], choices, right)


def read_race(folder: Path) -> Iterator[ChoiceQuestion]:
    """A folder of RACE, such as `train` or `train/middle`, with a `.txt` file for each article."""
    paths = sorted(path for path in folder.rglob("*.txt") if not path.name.startswith("."))
    if not paths:
        raise InputError("found none of RACE's .txt files here. Check the path.", file=folder)
    for path in paths:
        with native(path, "RACE") as data:
            rows = zip(data["questions"], data["options"], data["answers"], strict=True)
            for question, choices, letter in rows:
                yield _choice_question(data["article"], question, choices, ord(letter) - ord("A"))


def _mrqa_questions(record: Any) -> Iterator[SpanQuestion]:
    for asked in record["qas"]:
        inclusive = (span for answer in asked["detected_answers"] for span in answer["char_spans"])
        spans = [(first, last + 1) for first, last in inclusive]
        yield _span_question(record["context"], asked["question"], spans)


def _span_question(passage: str, question: str, spans: list[tuple[int, int]]) -> SpanQuestion:
    if not all(0 <= start < min(end, len(passage)) for start, end in spans):
        raise ValueError(f"an answer to {question!r} lies outside its passage")
    answers = tuple(dict.fromkeys(spans))
    return SpanQuestion(mend_surrogates(passage), mend_surrogates(question), answers)


def _choice_question(passage: str, question: str, choices: list[str], right: int) -> ChoiceQuestion:
    if not 0 <= right < len(choices):
        raise ValueError(f"the answer to {question!r} is none of its choices")
    texts = tuple(map(mend_surrogates, choices))
    return ChoiceQuestion(mend_surrogates(passage), mend_surrogates(question), texts, right)
