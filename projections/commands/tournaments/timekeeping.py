"""Holding an online game to its round's time limits."""

from functools import partial

from projections.commands.matches.writing import write_match
from projections.commands.runtime import Runtime
from projections.commands.tournaments.collecting import collect_from
from projections.commands.tournaments.timers import credit_timers
from projections.commands.uptime import Uptime
from projections.games.kit.viewers import Seat
from projections.match.events import SYSTEM, TableLink
from projections.match.state import Match
from projections.streams.loading import Loaded
from projections.streams.transaction import Transaction
from projections.tournament.state import Tournament
from projections.tournament.verdicts import (
    Observed,
    TimeLimits,
    limits_of,
    next_check_ms,
    verdict_on,
)


def enforce_time_limits(runtime: Runtime, match_id: str) -> int | None:
    """Store the verdicts that are overdue. Returns when to look again, or None for never."""
    uptime = Uptime.of(runtime)
    if uptime.is_down:
        return uptime.retry_ms
    link, created_ms, was_judged, yet_to_act = runtime.matches.read(match_id, _what_to_look_up)
    if was_judged:
        # Until a resumed game has reported, its table's time stands still.
        collect_from(runtime, link.id, [match_id])
    credit_timers(runtime, link.id)
    limits = runtime.tournaments.read(link.id, partial(_limits, match_id, runtime.now_ms()))
    if limits is None:
        return None
    seen_since = runtime.presence.seen_since
    present = [seat for seat, player in yet_to_act if seen_since(link.id, player, created_ms)]

    def observe(match: Match) -> Observed:
        lost_ms, until_ms = runtime.heartbeat.lost_ms, uptime.until_ms
        in_overtime = lost_ms(limits.overtime_from_ms(match) or until_ms, until_ms)
        return Observed(until_ms, present, lost_ms(match.at_ms, until_ms), in_overtime)

    def decide(transaction: Transaction[Match]) -> int | None:
        match = transaction.state
        while verdict := verdict_on(match, limits, seen := observe(match)):
            transaction.emit(verdict, SYSTEM)
        again_ms = next_check_ms(match, limits, seen)
        return uptime.retry_ms if again_ms is not None and again_ms <= uptime.now_ms else again_ms

    return write_match(runtime, match_id, decide)


def _what_to_look_up(loaded: Loaded[Match]) -> tuple[TableLink, int, bool, list[tuple[Seat, str]]]:
    match = loaded.state
    assert match.tournament is not None, "only a tournament's match has time limits"
    yet_to_act = [
        (number, seat.player)
        for number, seat in enumerate(match.seats)
        if seat and seat.player and not (seat.bot or seat.has_acted)
    ]
    return match.tournament, match.created_ms, match.judged_seq > 0, yet_to_act


def _limits(match_id: str, now_ms: int, loaded: Loaded[Tournament]) -> TimeLimits | None:
    game = loaded.state.games.get(match_id)
    return None if game is None or game.void else limits_of(loaded.state, game, now_ms)
