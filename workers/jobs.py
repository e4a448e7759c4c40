"""The jobs that a due entry can name. Each looks at its stream and does what is due, so a repeat
is harmless."""

from collections.abc import Callable
from typing import NamedTuple

from events.due import Ticket
from projections.commands.runtime import Runtime
from projections.errors import NotFoundError
from workers.bot_turns import play_bot_turn
from workers.clocks import expire_clocks
from workers.tournaments.orders import run_orders
from workers.tournaments.pairing import run_pairing
from workers.tournaments.reporting import collect_reports, post_report
from workers.tournaments.watching import watch_game
from workers.tournaments.webhooks import deliver_news

#: Separate, so that neither long thinking nor a slow receiver holds up a pairing or a deadline.
QUEUES = ("bots", "tournaments", "webhooks")


class Job(NamedTuple):
    queue: str
    run: Callable[[Runtime, Ticket], None]


#: By kind of stream and job name.
JOBS = {
    ("match", "bot"): Job("bots", play_bot_turn),
    ("match", "clock"): Job("tournaments", expire_clocks),
    ("match", "watch"): Job("tournaments", watch_game),
    ("match", "report"): Job("tournaments", post_report),
    ("tournament", "collect"): Job("tournaments", collect_reports),
    ("tournament", "pair"): Job("tournaments", run_pairing),
    ("tournament", "tables"): Job("tournaments", run_orders),
    ("tournament", "webhooks"): Job("webhooks", deliver_news),
}


def job_for(ticket: Ticket) -> Job:
    return JOBS[ticket.stream.kind, ticket.job]


def run_job(runtime: Runtime, ticket: Ticket) -> None:
    """Do a ticket's work, unless it is done or a later ticket has taken its place."""
    if not runtime.store.due.is_current(ticket):
        return
    try:
        job_for(ticket).run(runtime, ticket)
    except NotFoundError:
        if runtime.store.head_seq(ticket.stream):
            raise
        runtime.store.due.clear(ticket)
