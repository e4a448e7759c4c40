"""Restoring a backup into an empty store."""

import time
from collections import Counter
from collections.abc import Collection

from events.envelope import NO_HASH, Event, parse
from events.heartbeat import OUTAGE_MS
from events.keys import Stream, shared_key
from events.store import Write
from projections.commands.runtime import Runtime
from service.data.backup import shared_hashes
from service.data.dump import DataError, Dump, Outages, SharedHash, StoredLog
from service.data.logs import Tally, naming, repositories
from service.data.unfinished import RESTORING
from service.staff_keys import ADMIN_ID, StaffKeys

_LISTEN_EVERY_MS = 100


def restore(runtime: Runtime, dump: Dump, unplayable: Collection[Stream] = ()) -> Tally:
    """Every step may be repeated, so running it again finishes a restore that was interrupted.

    The `unplayable` logs are stored with nothing derived from them.
    """
    _claim_store(runtime, dump)
    tally: Tally = Counter()
    for entry in dump.entries():
        if isinstance(entry, SharedHash):
            if entry.fields:
                runtime.client.hset(shared_key(entry.name), mapping=entry.fields)
        elif isinstance(entry, Outages):
            runtime.heartbeat.resume_from(entry.last_beat_ms, entry.ends_by_start)
        else:
            tally[entry.stream.kind] += 1
            if entry.stream in unplayable:
                _store_bare(runtime, entry)
            else:
                adopt(runtime, entry)
    runtime.client.delete(RESTORING)
    return tally


def adopt(runtime: Runtime, log: StoredLog) -> bool:
    """False if the store has that log already."""
    if runtime.store.head_seq(log.stream):
        return False
    if log.marks:
        runtime.marks.set(log.stream, log.marks)
    return repositories(runtime)[log.stream.kind].adopt(log.stream.id, _events(log), log.record)


def _store_bare(runtime: Runtime, log: StoredLog) -> None:
    write = Write(log.stream, 0, NO_HASH, "", _events(log))
    write.change_record(log.record)
    runtime.store.append(write)


def _events(log: StoredLog) -> list[Event]:
    with naming(log.stream):
        return [parse(line, seq) for seq, line in enumerate(log.lines, start=1)]


def _claim_store(runtime: Runtime, dump: Dump) -> None:
    if not runtime.client.exists(RESTORING):
        _require_empty(runtime)
        _require_no_server(runtime)
    earlier = runtime.client.set(RESTORING, dump.checksum, nx=True, get=True)
    if earlier not in (None, dump.checksum.encode()):
        raise DataError(
            "This store holds part of another backup. Restore that one, or use an empty store."
        )


def _require_empty(runtime: Runtime) -> None:
    """The admin key that a first start makes does not count."""
    found = {kind: any(runtime.store.streams(kind)) for kind in repositories(runtime)}
    found["key"] = any(key.id != ADMIN_ID for key in StaffKeys(runtime.client).all())
    found["imported card"] = shared_hashes(runtime) != ["keys"]
    for what, is_there in found.items():
        if is_there:
            raise DataError(
                f"A restore needs an empty store, and this one has at least one {what}."
            )


def _require_no_server(runtime: Runtime) -> None:
    """Its workers would act on half of the data."""
    heartbeat = runtime.heartbeat
    beat_ms = heartbeat.last_beat_ms()
    if beat_ms is None:
        return
    # Listen until the silence is long enough to be an outage.
    silent_ms = max(0, runtime.now_ms() - beat_ms)
    for _ in range(silent_ms, OUTAGE_MS, _LISTEN_EVERY_MS):
        time.sleep(_LISTEN_EVERY_MS / 1000)
        if heartbeat.last_beat_ms() != beat_ms:
            raise DataError("A server is running on this store. Stop it, restore, then start it.")
