import pytest

from tests.projections.games.dreadgate.positions import (
    Position,
    chaff,
    creature,
    spaces,
    unit,
)


def begun(mover, **others):
    """The unit on b2 begins a maneuver."""
    return Position(b2=mover, **others).act("begin_maneuver", unit="b2")


@pytest.mark.parametrize(
    ("moves", "speed", "expected"),
    [
        ("orthogonal", 1, "b1 a2 c2 b3"),
        ("diagonal", 1, "a1 c1 a3 c3"),
        ("all", 1, "a1 b1 c1 a2 c2 a3 b3 c3"),
        ("orthogonal", 2, "b1 a2 c2 b3 a1 c1 a3 c3 d2 b4"),
    ],
)
def test_dg_50_dg_g12_a_unit_moves_up_to_its_speed_and_may_turn(moves, speed, expected):
    assert begun(unit(0, moves=moves, speed=speed)).ends() == spaces(expected)


def test_dg_50_a_maneuver_costs_1_ap_and_ends_on_a_vacant_space():
    game = begun(unit(0), a1=unit(1))
    assert game.rule("maneuver", to="a1", airborne=False) == "DG-50"
    assert game.rule("maneuver", to="b4", airborne=False) == "DG-50"
    assert game.rule("maneuver", to="b2", airborne=False) == "DG-50"
    assert game.rule("maneuver", to="f6", airborne=False) == "DG-26"
    assert game.rule("maneuver", to="b1", airborne=True) == "DG-54"
    game.act("maneuver", to="b1", airborne=False)
    assert (game["b2"]["space"], game.counter("ap")) == ("b1", [3, 0])


def test_dg_50_a_boxed_in_unit_is_offered_no_maneuver():
    game = Position(a1=unit(0, moves="diagonal"), b2=unit(1))
    assert game.rule("begin_maneuver", unit="a1") == "DG-50"


def test_dg_g12_a_walker_crosses_no_unit():
    game = begun(unit(0, moves="orthogonal", speed=2), c2=unit(0), b3=unit(1, flying=True))
    assert game.ends() == spaces("b1 a2 a1 c1 a3")
    assert game.rule("maneuver", to="d2", airborne=False) == "DG-G12"


def test_dg_51_dg_g19_one_maneuver_a_turn_or_two_if_swift():
    game = Position(a1=unit(0), e1=unit(0, swift=True))
    assert game.move("a1", "a2").rule("begin_maneuver", unit="a1") == "DG-51"
    assert game.move("e1", "e2").move("e1", "e3").rule("begin_maneuver", unit="e1") == "DG-51"
    assert game.counter("ap") == [1, 0]


def test_dg_52_dg_g15_infiltrate_stops_on_one_grounded_enemy():
    spy = unit(0, infiltrate=True, speed=2, moves="orthogonal")
    game = begun(spy, c2=unit(1), b1=unit(0), a2=unit(1, flying=True))
    assert game.ends() == spaces("c2 b3 a3 c3 b4")
    assert game.rule("maneuver", to="a2", airborne=False) == "DG-G15"


def test_dg_g15_a_pair_melees_outsiders_hit_either_and_no_third_unit_joins():
    game = Position(
        b2=unit(0, infiltrate=True), c1=unit(0, infiltrate=True), c2=unit(1, vitality=9)
    )
    game.move("b2", "c2").act("begin_maneuver", unit="c1")
    assert game.rule("maneuver", to="c2", airborne=False) == "DG-G15"
    game.act("maneuver", to="d1", airborne=False)
    game.attack("b2", "c2").act("add_attacker", unit="c1").act("no_block")
    assert game["c2"]["vitality"] == 3
    assert game.end_turns().attack("c2", "b2")["b2"]["vitality"] == 2


def test_dg_06_dg_53_a_unit_printed_5_and_damaged_by_2_scores_3_at_the_gate():
    game = Position(b2=unit(0, vitality=5, hurt=2)).move("b2", "c3")
    assert (game.counter("beyond"), game.keys("beyond", 0), game["b2"]) == (
        [3, 0],
        ["unit-b2"],
        None,
    )


