"""Match clocks: crediting outages, and expiry."""

from events.due import Ticket
from projections.commands.matches.writing import write_match
from projections.commands.runtime import Runtime
from projections.match.events import SYSTEM, ClockExpired
from projections.match.state import Match
from projections.streams.transaction import Transaction


def expire_clocks(runtime: Runtime, ticket: Ticket) -> None:
    def expire(transaction: Transaction[Match]) -> None:
        match = transaction.state
        while match.deadline_ms is not None and match.deadline_ms <= transaction.now_ms:
            seat = min(match.running_clocks, key=match.play.banks_ms.__getitem__)
            transaction.emit(ClockExpired(seat), SYSTEM)

    write_match(runtime, ticket.stream.id, expire)
