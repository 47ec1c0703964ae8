"""From the second stage to the model that ships: lean it to recall, and fit its confidence.

python -m recipes.general.finish stage2/float32 --out general
"""

import argparse
from dataclasses import replace
from pathlib import Path

import torch

from recipes.general import everyday, written
from recipes.general.pooled import Pooled
from recipes.general.saving import save
from slotwise import Tracker, calibration
from slotwise.models.folder import Manifest
from slotwise.models.stream.layout import Action, Pointer, place_outputs
from slotwise.models.stream.network import Network
from slotwise.models.stream.trainee import create

# In log-odds. Chosen on the held-out everyday dialogues and the typed tasks.
AGAINST_KEEPING = 0.4
TOWARDS = {Pointer.ADD: 0.8, Pointer.REMOVE: 0.6}


@torch.no_grad()
def lean_to_recall(network: Network) -> None:
    """On unseen schemas it misses more values than it invents."""
    bias = network.probe_head.bias
    bias[Action.KEEP] -= AGAINST_KEEPING
    for pointer, shift in TOWARDS.items():
        bias[place_outputs(pointer)] += shift


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", type=Path)
    parser.add_argument("--out", type=Path, required=True)
    args = parser.parse_args()
    trainee = create(start=args.model, encoder=None)
    lean_to_recall(trainee.network)
    save(trainee, args.out)
    pooled = Pooled(Tracker.load(args.out).track, everyday.held_out() + written.held_out_written())
    fitted = calibration.fit(pooled.verdicts)
    replace(Manifest.read(args.out), calibration=fitted).write(args.out)
    print(f"before calibration: {pooled}\nslope and offset: {fitted}")


if __name__ == "__main__":
    main()
