"""Having Redis refuse writes while its disk is full. Left alone it exits, and reads stop too."""

from contextlib import suppress

from redis.exceptions import ResponseError

from events.connection import Client

#: No real setup asks for this many replicas, so the number also tells clients the reason.
_UNREACHABLE_REPLICAS = "9999"
#: Redis's own writes, such as a key's expiry, go on. A failed one is fatal only under `always`.
REFUSING_WRITES = {
    "min-replicas-to-write": _UNREACHABLE_REPLICAS,
    "appendfsync": "everysec",
    "auto-aof-rewrite-percentage": "0",
}
TAKING_WRITES = {
    "min-replicas-to-write": "0",
    "appendfsync": "always",
    "auto-aof-rewrite-percentage": "100",
}


def is_disk_full(client: Client) -> bool:
    with suppress(ResponseError):
        return _UNREACHABLE_REPLICAS in client.config_get("min-replicas-to-write").values()
    return False
