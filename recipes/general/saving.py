"""A stage's model, and in `float32` inside it the same weights before quantisation."""

from collections.abc import Sequence
from pathlib import Path

from slotwise.models.folder import Manifest
from slotwise.models.stream.trainee import StreamTrainee
from slotwise.training.export import export


def save(trainee: StreamTrainee, folder: Path, credits: Sequence[str] = ()) -> None:
    export(trainee, folder, trained_on=[each for each in credits if each not in trainee.trained_on])
    exact = folder / "float32"
    exact.mkdir(exist_ok=True)
    trainee.export(exact, quantised=False)
    Manifest.read(folder).write(exact)
