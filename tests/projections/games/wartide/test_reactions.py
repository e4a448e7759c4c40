import pytest

from projections.games.wartide import GAME
from tests.projections.games.wartide.positions import Position, design


def dodged_attack(follow):
    game = Position()
    attacker, target = game.unit(0, "spearhand", "b3"), game.unit(1, "breaker", "b4")
    game.give(0, "sidestep", resources=1)
    game.give(1, "sidestep", resources=1)
    game.attack(attacker, target)
    game.play("sidestep", target, "b5")
    if follow:
        game.play("sidestep", attacker, "b4")
    else:
        game.do("pass")
    return game, attacker, target


def test_wt_37_wt_g24_a_target_that_steps_out_of_range_foils_the_attack_which_is_spent():
    game, _, target = dodged_attack(follow=False)
    assert (game.seen(target)["space"], game.seen(target)["damage_taken"]) == ("b5", 0)
    game.unit(1, "runner", "b3")
    assert game.actions() == [{"type": "end_activation"}]


def test_wt_38_the_target_steps_away_the_attacker_follows_and_the_attack_lands():
    game, attacker, target = dodged_attack(follow=True)
    assert (game.seen(attacker)["space"], game.seen(target)["space"]) == ("b4", "b5")
    assert game.seen(target)["damage_taken"] == 2
    assert (game.resources(0), game.resources(1)) == (0, 0)


def test_wt_38_wt_g23_the_rulebooks_example_works_with_an_ordinary_move_event():
    game = Position()
    attacker, target = game.unit(0, "spearhand", "b3"), game.unit(1, "breaker", "b4")
    game.give(0, "forced-march", resources=1)
    game.give(1, "sidestep", resources=1)
    game.attack(attacker, target)
    game.play("sidestep", target, "b5")
    game.play("forced-march", attacker, "b4")
    assert (game.seen(attacker)["space"], game.seen(target)["space"]) == ("b4", "b5")
    assert game.seen(target)["damage_taken"] == 2


def test_wt_g23_only_the_active_player_replies_with_main_phase_events_and_with_no_other_card():
    game = Position("2v2")
    mover, other = game.unit(0, "breaker", "b3"), game.unit(3, "breaker", "e6")
    game.give(0, "volley", "raider", "farm", "plate", "plunder", "snare")
    game.give(2, "volley")
    game.give(3, "sidestep", "volley")
    game.march(mover, "b4")
    game.play("sidestep", other, "e5")
    assert game.offered("card") == [game.held("volley")]
    assert game.refused("play", card=game.held("raider")) == "WT-G23"
    assert game.refused("play", card=game.held("plunder")) == "WT-G17"
    assert game.refused("play", card=game.held("snare")) == "WT-G21"
    game.play("volley", other)
    assert (game.asked, game.refused("play", card=game.held("volley"))) == ([3], "WT-G23")
    game.do("pass")
    assert (game.seen(other)["space"], game.seen(other)["damage_taken"]) == ("e6", 2)
    game.do("pass", seat=0)
    assert (game.asked, game.refused("play", card=game.held("volley"))) == ([2], "WT-G23")
    game.do("pass")
    assert (game.seen(other)["space"], game.seen(mover)["space"], game.asked) == ("e5", "b3", [3])


def test_wt_g23_a_reply_in_the_end_step_can_save_a_capture():
    game = Position()
    game.unit(0, "runner", "b4")
    guard = game.unit(1, "runner", "b5")
    game.give(0, "volley", resources=2)
    game.give(1, "sidestep", resources=1)
    game.do("end_turn")
    game.play("sidestep", guard, "b4")
    game.play("volley", guard)
    assert game.fields()["b4"]["controller"] == 0


def test_wt_g23_a_chain_has_no_cap_and_ends_when_the_cards_run_out():
    game = Position()
    units = [game.unit(seat, "breaker", "b3") for seat in (0, 1)]
    for seat in (0, 1):
        game.give(seat, *["sidestep"] * 6, resources=9)
    game.march(units[0], "b2")
    for height in range(1, 13):
        table, (seat,) = game.table(), game.asked
        assert len(table["stack"]) == height
        assert table["counters"][seat]["reactions_left"] == len(game.hand(seat))
        game.play("sidestep", units[seat], "a3")
    assert (game.table()["stack"], game.step, game.hand(0), game.hand(1)) == ([], "attack", [], [])


