"""Hearing of writes: one Redis connection a process, subscribed to what is being watched."""

import asyncio
from collections.abc import Callable, Collection
from typing import Any

import redis.asyncio

from events.connection import STORAGE_ERRORS

#: Subscribed to always, since a connection with no subscription cannot listen.
_IDLE_CHANNEL = "tb:changed:nothing"
_RECONNECT_S = 1.0


class Announcements:
    def __init__(self, url: str, wanted: Collection[str], heard: Callable[[str], None]) -> None:
        """`wanted` is a live collection; call `channels_changed` after changing it."""
        self._url = url
        self._wanted = wanted
        self._heard = heard
        self._changed = asyncio.Event()

    def channels_changed(self) -> None:
        self._changed.set()

    async def listen(self) -> None:
        while True:
            try:
                await self._listen_until_cut_off()
            except* (*STORAGE_ERRORS, OSError):
                await asyncio.sleep(_RECONNECT_S)
            # Deaf for now, so watchers fall back on looking for themselves.
            for channel in list(self._wanted):
                self._heard(channel)

    async def _listen_until_cut_off(self) -> None:
        # On a Cluster too this is one plain connection: every node hears every PUBLISH.
        client: Any = redis.asyncio.from_url(
            self._url, socket_connect_timeout=1, socket_timeout=None
        )
        async with client, client.pubsub() as subscription, asyncio.TaskGroup() as tasks:
            await subscription.subscribe(_IDLE_CHANNEL)
            tasks.create_task(self._keep_subscribed(subscription))
            async for message in subscription.listen():
                # A confirmation counts too: it covers the writes made while subscribing.
                if message["type"] in ("message", "subscribe"):
                    self._heard(message["channel"].decode())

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
