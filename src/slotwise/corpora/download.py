"""Where the official copies are, and fetching them."""

import http.client
import urllib.request
from dataclasses import dataclass
from pathlib import Path

from tqdm import tqdm

from slotwise.corpora.files import LARGEST_FILE
from slotwise.errors import SlotwiseError

_TIMEOUT_SECONDS = 60
_RAW = "https://raw.githubusercontent.com"
_MULTIWOZ = f"{_RAW}/budzianowski/multiwoz/fe0c8e65cfcd8462bd33c86e35f21addc84ca82b/data"


@dataclass(frozen=True)
class Origin:
    """A corpus's files under one address: a single zip, or the files of a folder."""

    address: str
    files: tuple[str, ...]


ORIGINS = {
    "multiwoz-2.0": Origin(_MULTIWOZ, ("MultiWOZ_2.0.zip",)),
    "multiwoz-2.1": Origin(_MULTIWOZ, ("MultiWOZ_2.1.zip",)),
    "multiwoz-2.2": Origin(
        f"{_MULTIWOZ}/MultiWOZ_2.2",
        tuple(
            f"{split}/dialogues_{number:03}.json"
            for split, count in (("train", 17), ("dev", 2), ("test", 2))
            for number in range(1, count + 1)
        ),
    ),
    # No commit is pinned for this one: it follows the repository's default branch.
    "multiwoz-2.4": Origin(f"{_RAW}/smartyfh/MultiWOZ2.4/HEAD/data", ("MULTIWOZ2.4.zip",)),
    "sgd": Origin(
        "https://github.com/google-research-datasets/dstc8-schema-guided-dialogue/archive",
        ("e852981ae34990f4358979625854259302feaa78.zip",),
    ),
}


def download(origin: Origin, folder: Path, *, progress: bool = False) -> Path:
    """Fetch the files into `folder`, and return the zip or the folder to read."""
    for name in origin.files:
        address = f"{origin.address}/{name}"
        try:
            _fetch(address, folder / name, progress=progress)
        except (OSError, http.client.HTTPException) as error:
            raise SlotwiseError(
                f"could not download {address} ({error}). "
                "Try again, or fetch the corpus another way and pass it with --source."
            ) from error
    return folder / origin.files[0] if len(origin.files) == 1 else folder


def _fetch(address: str, target: Path, *, progress: bool) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    with (
        urllib.request.urlopen(address, timeout=_TIMEOUT_SECONDS) as response,
        target.open("wb") as file,
        tqdm(
            desc=target.name, total=response.length, unit="B", unit_scale=True, disable=not progress
        ) as bar,
    ):
        while chunk := response.read(1 << 16):
            bar.update(file.write(chunk))
            if file.tell() + (response.length or 0) > LARGEST_FILE:
                raise OSError("it is larger than 2 GB")
        # A sized `read` ends quietly when the server hangs up early.
        if response.length:
            raise OSError(f"the connection closed with {response.length} bytes to go")
