import pytest

from tests.projections.games.dreadgate.positions import (
    CHAFF,
    Position,
    chaff,
    do,
    spaces,
    spell,
    talent,
    unit,
)


def casting(card, *targets, **units):
    return Position(hands=[[card, CHAFF]], **units).cast(card.id, *targets)


def test_dg_25_dg_g22_damage_persists_and_healing_stops_at_printed_vitality():
    game = Position(hands=[[spell("unit", do("heal", 5)), CHAFF]], a1=unit(0, hurt=2)).end_turns(2)
    assert game["a1"]["vitality"] == 3
    assert game.cast("spell", "a1")["a1"]["vitality"] == 5


def test_dg_25_dg_g22_gained_vitality_counts_at_the_gate_and_not_for_a_kill():
    growth = spell("all_units", do("gain_vitality", 2), do("heal"))
    game = casting(growth, c2=unit(0), a1=unit(0, attack=7), a2=unit(1, occupied=True))
    game.move("c2", "c3").attack("a1", "a2")
    assert (game.counter("beyond"), game.counter("kills")) == ([7, 0], [5, 0])


@pytest.mark.parametrize("stat", ["attack", "defense", "speed", "range"])
def test_dg_g22_no_stat_drops_below_0(stat):
    assert casting(spell("unit", do("modify", -9, stat=stat)), "a1", a1=unit(0))["a1"][stat] == 0


@pytest.mark.parametrize(("duration", "attacks"), [("turn", [3, 3]), ("round", [5, 3])])
def test_a_modifier_lasts_the_turn_or_until_its_owners_reset(duration, attacks):
    game = casting(
        spell("unit", do("modify", 2, stat="attack", duration=duration)), "a1", a1=unit(1)
    )
    assert game["a1"]["attack"] == 5
    assert [game.end_turns()["a1"]["attack"] for _ in range(2)] == attacks


def test_dg_g23_killing_ones_own_unit_scores_for_the_other_side():
    assert casting(spell("unit", do("kill")), "a1", a1=unit(0)).counter("kills") == [0, 5]


def test_dg_45_dg_g25_items_stack_on_ones_own_unit():
    game = Position(hands=[["tempered-blade"] * 2 + chaff(2)], a1=unit(0), a2=unit(1))
    assert game.act("play", card="tempered-blade").rule("choose_target", unit="a2") == "DG-G25"
    game.aim("a1").act("pay_recycle", card="chaff").cast("tempered-blade", "a1")
    assert game["a1"]["attack"] == 7


def test_dg_45_a_battlefield_item_helps_its_own_side_while_a_unit_stands_there():
    game = Position(hands=[["war-standard", CHAFF]], a1=unit(0), a3=unit(1))
    game.cast("war-standard", "@a2")
    assert game.move("a1", "a2")["a1"]["attack"] == 5
    assert game.end_turns(2).move("a1", "b1")["a1"]["attack"] == 3
    assert game.end_turns().move("a3", "a2")["a3"]["attack"] == 3


@pytest.mark.parametrize("leave", [lambda g: g.move("c2", "c3"), lambda g: g.cast("spell", "c2")])
def test_dg_g25_attachments_go_to_their_owners_boneyards_and_score_nothing(leave):
    game = Position(hands=[[spell("unit", do("kill")), CHAFF]], c2=unit(0))
    game.attach(0, "tower-shield", "c2")
    game.attach(1, "glyph-of-withering", "c2")
    leave(game)
    assert "tower-shield" in game.keys("boneyard", 0)
    assert game.keys("boneyard", 1) == ["glyph-of-withering"]
    assert sum(game.counter("beyond") + game.counter("kills")) == 5


def test_dg_46_dg_g27_hidden_sanctum_heals_either_sides_visitor_1_at_its_owners_reset():
    game = Position(hands=[["hidden-sanctum", CHAFF]], a1=unit(1, hurt=4))
    game.cast("hidden-sanctum", "@a2").end_turns().move("a1", "a2")
    assert [game.end_turns()["a1"]["vitality"] for _ in range(4)] == [1, 2, 2, 3]
    assert game.move("a1", "a3").end_turns(2)["a1"]["vitality"] == 3


def test_dg_47_only_an_effect_destroys_a_place():
    game = Position(hands=[[spell("place", do("destroy")), CHAFF]], a1=unit(0))
    game.lay(1, "old-watchtower", "a2")
    game.lay(1, "war-standard", "b1")
    assert game.rule("begin_attack", unit="a1") == "DG-60"
    assert game.move("a1", "a2").end_turns(8)["a1"]["range"] == 2
    assert game.act("play", card="spell").offered("choose_target", "space") == {"a2"}
    game.aim("@a2").act("pay_recycle", card="chaff")
    assert (game.keys("boneyard", 1), game["a1"]["range"]) == (["old-watchtower"], 1)


