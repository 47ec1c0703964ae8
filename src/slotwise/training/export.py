"""From a trainee to a model folder, and to the tracker that users would get from it."""

from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile

from slotwise.calibration import UNCHANGED, Calibration
from slotwise.errors import InputError
from slotwise.models.folder import MANIFEST, Manifest
from slotwise.models.trainee import Trainee
from slotwise.tracker import Tracker
from slotwise.training.checkpoint import CHECKPOINT_FILE


def check_folder(folder: Path, trainee: Trainee) -> None:
    """Before any time is spent: the folder can be written, and only a model would be replaced."""
    if folder.is_file():
        raise InputError("this is a file. Name a folder for the model.", file=folder)
    folder.mkdir(parents=True, exist_ok=True)
    TemporaryFile(dir=folder).close()
    taken = [name for name in (MANIFEST, *trainee.files) if (folder / name).exists()]
    if taken and not (folder / CHECKPOINT_FILE).exists():
        try:
            Manifest.read(folder)
        except (InputError, FileNotFoundError) as error:
            problem = f"{taken[0]} is not part of a slotwise model, and would be overwritten."
            raise InputError(f"{problem} Choose another folder.", file=folder) from error


def export(
    trainee: Trainee,
    folder: Path,
    *,
    trained_on: Sequence[str] = (),
    calibration: Calibration = UNCHANGED,
) -> None:
    """Write a model. One that is already in the folder is replaced only once the new is whole."""
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=folder, prefix=".partial") as name:
        partial = Path(name)
        Manifest(
            family=trainee.family,
            settings=trainee.export(partial),
            trained_on=[*trainee.trained_on, *trained_on],
            calibration=calibration,
        ).write(partial)
        for file in sorted(partial.iterdir(), key=lambda file: file.name == MANIFEST):
            file.replace(folder / file.name)


def as_tracker(trainee: Trainee) -> Tracker:
    """The present weights on the 8-bit path, with beliefs for confidences."""
    with TemporaryDirectory() as name:
        export(trainee, Path(name))
        return Tracker.load(name)
