"""The training loop: on a CPU, a GPU, or several processes under `accelerate launch`."""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import torch
from accelerate import Accelerator
from accelerate.utils import set_seed
from tqdm import tqdm

from slotwise.models.precision import autocast
from slotwise.models.trainee import Trainee
from slotwise.training import checkpoint
from slotwise.training.batches import Batch, Cursor, Source, batches
from slotwise.training.rotated import RotatedAdam
from slotwise.training.settings import Settings, schedule

_BAR = "{desc} {percentage:3.0f}%|{bar}| {elapsed}{postfix}"
_bar = partial(tqdm, desc="training", total=1.0, bar_format=_BAR, mininterval=2, miniters=0)


class Loop:
    """Trains `trainee.network` in place, and leaves in it the weights that validated best.

    `validate` scores the present weights, higher being better. `run` identifies the data and
    options, so that a checkpoint in `folder` is only ever continued by the run that wrote it.
    """

    def __init__(
        self,
        trainee: Trainee,
        settings: Settings,
        *,
        folder: Path,
        run: str,
        validate: Callable[[], float] | None = None,
    ) -> None:
        self._trainee, self._settings, self._validate = trainee, settings, validate
        self._path = folder / checkpoint.CHECKPOINT_FILE
        self._accelerator = accelerator = Accelerator(cpu=not torch.cuda.is_available())
        torch.backends.cuda.enable_cudnn_sdp(False)  # it plans afresh for every new shape
        for module in trainee.network.modules():
            if isinstance(module, torch.nn.Dropout):
                module.p = settings.dropout
        self._network = accelerator.prepare(trainee.network)
        groups = trainee.parameter_groups(settings.learning_rate)
        self._rates = [group["lr"] for group in groups]
        self._optimizer: torch.optim.Optimizer = (
            RotatedAdam(groups)
            if settings.rotated
            else torch.optim.AdamW(groups, betas=(0.9, 0.98), eps=1e-6, fused=True)
        )
        self._pending = 0  # batches since the last update
        self.progress = checkpoint.restore(self._path, run, trainee.network, self._optimizer)

    @property
    def is_main(self) -> bool:
        """Whether this is the one process that validates and writes."""
        return self._accelerator.is_main_process

    def train(self, source: Source, *, show: bool = True) -> None:
        settings, progress, process = self._settings, self.progress, self._accelerator.process_index
        cursor = Cursor(
            *progress.cursors[process % len(progress.cursors)] if progress.cursors else ()
        )
        stream = batches(self._trainee, source, settings, process=process, start=cursor)
        began, saved = time.monotonic() - progress.seconds, progress.seconds
        spent, mean = settings.progress(progress.steps, progress.seconds), None
        hidden = not (show and self.is_main)
        with _bar(initial=min(spent, 1), disable=hidden) as bar:
            while spent < 1:
                batch, cursor = next(stream)
                loss = self._step(batch, schedule(spent))
                mean = loss if mean is None else 0.98 * mean + 0.02 * loss
                progress.steps += 1
                progress.seconds = self._agreed(time.monotonic() - began)
                spent = settings.progress(progress.steps, progress.seconds)
                if len(progress.scores) < int(min(spent, 1) * settings.validations):
                    self._keep_if_best()
                is_due = progress.seconds - saved >= settings.checkpoint_seconds
                if spent < 1 and is_due and not self._pending:
                    self._save(cursor)
                    saved = progress.seconds
                if progress.steps % 10 == 1:
                    bar.set_postfix(refresh=False, steps=progress.steps, loss=f"{float(mean):.3f}")
                bar.update(min(spent, 1) - bar.n)
        self._trainee.network.load_state_dict(progress.best, strict=False)

    def finish(self) -> None:
        """Drop the checkpoint, once what it led to is safely written."""
        if self.is_main:
            self._path.unlink(missing_ok=True)
        self._accelerator.end_training()

    def _step(self, arrays: Batch, rate: float) -> torch.Tensor:
        device = self._accelerator.device
        batch = {
            key: torch.from_numpy(x).to(device, non_blocking=True) for key, x in arrays.items()
        }
        if self._settings.dropout:  # so that a resumed run draws what an unbroken one would
            set_seed(hash((self._settings.seed, self.progress.steps)) % 2**31, device_specific=True)
        self._network.train()
        with autocast(device):
            outputs = self._network(batch)
        loss = self._trainee.loss(outputs, batch)
        self._accelerator.backward(loss)
        self._pending = (self._pending + 1) % self._settings.batches_an_update
        if not self._pending:
            self._update(rate)
        return loss.detach()

    def _update(self, rate: float) -> None:
        norm = self._accelerator.clip_grad_norm_(self._network.parameters(), 1.0)
        for group, full in zip(self._optimizer.param_groups, self._rates, strict=True):
            group["lr"] = full * rate
        if norm.isfinite():
            self._optimizer.step()
        self._optimizer.zero_grad()

    def _agreed(self, seconds: float) -> float:
        """One clock for all processes, so that they stop at the same step."""
        if self._accelerator.num_processes == 1:
            return seconds
        clock = torch.tensor([seconds], device=self._accelerator.device)
        return float(self._accelerator.gather(clock).max())

    def _keep_if_best(self) -> None:
        if self._validate is None or not self.is_main:
            return
        scores = self.progress.scores
        scores.append(self._validate())
        if scores[-1] == max(scores):
            self.progress.best = checkpoint.trained_weights(self._trainee.network)

    def _save(self, cursor: Cursor) -> None:
        cursors = self._accelerator.gather(torch.tensor([cursor], device=self._accelerator.device))
        if self.is_main:
            self.progress.cursors = cursors.tolist()
            checkpoint.save(self._path, self.progress, self._trainee.network, self._optimizer)
