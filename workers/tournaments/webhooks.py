"""Sending a tournament's public news to its webhooks: in order, signed, and at least once."""

import hmac
import logging
import time
from collections.abc import Iterator, Mapping
from http import HTTPStatus
from typing import Any, NamedTuple

import msgspec

from events.due import Ticket
from events.envelope import Event
from projections.commands.runtime import Runtime
from projections.commands.tournaments.webhooks import Progress, lease_webhook, progress_of
from projections.tournament.events import Fact
from projections.tournament.progress import NEWS
from projections.tournament.records import Webhook, webhooks_of
from projections.tournament.story import tell
from workers.tournaments import discord, receivers

log = logging.getLogger(__name__)

SIGNATURE_HEADER = "X-Turnback-Signature"
_FIRST_WAIT_MS = 1000
_LONGEST_WAIT_MS = 600_000
#: News that could not be delivered for this long is given up.
_STALE_MS = 24 * 3600 * 1000
#: After so long with one webhook, the job lets others have the worker.
_TURN_S = 10.0
_RESULTS = ("result", "result_withdrawn")


class _Message(NamedTuple):
    id: str
    #: That of the fact that it tells.
    type: str
    body: dict[str, Any]


def signature(secret: str, body: bytes) -> str:
    return "sha256=" + hmac.new(secret.encode(), body, "sha256").hexdigest()


def deliver_news(runtime: Runtime, ticket: Ticket) -> None:
    record, up_to = runtime.tournaments.read(
        ticket.stream.id, lambda loaded: (dict(loaded.record), loaded.state.news_seq)
    )
    retries = [
        again_ms
        for hook in webhooks_of(record)
        if (again_ms := _serve(runtime, ticket.stream.id, record, hook, up_to)) is not None
    ]
    if retries:
        runtime.store.due.postpone(ticket, min(retries))
    else:
        runtime.store.due.clear(ticket)


def _serve(
    runtime: Runtime, tournament_id: str, record: Mapping[str, str], hook: Webhook, up_to: int
) -> int | None:
    """When to come back; None once the webhook has been sent everything."""
    with lease_webhook(runtime, tournament_id, hook) as save:
        if save is None:
            return runtime.now_ms() + _FIRST_WAIT_MS
        progress = progress_of(runtime, tournament_id, hook)
        if progress.retry_ms > runtime.now_ms():
            return progress.retry_ms
        turn_ends = time.monotonic() + _TURN_S
        for event, body in runtime.tournaments.events(tournament_id, progress.seq, up_to):
            is_fresh = runtime.now_ms() - event.at_ms < _STALE_MS
            news = [fact for fact in body.facts if fact["type"] in NEWS and is_fresh]
            messages = list(_messages(tournament_id, hook, event, news, record))
            for message in messages[progress.facts :]:
                if time.monotonic() > turn_ends:
                    return runtime.now_ms()
                _attempt(runtime, hook, message, progress)
                save(progress)
                if progress.failures:
                    return progress.retry_ms
            progress.seq, progress.facts = event.seq, 0
        save(progress)
        return None
    # The lease ran out in mid-turn.
    return runtime.now_ms() + _FIRST_WAIT_MS


def _messages(
    tournament_id: str, hook: Webhook, event: Event, news: list[Fact], record: Mapping[str, str]
) -> Iterator[_Message]:
    for number, fact in enumerate(news):
        if fact["type"] in _RESULTS and not hook.results:
            continue
        message_id = f"{tournament_id}:{event.seq}:{number}"
        if hook.format == "discord":
            bodies = discord.messages(fact, record)
        else:
            where = {"tournament": tournament_id, "seq": event.seq, "at": event.envelope.at}
            bodies = [{"id": message_id, **where, "text": tell(fact, record), **fact}]
        yield from (_Message(message_id, fact["type"], body) for body in bodies)


def _attempt(runtime: Runtime, hook: Webhook, message: _Message, progress: Progress) -> None:
    body, is_discord = msgspec.json.encode(message.body), hook.format == "discord"
    headers = {
        "Content-Type": "application/json",
        "User-Agent": "turnback",
        "X-Turnback-Event": message.type,
        "X-Turnback-Delivery": message.id,
        SIGNATURE_HEADER: signature(hook.secret, body),
    }
    try:
        target = receivers.parse_url(discord.confirmed(hook.url) if is_discord else hook.url)
        allowed = runtime.settings.webhooks_allow_private
        addresses = receivers.checked_addresses(target, runtime.resolve, allow_private=allowed)
        status = receivers.post(target, addresses, body, headers)
        problem = None if 200 <= status < 300 else f"status {status}"
        if is_discord and status == HTTPStatus.BAD_REQUEST:
            # Discord will never take these words, and all later news would wait behind them.
            log.warning("Webhook %s refused %s, which is given up", hook.id, message.id)
            problem = None
    except (OSError, receivers.RefusedUrlError) as error:
        problem = str(error)
    if problem is None:
        progress.facts, progress.failures = progress.facts + 1, 0
        return
    log.warning("Webhook %s did not take %s: %s", hook.id, message.id, problem)
    wait_ms = min(_FIRST_WAIT_MS << min(progress.failures, 20), _LONGEST_WAIT_MS)
    progress.failures, progress.retry_ms = progress.failures + 1, runtime.now_ms() + wait_ms
