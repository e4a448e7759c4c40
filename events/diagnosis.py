"""What is wrong with a Redis, in words. A managed one may forbid INFO, CONFIG and channels."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from redis.exceptions import AuthenticationError, OutOfMemoryError, ResponseError

from events.connection import OLDEST_SERVER, STORAGE_ERRORS, Client, primaries
from events.disk_full import is_disk_full
from events.keys import Stream

_DURABLE = {
    "maxmemory-policy": ("noeviction", "it may drop matches when memory is full"),
    "appendonly": ("yes", "a restart loses events"),
    "appendfsync": ("always", "a power cut can lose acknowledged events"),
}
_NO_ROOM = re.compile("No space left|quota exceeded|File too large", re.IGNORECASE)
_NOT_PERMITTED = re.compile("no permissions|can't (run|access)|ACL failure")


class Failure(NamedTuple):
    code: str
    detail: str


DISK_FULL = Failure(
    "storage_full",
    "Nothing was written: disk full on the server. Play goes on once some space is freed.",
)
_MEMORY_FULL = Failure("storage_full", "Storage is full, so nothing was written.")
UNREACHABLE = Failure("storage_away", "Storage cannot be reached. It is safe to try again.")
_FORBIDDEN = Failure("storage_away", "Redis refuses turnback's login, or denies it a right.")


def explain(client: Client, error: Exception) -> Failure:
    """Why a command failed, fit for anyone to read."""
    if isinstance(error, OutOfMemoryError):
        return _MEMORY_FULL
    if isinstance(error, AuthenticationError) or _NOT_PERMITTED.search(str(error)):
        return _FORBIDDEN
    if not isinstance(error, ResponseError):
        return UNREACHABLE
    with suppress(*STORAGE_ERRORS):
        if _NO_ROOM.search(str(error)) or is_disk_full(client):
            return DISK_FULL
        if too_old := outdated(client):
            return Failure("storage_away", too_old)
    return UNREACHABLE


def version_of(node: Client) -> str | None:
    with suppress(ResponseError):
        return str(node.info("server").get("redis_version", "")) or None
    # No user can be denied HELLO. It answers with a map, or with a flat list of the same.
    with suppress(ResponseError):
        hello = node.execute_command("HELLO")
        fields = hello if isinstance(hello, dict) else dict(zip(*[iter(hello)] * 2, strict=True))
        return str(fields[b"version"], "ascii")
    return None


def outdated(client: Client) -> str | None:
    """A sentence, if any server is too old to run the scripts."""
    for version in map(version_of, primaries(client)):
        if version is not None and int(version.split(".")[0]) < OLDEST_SERVER:
            return f"Redis {version} is too old. Use Redis {OLDEST_SERVER} or later, or Valkey."
    return None


def setup_warnings(client: Client) -> list[str]:
    """The settings under which acknowledged events could be lost, or arrive late."""
    risks = (warning for node in primaries(client) for warning in _risks(node))
    return [*dict.fromkeys(risks), *_channel_warnings(client)]


def _risks(node: Client) -> Iterator[str]:
    shown = _durability_settings(node)
    for name, (safe, risk) in _DURABLE.items():
        if shown.get(name, safe) != safe:
            yield f"Redis has {name} {shown[name]}, so {risk}. Set {name} {safe}."
    if hidden := [f"{name} {safe}" for name, (safe, _) in _DURABLE.items() if name not in shown]:
        yield f"Redis does not show its settings. Check that it has {', '.join(hidden)}."


def _durability_settings(node: Client) -> dict[str, str]:
    shown = {}
    with suppress(ResponseError):
        info = node.info()
        if "maxmemory_policy" in info:
            shown["maxmemory-policy"] = info["maxmemory_policy"]
        if "aof_enabled" in info:
            shown["appendonly"] = "yes" if info["aof_enabled"] else "no"
    with suppress(ResponseError):
        for name in _DURABLE:
            shown |= node.config_get(name)
    if is_disk_full(node):
        # It is relaxed only while no write is taken.
        shown["appendfsync"] = "always"
    return shown


def _channel_warnings(client: Client) -> Iterator[str]:
    channel, node = Stream("nothing", "nothing").channel, primaries(client)[0]
    try:
        node.publish(channel, "")
        with node.pubsub() as subscription:
            subscription.subscribe(channel)
            subscription.get_message(timeout=1)
    except ResponseError:
        yield (
            "This Redis user may not use turnback's channels, so open pages poll and moves reach "
            "them up to a second late. Add `&tb:* +@pubsub` to its ACL."
        )
