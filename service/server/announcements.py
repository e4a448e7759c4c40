"""One Redis connection a process, subscribed to the channels of the streams being watched."""

import asyncio
from collections.abc import Awaitable, Callable, Collection
from typing import Any, TypeAlias

import redis.asyncio

from events.announcement import Announcement, read_announcement
from events.connection import STORAGE_ERRORS

#: Subscribed to always, since a connection with no subscription cannot listen.
_IDLE_CHANNEL = "tb:changed:nothing"
_RECONNECT_S = 1.0


#: Takes a channel and its announcement, or None if one may have been missed.
Listener: TypeAlias = Callable[[str, Announcement | None], Awaitable[None]]


class Announcements:
    def __init__(self, url: str, wanted: Collection[str], listener: Listener) -> None:
        """`wanted` is a live collection; call `channels_changed` after changing it."""
        self._url = url
        self._wanted = wanted
        self._listener = listener
        self._changed = asyncio.Event()

    def channels_changed(self) -> None:
        self._changed.set()

    async def listen(self) -> None:
        while True:
            try:
                await self._listen_until_cut_off()
            except* (*STORAGE_ERRORS, OSError):
                await asyncio.sleep(_RECONNECT_S)
            # While there is no subscription, every feed is polled at each try.
            for channel in list(self._wanted):
                await self._listener(channel, None)

    async def _listen_until_cut_off(self) -> None:
        # On a Cluster too this is one plain connection: every node gets every PUBLISH.
        client: Any = redis.asyncio.from_url(
            self._url, socket_connect_timeout=1, socket_timeout=None
        )
        async with client, client.pubsub() as subscription, asyncio.TaskGroup() as tasks:
            await subscription.subscribe(_IDLE_CHANNEL)
            tasks.create_task(self._keep_subscribed(subscription))
            async for message in subscription.listen():
                channel = message["channel"].decode()
                if message["type"] == "message":
                    await self._listener(channel, read_announcement(message["data"]))
                elif message["type"] == "subscribe":
                    # A write may have been made while subscribing.
                    await self._listener(channel, None)

    async def _keep_subscribed(self, subscription: Any) -> None:
        subscribed: set[str] = set()
        while True:
            self._changed.clear()
            wanted = set(self._wanted)
            if added := wanted - subscribed:
                await subscription.subscribe(*added)
            if dropped := subscribed - wanted:
                await subscription.unsubscribe(*dropped)
            subscribed = wanted
            await self._changed.wait()
