"""The Encounter Deck, Edge cards, enemy cards and the end of the game."""

from collections import Counter

import pytest

from projections.games.expedition import GAME
from projections.games.expedition.state import opposition_marks
from projections.games.kit.state import Result
from tests.projections.games.expedition.support import (
    EDGE,
    FOE,
    HIT,
    MISS,
    Run,
    card,
    enemy,
    fallen,
    sheet,
    strike,
)


def kinds(run):
    cards = run.zone("deck")["known"] + run.zone("turned")["cards"]
    return Counter(card["kind"] for card in cards)


def test_ex_01_ex_g1_a_moderator_and_one_to_six_players():
    (mode,) = GAME.modes
    assert (mode.seats, mode.usual_seats) == ((2, 7), 5)
    assert [mode.team(seat) for seat in range(3)] == [None, 0, 0]


def test_ex_02_no_winner_can_be_arranged():
    assert [mode.id for mode in GAME.modes] == ["standard"]
    run = Run(sheet(), cards=None)
    assert GAME.actions(run.state, 0) == [{"type": "begin_combat", "variant": "standard"}]


def test_ex_03_ex_g2_symbols_are_distinct_and_go_by_seat():
    symbols = [hero["symbol"] for hero in Run(*[sheet()] * 6).table["characters"]]
    assert symbols == ["Sun", "Moon", "Star", "Oak", "Wave", "Flame"]


def test_ex_04_four_players_have_eight_significators_and_four_edge_cards():
    assert kinds(Run(*[sheet()] * 4, cards=None)) == {"significator": 8, "edge": 4}


def test_ex_06_ex_g6_each_enemy_brings_its_own_cards():
    run = Run(sheet(), enemies=[enemy(), enemy(strike(), strike(), strike())])
    tied = Counter(card["enemy"] for card in run.zone("deck")["known"] if "enemy" in card)
    assert tied == {run.foe(0)["id"]: 1, run.foe(1)["id"]: 3}
    assert Run(sheet(), cards=None).refused("begin_combat", variant="invented") == "EX-G6"


def test_ex_05_ex_07_the_base_deck_is_left_whole_even_after_a_death():
    run = fallen(combats=2).save("rock", "paper").do("choose_fate", fate="die").finish_interlude()
    assert kinds(run) == {"significator": 4, "edge": 2}


def test_ex_08_ex_16_a_shuffle_then_one_card_at_a_time():
    run = Run(sheet(), sheet(), cards=[2, 1])
    assert [f["type"] for f in run.facts[-3:]] == ["shuffled", "card_turned", "turn_began"]
    assert (run.waiting, run.zone("turned")["count"]) == ([2], 1)
    assert run.do("end_turn").waiting == [1]


def test_ex_09_a_spent_deck_is_reshuffled_whole_with_fresh_ids():
    run = Run(sheet(), enemies=[enemy(card("heal", "this_enemy", amount=1))], cards=[EDGE, FOE])
    run.do("end_turn")
    old_ids = {card["id"] for card in run.zone("turned")["cards"]}
    run.do("end_turn")
    assert run.told("shuffled") == [{"type": "shuffled", "count": 4}]
    assert run.zone("turned")["count"] == 1
    assert len(old_ids) == 4
    assert not old_ids & {card.id for card in run.state.deck.cards + run.state.turned.cards}


def test_ex_44_ex_g7_the_cards_of_the_fallen_are_skipped_until_they_are_healed():
    healer = sheet(spells=["mend"])
    run = Run(sheet(wounds=3), healer, cards=[FOE, 1, 2, 1])
    run.do("enemy_target", character=1, dice=MISS)
    assert run.hero(1)["status"] == "unconscious"
    assert [fact["skipped"] for fact in run.told("card_turned")] == [True, False]
    run.use("mend", 1).do("end_turn")
    assert (run.waiting, run.hero(1)["wounds"]) == ([1], 2)


def test_ex_g7_ex_g8_a_defeated_enemy_neither_acts_nor_heals():
    regrows = enemy(card("heal", "this_enemy", amount=2), wounds=1)
    run = Run(sheet(), enemies=[regrows, enemy()], cards=[1, FOE]).attack(HIT).do("end_turn")
    assert run.told("card_turned")[0]["skipped"] is True
    assert run.foe(0)["wounds"] == 0
    assert run.refused("attack", mode="melee", enemy=run.foe(0)["id"]) == "EX-G8"


def test_ex_34_an_edge_card_adds_one_chit():
    assert Run(sheet(), cards=[EDGE]).table["reserve"] == 1


def hurt_ralliers(*cards):
    run = Run(*[sheet(feats=["rally"])] * 3, cards=[1, *cards])
    for hero in run.state.heroes:
        hero.wounds = 2
    return run.do("end_turn")


def test_ex_35_ex_36_one_rally_heals_one_wound_in_place_of_the_chit():
    run = hurt_ralliers(EDGE).do("use_edge", feat="rally")
    assert [hero["wounds"] for hero in run.table["characters"]] == [3, 2, 2]
    assert (run.table["reserve"], run.step) == (0, "turn")


def test_ex_g17_the_first_asked_advances_with_each_edge_card():
    run, asked = hurt_ralliers(EDGE, EDGE, EDGE), []
    while run.step == "edge":
        asked += run.waiting
        run.do("pass_edge")
    assert asked == [1, 2, 3, 2, 3, 1, 3, 1, 2]
    assert run.table["reserve"] == 3


