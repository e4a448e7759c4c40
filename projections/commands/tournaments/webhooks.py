"""A tournament's webhooks, and how far delivery to each has got."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

import msgspec
from msgspec import Struct
from redis.exceptions import LockNotOwnedError

from projections.commands.runtime import Runtime
from projections.commands.tournaments.writing import write_tournament
from projections.errors import ConflictError, NotFoundError
from projections.streams.transaction import Transaction
from projections.tournament import records
from projections.tournament.records import Webhook, webhooks_of
from projections.tournament.state import Tournament

MAX_WEBHOOKS = 5
#: Several times what one delivery may take. It is renewed after each.
_LEASE_S = 30


class Progress(Struct):
    #: All news up to this `seq` has been delivered, and so many messages of the next event.
    seq: int
    facts: int
    failures: int
    retry_ms: int


def add_webhook(runtime: Runtime, tournament_id: str, new: Webhook) -> None:
    """It is sent the news from now on. A repeat with the same id adds nothing."""

    def decide(transaction: Transaction[Tournament]) -> None:
        hooks = webhooks_of(transaction.record)
        if all(hook.id != new.id for hook in hooks):
            if len(hooks) >= MAX_WEBHOOKS:
                raise ConflictError("too_many_webhooks", f"The limit is {MAX_WEBHOOKS} webhooks.")
            _store(transaction, [*hooks, msgspec.structs.replace(new, since=transaction.state.seq)])

    write_tournament(runtime, tournament_id, decide)


def remove_webhook(runtime: Runtime, tournament_id: str, hook_id: str) -> None:
    def decide(transaction: Transaction[Tournament]) -> None:
        hooks = webhooks_of(transaction.record)
        if all(hook.id != hook_id for hook in hooks):
            raise NotFoundError("not_found", "This tournament has no such webhook.")
        _store(transaction, [hook for hook in hooks if hook.id != hook_id])

    write_tournament(runtime, tournament_id, decide)


def progress_of(runtime: Runtime, tournament_id: str, hook: Webhook) -> Progress:
    stream = runtime.tournaments.stream(tournament_id)
    progress = Progress(*runtime.marks.get(stream, *_mark_names(hook)))
    progress.seq = max(progress.seq, hook.since)
    return progress


@contextmanager
def lease_webhook(
    runtime: Runtime, tournament_id: str, hook: Webhook
) -> Iterator[Callable[[Progress], None] | None]:
    """Become a webhook's only sender. Gives the function that saves its progress, or None while
    another worker holds the lease.

    If the lease has run out, saving ends the block instead, and the next holder is left alone.
    """
    stream = runtime.tournaments.stream(tournament_id)
    lease = runtime.client.lock(f"{stream.keys.events}:lease:{hook.id}", _LEASE_S, blocking=False)
    if not lease.acquire():
        yield None
        return

    def save(progress: Progress) -> None:
        lease.reacquire()
        values = msgspec.structs.astuple(progress)
        runtime.marks.set(stream, dict(zip(_mark_names(hook), values, strict=True)))

    try:
        with suppress(LockNotOwnedError):
            yield save
    finally:
        with suppress(LockNotOwnedError):
            lease.release()


def _store(transaction: Transaction[Tournament], hooks: list[Webhook]) -> None:
    transaction.set(records.WEBHOOKS, msgspec.json.encode(hooks).decode() if hooks else None)


def _mark_names(hook: Webhook) -> list[str]:
    return [f"webhook:{hook.id}:{name}" for name in Progress.__struct_fields__]
