"""Dividing what one web process has among its callers. Only the event loop uses these."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from weakref import WeakValueDictionary

from projections.commands.settings import Settings
from projections.errors import UnavailableError
from service.api.shares import Share

#: A player's further streams count as a watcher's.
_STREAMS_KEPT_A_TOKEN = 16


class Quota:
    """An amount that callers hold for a while: so much each, and so much between them."""

    def __init__(self, each: int, total: int) -> None:
        self.each = each
        self._left = total
        self._held: Counter[str] = Counter()

    def is_within_own(self, name: str, amount: int = 1) -> bool:
        return self._held[name] + amount <= self.each

    def is_within_total(self, amount: int = 1) -> bool:
        return amount <= self._left

    @contextmanager
    def holding(self, name: str, amount: int = 1) -> Iterator[None]:
        self._add(name, amount)
        try:
            yield
        finally:
            self._add(name, -amount)

    def _add(self, name: str, amount: int) -> None:
        self._left -= amount
        self._held[name] += amount
        if not self._held[name]:
            del self._held[name]


class Turns:
    """Callers go in rotation, one turn each at a time, however many each has waiting."""

    def __init__(self, at_once: int) -> None:
        self._places = asyncio.Semaphore(at_once)
        self._own: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    @asynccontextmanager
    async def take(self, name: str) -> AsyncIterator[None]:
        async with self._own.setdefault(name, asyncio.Lock()), self._places:
            yield


class StreamPlaces:
    """A quarter of the places are kept for players and staff."""

    def __init__(self, settings: Settings) -> None:
        most = settings.max_streams
        self._everyone = Quota(_STREAMS_KEPT_A_TOKEN, most)
        self._watchers = Quota(settings.streams_per_address, most - most // 4)

    @contextmanager
    def take(self, share: Share) -> Iterator[None]:
        name, watchers = share.name, self._watchers
        if not self._everyone.is_within_total():
            raise _no_place("The server is full of streams.")
        if share.kind == "staff" or (share.kind == "player" and self._everyone.is_within_own(name)):
            with self._everyone.holding(name):
                yield
            return
        if not watchers.is_within_own(name):
            raise _no_place(f"One address may hold {watchers.each:,} watchers' streams.")
        if not watchers.is_within_total():
            raise _no_place("The server is full of watchers; the other streams are for players.")
        with self._everyone.holding(name), watchers.holding(name):
            yield


def _no_place(detail: str) -> UnavailableError:
    return UnavailableError("too_many_streams", detail, retry_after_s=5)
