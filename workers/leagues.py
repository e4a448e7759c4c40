"""The jobs between a league and its events. Each calls one command, and settles its entry."""

from events.due import Ticket
from projections.commands.leagues import erasing
from projections.commands.runtime import Runtime


def settle_event(runtime: Runtime, ticket: Ticket) -> None:
    erasing.settle_event(runtime, ticket.stream.id)
    runtime.store.due.clear(ticket)


def wake_events(runtime: Runtime, ticket: Ticket) -> None:
    erasing.wake_events(runtime, ticket.stream.id)
    runtime.store.due.clear(ticket)
