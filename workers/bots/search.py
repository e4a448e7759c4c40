"""The `search` bot: it tries the most promising actions in imagined worlds."""

import time
from random import Random
from typing import Any

from projections.games.contract import AnyGame
from projections.games.kit.state import Action, GameState
from workers.bots.contract import Budget, Question, worth
from workers.bots.simple import greedy_bot

_CANDIDATES = 4
_TURNS_AHEAD = 2


def search_bot(question: Question, rng: Random, budget: Budget) -> Action:
    game, seat, actions = question.game, question.seat, question.actions
    if len(actions) == 1:
        return actions[0]
    deadline = time.monotonic() + budget.think_ms / 1000
    world = question.imagine(rng)
    ratings = game.rate_actions(world, seat, actions)
    if ratings is None or game.mode(world.mode).team(seat) is None:
        return greedy_bot(question, rng, budget)
    ranked = sorted(range(len(actions)), key=lambda index: -ratings[index])[:_CANDIDATES]
    totals = dict.fromkeys(ranked, 0.0)
    simulations = 0
    while simulations < budget.simulations if budget.simulations else time.monotonic() < deadline:
        world = question.imagine(rng)
        for index in ranked:
            after = game.copy(world)
            game.play(after, seat, actions[index])
            _play_on(game, after, world.turn + _TURNS_AHEAD)
            totals[index] += worth(game, after, seat)
            simulations += 1
    return actions[max(ranked, key=totals.__getitem__)]


def _play_on(game: AnyGame, world: GameState[Any], until_turn: int) -> None:
    while world.result is None and world.turn < until_turn:
        seat = game.waiting_on(world)[0]
        actions = game.actions(world, seat)
        ratings = game.rate_actions(world, seat, actions) if len(actions) > 1 else None
        game.play(world, seat, actions[ratings.index(max(ratings)) if ratings else 0])
