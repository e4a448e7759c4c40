"""Connecting to one Redis or a Cluster, and what can go wrong with either."""

from collections.abc import Callable
from typing import Any, TypeAlias

import redis
from redis.backoff import NoBackoff
from redis.exceptions import ReadOnlyError, RedisClusterException, RedisError
from redis.retry import Retry

#: redis-py types each reply as "a value or an awaitable", for two client classes.
Client: TypeAlias = Any

#: Storage is away, full, read-only or still loading.
STORAGE_ERRORS = (RedisError, RedisClusterException)
OLDEST_SERVER = 7


class _FollowingRedis(redis.Redis):
    """Follows an address that moves. The server that it left may stay up, as a replica."""

    def execute_command(self, *args: Any, **options: Any) -> Any:
        execute: Callable[..., Any] = super().execute_command
        try:
            return execute(*args, **options)
        except ReadOnlyError:
            self.connection_pool.disconnect(inuse_connections=False)
            return execute(*args, **options)


def connect(url: str, *, cluster: bool = False) -> Client:
    # One immediate retry replaces a connection that died in the pool; more would hide an outage.
    options: dict[str, Any] = {
        "socket_connect_timeout": 1,
        "socket_timeout": 4,
        "retry": Retry(NoBackoff(), 1),
    }
    if cluster:
        return redis.RedisCluster.from_url(url, **options)
    return _FollowingRedis.from_url(url, **options)


def primaries(client: Client) -> list[Client]:
    """A plain client for each server that holds a share of the data."""
    if isinstance(client, redis.RedisCluster):
        cluster: Client = client
        return [cluster.get_redis_connection(node) for node in cluster.get_primaries()]
    return [client]
