"""Loading a madst model, which needs PyTorch to track as well as to train."""

from pathlib import Path

from slotwise.errors import needs_extra
from slotwise.models.folder import Manifest
from slotwise.models.interface import Model


def load(folder: Path, manifest: Manifest, *, threads: int) -> Model:
    with needs_extra("train", "A madst model"):
        from slotwise.models.madst.parts import Parts
        from slotwise.models.madst.reader import MadstModel

        return MadstModel(Parts.load(folder, manifest), threads=threads)
