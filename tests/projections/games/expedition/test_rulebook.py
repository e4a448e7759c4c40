"""The rulebook's examples, one test each."""

import pytest

from tests.projections.games.expedition.support import EDGE, FOE, HIT, Run, card, enemy, sheet


def test_a_party_of_four_starts_with_eight_significators():
    known = Run(*[sheet()] * 4, cards=None).zone("deck")["known"]
    assert sorted(card.get("seat", 0) for card in known) == [0, 0, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4]


def test_teamwork_costs_two_chits_and_another_player_acts():
    run = Run(sheet(feats=["teamwork"]), sheet()).with_chits(2).do("teamwork", ally=2)
    assert (run.waiting, run.table["reserve"]) == ([2], 0)


def test_a_door_and_a_table_leave_time_for_a_potion():
    run = Run(sheet(potions=["bitter-tonic"]), props=["door", "table"])
    run.do("move").do("interact", prop="door").do("interact", prop="table").use("bitter-tonic", 1)
    assert run.told("healed")


@pytest.mark.parametrize(("dice", "damage"), [(HIT, 4), ((12, 12, 1), 2)])
def test_crit_adds_one_damage_to_an_exceptional_success(dice, damage):
    assert Run(sheet(feats=["crit"])).attack(dice).foe()["wounds"] == 10 - damage


def test_an_armed_character_who_attacks_without_the_weapon_deals_one_damage():
    assert Run(sheet()).do("stow_weapon").attack(HIT).foe()["wounds"] == 9


def test_rally_heals_a_wound_in_place_of_the_edge_cards_chit():
    run = Run(sheet(feats=["rally"]), cards=[1, EDGE, 1])
    run.state.hero(1).wounds = 2
    run.do("end_turn").do("use_edge", feat="rally")
    assert (run.hero(1)["wounds"], run.table["reserve"]) == (3, 0)


@pytest.mark.parametrize("skill", ["persuasion", "athletics"])
def test_distracting_an_enemy_or_leaping_on_it_earns_a_chit_a_success(skill):
    run = Run(sheet(skills={skill: 2})).do("maneuver", approach="improvise")
    assert run.do("set_test", skill=skill, difficulty=9, dice=(7, 7, 6)).table["reserve"] == 2


def test_a_heart_card_gives_its_enemy_a_wound_back():
    run = Run(sheet(), enemies=[enemy(card("heal", "this_enemy", amount=1))], cards=[1, FOE])
    assert run.attack(HIT).do("end_turn").foe()["wounds"] == 8
