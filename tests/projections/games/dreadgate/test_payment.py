import pytest

from tests.projections.games.dreadgate.positions import (
    CHAFF,
    LEGEND,
    SKILL,
    Position,
    chaff,
    creature,
    do,
    invent,
    item,
    spaces,
    spell,
    talent,
    unit,
)


def test_dg_36_dg_37_dg_42_a_unit_costs_its_vitality_in_recycled_cards_and_no_ap():
    game = Position(hands=[[creature(vitality=3), *chaff(4)]], decks=[["brace"]])
    game.act("play", card="creature").aim("@a1")
    game.act("pay_recycle", card="chaff").act("pay_recycle", card="chaff")
    assert (game.step, game.zone("board")["count"]) == ("payment", 0)
    game.act("pay_recycle", card="chaff")
    assert (game.at("a1")["vitality"], game.counter("ap")) == (3, [4, 0])
    assert game.keys("deck", 0) == ["brace", "chaff", "chaff", "chaff"]


def test_dg_36_dg_g10_a_card_cannot_recycle_itself():
    refusal = Position(hands=[[creature(vitality=3), *chaff(2)]]).refusal("play", card="creature")
    assert (refusal.rule, refusal.message) == ("DG-36", "creature costs 3; you can pay only 2.")


def test_dg_g10_a_card_needs_a_target_and_cannot_be_taken_back():
    hand = [spell("unit", do("damage"), side="enemy"), creature(vitality=1), *chaff(2)]
    game = Position(hands=[hand], a1=unit(0))
    assert game.rule("play", card="spell") == "DG-G10"
    assert game.act("play", card="creature").rule("end_turn") == "DG-G10"
    assert game.aim("@e5").rule("end_turn") == "DG-G10"
    assert game.act("pay_recycle", card="chaff").step == "main"
    assert game.act("begin_maneuver", unit="a1").rule("draw") == "DG-G10"


def test_dg_19_dg_39_dg_40_influence_and_recycling_combine():
    game = Position(hands=[[creature(), *chaff(3)]], a1=unit(0, **{**LEGEND, "influence": 2}))
    game.act("play", card="creature").aim("@e5").act("pay_occupy", unit="a1")
    assert (game.table()["plays"][0]["paid"], game["a1"]["occupied"]) == (2, True)
    for _ in range(3):
        game.act("pay_recycle", card="chaff")
    assert game.at("e5")["card"] == "creature"


@pytest.mark.parametrize(
    ("card", "targets", "payers"),
    [
        (creature("it"), ["@e5"], {("pay_occupy", "a1")}),
        (talent("it"), [], {("pay_occupy", "a2")}),
        (talent("it", subtype="glyph", craft="hinter"), [], {("pay_occupy", "a2")}),
        (item("it"), ["a1"], {("pay_gold", "a1")}),
        (invent("it", type="place", cost=1, stays_on="space"), ["@b2"], set()),
    ],
)
def test_dg_20_dg_22_dg_38_dg_g9_each_resource_pays_for_its_own_type(card, targets, payers):
    game = Position(hands=[[card, *chaff(5)]], a1=unit(0, **LEGEND), a2=unit(0, **SKILL))
    game.act("play", card="it").aim(*targets)
    for kind in ("pay_occupy", "pay_gold"):
        for payer in ("a1", "a2"):
            if (kind, payer) in payers:
                assert payer in game.offered(kind, "unit")
            else:
                assert game.rule(kind, unit=payer) == ("DG-38" if payers else "DG-G9")


def test_dg_21_dg_g6_influence_pays_for_its_own_craft_and_for_universal_units():
    foreign = creature("foreign", 3, subtype="skill", craft="hinter")
    hand = [foreign, creature("native", 3, **SKILL), creature("brown", 3)]
    game = Position(hands=[hand], a1=unit(0, **LEGEND))
    held = {card["id"]: card["card"] for card in game.zone("hand", 0)["cards"]}
    assert {held[card] for card in game.offered("play", "card")} == {"native", "brown"}
    game.put(0, "hand", CHAFF)
    assert game.act("play", card="foreign").aim("@e5").rule("pay_occupy", unit="a1") == "DG-G6"