def test_dg_53_no_path_goes_through_the_gate():
    game = begun(unit(0, moves="diagonal", speed=2))
    assert game.ends() == spaces("a1 c1 a3 c3 d2 b4")
    assert game.rule("maneuver", to="d4", airborne=False) == "DG-53"


def flyer(**fields):
    return unit(0, flying=True, moves="orthogonal", **fields)


def test_dg_54_a_flyer_has_speed_3_airborne_and_1_grounded():
    game = Position(a1=flyer(), e1=flyer(airborne=False))
    assert (game["a1"]["speed"], game["e1"]["speed"]) == (3, 1)
    assert game.act("begin_maneuver", unit="e1").ends() == spaces("d1 e2")


def test_dg_55_dg_56_an_airborne_unit_crosses_cards_and_stops_on_none():
    game = Position(a1=flyer(), b1=unit(1), a2=unit(0))
    game.lay(1, "hidden-sanctum", "c1")
    game.act("begin_maneuver", unit="a1")
    assert game.ends(airborne=True) == spaces("d1 b2 c2 a3 b3 a4")
    assert game.rule("maneuver", to="c1", airborne=True) == "DG-55"
    assert game.rule("maneuver", to="b1", airborne=True) == "DG-55"


def test_dg_57_dg_g16_dg_g17_a_flyer_flies_up_to_2_and_lands_even_on_a_place():
    game = Position(a1=flyer())
    game.lay(1, "hidden-sanctum", "c1")
    assert game.act("begin_maneuver", unit="a1").ends() == spaces("a1 b1 c1 a2 b2 a3")
    assert game.rule("maneuver", to="d1", airborne=False) == "DG-57"
    game.act("maneuver", to="c1", airborne=False)
    assert (game["a1"]["airborne"], game.counter("ap")) == (False, [3, 0])


def test_dg_57_dg_g16_a_flyer_takes_off_and_flies_up_to_2():
    game = Position(a1=flyer(airborne=False), b1=unit(1)).act("begin_maneuver", unit="a1")
    assert game.ends(airborne=True) == spaces("a1 c1 a2 b2 a3")


def test_dg_55_a_flyer_on_a_place_must_leave_it_to_take_off():
    game = Position(a1=flyer(airborne=False))
    game.lay(1, "hidden-sanctum", "a1")
    assert game.act("begin_maneuver", unit="a1").rule("maneuver", to="a1", airborne=True) == "DG-55"


def test_dg_58_dg_g17_an_airborne_unit_neither_enters_nor_crosses_the_gate():
    game = Position(c2=flyer()).act("begin_maneuver", unit="c2")
    assert game.rule("maneuver", to="c3", airborne=False) == "DG-58"
    assert game.rule("maneuver", to="c3", airborne=True) == "DG-58"
    assert game.rule("maneuver", to="c4", airborne=True) == "DG-G17"
    game.act("maneuver", to="c2", airborne=False).end_turns(2)
    assert game.move("c2", "c3").counter("beyond") == [5, 0]


def test_dg_g17_a_hastened_flyer_still_enters_the_gate_only_in_one_step():
    game = Position(c1=flyer(airborne=False))
    game.attach(0, "strider-boots", "c1")
    assert "a1" in game.act("begin_maneuver", unit="c1").ends()
    assert game.rule("maneuver", to="c3", airborne=False) == "DG-G17"


def test_dg_g16_a_flyer_deploys_airborne_unless_the_space_holds_a_card():
    game = Position(hands=[[creature(vitality=1, flying=True)] * 2 + chaff(2)])
    game.lay(1, "hidden-sanctum", "e5")
    game.cast("creature", "@a1").cast("creature", "@e5")
    assert (game.at("a1")["airborne"], game.at("e5")["airborne"]) == (True, False)
