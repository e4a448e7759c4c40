"""Script calls with little between them and the socket, for those that moves and views make."""

import os
import threading
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, TypeAlias

import hiredis
import redis

from events.batching import exchange
from events.connection import Client

#: Takes the keys and the arguments, and returns the reply.
Script: TypeAlias = Callable[[Sequence[str], Sequence[Any]], Any]


class QuickScripts:
    """redis-py's pool, retries and packing cost as much as a game's rules, so on a single server
    each thread keeps a connection of its own."""

    def __init__(self, client: Client) -> None:
        self._client = client
        self._local = threading.local()

    def register(self, source: str) -> Script:
        """The script must be safe to send twice."""
        usual_way: Script = self._client.register_script(source)
        if isinstance(self._client, redis.RedisCluster):
            return usual_way
        return partial(self._call, usual_way)

    def _call(self, usual_way: Any, keys: Sequence[str], arguments: Sequence[Any]) -> Any:
        command: Any = ("EVALSHA", usual_way.sha, len(keys), *keys, *arguments)
        try:
            return exchange(self._connection(), hiredis.pack_command(command))
        except (redis.ConnectionError, redis.exceptions.NoScriptError):
            # Redis has restarted; the usual way reconnects and loads the script.
            return usual_way(keys, arguments)

    def _connection(self) -> Any:
        # A forked worker must not share its parent's socket.
        if getattr(self._local, "pid", None) != os.getpid():
            pool = self._client.connection_pool
            self._local.pid = os.getpid()
            self._local.connection = pool.connection_class(**pool.connection_kwargs)
        return self._local.connection
