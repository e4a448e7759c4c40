import pytest

from projections.games.kit.state import Result
from projections.games.wartide import GAME
from tests.projections.games.wartide.positions import Match, Position, design


def test_wt_20_income_comes_first_then_start_effects_then_one_draw():
    game = Position()
    game.unit(1, "surgeon", "b5", damage=1)
    game.end_turn()
    kinds = [fact["type"] for fact in game.facts]
    assert kinds == ["end_step", "turn_began", "income", "triggered", "healed", "drew"]


def test_wt_22_only_the_starting_player_skips_the_first_draw():
    match = Match()
    match.keep_all()
    assert (len(match.hand(0)), match.resources(0)) == (7, 3)
    match.end_turn()
    assert len(match.hand(1)) == 8
    match.end_turn()
    assert len(match.hand(0)) == 8


def test_wt_21_wt_g6_resources_and_cards_pile_up_without_a_cap():
    match = Match()
    match.keep_all()
    for _ in range(20):
        match.end_turn()
    assert (match.resources(0), len(match.hand(0))) == (33, 17)


def test_wt_g7_only_the_active_player_collects_and_a_contested_field_still_pays():
    game = Position()
    game.lay(1, "mine", "b4", face_up=True)
    game.unit(0, "runner", "b4")
    game.unit(1, "sutler", "b4")
    game.unit(0, "sutler", "b1")
    game.end_turn()
    assert (game.resources(0), game.resources(1)) == (0, 6)  # Keep 3, Mine 2, Sutler 1


def test_wt_11_only_the_starting_field_has_its_home_bonus():
    game = Position()
    game.lay(1, "keep", "a6", face_up=True)
    game.end_turn()
    assert game.resources(1) == 4


def test_wt_13_a_face_down_field_has_no_text():
    game = Position()
    game.lay(1, "mine", "a6")
    game.lay(1, "watchtower", "b5")
    slinger = game.unit(1, "slinger", "b5")
    game.end_turn()
    assert (game.resources(1), game.seen(slinger)["stats"]["range"]) == (3, 2)


def test_wt_23_cards_and_activations_mix_in_any_order_and_each_card_is_paid_for():
    game = Position()
    runner = game.unit(0, "runner", "b1")
    game.give(0, "spearhand", "raider", "slinger", resources=5)
    game.play("spearhand", "a1")
    game.march(runner, "b2")
    game.do("end_activation")
    game.play("raider", "c1")
    assert game.resources(0) == 1
    assert game.refused("play", card=game.held("slinger")) == "WT-23"


def test_wt_29_end_effects_come_before_captures():
    game = Position()
    game.unit(0, "grenadier", "b4")
    game.unit(1, "runner", "b4")
    game.end_turn()
    assert game.discards(1)[0] == "runner"
    assert game.fields()["b4"]["controller"] == 0


def test_wt_g15_triggers_fire_oldest_first_on_their_players_turn_and_open_no_window():
    game = Position()
    older, newer = game.unit(0, "grenadier", "c3"), game.unit(0, "grenadier", "a3")
    victims = [game.unit(1, "breaker", space) for space in ("a3", "c3")]
    game.unit(1, "grenadier", "a3")
    game.give(1, "sidestep")
    game.do("end_turn")
    assert [fact["id"] for fact in game.told("triggered")] == [older, newer]
    assert [game.seen(unit)["damage_taken"] for unit in (*victims, newer)] == [1, 1, 0]
    assert (game.asked, game.step) == ([1], "main")


def test_wt_03_drawing_from_an_empty_deck_loses():
    game = Position()
    game.stack_deck(1)
    game.end_turn()
    assert game.state.result == Result([0], "deck_out")
    assert game.asked == []


def test_wt_g28_the_game_is_drawn_as_turn_200_ends():
    game = Position()
    game.state.turn = 199
    game.end_turn()
    assert (game.state.turn, game.state.result) == (200, None)
    game.end_turn()
    assert (game.state.turn, game.state.result) == (200, Result([], "turn_limit"))


def test_a_lasting_bonus_outlives_the_turn_and_a_stat_never_drops_below_0():
    line = {"timing": "main", "effect": "modify", "target": "unit", "stat": "range", "n": -5}
    game = Position("duel", design("fog", "event", {**line, "duration": "lasting"}))
    slinger = game.unit(1, "slinger", "b5")
    game.give(0, "fog")
    game.play("fog", slinger)
    game.end_turn()
    assert game.seen(slinger)["stats"]["range"] == 0


def more_fields(game):
    game.hand_over(0, "a4")
    game.unit(1, "bombard", "b1")


def a_nearer_unit(game):
    game.unit(0, "runner", "a5")
    game.unit(1, "bombard", "b4")


def any_unit_at_all(game):
    game.unit(0, "runner", "a1")
    game.stack_deck(0)


def dearer_units(game):
    game.unit(0, "raider", "b3")
    game.unit(1, "runner", "b4", "crossbow")
    game.stack_deck(0)


def a_larger_deck(game):
    game.stack_deck(1, "farm")


@pytest.mark.parametrize(
    "lead", [more_fields, a_nearer_unit, any_unit_at_all, dearer_units, a_larger_deck]
)
def test_wt_g29_the_first_difference_decides_a_game_out_of_time(lead):
    game = Position()
    lead(game)
    assert GAME.tiebreak(game.state, needs_winner=False) == Result([0], "tiebreak")


def test_wt_g29_a_level_game_is_drawn_or_goes_to_the_side_that_went_second():
    game = Position()
    game.give(0, "breaker")
    game.give(1, "snare")
    game.play("breaker", "b1")
    assert GAME.tiebreak(game.state, needs_winner=False).winners == []
    assert GAME.tiebreak(game.state, needs_winner=True).winners == [1]
