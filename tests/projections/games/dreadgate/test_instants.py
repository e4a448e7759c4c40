import pytest

from projections.games.kit.viewers import PUBLIC
from tests.projections.games.dreadgate.positions import (
    CHAFF,
    SKILL,
    Position,
    ability,
    chaff,
    creature,
    do,
    item,
    spell,
    talent,
    unit,
)

HERALD = creature("herald", 4, abilities=[ability("on_deploy", "self", do("draw"))])


def against(instant, own_hand=(), **units):
    """Seat 1 holds one Instant and can just pay for it."""
    return Position(hands=[own_hand, [instant, CHAFF]], **units)


def instant(kind, *effects):
    return spell(kind, *effects, instant=True)


def test_dg_48_dg_49_dg_g9_dg_g32_ambush_kills_an_arrival_of_4_before_its_trigger():
    game = Position(hands=[[HERALD, *chaff(4)], ["ambush", CHAFF]], e5=unit(1, **SKILL))
    game.cast("herald", "@a1").act("play", card="ambush")
    game.act("pay_occupy", unit="e5").act("pay_recycle", card="chaff")
    assert (game.keys("boneyard", 0), game.keys("boneyard", 1)) == (["herald"], ["ambush"])
    assert (game.counter("kills"), game.counter("ap")) == ([0, 4], [4, 0])
    assert (game.zone("hand", 0)["count"], game.asked) == (0, 0)


def test_dg_49_ambush_cannot_touch_vitality_5():
    game = Position(hands=[[creature(), *chaff(5)], ["ambush", *chaff(3)]]).cast("creature", "@a1")
    assert game.rule("play", card="ambush") == "DG-G10"


def test_dg_48_dg_g29_only_an_instant_for_this_window_is_playable():
    game = Position(hands=[[], ["ambush", talent("idle"), *chaff(3)]], a1=unit(0, vitality=2))
    game.move("a1", "a2")
    assert (game.rule("play", card="idle"), game.rule("play", card="ambush")) == ("DG-48", "DG-G29")


def test_dg_g29_each_window_opens_at_its_moment():
    hand = [HERALD, spell("unit", do("damage")), *chaff(5)]
    game = Position(hands=[hand, chaff(1)], c1=unit(0), e1=unit(1))

    def window():
        return game.table()["window"]["kind"]

    game.cast("herald", "@a1")
    assert (window(), game.zone("board")["count"], game.zone("hand", 0)["count"]) == (
        "deployed",
        3,
        2,
    )
    assert game.act("pass").zone("hand", 0)["count"] == 3
    game.cast("spell", "e1")
    assert (window(), game["e1"]["vitality"]) == ("played", 5)
    game.act("pass").move("c1", "d1")
    assert (window(), game["c1"]["space"]) == ("maneuver", "c1")
    game.act("pass").attack("c1", "e1")
    assert (window(), game.act("pass").step) == ("attack", "block")
    game.act("block", attacker="c1").act("end_turn")
    assert (window(), game.table()["turn"]) == ("turn_end", 5)


def test_dg_g30_dg_g38_each_opponent_with_a_card_is_asked_in_turn_and_no_teammate():
    game = Position("standard_2v2", [chaff(1)] * 4).end_turns().act("end_turn")
    assert [game.asked, game.act("pass").asked] == [2, 0]
    assert Position("standard_2v2", [chaff(1), [], chaff(1), chaff(1)]).act("end_turn").asked == 3


def test_dg_g30_dg_g31_instants_resolve_one_by_one_unanswered_until_the_hand_is_empty():
    sting = instant("unit", do("damage"))
    game = Position(hands=[[sting, CHAFF], [sting, sting, *chaff(2)]], a1=unit(0)).act("end_turn")
    game.cast("spell", "a1")
    assert (game["a1"]["vitality"], game.step, game.asked) == (4, "instant", 1)
    assert game.rule("draw") == "DG-G30"
    game.cast("spell", "a1")
    assert (game["a1"]["vitality"], game.step, game.table()["turn"]) == (3, "main", 6)


def test_dg_g31_only_an_instant_with_no_window_is_playable_in_its_owners_turn():
    game = Position(hands=[[instant("unit", do("damage")), "tripwire", CHAFF]], a1=unit(1))
    assert game.rule("play", card="tripwire") == "DG-G31"
    assert game.cast("spell", "a1")["a1"]["vitality"] == 4


