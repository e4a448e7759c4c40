"""Folding the events of play: answers, concessions and the passing of time."""

from projections.errors import ConflictError, ForbiddenError, InvalidError
from projections.games.contract import Refusal, take_facts
from projections.games.kit.state import Action, Fact, Result
from projections.games.kit.viewers import Seat
from projections.match.dealing import deal
from projections.match.events import (
    ActionTaken,
    ClockExpired,
    Conceded,
    OutageCredited,
    TimeCalled,
    seat_of_actor,
)
from projections.match.state import Match
from projections.streams.projection import Step

#: Past this a match takes no more answers, though a judge can still settle it.
MAX_EVENTS = 50_000
#: What a seat gets for its next decision when a game goes on after its clock ran out.
_OVERTIME_MS = 30_000
#: Twice the most that a bot may think.
_LONGEST_BOT_TURN_MS = 3000
_NOT_PLAYING = {
    "waiting": "The match is waiting for its players.",
    "paused": "The match is paused.",
    "finished": "The match is over.",
    "void": "The match is void.",
}


def require_playing(match: Match) -> None:
    status = match.status
    if status != "playing":
        raise ConflictError(status, _NOT_PLAYING[status])


def require_open_decision(match: Match, seat: Seat, decision: int) -> None:
    require_playing(match)
    if seat not in match.decisions:
        raise ConflictError("not_your_turn", "The match is not waiting for this seat.")
    if match.decisions[seat] != decision:
        raise ConflictError(
            "stale_decision", f"Decision {decision} is not open; yours is {match.decisions[seat]}."
        )


def legal_actions(match: Match, seat: Seat) -> list[Action]:
    if match.play.table is None:
        # The server plays its bots, and by now it could foresee a fair deal.
        is_bound = match.deal is not None and match.bot_at(seat)
        firsts = [seat] if is_bound else range(len(match.seats))
        return [{"type": "choose_first", "seat": first} for first in firsts]
    return match.game.actions(match.play.table, seat)


def take_action(match: Match, body: ActionTaken, step: Step[Match]) -> list[Fact]:
    seat = acting_seat(match, step)
    require_open_decision(match, seat, body.decision)
    if step.seq > MAX_EVENTS:
        raise ConflictError("match_too_long", f"A match holds at most {MAX_EVENTS} events.")
    facts = _carry_out(match, seat, body.action)
    del match.decisions[seat]
    taken = match.seats[seat]
    assert taken is not None
    taken.has_acted = True
    return facts


def concede(match: Match, body: Conceded, step: Step[Match]) -> list[Fact]:
    seat = acting_seat(match, step)
    require_playing(match)
    table = match.play.table
    if table is None:
        _lose_before_the_deal(match, seat, "concession")
        return []
    table.facts = []
    refusal = match.game.on_concede(table, seat)
    facts = take_facts(table)
    if refusal is not None:
        raise _illegal(refusal)
    return facts


def bots_to_concede(match: Match, seat: Seat) -> list[Seat]:
    """Where conceding is a vote: the side's bots that have yet to, once all its people have."""
    game, table = match.game, match.play.table
    if match.status != "playing" or table is None or not game.has_voted_to_concede(table, seat):
        return []
    team = game.mode(match.mode).team
    side = [other for other in range(len(match.seats)) if team(other) == team(seat)]
    missing = [other for other in side if not game.has_voted_to_concede(table, other)]
    return missing if all(map(match.bot_at, missing)) else []


def is_bot_stalled(match: Match, now_ms: int) -> bool:
    """Whether a bot's clock has run for so long that no worker can have been thinking for it."""
    return now_ms - match.at_ms > _LONGEST_BOT_TURN_MS and any(
        map(match.bot_at, match.running_clocks)
    )


def seat_out_of_time(match: Match, now_ms: int) -> Seat | None:
    """The seat whose clock ran out first, if one has."""
    if match.deadline_ms is None or now_ms < match.deadline_ms:
        return None
    return min(match.running_clocks, key=match.play.banks_ms.__getitem__)


def expire_clock(match: Match, body: ClockExpired, step: Step[Match]) -> list[Fact]:
    play, seat = match.play, body.seat
    if seat not in match.running_clocks or play.banks_ms[seat] > step.at_ms - match.at_ms:
        raise ConflictError("time_left", f"Seat {seat}'s clock has not run out.")
    del match.decisions[seat]
    if play.table is None:
        _lose_before_the_deal(match, seat, "timeout")
        return []
    play.table.facts = []
    match.game.on_timeout(play.table, seat)
    return take_facts(play.table)


def credit_outage(match: Match, body: OutageCredited, step: Step[Match]) -> list[Fact]:
    if body.lost_ms > step.at_ms - match.at_ms:
        raise InvalidError("invalid", "More time is credited than has passed.")
    for seat in match.running_clocks:
        match.play.banks_ms[seat] += body.lost_ms
    return []


def call_time(match: Match, body: TimeCalled, step: Step[Match]) -> list[Fact]:
    if match.time_call is not None:
        raise ConflictError("time_called", "Time has been called already.")
    match.time_call = body
    return []


def top_up_clock(match: Match, body: object, step: Step[Match]) -> None:
    """What a seat gains by an event, once the time that it took has been charged."""
    if match.clock is None:
        return
    if isinstance(body, ActionTaken):
        match.play.banks_ms[acting_seat(match, step)] += match.clock.increment_ms
    elif isinstance(body, ClockExpired) and match.result is None:
        match.play.banks_ms[body.seat] = max(match.clock.increment_ms, _OVERTIME_MS)


def _carry_out(match: Match, seat: Seat, action: Action) -> list[Fact]:
    if not isinstance(action.get("type"), str):
        raise InvalidError.field("action", "An action needs a `type`.")
    if match.play.table is None:
        if action not in legal_actions(match, seat):
            raise _illegal(Refusal("first", "Choose the seat that starts, with `choose_first`."))
        first = int(action["seat"])
        return [{"type": "first_chosen", "seat": seat, "first": first}, *deal(match, first)]
    facts = match.game.apply(match.play.table, seat, action)
    if isinstance(facts, Refusal):
        raise _illegal(facts)
    return facts


def acting_seat(match: Match, step: Step[Match]) -> Seat:
    seat = seat_of_actor(step.actor)
    if seat is None or seat >= len(match.seats):
        raise ForbiddenError("not_a_seat", "Only a seat can do this.")
    return seat


def _lose_before_the_deal(match: Match, seat: Seat, reason: str) -> None:
    team = match.game.mode(match.mode).team
    rivals = [other for other in range(len(match.seats)) if team(other) not in (team(seat), None)]
    match.play.decided = Result(rivals if team(seat) is not None else [], reason)


def _illegal(refusal: Refusal) -> InvalidError:
    return InvalidError("illegal_action", refusal.message, rule=refusal.rule)