def test_ex_g17_rally_is_not_offered_at_full_wounds():
    assert Run(sheet(feats=["rally"]), cards=[EDGE]).step == "turn"


def test_ex_39_an_opposition_card_does_what_it_states_for_its_own_enemy():
    drains = enemy(strike(), card("remove_chits", "this_enemy", amount=2))
    run = Run(sheet(), enemies=[enemy(), drains], cards=[EDGE, opposition_marks(1, 1)])
    assert run.told("card_turned")[1]["enemy"] == run.foe(1)["id"]
    assert [fact["change"] for fact in run.told("reserve_changed")] == [1, -1]


@pytest.mark.parametrize(("dice", "wounds"), [(HIT, 9), ((12, 1, 1), 10)])
def test_ex_40_ex_g4_a_heart_restores_wounds_up_to_the_maximum(dice, wounds):
    run = Run(sheet(), enemies=[enemy(card("heal", "this_enemy", amount=2))], cards=[1, FOE])
    assert run.attack(dice).do("end_turn").foe()["wounds"] == wounds


@pytest.mark.parametrize(("dice", "wounds"), [(MISS, 3), ((7, 6, 1), 4), (HIT, 5)])
def test_ex_41_ex_42_ex_43_the_target_rolls_and_each_success_stops_one_damage(dice, wounds):
    run = Run(sheet(defense=2), enemies=[enemy(strike(2, 9))], cards=[FOE])
    run.do("enemy_target", character=1, dice=dice)
    assert [fact["seat"] for fact in run.told("rolled")] == [1]
    assert run.hero(1)["wounds"] == wounds


def test_ex_g19_any_able_character_may_be_picked_and_all_are_attacked_in_seat_order():
    foe = enemy(strike(9), strike(1), strike(1, target="all_characters"))
    run = Run(sheet(), sheet(), sheet(), enemies=[foe], cards=[1, FOE, FOE + 1, FOE + 2])
    run.cover_from(3).do("end_turn")
    assert (run.waiting, run.offered("enemy_target", "character")) == ([0], [1, 2, 3])
    run.do("enemy_target", character=2, dice=MISS)
    assert run.refused("enemy_target", character=2) == "EX-G19"
    run.do("enemy_target", character=3, dice=HIT + MISS + MISS)
    assert [fact["seat"] for fact in run.told("enemy_attacked")] == [3, 1, 3]


def test_ex_59_ex_60_the_last_blow_ends_the_combat_and_the_party_wins_together():
    run = Run(sheet(), sheet(), enemies=[enemy(wounds=3)]).attack(HIT)
    assert (run.table["phase"], run.state.result) == ("interlude", None)
    assert run.finish_interlude().state.result == Result([1, 2], "victory")


def test_ex_59_ex_60_ex_g1_a_lost_combat_loses_after_the_saves_with_no_interlude():
    run = Run(sheet(wounds=1), cards=[FOE], combats=2).do("enemy_target", character=1, dice=MISS)
    assert (run.step, run.state.result) == ("death_save", None)
    assert run.save("paper", "rock").state.result == Result([], "defeat")


def test_ex_g1_the_fallen_share_a_win():
    assert fallen().save("rock", "rock").finish_interlude().state.result.winners == [1, 2]


def test_ex_61_ex_g26_the_party_loses_as_its_200th_turn_ends():
    run = Run(sheet(), enemies=[enemy(card("heal", "this_enemy", amount=1))])
    for _ in range(199):
        run.do("end_turn")
    assert (run.table["turn"], run.state.result) == (200, None)
    assert run.do("end_turn").state.result == Result([], "turn_limit")


@pytest.mark.parametrize(("combats", "reason"), [(1, "victory"), (2, "turn_limit")])
def test_ex_61_only_the_last_combat_can_be_won_in_the_200th_turn(combats, reason):
    run = Run(sheet(), enemies=[enemy(wounds=1)], combats=combats)
    run.state.turn = 200
    assert run.attack(HIT).finish_interlude().state.result.reason == reason


def test_ex_g26_turns_count_across_combats():
    run = Run(sheet(), enemies=[enemy(wounds=1)], combats=2).attack(HIT).finish_interlude()
    assert run.begin(EDGE).table["turn"] == 2


def test_ex_g26_a_player_out_of_time_loses_the_match_and_there_is_no_tiebreak():
    run = Run(sheet(), sheet())
    assert GAME.tiebreak(run.state, needs_winner=True).winners == []
    GAME.on_timeout(run.state, 1)
    assert run.state.result == Result([], "timeout")


def test_a_moderator_out_of_time_is_replaced_by_the_default_for_that_decision():
    run = Run(sheet(), cards=None)
    GAME.on_timeout(run.state, 0)
    run.do("maneuver", approach="flank").state.rng.dice += MISS
    GAME.on_timeout(run.state, 0)
    assert (run.table["roll"]["difficulty"], run.state.result) == (9, None)


def test_ex_g8_abandoning_takes_one_vote_from_every_player():
    run = Run(sheet(), sheet())
    assert GAME.on_concede(run.state, 0).rule == "EX-G8"
    assert GAME.on_concede(run.state, 2) is None
    assert GAME.on_concede(run.state, 2).rule == "EX-G8"
    assert (run.hero(2)["voted_to_abandon"], run.state.result) == (True, None)
    assert run.refused("vote_abandon") == "EX-G8"
    GAME.on_concede(run.state, 1)
    assert run.state.result == Result([], "abandoned")
