"""Tests, the Reserve and damage."""

from collections import Counter
from itertools import product

import pytest

from projections.games.expedition.effects.rolls import begin_test
from projections.games.kit.rng import Rng
from tests.projections.games.expedition.support import EDGE, FOE, HIT, MISS, Run, enemy, sheet


@pytest.mark.parametrize(
    ("dice", "damage"), [((5, 5, 5), 0), ((6, 5, 1), 1), ((6, 12, 5), 2), ((6, 7, 8), 3)]
)
def test_ex_10_ex_22_ex_23_ex_g3_each_die_that_reaches_the_difficulty_deals_one(dice, damage):
    run = Run(sheet(melee=2, ranged=0), enemies=[enemy(), enemy(difficulty=3)]).attack(dice)
    assert [run.foe(0)["wounds"], run.foe(1)["wounds"]] == [10 - damage, 10]


def test_ex_g3_a_one_or_a_twelve_is_not_special():
    assert Run(sheet(), enemies=[enemy(difficulty=13)]).attack(HIT).foe()["wounds"] == 10
    assert Run(sheet(melee=3), enemies=[enemy(difficulty=4)]).attack(MISS).foe()["wounds"] == 7


def test_ex_10_of_all_1728_rolls_exactly_the_binomial_share_succeeds():
    run, tally = Run(sheet()), Counter()
    for dice in product(range(1, 13), repeat=3):
        run.state.rng.dice += dice
        begin_test(run.state, run.state.hero(1), "defense", 10, 2)
        tally[run.state.last_roll.successes()] += 1
    # Five faces of twelve succeed: 7^3, 3*5*7^2, 3*5^2*7 and 5^3.
    assert tally == {0: 343, 1: 735, 2: 525, 3: 125}


@pytest.mark.parametrize(
    ("difficulty", "in_1728"), [(10, (343, 735, 525, 125)), (7, (64, 384, 768, 512))]
)
def test_ex_10_the_match_dice_give_the_exact_odds(difficulty, in_1728):
    run, tally = Run(sheet()), Counter()
    run.state.rng = Rng(b"odds")
    for _ in range(17_280):
        begin_test(run.state, run.state.hero(1), "defense", difficulty, 2)
        tally[run.state.last_roll.successes()] += 1
    chi_squared = sum((tally[n] - 10 * ways) ** 2 / (10 * ways) for n, ways in enumerate(in_1728))
    assert chi_squared < 16.27  # Three degrees of freedom, p = 0.001.


def test_ex_11_the_difficulty_is_announced_before_the_roll():
    facts = Run(sheet()).attack(MISS).facts
    assert [fact["type"] for fact in facts[1:3]] == ["test_announced", "rolled"]
    assert facts[1]["difficulty"] == 8


def test_ex_12_ex_14_one_player_spends_what_another_earned_one_point_a_chit():
    run = Run(sheet(), sheet(), cards=[1, 2]).do("maneuver", approach="shove")
    run.do("set_test", skill="athletics", difficulty=7, dice=HIT).do("end_turn")
    run.attack((6, 1, 1)).do("spend_chit", die=0)
    assert run.table["roll"]["successes"] == 0
    run.do("spend_chit", die=0).do("accept_roll")
    assert (run.foe()["wounds"], run.table["reserve"]) == (9, 1)


def test_ex_14_chits_help_a_defense_too():
    run = Run(sheet(), cards=[EDGE, FOE]).do("enemy_target", character=1, dice=(7, 1, 1))
    assert run.do("spend_chit", die=0).hero(1)["wounds"] == 3


def test_ex_13_ex_g9_the_reserve_starts_at_the_able_characters_starting_chits():
    assert Run(sheet()).table["reserve"] == 0
    run = Run(*[sheet(feats=["forethought"])] * 3, enemies=[enemy(wounds=1)], combats=2)
    assert run.table["reserve"] == 3
    run.with_chits(40).attack(HIT).finish_interlude()
    run.state.hero(3).status = "stable"
    assert run.begin().table["reserve"] == 2


def test_ex_g10_only_the_roller_is_asked_and_only_about_failing_dice():
    run = Run(sheet(), sheet()).with_chits(5).attack((8, 7, 1))
    assert (run.waiting, run.offered("spend_chit", "die")) == ([1], [1, 2])
    assert run.refused("spend_chit", die=0) == "EX-G10"
    assert Run(sheet()).with_chits(5).attack(HIT).step == "turn"
    assert Run(sheet()).attack(MISS).step == "turn"


def test_ex_g10_a_maneuver_cannot_spend_the_chits_that_it_earns():
    run = Run(sheet()).do("maneuver", approach="shove")
    run.do("set_test", skill="athletics", difficulty=7, dice=(12, 12, 6))
    assert (run.step, run.table["reserve"]) == ("turn", 2)


def test_ex_15_a_feat_needs_its_whole_cost():
    run = Run(sheet(feats=["heavy-blow", "teamwork"]), sheet()).with_chits(1)
    assert run.refused("use", ability="heavy-blow") == "EX-15"
    assert run.refused("teamwork", ally=2) == "EX-15"
    run.with_chits(2).use("heavy-blow", run.foe()["id"], dice=(8, 8, 1))
    assert (run.foe()["wounds"], run.table["reserve"]) == (7, 0)


def test_ex_24_ex_g5_crit_deals_four_when_all_dice_succeed_chits_included():
    assert Run(sheet(feats=["crit"])).attack((8, 8, 7)).foe()["wounds"] == 8
    run = Run(sheet(feats=["crit"])).with_chits(1).attack((8, 8, 7)).do("spend_chit", die=2)
    assert run.foe()["wounds"] == 6


@pytest.mark.parametrize(
    ("feats", "damage"),
    [([], 1), (["crit"], 1), (["crit", "brawling"], 2), (["crit", "brawler"], 4)],
)
def test_ex_25_ex_26_ex_g12_ex_g15_the_unarmed_cap_comes_after_all_bonuses(feats, damage):
    assert Run(sheet(feats=feats), weapons="stowed").attack(HIT).foe()["wounds"] == 10 - damage


@pytest.mark.parametrize(("weapons", "damage"), [("ready", 1), ("stowed", 2)])
def test_ex_24_a_bonus_applies_only_under_its_conditions(weapons, damage):
    run = Run(sheet(feats=["brawler", "dirty-fighting"]), weapons=weapons)
    assert run.attack((8, 1, 1)).foe()["wounds"] == 10 - damage


@pytest.mark.parametrize("weapons", ["ready", "stowed"])
def test_ex_27_a_weapon_changes_neither_attack_nor_defense(weapons):
    run = Run(sheet(melee=2, defense=1), weapons=weapons, cards=[1, FOE]).attack(MISS)
    assert run.table["roll"]["modifier"] == 2
    run.do("end_turn").do("enemy_target", character=1, dice=MISS)
    assert run.table["roll"]["modifier"] == 1


def test_ex_g4_excess_damage_and_healing_are_lost():
    run = Run(sheet(potions=["amber-draught"]), enemies=[enemy(wounds=1), enemy()]).attack(HIT)
    assert [run.foe(0)["wounds"], run.foe(1)["wounds"]] == [0, 10]
    run.do("end_turn").state.hero(1).wounds = 4
    assert run.use("amber-draught", 1).hero(1)["wounds"] == 5
