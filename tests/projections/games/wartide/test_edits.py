from projections.games.wartide import GAME
from tests.projections.games.wartide.positions import Match, Position, design
from tests.support.edits import Edits, counter, move, pick, put

edit = Edits(GAME)
BOLT = design("bolt", "event", {"timing": "main", "effect": "damage", "target": "unit", "n": 1})


def test_lethal_damage_destroys_and_leaves_the_equipment():
    game = Position()
    gear = next(key for key, card in GAME.cards.items() if card.type == "equipment")
    unit = game.unit(1, "spearhand", "b4", gear)
    edit(game, move(unit, "units", space="a2"), put(unit, "damage_taken", 30))
    assert (game.discards(1), game.loose()) == (["spearhand"], [(gear, "a2")])


def test_a_field_is_handed_over_by_swapping_its_card_and_a_hole_is_filled():
    game = Position()
    game.holes("c3")
    lay = move(pick("deck", 0), "face_down", space="a4")
    assert "has a card" in edit.refused(game, lay)
    edit(game, move(pick("face_down", 1, {"space": "a4"}), "discard"), lay, by=0)
    edit(game, move(pick("deck", 1), "face_down", space="c3"))
    assert [game.fields()[space]["controller"] for space in ("a4", "c3")] == [0, 1]
    home = move(pick("fields", 1), "hand")
    assert "only by capture" in edit.refused(
        game, home, move(pick("deck", 0), "face_down", space="b6")
    )


def test_impossible_spaces_are_refused():
    game = Position()
    unit = game.unit(0, "spearhand", "b3")
    game.holes("c3")
    assert edit.refused(game, move(unit, "units", space="c3")) == "c3 is a hole."
    assert edit.refused(game, move(unit, "units", space="e1")) == "The board ends at c6."
    assert "not equipment" in edit.refused(game, move(unit, "loose", space="a1"))


def test_the_mulligan_goes_on_with_a_larger_hand_and_a_short_deck():
    game = Match()
    game.do("keep", seat=1)
    draw = move(pick("deck", 0), "hand")
    assert "at most 10" in edit.refused(game, *[draw] * 4)
    edit(game, *[draw] * 3)
    edit(game, *[move(pick("deck", 0), "discard")] * (game.zone("deck", 0)["count"] - 2))
    assert game.asked == [0]
    game.do("mulligan", cards=[card["id"] for card in game.zone("hand", 0, 0)["cards"]])
    assert len(game.hand(0)) == 2


def test_a_card_that_loses_its_last_target_comes_back_with_its_cost():
    game = Position("duel", BOLT)
    unit = game.unit(1, "spearhand", "b4")
    game.give(0, "bolt", resources=1)
    game.play("bolt")
    edit(game, move(unit, "hand"))
    assert (game.step, game.hand(0), game.resources(0)) == ("main", ["bolt"], 1)


def test_what_waits_on_the_stack_is_checked_again_after_an_edit():
    game = Position()
    unit = game.unit(0, "spearhand", "b3")
    game.give(1, "sidestep")
    game.march(unit, "b4")
    edit(game, move(unit, "units", space="a1"))
    game.do("pass")
    assert (game.seen(unit)["space"], len(game.told("foiled"))) == ("a1", 1)


def test_a_seat_that_can_no_longer_react_is_not_asked():
    game = Position()
    unit = game.unit(0, "spearhand", "b3")
    game.give(1, "sidestep", resources=1)
    game.march(unit, "b4")
    edit(game, counter(1, "resources", -1))
    assert (game.seen(unit)["space"], game.asked) == ("b4", [0])


def test_an_attack_with_no_target_left_can_be_made_again():
    game = Position()
    unit, target = game.unit(0, "spearhand", "b3"), game.unit(1, "breaker", "b4")
    game.do("activate", unit=unit), game.do("stay"), game.do("begin_attack", source=unit)
    edit(game, move(target, "units", space="c6"))
    edit(game, move(target, "units", space="b4"))
    game.strike(unit, target)
    assert game.seen(target)["damage_taken"] == 2
