import time

import pytest

from projections.games.kit.state import Result
from workers.bots import BOTS
from workers.bots.contract import Budget
from workers.bots.simulate import Outcome, Series, Summary, simulate


def test_the_interval_is_wilsons():
    outcomes = [Outcome(int(n >= 81), Result([], ""), [], 0, 0, 0, 0.0) for n in range(263)]
    # The first worked example in Newcombe (1998), "Two-sided confidence intervals".
    assert Summary(outcomes).interval() == pytest.approx((0.2553, 0.3662), abs=1e-4)


def test_the_first_player_wins_with_their_team_and_not_in_a_draw():
    games = [(0, [0]), (1, [0]), (1, [1]), (3, [1, 3]), (2, [1, 3]), (0, [])]
    outcomes = [Outcome(0, Result(won, ""), [], first, 0, 0, 0.0) for first, won in games]
    assert Summary(outcomes).as_json()["first_player_wins"] == 3


def test_the_bots_change_sides_and_count_cpu_time(monkeypatch):
    seen = []

    def spy(question, rng, budget):
        seen.append((question.seat, budget))
        return BOTS["greedy"](question, rng, budget)

    monkeypatch.setitem(BOTS, "spy", spy)
    simulate(Series("lorcana", ("spy", "greedy"), 2, budget=Budget(think_ms=7)))
    in_cpu_time = Budget(think_ms=7, clock=time.thread_time)
    assert list(dict.fromkeys(seen)) == [(0, in_cpu_time), (1, in_cpu_time)]


def test_counted_simulations_give_the_same_games_in_any_number_of_processes():
    series = Series("lorcana", ("search", "greedy"), 2, budget=Budget(simulations=6))
    alone, shared = (
        [(o.winner, o.turns, o.actions) for o in simulate(series, processes).outcomes]
        for processes in (1, 2)
    )
    assert alone == shared
