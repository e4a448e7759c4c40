"""Keeping one failing match from holding up the rest of its tournament."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from projections.commands.runtime import Runtime
from projections.streams.repository import RESEND_AFTER_MS

log = logging.getLogger(__name__)

#: A tournament's job `retry:MATCH` exchanges orders and reports with that match alone.
RETRY = "retry"


@contextmanager
def retried_alone(runtime: Runtime, tournament_id: str, match_id: str) -> Iterator[None]:
    """If the work on this match fails, it becomes a job of its own and the batch goes on.

    When storage as a whole is away, that job cannot be recorded either, and the batch stops.
    """
    try:
        yield
    except Exception as error:
        stream, at_ms = runtime.tournaments.stream(tournament_id), runtime.now_ms()
        runtime.store.due.wake(stream, f"{RETRY}:{match_id}", at_ms + RESEND_AFTER_MS)
        log.error("Match %s of tournament %s is set aside: %r", match_id, tournament_id, error)
