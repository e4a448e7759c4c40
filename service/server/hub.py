"""The open streams of one web process.

Clients that are owed the same bytes form a group with one feed, so a write costs little more for a
crowd than for one. A feed answers an announcement from memory where it can. Otherwise it is polled,
in a thread, and reads the store; so a lost announcement delays a client and never leaves a gap.
"""

import asyncio
import logging
import math
import time
from collections.abc import Hashable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Any

from granian.rsgi import HTTPProtocol, ProtocolClosed, ProtocolError

from events.announcement import Announcement
from events.connection import STORAGE_ERRORS
from projections.errors import RejectedError
from service.api.feeds import Batch, Feed, Opened, Shared
from service.server.announcements import Announcements
from service.server.backlog import Reader
from service.server.quotas import Turns

log = logging.getLogger(__name__)

#: Each stream ends after this much, which bounds its memory even where its `Reader` cannot tell
#: that it is unread. A live client resumes.
STREAM_BUDGET_BYTES = 8 << 20
#: Each stream is polled at least this often, which also checks its token.
_KEEP_ALIVE_S = 15.0
_KEEP_ALIVE = b": keep-alive\n\n"
_TICK_S = 0.25
#: After a poll for a visitor who is catching up, the next waits this many times as long as it took.
_CATCH_UP_REST = 4


@dataclass(eq=False, slots=True)
class _Client:
    group: "_Group"
    transport: Any
    reader: Reader
    ended: asyncio.Future[Any]
    bytes_left: int = STREAM_BUDGET_BYTES


@dataclass(eq=False, slots=True)
class _Group:
    feed: Feed
    clients: set[_Client] = field(default_factory=set)
    channels: Sequence[str] = ()
    poll_at: float = 0.0
    keep_alive_at: float = 0.0
    polled_at: float = -math.inf
    #: When to poll for a write that its feed was in no hurry to read.
    owed_at: float = math.inf
    #: The CPU time of its last poll.
    poll_s: float = 0.002
    #: Set while it is behind, and waits for its next poll.
    waiting: asyncio.Task[None] | None = None


