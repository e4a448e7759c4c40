from tests.projections.games.wartide.positions import Position


def test_wt_06_wt_27_wt_28_a_unit_moves_up_to_its_movement_and_then_attacks_in_range():
    game = Position()
    spearhand = game.unit(0, "spearhand", "b1")
    near, far = game.unit(1, "breaker", "b4"), game.unit(1, "breaker", "b5")
    assert game.seen(spearhand)["stats"] == {"damage": 2, "range": 1, "movement": 2, "health": 2}
    game.do("activate", unit=spearhand)
    assert game.refused("move", to="b4") == "WT-27"
    game.do("move", to="b3")
    game.do("begin_attack", source=spearhand)
    assert game.refused("choose_target", unit=far) == "WT-28"
    game.do("choose_target", unit=near)
    assert game.seen(near)["damage_taken"] == 2


def test_wt_32_moves_and_shots_turn_corners_but_a_diagonal_is_two_steps():
    game = Position()
    slinger, spearhand = game.unit(0, "slinger", "c1"), game.unit(0, "spearhand", "a1")
    enemy = game.unit(1, "breaker", "b2")
    game.do("activate", unit=spearhand)
    assert game.offered("to") == ["b1", "c1", "a2", "b2", "a3"]
    game.do("stay")
    assert game.refused("begin_attack", source=spearhand) == "WT-28"
    game.do("end_activation")
    game.attack(slinger, enemy)
    assert game.seen(enemy)["damage_taken"] == 2


def test_wt_34_wt_g11_a_hole_stops_a_move_but_not_a_shot():
    game = Position()
    game.holes("b3")
    slinger, enemy = game.unit(0, "slinger", "b2"), game.unit(1, "breaker", "b4")
    game.do("activate", unit=slinger)
    assert game.refused("move", to="b3") == "WT-34"
    assert game.refused("move", to="b4") == "WT-34"
    assert game.refused("move", to="d9") == "WT-G2"
    game.do("stay")
    game.strike(slinger, enemy)
    assert game.seen(enemy)["damage_taken"] == 2


def test_wt_g9_wt_g11_enemies_block_no_move_and_range_0_is_the_units_own_field():
    game = Position()
    game.holes("a3", "c3")
    raider = game.unit(0, "raider", "b2")
    game.unit(1, "breaker", "b3")
    here = game.unit(1, "breaker", "b4")
    game.march(raider, "b4")
    game.do("begin_attack", source=raider)
    assert game.offered("unit") == [here]


def test_wt_g10_a_unit_acts_once_a_turn_even_as_it_enters_and_never_moves_after_attacking():
    game = Position()
    enemy = game.unit(1, "breaker", "b2")
    game.give(0, "spearhand", "farm")
    game.play("spearhand", "b1")
    (spearhand,) = game.offered("unit")
    game.attack(spearhand, enemy)
    assert game.actions() == [{"type": "end_activation"}]
    assert game.refused("move", to="a1") == "WT-G10"
    assert game.refused("play", card=game.held("farm")) == "WT-G10"
    game.do("end_activation")
    assert game.refused("activate", unit=spearhand) == "WT-G10"
    assert game.refused("activate", unit=enemy) == "WT-27"
    game.end_turn()
    game.end_turn()
    assert game.offered("unit") == [spearhand]


def test_wt_09_wt_g12_each_weapon_attacks_once_with_its_own_numbers_and_no_bonus():
    game = Position()
    raider = game.unit(0, "raider", "b3", "javelins", "spurs", "spyglass")
    javelins = game.seen(raider)["equipment"][0]["id"]
    one, other = game.unit(1, "breaker", "b4", "plate"), game.unit(1, "breaker", "a3")
    two_away = game.unit(1, "breaker", "b5")
    game.do("activate", unit=raider)
    game.do("stay")
    assert game.offered("source") == [raider, javelins]
    game.do("begin_attack", source=javelins)
    assert game.refused("choose_target", unit=raider) == "WT-G12"
    assert game.refused("choose_target", unit=two_away) == "WT-28"
    game.do("choose_target", unit=other)
    assert game.refused("begin_attack", source=javelins) == "WT-G12"
    game.strike(raider, one)
    assert [game.seen(unit)["damage_taken"] for unit in (other, one, raider)] == [2, 4, 0]


def test_wt_28_any_other_unit_in_range_may_be_attacked_even_a_friend():
    game = Position()
    raider, friend = game.unit(0, "raider", "b3"), game.unit(0, "runner", "b3", "spurs")
    game.attack(raider, friend)
    assert (game.discards(0), game.loose()) == (["runner"], [("spurs", "b3")])


def test_wt_g12_under_rules_1_only_enemies_can_be_attacked():
    game = Position(rules=1)
    raider, friend = game.unit(0, "raider", "b3"), game.unit(0, "runner", "b3")
    game.do("activate", unit=raider)
    game.do("stay")
    assert game.refused("begin_attack", source=raider) == "WT-28"
    game.unit(1, "runner", "b3")
    game.do("begin_attack", source=raider)
    assert game.refused("choose_target", unit=friend) == "WT-G12"


def test_wt_g13_damage_lasts_from_turn_to_turn():
    game = Position()
    spearhand, breaker = game.unit(0, "spearhand", "b3"), game.unit(1, "breaker", "b4")
    game.attack(spearhand, breaker)
    game.do("end_activation")
    game.end_turn()
    game.end_turn()
    game.attack(spearhand, breaker)
    game.pass_all()
    assert (game.seen(breaker), game.discards(1)) == (None, ["breaker"])


def test_wt_g13_a_unit_falls_when_the_bonus_that_kept_it_alive_expires():
    game = Position()
    raider, defender = game.unit(0, "raider", "b4"), game.unit(1, "spearhand", "b4")
    game.give(1, "brace", resources=1)
    game.attack(raider, defender)
    game.play("brace", defender)
    game.do("end_activation")
    assert game.seen(defender)["damage_taken"] == 3
    game.end_turn()
    assert game.seen(defender) is None
    assert game.fields()["b4"]["controller"] == 1  # It contested to the last.


def test_a_surgeon_heals_friends_on_its_field_by_1():
    game = Position()
    game.unit(1, "surgeon", "b5")
    places = [(1, "b5"), (1, "b6"), (0, "b5")]
    units = [game.unit(seat, "breaker", space, damage=2) for seat, space in places]
    game.end_turn()
    assert [game.seen(unit)["damage_taken"] for unit in units] == [1, 2, 2]


def test_a_forced_march_takes_a_route_of_up_to_2_and_spends_no_activation():
    game = Position()
    bombard = game.unit(0, "bombard", "a1")
    game.holes("a2")
    game.give(0, "forced-march")
    game.play("forced-march", bombard)
    assert game.offered("space") == ["b1", "c1", "b2"]
    assert game.refused("choose_target", space="b3") == "WT-G11"
    game.do("choose_target", space="b2")
    assert (game.seen(bombard)["space"], game.seen(bombard)["activated"]) == ("b2", False)
