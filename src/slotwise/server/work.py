"""Where requests are worked on, so that the event loop is always free to answer."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from slotwise.server.errors import RefusedError

T = TypeVar("T")


class Work:
    """A thread for each admitted request, and a few for the model, which take turns in order.

    So a request that waits for the store or for its session keeps no other from the model.
    """

    def __init__(self, *, threads: int, max_queue: int) -> None:
        self.admitted, self._limit = 0, max_queue
        self._requests = ThreadPoolExecutor(max_queue, "slotwise-request")
        self._model = ThreadPoolExecutor(threads, "slotwise-model")

    async def request(self, job: Callable[..., T], *args: Any) -> T:
        """Call this from the event loop."""
        if self.admitted >= self._limit:
            raise RefusedError(
                429, f"{self._limit:,} requests are already waiting (see --max-queue). Try again."
            )
        self.admitted += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._requests, job, *args)
        finally:
            self.admitted -= 1

    def model(self, job: Callable[..., T], *args: Any, **options: Any) -> T:
        """Call this from a request's thread."""
        return self._model.submit(job, *args, **options).result()

    def close(self) -> None:
        self._model.shutdown(cancel_futures=True)
        self._requests.shutdown(cancel_futures=True)
