"""Fit a model's confidence on dialogues of schemas that it was not trained on.

python -m recipes.general.calibrate MODEL
"""

import argparse
from dataclasses import replace
from pathlib import Path

from recipes.general import written
from recipes.general.pooled import Pooled
from slotwise import Tracker, calibration
from slotwise.models.folder import Manifest, load_model


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", type=Path)
    folder = parser.parse_args().model
    manifest = Manifest.read(folder)
    uncalibrated = Tracker(load_model(folder, manifest, threads=1))
    pooled = Pooled(uncalibrated.track, written.held_out_written())
    fitted = calibration.fit(pooled.verdicts)
    replace(manifest, calibration=fitted).write(folder)
    print(f"before calibration: {pooled}\nslope and offset: {fitted}")


if __name__ == "__main__":
    main()
