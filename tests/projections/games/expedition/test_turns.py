"""A player's turn: its limits, weapons, Teamwork, the front line and Maneuvers."""

import pytest

from projections.games.expedition import GAME
from tests.projections.games.expedition.support import (
    FOE,
    HIT,
    MISS,
    Run,
    card,
    enemy,
    sheet,
    strike,
)


def test_ex_17_ex_g11_one_move_two_simple_actions_and_one_main_action_in_any_order():
    run = Run(sheet(), props=["door"])
    run.do("interact", prop="door").attack(MISS).do("move").do("interact", prop="door")
    assert run.refused("move") == "EX-17"
    assert run.refused("interact", prop="door") == "EX-17"
    assert run.refused("maneuver", approach="improvise") == "EX-17"
    assert run.do("end_turn").do("end_turn").table["turn"] == 2


def test_ex_18_ex_g12_moving_and_scenery_change_nothing_but_the_turn():
    run = Run(sheet(), sheet(), props=["table"])
    before = run.table
    after = run.do("move").do("interact", prop="table").table
    assert {name for name in before if before[name] != after[name]} == {"acting"}


def test_ex_19_readying_a_weapon_is_a_simple_action():
    run = Run(sheet(), weapons="stowed").do("ready_weapon")
    assert run.table["acting"]["simple_actions_left"] == 1
    assert run.refused("ready_weapon") == "EX-G12"
    assert run.refused("interact", prop="piano") == "EX-19"
    assert run.attack(HIT).foe()["wounds"] == 7


@pytest.mark.parametrize("ability", ["mend", "bitter-tonic"])
def test_ex_20_a_spell_or_potion_is_the_main_action(ability):
    run = Run(sheet(spells=["mend"], potions=["bitter-tonic"]))
    assert run.refused("use", ability="storm-lance") == "EX-20"
    assert run.use(ability, 1).refused("attack", mode="melee", enemy=run.foe()["id"]) == "EX-17"


def test_ex_g13_charges_run_out_and_a_potion_wakes_the_unconscious_without_a_test():
    run = Run(sheet(potions=["bitter-tonic"]), sheet(wounds=3), cards=[FOE, 1, 1])
    run.do("enemy_target", character=2, dice=MISS).use("bitter-tonic", 2)
    assert (run.hero(2)["wounds"], run.hero(2)["status"], run.told("rolled")) == (2, "able", [])
    assert run.do("end_turn").refused("use", ability="bitter-tonic") == "EX-G13"


def test_an_action_of_another_moment_is_refused_in_a_turn_by_its_own_rule():
    run = Run(sheet(feats=["rally"]), sheet()).with_chits(3)
    assert run.refused("spend_chit", die=0) == "EX-G10"
    assert run.refused("use_edge", feat="rally") == "EX-35"
    assert run.refused("commit") == "EX-G16"


def test_a_begun_spell_cannot_be_cancelled():
    assert Run(sheet(spells=["mend"])).do("use", ability="mend").refused("end_turn") == "EX-G13"


def test_ex_21_ex_g14_teamwork_gives_an_ally_a_full_turn_that_cannot_be_passed_on():
    run = Run(*[sheet(feats=["teamwork"])] * 2, cards=[1, 2]).with_chits(5).do("teamwork", ally=2)
    assert (run.waiting, run.table["reserve"], run.table["turn"]) == ([2], 3, 1)
    assert run.refused("teamwork", ally=1) == "EX-G14"
    run.do("move").attack(HIT).do("end_turn")
    assert (run.waiting, run.table["turn"]) == ([2], 2)


def test_ex_g14_teamwork_comes_first_from_an_uncommitted_holder_to_an_able_ally():
    run = Run(sheet(), sheet(feats=["teamwork"]), sheet(), cards=[2, 1, 2]).with_chits(2)
    run.state.hero(3).status = "stable"
    assert run.offered("teamwork", "ally") == [1]
    assert run.do("move").refused("teamwork", ally=1) == "EX-G14"
    assert run.do("end_turn").refused("teamwork", ally=2) == "EX-21"
    assert run.cover_from(2).do("end_turn").refused("teamwork", ally=1) == "EX-G14"


