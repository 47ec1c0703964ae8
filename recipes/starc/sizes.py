"""The two recipes. The paper states no hyperparameters, so all of these are our choice."""

from dataclasses import dataclass, replace
from functools import partial

import torch

from slotwise.models.starc.examples import CHOICE, SPAN
from slotwise.models.starc.sampling import UNIFORM, Sampling
from slotwise.models.starc.trainee import ENCODER
from slotwise.training.settings import Settings


@dataclass(frozen=True, kw_only=True)
class Size:
    encoder: str
    sampling: Sampling
    freeze_words: bool
    longest_choice_passage: int | None
    """In characters, in the first stage. A passage is read again for every choice."""
    reading: dict[str, Settings]
    """The first stage of each reader."""
    tracking: dict[str, Settings]
    """The second."""
    few_shot: Settings
    dialogues: int | None
    """How many are scored; None for all."""

    def with_settings(self, **changes: object) -> "Size":
        return replace(
            self,
            reading={kind: replace(each, **changes) for kind, each in self.reading.items()},
            tracking={kind: replace(each, **changes) for kind, each in self.tracking.items()},
            few_shot=replace(self.few_shot, **changes),
        )


_small = partial(Settings, learning_rate=1.5e-4, batch_dialogues=8, batch_cost=2_000)
_long = partial(_small, learning_rate=2e-4, rotated=True, batches_an_update=3)
_tracking = partial(_long, batch_dialogues=16, batch_cost=4_000)
_large = partial(
    Settings,
    minutes=1e6,  # the steps end it
    learning_rate=1e-5,
    batch_dialogues=32,
    batch_cost=32_768,
    dropout=0.1,
    workers=4 if torch.cuda.is_available() else 0,
    checkpoint_seconds=900,
)

SIZES = {
    "small": Size(
        encoder=ENCODER,
        sampling=Sampling(selective=True),
        freeze_words=True,
        longest_choice_passage=600,
        # A batch is a few questions, too few for the full rate on a head that already ranks.
        reading={SPAN: _long(minutes=10), CHOICE: _long(minutes=8, learning_rate=5e-5)},
        tracking={SPAN: _tracking(minutes=58), CHOICE: _tracking(minutes=60)},
        few_shot=_small(minutes=3),
        dialogues=100,
    ),
    "paper": Size(
        encoder="FacebookAI/roberta-large",
        sampling=UNIFORM,
        freeze_words=False,
        longest_choice_passage=None,
        reading={SPAN: _large(steps=32_000), CHOICE: _large(steps=16_000)},
        tracking={SPAN: _large(steps=60_000), CHOICE: _large(steps=40_000)},
        few_shot=_large(steps=1_000),
        dialogues=None,
    ),
}
