"""Triggers, armour and the effects that reach beyond one unit."""

from projections.games.wartide import GAME
from tests.projections.games.wartide.positions import Position, design


def damage(game, *units):
    return [game.seen(unit)["damage_taken"] for unit in units]


def test_wt_g30_armour_lessens_each_attack_down_to_nothing_and_no_other_damage():
    game = Position()
    target = game.unit(1, "breaker", "b3", "tower-shield", "tower-shield")
    assert game.seen(target)["stats"]["armour"] == 2
    for key in ("raider", "runner"):
        game.attack(game.unit(0, key, "b3"), target)
        game.do("end_activation")
    assert damage(game, target) == [1]
    game.give(0, "volley")
    game.play("volley", target)
    assert damage(game, target) == [3]


def test_a_parry_stops_an_attack_and_is_gone_the_next_turn():
    game = Position()
    raider, target = game.unit(0, "raider", "b4"), game.unit(1, "runner", "b4")
    game.give(1, "parry", resources=1)
    game.attack(raider, target)
    game.play("parry", target)
    game.do("end_activation")
    game.end_turn()
    assert (damage(game, target), "armour" in game.seen(target)["stats"]) == ([0], False)


def test_wt_g15_both_sides_of_an_attack_fire_even_if_it_destroyed_the_target():
    game = Position()
    veteran, pikeman = game.unit(0, "veteran", "b3"), game.unit(1, "pikeman", "b4", damage=1)
    game.attack(veteran, pikeman)
    assert [fact["card"] for fact in game.told("triggered")] == ["veteran", "pikeman"]
    assert (game.discards(1), damage(game, veteran)) == (["pikeman"], [1])
    assert game.seen(veteran)["stats"]["damage"] == 3


def test_a_foiled_attack_fires_nothing():
    game = Position()
    veteran, pikeman = game.unit(0, "veteran", "b3"), game.unit(1, "pikeman", "b4")
    game.give(1, "sidestep", resources=1)
    game.attack(veteran, pikeman)
    game.play("sidestep", pikeman, "b5")
    assert (game.step, game.told("triggered")) == ("attack", [])


def test_wt_g15_one_destruction_sets_off_the_next_and_ends_the_attackers_activation():
    game = Position()
    dog = game.unit(0, "camp-dog", "b4", "fire-pot")
    firebrand = game.unit(1, "firebrand", "b4")
    near, far = game.unit(1, "breaker", "b5"), game.unit(1, "breaker", "a5")
    game.attack(dog, firebrand)
    assert [fact["card"] for fact in game.told("triggered")] == [
        "firebrand",
        "camp-dog",
        "fire-pot",
    ]
    assert (damage(game, near, far), len(game.hand(0)), game.step) == ([2, 0], 1, "main")


def test_wt_03_a_draw_in_the_opponents_turn_can_lose_the_game():
    game = Position()
    game.stack_deck(1)
    game.attack(game.unit(0, "raider", "b4"), game.unit(1, "camp-dog", "b4"))
    assert (game.state.result.winners, game.state.result.reason) == ([0], "deck_out")


def test_a_unit_destroyed_with_its_field_fires_but_has_no_field_to_hit():
    game = Position()
    game.unit(1, "camp-dog", "a4", "fire-pot")
    neighbour = game.unit(0, "breaker", "a3")
    game.give(0, "sinkhole")
    game.play("sinkhole", "a4")
    assert (len(game.hand(1)), damage(game, neighbour)) == (1, [0])


def test_a_unit_that_falls_as_a_bonus_expires_fires_before_the_next_turn():
    line = {"timing": "main", "effect": "modify", "target": "unit", "stat": "health", "n": 2}
    game = Position("duel", design("tonic", "event", line))
    dog = game.unit(0, "camp-dog", "b1")
    game.give(0, "tonic", "blood-price", resources=2)
    game.play("tonic", dog)
    game.play("blood-price", dog, game.unit(1, "runner", "b6"))
    game.end_turn()
    order = [fact["type"] for fact in game.facts if fact["type"] in ("triggered", "turn_began")]
    assert order == ["triggered", "turn_began"]


