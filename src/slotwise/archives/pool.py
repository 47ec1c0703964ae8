"""Tracking a long file in several processes, with the results in input order."""

import logging
import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Generator, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from itertools import chain, islice
from typing import TypeAlias

from slotwise.archives.job import Job
from slotwise.dialogue import USER, Dialogue
from slotwise.errors import InputError

Batch: TypeAlias = list[tuple[int, Dialogue]]

BATCH_TURNS = 25
SHORT_BATCHES = 20
"""A file of no more batches than this is too short to pay for starting workers."""
_BATCHES_PER_WORKER = 4
_TURN_CHARACTERS = 1_000

_job: Job  # in a worker


def track_all(
    job: Job, dialogues: Iterable[Dialogue], *, workers: int
) -> Generator[str, None, None]:
    """Each dialogue's text. An error in reading is raised after the results that precede it.

    With one worker nothing is read ahead, so each dialogue is answered as it arrives.
    """
    faults: list[InputError] = []
    numbered = enumerate(_until_fault(dialogues, faults), start=1)
    rest = _batches(numbered) if workers > 1 else ([each] for each in numbered)
    head = list(islice(rest, SHORT_BATCHES + 1)) if workers > 1 else []
    batches = chain(head, rest)
    if len(head) > SHORT_BATCHES:
        unanswered = yield from _in_workers(job, batches, workers)
        batches = chain(unanswered, batches)
    else:
        job.tracker.reader(job.schema)  # before a pipe's first line, which then does not wait
    for batch in batches:
        yield from (job.run(*each) for each in batch)
    if faults:
        raise faults[0]


def _until_fault(dialogues: Iterable[Dialogue], faults: list[InputError]) -> Iterator[Dialogue]:
    try:
        yield from dialogues
    except InputError as error:
        faults.append(error)


def _batches(numbered: Iterable[tuple[int, Dialogue]]) -> Iterator[Batch]:
    """Batches of about equal work. Long text counts too, which bounds their memory."""
    batch: Batch = []
    turns = 0
    for number, dialogue in numbered:
        batch.append((number, dialogue))
        turns += max(1, sum(message.role == USER for message in dialogue.messages))
        turns += sum(len(message.content) for message in dialogue.messages) // _TURN_CHARACTERS
        if turns >= BATCH_TURNS:
            yield batch
            batch, turns = [], 0
    if batch:
        yield batch


def _in_workers(
    job: Job, batches: Iterator[Batch], workers: int
) -> Generator[str, None, Iterable[Batch]]:
    """Yields the results. If a worker is killed, returns the batches taken but not answered."""
    taken: deque[Batch] = deque()
    answers: deque[Future[list[str]]] = deque()
    # A fork would copy whatever locks the runtime's and the tokenizer's threads hold.
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _begin, (job,))
    try:
        while True:
            for batch in islice(batches, workers * _BATCHES_PER_WORKER - len(taken)):
                taken.append(batch)
                answers.append(pool.submit(_run, batch))
            if not taken:
                break
            yield from answers.popleft().result()
            taken.popleft()
    except BrokenProcessPool:
        logging.getLogger(__name__).warning(
            "slotwise: a worker was killed, perhaps for lack of memory. Nothing is lost: the rest "
            "is tracked in one process. Next time, give fewer --workers."
        )
    finally:
        pool.shutdown(cancel_futures=True)
    return taken


def _begin(job: Job) -> None:
    global _job
    _job = job
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent answers Ctrl-C
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """A worker whose parent is killed would otherwise wait for its next batch for ever."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _run(batch: Batch) -> list[str]:
    return [_job.run(*each) for each in batch]
