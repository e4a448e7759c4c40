"""The jobs that a due entry can name. Each looks at its stream and does what is due, so a repeat
is harmless."""

import logging
from collections.abc import Callable
from typing import NamedTuple

from events.due import Ticket
from events.envelope import BadLogError
from projections.commands.matches import clocks, entropy, practice
from projections.commands.runtime import Runtime
from projections.errors import NotFoundError
from workers import indexing, leagues
from workers.bot_turns import play_bot_turn
from workers.review.job import review_a_slice
from workers.tournaments import jobs as tournament_jobs
from workers.tournaments.webhooks import deliver_news

log = logging.getLogger(__name__)

#: Separate, so that neither long thinking nor a slow receiver holds up a pairing or a deadline.
QUEUES = ("bots", "tournaments", "webhooks")


#: The broker's priorities. Within a queue, the lowest number goes first.
FIRST, _LATER, _LAST, _WHEN_IDLE = 0, 3, 6, 9


class Job(NamedTuple):
    queue: str
    run: Callable[[Runtime, Ticket], None]
    priority: int = FIRST


def _expire_match(runtime: Runtime, ticket: Ticket) -> None:
    practice.expire_if_abandoned(runtime, ticket.stream.id)


def _expire_clocks(runtime: Runtime, ticket: Ticket) -> None:
    if (again_ms := clocks.expire_clocks(runtime, ticket.stream.id)) is not None:
        runtime.store.due.postpone(ticket, again_ms)


def _end_grace(runtime: Runtime, ticket: Ticket) -> None:
    if (again_ms := entropy.end_grace(runtime, ticket.stream.id)) is not None:
        runtime.store.due.postpone(ticket, again_ms)


#: By kind of stream and job name. The names are stored, and a colon and an argument may follow.
JOBS = {
    ("match", "bot"): Job("bots", play_bot_turn),
    ("match", "practice_bot"): Job("bots", play_bot_turn, _LATER),
    ("match", "unattended_bot"): Job("bots", play_bot_turn, _LAST),
    ("match", "review"): Job("bots", review_a_slice, _LAST),
    ("match", "visitor_review"): Job("bots", review_a_slice, _WHEN_IDLE),
    ("match", "expire"): Job("tournaments", _expire_match, _LAST),
    ("match", "index"): Job("tournaments", indexing.index_match, _LAST),
    ("match", "clock"): Job("tournaments", _expire_clocks),
    ("match", "grace"): Job("tournaments", _end_grace),
    ("match", "watch"): Job("tournaments", tournament_jobs.watch),
    ("match", "report"): Job("tournaments", tournament_jobs.report),
    ("tournament", "collect"): Job("tournaments", tournament_jobs.collect),
    ("tournament", "pair"): Job("tournaments", tournament_jobs.pair),
    ("tournament", "tables"): Job("tournaments", tournament_jobs.carry_out_orders),
    ("tournament", "timers"): Job("tournaments", tournament_jobs.credit_timers),
    ("tournament", "retry"): Job("tournaments", tournament_jobs.retry),
    ("tournament", "index"): Job("tournaments", indexing.index_tournament, _LAST),
    ("tournament", "webhooks"): Job("webhooks", deliver_news),
    ("tournament", "league"): Job("tournaments", leagues.settle_event),
    ("league", "events"): Job("tournaments", leagues.wake_events),
}


def job_for(ticket: Ticket) -> Job:
    return JOBS[ticket.stream.kind, ticket.job.partition(":")[0]]


def can_wait(ticket: Ticket) -> bool:
    """False too for a job of another release, which this one does not know."""
    job = JOBS.get((ticket.stream.kind, ticket.job))
    return job is not None and job.priority != FIRST


def run_job(runtime: Runtime, ticket: Ticket) -> None:
    """Do a ticket's work, unless it is done or a later ticket has taken its place."""
    if not runtime.store.due.is_current(ticket):
        return
    try:
        job_for(ticket).run(runtime, ticket)
    except BadLogError as error:
        # The entry stays due, so it shows as overdue and is tried again.
        log.error("Job %s of %s %s meets a bad log: %s", ticket.job, *ticket.stream, error)
    except NotFoundError:
        if runtime.store.head_seq(ticket.stream):
            raise
        runtime.store.due.clear(ticket)
