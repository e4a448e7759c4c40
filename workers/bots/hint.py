"""The move that a hint suggests."""

from random import Random
from typing import Any

from projections.games.contract import AnyGame
from projections.games.kit.state import Action, GameState
from projections.games.kit.viewers import Seat
from workers.bots.contract import Budget, Question
from workers.bots.search import search_bot

#: Counted, not timed, so that asking again gives the same hint.
_BUDGET = Budget(simulations=64)


def suggest(game: AnyGame, state: GameState[Any], seat: Seat) -> Action:
    """The `search` bot's choice. It sees only worlds imagined from the seat's view."""
    return search_bot(Question.about(game, state, seat), Random("hint"), _BUDGET)
