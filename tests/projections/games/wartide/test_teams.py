from projections.games.kit.state import Result
from projections.games.wartide import GAME
from tests.projections.games.wartide.positions import Match, Position, design


def test_wt_g26_four_grids_and_turns_that_alternate_between_the_sides():
    match = Match("2v2", first=3)
    fields = match.fields()
    homes = {field["controller"]: space for space, field in fields.items() if field.get("home")}
    assert homes == {0: "b1", 2: "e1", 1: "b6", 3: "e6"}
    assert [fields[space]["controller"] for space in ("c3", "d3", "c4", "d4")] == [0, 2, 1, 3]
    match.keep_all()
    for _ in range(4):
        match.end_turn()
    assert [fact["seat"] for fact in match.told("turn_began")] == [3, 0, 1, 2, 3]


def test_wt_g26_a_teammates_field_supports_a_capture_and_is_never_captured():
    game = Position("2v2")
    game.unit(0, "runner", "d3")
    game.unit(0, "runner", "e4")
    game.unit(2, "runner", "e4")
    game.unit(2, "runner", "f4")
    game.end_turn()
    assert [game.fields()[space]["controller"] for space in ("d3", "e4", "f4")] == [2, 0, 3]


def test_wt_g26_a_teammates_units_are_friendly_but_not_ones_own():
    game = Position("2v2")
    own, ally = game.unit(0, "spearhand", "c3"), game.unit(2, "runner", "c3")
    game.give(0, "plate", "farm", "volley")
    assert game.refused("activate", unit=ally) == "WT-G26"
    assert game.refused("play", card=game.held("volley")) == "WT-G15"
    game.play("plate")
    assert game.offered("unit") == [own]
    game.do("choose_target", unit=own)
    game.play("farm")
    assert game.refused("choose_target", space="d3") == "WT-26"


def test_wt_g22_both_opponents_are_asked_in_turn_order_and_the_teammate_is_not():
    game = Position("2v2")
    game.end_turn()
    for seat in (0, 2, 3):
        game.give(seat, "farm")
    game.march(game.unit(1, "runner", "b6"), "b5")
    game.pass_all()
    assert [fact["seat"] for fact in game.told("passed")] == [2, 0]


def about_to_take_b6():
    game = Position("2v2")
    game.hand_over(0, "b5")
    game.unit(0, "runner", "b6")
    return game


def test_wt_g27_an_eliminated_players_cards_are_discarded_except_their_fields():
    game = about_to_take_b6()
    game.lay(1, "watchtower", "c6", face_up=True)
    fallen, ally = game.unit(1, "raider", "a6"), game.unit(3, "raider", "c6")
    game.state.units[fallen].gear.append(game.card("spurs", 3))
    game.state.units[ally].gear.append(game.card("javelins", 1))
    game.drop(1, "plate", "f1")
    game.give(1, "mine", resources=0)
    game.end_turn()
    assert sorted(game.discards(1)) == ["javelins", "keep", "mine", "plate", "raider"]
    assert game.loose() == [("spurs", "a6")]
    assert (len(game.fields()), game.fields()["c6"]["controller"]) == (36, None)
    assert game.seen(ally)["stats"]["range"] == 0
    assert (game.state.result, game.asked, game.state.turn) == (None, [2], 2)


def test_wt_g27_anyone_may_capture_an_eliminated_players_fields_their_home_included():
    game = Position("2v2")
    game.stack_deck(1)
    game.end_turn()
    assert (game.asked, "home" in game.fields()["b6"]) == ([2], False)
    game.end_turn()
    game.hand_over(3, "c6")
    game.unit(3, "runner", "b6")
    game.end_turn()
    assert (game.fields()["b6"]["controller"], game.state.result) == (3, None)


def test_wt_g27_a_player_eliminated_in_a_chain_loses_their_place_on_the_stack_and_their_turn():
    scry = design("scry", "event", {"timing": "react", "effect": "draw", "n": 1})
    game = Position("2v2", scry)
    runner = game.unit(1, "runner", "b6")
    game.stack_deck(0)
    game.give(0, "volley", "scry")
    game.give(1, "sidestep")
    game.play("volley", runner)
    game.play("sidestep", runner, "b5")
    game.play("scry")
    assert sorted(game.discards(0)) == ["scry", "volley"]
    assert (game.seen(runner)["space"], game.asked, game.step) == ("b5", [1], "main")


def test_wt_01_a_side_wins_together_once_both_opponents_are_out():
    game = about_to_take_b6()
    game.stack_deck(2)
    game.stack_deck(3)
    game.end_turn()
    assert game.state.result == Result([0, 2], "deck_out")


def test_wt_g20_fields_slide_toward_the_next_opponent_who_is_still_in():
    game = Position("2v2")
    game.stack_deck(1)
    for _ in range(3):
        game.end_turn()
    game.holes("a4", "b4", "c4", "d4", "e4")
    game.give(0, "sinkhole")
    game.play("sinkhole", "f4")
    game.pass_all()
    assert [space for space, f in game.fields().items() if f.get("home")] == ["b2", "e2", "e6"]


def test_wt_g29_more_players_left_outranks_more_fields():
    game = Position("2v2")
    game.stack_deck(1)
    game.end_turn()
    game.hand_over(3, *(column + row for column in "abcdef" for row in "23"))
    assert GAME.tiebreak(game.state, needs_winner=False).winners == [0, 2]


def test_a_player_concedes_for_their_whole_side():
    game = Position("2v2")
    GAME.on_concede(game.state, 2)
    assert (game.state.result.winners, game.asked) == ([1, 3], [])
