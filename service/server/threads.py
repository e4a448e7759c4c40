"""Where the event loop has Flask's work done: a pool of threads, and one thread for moves."""

import asyncio
import threading
import time
from collections.abc import Callable, Hashable, Iterator
from functools import partial
from queue import SimpleQueue
from typing import Generic, TypeVar

from events.batching import Batcher

Given = TypeVar("Given")
Made = TypeVar("Made")

#: A batch that has taken this long is held up by something, and new work goes round it.
_PATIENCE_S = 0.05
_LARGEST_BATCH = 64
#: After a batch of this size more moves are likely on their way, and are worth a short wait.
_CROWD = 3
_WAIT_FOR_CROWD_S = 0.001


class Threads(Generic[Given, Made]):
    """Lighter than an executor, and work that writes one stream can share a trip to Redis.

    Threads that each wait for a write of their own spend as long handing the interpreter to each
    other as they do on the moves.
    """

    def __init__(self, work: Callable[[Given], Made], count: int) -> None:
        self._work = work
        self._for_pool: SimpleQueue[tuple[Given, asyncio.Future[Made]]] = SimpleQueue()
        self._for_batch: SimpleQueue[tuple[Hashable, Given, asyncio.Future[Made]]] = SimpleQueue()
        self._batch_overdue_at = float("inf")
        self._last_batch_size = 0
        for serve in [self._serve_batches] + [self._serve_singly] * count:
            threading.Thread(target=serve, name="flask", daemon=True).start()

    def run(self, given: Given, only_stream: Hashable = None) -> asyncio.Future[Made]:
        """`only_stream` stands for the one stream that the work locks, if it may be batched."""
        future: asyncio.Future[Made] = asyncio.get_running_loop().create_future()
        if only_stream is None or time.monotonic() > self._batch_overdue_at:
            self._for_pool.put((given, future))
        else:
            self._for_batch.put((only_stream, given, future))
        return future

    def _serve_singly(self) -> None:
        while True:
            # In a call of its own, so that an idle thread holds on to no upload.
            self._do(*self._for_pool.get())

    def _serve_batches(self) -> None:
        batcher = Batcher()
        while True:
            batcher.run_together(self._next_batch())
            self._batch_overdue_at = float("inf")

    def _next_batch(self) -> Iterator[Callable[[], None]]:
        """All that is waiting, or that arrives while the first are being decided."""
        streams: set[Hashable] = set()
        while not streams or (len(streams) < _LARGEST_BATCH and not self._for_batch.empty()):
            stream, given, future = self._for_batch.get()
            if not streams:
                self._wait_for_crowd()
                self._batch_overdue_at = time.monotonic() + _PATIENCE_S
            if stream in streams or (streams and time.monotonic() > self._batch_overdue_at):
                self._for_pool.put((given, future))
            else:
                streams.add(stream)
                yield partial(self._do, given, future)
        self._last_batch_size = len(streams)

    def _wait_for_crowd(self) -> None:
        """One larger batch costs less than two small ones, each with its own sync to disk."""
        waiting = 1 + self._for_batch.qsize()
        if self._last_batch_size >= _CROWD and waiting < self._last_batch_size:
            time.sleep(_WAIT_FOR_CROWD_S)

    def _do(self, given: Given, future: asyncio.Future[Made]) -> None:
        call_in_loop = future.get_loop().call_soon_threadsafe
        try:
            call_in_loop(_settle, future, future.set_result, self._work(given))
        except Exception as error:
            call_in_loop(_settle, future, future.set_exception, error)


def _settle(future: asyncio.Future[Made], setter: Callable[[Given], None], value: Given) -> None:
    if not future.cancelled():
        setter(value)
