"""Set-up, the Draw and Deployment phases, and the endings."""

from collections import Counter

import pytest

from projections.games.contract import Refusal, take_facts
from projections.games.dolven import GAME
from projections.games.kit.state import Result
from tests.projections.games.dolven.positions import (
    LoadedDice,
    challenge,
    counters,
    dealt,
    effect,
    invent,
    keys,
    lives,
    offered,
    pass_turn,
    play,
    position,
    refused,
    side,
    types,
    zone,
)

SEVEN = "s1 s2 s3 d4 d5 i6 i7"


def test_dv_01_two_players_each_have_their_own_deck():
    assert [(mode.id, mode.seats) for mode in GAME.modes] == [("standard", (2, 2))]
    for player, deck in zip(dealt().players, GAME.starters("standard"), strict=False):
        assert Counter(card.key for card in player.hand.cards + player.deck.cards) == deck.cards


def test_dv_09_decks_are_shuffled_and_each_player_draws_five_with_no_mulligan():
    state = dealt(first=0)
    assert (zone(state, "hand", 1)["count"], zone(state, "deck", 1)["count"]) == (5, 27)
    assert state.step == "deployment"
    assert len({tuple(keys(dealt(seed, first=0), "hand", 1)) for seed in range(10)}) == 10


@pytest.mark.parametrize(("rolls", "first"), [([5, 2], 0), ([2, 5], 1)])
def test_dv_10_the_higher_roll_goes_first(rolls, first):
    state = dealt(rng=LoadedDice(b"k", rolls=list(rolls)))
    assert (state.first, state.active) == (first, first)


def test_dv_11_equal_rolls_for_first_turn_are_repeated():
    state = dealt(rng=LoadedDice(b"k", rolls=[3, 3, 6, 6, 1, 2]))
    rolled = [fact["rolls"] for fact in take_facts(state) if fact["type"] == "rolled_for_first"]
    assert rolled == [[3, 3], [6, 6], [1, 2]]
    assert state.active == 1


def test_a_chosen_first_player_needs_no_roll():
    state = dealt(first=1)
    assert GAME.waiting_on(state) == (1,)
    assert "rolled_for_first" not in types(take_facts(state))


def test_dv_08_every_roll_is_a_fair_six_sided_die():
    state = position(side(field="s1"), phase="combat")
    faces = Counter()
    for _ in range(600):
        state.players[1].life, state.players[0].battlefield[0].attacked_on = 20, 0
        attack = play(state, "attack_life s1")[0]
        faces.update([attack["attacker"]["roll"], attack["defence"]])
    assert sorted(faces) == [1, 2, 3, 4, 5, 6]
    assert all(160 <= count <= 240 for count in faces.values())  # 200, within 3 deviations


def test_dv_12_dv_g5_each_first_deployment_has_six_cards_and_one_mana():
    state = dealt(first=0)
    assert counters(state, 1) == {"life": 20, "mana": 0, "committed": 0, "pool": 40}
    for seat in (0, 1):
        assert counters(state, seat) == {"life": 20, "mana": 1, "committed": 0, "pool": 39}
        assert zone(state, "hand", seat)["count"] == 6
        pass_turn(state)


@pytest.mark.parametrize("first", [0, 1])
@pytest.mark.parametrize(("even_start", "second_mana"), [(True, 4), (False, 1)])
def test_dv_g23_an_even_start_gives_the_second_player_3_more_mana(first, even_start, second_mana):
    state = dealt(first=first, even_start=even_start)
    assert (state.active, counters(state, first)["mana"]) == (first, 1)
    pass_turn(state)
    assert counters(state, 1 - first)["mana"] == second_mana
    assert counters(state, 1 - first)["pool"] == 40 - second_mana


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"even_start": True}, []),
        ({"even_start": 1}, ["The option 'even_start' is true or false."]),
        ({"even": True}, ["Dolven: Runes Gambit has no option 'even'."]),
    ],
)
def test_the_one_option_is_true_or_false(options, said):
    assert [problem.message for problem in GAME.check_options("standard", options)] == said


def why_not(state):
    names = {card.id: card.key for card in state.players[0].hand.cards}
    return {names[id_]: why for id_, why in GAME.unplayable(state, 0).items()}


def test_each_card_that_cannot_be_played_says_why():
    state = position(side("s1 s4 light-step spring-tide", available=2))
    assert why_not(state) == {
        "s4": Refusal("DV-19", "S4 costs 4 mana; you have 2 available."),
        "light-step": Refusal(
            "DV-G9", "Light Step needs a host, and you have no mercenary in play."
        ),
        "spring-tide": Refusal("DV-19", "Spring Tide costs 4 mana; you have 2 available."),
    }
    play(state, "deploy s1")
    assert list(why_not(state)) == ["s4", "spring-tide"]


