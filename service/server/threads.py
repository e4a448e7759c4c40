"""A thread pool for the event loop, without the second future and the locks of an executor."""

import asyncio
import threading
from collections.abc import Callable
from queue import SimpleQueue
from typing import Generic, TypeVar

Given = TypeVar("Given")
Made = TypeVar("Made")


class Threads(Generic[Given, Made]):
    def __init__(self, work: Callable[[Given], Made], count: int, name: str) -> None:
        self._work = work
        self._waiting: SimpleQueue[tuple[Given, asyncio.Future[Made]]] = SimpleQueue()
        for _ in range(count):
            threading.Thread(target=self._serve, name=name, daemon=True).start()

    def run(self, given: Given) -> asyncio.Future[Made]:
        future: asyncio.Future[Made] = asyncio.get_running_loop().create_future()
        self._waiting.put((given, future))
        return future

    def _serve(self) -> None:
        while True:
            # In a call of its own, so that an idle thread holds on to no upload.
            self._do(*self._waiting.get())

    def _do(self, given: Given, future: asyncio.Future[Made]) -> None:
        call_in_loop = future.get_loop().call_soon_threadsafe
        try:
            call_in_loop(_settle, future, future.set_result, self._work(given))
        except Exception as error:
            call_in_loop(_settle, future, future.set_exception, error)


def _settle(future: asyncio.Future[Made], setter: Callable[[Given], None], value: Given) -> None:
    if not future.cancelled():
        setter(value)
