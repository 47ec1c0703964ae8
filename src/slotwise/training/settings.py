"""How long and how fast to train."""

from dataclasses import dataclass

_WARM_UP = 0.06


@dataclass(frozen=True, kw_only=True)
class Settings:
    """Training ends after `minutes` or `steps`, whichever comes first."""

    minutes: float
    steps: int | None = None
    learning_rate: float = 1e-4
    batch_cost: float = 2_500
    """The most work in a batch, roughly in tokens."""
    batch_dialogues: int = 8
    batches_an_update: int = 1
    """So many steps' gradients are added up before the weights move."""
    rotated: bool = False
    """Whether Adam works in a rotated basis, which makes an update dearer and better."""
    dropout: float = 0.0
    """On a CPU, dropout's random numbers are a large share of a step."""
    validations: int = 3
    seed: int = 0
    workers: int = 0
    """Processes that prepare batches."""
    checkpoint_seconds: float = 60

    def progress(self, steps: int, seconds: float) -> float:
        """The share of the budget that is spent."""
        by_time = seconds / (60 * self.minutes)
        if self.steps is None:
            return by_time
        return steps / self.steps if by_time < 1 else 1.0


def schedule(progress: float) -> float:
    """The share of the full learning rate: a short rise, then a straight line to zero."""
    return min(0.02 + progress / _WARM_UP, max(0.0, 1 - progress) / (1 - _WARM_UP))
