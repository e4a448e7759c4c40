"""The estimate of the party's chance."""

import pytest

from projections.games.expedition import GAME
from projections.games.expedition.prospects import PROSPECTS
from projections.games.expedition.prospects.features import features
from tests.projections.games.expedition.support import (
    FOE,
    HIT,
    MISS,
    Run,
    enemy,
    seated,
    sheet,
    starter,
    strike,
)


def at_the_vault():
    return seated(starter("The Serpent Vault"), None, None, None, None)


def test_the_weights_were_fitted_to_these_features():
    assert PROSPECTS.names == list(features(Run(sheet()).state))


def test_the_estimate_rises_with_damage_dealt_and_falls_with_damage_taken():
    run = Run(sheet(), enemies=[enemy()], cards=[1, FOE])
    at_first = GAME.evaluate(run.state, 1)
    after_a_hit = GAME.evaluate(run.attack(HIT).state, 1)
    run.do("end_turn").do("enemy_target", character=1, dice=MISS)
    assert at_first < after_a_hit > GAME.evaluate(run.state, 1)


def test_between_combats_it_counts_wounds_and_potions_and_changes_nothing():
    state = at_the_vault()
    before = GAME.dump(state)
    fresh = GAME.evaluate(state, 1)
    assert GAME.dump(state) == before
    state.hero(1).wounds = 2
    wounded = GAME.evaluate(state, 1)
    state.hero(1).charges["amber-draught"] = 0
    assert fresh > wounded > GAME.evaluate(state, 1)


def test_a_party_that_has_won_its_last_combat_is_sure_to_win():
    run = Run(sheet(), enemies=[enemy(wounds=1)]).attack(HIT)
    assert (run.step, GAME.evaluate(run.state, 1)) == ("interlude", 1)


@pytest.mark.parametrize("difficulty", [3, 20])
@pytest.mark.parametrize("hero", [sheet(wounds=1), sheet(wounds=30, melee=9, defense=9)])
def test_it_is_a_chance_at_the_limits_of_what_a_file_allows(hero, difficulty):
    horror = enemy(strike(30, difficulty, "all_characters"), wounds=99, difficulty=difficulty)
    run = Run(hero, enemies=[horror] * 6, combats=4)
    assert 0 <= GAME.evaluate(run.state, 1) <= 1
