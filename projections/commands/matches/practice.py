"""What bounds practice: quotas for all but staff, and the expiry of abandoned matches."""

from hashlib import blake2b

from events.keys import shared_key
from projections.commands.logs import remove_log
from projections.commands.runtime import Runtime
from projections.errors import TooFastError, UnavailableError
from projections.match import practice, records

#: Bots alone play on with nobody there, so they get far fewer.
BOTS_ONLY_PER_ADDRESS = 64
#: All addresses together may have this many times what one may.
_ADDRESSES_AT_QUOTA = 4
IMPORTED_BYTES_AN_HOUR = 64 << 20
_HOUR_S = 3600
_TRY_AGAIN_S = 60


def admit_practice(runtime: Runtime, address: str | None, *, has_people: bool) -> dict[str, str]:
    """The record fields of a new practice match. `address` is None for staff, who have no quota."""
    minutes = runtime.settings.practice_expiry_minutes
    fields = {records.EXPIRES_AFTER: str(minutes * 60_000)} if minutes else {}
    if address is not None:
        fields[records.STARTED_FROM] = _label(address)
        _require_room(runtime, _label(address), has_people)
    return fields


def _require_room(runtime: Runtime, label: str, has_people: bool) -> None:
    def count(facet: str) -> int:
        return runtime.store.listings.count("match", facet)

    most = runtime.settings.practice_per_address
    in_all = count(practice.OPEN)
    if in_all >= most and count(practice.open_from(label)) >= most:
        raise _too_many(f"{most:,} unfinished practice matches")
    if in_all >= _ADDRESSES_AT_QUOTA * most:
        detail = "The server is full of unfinished practice matches."
        raise UnavailableError("too_many_matches", detail, retry_after_s=_TRY_AGAIN_S)
    if not has_people and count(practice.bots_only_from(label)) >= BOTS_ONLY_PER_ADDRESS:
        raise _too_many(f"{BOTS_ONLY_PER_ADDRESS} unfinished matches in which only bots play")


def _too_many(what: str) -> TooFastError:
    detail = f"One address may have {what}. Another can start when one of them ends."
    return TooFastError("too_many_matches", detail, retry_after_s=_TRY_AGAIN_S)


def require_room_to_import(runtime: Runtime, address: str, size: int) -> None:
    key = _imported_key(address)
    if int(runtime.client.get(key) or 0) + size > IMPORTED_BYTES_AN_HOUR:
        detail = f"One address may import {IMPORTED_BYTES_AN_HOUR >> 20} MiB of matches an hour."
        raise TooFastError(
            "too_many_uploads", detail, retry_after_s=max(1, runtime.client.ttl(key))
        )


def note_import(runtime: Runtime, address: str, size: int) -> None:
    key, pipeline = _imported_key(address), runtime.client.pipeline(transaction=False)
    pipeline.incrby(key, size).expire(key, _HOUR_S, nx=True).execute()


def expire_if_abandoned(runtime: Runtime, match_id: str) -> None:
    """A move that comes first keeps the match, and has set its next deadline."""
    deadline_ms, seq, record = runtime.matches.read(
        match_id,
        lambda loaded: (
            practice.expires_ms(loaded.state, loaded.record),
            loaded.state.seq,
            loaded.record,
        ),
    )
    if deadline_ms is not None and deadline_ms <= runtime.heartbeat.now_ms():
        remove_log(runtime, runtime.matches.stream(match_id), seq, record)


def _imported_key(address: str) -> str:
    return shared_key(f"imported:{_label(address)}")


def _label(address: str) -> str:
    """Too short to give the address back, since it is stored and goes into backups."""
    return blake2b(address.encode(), digest_size=3).hexdigest()
