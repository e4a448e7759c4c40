"""The queue of costly requests, such as imports, exports and deck checks."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeAlias

from projections.errors import TooFastError, UnavailableError
from service.api.shares import SHARE, Share
from service.server.quotas import Quota, Turns
from service.server.wsgi import Answer

#: Answers the request of an environ, and blocks meanwhile.
Answerer: TypeAlias = Callable[[dict[str, Any]], Answer]

#: Staff have as many places again, so that no crowd holds up an organizer.
_AT_ONCE = 2
THREADS = 2 * _AT_ONCE
#: Room for each phone of a venue to wait for a deck check.
_WAITING_EACH, _WAITING_IN_ALL = 1200, 2000


class CostlyQueue:
    def __init__(self, answer: Answerer) -> None:
        self._answer = answer
        self._threads = ThreadPoolExecutor(THREADS, "costly")
        self._staff_places = asyncio.Semaphore(_AT_ONCE)
        self._turns = Turns(_AT_ONCE)
        self._waiting = Quota(_WAITING_EACH, _WAITING_IN_ALL)

    async def answer(self, environ: dict[str, Any]) -> Answer:
        share: Share = environ[SHARE]
        if share.kind == "staff":
            async with self._staff_places:
                return await self._run(environ)
        if not self._waiting.is_within_own(share.name):
            detail = f"One caller may have {_WAITING_EACH:,} costly requests waiting."
            raise TooFastError("too_many_waiting", detail, retry_after_s=5)
        if not self._waiting.is_within_total():
            raise UnavailableError("busy", "Too many costly requests are waiting.", retry_after_s=5)
        with self._waiting.holding(share.name):
            async with self._turns.take(share.name):
                return await self._run(environ)

    def _run(self, environ: dict[str, Any]) -> asyncio.Future[Answer]:
        return asyncio.get_running_loop().run_in_executor(self._threads, self._answer, environ)