def test_wt_36_wt_g21_a_play_a_move_an_attack_and_a_capture_each_open_one_window():
    game = Position()
    raider, enemy = game.unit(0, "raider", "b3"), game.unit(1, "runner", "b4")
    game.give(0, "forced-march", resources=1)
    game.give(1, "farm", resources=1)
    windows = []

    def pass_in_window():
        assert (game.asked, GAME.in_window(game.state, 1)) == ([1], True)
        windows.append(game.table()["stack"][-1]["kind"])
        game.do("pass")

    game.play("forced-march", raider, "b2")
    pass_in_window()
    game.march(raider, "b4")
    pass_in_window()
    game.strike(raider, enemy)
    pass_in_window()
    game.do("end_activation")
    game.do("end_turn")
    pass_in_window()
    assert windows == ["play", "move", "attack", "capture"]
    assert len(game.told("passed")) == 4


@pytest.mark.parametrize(
    ("hand", "resources", "asked"), [(["breaker"], 1, [1]), (["sidestep"], 0, [0]), ([], 5, [0])]
)
def test_wt_g22_a_seat_is_asked_if_it_has_any_card_and_a_resource(hand, resources, asked):
    game = Position()
    game.give(1, *hand, resources=resources)
    game.march(game.unit(0, "runner", "b1"), "b2")
    assert game.asked == asked


def test_wt_g25_a_seat_that_can_only_pass_is_still_asked():
    game = Position()
    game.give(1, "volley", "brace")
    game.unit(1, "runner", "b6")
    game.march(game.unit(0, "runner", "b1"), "b2")
    assert game.actions() == [{"type": "pass"}]
    assert game.refused("play", card=game.held("volley")) == "WT-36"
    assert game.refused("play", card=game.held("brace")) == "WT-G21"


def test_wt_g23_only_a_react_event_with_no_window_fits_its_players_main_phase():
    game = Position()
    runner = game.unit(0, "runner", "b1")
    game.give(0, "sidestep", "brace")
    assert game.offered("card") == [game.held("sidestep")]
    assert game.refused("play", card=game.held("brace")) == "WT-36"
    game.play("sidestep", runner, "b2")
    assert game.seen(runner)["space"] == "b2"


def full_stack(mode):
    """Under rules 1, every seat makes its three reactions to one move."""
    game = Position(mode, rules=1)
    seats = range(game.state.seats)
    units = [game.unit(seat, "breaker", "b3") for seat in seats]
    for seat in seats:
        game.give(seat, *["sidestep"] * 4, "forced-march")
    game.march(units[0], "b2")
    for _ in range(3 * len(seats)):
        yield game
        game.play("sidestep", units[game.asked[0]])
        yield game
        game.do("choose_target", space="a3")


@pytest.mark.parametrize(("mode", "height"), [("duel", 7), ("2v2", 13)])
def test_wt_g23_under_rules_1_three_reactions_each_fill_the_stack(mode, height):
    steps = [(game, len(game.table()["stack"])) for game in full_stack(mode)]
    game, before_the_last = steps[-1]
    assert before_the_last + 1 == height
    assert (game.table()["stack"], game.asked, game.step) == ([], [0], "attack")
    assert all(game.hand(seat).count("sidestep") == 1 for seat in range(game.state.seats))
    assert all(seat["reactions_left"] == 3 for seat in game.table()["counters"])


def test_wt_g23_under_rules_1_a_reply_must_be_a_react_event():
    game = Position("2v2", rules=1)
    mover, other = game.unit(0, "breaker", "b3"), game.unit(3, "runner", "e6")
    game.give(0, "forced-march")
    game.give(1, "farm")
    game.give(3, "sidestep", "farm")
    game.march(mover, "b4")
    game.do("pass", seat=1)
    game.play("sidestep", other, "e5")
    assert game.table()["stack"][-1]["targets"] == [{"id": other}, {"space": "e5"}]
    assert game.refused("play", card=game.held("forced-march")) == "WT-G23"
    game.do("pass", seat=0)
    assert (game.seen(other)["space"], game.seen(mover)["space"], game.asked) == ("e5", "b3", [3])


