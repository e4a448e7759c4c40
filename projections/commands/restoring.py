"""The writes of a restore that belong to no log. Each may be repeated."""

from collections.abc import Mapping

from events.keys import shared_key
from projections.commands.logs import note_derived
from projections.commands.runtime import Runtime
from projections.commands.signing_keys import SIGNING_KEYS

#: Holds the checksum of the backup that is being restored. Nothing serves a store that has it.
_RESTORING = shared_key("restoring")


def is_restoring(runtime: Runtime) -> bool:
    return bool(runtime.client.exists(_RESTORING))


def begin_restore(runtime: Runtime, checksum: str) -> bool:
    """False if the store holds part of another backup."""
    return runtime.client.set(_RESTORING, checksum, nx=True, get=True) in (None, checksum.encode())


def restore_shared_hash(runtime: Runtime, name: str, fields: Mapping[str, str]) -> None:
    if fields and name == SIGNING_KEYS:
        runtime.signing_keys.restore(fields)
    elif fields:
        runtime.client.hset(shared_key(name), mapping=fields)


def restore_outages(runtime: Runtime, last_beat_ms: int, outages: Mapping[int, int]) -> None:
    """All the time since the backup then counts as an outage, so no clock is charged for it."""
    runtime.heartbeat.resume_from(last_beat_ms, outages)


def finish_restore(runtime: Runtime) -> None:
    note_derived(runtime)
    runtime.client.delete(_RESTORING)
