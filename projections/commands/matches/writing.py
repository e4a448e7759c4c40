"""What every write to a match does around its own decision."""

from collections.abc import Callable
from typing import TypeVar

from events.heartbeat import SHORTEST_OUTAGE_MS
from events.store import Precondition
from projections.commands.runtime import Runtime
from projections.match.events import SYSTEM, OutageCredited
from projections.match.playing import is_bot_stalled, seat_out_of_time
from projections.match.records import is_imported
from projections.match.state import Match
from projections.streams.transaction import Transaction

T = TypeVar("T")


def write_match(
    runtime: Runtime,
    match_id: str,
    decide: Callable[[Transaction[Match]], T],
    *,
    only_if: Precondition | None = None,
) -> T:
    """First give running clocks back any time lost in an outage; last, build what streams send."""

    def around(transaction: Transaction[Match]) -> T:
        match, record = transaction.state, transaction.record
        if match.running_clocks and not is_imported(record):
            _credit_lost_time(runtime, transaction)
        outcome = decide(transaction)
        # A changed record gets its version only as it is stored, so streams read that afresh.
        if transaction.events and not transaction.record_changes:
            runtime.live_positions.update(match, record)
        return outcome

    return runtime.matches.write(match_id, around, only_if=only_if)


def _credit_lost_time(runtime: Runtime, transaction: Transaction[Match]) -> None:
    match, now_ms = transaction.state, transaction.now_ms
    if is_bot_stalled(match, now_ms):
        lost_ms = now_ms - match.at_ms
    else:
        lost_ms = runtime.heartbeat.lost_ms(match.at_ms, now_ms)
    # Less is worth an event only where it could decide the game.
    if lost_ms >= SHORTEST_OUTAGE_MS or (lost_ms and seat_out_of_time(match, now_ms) is not None):
        transaction.emit(OutageCredited(lost_ms), SYSTEM)
