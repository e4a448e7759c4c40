from types import SimpleNamespace

from projections.games.dolven import GAME
from projections.games.kit.cards import deck_of
from projections.games.kit.state import Result
from tests.projections.games.dolven.positions import (
    counters,
    effect,
    invent,
    keys,
    lives,
    offered,
    play,
    position,
    side,
    zone,
)
from tests.support.edits import Edits, counter, move, pick, put

edit = Edits(GAME)
CHARM = invent("charm", effect("static", "host", "power", 2), type="spell", cost=2)
STING = invent("sting", effect("on_play", "opponent", "lose_life", 2))


def at(*sides, **more):
    return SimpleNamespace(state=position(*sides, cards=[CHARM, STING], **more))


def test_no_life_loses_and_the_limits_on_life_mana_and_hand_hold():
    game = at(side("s1 s1 s1 s1 s1 s1 s1", available=30, committed=9))
    assert "above 20" in edit.refused(game, counter(0, "life", 1))
    assert "above 31" in edit.refused(game, counter(0, "mana", 2))
    assert "at most 7" in edit.refused(game, move(pick("deck", 0), "hand"))
    edit(game, counter(0, "life", -20))
    assert game.state.result == Result([1], "life")


def test_a_mercenary_sets_off_its_effect_only_if_asked():
    game = at(side("sting sting"))
    edit(game, move(pick("hand", 0), "battlefield"))
    assert lives(game.state) == [20, 20]
    edit(game, move(pick("hand", 0), "battlefield", triggers=True))
    assert lives(game.state) == [20, 18]


def test_spells_and_power_follow_an_edit():
    game = at(side("charm", "s3"))
    host = zone(game.state, "battlefield")["cards"][0]["id"]
    edit(game, put(host, "power", 1), move(pick("hand", 0), "spells", on=host))
    assert zone(game.state, "battlefield")["cards"][0]["power"] == 3
    edit(game, move(host, "hand"))
    assert (keys(game.state, "hand"), keys(game.state, "discard")) == (["s3"], ["charm"])


def test_a_spell_that_loses_every_host_comes_back_with_its_mana():
    game = at(side("charm", "s3", available=2))
    play(game.state, "cast charm")
    edit(game, move(pick("battlefield", 0), "discard"))
    assert (keys(game.state, "hand"), counters(game.state)["mana"]) == (["charm"], 2)
    assert "end_deployment" in offered(game.state)


def test_a_half_picked_combo_can_be_begun_again_once_the_hand_has_changed():
    game = at(side("s3 d3 i3"))
    play(game.state, "announce_combo triad", "pick_combo_card s3")
    edit(game, counter(0, "mana", 1))
    assert game.state.step == "pick_combo_card"
    edit(game, move(pick("deck", 0), "hand"))
    assert not any("picked" in card for card in zone(game.state, "hand")["cards"])
    assert "announce_combo triad" in offered(game.state)


def test_a_draw_that_waited_for_a_discard_goes_ahead_when_an_edit_makes_room():
    game = at(side(), side("s1 s1 s1 s1 s1 s1 s1"), phase="combat")
    play(game.state, "end_turn")
    edit(game, move(pick("hand", 1), "deck", at="bottom"))
    assert (game.state.step, keys(game.state, "hand", 1)[-1]) == ("deployment", "i9")


def test_a_card_marked_unsupported_plays_by_hand_with_a_reminder():
    odd = invent("odd", unsupported="When played, swap hands.")
    _, problems = GAME.for_hand_play(deck_of({"odd": 1}, {"odd": odd}))
    facts = play(position(side("odd", available=1), cards=[odd]), "deploy odd")
    assert (problems, facts[-1]["text"]) == ([], ["When played, swap hands."])
