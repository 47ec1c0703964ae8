"""The words that a network has vectors for, and can generate without anyone saying them."""

from collections import Counter
from collections.abc import Container, Iterable, Iterator, Sequence

from slotwise.dialogue import ASSISTANT, USER, Dialogue, spellings
from slotwise.models.madst.words import name_of, split
from slotwise.schema import Schema

# No text splits into one of these, since a bracket is a word of its own.
SYMBOLS = ("<pad>", "<unknown>", "<user>", "<assistant>", "<none>", "<dontcare>", "<and>", "<end>")
PAD, UNKNOWN, USER_SAYS, ASSISTANT_SAYS, NONE, ANY, AND, END = SYMBOLS
_MOST_COMMON = 20_000
_VALUE_SHARE = 0.25


class Vocabulary:
    def __init__(self, words: Iterable[str] = ()) -> None:
        self.words = tuple(dict.fromkeys([*SYMBOLS, *words]))
        self.ids = {word: index for index, word in enumerate(self.words)}

    def __len__(self) -> int:
        return len(self.words)

    def extended(self, data: Sequence[tuple[Schema, Dialogue]]) -> "Vocabulary":
        """With the schemas' words, those of two or more dialogues, and labels' that nobody said."""
        schemas = {id(schema): schema for schema, _ in data}
        named = [word for schema in schemas.values() for word in _schema_words(schema)]
        counts: Counter[str] = Counter()
        for schema, dialogue in data:
            said = _said(dialogue)
            # Text values only: a resolved date or number is learnt as the words that were said.
            texts = (name for name, slot in schema.slots.items() if slot.type == "text")
            unsaid = [word for word in _label_words({*texts}, dialogue) if word not in said]
            counts.update([*said, *unsaid, *unsaid])
        common = [word for word, times in counts.most_common(_MOST_COMMON) if times > 1]
        return Vocabulary([*self.words, "true", "false", *named, *common])


def value_words(data: Sequence[tuple[Schema, Dialogue]]) -> frozenset[str]:
    """The words that are in a label in a fair share of the dialogues that say them."""
    times: Counter[str] = Counter()
    labelled: Counter[str] = Counter()
    for schema, dialogue in data:
        said = _said(dialogue).keys()
        times.update(said)
        labelled.update(said & _label_words(schema.slots, dialogue))
    return frozenset(word for word in labelled if labelled[word] >= _VALUE_SHARE * times[word])


def _said(dialogue: Dialogue) -> dict[str, None]:
    texts = (m.content for m in dialogue.messages if m.role in (USER, ASSISTANT))
    return dict.fromkeys(word for text in texts for word in split(text))


def _schema_words(schema: Schema) -> Iterator[str]:
    for slot in schema.slots.values():
        for text in (name_of(slot), *(choice.name for choice in slot.choices)):
            yield from split(text)


def _label_words(slots: Container[str], dialogue: Dialogue) -> Iterator[str]:
    labels = (
        str(spelling)
        for message in dialogue.messages
        for name, gold in (message.state or {}).items()
        if name in slots
        for item in (gold if isinstance(gold, list) else [gold])
        for spelling in spellings(item)
    )
    for label in dict.fromkeys(labels):
        yield from split(label)
