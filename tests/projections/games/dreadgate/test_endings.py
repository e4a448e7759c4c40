import pytest

from projections.games.dreadgate import GAME
from projections.games.kit.viewers import PUBLIC
from tests.projections.games.dreadgate.positions import (
    CHAFF,
    Position,
    ability,
    chaff,
    creature,
    dealt,
    do,
    spell,
    unit,
)

SLAY = spell("unit", do("kill"))
PLAGUE = spell("all_units", do("kill"))


@pytest.mark.parametrize(("score", "result"), [(14, None), (15, ([0], "beyond"))])
def test_dg_03_20_in_the_beyond_wins(score, result):
    assert Position(beyond=(score, 0), c2=unit(0)).move("c2", "c3").result == result


@pytest.mark.parametrize(("score", "result"), [(9, None), (10, ([0], "kills"))])
def test_dg_04_15_in_kills_wins(score, result):
    game = Position(hands=[[SLAY, CHAFF]], kills=(score, 0), a1=unit(1))
    assert game.cast("spell", "a1").result == result


def test_dg_g24_if_both_sides_qualify_at_once_the_active_side_wins():
    game = Position(hands=[[], [PLAGUE, CHAFF]], kills=(10, 10), a1=unit(1), a2=unit(0))
    assert game.end_turns().cast("spell").result == ([1], "kills")


def test_dg_g24_a_win_comes_before_the_death_triggers_that_follow_it():
    bomb = unit(0, abilities=[ability("on_death", "all_units", do("kill"))])
    game = Position(hands=[[SLAY, CHAFF]], kills=(10, 10), a1=bomb, a2=unit(1))
    assert game.cast("spell", "a1").result == ([1], "kills")


def test_dg_07_dg_g39_tactical_has_no_gate_and_announces_each_army():
    table = GAME.view(dealt("tactical"), PUBLIC)
    assert table["gate"] is None
    assert [(c["units_left"], c["reserve_vitality"]) for c in table["counters"]] == [(10, 40)] * 2
    assert Position("tactical", c2=unit(0), e5=unit(1)).move("c2", "c3")["c2"]["space"] == "c3"


def test_dg_g40_tactical_is_won_by_killing_every_unit_and_not_by_score():
    game = Position(
        "tactical", [[SLAY, SLAY, *chaff(2)]], kills=(14, 0), a1=unit(0), a2=unit(1), a3=unit(1)
    )
    assert game.cast("spell", "a2").result is None
    assert game.cast("spell", "a3").result == ([0], "last_standing")


def test_dg_g40_three_own_turns_running_with_an_empty_board_put_a_player_out():
    game = Position("tactical", [[creature()]], e5=unit(1)).end_turns(4)
    assert (game.result, game.counter("empty_turns")) == (None, [2, 0])
    assert game.end_turns().result == ([1], "last_standing")


def test_dg_g40_a_deployed_unit_restarts_the_count():
    game = Position("tactical", [[creature(), *chaff(5)]], e5=unit(1)).end_turns(4)
    assert game.cast("creature", "@a1").end_turns().counter("empty_turns") == [0, 0]


def test_dg_g24_dg_g40_if_the_last_units_die_together_the_active_side_wins():
    game = Position("tactical", [[PLAGUE, CHAFF]], a1=unit(0), a2=unit(1))
    assert game.cast("spell").result == ([0], "last_standing")


def pairs_on_the_board():
    hands = [[SLAY, CHAFF, "brace"], ["rally"]]
    return Position("tactical_2v2", hands, a1=unit(0), a2=unit(1), a3=unit(2), a4=unit(3))


def test_dg_g40_a_player_who_is_out_takes_their_cards_along_and_is_skipped():
    game = pairs_on_the_board()
    game.lay(1, "hidden-sanctum", "c3")
    game.attach(1, "glyph-of-withering", "a1")
    game.cast("spell", "a2").all_pass()
    assert (game.result, game.table()["out"], game["a1"]["attack"]) == (None, [1], 3)
    assert game.keys("removed", 1) == ["hidden-sanctum", "glyph-of-withering"]
    hidden = game.zone("set_aside", 1, viewer=3)
    assert (hidden["count"], hidden["cards"]) == (7, None)
    assert [game.end_turns().asked for _ in range(3)] == [2, 3, 0]


def test_dg_g40_the_turn_of_a_player_who_goes_out_ends_at_once():
    game = pairs_on_the_board().cast("spell", "a1").all_pass()
    assert (game.table()["out"], game.table()["active"], game.step) == ([0], 1, "main")


def test_dg_08_kills_cannot_win_stage_one_and_20_does_not_end_it():
    game = Position(
        "campaign",
        [[SLAY, CHAFF]],
        beyond=(24, 0),
        kills=(14, 0),
        c2=unit(0),
        a1=unit(1),
        a2=unit(1),
    )
    game.cast("spell", "a1").move("c2", "c3")
    assert (game.result, game.table()["contest"], game.counter("beyond")) == (
        None,
        "stage_one",
        [29, 0],
    )


