"""Storing what bots decide."""

from collections.abc import Callable
from typing import NamedTuple

from projections.commands.matches.writing import write_match
from projections.commands.runtime import Runtime
from projections.games.kit.viewers import Seat
from projections.match.events import ActionTaken, seat_actor
from projections.match.state import Match
from projections.streams.transaction import Transaction

_ANSWERS_A_WRITE = 32


class BotAnswer(NamedTuple):
    seat: Seat
    answer: ActionTaken


def answer_for_bots(
    runtime: Runtime,
    match_id: str,
    first: BotAnswer,
    answer_at_once: Callable[[Match], BotAnswer | None],
) -> None:
    """Where only bots play, the answers that need no thought follow in the same write."""

    def decide(transaction: Transaction[Match]) -> None:
        match = transaction.state
        # A proposal made while the bot thought must not lapse by its move.
        given = first if match.proposal is None else None
        while given is not None:
            transaction.emit(given.answer, seat_actor(given.seat))
            has_room = len(transaction.events) < _ANSWERS_A_WRITE
            given = answer_at_once(match) if has_room and not match.has_people else None

    write_match(runtime, match_id, decide)
