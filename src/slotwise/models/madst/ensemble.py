"""Several trained models as one, which averages their probabilities at the gate and each word."""

from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from slotwise.errors import InputError
from slotwise.models.folder import Manifest, find_model
from slotwise.models.madst.parts import FAMILY, Parts


def combine(models: Sequence[str | Path], out: Path) -> None:
    """Write a new model folder. Its confidences are not calibrated."""
    if len(models) < 2:
        raise InputError("an ensemble needs two models or more.")
    if out.exists():
        raise InputError("this is already there. Name a new folder for the ensemble.", file=out)
    folders = [find_model(model) for model in models]
    manifests = [Manifest.read(folder) for folder in folders]
    members = [Parts.load(*each) for each in zip(folders, manifests, strict=True)]
    for folder, member in zip(folders, members, strict=True):
        if _kind(member) != _kind(members[0]):
            raise InputError(
                f"its vocabulary, shape or encoder is not that of {folders[0]}. Train every "
                "member on the same dialogues, with the same --dev file and another --seed.",
                file=folder,
            )
    whole = Parts(members[0].vocabulary, [n for member in members for n in member.networks])
    credits = list(dict.fromkeys(line for each in manifests for line in each.trained_on))
    out.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=out.parent, prefix=".partial") as name:
        (partial := Path(name) / "model").mkdir()
        Manifest(family=FAMILY, settings=whole.save(partial), trained_on=credits).write(partial)
        partial.rename(out)


def _kind(parts: Parts) -> object:
    return parts.vocabulary.words, parts.shape, parts.settings()["encoder"]
