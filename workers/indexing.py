"""The jobs that keep the index of revealed matches up to date."""

from events.due import Ticket
from projections.commands.matches import indexing
from projections.commands.runtime import Runtime


def index_match(runtime: Runtime, ticket: Ticket) -> None:
    indexing.index_match(runtime, ticket.stream.id)
    runtime.store.due.clear(ticket)


def index_tournament(runtime: Runtime, ticket: Ticket) -> None:
    indexing.index_tournament(runtime, ticket.stream.id)
    runtime.store.due.clear(ticket)
