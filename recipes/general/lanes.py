"""Training on a CPU in lanes: processes of one thread that step the same weights.

A network this small gains little from a second thread, and synchronised processes wait for the
slowest batch. Lanes wait for nothing but each other's optimiser step. The price is that a seed no
longer fixes the result.
"""

import multiprocessing
import os
from itertools import takewhile
from typing import Any

import torch

from slotwise.training.batches import Batch, Cursor, Source, batches
from slotwise.training.loop import Loop

_FORK = multiprocessing.get_context("fork")


class Lanes(Loop):
    """The first lane keeps the clock, counts its own steps and writes the checkpoints."""

    def __init__(self, *arguments: Any, lanes: int, **options: Any) -> None:
        super().__init__(*arguments, **options)
        torch.set_num_threads(1)
        self._lanes, self._others = lanes, []
        self._rate, self._ended = _FORK.Value("d"), _FORK.Event()
        lock = _FORK.Lock()
        self._optimizer.register_step_pre_hook(lambda *_: (lock.acquire(), None)[1])
        self._optimizer.register_step_post_hook(lambda *_: lock.release())

    def train(self, source: Source, *, show: bool = True) -> None:
        self._source = source
        try:
            super().train(source, show=show)
        finally:
            self._ended.set()
            for lane in self._others:
                lane.join()

    def _step(self, arrays: Batch, rate: float) -> torch.Tensor:
        if not all(lane.is_alive() for lane in self._others):
            raise RuntimeError("A lane died. Run the command again to go on from the checkpoint.")
        self._rate.value = rate
        loss = super()._step(arrays, rate)
        if not self._others and self._optimizer.state:  # which the first update makes
            self._fork()
        return loss

    def _fork(self) -> None:
        self._trainee.network.share_memory()
        for state in self._optimizer.state.values():
            for tensor in state.values():
                tensor.share_memory_()
        for number in range(1, self._lanes):
            self._others.append(_FORK.Process(target=self._follow, args=(number, os.getpid())))
            self._others[-1].start()

    def _follow(self, number: int, parent: int) -> None:
        unread = Cursor(self.progress.steps)  # so that a resumed lane does not repeat itself
        stream = batches(self._trainee, self._source, self._settings, process=number, start=unread)
        for batch, _ in takewhile(lambda _: os.getppid() == parent, stream):
            if self._ended.is_set():
                return
            super()._step(batch, self._rate.value)
