"""What time does to a match."""

from projections.commands.matches.writing import write_match
from projections.commands.runtime import Runtime
from projections.commands.uptime import Uptime
from projections.match.events import SYSTEM, ClockExpired
from projections.match.playing import is_bot_stalled, seat_out_of_time
from projections.match.state import Match
from projections.streams.transaction import Transaction

_BOT_CHECKED_AFTER_MS = 5000


def expire_clocks(runtime: Runtime, match_id: str) -> int | None:
    """Returns when to look again, if it is too early to tell whether a clock has run out."""
    uptime = Uptime.of(runtime)
    if uptime.is_down:
        return uptime.retry_ms
    if runtime.matches.read(match_id, lambda loaded: is_bot_stalled(loaded.state, uptime.now_ms)):
        return uptime.now_ms + _BOT_CHECKED_AFTER_MS

    def expire(transaction: Transaction[Match]) -> int | None:
        match = transaction.state
        while (seat := seat_out_of_time(match, uptime.until_ms)) is not None:
            transaction.emit(ClockExpired(seat), SYSTEM)
        return None if seat_out_of_time(match, transaction.now_ms) is None else uptime.retry_ms

    return write_match(runtime, match_id, expire)
