"""Judging moves: in every game, and in a made-up one whose true values are known."""

from copy import deepcopy
from random import Random
from statistics import fmean
from types import SimpleNamespace

import pytest

from projections.games.kit.facts import Exposure
from projections.games.kit.rng import Rng
from projections.games.registry import find_game
from tests.support.games import every_game, every_table
from workers.bots import BOTS
from workers.bots.contract import Budget, Question
from workers.bots.rollout import Plan
from workers.bots.simulate import Series, deal
from workers.review.chances import chance_over_turns
from workers.review.grading import judge
from workers.review.luck import luck_of
from workers.review.moments import Moment
from workers.review.seats import review_move


class Sums:
    """Each move of one turn adds to a chance of 0.5. The rules of thumb only end the turn."""

    def __init__(self, **gains):
        self.gains, self.odds_scales = gains, {}

    def copy(self, state):
        return deepcopy(state)

    def waiting_on(self, state):
        return [0]

    def is_mid_play(self, state):
        return False

    def actions(self, state, seat):
        return [{"type": name} for name in ("end", *self.gains) if name not in state.made]

    def rate_actions(self, state, seat, actions):
        return [action["type"] == "end" for action in actions]

    def label(self, state, seat, action):
        return action["type"]

    def play(self, state, seat, action):
        state.made.append(action["type"])
        state.turn += action["type"] == "end"

    def evaluate(self, state, seat):
        gains = (self.gains.get(name, 0) for name in state.made)
        return 0.5 + sum(gain(state.die) if callable(gain) else gain for gain in gains)

    def judge(self, played, rest=(), seed=0):
        def imagine(rng):
            return SimpleNamespace(mode="sums", turn=1, result=None, made=[], die=rng.random())

        question = Question(self, 0, self.actions(imagine(Random()), 0), imagine)
        return judge(question, {"type": played}, [{"type": step} for step in rest], Random(seed))


@pytest.mark.parametrize(
    ("gain", "grade"), [(0.04, None), (0.05, "inaccuracy"), (0.1, "mistake"), (0.15, "blunder")]
)
def test_losses_of_5_10_and_15_points_are_graded(gain, grade):
    found = Sums(good=gain).judge("end")

    assert (found.win_chance, found.loss, found.grade) == (pytest.approx(0.5 + gain), gain, grade)
    assert (found.better and found.better.action) == (grade and {"type": "good"})


def test_a_modes_scale_multiplies_the_log_odds():
    game = Sums(good=0.25)
    game.odds_scales = {"sums": 2}

    # Odds of 3 to 1 become 9 to 1, and even odds stay even.
    assert game.judge("end")[:2] == pytest.approx((0.9, 0.4))


def test_a_longer_look_is_the_mean_of_the_turns_that_it_plays():
    game = Sums()
    game.review_turns = 3
    game.evaluate = lambda state, seat: state.turn / 10
    world = SimpleNamespace(mode="sums", turn=1, result=None, made=[], rng=Rng(b"key"))
    game.actions = lambda state, seat: [{"type": "end"}]
    question = Question(game, 0, game.actions(world, 0), lambda rng: world)

    # Turns 2, 3 and 4 begin.
    assert chance_over_turns(question, Plan({"type": "end"}), Random(0)) == pytest.approx(0.3)


def test_a_move_loses_nothing_while_the_better_one_can_still_follow():
    assert Sums(good=0.2, idle=0).judge("idle")[1:3] == (0, None)


def test_a_play_is_judged_with_the_steps_that_finished_it():
    game = Sums(begin=-0.2, finish=0)
    assert game.judge("begin").grade == "blunder"
    game.evaluate = lambda state, seat: 0.3 if state.made == ["begin", "end"] else 0.5
    game.is_mid_play = lambda state: True

    assert game.judge("begin", ["finish"]).grade is None


