"""A position's worth as a chance that can be shown to a person."""

from random import Random
from statistics import fmean
from typing import Any

from projections.games.contract import AnyGame
from projections.games.kit.state import GameState
from projections.games.kit.viewers import Seat
from workers.bots.contract import Question, worth
from workers.bots.rollout import Plan, Rollouts

#: The worlds of a longer look, and the actions after which it begins no more of them.
_WORLDS, _MOST_STEPS = 10, 2500


def chance_in(game: AnyGame, state: GameState[Any], seat: Seat) -> float:
    return _scaled(game, state.mode, worth(game, state, seat))


def chance_over_turns(question: Question, plan: Plan, rng: Random) -> float:
    """The mean estimate at the starts of the game's next `review_turns` turns."""
    game = question.game
    rollouts = Rollouts(game, question.seat, is_late=lambda: False)
    chances: list[float] = []
    while len(chances) < _WORLDS and rollouts.steps < _MOST_STEPS:
        world = question.imagine(rng)
        chances.append(_scaled(game, world.mode, rollouts.worth_of(plan, world, game.review_turns)))
    return fmean(chances)


def _scaled(game: AnyGame, mode: str, chance: float) -> float:
    scale = game.odds_scales.get(mode)
    if scale is None:
        return chance
    return float(chance**scale / (chance**scale + (1 - chance) ** scale))
