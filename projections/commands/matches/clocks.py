"""What time does to a match."""

from projections.commands.matches.writing import write_match
from projections.commands.runtime import Runtime
from projections.match.events import SYSTEM, ClockExpired
from projections.match.playing import seat_out_of_time
from projections.match.state import Match
from projections.streams.transaction import Transaction


def expire_clocks(runtime: Runtime, match_id: str) -> None:
    def expire(transaction: Transaction[Match]) -> None:
        while (seat := seat_out_of_time(transaction.state, transaction.now_ms)) is not None:
            transaction.emit(ClockExpired(seat), SYSTEM)

    write_match(runtime, match_id, expire)
