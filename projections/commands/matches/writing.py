"""What every write to a match does around its own decision."""

from collections.abc import Callable
from typing import TypeVar

from projections.commands.runtime import Runtime
from projections.match.events import SYSTEM, OutageCredited
from projections.match.state import Match
from projections.streams.transaction import Transaction

T = TypeVar("T")


def write_match(runtime: Runtime, match_id: str, decide: Callable[[Transaction[Match]], T]) -> T:
    """Write to a match, first giving its running clocks back any time lost in an outage."""

    def credit_then_decide(transaction: Transaction[Match]) -> T:
        match = transaction.state
        if match.running_clocks and "imported" not in transaction.record:
            lost_ms = runtime.heartbeat.lost_ms(match.at_ms, transaction.now_ms)
            if lost_ms:
                transaction.emit(OutageCredited(lost_ms), SYSTEM)
        return decide(transaction)

    return runtime.matches.write(match_id, credit_then_decide)
