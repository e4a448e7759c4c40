from projections.games.kit.state import Result
from projections.games.kit.viewers import ALL
from tests.projections.games.wartide.positions import Position


def captured(game):
    return [fact["space"] for fact in game.told("captured")]


def test_wt_30_a_capture_needs_an_adjacent_own_field_and_no_enemy_there():
    game = Position()
    for space in ("a4", "b4", "c5", "b2"):
        game.unit(0, "runner", space)
    game.unit(1, "runner", "b4")
    game.end_turn()
    assert captured(game) == ["a4"]


def test_wt_31_the_captured_card_is_discarded_and_the_capturers_top_card_replaces_it():
    game = Position()
    game.lay(1, "snare", "b4")
    game.stack_deck(0, "mine", "farm")
    game.unit(0, "runner", "b4")
    game.end_turn()
    assert game.discards(1) == ["snare"]
    assert game.fields()["b4"] == {"space": "b4", "controller": 0, "face": "down"}
    laid = game.zone("face_down", 0, ALL)["cards"][-1]
    assert (laid["card"], laid["space"], game.zone("deck", 0)["count"]) == ("mine", "b4", 1)


def test_wt_01_wt_02_capturing_the_home_wins_even_if_it_was_covered():
    game = Position()
    game.end_turn()
    game.give(1, "farm", resources=1)
    game.play("farm", "b6")
    game.hand_over(0, "b5")
    game.unit(0, "runner", "b6")
    game.end_turn()
    assert game.state.result is None
    game.end_turn()
    assert game.state.result == Result([0], "capture")


def test_wt_g16_captures_are_listed_once_so_a_field_just_taken_supports_no_other():
    game = Position()
    for space in ("c4", "c5", "a4"):
        game.unit(0, "runner", space)
    game.unit(1, "runner", "b3")
    game.end_turn()
    assert captured(game) == ["a4", "c4"]


def test_wt_g16_a_home_is_captured_before_any_other_field():
    game = Position()
    game.hand_over(0, "b5")
    game.unit(0, "runner", "a4")
    game.unit(0, "runner", "b6")
    game.end_turn()
    assert captured(game) == ["b6"]


def test_wt_g17_under_rules_1_one_capture_event_may_follow_each_capture():
    game = Position(rules=1)
    game.unit(0, "runner", "a4")
    game.unit(0, "runner", "c4")
    game.give(0, "plunder", "plunder", "dispatches", "farm", resources=1)
    assert game.refused("play", card=game.held("plunder")) == "WT-G17"
    game.do("end_turn")
    assert (game.step, captured(game)) == ("capture_event", ["a4"])
    assert game.refused("play", card=game.held("farm")) == "WT-G17"
    game.play("plunder")
    assert (game.resources(0), game.step, captured(game)) == (3, "capture_event", ["a4", "c4"])
    game.play("dispatches")
    assert (len(game.hand(0)), game.asked, game.step) == (4, [1], "main")


def test_wt_g17_capture_events_follow_one_capture_until_the_capturer_passes():
    game = Position()
    game.unit(0, "runner", "a4")
    game.give(0, "plunder", "plunder", "dispatches", resources=1)
    assert game.refused("play", card=game.held("plunder")) == "WT-G17"
    game.do("end_turn")
    game.play("plunder")
    game.play("plunder")
    assert (game.resources(0), game.step) == (5, "capture_event")
    game.do("pass")
    assert (game.hand(0), game.asked, game.step) == (["dispatches"], [1], "main")


def test_wt_g17_the_capturer_is_asked_with_any_card_and_a_resource_and_not_without():
    for cards, resources, step in [(["farm"], 1, "capture_event"), (["plunder"], 0, "main")]:
        game = Position()
        game.unit(0, "runner", "a4")
        game.give(0, *cards, resources=resources)
        game.do("end_turn")
        assert game.step == step


def test_wt_g17_a_capture_event_can_be_reacted_to():
    game = Position()
    game.unit(0, "runner", "a4")
    game.give(0, "plunder", resources=1)
    game.give(1, "intercept", resources=2)
    game.do("end_turn")
    game.do("pass")
    game.play("plunder")
    game.play("intercept")
    assert (game.resources(0), game.discards(0)) == (0, ["plunder"])


def token_on_b4():
    game = Position()
    game.stack_deck(0)
    runner = game.unit(0, "runner", "b4")
    game.end_turn()
    del game.state.units[runner]
    game.stack_deck(0, "farm", "farm")
    return game


def test_wt_g18_a_capture_with_an_empty_deck_stands_and_lays_a_token():
    game = token_on_b4()
    assert game.fields()["b4"] == {"space": "b4", "controller": 0, "face": "token"}
    assert game.state.result is None


def test_wt_g18_a_token_vanishes_when_covered_captured_or_destroyed():
    covering, capturing, destroying = token_on_b4(), token_on_b4(), token_on_b4()
    covering.end_turn()
    covering.play("farm", "b4")
    covering.pass_all()
    assert (covering.hand(0), covering.fields()["b4"]["face"]) == ([], "up")
    capturing.unit(1, "runner", "b4")
    capturing.end_turn()
    assert (capturing.discards(0), capturing.fields()["b4"]["face"]) == ([], "down")
    destroying.give(1, "sinkhole")
    destroying.play("sinkhole", "b4")
    assert (destroying.discards(0), "b4" in destroying.fields()) == ([], False)


def test_wt_g18_drawing_by_an_effect_from_an_empty_deck_loses():
    game = Position()
    game.stack_deck(0, "farm", "mine")
    game.unit(0, "runner", "b4")
    game.give(0, "dispatches")
    game.do("end_turn")
    game.play("dispatches")
    assert (game.state.result, game.hand(0)) == (Result([1], "deck_out"), ["mine"])
