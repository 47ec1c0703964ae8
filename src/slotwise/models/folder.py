"""A model on disk: a folder with `model.json` and its family's own files."""

import json
import os
from dataclasses import asdict, dataclass, field, fields
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

from slotwise.errors import InputError, suggest
from slotwise.models.interface import Model

FORMAT_VERSION = 1
MANIFEST = "model.json"


class Family(NamedTuple):
    is_bundled: bool
    """Whether the package has weights that its training can start from."""
    reads_for_each_slot: bool
    varies_values: bool
    """Whether its training swaps the values of labelled dialogues for others."""


FAMILIES = {
    "stream": Family(is_bundled=True, reads_for_each_slot=False, varies_values=True),
    "starc": Family(is_bundled=False, reads_for_each_slot=True, varies_values=False),
    "madst": Family(is_bundled=False, reads_for_each_slot=True, varies_values=True),
}
DEFAULT_MODEL = "general"
SHIPPED = Path(__file__).parent.parent / "weights"


@dataclass(frozen=True, kw_only=True)
class Manifest:
    """The contents of `model.json`."""

    family: str
    settings: dict[str, Any]
    """Whatever the family needs to run its files."""
    trained_on: list[str] = field(default_factory=list)
    calibration: tuple[float, float] = (1.0, 0.0)
    """The slope and offset that turn the log-odds of a belief into those of being right."""

    def write(self, folder: Path) -> None:
        data = {"format_version": FORMAT_VERSION, **asdict(self)}
        (folder / MANIFEST).write_text(json.dumps(data, indent=2) + "\n", encoding="utf-8")

    @classmethod
    def read(cls, folder: Path) -> "Manifest":
        path = folder / MANIFEST
        try:
            data = json.loads(path.read_bytes())
            if data["format_version"] > FORMAT_VERSION:
                raise InputError(
                    f"The model has format version {data['format_version']}, and this slotwise "
                    f"reads up to {FORMAT_VERSION}. Upgrade slotwise.",
                    file=path,
                )
            slope, offset = map(float, data["calibration"])
            data["calibration"] = slope, offset
            manifest = cls(**{key.name: data[key.name] for key in fields(cls)})
        except InputError:
            raise
        except (ValueError, KeyError, TypeError) as error:
            raise damaged(path, error) from error
        check_family(manifest.family)
        return manifest


def damaged(path: Path, error: Exception) -> InputError:
    """The error for a model file that cannot be read."""
    return InputError(
        f"The model file is missing or damaged ({error!r}). Copy or train the model again.",
        file=path,
    )


def check_family(family: str) -> None:
    if family not in FAMILIES:
        raise InputError(f"There is no model family '{family}'. {suggest(str(family), FAMILIES)}")


def find_model(model: str | os.PathLike[str] | None) -> Path:
    """The folder of a shipped model's name, or of a path. Nothing is ever downloaded."""
    shipped = sorted(path.parent.name for path in SHIPPED.glob(f"*/{MANIFEST}"))
    model = DEFAULT_MODEL if model is None else model
    if isinstance(model, str) and model in shipped:
        return SHIPPED / model
    if not (Path(model) / MANIFEST).is_file():
        raise InputError(
            f"'{model}' is not a model: there is no {MANIFEST} in it. Give a folder that "
            f"'slotwise train' wrote, or one of: {', '.join(shipped)}."
        )
    return Path(model)


def load_model(folder: Path, manifest: Manifest, *, threads: int) -> Model:
    """Load a folder with its family's `load`."""
    family = import_module(f"slotwise.models.{manifest.family}.runtime")
    return family.load(folder, manifest, threads=threads)
