import pytest

from projections.games.dreadgate import GAME
from projections.games.kit.viewers import PUBLIC
from tests.projections.games.dreadgate.positions import (
    CHAFF,
    LEGEND,
    Position,
    ability,
    chaff,
    creature,
    dealt,
    do,
    item,
    spell,
    talent,
    unit,
)


def test_dg_01_dg_02_three_formats_each_for_two_players_or_two_pairs():
    assert [(mode.id, mode.seats) for mode in GAME.modes] == [
        ("standard", (2, 2)),
        ("tactical", (2, 2)),
        ("campaign", (2, 2)),
        ("standard_2v2", (4, 4)),
        ("tactical_2v2", (4, 4)),
        ("campaign_2v2", (4, 4)),
    ]


def test_dg_26_dg_27_dg_28_each_player_draws_7_from_their_own_deck_around_a_central_gate():
    table = GAME.view(dealt(), PUBLIC)
    counts = {(zone["name"], zone["seat"]): zone["count"] for zone in table["zones"]}
    assert table["gate"] == "c3"
    for seat in (0, 1):
        own = [counts[name, seat] for name in ("deck", "hand", "boneyard", "beyond")]
        assert own == [29, 7, 0, 0]


def test_dg_g2_the_seed_picks_who_starts_unless_the_settings_do():
    seeds = [bytes([number]) for number in range(30)]
    assert {dealt("standard_2v2", seed, first=None).active for seed in seeds} == {0, 1, 2, 3}
    assert {dealt(seed=seed, first=1).active for seed in seeds} == {1}


def test_dg_g2_there_is_no_free_draw_and_no_hand_limit():
    game = Position(hands=[chaff(15), chaff(1)]).end_turns(2)
    assert [game.zone("hand", seat)["count"] for seat in (0, 1)] == [15, 1]


def test_dg_29_dg_34_end_of_turn_effects_come_before_the_next_reset():
    game = Position(
        a1=unit(0, abilities=[ability("turn_end", "self", do("gain_vitality"))]),
        e5=unit(1, abilities=[ability("turn_start", "self", do("gain_vitality", 2))]),
    ).end_turns()
    told = [(f["type"], f["seat"]) for f in game.facts if f["type"] != "triggered"]
    assert told == [
        ("ended_turn", 0),
        ("gained_vitality", 0),
        ("turn_began", 1),
        ("gained_vitality", 1),
    ]
    assert (game["a1"]["vitality"], game["e5"]["vitality"]) == (6, 7)


def test_dg_30_reset_unoccupies_then_expires_then_triggers():
    sleepy = unit(0, occupied=True, abilities=[ability("turn_start", "self", do("occupy"))])
    game = Position(a1=sleepy, a2=unit(0, occupied=True))
    poison = talent(
        "poison", ability("turn_start", "bearer", do("damage")), stays_on="unit", lasts=1
    )
    game.attach(0, poison, "a2")
    game.end_turns(2)
    assert (game["a1"]["occupied"], game["a2"]["occupied"]) == (True, False)
    assert game["a2"]["vitality"] == 5
    assert game.keys("boneyard", 0) == ["poison"]


def test_dg_31_dg_33_dg_g4_four_actions_in_any_mix_end_the_turn():
    game = Position(a1=unit(0), a3=unit(1, occupied=True))
    game.act("draw").move("a1", "a2").attack("a1", "a3")
    assert (game.counter("ap"), game.table()["turn"]) == ([1, 0], 5)
    game.act("draw").act("end_turn").all_pass()
    assert (game.counter("ap"), game.table()["turn"], game.asked) == ([0, 4], 6, 1)


def test_dg_g4_the_last_action_resolves_before_the_turn_ends():
    game = Position(a1=unit(0), a2=unit(1)).act("draw").act("draw").act("draw").attack("a1", "a2")
    assert (game.step, game.table()["turn"]) == ("block", 5)
    game.act("no_block")
    assert (game["a2"]["vitality"], game.table()["turn"]) == (2, 6)


def test_a_later_step_sent_too_soon_is_refused_by_its_own_rule():
    game = Position(a1=unit(0), a2=unit(1))
    assert game.rule("maneuver", to="b1", airborne=False) == "DG-50"
    assert game.rule("pay_occupy", unit="a1") == "DG-36"
    assert game.rule("add_attacker", unit="a1") == "DG-67"
    assert game.rule("block", attacker="a2") == "DG-64"
    assert game.rule("no_such_action") == "DG-31"


def test_dg_g4_ending_early_forfeits_the_ap():
    assert Position().end_turns(2).counter("ap") == [4, 0]


