"""The jobs of tournaments and of their matches. Each calls one command, and settles its entry."""

from events.due import Ticket
from projections.commands.runtime import Runtime
from projections.commands.tournaments import collecting, orders, rounds, timekeeping, timers
from workers.tournaments.pairing import choose_tables


def pair(runtime: Runtime, ticket: Ticket) -> None:
    """Storing the pairing is what clears this job."""
    rounds.pair_round(runtime, ticket.stream.id, choose_tables)


def collect(runtime: Runtime, ticket: Ticket) -> None:
    """Emptying the inbox is what clears this job."""
    collecting.collect_inbox(runtime, ticket.stream.id)


def carry_out_orders(runtime: Runtime, ticket: Ticket) -> None:
    """The command clears this job, whoever runs it."""
    orders.carry_out_orders(runtime, ticket.stream.id)


def report(runtime: Runtime, ticket: Ticket) -> None:
    collecting.post_report(runtime, ticket.stream.id)
    runtime.store.due.clear(ticket)


def retry(runtime: Runtime, ticket: Ticket) -> None:
    collecting.retry_match(runtime, ticket.stream.id, ticket.job.partition(":")[2])
    runtime.store.due.clear(ticket)


def credit_timers(runtime: Runtime, ticket: Ticket) -> None:
    runtime.heartbeat.refresh()
    timers.credit_timers(runtime, ticket.stream.id)
    runtime.store.due.clear(ticket)


def watch(runtime: Runtime, ticket: Ticket) -> None:
    again_ms = timekeeping.enforce_time_limits(runtime, ticket.stream.id)
    if again_ms is None:
        runtime.store.due.clear(ticket)
    else:
        runtime.store.due.postpone(ticket, again_ms)