class Hub:
    def __init__(self, redis_url: str) -> None:
        self._groups: set[_Group] = set()
        self._by_channel: dict[str, set[_Group]] = {}
        #: The group that others with its feed's topic join once they are level with it.
        self._by_topic: dict[Hashable, _Group] = {}
        self._stale: set[_Group] = set()
        self._being_polled: set[_Group] = set()
        self._has_stale = asyncio.Event()
        # One thread of its own, so that no crowd of watchers can take the threads of players.
        self._thread = ThreadPoolExecutor(1, "feeds")
        self._announcements = Announcements(redis_url, self._by_channel, self._announce)
        self._catch_up_turns = Turns(1)

    async def run(self) -> None:
        await asyncio.gather(self._poll_stale(), self._tick(), self._announcements.listen())

    async def serve(
        self, opened: Opened, protocol: HTTPProtocol, headers: list[tuple[str, str]], reader: Reader
    ) -> None:
        """Stream a feed until its client leaves, its budget is spent or its token is refused."""
        ended = asyncio.ensure_future(protocol.client_disconnect())
        client = _Client(_Group(opened.feed), protocol.response_stream(200, headers), reader, ended)
        client.group.clients.add(client)
        self._groups.add(client.group)
        try:
            await self._deliver(client.group, opened.first)
            self._mark_stale(client.group)
            await asyncio.wait([ended])
        finally:
            ended.cancel()
            # granian ends the response when the last reference to its transport goes.
            client.transport = None
            client.group.clients.discard(client)
            if not client.group.clients:
                self._drop(client.group)

    async def _announce(self, channel: str, announcement: Announcement | None) -> None:
        now = time.monotonic()
        for group in list(self._by_channel.get(channel, ())):
            delay_s = 0 if announcement is None else group.feed.delay_s(channel, announcement)
            if delay_s and now < group.polled_at + delay_s:
                # At a multiple of the delay, so that like feeds are polled together and share work.
                group.owed_at = min(group.owed_at, (now // delay_s + 1) * delay_s)
                continue
            data = None
            if announcement is not None and self._is_level(group):
                data = group.feed.from_memory(channel, announcement)
            if data is None:
                self._mark_stale(group)
            elif data:
                await _send(group, data)

    def _is_level(self, group: _Group) -> bool:
        """Whether its clients have all that its feed has given, and no poll is owed."""
        return not (group.waiting or group in self._stale or group in self._being_polled)

    def _mark_stale(self, group: _Group) -> None:
        if group.waiting is None:
            self._stale.add(group)
            self._has_stale.set()

    async def _tick(self) -> None:
        while True:
            await asyncio.sleep(_TICK_S)
            now = time.monotonic()
            for group in self._groups:
                if group.poll_at <= now or group.owed_at <= now:
                    self._mark_stale(group)

    async def _poll_stale(self) -> None:
        loop = asyncio.get_running_loop()
        while True:
            await self._has_stale.wait()
            self._has_stale.clear()
            self._being_polled, self._stale = self._stale, set()
            groups, now = list(self._being_polled), time.monotonic()
            for group in groups:
                group.polled_at, group.owed_at = now, math.inf
            batches = await loop.run_in_executor(self._thread, _poll_all, groups)
            for group, batch in zip(groups, batches, strict=True):
                if batch is None:
                    for client in group.clients:
                        client.ended.cancel()
                    self._drop(group)
                elif group in self._groups:
                    await self._deliver(group, batch)
            self._being_polled = set()
            for group in self._groups.intersection(groups):
                self._merge_if_level(group)

    async def _deliver(self, group: _Group, batch: Batch) -> None:
        now = time.monotonic()
        if batch.again_in_s == 0:
            self._stale.discard(group)
            group.waiting = asyncio.create_task(self._catch_up(group))
        if group.feed.channels != group.channels:
            self._follow(group, group.feed.channels)
            # A write may have come between the poll and now.
            self._mark_stale(group)
        if data := batch.data or (_KEEP_ALIVE if now >= group.keep_alive_at else b""):
            group.keep_alive_at = now + _KEEP_ALIVE_S
            await _send(group, data)
        group.poll_at = group.keep_alive_at
        if batch.again_in_s:
            group.poll_at = min(group.poll_at, now + batch.again_in_s)

    async def _catch_up(self, group: _Group) -> None:
        """Poll again no faster than the client reads, and for visitors slowly enough for moves."""
        reader = next(iter(group.clients)).reader
        try:
            # In a crowd, one who does not read must not hold up the rest.
            if len(group.clients) == 1:
                await reader.keep_pace()
            if reader.share.kind == "visitor":
                async with self._catch_up_turns.take(reader.share.name):
                    await asyncio.sleep(_CATCH_UP_REST * group.poll_s)
        finally:
            group.waiting = None
            if group in self._groups:
                self._mark_stale(group)

    def _merge_if_level(self, group: _Group) -> None:
        feed = group.feed
        if not self._is_level(group):
            return
        first = self._by_topic.setdefault(feed.topic, group)
        if first is not group and first.feed.progress == feed.progress:
            for client in group.clients:
                client.group = first
            first.clients |= group.clients
            first.owed_at = min(first.owed_at, group.owed_at)
            self._drop(group)

    def _drop(self, group: _Group) -> None:
        self._groups.discard(group)
        self._stale.discard(group)
        if group.waiting is not None:
            group.waiting.cancel()
        if self._by_topic.get(group.feed.topic) is group:
            del self._by_topic[group.feed.topic]
        self._follow(group, ())

    def _follow(self, group: _Group, channels: Sequence[str]) -> None:
        for channel in set(group.channels).difference(channels):
            self._by_channel[channel].discard(group)
            if not self._by_channel[channel]:
                del self._by_channel[channel]
        for channel in channels:
            self._by_channel.setdefault(channel, set()).add(group)
        group.channels = list(channels)
        self._announcements.channels_changed()


async def _send(group: _Group, data: bytes) -> None:
    """granian's `send_bytes` only queues, so no other task runs before this returns."""
    for client in group.clients:
        if client.bytes_left > 0:
            try:
                await client.transport.send_bytes(data)
                client.bytes_left -= len(data)
                client.reader.note_sent(len(data))
            except (ProtocolClosed, ProtocolError):
                client.bytes_left = 0
            if client.bytes_left <= 0:
                client.ended.cancel()


def _poll_all(groups: Sequence[_Group]) -> list[Batch | None]:
    """None ends a group's streams."""
    shared = Shared()
    batches: list[Batch | None] = []
    for group in groups:
        try:
            since = time.thread_time()
            batches.append(group.feed.poll(shared))
            group.poll_s = time.thread_time() - since
        except RejectedError:
            batches.append(None)
        except STORAGE_ERRORS:
            # The rest would each wait out the same timeout.
            return batches + [Batch(again_in_s=1)] * (len(groups) - len(batches))
        except Exception:
            log.exception("A stream failed")
            batches.append(None)
    return batches
