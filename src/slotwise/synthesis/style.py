"""One developer's way of declaring slots, which several examples can share."""

from dataclasses import dataclass
from random import Random


@dataclass(frozen=True)
class Style:
    """Examples in one style word a slot alike, so that a batch encodes its question only once."""

    seed: float

    def of(self, *subject: str) -> Random:
        """The same random numbers whenever the subject is the same."""
        return Random(repr((self.seed, subject)))