def test_a_lancer_has_its_extra_movement_only_in_the_turn_that_it_is_played():
    game = Position()
    game.give(0, "lancer")
    game.play("lancer", "b1")
    (lancer,) = game.offered("unit")
    assert game.seen(lancer)["stats"]["movement"] == 4
    game.end_turn()
    assert game.seen(lancer)["stats"]["movement"] == 2


def test_each_own_unit_on_a_captured_field_fires_before_the_capture_events():
    game = Position()
    for space in ("b4", "b4", "b3"):
        game.unit(0, "looter", space)
    game.give(0, "dispatches", resources=0)
    game.do("end_turn")
    assert (game.resources(0), game.step) == (2, "capture_event")


def test_recovering_takes_the_latest_units_and_all_know_that_they_are_in_the_hand():
    game = Position()
    keys = ["runner", "raider", "slinger", "volley"]
    game.state.players[0].discard.cards += [game.card(key, 0) for key in keys]
    game.give(0, "call-the-fallen", "barrow")
    game.play("call-the-fallen")
    assert [card["card"] for card in game.zone("hand", 0, 1)["known"]] == ["raider", "slinger"]
    game.play("barrow", "a1")
    assert (game.hand(0)[-1], game.discards(0)) == ("runner", ["volley", "call-the-fallen"])


def test_wt_g31_milling_hits_each_opponent_and_eliminates_nobody_before_their_draw():
    game = Position("2v2")
    game.stack_deck(1, "farm", "raider")
    game.give(0, "burn-the-stores")
    game.play("burn-the-stores")
    assert [game.zone("deck", seat)["count"] for seat in range(4)] == [45, 0, 45, 41]
    assert (game.discards(1), game.told("eliminated")) == (["farm", "raider"], [])
    game.end_turn()
    assert [fact["seat"] for fact in game.told("eliminated")] == [1]


def test_wt_g31_a_recalled_unit_drops_its_equipment_and_is_not_destroyed():
    game = Position()
    raider, dog = game.unit(0, "raider", "b4"), game.unit(1, "camp-dog", "b4", "plate", damage=1)
    game.give(1, "slip-away", resources=1)
    game.stack_deck(1, "farm", "mine")
    game.attack(raider, dog)
    game.play("slip-away", dog)
    assert (game.hand(1), game.loose()) == (["camp-dog", "farm"], [("plate", "b4")])
    assert (len(game.told("foiled")), game.told("triggered")) == (1, [])


def test_wt_g10_a_readied_unit_moves_and_attacks_again():
    game = Position()
    spearhand, target = game.unit(0, "spearhand", "b3"), game.unit(1, "juggernaut", "b4")
    game.give(0, "second-wind")
    game.attack(spearhand, target)
    game.do("end_activation")
    game.play("second-wind", spearhand)
    game.attack(spearhand, target)
    assert damage(game, target) == [2]


def test_an_area_is_a_field_and_its_neighbours_or_the_whole_board():
    game = Position()
    units = [game.unit(1, "breaker", space) for space in ("b4", "b5", "a5")]
    friend = game.unit(0, "breaker", "b4")
    game.give(0, "spring-tide", "stormcaller")
    game.play("spring-tide", "b4")
    assert damage(game, *units, friend) == [2, 2, 0, 0]
    game.play("stormcaller", "b1")
    assert damage(game, *units, friend) == [3, 3, 1, 0]


def test_a_line_about_the_same_units_names_no_target_of_its_own():
    game = Position()
    units = [game.unit(0, "raider", "b1"), game.unit(0, "raider", "b1")]
    game.give(0, "true-aim", "onslaught")
    game.play("true-aim", units[0])
    game.play("onslaught")
    stats = [list(game.seen(unit)["stats"].values()) for unit in units]
    assert stats == [[5, 2, 3, 2], [4, 0, 3, 2]]


def test_a_bot_boosts_a_unit_before_it_attacks_and_never_hits_a_friend():
    game = Position()
    game.unit(0, "raider", "b1")
    game.unit(0, "runner", "b1")
    game.unit(1, "breaker", "b5")
    game.give(0, "true-aim", resources=1)
    while game.state.turn == 1:
        actions = game.actions()
        scores = GAME.rate_actions(game.state, 0, actions)
        action = dict(actions[scores.index(max(scores))])
        game.do(action.pop("type"), **action)
    assert (game.discards(0), game.discards(1)[0]) == (["true-aim"], "breaker")