def test_ex_28_ex_g12_the_moderator_sets_a_penalty_on_an_improvised_weapon():
    run = Run(sheet(melee=1), weapons="stowed", improvised_weapon="hook").do("grab_weapon")
    assert (run.waiting, run.offered("set_penalty", "amount")) == ([0], [0, 1, 2])
    assert run.refused("set_penalty", amount=3) == "EX-G12"
    run.do("set_penalty", amount=2).attack((9, 9, 8))
    assert run.foe()["wounds"] == 8
    assert run.refused("grab_weapon") == "EX-G12"
    assert run.do("ready_weapon").hero(1)["improvised_penalty"] is None


def test_ex_g12_a_lost_weapon_is_gone_for_that_combat_only():
    thief = enemy(card("disarm", "one_character"), wounds=1)
    run = Run(sheet(), enemies=[thief], cards=[FOE], combats=2).do("enemy_target", character=1)
    assert (run.hero(1)["weapon"], run.refused("ready_weapon")) == ("lost", "EX-G12")
    assert run.attack(HIT).finish_interlude().begin().hero(1)["weapon"] == "ready"


def test_ex_25_an_armed_character_may_put_the_weapon_away_and_attack_unarmed():
    run = Run(sheet(feats=["brawler", "dirty-fighting"])).do("stow_weapon")
    assert (run.hero(1)["weapon"], run.table["acting"]["simple_actions_left"]) == ("stowed", 1)
    assert run.refused("stow_weapon") == "EX-G12"
    assert run.attack(HIT).foe()["wounds"] == 6
    assert run.do("ready_weapon").refused("stow_weapon") == "EX-17"


def test_putting_an_improvised_weapon_away_drops_it_and_finds_no_lost_one():
    thief = enemy(card("disarm", "one_character"))
    run = Run(sheet(), enemies=[thief], cards=[FOE], improvised_weapon="hook")
    run.do("enemy_target", character=1).do("grab_weapon").do("set_penalty", amount=2)
    hero = run.do("stow_weapon").hero(1)
    assert (hero["weapon"], hero["improvised_penalty"]) == ("lost", None)


def test_under_rules_1_a_weapon_stays_in_hand():
    run = Run(sheet(), rules=1)
    assert (run.offered("stow_weapon"), run.refused("stow_weapon")) == ([], "EX-G12")


def test_a_refusal_lists_what_could_have_been_named():
    refusal = Run(sheet(), props=["door", "table"]).refusal("interact", prop=["piano"])
    assert refusal.message == "Name a prop of this combat. interact takes prop (door or table)."


def test_each_ability_that_cannot_be_used_has_the_rule_in_its_way():
    def obstacles(run):
        reasons = GAME.unplayable(run.state, run.waiting[0])
        return {key: reason.rule for key, reason in reasons.items()}

    mage = sheet(feats=["heavy-blow", "crit"], spells=["ember-dart", "good-omen", "raise_dead"])
    run = Run(mage, mage, enemies=[enemy(wounds=5)], cards=[1, 2])
    always = {"heavy-blow": "EX-15", "raise_dead": "EX-G24"}
    assert obstacles(run) == {**always, "ember-dart": "EX-33"}
    assert obstacles(Run(mage)) == {**always, "ember-dart": "EX-32"}
    run.cover_from(2).state.hero(1).charges["good-omen"] = 0
    assert obstacles(run) == {**always, "good-omen": "EX-G13"}
    assert list(obstacles(run.attack(HIT)).values()) == ["EX-17"] * 4
    assert obstacles(run.do("end_turn")) == {**always, "ember-dart": "EX-31", "good-omen": "EX-31"}
    in_the_interlude = obstacles(run.attack(HIT))
    assert (in_the_interlude["ember-dart"], in_the_interlude["raise_dead"]) == ("EX-G9", "EX-G24")
    assert obstacles(Run(mage, cards=None)) == {}


