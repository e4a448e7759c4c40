"""A position's worth as a chance that can be shown to a person."""

from typing import Any

from projections.games.contract import AnyGame
from projections.games.kit.state import GameState
from projections.games.kit.viewers import Seat
from workers.bots.contract import worth


def chance_in(game: AnyGame, state: GameState[Any], seat: Seat) -> float:
    chance, scale = worth(game, state, seat), game.odds_scales.get(state.mode)
    if scale is None:
        return chance
    return float(chance**scale / (chance**scale + (1 - chance) ** scale))
