"""The open streams of one web process.

Writers only announce that a stream changed. The hub then polls the feeds that watch it, which
read from the store, so a lost announcement delays a watcher and can never leave a gap.
"""

import asyncio
import logging
import time
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from granian.rsgi import HTTPProtocol, ProtocolClosed, ProtocolError

from events.connection import STORAGE_ERRORS
from projections.commands.settings import Settings
from projections.errors import RejectedError
from service.api.feeds import Batch, Feed, Shared
from service.server.announcements import Announcements

log = logging.getLogger(__name__)

#: granian queues without limit for a client that has stopped reading, so each stream ends after
#: this much. A live client resumes.
STREAM_BUDGET_BYTES = 8 << 20
#: Each stream is polled at least this often, which also checks its token.
_KEEP_ALIVE_S = 15.0
_KEEP_ALIVE = b": keep-alive\n\n"
_TICK_S = 0.25


@dataclass(eq=False, slots=True)
class _Watcher:
    feed: Feed
    transport: Any
    ended: asyncio.Future[Any]
    channels: Sequence[str] = ()
    bytes_left: int = STREAM_BUDGET_BYTES
    poll_at: float = 0.0
    keep_alive_at: float = 0.0


class Hub:
    def __init__(self, settings: Settings) -> None:
        self._most_streams = settings.max_streams
        self._watchers: set[_Watcher] = set()
        self._by_channel: dict[str, set[_Watcher]] = {}
        self._stale: set[_Watcher] = set()
        self._has_stale = asyncio.Event()
        # One thread of its own, so that no crowd of watchers can take the threads of players.
        self._thread = ThreadPoolExecutor(1, "feeds")
        self._announcements = Announcements(settings.redis_url, self._by_channel, self._announce)
        self._tasks: list[asyncio.Task[None]] = []

    @property
    def is_full(self) -> bool:
        return len(self._watchers) >= self._most_streams

    async def serve(
        self, feed: Feed, protocol: HTTPProtocol, headers: list[tuple[str, str]], first: bytes
    ) -> None:
        """Stream a feed until its client leaves, its budget is spent or its token is refused."""
        if not self._tasks:
            loops = (self._pump(), self._tick(), self._announcements.listen())
            self._tasks = [asyncio.create_task(loop) for loop in loops]
        ended = asyncio.ensure_future(protocol.client_disconnect())
        watcher = _Watcher(feed, protocol.response_stream(200, headers), ended)
        self._watchers.add(watcher)
        try:
            await self._deliver(watcher, Batch(first, again_in_s=0))
            await asyncio.wait([ended])
        finally:
            ended.cancel()
            # granian ends the response when the last reference to its transport goes.
            watcher.transport = None
            self._watchers.discard(watcher)
            self._stale.discard(watcher)
            self._follow(watcher, ())

    def _announce(self, channel: str) -> None:
        self._mark_stale(self._by_channel.get(channel, ()))

    def _mark_stale(self, watchers: Iterable[_Watcher]) -> None:
        self._stale.update(watchers)
        if self._stale:
            self._has_stale.set()

    async def _tick(self) -> None:
        while True:
            await asyncio.sleep(_TICK_S)
            now = time.monotonic()
            self._mark_stale([watcher for watcher in self._watchers if watcher.poll_at <= now])

    async def _pump(self) -> None:
        loop = asyncio.get_running_loop()
        while True:
            await self._has_stale.wait()
            self._has_stale.clear()
            watchers, self._stale = list(self._stale), set()
            batches = await loop.run_in_executor(self._thread, _poll_all, watchers)
            for watcher, batch in zip(watchers, batches, strict=True):
                if batch is None:
                    watcher.ended.cancel()
                elif not watcher.ended.done():
                    await self._deliver(watcher, batch)

    async def _deliver(self, watcher: _Watcher, batch: Batch) -> None:
        now = time.monotonic()
        self._follow(watcher, watcher.feed.channels)
        data = batch.data or (_KEEP_ALIVE if now >= watcher.keep_alive_at else b"")
        if data:
            watcher.keep_alive_at = now + _KEEP_ALIVE_S
            watcher.bytes_left -= len(data)
            with suppress(ProtocolClosed, ProtocolError):
                await watcher.transport.send_bytes(data)
        watcher.poll_at = watcher.keep_alive_at
        if watcher.bytes_left <= 0:
            watcher.ended.cancel()
        elif batch.again_in_s == 0:
            self._mark_stale([watcher])
        elif batch.again_in_s is not None:
            watcher.poll_at = min(watcher.poll_at, now + batch.again_in_s)

    def _follow(self, watcher: _Watcher, channels: Sequence[str]) -> None:
        if channels == watcher.channels:
            return
        for channel in set(watcher.channels).difference(channels):
            self._by_channel[channel].discard(watcher)
            if not self._by_channel[channel]:
                del self._by_channel[channel]
        for channel in channels:
            self._by_channel.setdefault(channel, set()).add(watcher)
        watcher.channels = list(channels)
        self._announcements.channels_changed()
        if channels:
            # A write may have come between the poll and now.
            self._mark_stale([watcher])


def _poll_all(watchers: Sequence[_Watcher]) -> list[Batch | None]:
    """None ends a stream."""
    shared = Shared()
    batches: list[Batch | None] = []
    for watcher in watchers:
        try:
            batches.append(watcher.feed.poll(shared))
        except RejectedError:
            batches.append(None)
        except STORAGE_ERRORS:
            # The rest would each wait out the same timeout.
            return batches + [Batch(again_in_s=1)] * (len(watchers) - len(batches))
        except Exception:
            log.exception("A stream failed")
            batches.append(None)
    return batches
