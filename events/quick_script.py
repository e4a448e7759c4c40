"""A script call with little between it and the socket, for those that every move and view makes."""

import os
import threading
from collections.abc import Sequence
from typing import Any

import hiredis
import redis

from events.batching import exchange
from events.connection import Client


class QuickScript:
    """redis-py's pool, retries and packing cost as much as a game's rules, so on a single server
    each thread keeps a connection of its own. The script must be safe to send twice."""

    def __init__(self, client: Client, source: str) -> None:
        self._usual_way = client.register_script(source)
        self._pool = None if isinstance(client, redis.RedisCluster) else client.connection_pool
        self._local = threading.local()

    def __call__(self, keys: Sequence[str], arguments: Sequence[Any]) -> Any:
        if self._pool is None:
            return self._usual_way(keys, arguments)
        connection = self._connection(self._pool)
        command: Any = ("EVALSHA", self._usual_way.sha, len(keys), *keys, *arguments)
        try:
            return exchange(connection, hiredis.pack_command(command))
        except (redis.ConnectionError, redis.exceptions.NoScriptError):
            # Redis has restarted; the usual way reconnects and loads the script.
            return self._usual_way(keys, arguments)

    def _connection(self, pool: Any) -> Any:
        # A forked worker must not share its parent's socket.
        if getattr(self._local, "pid", None) != os.getpid():
            self._local.pid = os.getpid()
            self._local.connection = pool.connection_class(**pool.connection_kwargs)
        return self._local.connection
