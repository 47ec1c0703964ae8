"""The sizes and switches of a network, and the names that its parts agree on."""

from dataclasses import dataclass, replace
from enum import IntEnum

from slotwise.errors import InputError, suggest

WEIGHTS_FILE = "model.safetensors"
VOCABULARY_FILE = "vocabulary.json"
TOKENIZER_FILE = "tokenizer.json"

VALUE_WORDS = 48
"""The most steps that the decoder takes for one slot."""
TURNS = 32
"""Turns of the window past this many share the last turn embedding."""


class Gate(IntEnum):
    NONE = 0
    DONTCARE = 1
    GENERATE = 2


@dataclass(frozen=True, kw_only=True)
class Shape:
    """The defaults are the small setting, with all three levels of attention."""

    words: int = 50
    characters: int = 30
    buckets: int = 4_096
    """Rows of the table that character n-grams are hashed into."""
    tags: int = 5
    """The width of each of the part-of-speech, entity and turn embeddings."""
    hidden: int = 64
    window: int = 512
    """The latest words of a conversation that are read."""
    tagged: bool = False
    """Whether spaCy's tags are an input."""
    gate: bool = True
    word_attention: bool = True
    cross_attention: bool = True
    self_attention: bool = True
    summariser: bool = True
    trade: bool = False
    """TRADE's input and decoder (Wu et al. 2019) in place of MA-DST's."""


_SWITCHES = ("gate", "word_attention", "cross_attention", "self_attention", "summariser", "trade")
VARIANTS: dict[str, tuple[str, ...]] = {
    "trade": ("gate", "trade"),
    "base": (),
    "word": _SWITCHES[:2],
    "cross": _SWITCHES[:3],
    "self": _SWITCHES[:5],
}
"""The rows of the paper's table 3. Its last single model is `self` with a contextual encoder."""


def variant(shape: Shape, name: str) -> Shape:
    """The same sizes, with the parts of one row of table 3."""
    if name not in VARIANTS:
        raise InputError(f"there is no madst variant {name!r}. {suggest(name, VARIANTS)}")
    on = VARIANTS[name]
    return replace(
        shape,
        tagged=shape.tagged and "trade" not in on,
        **{switch: switch in on for switch in _SWITCHES},
    )
