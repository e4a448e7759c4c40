"""A seat asks for a hint."""

from typing import Any, NamedTuple

from projections.commands.matches.playing import write_as_seat
from projections.commands.runtime import Runtime
from projections.games.contract import AnyGame
from projections.games.kit.viewers import Seat
from projections.match.credentials import Credential
from projections.match.events import HintTaken, seat_actor
from projections.match.playing import require_open_decision
from projections.match.state import Match
from projections.streams.transaction import Transaction


class HintWanted(NamedTuple):
    game: AnyGame
    #: A copy, so that the thinking needs no lock.
    state: Any
    seat: Seat


def take_hint(runtime: Runtime, match_id: str, decision: int, credential: Credential) -> HintWanted:
    """Put it in the log before it is worked out. Asking again at one decision stores nothing."""

    def decide(transaction: Transaction[Match], seat: Seat) -> HintWanted:
        match, actor = transaction.state, seat_actor(seat)
        is_repeat = match.decisions.get(seat) == decision and any(
            isinstance(body, HintTaken) and event.envelope.actor == actor
            for event, body in runtime.matches.events(match_id, decision, match.seq)
        )
        if is_repeat:
            require_open_decision(match, seat, decision)
        else:
            transaction.emit(HintTaken(decision), actor)
        return HintWanted(match.game, match.game.copy(match.play.table), seat)

    return write_as_seat(runtime, match_id, credential, decide)
