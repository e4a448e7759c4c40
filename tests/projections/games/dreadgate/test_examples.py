"""The rulebook's worked examples, with invented cards."""

import pytest

from tests.projections.games.dreadgate.positions import (
    LEGEND,
    SKILL,
    Position,
    chaff,
    creature,
    talent,
    unit,
)


def test_a_cost_of_5_is_met_by_2_influence_and_3_recycled_cards():
    game = Position(hands=[[creature(), *chaff(3)]], a1=unit(0, **{**LEGEND, "influence": 2}))
    game.act("play", card="creature").aim("@e5").act("pay_occupy", unit="a1")
    for _ in range(3):
        game.act("pay_recycle", card="chaff")
    assert (game.at("e5")["card"], game.keys("hand", 0)) == ("creature", [])


@pytest.mark.parametrize(("points", "recycled"), [(0, 3), (3, 0), (1, 2)])
def test_a_talent_of_cost_3_takes_cards_or_talent_points_or_both(points, recycled):
    payer = unit(0, **{**SKILL, "talent_points": points})
    game = Position(hands=[[talent("idle", cost=3), *chaff(3)]], a1=payer).act("play", card="idle")
    if points:
        game.act("pay_occupy", unit="a1")
    for _ in range(recycled):
        game.act("pay_recycle", card="chaff")
    assert (game.keys("boneyard", 0), len(game.keys("hand", 0))) == (["idle"], 3 - recycled)


def test_hidden_sanctum_heals_its_visitor_1_a_round():
    game = Position(a1=unit(0, hurt=3))
    game.lay(1, "hidden-sanctum", "a1")
    assert [game.end_turns(2)["a1"]["vitality"] for _ in range(2)] == [3, 4]


def test_ambush_kills_a_unit_of_4_as_it_is_deployed():
    game = Position(hands=[[creature(vitality=4), *chaff(4)], ["ambush", *chaff(3)]])
    game.cast("creature", "@a1").cast("ambush")
    assert game.keys("boneyard", 0) == ["creature"]


@pytest.mark.parametrize("airborne", [True, False])
def test_a_flyer_goes_2_spaces_as_it_lands_or_takes_off(airborne):
    game = Position(a1=unit(0, flying=True, airborne=airborne)).act("begin_maneuver", unit="a1")
    assert game.rule("maneuver", to="a4", airborne=not airborne) == "DG-57"
    game.act("maneuver", to="a3", airborne=not airborne)
    assert (game.at("a3")["airborne"], game.counter("ap")[0]) == (not airborne, 3)


def test_an_attack_of_7_deals_2_through_a_defense_of_5_and_7_unblocked():
    def attacked():
        return Position(a1=unit(0, attack=7), a2=unit(1, vitality=9, defense=5)).attack("a1", "a2")

    assert attacked().act("block", attacker="a1")["a2"]["vitality"] == 7
    assert attacked().act("no_block")["a2"]["vitality"] == 2


def test_a_unit_of_5_that_took_2_damage_scores_5_if_killed_and_3_at_the_gate():
    killed = Position(a1=unit(0), a2=unit(1, hurt=2)).attack("a1", "a2").act("no_block")
    assert killed.counter("kills") == [5, 0]
    assert Position(c2=unit(0, hurt=2)).move("c2", "c3").counter("beyond") == [3, 0]
