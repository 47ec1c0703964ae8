"""The words that a network has vectors for, and can generate without anyone saying them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from slotwise.dialogue import ASSISTANT, USER, Dialogue, spellings
from slotwise.models.madst.words import name_of, split
from slotwise.schema import Schema

# No text splits into one of these, since a bracket is a word of its own.
SYMBOLS = ("<pad>", "<unknown>", "<user>", "<assistant>", "<none>", "<dontcare>", "<and>", "<end>")
PAD, UNKNOWN, USER_SAYS, ASSISTANT_SAYS, NONE, ANY, AND, END = SYMBOLS
_MOST_COMMON = 20_000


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
            texts = (m.content for m in dialogue.messages if m.role in (USER, ASSISTANT))
            said = dict.fromkeys(word for text in texts for word in split(text))
            unsaid = [word for word in _label_words(schema, dialogue) if word not in said]
            counts.update([*said, *unsaid, *unsaid])
        common = [word for word, times in counts.most_common(_MOST_COMMON) if times > 1]
        return Vocabulary([*self.words, "true", "false", *named, *common])


def _schema_words(schema: Schema) -> Iterator[str]:
    for slot in schema.slots.values():
        for text in (name_of(slot), *(choice.name for choice in slot.choices)):
            yield from split(text)


def _label_words(schema: Schema, dialogue: Dialogue) -> Iterator[str]:
    """Text values only: a resolved date or number is learnt as the words that were said."""
    labels = (
        str(spelling)
        for message in dialogue.messages
        for name, gold in (message.state or {}).items()
        if name in schema.slots and schema.slots[name].type == "text"
        for item in (gold if isinstance(gold, list) else [gold])
        for spelling in spellings(item)
    )
    for label in dict.fromkeys(labels):
        yield from split(label)
