from tests.projections.games.wartide.positions import Position


def test_wt_07_an_event_is_shown_carried_out_and_discarded():
    game = Position()
    breaker = game.unit(1, "breaker", "b6")
    game.give(0, "volley", resources=2)
    game.play("volley", breaker)
    assert game.told("played")[0]["card"] == "volley"
    assert (game.seen(breaker)["damage_taken"], game.discards(0)) == (2, ["volley"])


def test_wt_24_wt_g8_a_unit_enters_on_the_home_or_beside_it_whoever_is_there():
    game = Position()
    game.hand_over(1, "a1")
    game.unit(1, "runner", "a1")
    game.holes("c1")
    game.give(0, "raider")
    game.play("raider")
    assert game.offered("space") == ["a1", "b1"]
    assert game.refused("choose_target", space="b2") == "WT-24"
    game.do("choose_target", space="a1")
    assert [card["space"] for card in game.zone("units", 0)["cards"]] == ["a1"]


def test_wt_08_wt_25_equipment_goes_to_an_own_unit_anywhere_and_adds_to_its_stats():
    game = Position()
    raider, enemy = game.unit(0, "raider", "c5"), game.unit(1, "raider", "b1")
    game.give(0, "spurs", resources=1)
    game.play("spurs")
    assert (game.offered("unit"), game.offered("space")) == ([raider], ["a1", "b1", "c1"])
    assert game.refused("choose_target", unit=enemy) == "WT-25"
    game.do("choose_target", unit=raider)
    assert game.seen(raider)["stats"] == {"damage": 4, "range": 0, "movement": 3, "health": 2}


def test_wt_25_equipment_may_be_laid_loose_on_the_back_row():
    game = Position()
    game.give(0, "plate")
    game.play("plate", "c1")
    assert game.loose() == [("plate", "c1")]


def test_wt_10_a_destroyed_units_equipment_stays_and_is_taken_for_its_equip_cost():
    game = Position()
    raider, enemy = game.unit(0, "raider", "b3"), game.unit(1, "runner", "b3", "crossbow")
    game.attack(raider, enemy)
    game.do("end_activation")
    assert game.loose() == [("crossbow", "b3")]
    game.give(0, resources=1)
    assert game.refused("begin_equip", unit=raider) == "WT-10"
    game.give(0, resources=2)
    game.do("begin_equip", unit=raider)
    game.do("equip", card=game.offered("card")[0])
    assert [item["card"] for item in game.seen(raider)["equipment"]] == ["crossbow"]
    assert (game.resources(0), game.loose()) == (0, [])


def test_wt_g14_a_pick_up_lists_each_design_once_and_opens_no_window():
    game = Position()
    runner = game.unit(0, "runner", "b2")
    plate, second_plate = game.drop(1, "plate", "b2"), game.drop(0, "plate", "b2")
    spurs = game.drop(0, "spurs", "b2")
    game.drop(0, "crossbow", "b2")
    far_away = game.drop(0, "spyglass", "b3")
    game.give(0, resources=1)
    game.give(1, "sidestep")
    game.do("begin_equip", unit=runner)
    assert game.offered("card") == [plate, spurs]
    assert game.refused("equip", card=far_away) == "WT-10"
    assert game.refused("equip", card=second_plate) == "WT-G14"
    game.do("equip", card=plate)
    assert (game.asked, game.step, game.seen(runner)["activated"]) == ([0], "main", False)


def test_wt_g14_a_capture_leaves_equipment_lying():
    game = Position()
    game.unit(0, "runner", "b4")
    game.drop(1, "plate", "b4")
    game.end_turn()
    assert (game.fields()["b4"]["controller"], game.loose()) == (0, [("plate", "b4")])


def test_wt_26_wt_g4_a_covered_card_goes_to_the_hand_and_is_playable_at_once():
    game = Position()
    game.lay(0, "breaker", "a3")
    enemy = game.unit(1, "runner", "a3")
    game.drop(0, "plate", "a3")
    game.stack_deck(0)
    game.give(0, "farm")
    game.play("farm")
    assert game.refused("choose_target", space="a4") == "WT-26"
    game.do("choose_target", space="a3")
    assert (game.seen(enemy)["space"], game.loose()) == ("a3", [("plate", "a3")])
    game.play("breaker", "b1")
    assert [card["card"] for card in game.zone("units", 0)["cards"]] == ["breaker"]
    assert game.state.result is None


def test_wt_g4_a_covered_home_is_still_the_home_but_its_bonus_never_returns():
    game = Position()
    game.give(0, "farm")
    game.play("farm", "b1")
    assert game.zone("hand", 0, viewer=1)["known"] == [{"card": "keep", "name": "Keep"}]
    game.play("keep", "b1")
    assert (game.fields()["b1"]["home"], game.fields()["b1"]["home_bonus"]) == (True, False)
    assert game.table()["counters"][0]["income"] == 1


def test_wt_g9_under_rules_1_a_player_has_at_most_20_units():
    game = Position(rules=1)
    for _ in range(19):
        game.unit(0, "runner", "b1")
    game.unit(1, "runner", "b1")
    game.give(0, "raider", "raider")
    game.play("raider", "b1")
    assert game.refused("play", card=game.held("raider")) == "WT-G9"


def test_wt_g9_under_rules_1_a_unit_holds_at_most_4_pieces_of_equipment():
    game = Position(rules=1)
    laden = game.unit(0, "raider", "b1", "plate", "plate", "spurs", "spurs")
    game.drop(0, "spyglass", "b1")
    game.give(0, "plate")
    assert game.refused("begin_equip", unit=laden) == "WT-G9"
    game.play("plate")
    assert game.refused("choose_target", unit=laden) == "WT-G9"


def test_wt_g9_there_is_no_cap_on_units_or_equipment():
    game = Position()
    for _ in range(19):
        game.unit(0, "runner", "b1")
    laden = game.unit(0, "raider", "b1", "plate", "plate", "spurs", "spurs")
    spyglass = game.drop(0, "spyglass", "b1")
    game.give(0, "plate", "raider")
    game.play("plate", laden)
    game.do("begin_equip", unit=laden)
    game.do("equip", card=spyglass)
    game.play("raider", "b1")
    assert (len(game.seen(laden)["equipment"]), game.zone("units", 0)["count"]) == (6, 21)


def test_wt_g15_a_play_needs_a_legal_target_and_cannot_be_taken_back():
    game = Position()
    own = game.unit(0, "runner", "b1")
    game.give(0, "volley")
    assert game.refused("play", card=game.held("volley")) == "WT-G15"
    enemy = game.unit(1, "runner", "b6")
    game.play("volley")
    assert game.actions() == [{"type": "choose_target", "unit": enemy}]
    assert game.refused("choose_target", unit=own) == "WT-G15"
    assert game.refused("end_turn") == "WT-G15"


def test_wt_13_an_effect_can_target_any_field_face_down_or_home():
    game = Position()
    units = [game.unit(seat, "breaker", "b6") for seat in (0, 1, 1)]
    game.give(0, "barrage")
    game.play("barrage")
    assert len(game.offered("space")) == 18
    game.do("choose_target", space="b6")
    assert [game.seen(unit)["damage_taken"] for unit in units] == [0, 3, 3]


def test_a_watchtower_lends_range_to_friends_on_it_and_to_nobody_else():
    game = Position()
    game.lay(0, "watchtower", "b2", face_up=True)
    units = [
        game.unit(0, "raider", "b2"),
        game.unit(1, "raider", "b2"),
        game.unit(0, "raider", "b3"),
    ]
    assert [game.seen(unit)["stats"]["range"] for unit in units] == [1, 0, 0]
