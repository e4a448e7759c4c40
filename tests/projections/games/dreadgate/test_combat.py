import pytest

from tests.projections.games.dreadgate.positions import (
    CHAFF,
    Position,
    ability,
    creature,
    do,
    spell,
    unit,
)

FIREBRAND = [ability("activated", "unit", do("damage", 4), side="enemy", range=2)]


def test_dg_65_dg_66_7_against_5_lets_2_through_and_nothing_comes_back():
    game = Position(b1=unit(0, attack=7), b2=unit(1, defense=5, vitality=6, attack=7))
    game.attack("b1", "b2").act("block", attacker="b1")
    assert (game["b2"]["vitality"], game["b2"]["occupied"], game["b1"]["vitality"]) == (4, True, 5)


def test_dg_65_a_block_never_heals():
    game = Position(b1=unit(0, attack=2), b2=unit(1, defense=5))
    assert game.attack("b1", "b2").act("block", attacker="b1")["b2"]["vitality"] == 5


def test_dg_60_dg_64_an_unblocked_attack_lands_whole_for_1_ap_and_occupies_the_attacker():
    game = Position(b1=unit(0, attack=7), b2=unit(1, defense=5, vitality=9)).attack("b1", "b2")
    assert (game.asked, game.types(), game.rule("pass")) == (1, {"block", "no_block"}, "DG-64")
    game.act("no_block")
    assert (game["b2"]["vitality"], game["b2"]["occupied"]) == (2, False)
    assert (game["b1"]["occupied"], game.counter("ap")) == (True, [3, 0])


def test_dg_60_dg_63_dg_g13_attacks_run_in_straight_lines_over_units_and_the_gate():
    archer = unit(0, range=3, strikes="orthogonal")
    enemies = dict.fromkeys(["b3", "d3", "e3", "b4", "c2"], unit(1))
    game = Position(a3=archer, a2=unit(0, range=1, strikes="orthogonal"), **enemies)
    assert game.rule("begin_attack", unit="a2") == "DG-60"
    assert game.act("begin_attack", unit="a3").offered("choose_target", "unit") == {"b3", "d3"}
    rules = [game.rule("choose_target", unit=other) for other in ("e3", "b4", "c2", "a2")]
    assert rules == ["DG-60", "DG-G13", "DG-G13", "DG-G13"]
    assert game.aim("d3").act("block", attacker="a3")["d3"]["vitality"] == 3


def test_dg_61_a_unit_attacks_once_a_turn_even_if_unoccupied_again():
    game = Position(hands=[[spell("unit", do("unoccupy")), CHAFF]], a1=unit(0), a2=unit(1))
    game.attack("a1", "a2").act("no_block").cast("spell", "a1")
    assert (game["a1"]["occupied"], game.rule("begin_attack", unit="a1")) == (False, "DG-61")


def test_dg_61_double_attack_is_occupied_only_by_its_second_attack():
    game = Position(a1=unit(0, double_attack=True), a2=unit(1, vitality=9, occupied=True))
    assert [game.attack("a1", "a2")["a1"]["occupied"] for _ in range(2)] == [False, True]
    assert (game["a2"]["vitality"], game.rule("begin_attack", unit="a1")) == (3, "DG-61")


def test_dg_62_dg_g14_a_unit_moves_and_then_attacks_but_not_the_other_way_round():
    game = Position(a1=unit(0), a4=unit(0), a3=unit(1, vitality=9, occupied=True))
    assert game.attack("a4", "a3").rule("begin_maneuver", unit="a4") == "DG-G14"
    assert game.move("a1", "a2").attack("a1", "a3")["a3"]["vitality"] == 3


def test_dg_66_retaliate_strikes_only_the_attacker_that_it_blocks_even_as_it_dies():
    game = Position(a1=unit(0), b1=unit(0), a2=unit(1, retaliate=2))
    game.attack("a1", "a2").act("add_attacker", unit="b1").act("block", attacker="b1")
    assert (game["a1"]["vitality"], game["b1"]["vitality"], game["a2"]) == (5, 3, None)


def test_dg_67_dg_68_dg_g20_a_coordinated_attack_costs_1_ap_and_one_attacker_is_blocked():
    game = Position(a1=unit(0, attack=4), b1=unit(0, attack=2), a2=unit(1, vitality=9, defense=3))
    game.attack("a1", "a2").act("add_attacker", unit="b1")
    assert game.offered("block", "attacker") == {"a1", "b1"}
    assert game.rule("block", attacker="a2") == "DG-68"
    game.act("block", attacker="b1")
    assert [fact["amount"] for fact in game.facts if fact["type"] == "damaged"] == [4]
    assert (game["a1"]["occupied"], game["b1"]["occupied"]) == (True, True)
    assert game.counter("ap") == [3, 0]


