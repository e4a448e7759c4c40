"""Cancelling a half-made play: a rewind that needs nobody's consent, since it gains nothing.

It is open only while the seat alone has answered and has learned nothing by it. The time that the
play took stays spent.
"""

from msgspec.structs import replace

from events.codec import Body
from projections.errors import ConflictError
from projections.games.kit.state import Fact
from projections.games.kit.viewers import Seat
from projections.match import events, judging
from projections.match.playing import acting_seat, require_open_decision, take_action
from projections.match.sightings import is_news
from projections.match.state import BegunPlay, Cancels, Match
from projections.streams.projection import Step

#: Each cancel is an event, and so shows a tournament a player who is not idle.
MOST_A_TURN = 20
#: Divided among the seats. They count as rewinds, so this leaves room for takebacks and judges.
MOST_A_MATCH = 300


def take_step(match: Match, body: events.ActionTaken, step: Step[Match]) -> list[Fact]:
    """Fold an answer, and note whether its seat may now cancel the play that it is part of."""
    seat, table, game = acting_seat(match, step), match.play.table, match.game
    begun = match.begun
    if table is None or match.bot_at(seat) or not (begun or game.begins_play(table, seat)):
        return take_action(match, body, step)
    turn, randomness = table.turn, sum(table.rng.counters.values())
    facts = take_action(match, body, step)
    if (
        match.is_mid_play
        and [*game.waiting_on(table)] == [seat]
        and game.continues_play(table, seat)
        and (table.turn, sum(table.rng.counters.values())) == (turn, randomness)
        and not any(is_news(game, fact, seat) for fact in facts)
        and _limit_reached(match, seat) is None
    ):
        match.begun = BegunPlay(begun.to, begun.steps + 1) if begun else BegunPlay(step.seq - 1, 1)
    else:
        match.begun = None
    return facts


def close_if_overtaken(match: Match, body: Body) -> None:
    """A cancel must undo nothing but the seat's own steps."""
    if isinstance(body, events.GAME_EVENTS) and not isinstance(body, events.ActionTaken):
        match.begun = None


def cancelling(match: Match, seat: Seat, decision: int) -> events.Rewound:
    """The event that cancels the play in which the seat faces this decision."""
    require_open_decision(match, seat, decision)
    if match.begun is None:
        raise ConflictError("cannot_cancel", _why_not(match, seat))
    return events.Rewound(match.begun.to, "keep", "", cancels=decision)


def cancel(match: Match, body: events.Rewound, step: Step[Match]) -> list[Fact]:
    seat, begun, banks = acting_seat(match, step), match.begun, match.play.banks_ms
    assert body.cancels is not None
    if replace(body, facts=[]) != cancelling(match, seat, body.cancels) or begun is None:
        raise ConflictError("cannot_cancel", "A cancel goes back to just before its play.")
    earned_ms = begun.steps * match.clock.increment_ms if match.clock else 0
    if match.clock and banks[seat] - (step.at_ms - match.at_ms) <= earned_ms:
        raise ConflictError(
            "no_time_to_cancel",
            "Your clock would run out without the time that this play's steps added. Finish it.",
        )
    made = _cancels(match, seat)
    facts = judging.rewind(match, body, step)
    match.play.banks_ms = banks
    if earned_ms:
        banks[seat] -= earned_ms
    match.cancels[seat] = Cancels(made.turn, made.in_turn + 1, made.in_match + 1)
    return facts


def _cancels(match: Match, seat: Seat) -> Cancels:
    turn = match.play.table.turn
    made = match.cancels.get(seat) or Cancels(turn, 0, 0)
    return made if made.turn == turn else Cancels(turn, 0, made.in_match)


def _limit_reached(match: Match, seat: Seat) -> str | None:
    made, share = _cancels(match, seat), MOST_A_MATCH // len(match.seats)
    if made.in_turn >= MOST_A_TURN:
        return f"You have cancelled {MOST_A_TURN} plays, the most for one turn."
    if made.in_match >= share:
        return f"You have cancelled {share} plays, the most for this match."
    if len(match.rewinds) >= judging.MAX_REWINDS // 2:
        return "This match has been rewound too often."
    return None


def _why_not(match: Match, seat: Seat) -> str:
    if not match.is_mid_play:
        return "You are not in the middle of a play."
    return _limit_reached(match, seat) or (
        "Only a play of your own can be cancelled, and only until it shows something hidden or"
        " anyone else acts. Finish it, or ask for a takeback."
    )