@pytest.mark.parametrize(("rules", "ap"), [(1, 8), (2, 10)])
def test_dg_32_dg_g35_cards_grant_extra_ap_which_rules_1_limit_to_4(rules, ap):
    rush = spell("self", do("gain_ap", 3))
    game = Position(hands=[[rush, rush, *chaff(2)]]).under(rules).cast("spell")
    assert game.counter("ap") == [7, 0]
    assert game.cast("spell").counter("ap") == [ap, 0]


def test_dg_g35_a_player_plays_as_many_cards_as_they_can_pay_for():
    game = Position(hands=[[talent("idle")] * 31 + chaff(31)])
    for _ in range(31):
        game.cast("idle")
    assert game.counter("plays") == [31, 0]


def test_dg_g35_under_rules_1_a_player_plays_at_most_30_cards_a_turn():
    game = Position(hands=[[talent("idle")] * 31 + chaff(31)]).under(1)
    for _ in range(30):
        game.cast("idle")
    assert game.rule("play", card="idle") == "DG-G35"
    assert game.end_turns(2).cast("idle").counter("plays") == [1, 0]


def test_dg_35_a_drawn_card_costs_1_ap_and_is_usable_at_once():
    game = Position(decks=[[talent("idle"), CHAFF]]).act("draw").act("draw").cast("idle")
    assert (game.counter("ap"), game.keys("boneyard", 0)) == ([2, 0], ["idle"])


def test_dg_g3_an_empty_deck_refuses_a_draw_and_an_effect_draws_what_it_can():
    game = Position(hands=[[spell("self", do("draw", 5)), CHAFF]], decks=[chaff(1)]).cast("spell")
    assert game.zone("hand", 0)["count"] == 2
    assert game.rule("draw") == "DG-G3"
    assert game.end_turns(2).result is None


def test_dg_g34_triggers_go_active_player_first_then_oldest_first():
    last_words = [ability("on_death", "self", do("draw"))]
    game = Position(
        hands=[[spell("all_units", do("kill")), CHAFF]],
        a1=unit(1, vitality=1, abilities=last_words),
        a2=unit(0, vitality=1, abilities=last_words),
        a3=unit(1, vitality=1, abilities=last_words),
        a4=unit(0, vitality=1, abilities=last_words),
    ).cast("spell")
    fired = [fact["card"] for fact in game.facts if fact["type"] == "triggered"]
    assert fired == ["unit-a2", "unit-a4", "unit-a1", "unit-a3"]
    assert (game.step, game.asked) == ("main", 0)


def test_dg_g34_a_card_killed_by_an_earlier_trigger_does_not_fire():
    game = Position(
        a1=unit(0, abilities=[ability("turn_end", "all_units", do("damage", 2))]),
        a2=unit(0, vitality=2, abilities=[ability("turn_end", "self", do("draw"))]),
    ).end_turns()
    assert game.zone("hand", 0)["count"] == 0


@pytest.mark.parametrize("mode", ["standard", "campaign"])
def test_dg_g36_the_game_is_drawn_as_turn_200_ends(mode):
    game = Position(mode, a1=unit(0))
    game.state.turn = 199
    assert game.end_turns().result is None
    assert game.end_turns().result == ([], "turn_limit")
    assert game.table()["turn"] == 200


def test_dg_g38_teams_alternate_and_pool_their_scores():
    game = Position("standard_2v2", beyond=(10, 0), c2=unit(0), c4=unit(2))
    assert game.move("c2", "c3").counter("beyond") == [15, 0, 15, 0]
    assert [game.end_turns().asked for _ in range(2)] == [1, 2]
    assert game.move("c4", "c3").result == ([0, 2], "beyond")


def test_dg_g38_a_teammates_units_are_friendly_but_not_ones_own():
    hand = [
        spell("unit", do("heal"), side="friendly"),
        item("ring"),
        creature(vitality=3),
        *chaff(3),
    ]
    game = Position("standard_2v2", [hand], a1=unit(0), a2=unit(2, **LEGEND), b1=unit(1))
    assert game.rule("begin_maneuver", unit="a2") == "DG-G38"
    assert game.act("play", card="spell").offered("choose_target", "unit") == {"a1", "a2"}
    game.aim("a2").act("pay_recycle", card="chaff")
    assert game.act("play", card="ring").rule("choose_target", unit="a2") == "DG-G25"
    assert game.aim("a1").rule("pay_gold", unit="a2") == "DG-G38"
    game.act("pay_recycle", card="chaff")
    assert game.act("begin_attack", unit="a1").offered("choose_target", "unit") == {"b1"}
    assert game.aim("b1").step == "block"


def test_a_player_concedes_for_their_whole_side():
    game = Position("standard_2v2")
    GAME.on_concede(game.state, 2)
    assert game.result == ([1, 3], "concession")