def test_destroying_an_item_takes_the_newest_on_a_unit_or_one_on_a_space():
    game = Position(hands=[[spell("item", do("destroy"))] * 2 + chaff(2)], a1=unit(1))
    for key in ("tower-shield", "tempered-blade", "glyph-of-the-aegis"):
        game.attach(1, key, "a1")
    game.lay(1, "war-standard", "b1")
    game.cast("spell", "a1").cast("spell", "@b1")
    assert game.keys("boneyard", 1) == ["tempered-blade", "war-standard"]


def test_dg_g26_a_place_needs_an_empty_space_and_obstructs_no_walker():
    game = Position(hands=[["hidden-sanctum", CHAFF]], a1=unit(0, speed=2, moves="diagonal"))
    game.lay(1, "war-standard", "e5")
    game.act("play", card="hidden-sanctum")
    assert {game.rule("choose_target", space=space) for space in ("a1", "c3", "e5")} == {"DG-G26"}
    game.aim("@b2").act("pay_recycle", card="chaff")
    assert game.move("a1", "c1")["a1"]["space"] == "c1"


def test_dg_g27_a_lasting_talent_stays_for_its_number_of_its_owners_resets():
    game = casting(talent("fog", stays_on="space", lasts=2), "@b2")
    assert [game.end_turns().zone("fixtures")["count"] for _ in range(4)] == [1, 1, 1, 0]
    assert game.keys("boneyard", 0) == ["fog"]


def test_dg_26_dg_g28_the_gate_moves_to_a_card_free_inner_space():
    game = Position(hands=[[spell("space", do("move_gate")), CHAFF]], b2=unit(0))
    game.lay(1, "hidden-sanctum", "d4")
    offered = game.act("play", card="spell").offered("choose_target", "space")
    assert offered == spaces("c2 d2 b3 d3 b4 c4")
    assert game.rule("choose_target", space="a1") == "DG-G28"
    game.aim("@b3").act("pay_recycle", card="chaff")
    assert (game.table()["gate"], game.move("b2", "b3").counter("beyond")) == ("b3", [5, 0])


def test_dg_g28_a_unit_pushed_onto_the_gate_scores_for_its_owner():
    game = casting(spell("unit", do("push", 4)), "c1", "@c2", c1=unit(1))
    assert game.counter("beyond") == [0, 5]


@pytest.mark.parametrize(
    ("flying", "toward", "end"),
    [(False, "@c1", "e1"), (True, "@c1", "c1"), (False, "@b2", "b2"), (True, "@c2", "e4")],
)
def test_dg_g28_a_push_stops_at_a_unit_the_edge_or_if_airborne_any_card(flying, toward, end):
    game = Position(
        hands=[[spell("unit", do("push", 9)), CHAFF]], b1=unit(1, flying=flying), b3=unit(0)
    )
    game.lay(0, "hidden-sanctum", "d1")
    assert game.cast("spell", "b1", toward)["b1"]["space"] == end


def test_dg_g28_an_airborne_unit_is_not_pushed_into_the_gate():
    game = casting(spell("unit", do("push", 4)), "c1", "@c2", c1=unit(1, flying=True))
    assert game["c1"]["space"] == "c2"


def test_a_talents_range_is_counted_from_any_friendly_unit():
    hand = [spell("unit", do("kill"), side="enemy", range=2, max_vitality=4), CHAFF]
    game = Position(hands=[hand], a1=unit(0), b3=unit(1, hurt=1), c1=unit(1), d1=unit(1, hurt=1))
    assert game.act("play", card="spell").offered("choose_target", "unit") == {"b3"}


def test_random_recycling_takes_what_it_can_and_names_it_only_to_its_owner():
    hands = [[spell("player", do("recycle_random", 3), side="enemy"), CHAFF], ["brace", "rally"]]
    game = Position(hands=hands).cast("spell", 1).all_pass()
    assert (game.zone("hand", 1)["count"], game.zone("deck", 1)["count"]) == (0, 8)
    assert game.story(0)[-1] == "Bo recycles 2 cards at random."
    assert game.story(1)[-1] == "Bo recycles Brace and Rally at random."


def test_dg_g35_a_place_fires_once_a_turn_however_often_it_is_visited():
    game = Position(a1=unit(0, hurt=4, swift=True))
    game.lay(0, "hidden-sanctum", "a1")
    game.end_turns(2).move("a1", "a2").move("a1", "a1")
    assert game["a1"]["vitality"] == 2