def test_dg_41_dg_g7_gold_goes_a_point_at_a_time_and_refills_at_reset():
    game = Position(hands=[[item("ring", cost=3), CHAFF]], a1=unit(0, **LEGEND))
    game.act("play", card="ring").aim("a1").act("pay_gold", unit="a1")
    assert (game["a1"]["gold"], game["a1"]["occupied"]) == (1, False)
    assert game.act("pay_gold", unit="a1").rule("pay_gold", unit="a1") == "DG-G7"
    game.act("pay_recycle", card="chaff")
    assert [game.end_turns()["a1"]["gold"] for _ in range(2)] == [0, 2]


def test_dg_g5_dg_g7_a_payer_loses_its_surplus_and_stays_occupied_until_its_reset():
    game = Position(hands=[[talent("idle")] * 2], a1=unit(0, **SKILL))
    game.act("play", card="idle").act("pay_occupy", unit="a1")
    assert game.rule("play", card="idle") == "DG-36"
    assert [game.end_turns()["a1"]["occupied"] for _ in range(2)] == [True, False]


def test_dg_73_dg_75_an_occupied_unit_supplies_nothing_but_takes_items_and_enchantments():
    charm = talent("charm", stays_on="unit", lasts=1)
    game = Position(hands=[[item("ring"), charm, *chaff(2)]], a1=unit(0, occupied=True, **LEGEND))
    assert game.act("play", card="ring").aim("a1").rule("pay_gold", unit="a1") == "DG-73"
    game.act("pay_recycle", card="chaff").cast("charm", "a1")
    assert [card["card"] for card in game["a1"]["attachments"]] == ["ring", "charm"]


def test_dg_g8_a_new_unit_supplies_at_once():
    game = Position(hands=[[creature("lord", 1, **LEGEND), creature(vitality=3), CHAFF]])
    lord = game.cast("lord", "@a1").at("a1")["id"]
    game.act("play", card="creature").aim("@a2").act("pay_occupy", unit=lord)
    assert game.zone("board")["count"] == 2


def test_dg_43_dg_g26_a_unit_deploys_to_a_vacant_edge_space_even_one_with_a_place():
    game = Position(hands=[[creature(), *chaff(5)]], a1=unit(1))
    game.lay(1, "hidden-sanctum", "e5")
    offered = game.act("play", card="creature").offered("choose_target", "space")
    assert offered == spaces("b1 c1 d1 e1 a2 e2 a3 e3 a4 e4 a5 b5 c5 d5 e5")
    assert game.rule("choose_target", space="b2") == "DG-43"
    assert game.rule("choose_target", space="a1") == "DG-43"


def test_dg_43_a_full_edge_admits_no_unit():
    edge = spaces("a1 b1 c1 d1 e1 a2 e2 a3 e3 a4 e4 a5 b5 c5 d5 e5")
    game = Position(hands=[[creature(), *chaff(5)]], **dict.fromkeys(edge, unit(1)))
    assert game.rule("play", card="creature") == "DG-G10"


def test_dg_44_a_new_unit_neither_attacks_nor_maneuvers_until_its_next_turn():
    game = Position(hands=[[creature(), *chaff(5)]], a2=unit(1))
    new = game.cast("creature", "@a1").at("a1")["id"]
    assert game.rule("begin_attack", unit=new) == "DG-44"
    assert game.rule("begin_maneuver", unit=new) == "DG-44"
    assert game.end_turns(2).types() >= {"begin_attack", "begin_maneuver"}


def test_dg_g19_haste_acts_on_the_turn_it_deploys():
    game = Position(hands=[[creature(haste=True), *chaff(5)]], a2=unit(1))
    assert game.cast("creature", "@a1").types() >= {"begin_attack", "begin_maneuver"}