def stage_two(mode="campaign", beyond=(25, 6), turn=5):
    game = Position(
        mode,
        hands=[["brace", "crag-ogre", "gate-winch"]],
        decks=[["rally", "dusk-bat"], chaff(9)],
        beyond=beyond,
        kills=(3, 4),
        c2=unit(0, vitality=6, hurt=1),
        a1=unit(0),
    )
    game.state.turn = turn
    game.put(0, "boneyard", "ambush", "marsh-rat")
    game.put(1, "beyond", "quillback")
    game.lay(0, "hidden-sanctum", "b2")
    game.attach(0, "tower-shield", "a1")
    return game.move("c2", "c3")


def test_dg_09_dg_10_dg_g41_at_30_each_deck_becomes_its_beyond_and_its_other_cards():
    game = stage_two()
    table = game.table()
    assert (table["contest"], table["gate"], table["turn"]) == ("stage_two", None, 6)
    assert game.counter("beyond") + game.counter("kills") == [0, 0, 0, 0]
    assert game.zone("board")["count"] + game.zone("fixtures")["count"] == 0
    kept = ["ambush", "brace", "hidden-sanctum", "rally", "tower-shield", "unit-c2"]
    assert (sorted(game.keys("hand", 0)), game.keys("deck", 0)) == (kept, [])
    assert sorted(game.keys("removed", 0)) == ["marsh-rat", "unit-a1"]
    assert game.keys("set_aside", 0) == ["crag-ogre", "dusk-bat", "gate-winch"]
    assert (game.zone("hand", 1)["count"], game.zone("deck", 1)["count"]) == (7, 3)
    assert game.counter("reserve_vitality") == [6, 4]


def test_units_removed_from_hand_or_deck_are_only_counted_for_others():
    game = stage_two()
    assert game.zone("set_aside", 0, viewer=1) == {
        "name": "set_aside",
        "seat": 0,
        "count": 3,
        "cards": None,
    }
    assert "crag-ogre" not in str([game.seen_by(1), game.table(PUBLIC)])
    assert "crag-ogre" in str(game.seen_by(0))


def test_dg_g41_the_lower_beyond_score_starts_stage_two():
    assert stage_two().table()["active"] == 1
    game = Position("campaign", [[spell("unit", do("push")), CHAFF]], beyond=(2, 25), c2=unit(1))
    game.put(0, "beyond", "marsh-rat")
    table = game.cast("spell", "c2", "@c3").table()
    assert (table["contest"], table["active"]) == ("stage_two", 0)


def test_dg_g41_dg_g42_stage_one_ends_when_no_unit_is_left_and_a_tie_starts_the_other_side():
    game = Position("campaign", beyond=(0, 5), c2=unit(0))
    game.put(1, "beyond", "sellsword")
    table = game.move("c2", "c3").table()
    assert (table["contest"], table["active"]) == ("stage_two", 1)


def test_dg_g42_a_unit_in_a_deck_keeps_stage_one_going():
    game = Position("campaign", decks=[[], ["marsh-rat"]], c2=unit(0))
    assert game.move("c2", "c3").table()["contest"] == "stage_one"


def test_dg_g42_an_empty_beyond_is_out_and_all_empty_is_a_draw():
    assert Position("campaign", c2=unit(0)).move("c2", "c3").result == ([0], "last_standing")
    game = Position("campaign", [[SLAY, CHAFF]], c2=unit(0))
    assert game.cast("spell", "c2").result == ([], "no_survivors")
    assert stage_two("campaign_2v2").table()["out"] == [2, 3]


def test_dg_11_the_last_one_standing_wins_stage_two():
    game = stage_two()
    game.state.players[1].hand.cards = [game.card(1, card) for card in ["quillback", *chaff(4)]]
    game.cast("quillback", "@a1").act("play", card="ambush")
    for key in ("brace", "rally", "tower-shield"):
        game.act("pay_recycle", card=key)
    assert game.result == ([0], "last_standing")


def test_dg_g36_both_stages_count_toward_the_turn_limit():
    assert stage_two(turn=200).result == ([], "turn_limit")
    assert stage_two(turn=199).end_turns().result == ([], "turn_limit")


@pytest.mark.parametrize(
    ("mode", "position", "winners"),
    [
        ("standard", {"beyond": (13, 0), "kills": (9, 10)}, [1]),
        ("standard", {"beyond": (12, 1), "kills": (0, 9)}, [1]),
        ("standard", {"beyond": (12, 0), "kills": (0, 9), "a1": unit(0)}, [0]),
        ("campaign", {"beyond": (5, 4), "kills": (0, 14)}, [0]),
        ("campaign", {"beyond": (5, 5), "kills": (1, 2), "a1": unit(0)}, [1]),
        ("tactical", {"hands": [[], [creature(vitality=4)]], "a1": unit(0, hurt=2)}, [1]),
        ("tactical", {"hands": [[], [creature(vitality=3)]], "a1": unit(0, hurt=2)}, [0]),
        ("standard_2v2", {"a1": unit(0), "a2": unit(1, hurt=2), "a3": unit(3, hurt=2)}, [1, 3]),
        ("standard", {}, []),
    ],
)
def test_dg_g43_the_first_difference_decides_a_game_out_of_time(mode, position, winners):
    assert GAME.tiebreak(Position(mode, **position).state, needs_winner=False).winners == winners


def test_dg_g43_a_dead_heat_goes_to_the_side_that_went_second():
    assert GAME.tiebreak(dealt("standard_2v2", first=3), needs_winner=True).winners == [0, 2]
