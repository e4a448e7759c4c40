"""The `search` bot: it races its most promising actions through imagined worlds."""

from contextlib import suppress
from random import Random
from typing import Any

from projections.games.kit.state import Action, GameState
from workers.bots.contract import Budget, Question
from workers.bots.race import TRIALS_TO_JUDGE, Race
from workers.bots.rollout import OutOfTimeError, Plan, Rollouts
from workers.bots.simple import first_impressions

_MOST_CANDIDATES = 8


class _Meter:
    """How much of a budget has been spent."""

    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._started = budget.clock()
        self.simulations = 0

    def spent(self) -> float:
        budget = self._budget
        if budget.simulations is not None:
            return self.simulations / budget.simulations if budget.simulations else 1.0
        elapsed_ms = 1000 * (budget.clock() - self._started)
        return elapsed_ms / budget.think_ms if budget.think_ms else 1.0

    def is_late(self) -> bool:
        return self.spent() >= 1


def search_bot(question: Question, rng: Random, budget: Budget) -> Action:
    if len(question.actions) == 1:
        return question.actions[0]
    meter = _Meter(budget)
    world = question.imagine(rng)
    candidates = promising_actions(question, world, rng)
    has_rivals = bool(question.game.rivals(world, question.seat))
    # Left to its estimates, a party can put off a last blow until its turns run out.
    must_hurry = not has_rivals and 2 * world.turn > world.turn_limit
    if question.is_referee or must_hurry:
        return candidates[0]
    plans = [Plan(action) for action in candidates]
    # Left to the rules of thumb, any other plan would only put the favourite off.
    plans += [Plan(runner_up, shunned=candidates[0]) for runner_up in candidates[1:2]]
    rollouts = Rollouts(question.game, question.seat, meter.is_late)
    race = Race(len(plans))
    with suppress(OutOfTimeError):
        while len(race.running) > 1 and not meter.is_late():
            # What the end of this turn leaves in doubt is followed through a rival's reply.
            turns = 2 if has_rivals and race.trials >= TRIALS_TO_JUDGE else 1
            results = [rollouts.worth_of(plans[number], world, turns) for number in race.running]
            meter.simulations += len(results)
            race.record(results)
            race.thin(meter.spent())
            world = question.imagine(rng)
    return plans[race.leader()].action


def promising_actions(question: Question, world: GameState[Any], rng: Random) -> list[Action]:
    """The best-rated actions, the best first, and only one of those that look just the same."""
    rated = zip(first_impressions(question, world, rng), question.actions, strict=True)
    distinct: dict[tuple[float, str], Action] = {}
    for rating, action in sorted(rated, key=lambda pair: (-pair[0], rng.random())):
        distinct.setdefault((rating, question.game.label(world, question.seat, action)), action)
        if len(distinct) == _MOST_CANDIDATES:
            break
    return list(distinct.values())