@pytest.mark.parametrize("mode", ["duel", "2v2"])
def test_a_snapshot_in_the_middle_of_a_chain_is_exactly_that_position(mode):
    def sights(state):
        (seat,) = GAME.waiting_on(state)
        tables = [GAME.view(state, viewer) for viewer in range(state.seats)]
        return seat, GAME.actions(state, seat), GAME.prompt(state, seat), tables

    saved = [(game, GAME.dump(game.state), sights(game.state)) for game in full_stack(mode)]
    game = saved[0][0]
    ending = GAME.dump(game.state)
    for _, snapshot, seen in saved:
        game.state = GAME.load(snapshot)
        GAME.on_rewind(game.state)
        assert sights(game.state) == seen
        while game.step != "attack":
            plays = game.actions("play") or game.actions("choose_target")
            action = next((a for a in plays if a.get("space") == "a3"), plays[0])
            game.do(action.pop("type"), **action)
        assert GAME.dump(game.state) == ending


def test_wt_g24_a_move_needs_a_route_from_where_the_unit_now_is():
    game = Position()
    spearhand, enemy = game.unit(0, "spearhand", "b2"), game.unit(1, "runner", "b6")
    game.give(0, "sidestep", resources=1)
    game.give(1, "sidestep", resources=1)
    game.march(spearhand, "b4")
    game.play("sidestep", enemy, "a6")
    game.play("sidestep", spearhand, "b1")
    assert (game.seen(spearhand)["space"], game.step) == ("b1", "attack")


@pytest.mark.parametrize(
    ("key", "step", "space"), [("raider", "main", None), ("breaker", "attack", "b4")]
)
def test_wt_g24_only_a_unit_that_survives_a_snare_continues_its_activation(key, step, space):
    game = Position()
    unit = game.unit(0, key, "b3")
    game.give(1, "snare", resources=2)
    game.march(unit, "b4")
    game.play("snare")
    assert (game.step, (game.seen(unit) or {}).get("space")) == (step, space)


def test_wt_g24_stepping_onto_the_field_foils_a_capture():
    game = Position()
    game.unit(0, "runner", "b4")
    guard = game.unit(1, "runner", "b5")
    game.give(0, "plunder")
    game.give(1, "sidestep", resources=1)
    game.do("end_turn")
    game.play("sidestep", guard, "b4")
    game.do("pass")
    assert (game.fields()["b4"]["controller"], game.asked, game.step) == (1, [1], "main")


def test_wt_g24_a_card_that_lost_its_target_is_discarded_with_no_refund():
    line = {"timing": "react", "effect": "damage", "target": "unit", "side": "enemy", "n": 1}
    game = Position("duel", design("dart", "event", line))
    runner = game.unit(0, "runner", "b1")
    game.unit(0, "breaker", "b1")
    game.give(0, "crossbow", resources=3)
    game.give(1, "dart")
    game.play("crossbow", runner)
    game.play("dart", runner)
    assert (game.discards(0), game.resources(0), game.loose()) == (["runner", "crossbow"], 0, [])


def test_an_intercept_cancels_an_event_and_no_other_card():
    game = Position()
    target = game.unit(1, "runner", "b6")
    game.give(0, "farm", "volley", resources=3)
    game.give(1, "intercept")
    game.play("farm", "a1")
    assert game.refused("play", card=game.held("intercept")) == "WT-G15"
    game.do("pass")
    game.play("volley", target)
    game.play("intercept")
    assert (game.seen(target)["damage_taken"], game.discards(0)) == (0, ["volley"])


def test_an_intercepted_intercept_lets_the_event_through():
    game = Position()
    target = game.unit(1, "runner", "b6")
    game.give(0, "volley", "intercept")
    game.give(1, "intercept")
    game.play("volley", target)
    game.play("intercept")
    game.play("intercept")
    assert game.discards(1) == ["intercept", "runner"]
