"""A value as it is said, and the habits of the person who says it."""

from random import Random
from typing import NamedTuple


class Value(NamedTuple):
    key: str
    """The same for every form of one value; for a choice, its name."""
    words: str
    article: str = ""
    """What comes before the words and is no part of the value: "the " in "the 3rd of May"."""
    fits: str = ""
    """A regular expression that a task's wording must match to hold these words."""

    @property
    def text(self) -> str:
        return self.article + self.words

    def is_like(self, other: "Value") -> bool:
        return self.key == other.key or self.words.lower() == other.words.lower()


class Voice(NamedTuple):
    spoken: float
    """The chance that a number comes out in words."""
    uk: bool
    currency: str

    @classmethod
    def draw(cls, rng: Random) -> "Voice":
        uk = rng.random() < 0.45
        currency = rng.choices(("GBP" if uk else "USD", "EUR", "INR"), (85, 12, 3))[0]
        return cls(rng.choices((0.05, 0.3, 1.0), (45, 35, 20))[0], uk, currency)

    def speaks(self, rng: Random) -> bool:
        return rng.random() < self.spoken
