"""Every move, declared once."""

from projections.games.kit.state import Action
from projections.games.kit.viewers import Seat
from projections.games.lorcana.effects import flow

# Importing declares the moves, and those of `from_hand` are listed before those of `in_play`.
from projections.games.lorcana.moves import from_hand, in_play, paying, resolving  # noqa: F401
from projections.games.lorcana.moves.questions import MOVES
from projections.games.lorcana.state import State

__all__ = ["MOVES", "play"]


def play(state: State, seat: Seat, action: Action) -> None:
    """Make the move, and go on to the next decision or the result."""
    move = MOVES.declared(state, seat, action)
    if state.question in ("main", "ink"):
        state.turn_actions += state.question == "main"
        flow.new_action(state)
    state.question = ""
    move.play(state, seat, action)
    flow.run(state)
