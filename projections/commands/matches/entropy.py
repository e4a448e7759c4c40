"""The wait before a fair deal: taking entropy, and going ahead without it."""

from projections.commands.matches.playing import answer_as_seat
from projections.commands.matches.writing import write_match
from projections.commands.runtime import Runtime
from projections.commands.uptime import Uptime
from projections.games.kit.viewers import Seat
from projections.match.credentials import Credential
from projections.match.entropy import grace_ends_ms
from projections.match.events import SYSTEM, EntropyGiven, GraceEnded, seat_actor
from projections.match.state import Match
from projections.streams.transaction import Transaction


def give_entropy(runtime: Runtime, match_id: str, entropy: str, credential: Credential) -> bytes:
    """The same entropy again stores nothing, and gets the position that it got the first time."""

    def decide(transaction: Transaction[Match], seat: Seat) -> int | None:
        deal, taken = transaction.state.deal, transaction.state.seats[seat]
        if deal and seat in deal.given_at and taken and taken.entropy == entropy:
            return deal.given_at[seat]
        transaction.emit(EntropyGiven(entropy), seat_actor(seat))
        return None

    return answer_as_seat(runtime, match_id, credential, decide)


def end_grace(runtime: Runtime, match_id: str) -> int | None:
    """Returns when to look again, if the grace is not over. An outage is no part of it."""
    uptime = Uptime.of(runtime)
    if uptime.is_down:
        return uptime.retry_ms

    def decide(transaction: Transaction[Match]) -> int | None:
        deal, ends_ms = transaction.state.deal, grace_ends_ms(transaction.state)
        if deal is None or ends_ms is None:
            return None
        ends_ms += runtime.heartbeat.lost_ms(deal.since_ms, uptime.until_ms)
        if uptime.until_ms < ends_ms:
            return max(ends_ms, uptime.retry_ms)
        transaction.emit(GraceEnded(list(deal.missing)), SYSTEM)
        return None

    return write_match(runtime, match_id, decide)
