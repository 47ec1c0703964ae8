"""The starc family behind the tracker's interface. It runs on PyTorch."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from slotwise.errors import needs_extra
from slotwise.models.folder import Manifest

if TYPE_CHECKING:
    from slotwise.models.starc.reader import StarcModel


def load(folder: Path, manifest: Manifest, *, threads: int) -> StarcModel:
    with needs_extra("train", "A starc model"):
        from slotwise.models.starc.reader import StarcModel
        from slotwise.models.starc.weights import read

    answerers, split = read(folder, manifest)
    return StarcModel({kind: each.eval() for kind, each in answerers.items()}, split, threads)
