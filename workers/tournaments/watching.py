"""Keeping a table's game moving: no-shows, the call of time, and extra turns that nobody plays."""

from functools import partial
from typing import NamedTuple

from events.due import Ticket
from events.heartbeat import OUTAGE_MS
from projections.commands.matches.writing import write_match
from projections.commands.runtime import Runtime
from projections.games.kit.viewers import Seat
from projections.match.events import SYSTEM, Awarded, TimeCalled, Unfinished
from projections.match.state import Match
from projections.streams.transaction import Transaction
from projections.tournament.events import RoundTimeCredited
from projections.tournament.games import NO_SHOW, deadline_ms
from projections.tournament.settings import Settings
from projections.tournament.state import Game, Round, Tournament
from workers.tournaments.reporting import hear
from workers.tournaments.writing import write_tournament

_SHORTEST_NAP_MS = 1000


class _Terms(NamedTuple):
    """What the tournament allows one game."""

    tournament_id: str
    settings: Settings
    unfinished: Unfinished
    #: When time is called; None while the timer is not running.
    deadline_ms: int | None
    #: What is left on the timer, running or not; None without one.
    remaining_ms: int | None


def watch_game(runtime: Runtime, ticket: Ticket) -> None:
    """Do what is overdue, and sleep until the next thing could be."""
    match_id = ticket.stream.id
    with runtime.matches.latest(match_id) as match:
        link = match.state.tournament
    assert link is not None, "only a tournament's match is watched"

    def credit_then_read(transaction: Transaction[Tournament]) -> _Terms | None:
        game = transaction.state.games.get(match_id)
        if game is not None and game.paused:
            # Only a match in play is watched, so word of its resuming may have been lost.
            hear(runtime, [match_id], transaction)
        if game is None or game.void:
            return None
        _credit_outage(runtime, transaction, transaction.state.round(game.round))
        return _terms(transaction.state, game, transaction.now_ms)

    terms = write_tournament(runtime, link.id, credit_then_read)
    again_ms = terms and write_match(runtime, match_id, partial(_enforce, runtime, terms))
    if again_ms is None:
        runtime.store.due.clear(ticket)
    else:
        runtime.store.due.postpone(ticket, again_ms)


def _credit_outage(runtime: Runtime, transaction: Transaction[Tournament], round_: Round) -> None:
    """The relay wakes every watch after an outage, and the first gives the round its time back."""
    timer = round_.timer
    if timer.running_since is not None and timer.length_ms is not None:
        lost_ms = runtime.heartbeat.lost_ms(timer.running_since, transaction.now_ms)
        if lost_ms - timer.credited_ms >= OUTAGE_MS:
            transaction.emit(RoundTimeCredited(round_.number, lost_ms - timer.credited_ms), SYSTEM)


def _terms(tournament: Tournament, game: Game, now_ms: int) -> _Terms:
    table, settings = tournament.table_of(game), tournament.settings
    # A table that was stopped is owed that time, and gets it with the match's next report.
    owed_ms = 0 if table.stopped_ms is None else now_ms - table.stopped_ms
    deadline = deadline_ms(tournament, table)
    return _Terms(
        tournament.id,
        settings,
        "tiebreak" if table.node else settings.unfinished,
        deadline and deadline + owed_ms,
        tournament.round(table.round).timer.remaining_ms(now_ms, table.extra_ms + owed_ms),
    )


def _enforce(runtime: Runtime, terms: _Terms, transaction: Transaction[Match]) -> int | None:
    match, now_ms, settings = transaction.state, transaction.now_ms, terms.settings
    if match.status != "playing":
        return None
    alarms = []

    def has_run_out(since_ms: int, allowed_ms: int) -> bool:
        """Nobody is charged for an outage."""
        ends_ms = since_ms + allowed_ms
        if ends_ms <= now_ms:
            ends_ms += runtime.heartbeat.lost_ms(since_ms, now_ms)
        alarms.append(ends_ms if ends_ms > now_ms else now_ms + allowed_ms)
        return ends_ms <= now_ms

    verdict = None
    patience_ms = settings.no_show_ms
    if patience_ms is not None and has_run_out(match.at_ms, patience_ms):
        verdict = _against_the_idle(runtime, terms, match)
    if verdict is None and terms.deadline_ms is not None and terms.deadline_ms <= now_ms:
        if match.time_call is None:
            transaction.emit(TimeCalled(settings.extra_turns, terms.unfinished), SYSTEM)
        if has_run_out(max(terms.deadline_ms, match.created_ms), settings.overtime_ms):
            verdict = _as_it_stands(terms, match)
    elif terms.remaining_ms is not None:
        alarms.append(terms.deadline_ms or now_ms + max(terms.remaining_ms, _SHORTEST_NAP_MS))
    if verdict is not None and match.result is None:
        transaction.emit(verdict, SYSTEM)
    return min(alarms, default=None)


def _against_the_idle(runtime: Runtime, terms: _Terms, match: Match) -> Awarded | None:
    """A first decision must come in time, and so must every one once time is called."""
    people = {n: seat for n, seat in enumerate(match.seats) if seat and seat.bot is None}
    idle = people.keys() & match.decisions.keys()
    absent = {seat for seat in idle if not people[seat].has_acted}
    if absent:
        absent |= {
            number
            for number, seat in people.items()
            if not seat.has_acted
            and not runtime.presence.seen_since(
                terms.tournament_id, str(seat.player), match.created_ms
            )
        }
        return Awarded(_all_but(absent), "A player did not turn up.", NO_SHOW)
    if idle and match.time_call is not None:
        if len(idle) == len(match.seats):
            return _as_it_stands(terms, match)
        return Awarded(_all_but(idle), "A player stopped playing after time was called.", "timeout")
    return None


def _as_it_stands(terms: _Terms, match: Match) -> Awarded:
    reason = "The extra turns were not finished in time."
    if terms.unfinished == "draw":
        return Awarded([], reason, "time")
    if match.play.table is None:
        return Awarded(_all_but(set(match.decisions)), reason, "timeout")
    return Awarded(match.game.tiebreak(match.play.table, True).winners, reason, "tiebreak")


def _all_but(losers: set[Seat]) -> list[Seat]:
    return [seat for seat in (0, 1) if seat not in losers]