@pytest.mark.parametrize(
    ("steps", "rule"),
    [
        (["end_deployment"], "DV-18"),
        (["cast light-step"], "DV-23"),
        (["announce_combo triad"], "DV-27"),
        (["end_deployment", "choose_attacker d1"], "DV-33"),
    ],
)
def test_no_card_can_be_played_outside_deployment_or_during_another_step(steps, rule):
    state = position(side("s1 light-step", "d1", available=9), side(field="d2"))
    play(state, *steps)
    assert why_not(state)["s1"].rule == rule


def test_dv_13_turns_alternate_and_phases_never_go_back():
    state = position(side("s1", "s2", available=1))
    assert [refused(state, step) for step in ("end_turn", "attack_life s2")] == ["DV-13"] * 2
    play(state, "end_deployment")
    assert (state.phase, refused(state, "end_deployment")) == ("combat", "DV-13")
    play(state, "end_turn")
    assert (state.turn, state.active, state.phase) == (6, 1, "deployment")


def test_passes_stay_explicit_when_nothing_else_is_legal():
    state = position()
    assert offered(state) == ["end_deployment"]
    play(state, "end_deployment")
    assert offered(state) == ["end_turn"]


def test_dv_14_dv_16_dv_17_the_draw_phase_returns_mana_then_draws_then_gains_one():
    state = position(other=side(deck="s4 s5", available=1, committed=3))
    facts = pass_turn(state)
    assert types(facts)[-3:] == ["turn_began", "drew", "gained_mana"]
    assert counters(state, 1) == {"life": 20, "mana": 5, "committed": 0, "pool": 35}
    assert keys(state, "hand", 1) == ["s4"]


def test_dv_07_dv_15_a_full_hand_discards_a_chosen_card_before_drawing():
    state = position(other=side(SEVEN, deck="i9", committed=2))
    pass_turn(state)
    assert (state.phase, counters(state, 1)["mana"]) == ("draw", 2)
    assert offered(state) == [f"discard {key}" for key in SEVEN.split()]
    assert [refused(state, step) for step in ("end_deployment", "discard i9")] == ["DV-15"] * 2
    play(state, "discard s3")
    assert keys(state, "hand", 1) == ["s1", "s2", "d4", "d5", "i6", "i7", "i9"]
    assert keys(state, "discard", 1) == ["s3"]
    assert (state.phase, counters(state, 1)["mana"]) == ("deployment", 3)


def test_dv_15_nobody_discards_at_will():
    assert refused(position(side(SEVEN)), "discard s1") == "DV-15"


def test_dv_g7_an_empty_deck_skips_the_draw_and_its_discard_but_not_the_mana():
    state = position(other=side(SEVEN, deck=""))
    pass_turn(state)
    assert (state.step, state.result) == ("deployment", None)
    assert (keys(state, "hand", 1), counters(state, 1)["mana"]) == (SEVEN.split(), 1)


def test_dv_06_dv_g4_an_empty_pool_gives_nothing():
    state = position(other=side(available=30, committed=10))
    pass_turn(state)
    assert counters(state, 1) == {"life": 20, "mana": 40, "committed": 0, "pool": 0}


def test_dv_g4_mana_carries_over_and_returns_though_its_card_is_gone():
    state = position(side("s2", available=3), side(field="d6"), dice=[6, 1])
    play(state, "deploy s2")
    pass_turn(state)
    play(state, "end_deployment")
    challenge(state, "d6", "s2")
    assert counters(state)["committed"] == 2
    play(state, "end_turn")
    assert counters(state) == {"life": 20, "mana": 4, "committed": 0, "pool": 36}


def test_dv_18_any_number_of_cards_are_played_in_deployment_and_none_later():
    state = position(side("s1 d2 i3 s4 light-step", available=20))
    play(state, "deploy s1", "deploy d2", "deploy i3", "end_deployment")
    assert keys(state, "battlefield") == ["s1", "d2", "i3"]
    assert [refused(state, step) for step in ("deploy s4", "cast light-step")] == ["DV-18"] * 2


def test_dv_19_dv_20_a_card_needs_available_mana_and_commits_it():
    state = position(side("s3 d2 i4", available=3))
    assert offered(state) == ["deploy s3", "deploy d2", "end_deployment"]
    assert refused(state, "deploy i4") == "DV-19"
    play(state, "deploy d2")
    assert counters(state) == {"life": 20, "mana": 1, "committed": 2, "pool": 37}
    assert refused(state, "deploy s3") == "DV-19"


