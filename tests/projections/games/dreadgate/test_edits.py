from random import Random

from projections.games.dreadgate import GAME
from tests.projections.games.dreadgate.positions import (
    Position,
    ability,
    chaff,
    creature,
    do,
    unit,
)
from tests.support.edits import Edits, counter, move, pick, put, show

edit = Edits(GAME)


def test_no_vitality_kills_and_scores_but_a_move_to_the_boneyard_does_not():
    game = Position(kills=(10, 0), a1=unit(1), a2=unit(1))
    edit(game, move("a1", "boneyard"))
    assert game.counter("kills") == [10, 0]
    edit(game, put("a2", "vitality", 0))
    assert game.result == ([0], "kills")


def test_a_unit_cannot_stand_on_the_gate_or_on_a_friend():
    game = Position(a1=unit(0), a2=unit(0))
    assert "gate" in edit.refused(game, move("a1", "board", space="c3"))
    assert "a2 holds a card" in edit.refused(game, move("a1", "board", space="a2"))
    assert edit.refused(game, put("a1", "airborne", True)) == "That unit cannot fly."
    edit(game, put("a1", "vitality", 2), move("a1", "board", space="e5"))
    assert game.at("e5")["vitality"] == 2


def test_a_unit_sets_off_its_deploy_trigger_only_if_asked():
    herald = creature(abilities=[ability("on_deploy", "self", do("draw", 2))])
    for triggers, held in ((False, 0), (True, 2)):
        game = Position(hands=[[herald]])
        edit(game, move(pick("hand", 0), "board", triggers, space="a1"))
        assert game.zone("hand", 0)["count"] == held


def test_the_count_of_an_army_follows_its_units_and_the_last_one_loses():
    game = Position("tactical", hands=[[creature(vitality=3)]], a1=unit(0), e5=unit(1))
    assert "would tell" in edit.refused(game, move(pick("hand", 0), "set_aside"))
    edit(game, move("a1", "hand"))
    assert (game.counter("units_left"), game.counter("reserve_vitality")) == ([2, 1], [8, 0])
    edit(game, move("e5", "removed"))
    assert game.result == ([0], "last_standing")


def test_a_bot_remembers_a_card_that_it_was_shown():
    game = Position("tactical", hands=[[], [creature(vitality=3)]], a1=unit(0))
    edit(game, show(pick("hand", 1), 0))
    worlds = [GAME.resample(game.state, 0, Random(seed)) for seed in range(5)]
    assert {world.players[1].hand.cards[0].key for world in worlds} == {"creature"}


def test_a_play_that_cannot_be_paid_for_comes_back_with_the_cards_recycled():
    game = Position(hands=[[creature(vitality=3), *chaff(4)]])
    game.act("play", card="creature").aim("@a1").act("pay_recycle", card="chaff")
    edit(game, move(pick("hand", 0), "boneyard"))
    assert game.step == "payment"
    edit(game, move(pick("hand", 0), "boneyard"))
    assert (game.step, game.keys("hand", 0)) == ("main", ["chaff", "chaff", "creature"])


def test_a_declared_maneuver_is_dropped_if_an_edit_takes_its_space():
    game = Position(hands=[[], chaff(1)], a1=unit(0), e5=unit(1)).move("a1", "a2")
    edit(game, move("e5", "board", space="a2"))
    assert game.act("pass")["a1"]["space"] == "a1"


def test_an_attack_is_off_if_its_target_is_moved_away_before_the_block():
    game = Position(b1=unit(0), b2=unit(1)).attack("b1", "b2")
    edit(game, counter(1, "beyond", 1))
    assert game.step == "block"
    edit(game, move("b2", "board", space="e5"))
    assert (game.step, game["b2"]["vitality"]) == ("main", 5)


def test_ap_given_as_the_turn_ends_opens_the_action_phase_again():
    game = Position(hands=[[], chaff(1)]).act("end_turn")
    edit(game, counter(0, "ap", 2))
    assert (game.step, game.asked, game.counter("ap")) == ("main", 0, [2, 0])


def test_the_card_drawn_with_the_last_ap_stays_the_one_to_play():
    game = Position(hands=[chaff(1)], decks=[[creature(vitality=1), creature("later", 1)]])
    edit(game, counter(0, "ap", -3))
    game.act("draw")
    edit(game, move(pick("deck", 0), "hand"))
    assert game.rule("play", card="later") == "DG-G4"
    assert game.act("play", card="creature").step == "target"


def test_an_attack_that_is_being_gathered_costs_nothing_once_it_is_withdrawn():
    game = Position(b1=unit(0), a1=unit(0), b2=unit(1)).attack("b1", "b2")
    assert game.step == "coordination"
    edit(game, put("b1", "occupied", True))
    assert (game.step, game.counter("ap")) == ("main", [4, 0])
