from math import atanh, log
from types import SimpleNamespace

import pytest

from projections.games.kit.prospects import DuelProspects, Prospects


def test_a_hidden_unit_adds_its_share_to_the_log_odds():
    # Odds of 2 directly, and the unit's tanh of a half adds half the log of 4.
    weights = {"base": (0, atanh(0.5)), "coins": (log(2) / 3, 0)}
    prospects = Prospects(lambda _: (1, 3), weights, units=[log(4)])
    assert prospects.chance(None) == pytest.approx(4 / 5)


def test_a_duel_weighs_the_side_to_move_against_the_side_that_waits():
    # Side 1 is to move: odds of 3 to the power 2, against 2 to the power 1.
    prospects = DuelProspects(lambda _, side: [1 + side], {"coins": (log(3), log(2))})
    state = SimpleNamespace(active=1)
    assert prospects.win_chance(state, 1) == pytest.approx(9 / 11)
    assert prospects.win_chance(state, 0) == pytest.approx(2 / 11)