def test_ex_29_ex_30_a_shot_needs_a_commitment_and_no_ready_weapon():
    run = Run(sheet(ranged=3), sheet(), weapons="stowed")
    assert run.refused("attack", mode="ranged", enemy=run.foe()["id"]) == "EX-30"
    assert run.cover_from(2).attack((5, 5, 5), "ranged").foe()["wounds"] == 7


def test_ex_31_a_committed_player_must_attack_in_melee():
    run = Run(sheet(), sheet(potions=["bitter-tonic"]), cards=[1, 2]).cover_from(2).do("end_turn")
    assert run.refused("end_turn") == "EX-31"
    assert run.refused("attack", mode="ranged", enemy=run.foe()["id"]) == "EX-31"
    assert run.refused("maneuver", approach="shove") == "EX-31"
    assert run.refused("use", ability="bitter-tonic") == "EX-31"
    assert run.do("move").attack(MISS).do("end_turn").table["committed"] is None


def test_ex_32_a_lone_character_cannot_shoot():
    run = Run(sheet())
    assert run.refused("attack", mode="ranged", enemy=run.foe()["id"]) == "EX-32"
    assert run.offered("request_cover") == []


def test_ex_33_ex_g13_an_attack_spell_needs_a_front_line_and_uses_the_ranged_rating():
    mage = sheet(ranged=2, spells=["ember-dart"])
    assert Run(mage).refused("use", ability="ember-dart") == "EX-32"
    run = Run(mage, sheet())
    assert run.refused("use", ability="ember-dart") == "EX-33"
    assert run.cover_from(2).use("ember-dart", run.foe()["id"], (6, 6, 5)).foe()["wounds"] == 7


def test_ex_g16_each_ally_is_asked_once_a_turn_and_a_refusal_costs_nothing():
    run = Run(sheet(), sheet(), sheet()).do("request_cover", ally=2)
    assert run.waiting == [2]
    assert run.do("refuse").offered("request_cover", "ally") == [3]
    assert run.refused("request_cover", ally=2) == "EX-G16"
    assert run.attack(HIT).do("end_turn").offered("request_cover", "ally") == [2, 3]


def test_ex_g16_one_commitment_covers_everyone_and_binds_a_teamwork_turn():
    run = Run(sheet(), sheet(feats=["teamwork"]), sheet(), cards=[1, 2, 2]).cover_from(3)
    assert run.do("end_turn").refused("request_cover", ally=1) == "EX-G16"
    run.attack(HIT, "ranged").do("end_turn").with_chits(2).do("teamwork", ally=3)
    assert run.refused("end_turn") == "EX-31"


def test_ex_g16_a_commitment_lapses_with_a_fall_or_the_combat_and_past_shots_stand():
    run = Run(sheet(), sheet(), enemies=[enemy(strike(9))], cards=[1, FOE]).cover_from(2)
    run.attack(HIT, "ranged").do("end_turn").do("enemy_target", character=2, dice=MISS)
    assert (run.table["committed"], run.foe()["wounds"]) == (None, 7)
    won = Run(sheet(), sheet(), enemies=[enemy(wounds=1)]).cover_from(2).attack(HIT, "ranged")
    assert won.table["committed"] is None


def test_ex_37_ex_38_a_maneuver_tests_a_skill_and_earns_chits_but_no_damage():
    run = Run(sheet(skills={"stealth": 3})).do("maneuver", approach="flank")
    run.do("set_test", skill="stealth", difficulty=10, dice=(7, 7, 6))
    assert (run.table["reserve"], run.foe()["wounds"]) == (2, 10)


def test_ex_g18_the_moderator_stays_within_the_approach():
    assert Run(sheet()).refused("maneuver", approach="sing") == "EX-G18"
    shove = Run(sheet()).do("maneuver", approach="shove")
    assert shove.offered("set_test", "difficulty") == [5, 6, 7, 8, 9]
    assert shove.refused("set_test", skill="lore", difficulty=7) == "EX-G18"
    improvised = Run(sheet()).do("maneuver", approach="improvise")
    assert set(improvised.offered("set_test", "difficulty")) == {7, 8, 9, 10, 11}
    assert len(improvised.offered("set_test")) == 25
