"""The `random` and `greedy` bots."""

from collections.abc import Sequence
from random import Random
from typing import Any

from projections.games.kit.state import Action, GameState
from workers.bots.contract import Budget, Question, worth

_WORLDS_FOR_LOOKAHEAD = 4


def random_bot(question: Question, rng: Random, budget: Budget) -> Action:
    if question.is_referee:
        return greedy_bot(question, rng, budget)
    return rng.choice(question.actions)


def greedy_bot(question: Question, rng: Random, budget: Budget) -> Action:
    """The best action by the game's rules of thumb or, without those, one step ahead."""
    if len(question.actions) == 1:
        return question.actions[0]
    scores = first_impressions(question, question.imagine(rng), rng)
    return best_of(question.actions, scores, rng)


def first_impressions(question: Question, world: GameState[Any], rng: Random) -> list[float]:
    """A quick score for each action."""
    ratings = question.game.rate_actions(world, question.seat, question.actions)
    return ratings or _look_ahead(question, rng)


def best_of(actions: Sequence[Action], scores: Sequence[float], rng: Random) -> Action:
    top = max(scores)
    return rng.choice([a for a, score in zip(actions, scores, strict=True) if score == top])


def _look_ahead(question: Question, rng: Random) -> list[float]:
    game, seat = question.game, question.seat
    scores = [0.0] * len(question.actions)
    for _ in range(_WORLDS_FOR_LOOKAHEAD):
        world = question.imagine(rng)
        for index, action in enumerate(question.actions):
            after = game.copy(world)
            game.play(after, seat, action)
            scores[index] += worth(game, after, seat)
    return scores
