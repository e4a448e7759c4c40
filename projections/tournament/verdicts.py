"""What the passing of time decides at a table: no-shows, the call of time, unplayed extra turns."""

from collections.abc import Collection
from typing import NamedTuple

from projections.games.kit.viewers import Seat
from projections.match.events import Awarded, TimeCalled, Unfinished
from projections.match.state import Match
from projections.tournament.games import NO_SHOW, deadline_ms
from projections.tournament.settings import Settings
from projections.tournament.state import Game, Tournament

#: A stopped timer may be started at any moment, but its tables are not checked more often.
_SHORTEST_WAIT_MS = 1000


class TimeLimits(NamedTuple):
    """What a tournament allows one game."""

    settings: Settings
    unfinished: Unfinished
    #: When time is called; None while the timer is not running.
    deadline_ms: int | None
    #: What is left on the timer, running or not; None without one.
    remaining_ms: int | None

    def overtime_from_ms(self, match: Match) -> int | None:
        return None if self.deadline_ms is None else max(self.deadline_ms, match.playable_since_ms)


class Observed(NamedTuple):
    """What a verdict needs to know that no log holds."""

    #: The latest time at which the service is known to have been up.
    now_ms: int
    #: The seats whose players have used their token since the match was created.
    present: Collection[Seat] = ()
    #: How long the service was away since the match's last event, and since its overtime began.
    #: Nobody is charged for that.
    outage_while_idle_ms: int = 0
    outage_in_overtime_ms: int = 0


def limits_of(tournament: Tournament, game: Game, now_ms: int) -> TimeLimits:
    table, settings = tournament.table_of(game), tournament.settings
    # A table that was stopped is owed that time, and gets it with the match's next report.
    owed_ms = 0 if table.stopped_ms is None else now_ms - table.stopped_ms
    deadline = deadline_ms(tournament, table)
    return TimeLimits(
        settings,
        "tiebreak" if table.node else settings.unfinished,
        deadline and deadline + owed_ms,
        tournament.round(table.round).timer.remaining_ms(now_ms, table.extra_ms + owed_ms),
    )


def verdict_on(match: Match, limits: TimeLimits, seen: Observed) -> Awarded | TimeCalled | None:
    """The next event that is overdue in a match, if any."""
    if match.status != "playing":
        return None
    idle_ends = _idle_ends_ms(match, limits, seen)
    is_idle = idle_ends is not None and idle_ends <= seen.now_ms
    if is_idle and (award := _against_the_idle(match, limits, seen.present)):
        return award
    overtime_ends = _overtime_ends_ms(match, limits, seen)
    if overtime_ends is None:
        return None
    if match.time_call is None:
        return TimeCalled(limits.settings.extra_turns, limits.unfinished)
    return _as_it_stands(match, limits) if overtime_ends <= seen.now_ms else None


def next_check_ms(match: Match, limits: TimeLimits, seen: Observed) -> int | None:
    """For a match with no verdict now: the earliest time at which it could have one."""
    if match.status != "playing":
        return None
    now_ms, times = seen.now_ms, []
    if (idle_ends := _idle_ends_ms(match, limits, seen)) is not None:
        allowed_ms = limits.settings.no_show_ms or 0
        times.append(idle_ends if idle_ends > now_ms else now_ms + allowed_ms)
    if (overtime_ends := _overtime_ends_ms(match, limits, seen)) is not None:
        times.append(overtime_ends)
    elif limits.remaining_ms is not None:
        times.append(limits.deadline_ms or now_ms + max(limits.remaining_ms, _SHORTEST_WAIT_MS))
    return min(times, default=None)


def _idle_ends_ms(match: Match, limits: TimeLimits, seen: Observed) -> int | None:
    allowed_ms = limits.settings.no_show_ms
    return None if allowed_ms is None else match.at_ms + allowed_ms + seen.outage_while_idle_ms


def _overtime_ends_ms(match: Match, limits: TimeLimits, seen: Observed) -> int | None:
    """None until time is up."""
    if limits.deadline_ms is None or limits.deadline_ms > seen.now_ms:
        return None
    begins_ms = limits.overtime_from_ms(match) or 0
    return begins_ms + limits.settings.overtime_ms + seen.outage_in_overtime_ms


def _against_the_idle(
    match: Match, limits: TimeLimits, present: Collection[Seat]
) -> Awarded | None:
    """A first decision must come in time, and so must every one once time is called."""
    people = {n: seat for n, seat in enumerate(match.seats) if seat and seat.bot is None}
    idle = people.keys() & match.decisions.keys()
    yet_to_act = {number for number, seat in people.items() if not seat.has_acted}
    if idle & yet_to_act:
        # Someone who waits for their opponent cannot act, so being present is enough for them.
        were_there = {*present, *(match.deal.given_at if match.deal else ())}
        absent = {seat for seat in yet_to_act if seat in idle or seat not in were_there}
        return Awarded(_all_but(absent), "A player did not turn up.", NO_SHOW)
    if idle and match.time_call is not None:
        if len(idle) == len(match.seats):
            return _as_it_stands(match, limits)
        return Awarded(_all_but(idle), "A player stopped playing after time was called.", "timeout")
    return None


def _as_it_stands(match: Match, limits: TimeLimits) -> Awarded:
    reason = "The extra turns were not finished in time."
    if limits.unfinished == "draw":
        return Awarded([], reason, "time")
    if match.play.table is None:
        return Awarded(_all_but(set(match.decisions)), reason, "timeout")
    return Awarded(match.game.tiebreak(match.play.table, True).winners, reason, "tiebreak")


def _all_but(losers: set[Seat]) -> list[Seat]:
    return [seat for seat in (0, 1) if seat not in losers]
