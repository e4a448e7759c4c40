"""Every bot moderates an Expedition as its default moderator does."""

from random import Random

import pytest

from projections.games.expedition import GAME
from tests.projections.games.expedition.support import FOE, Run, fallen, seated, sheet
from workers.bots import BOTS
from workers.bots.contract import Budget, Question


def answers(bot, state, seat=0):
    """The distinct fields of what a bot chooses, over many tries."""
    question, budget = Question.about(GAME, state, seat), Budget(simulations=4)
    return {tuple(BOTS[bot](question, Random(seed), budget).values())[1:] for seed in range(25)}


@pytest.mark.parametrize("bot", BOTS)
def test_a_referee_takes_the_standard_variant_penalty_1_and_the_base_test(bot):
    grabbed = Run(sheet(), weapons="stowed", improvised_weapon="hook").do("grab_weapon")
    improvising = Run(sheet()).do("maneuver", approach="improvise")
    assert answers(bot, seated(None, None)) == {("standard",)}
    assert answers(bot, grabbed.state) == {(1,)}
    assert answers(bot, improvising.state) == {("athletics", 9)}


@pytest.mark.parametrize("bot", BOTS)
def test_a_referee_picks_any_target_and_any_sign(bot):
    assert answers(bot, Run(sheet(), sheet(wounds=1), cards=[FOE]).state) == {(1,), (2,)}
    assert answers(bot, fallen().state) == {("rock",), ("paper",), ("scissors",)}


def test_a_random_player_still_ignores_the_rules_of_thumb():
    mortally_wounded = fallen().save("rock", "paper").state
    assert answers("greedy", mortally_wounded, seat=1) == {("shadowed",)}
    assert answers("random", mortally_wounded, seat=1) == {("die",), ("dying",), ("shadowed",)}
