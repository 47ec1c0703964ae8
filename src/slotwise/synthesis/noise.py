"""Surface noise: lower case, speech as a recogniser writes it, and typing slips."""

import re
from collections.abc import Callable
from random import Random

from slotwise.schema import Schema
from slotwise.synthesis.markup import labels, plain, rewrite

_PUNCTUATION = re.compile(r"[.,;:!?…]+(?=[\s\"]|$)|[\"“”]|\.\.\.| [-–—]+(?= )")
_FILLERS = ("um", "uh", "er", "erm", "like", "you know", "so", "uh", "um")
_SHORT = {
    **{"please": "pls", "thanks": "thx", "you": "u", "your": "ur", "okay": "ok", "with": "w"},
    **{"because": "cos", "about": "abt", "though": "tho", "and": "&", "are": "r"},
}


def add_noise(lines: list[str], schema: Schema, rng: Random, *, spoken: bool) -> list[str]:
    """Mostly the lines as they are. Speech is likelier if their values are `spoken`."""
    open_slots = {
        name.replace(".", "__")
        for name, slot in schema.slots.items()
        if not slot.choices and slot.type != "boolean"
    }
    # Words that some label quotes from elsewhere must stay as they are.
    quoted = " ".join(x.name for line in lines for x in labels(line) if not x.words).lower()

    def change(line: str, outside: Callable[[str], str], inside: Callable[[str], str]) -> str:
        return rewrite(line, outside, inside, open_slots.__contains__)

    if rng.random() < (0.22 if spoken else 0.04) and _can_be_spoken(lines):
        hesitant = "," not in quoted and "." not in quoted

        def heard(text: str) -> str:
            return _transcribed(_hesitate(text, rng) if hesitant else text)

        def labelled(words: str) -> str:
            return _transcribed(words).strip()

        return [change(x, heard if x[0] == "U" else _transcribed, labelled) for x in lines]
    if rng.random() < 0.14:
        lines = [change(x, str.lower, str.lower) if x[0] == "U" else x for x in lines]
    if rng.random() < 0.1:
        lines = [
            change(x, lambda text: _mistype(text, quoted, rng), str) if x[0] == "U" else x
            for x in lines
        ]
    return lines


def _can_be_spoken(lines: list[str]) -> bool:
    """Whether every message and label still has its words once the punctuation is gone."""
    found = [label for line in lines for label in labels(line)]
    quoted = [label.name for label in found if not label.words or label.sign == "-"]
    texts = [*map(plain, lines), *(label.words or label.name for label in found)]
    return all(re.search(r"\w", text) for text in texts) and all(
        re.fullmatch(r"[\w$£€₹].*[\w.]|\w", words) for words in quoted
    )


def _transcribed(text: str) -> str:
    return _PUNCTUATION.sub("", re.sub(r"(\.\.\.|…)(?=\w|$)", " ", text)).lower()


def _hesitate(text: str, rng: Random) -> str:
    def pause(match: re.Match[str]) -> str:
        # With its comma gone, "no, blue" would read as "no blue".
        needed = match[1] is not None and match.end() == len(text)
        return (
            f"{match[0]}{rng.choice(_FILLERS[:4] if needed else _FILLERS)} "
            if needed or rng.random() < 0.18
            else match[0]
        )

    return re.sub(r"(\b[Nn]o)?[,.] ", pause, text)


def _mistype(text: str, quoted: str, rng: Random) -> str:
    def slip(match: re.Match[str]) -> str:
        word, roll = match[0], rng.random()
        if word.lower() in quoted:
            return word
        if roll < 0.5 and ("'" in word or word in _SHORT):
            return _SHORT.get(word, word.replace("'", ""))
        if len(word) < 5 or roll < 0.88:
            return word
        at = rng.randrange(1, len(word) - 1)
        middle = rng.choice((word[at + 1] + word[at], word[at + 1], word[at] * 2 + word[at + 1]))
        return word[:at] + middle + word[at + 2 :]

    return re.sub(r"[A-Za-z']+", slip, text)
