"""Judging one decision. Like a bot, this is given imagined worlds and never the real one."""

from collections.abc import Sequence
from math import sqrt
from operator import sub
from random import Random
from statistics import fmean
from typing import NamedTuple

from projections.games.kit.state import Action
from projections.match.review import GRADES, Grade
from workers.bots.contract import Question
from workers.bots.rollout import Plan, Rollouts
from workers.bots.search import promising_actions
from workers.review.chances import chance_in

#: After so many worlds, only so many of the other plans stay in the running.
_THINNING = {2: 3, 4: 2, 6: 1}
_FEWEST_WORLDS, _MOST_WORLDS = 8, 24
#: In chance of winning: a lead not worth following up, and the standard errors that will do.
_NEGLIGIBLE, _LOSS_ERROR, _CHANCE_ERROR = 0.003, 0.01, 0.025
#: How many standard errors a loss must exceed to be graded.
_NOISE = 2.5
#: No world is begun after this many actions. A count, unlike a time, keeps reviews repeatable.
_MOST_STEPS = 2500


class Judgement(NamedTuple):
    win_chance: float
    loss: float = 0.0
    grade: Grade | None = None
    better: Plan | None = None
    missed_win: bool = False


class _Trials:
    """Some plans, each played to the end of the turn in the same worlds."""

    def __init__(self, question: Question, rollouts: Rollouts, plans: Sequence[Plan]) -> None:
        self._question, self._rollouts = question, rollouts
        self.plans = plans
        self.running = list(range(len(plans)))
        self.worths: list[list[float]] = [[] for _ in plans]
        self.wins = [0] * len(plans)
        self.count = 0

    def run(self, rng: Random) -> None:
        game, seat, world = self._question.game, self._question.seat, self._question.imagine(rng)
        self.count += 1
        for number in self.running:
            line = self._rollouts.end_of_turn(self.plans[number], world)
            self.worths[number].append(chance_in(game, line, seat))
            self.wins[number] += line.result is not None and seat in line.result.winners

    @property
    def is_spent(self) -> bool:
        return self._rollouts.steps >= _MOST_STEPS

    def always_wins(self, number: int) -> bool:
        return self.wins[number] == self.count

    def lead(self, number: int, over: int) -> tuple[float, float]:
        return _mean_and_error(list(map(sub, self.worths[number], self.worths[over])))


def judge(question: Question, played: Action, rest: Sequence[Action], rng: Random) -> Judgement:
    """`rest` is how the seat went on with the same play.

    The best of several noisy means is too high, so the plan that one set of worlds picks is
    measured in another.
    """
    rollouts = Rollouts(question.game, question.seat, is_late=lambda: False)
    world = question.imagine(rng)
    others = [action for action in promising_actions(question, world, rng) if action != played]
    plans = [Plan(played), *map(Plan, others), *(Plan(a, shunned=played) for a in others[:1])]
    screening = _Trials(question, rollouts, plans)
    rival = _best_rival(screening, rng)
    worths = screening.worths[0]
    if rival is None:
        return Judgement(_chance(question, rollouts, played, worths, rng))

    own = [Plan(played)]
    if rest:
        own.append(Plan(played, then=tuple(rest)))
    if rival.shunned is None and not question.game.is_mid_play(world):
        # A move has lost nothing if the better one can still follow it.
        own.append(Plan(played, then=(rival.action,)))
    trials = _Trials(question, rollouts, [rival, *own])
    _compare(trials, rng)
    chance = _chance(question, rollouts, played, worths + trials.worths[1], rng)
    gain, error = trials.lead(0, over=1)
    if trials.count >= _FEWEST_WORLDS and trials.always_wins(0):
        chance = 1.0
    elif gain > _NOISE * error:
        chance = min(1.0, chance + gain)
    return _verdict(trials, chance)


def chance_only(question: Question, rng: Random) -> Judgement:
    """For a move whose effect the rules do not carry out."""
    rollouts = Rollouts(question.game, question.seat, is_late=lambda: False)
    favourite = promising_actions(question, question.imagine(rng), rng)[0]
    return Judgement(_chance(question, rollouts, favourite, [], rng))


def _best_rival(trials: _Trials, rng: Random) -> Plan | None:
    """The plan most likely to beat plan 0, if any may."""
    for worlds, kept in _THINNING.items():
        while trials.count < worlds:
            trials.run(rng)
        is_last = trials.is_spent or kept == 1
        # Equal results mean the same moves in another order, so the first will do.
        distinct: dict[tuple[float, ...], int] = {}
        for number in trials.running:
            distinct.setdefault((*trials.worths[number], trials.wins[number]), number)
        hopes = {}
        for number in list(distinct.values())[1:]:
            lead, error = trials.lead(number, over=0)
            if trials.always_wins(number) and not trials.always_wins(0):
                hopes[number] = 1 + lead
            elif lead + (0 if is_last else error) > _NEGLIGIBLE:
                hopes[number] = lead
        best = sorted(hopes, key=lambda number: -hopes[number])[:kept]
        if not best or is_last:
            break
        trials.running = [0, *sorted(best)]
    return trials.plans[best[0]] if best else None


def _compare(trials: _Trials, rng: Random) -> None:
    """Go on until it is clear enough how far plan 0 is ahead of the rest."""
    while trials.count < _MOST_WORLDS:
        trials.run(rng)
        if trials.count < _FEWEST_WORLDS // 2:
            continue
        if trials.is_spent:
            return
        if _is_win_missed(trials):
            continue
        loss, error = _least_lead(trials)
        if loss + _NOISE * error < GRADES["inaccuracy"]:
            return
        if trials.count >= _FEWEST_WORLDS and error <= _LOSS_ERROR:
            return


def _verdict(trials: _Trials, chance: float) -> Judgement:
    lead, error = _least_lead(trials)
    loss = round(min(max(lead, 0.0), chance), 4)
    if trials.count >= _FEWEST_WORLDS and _is_win_missed(trials):
        # However likely the seat still is to win, it has swapped a certainty for a chance.
        return Judgement(chance, loss, "blunder", trials.plans[0], missed_win=True)
    grade = next((grade for grade, least in GRADES.items() if loss >= least), None)
    if grade is None or loss <= _NOISE * error or trials.count < _FEWEST_WORLDS:
        return Judgement(chance, loss)
    return Judgement(chance, loss, grade, trials.plans[0])


def _least_lead(trials: _Trials) -> tuple[float, float]:
    return min(trials.lead(0, over=number) for number in trials.running[1:])


def _is_win_missed(trials: _Trials) -> bool:
    return trials.always_wins(0) and not any(trials.wins[1:])


def _chance(
    question: Question, rollouts: Rollouts, action: Action, known: list[float], rng: Random
) -> float:
    """The mean worth of an action, from the worths already known and as many more as it takes."""
    trials = _Trials(question, rollouts, [Plan(action)])
    worths = trials.worths[0] = list(known)
    while len(worths) < _MOST_WORLDS and not (worths and trials.is_spent):
        if len(worths) >= _FEWEST_WORLDS and _mean_and_error(worths)[1] <= _CHANCE_ERROR:
            break
        trials.run(rng)
    return fmean(worths)


def _mean_and_error(values: Sequence[float]) -> tuple[float, float]:
    count, mean = len(values), fmean(values)
    return mean, sqrt(sum([(value - mean) ** 2 for value in values]) / (count * (count - 1)))
