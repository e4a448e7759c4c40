"""Holding an online game to its round's time limits."""

from functools import partial

from events.heartbeat import OUTAGE_MS
from projections.commands.matches.writing import write_match
from projections.commands.runtime import Runtime
from projections.commands.tournaments.collecting import collect_from
from projections.commands.tournaments.writing import write_tournament
from projections.games.kit.viewers import Seat
from projections.match.events import SYSTEM, TableLink
from projections.match.state import Match
from projections.streams.loading import Loaded
from projections.streams.transaction import Transaction
from projections.tournament.events import RoundTimeCredited
from projections.tournament.state import Round, Tournament
from projections.tournament.verdicts import (
    Observed,
    TimeLimits,
    limits_of,
    next_check_ms,
    verdict_on,
)


def enforce_time_limits(runtime: Runtime, match_id: str) -> int | None:
    """Store the verdicts that are overdue. Returns when to look again, or None for never."""
    link, created_ms, was_judged, yet_to_act = runtime.matches.read(match_id, _what_to_look_up)
    if was_judged:
        # Until a resumed game has reported, its table's time stands still.
        collect_from(runtime, link.id, [match_id])
    limits = write_tournament(runtime, link.id, partial(_credit_and_get_limits, runtime, match_id))
    if limits is None:
        return None
    seen_since = runtime.presence.seen_since
    present = [seat for seat, player in yet_to_act if seen_since(link.id, player, created_ms)]

    def observe(match: Match, now_ms: int) -> Observed:
        lost_ms = runtime.heartbeat.lost_ms
        in_overtime = lost_ms(limits.overtime_from_ms(match) or now_ms, now_ms)
        return Observed(now_ms, present, lost_ms(match.at_ms, now_ms), in_overtime)

    def decide(transaction: Transaction[Match]) -> int | None:
        match = transaction.state
        while verdict := verdict_on(match, limits, seen := observe(match, transaction.now_ms)):
            transaction.emit(verdict, SYSTEM)
        return next_check_ms(match, limits, seen)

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


def _credit_and_get_limits(
    runtime: Runtime, match_id: str, transaction: Transaction[Tournament]
) -> TimeLimits | None:
    game = transaction.state.games.get(match_id)
    if game is None or game.void:
        return None
    _credit_outage(runtime, transaction, transaction.state.round(game.round))
    return limits_of(transaction.state, game, transaction.now_ms)


def _credit_outage(runtime: Runtime, transaction: Transaction[Tournament], round_: Round) -> None:
    """After an outage the relay has every game checked, and the first credits the whole round."""
    timer = round_.timer
    if timer.running_since is not None and timer.length_ms is not None:
        lost_ms = runtime.heartbeat.lost_ms(timer.running_since, transaction.now_ms)
        if lost_ms - timer.credited_ms >= OUTAGE_MS:
            transaction.emit(RoundTimeCredited(round_.number, lost_ms - timer.credited_ms), SYSTEM)
