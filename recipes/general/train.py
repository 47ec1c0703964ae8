"""Train one stage of the general model. Run it again after a kill, and it goes on.

docs/training.md has the commands for both stages.
"""

import argparse
from collections.abc import Mapping
from functools import partial
from pathlib import Path

import torch
from torch import Tensor

from recipes.general.anchoring import Anchor
from recipes.general.lanes import Lanes
from recipes.general.mixture import CREDITS, mixture
from recipes.general.saving import save
from slotwise.models.stream.network import Network, Outputs
from slotwise.models.stream.pretrained import LAYERS, UPPER_LAYERS, from_encoder
from slotwise.models.stream.trainee import StreamTrainee, create
from slotwise.training.loop import Loop
from slotwise.training.process import tune_process
from slotwise.training.settings import Settings

ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
_FROZEN_LAYERS = (
    2  # in a model that has been trained before, where that saves a fifth of the arithmetic
)
_USUAL_TURNS = 20  # in a batch
_HARDWARE = ("lanes", "workers")  # options that may change when a run is resumed


class General(StreamTrainee):
    def __init__(self, start: StreamTrainee, anchor: Anchor) -> None:
        super().__init__(start.network, start.tokenizer, start.trained_on)
        self.anchor = anchor

    def loss(self, outputs: Outputs, batch: Mapping[str, Tensor]) -> Tensor:
        """Among the batches of an update, one with few turns is noisier, and counts for less."""
        weight = (batch["active"].sum() / _USUAL_TURNS).sqrt()
        return weight * (super().loss(outputs, batch) + self.anchor.loss(outputs, batch))


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="see docs/training.md")
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--stage", type=int, choices=(1, 2), required=True, help="2 adds MultiWOZ")
    parser.add_argument("--start", type=Path, help="a model to go on from, instead of the encoder")
    parser.add_argument("--encoder", default=ENCODER)
    parser.add_argument("--layers", type=int, default=LAYERS)
    parser.add_argument("--upper", type=int, default=UPPER_LAYERS)
    parser.add_argument("--minutes", type=float, required=True)
    parser.add_argument("--seed", type=int, default=0, help="another one for each run")
    parser.add_argument("--steps", type=int)
    parser.add_argument("--learning-rate", type=float, default=3.5e-4)
    parser.add_argument("--batch", type=int, default=8, help="the most dialogues in a batch")
    parser.add_argument("--accumulate", type=int, default=4, help="batches in an update")
    parser.add_argument("--dropout", type=float, default=0.0)
    parser.add_argument("--workers", type=int, default=0, help="processes that prepare batches")
    parser.add_argument("--lanes", type=int, default=2, help="one for each core; 1 on a GPU")
    parser.add_argument("--without", nargs="*", default=[], help="open-slots sets to keep out")
    return parser.parse_args()


def freeze_below(network: Network, layer: int) -> None:
    embeddings = (network.positions, network.speakers, network.shapes, network.norm)
    for part in (*embeddings, *network.layers[:layer]):
        part.requires_grad_(False)


def starting_point(args: argparse.Namespace) -> StreamTrainee:
    if args.start:
        trained = create(start=args.start, encoder=None)
        freeze_below(trained.network, _FROZEN_LAYERS)
        return trained
    parts = from_encoder(args.encoder, layers=args.layers, upper=args.upper)
    return StreamTrainee(*parts, [f"the encoder {args.encoder}"])


def main() -> None:
    args = arguments()
    tune_process()
    torch.manual_seed(0)
    torch.set_float32_matmul_precision("high")
    trainee = General(starting_point(args), Anchor(args.encoder))
    settings = Settings(
        minutes=args.minutes,
        steps=args.steps,
        learning_rate=args.learning_rate,
        batch_dialogues=args.batch,
        batch_cost=2_000 * args.batch,
        batches_an_update=args.accumulate,
        rotated=True,
        dropout=args.dropout,
        workers=args.workers,
        seed=args.seed,
        checkpoint_seconds=180,
    )
    args.out.mkdir(parents=True, exist_ok=True)
    kind = partial(Lanes, lanes=args.lanes) if args.lanes > 1 else Loop
    run = {name: value for name, value in vars(args).items() if name not in _HARDWARE}
    loop = kind(trainee, settings, folder=args.out, run=repr(run))
    loop.train(mixture(args.data, args.stage, without=args.without))
    if loop.is_main:
        save(trainee, args.out, CREDITS[args.stage])
        print(f"{loop.progress.steps} steps in {loop.progress.seconds:.0f} seconds")
    loop.finish()


if __name__ == "__main__":
    main()
