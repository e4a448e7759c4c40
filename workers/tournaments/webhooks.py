"""Telling a tournament's public news to its webhooks: in order, signed, and at least once."""

import hmac
import logging
import time
from collections.abc import Mapping
from typing import Any

import msgspec
from msgspec import Struct

from events.due import Ticket
from events.envelope import Event
from events.keys import Stream
from projections.commands.runtime import Runtime
from projections.tournament import records
from projections.tournament.events import Fact
from projections.tournament.progress import NEWS
from projections.tournament.story import tell
from workers.tournaments import receivers

log = logging.getLogger(__name__)

SIGNATURE_HEADER = "X-Turnback-Signature"
_FIRST_WAIT_MS = 1000
_LONGEST_WAIT_MS = 600_000
#: News that could not be delivered for this long is given up.
_STALE_MS = 24 * 3600 * 1000
#: One turn of deliveries starts no new one after this, and so stays within its lease.
_TURN_S = 10.0
_LEASE_MS = 30_000


class Webhook(Struct, frozen=True):
    id: str
    url: str
    secret: str
    #: It hears of the events after this `seq`.
    since: int


class Progress(Struct):
    #: All news up to this `seq` has been delivered, and so many facts of the next event.
    seq: int
    facts: int
    failures: int
    retry_ms: int


def webhooks_of(record: Mapping[str, str]) -> list[Webhook]:
    return msgspec.json.decode(record.get(records.WEBHOOKS, "[]"), type=list[Webhook])


def progress_of(runtime: Runtime, stream: Stream, hook: Webhook) -> Progress:
    progress = Progress(*runtime.marks.get(stream, *_mark_names(hook)))
    progress.seq = max(progress.seq, hook.since)
    return progress


def signature(secret: str, body: bytes) -> str:
    return "sha256=" + hmac.new(secret.encode(), body, "sha256").hexdigest()


def deliver_news(runtime: Runtime, ticket: Ticket) -> None:
    with runtime.tournaments.latest(ticket.stream.id) as loaded:
        record, up_to = dict(loaded.record), loaded.state.news_seq
    retries = [
        again_ms
        for hook in webhooks_of(record)
        if (again_ms := _serve(runtime, ticket.stream, record, hook, up_to)) is not None
    ]
    if retries:
        runtime.store.due.postpone(ticket, min(retries))
    else:
        runtime.store.due.clear(ticket)


def _serve(
    runtime: Runtime, stream: Stream, record: Mapping[str, str], hook: Webhook, up_to: int
) -> int | None:
    """When to come back; None once the webhook has heard everything."""
    lease = runtime.client.lock(f"{stream.keys.events}:lease:{hook.id}", _LEASE_MS / 1000)
    if not lease.acquire(blocking=False):
        return runtime.now_ms() + _FIRST_WAIT_MS
    try:
        progress = progress_of(runtime, stream, hook)
        if progress.retry_ms > runtime.now_ms():
            return progress.retry_ms
        turn_ends = time.monotonic() + _TURN_S
        for event, body in runtime.tournaments.events(stream.id, progress.seq, up_to):
            is_fresh = runtime.now_ms() - event.at_ms < _STALE_MS
            news = [fact for fact in body.facts if fact["type"] in NEWS and is_fresh]
            for fact in news[progress.facts :]:
                if time.monotonic() > turn_ends:
                    return runtime.now_ms()
                message = _message(stream.id, event, progress.facts, fact, record)
                _attempt(runtime, hook, message, progress)
                _save(runtime, stream, hook, progress)
                if progress.failures:
                    return progress.retry_ms
            progress.seq, progress.facts = event.seq, 0
        _save(runtime, stream, hook, progress)
        return None
    finally:
        lease.release()


def _message(
    tournament_id: str, event: Event, number: int, fact: Fact, record: Mapping[str, str]
) -> dict[str, Any]:
    return {
        "id": f"{tournament_id}:{event.seq}:{number}",
        "tournament": tournament_id,
        "seq": event.seq,
        "at": event.envelope.at,
        "text": tell(fact, record),
        **fact,
    }


def _attempt(runtime: Runtime, hook: Webhook, message: dict[str, Any], progress: Progress) -> None:
    body = msgspec.json.encode(message)
    headers = {
        "Content-Type": "application/json",
        "User-Agent": "turnback",
        "X-Turnback-Event": message["type"],
        "X-Turnback-Delivery": message["id"],
        SIGNATURE_HEADER: signature(hook.secret, body),
    }
    try:
        target = receivers.parse_url(hook.url)
        allowed = runtime.settings.webhooks_allow_private
        addresses = receivers.checked_addresses(target, runtime.resolve, allow_private=allowed)
        status = receivers.post(target, addresses, body, headers)
        problem = None if 200 <= status < 300 else f"status {status}"
    except (OSError, receivers.RefusedUrlError) as error:
        problem = str(error)
    if problem is None:
        progress.facts, progress.failures = progress.facts + 1, 0
        return
    log.warning("Webhook %s did not take %s: %s", hook.id, message["id"], problem)
    wait_ms = min(_FIRST_WAIT_MS << min(progress.failures, 20), _LONGEST_WAIT_MS)
    progress.failures, progress.retry_ms = progress.failures + 1, runtime.now_ms() + wait_ms


def _save(runtime: Runtime, stream: Stream, hook: Webhook, progress: Progress) -> None:
    values = msgspec.structs.astuple(progress)
    runtime.marks.set(stream, dict(zip(_mark_names(hook), values, strict=True)))


def _mark_names(hook: Webhook) -> list[str]:
    return [f"webhook:{hook.id}:{name}" for name in Progress.__struct_fields__]
