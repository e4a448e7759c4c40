"""The moves of a log that a review looks at, each with the table before and after it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from events.codec import Body
from events.envelope import Event
from projections.games.contract import AnyGame
from projections.games.kit.state import Action, Fact, GameState
from projections.games.kit.viewers import Seat
from projections.match.events import ActionTaken, seat_of_actor
from projections.match.lines import Line
from projections.match.sightings import is_news
from projections.match.state import Match

#: Within how many events a later step of a play is taken as part of one decision's plan.
LONGEST_PLAY = 16


@dataclass(slots=True)
class Moment:
    seq: int
    seat: Seat
    action: Action
    facts: list[Fact]
    before: GameState[Any]
    after: GameState[Any]
    #: The steps by which the seat went on with this play before it learned anything new.
    rest: list[Action] = field(default_factory=list)


def moments_of(steps: Iterable[tuple[Event, Body, Match]], line: Line) -> Iterator[Moment]:
    """The moves on one line of play. The first step gives only the table to start from.

    A play goes on across events that are no moves, such as a hint or a pause.
    """
    before = None
    play: list[Moment] = []
    for event, body, match in steps:
        if event.seq not in line:
            continue
        game, table = match.game, match.play.table
        after = None if table is None else game.copy(table)
        if isinstance(body, ActionTaken) and before and after:
            seat = seat_of_actor(event.envelope.actor)
            assert seat is not None, "only a seat takes an action"
            moment = Moment(event.seq, seat, body.action, body.facts, before, after)
            if play and not _goes_on(game, play[-1], moment):
                yield from play
                play = []
            for earlier in play[-LONGEST_PLAY:]:
                if moment.seq - earlier.seq <= LONGEST_PLAY:
                    earlier.rest.append(moment.action)
            play.append(moment)
        before = after
    yield from play


def _goes_on(game: AnyGame, last: Moment, moment: Moment) -> bool:
    if moment.seat != last.seat or not game.is_mid_play(last.after):
        return False
    return not any(is_news(game, fact, last.seat) for fact in last.facts)
