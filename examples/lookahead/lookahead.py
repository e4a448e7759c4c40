"""A bot for any game: it tries each action in imagined worlds, and keeps the best."""

from random import Random

from projections.games.kit.state import Action
from workers.bots.contract import Budget, Question, worth

WORLDS = 4


def choose(question: Question, rng: Random, budget: Budget) -> Action:
    game, seat = question.game, question.seat
    worlds = [question.imagine(rng) for _ in range(WORLDS)]

    def total_worth(action: Action) -> float:
        total = 0.0
        for world in worlds:
            state = game.copy(world)
            game.play(state, seat, action)
            # `worth` judges the start of a turn best, so the rest of this one is played at random.
            while state.result is None and state.turn == world.turn:
                mover = game.waiting_on(state)[0]
                game.play(state, mover, rng.choice(game.actions(state, mover)))
            total += worth(game, state, seat)
        return total

    return max(question.actions, key=total_worth)