def test_a_loss_that_is_only_noise_is_seldom_graded():
    game = Sums(gamble=lambda die: 0.45 if die < 0.5 else -0.45)

    found = [game.judge("end", seed=seed) for seed in range(100)]

    assert sum(each.loss >= 0.05 for each in found) >= 8
    assert sum(each.grade is not None for each in found) <= 3


class Die:
    """One throw sets the chance of winning: a sixth for each pip above 1."""

    open_actions, odds_scales = frozenset({"throw"}), {}

    def exposure(self, fact):
        return Exposure.CHANCE

    def resample(self, state, viewer, rng):
        return SimpleNamespace(mode="die", result=None, pips=state.pips, coming=rng.randint(1, 6))

    def waiting_on(self, state):
        return [0]

    def check(self, state, seat, action):
        return action

    def play(self, state, seat, action):
        state.pips = state.coming

    def evaluate(self, state, seat):
        return (state.pips - 1) / 6 if seat == 0 else 1 - (state.pips - 1) / 6


@pytest.mark.parametrize("pips", [1, 4, 6])
def test_luck_is_what_a_throw_gave_beyond_the_mean_of_all_throws(pips):
    before, after = (SimpleNamespace(result=None, pips=each) for each in (None, pips))
    throw = Moment(1, 0, {"type": "throw"}, [{"type": "thrown"}], before, after)

    def mean_luck(seat):
        return fmean(luck_of(Die(), throw, seat, Random(seed)) for seed in range(100))

    assert mean_luck(0) == pytest.approx((pips - 3.5) / 6, abs=0.025)
    assert mean_luck(1) == pytest.approx((3.5 - pips) / 6, abs=0.025)


def greedy_moments(game, count, mode=None, seats=None):
    state, rng = deal(Series(game.id, ("greedy", "greedy"), 1, mode, seats=seats), 0)[0], Random(0)
    for seq in range(count):
        if state.result is None:
            seat, before = game.waiting_on(state)[0], game.copy(state)
            action = BOTS["greedy"](Question.about(game, state, seat), rng, Budget())
            yield Moment(
                seq, seat, action, game.apply(state, seat, action), before, game.copy(state)
            )


def decisions(game, moments):
    return [
        moment
        for moment in moments
        if len(game.actions(moment.before, moment.seat)) > 1
        and game.mode(moment.before.mode).team(moment.seat) is not None
    ]


@pytest.mark.parametrize("game", every_game())
def test_what_a_seat_could_not_see_changes_nothing_in_its_review(game):
    for moment in decisions(game, greedy_moments(game, 60))[::12]:
        before = game.resample(moment.before, moment.seat, Random(1))
        after = game.resample(moment.after, moment.seat, Random(2))
        twin = Moment(moment.seq, moment.seat, moment.action, moment.facts, before, after)
        assert game.dump(before) != game.dump(moment.before)

        assert review_move(game, twin) == review_move(game, moment)
        assert luck_of(game, twin, twin.seat, Random(0)) == luck_of(
            game, moment, moment.seat, Random(0)
        )


@pytest.mark.parametrize(("game", "mode", "seats"), every_table())
def test_every_mode_can_be_reviewed(game, mode, seats):
    moments = list(greedy_moments(game, 30, mode, seats))

    move = review_move(game, decisions(game, moments)[-1])

    assert 0 <= move.loss <= move.win_chance <= 1
    by_chance = [m for m in moments if Exposure.CHANCE in map(game.exposure, m.facts)]
    for moment in by_chance[-1:]:
        assert all(-1 <= luck_of(game, moment, seat, Random(0)) <= 1 for seat in range(seats))


def test_a_draw_is_luck_only_for_the_seat_that_sees_it():
    game = find_game("lorcana")
    ends = [m for m in greedy_moments(game, 40) if m.action["type"] == "end_turn"]

    assert {luck_of(game, moment, moment.seat, Random(0)) for moment in ends} == {0}
    lucks = [luck_of(game, moment, 1 - moment.seat, Random(0)) for moment in ends]
    assert min(lucks) < 0 < max(lucks)