def test_dg_g20_only_units_that_could_attack_alone_may_join():
    game = Position(a1=unit(0), b1=unit(0), b2=unit(0, occupied=True), e5=unit(0), a2=unit(1))
    assert game.attack("a1", "a2").offered("add_attacker", "unit") == {"b1"}
    rules = [game.rule("add_attacker", unit=other) for other in ("e5", "a1", "b2")]
    assert rules == ["DG-G20", "DG-G20", "DG-73"]


def test_dg_69_dg_74_separate_attacks_cost_1_ap_each_and_the_second_finds_the_blocker_occupied():
    game = Position(a1=unit(0), b1=unit(0), a2=unit(1, defense=3))
    game.attack("a1", "a2").act("commit_attack").act("block", attacker="a1").attack("b1", "a2")
    assert (game["a2"]["vitality"], game.step, game.counter("ap")) == (2, "main", [2, 0])


@pytest.mark.parametrize(
    ("attacker", "target", "hits"),
    [
        (unit(0, range=3), "a2", False),
        (unit(0, range=3), "a3", True),
        (unit(0, flying=True), "a2", True),
        (unit(0, flying=True, airborne=False), "a2", False),
    ],
)
def test_dg_59_dg_g18_an_airborne_unit_is_hit_only_at_range_or_from_the_air(attacker, target, hits):
    game = Position(a1=attacker, **{target: unit(1, flying=True)})
    if hits:
        assert game.attack("a1", target).act("no_block")[target]["vitality"] == 2
    else:
        assert game.rule("begin_attack", unit="a1") == "DG-G18"


def test_dg_59_dg_70_effects_reach_the_airborne_for_no_ap_and_the_grounded_are_normal_targets():
    hand = [spell("unit", do("damage"), do("ground")), CHAFF]
    game = Position(hands=[hand], a1=unit(0), a2=unit(1, flying=True, defense=5)).cast(
        "spell", "a2"
    )
    assert (game["a2"]["vitality"], game.step, game.counter("ap")) == (4, "main", [4, 0])
    assert game.attack("a1", "a2").act("no_block")["a2"]["vitality"] == 1


def test_dg_71_dg_g21_a_damaging_talent_is_a_lone_blockable_attack_that_reaches_the_airborne():
    game = Position(
        a1=unit(0, abilities=FIREBRAND, double_attack=True),
        a4=unit(0, range=2),
        a2=unit(1, flying=True),
        d1=unit(1),
    )
    assert game.act("use_talent", unit="a1").rule("choose_target", unit="d1") == "DG-G21"
    game.aim("a2").act("block", attacker="a1")
    assert (game["a2"]["vitality"], game["a1"]["occupied"], game.counter("ap")) == (2, True, [3, 0])
    assert game.rule("begin_attack", unit="a1") == "DG-61"


def test_dg_44_dg_71_a_damaging_talent_waits_a_turn_after_deploying():
    game = Position(hands=[[creature(vitality=1, abilities=FIREBRAND), CHAFF]], a2=unit(1))
    new = game.cast("creature", "@a1").at("a1")["id"]
    assert game.rule("use_talent", unit=new) == "DG-44"


def test_dg_g21_a_harmless_talent_is_free_occupies_and_works_once_a_turn():
    healer = unit(0, hurt=3, abilities=[ability("activated", "self", do("heal"))])
    game = Position(hands=[[spell("unit", do("unoccupy")), CHAFF]], a1=healer)
    game.act("use_talent", unit="a1")
    assert (game["a1"]["vitality"], game["a1"]["occupied"], game.counter("ap")) == (3, True, [4, 0])
    assert game.cast("spell", "a1").rule("use_talent", unit="a1") == "DG-G21"
    assert game.end_turns(2).act("use_talent", unit="a1")["a1"]["vitality"] == 4


def test_dg_05_dg_72_a_killed_unit_goes_to_the_boneyard_and_scores_its_printed_vitality():
    game = Position(a1=unit(0), a2=unit(1, vitality=5, hurt=2, occupied=True)).attack("a1", "a2")
    assert (game["a2"], game.keys("boneyard", 1)) == (None, ["unit-a2"])
    assert game.counter("kills") == [5, 0]


def test_dg_73_an_occupied_unit_neither_attacks_nor_maneuvers():
    game = Position(a1=unit(0, occupied=True), a2=unit(1))
    assert game.rule("begin_attack", unit="a1") == "DG-73"
    assert game.rule("begin_maneuver", unit="a1") == "DG-73"


def test_dg_76_a_unit_occupied_by_an_enemy_cannot_block():
    game = Position(hands=[[spell("unit", do("occupy")), CHAFF]], a1=unit(0), a2=unit(1, defense=5))
    game.cast("spell", "a2").attack("a1", "a2")
    assert (game["a2"]["vitality"], game.step) == (2, "main")