def test_dv_21_dv_g8_mercenaries_enter_face_up_on_a_battlefield_with_no_limit():
    state = position(side("d2", "s1 " * 25, available=2))
    assert refused(state, "cast d2") == "DV-21"
    play(state, "deploy d2")
    seen = zone(state, "battlefield", viewer=1)
    assert (seen["count"], seen["cards"][-1]["card"]) == (26, "d2")


def test_dv_23_dv_24_a_spell_is_paid_for_and_buffs_one_host():
    state = position(side("whetted-steel", "s3 d1", available=2))
    assert refused(state, "deploy whetted-steel") == "DV-23"
    play(state, "cast whetted-steel")
    assert offered(state) == ["choose_host s3", "choose_host d1"]
    assert keys(state, "casting") == ["whetted-steel"]
    assert refused(state, "end_deployment") == "DV-23"
    play(state, "choose_host s3")
    assert [card["power"] for card in zone(state, "battlefield")["cards"]] == [5, 1]
    assert (counters(state)["mana"], counters(state)["committed"]) == (0, 2)


def test_dv_g9_a_spell_needs_an_own_host_which_may_be_new_and_spells_stack():
    state = position(side("s1 light-step spring-tide", available=6), side(field="d2"))
    assert refused(state, "cast light-step") == "DV-G9"
    play(state, "deploy s1", "cast light-step")
    assert refused(state, "choose_host d2") == "DV-G9"
    play(state, "choose_host s1", "cast spring-tide", "choose_host s1")
    pass_turn(state)
    pass_turn(state)
    assert zone(state, "battlefield")["cards"][0]["power"] == 5  # 1 + 1 + 3


@pytest.mark.parametrize(("life", "healed"), [(10, 13), (19, 20)])
def test_dv_05_life_never_passes_twenty(life, healed):
    state = position(side("pearl-physician", available=6, life=life))
    play(state, "deploy pearl-physician")
    assert lives(state) == [healed, 20]


def test_on_play_effects_draw_and_gain_mana():
    state = position(side("harbour-scribe well-diviner", available=7))
    play(state, "deploy harbour-scribe", "deploy well-diviner")
    assert (keys(state, "hand"), counters(state)["mana"]) == (["i9"], 1)


def test_dv_43_the_game_is_drawn_when_turn_200_ends():
    state = position(turn=199)
    pass_turn(state)
    assert (state.turn, state.result) == (200, None)
    facts = pass_turn(state)
    assert (state.turn, state.result) == (200, Result([], "turn_limit"))
    assert "drew" not in types(facts)


def test_dv_g21_a_win_in_turn_200_stands_and_either_player_may_concede():
    state = position(side(field="s3"), side(life=1), phase="combat", dice=[1, 1], turn=200)
    play(state, "attack_life s3")
    assert state.result == Result([0], "life")
    state = position()
    assert GAME.on_concede(state, 1) is None
    assert state.result == Result([0], "concession")


@pytest.mark.parametrize(
    ("own", "other", "winners"),
    [
        (side(life=9), side(SEVEN, "s9", life=8), [0]),
        (side(SEVEN, "s3"), side(field="s1 s1+whetted-steel"), [1]),
        (side(field="s2+red-charge+anvil-oath"), side(field="d4"), [1]),  # 2 + 1 against 4
        (side("s1 s1", deck="s1"), side(deck="s1 s1"), [0]),
        (side("s1", "d3", deck="s1"), side("", "s1 i2", deck="s1 s1"), []),
    ],
    ids=["life", "power", "conditional buffs", "cards", "level"],
)
def test_dv_44_dv_g22_the_tiebreak_compares_life_then_power_then_cards(own, other, winners):
    assert GAME.tiebreak(position(own, other), False) == Result(winners, "tiebreak")


@pytest.mark.parametrize("first", [0, 1])
def test_dv_g22_a_level_game_that_needs_a_winner_goes_to_the_second_player(first):
    state = position()
    state.first = first
    assert GAME.tiebreak(state, True).winners == [1 - first]


def test_dv_g22_an_attack_that_waits_for_a_discard_is_finished_first():
    looter = invent("looter", effect("on_win_challenge", "owner", "draw", 2, condition="attacking"))
    own, other = side(SEVEN, "looter", life=10), side(field="nettle-queen", life=9)
    state = position(own, other, phase="combat", cards=[looter])
    state.rng = LoadedDice(b"k", rolls=[6, 1])
    challenge(state, "looter", "nettle-queen")
    assert (state.step, lives(state)) == ("discard", [10, 9])
    assert GAME.tiebreak(state, False).winners == [1]  # the Queen's 3 makes it 7 to 9
    assert (state.step, lives(state)) == ("discard", [10, 9])
