"""What every write to a match does around its own decision."""

from collections.abc import Callable
from typing import TypeVar

from events.store import Precondition
from projections.commands.runtime import Runtime
from projections.match.events import SYSTEM, OutageCredited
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
            lost_ms = runtime.heartbeat.lost_ms(match.at_ms, transaction.now_ms)
            if lost_ms:
                transaction.emit(OutageCredited(lost_ms), SYSTEM)
        outcome = decide(transaction)
        # A changed record gets its version only as it is stored, so streams read that afresh.
        if transaction.events and not transaction.record_changes:
            runtime.live_positions.update(match, record)
        return outcome

    return runtime.matches.write(match_id, around, only_if=only_if)
