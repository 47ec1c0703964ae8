"""A schema as the network is given it: the words to encode, and the words to look out for."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from slotwise.models.stream.layout import Floats, Ints
from slotwise.models.stream.pieces import Piece, Splitter
from slotwise.schema import SLOT_TYPES, Choice, Schema, Slot
from slotwise.values import number_words

QUESTION_TOKENS = 64
CHOICE_TOKENS = 24
_LISTED_CHARACTERS = 70
_BOOLEAN = (Choice("yes"), Choice("no"))
_ANSWERS = {"yes", "no", "true", "false"}  # as words, these say nothing of which slot is meant


class Mention(NamedTuple):
    """Tokens `first` to `last` spell one of a slot's choices, or (-1) one of its values."""

    slot: int
    choice: int
    first: int
    last: int


def options(slot: Slot) -> tuple[Choice, ...]:
    """What the network chooses between. For a boolean, true comes first."""
    return slot.choices or (_BOOLEAN if slot.type == "boolean" else ())


def words_of(name: str) -> str:
    """`pickUp_time`, `Hotels_2` and the like, as words."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", re.sub(r"_\d+$", "", name))
    return re.sub(r"[\W_]+", " ", spaced).strip().lower()


class Prompts:
    """Each slot's question, description and choices as text, and an index of their mentions."""

    def __init__(self, schema: Schema, splitter: Splitter) -> None:
        self.slots = list(schema.slots.values())
        self.questions = [_question(slot) for slot in self.slots]
        self.abouts = [_about(schema, slot) for slot in self.slots]
        self.choices = [
            [", ".join((choice.name, *choice.synonyms)) for choice in options(slot)]
            for slot in self.slots
        ]
        self.kinds: Ints = np.array([_kind(slot) for slot in self.slots])
        order = {domain: i for i, domain in enumerate(dict.fromkeys(s.domain for s in self.slots))}
        self.domains: Ints = np.array([order[slot.domain] for slot in self.slots])
        self._trie: dict[Any, Any] = {}  # token id to node; None to {slot: choice}
        for index, slot in enumerate(self.slots):
            for choice, form in _forms(slot):
                node = self._trie
                for id in splitter.ids(form):
                    node = node.setdefault(id, {})
                node.setdefault(None, {}).setdefault(index, choice)

    def mentions(self, piece: Piece) -> list[Mention]:
        """For each slot, the longest mentions from left to right."""
        ids, opens = piece.ids.tolist(), piece.opens.tolist()
        special = (piece.messages < 0).tolist()
        found: list[Mention] = []
        taken: dict[int, int] = {}
        for first in range(len(ids)):
            node, last, longest = self._trie, first, {}
            while opens[first] and not special[last] and ids[last] in node:
                node = node[ids[last]]
                if opens[last + 1] or special[last + 1]:
                    for slot, choice in node.get(None, {}).items():
                        longest[slot] = Mention(slot, choice, first, last)
                last += 1
            for slot, mention in longest.items():
                if taken.get(slot, -1) < first:
                    taken[slot] = mention.last
                    found.append(mention)
        return found

    def features(self, mentions: list[Mention], tokens: int) -> Floats:
        """Whether each token is inside, first or last in a mention: [slots, tokens, 3]."""
        features = np.zeros((len(self.slots), tokens, 3), np.float32)
        for slot, _, first, last in mentions:
            features[slot, first : last + 1, 0] = 1
            features[slot, first, 1] = features[slot, last, 2] = 1
        return features


def _question(slot: Slot) -> str:
    listed = ""
    for choice in slot.choices:
        if len(listed) + len(choice.name) <= _LISTED_CHARACTERS:
            listed += f", {choice.name}"
    name = f"{words_of(slot.domain or '')} {words_of(slot.short_name)}".strip()
    return f"{name}: {slot.question} {listed[2:]}".strip()


def _about(schema: Schema, slot: Slot) -> str:
    # A schema's own name often comes from its file's, which must not change a result.
    if slot.domain is None:
        return schema.description
    return f"{words_of(slot.domain)}: {schema.domains.get(slot.domain, '')}"


def _kind(slot: Slot) -> int:
    closed = 2 if slot.choices else 1 if slot.values else 0
    return 6 * SLOT_TYPES.index(slot.type) + 2 * closed + slot.multiple


def _forms(slot: Slot) -> Iterator[tuple[int, str]]:
    """Each way to spell a choice or value; exact spellings first, since the first one wins."""
    exact = [
        (index, form)
        for index, choice in enumerate(slot.choices)
        for form in (choice.name, *choice.synonyms)
        if form.lower() not in _ANSWERS
    ]
    yield from exact
    yield from ((-1, value) for value in slot.values)
    for index, form in exact:
        if re.fullmatch(r"[0-9]{1,3}", form):
            form = number_words(int(form))
            yield index, form
        elif len(form) > 2:
            yield index, form[:-1] if form.endswith("s") else f"{form}s"
        if re.search(r"[-_]", form):
            yield index, re.sub(r"[-_]", " ", form)
        elif " " in form:
            yield index, form.replace(" ", "-")