@pytest.mark.parametrize(
    ("effect", "targets", "ends_on"),
    [(do("kill"), [], None), (do("occupy"), [], "a1"), (do("push"), ["@b1"], "b1")],
)
def test_dg_g32_a_dead_occupied_or_displaced_mover_stays_and_nothing_is_refunded(
    effect, targets, ends_on
):
    game = (
        against(instant("unit", effect), a1=unit(0)).move("a1", "a2").cast("spell", "a1", *targets)
    )
    assert (game["a1"] and game["a1"]["space"], game.counter("ap")) == (ends_on, [3, 0])


def test_dg_g32_a_maneuver_is_dropped_if_its_destination_is_taken():
    game = against(instant("unit", do("push")), a1=unit(0), a3=unit(1)).move("a1", "a2")
    assert game.cast("spell", "a3", "@a2")["a1"]["space"] == "a1"


def test_dg_g32_a_mover_whose_gate_has_gone_arrives_on_an_ordinary_space():
    game = against(instant("space", do("move_gate")), c2=unit(0)).move("c2", "c3")
    assert (game.cast("spell", "@d4")["c2"]["space"], game.counter("beyond")) == ("c3", [0, 0])


@pytest.mark.parametrize(("effect", "targets"), [(do("kill"), []), (do("push"), ["@c1"])])
def test_dg_g32_a_dead_or_out_of_line_attacker_drops_out_and_the_rest_strike(effect, targets):
    game = against(instant("unit", effect), a1=unit(0), b1=unit(0), a2=unit(1))
    game.attack("a1", "a2").act("add_attacker", unit="b1").cast("spell", "b1", *targets)
    assert game.offered("block", "attacker") == {"a1"}
    assert game.act("no_block")["a2"]["vitality"] == 2


def test_dg_g32_an_attack_on_a_vanished_target_is_lost():
    game = against(instant("unit", do("push")), b1=unit(0), c2=unit(1)).attack("b1", "c2")
    game.cast("spell", "c2", "@c3")
    assert (game.step, game.counter("ap"), game["b1"]["occupied"]) == ("main", [3, 0], True)


def test_dg_g32_an_item_whose_bearer_died_goes_to_the_boneyard():
    game = against(instant("unit", do("kill")), [item("ring"), CHAFF], a1=unit(0))
    assert game.cast("ring", "a1").cast("spell", "a1").keys("boneyard", 0) == ["unit-a1", "ring"]


def test_dg_g32_a_talent_loses_only_the_part_whose_target_vanished():
    parts = ability("on_play", "unit", do("heal")), ability("on_play", "self", do("draw", 2))
    game = against(instant("unit", do("kill")), [talent("mend", *parts), CHAFF], a1=unit(0))
    assert game.cast("mend", "a1").cast("spell", "a1").zone("hand", 0)["count"] == 2


def test_dg_74_a_target_occupied_to_pay_for_an_instant_cannot_block():
    game = against(instant("self", do("draw")), a1=unit(0), a2=unit(1, **SKILL)).attack("a1", "a2")
    game.act("play", card="spell").act("pay_occupy", unit="a2").act("pass")
    assert (game["a2"]["vitality"], game.step) == (2, "main")


def test_an_instant_gains_no_ap_outside_its_owners_turn():
    game = against(instant("self", do("gain_ap", 2)), a1=unit(0)).move("a1", "a2").cast("spell")
    assert game.counter("ap") == [3, 0]


@pytest.mark.parametrize("viewer", [0, PUBLIC])
def test_dg_g33_holding_an_instant_and_holding_none_look_alike_event_for_event(viewer):
    def watch(held):
        hands = [[HERALD, item("ring"), *chaff(5)], [held, *chaff(3)]]
        game = Position(hands=hands, c1=unit(0), e1=unit(1, occupied=True))
        tables, choices = [], []
        for step in (
            lambda: game.cast("herald", "@a1"),
            lambda: game.cast("ring", "c1"),
            lambda: game.move("c1", "d1"),
            lambda: game.attack("c1", "e1"),
            lambda: game.act("end_turn"),
        ):
            choices.append(step().types())
            tables += [game.table(viewer), game.asked, game.act("pass").table(viewer)]
        return choices, tables, game.seen_by(viewer)

    with_instant, without = watch("vor-bolt"), watch("rally")
    assert (with_instant[0], without[0]) == ([{"play", "pass"}] * 5, [{"pass"}] * 5)
    assert with_instant[1:] == without[1:]


def test_dg_g4_no_ap_is_gained_once_the_action_phase_has_closed():
    martyr = unit(0, abilities=[ability("on_death", "self", do("gain_ap"))])
    game = against(instant("unit", do("kill")), a1=martyr).act("end_turn").cast("spell", "a1")
    assert "gained_ap" not in [fact["type"] for fact in game.facts]
    assert game.table()["turn"] == 6
