"""Rules of thumb for bots. Ratings are in about the worth of one lore, and passing is 0."""

from collections.abc import Sequence

from projections.games.kit.state import Action
from projections.games.kit.viewers import Seat
from projections.games.lorcana.state import State
from projections.games.lorcana.strategy import answers, payments, turn

_RATINGS = {**turn.RATINGS, **payments.RATINGS, **answers.RATINGS}


def rate_actions(state: State, seat: Seat, actions: Sequence[Action]) -> list[float]:
    return [
        _RATINGS[kind](state, seat, action) if (kind := action["type"]) in _RATINGS else 0.0
        for action in actions
    ]
