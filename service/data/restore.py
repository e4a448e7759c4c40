"""Restoring a backup into an empty store."""

import time
from collections import Counter
from collections.abc import Collection

from events.heartbeat import OUTAGE_MS
from events.keys import Stream
from projections.commands import restoring
from projections.commands.logs import Counts, adopt_unplayable_log, repositories
from projections.commands.runtime import Runtime
from projections.commands.staff_keys import ADMIN_ID, StaffKeys
from service.data.backup import shared_hashes
from service.data.datafile import DataError, DataFile, Outages, SharedHash
from service.data.logs import adopt, events_of

_CHECK_EVERY_MS = 100


def restore(runtime: Runtime, data_file: DataFile, unplayable: Collection[Stream] = ()) -> Counts:
    """Every step may be repeated, so running it again finishes a restore that was interrupted.

    The `unplayable` logs are stored with nothing derived from them.
    """
    _claim_store(runtime, data_file)
    counts: Counts = Counter()
    for entry in data_file.entries():
        if isinstance(entry, SharedHash):
            restoring.restore_shared_hash(runtime, entry.name, entry.fields)
        elif isinstance(entry, Outages):
            restoring.restore_outages(runtime, entry.last_beat_ms, entry.ends_by_start)
        else:
            counts[entry.stream.kind] += 1
            if entry.stream in unplayable:
                adopt_unplayable_log(runtime, entry.stream, events_of(entry), entry.record)
            else:
                adopt(runtime, entry)
    restoring.finish_restore(runtime)
    return counts


def require_whole(runtime: Runtime) -> None:
    if restoring.is_restoring(runtime):
        raise DataError(
            "A restore into this store has not finished. "
            "If it was interrupted, run `turnback restore` again with the same file."
        )


def _claim_store(runtime: Runtime, data_file: DataFile) -> None:
    if not restoring.is_restoring(runtime):
        _require_empty(runtime)
        _require_no_server(runtime)
    if not restoring.begin_restore(runtime, data_file.checksum):
        raise DataError(
            "This store holds part of another backup. Restore that one, or use an empty store."
        )


def _require_empty(runtime: Runtime) -> None:
    """The admin key and the signing key that a first start makes do not count."""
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
    beat_ms = heartbeat.last_beat_ms("relay")
    if beat_ms is None:
        return
    # A running relay beats at least once in the time that counts as an outage.
    silent_ms = max(0, runtime.now_ms() - beat_ms)
    for _ in range(silent_ms, OUTAGE_MS, _CHECK_EVERY_MS):
        time.sleep(_CHECK_EVERY_MS / 1000)
        if heartbeat.last_beat_ms("relay") != beat_ms:
            raise DataError("A server is running on this store. Stop it, restore, then start it.")
