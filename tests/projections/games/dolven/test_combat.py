import pytest

from projections.games.dolven import GAME
from projections.games.kit.state import Result
from tests.projections.games.dolven.positions import (
    challenge,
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


def fight(own, other, *dice):
    return position(side(field=own), side(field=other), phase="combat", dice=dice)


def fields(state):
    return [keys(state, "battlefield", seat) for seat in (0, 1)]


def test_dv_22_a_new_mercenary_makes_no_attack_but_can_be_challenged():
    for other, attack in (("", "attack_life s1"), ("d6", "choose_attacker s1")):
        state = position(side("s1", available=1), side(field=other), dice=[1, 1])
        play(state, "deploy s1", "end_deployment")
        assert (offered(state), refused(state, attack)) == (["end_turn"], "DV-22")
    play(state, "end_turn", "end_deployment")
    challenge(state, "d6", "s1")
    assert fields(state) == [[], ["d6"]]


def test_dv_33_any_own_mercenary_challenges_any_opposing_one():
    state = fight("s1 s2", "d3 d4")
    assert offered(state) == ["choose_attacker s1", "choose_attacker s2", "end_turn"]
    assert refused(state, "choose_attacker d3") == "DV-33"
    assert refused(state, "choose_defender d3") == "DV-33"
    play(state, "choose_attacker s1")
    assert offered(state) == ["choose_defender d3", "choose_defender d4"]
    assert [refused(state, step) for step in ("choose_defender s2", "end_turn")] == ["DV-33"] * 2


def test_dv_34_each_total_is_a_roll_plus_effective_power_the_attacker_first():
    state = fight("s2+whetted-steel", "d5", 6, 3)
    challenge(state, "s2", "d5")
    assert GAME.view(state, 1)["last_rolls"] == [
        {"seat": 0, "card": "s2", "roll": 6, "power": 4, "total": 10},
        {"seat": 1, "card": "d5", "roll": 3, "power": 5, "total": 8},
    ]


@pytest.mark.parametrize(
    ("dice", "discards"), [((3, 1), [[], ["d4"]]), ((3, 3), [["s3"], []])], ids=["wins", "loses"]
)
def test_dv_35_dv_37_the_lower_total_is_discarded_and_no_life_is_lost(dice, discards):
    state = fight("s3", "d4", *dice)
    challenge(state, "s3", "d4")
    assert [keys(state, "discard", seat) for seat in (0, 1)] == discards
    assert lives(state) == [20, 20]


def test_dv_36_the_winner_stays_with_its_full_power():
    state = fight("s3 s4", "d4", 3, 3, 3, 4)
    challenge(state, "s3", "d4")
    challenge(state, "s4", "d4")
    assert fields(state) == [[], ["d4"]]
    assert zone(state, "battlefield", 1)["cards"][0]["power"] == 4


def test_dv_g9_spells_are_discarded_with_their_host():
    state = fight("s9", "d1+light-step+whetted-steel", 1, 1)
    challenge(state, "s9", "d1")
    assert keys(state, "discard", 1) == ["d1", "light-step", "whetted-steel"]


def test_dv_g11_equal_totals_keep_both_and_use_up_the_attack():
    state = fight("s3", "d4", 4, 3)
    assert types(challenge(state, "s3", "d4"))[-1] == "challenge_tied"
    assert (fields(state), offered(state)) == ([["s3"], ["d4"]], ["end_turn"])


@pytest.mark.parametrize("attacker", ["s3", "d3", "i3"])
@pytest.mark.parametrize("defender", ["s3", "d3", "i3"])
def test_dv_g3_no_suit_beats_another(attacker, defender):
    state = fight(attacker, defender, 2, 2)
    challenge(state, attacker, defender)
    assert fields(state) == [[attacker], [defender]]


def test_dv_g10_each_mercenary_attacks_once_a_turn():
    state = fight("s6", "d1", 1, 1)
    challenge(state, "s6", "d1")
    assert refused(state, "attack_life s6") == "DV-G10"
    pass_turn(state)
    pass_turn(state)
    play(state, "end_deployment")
    assert offered(state) == ["attack_life s6", "end_turn"]


def test_dv_38_dv_g12_direct_attacks_open_in_the_turn_that_clears_the_board():
    state = fight("s6 s2", "d1", 1, 1, 4, 1)
    assert refused(state, "attack_life s2") == "DV-38"
    challenge(state, "s6", "d1")
    assert offered(state) == ["attack_life s2", "end_turn"]
    assert refused(state, "choose_attacker s2") == "DV-33"
    play(state, "attack_life s2")
    assert lives(state) == [20, 15]


def test_dv_39_dv_40_damage_is_power_plus_the_first_roll_minus_the_second():
    state = fight("s3+light-step", "", 5, 2)
    assert refused(state, "attack_life light-step") == "DV-39"
    play(state, "attack_life s3")
    assert lives(state) == [20, 13]


def test_dv_41_dv_g13_a_high_defence_neither_heals_nor_strikes_back():
    state = position(side(field="s1", life=9), side(life=9), phase="combat", dice=[1, 6])
    assert play(state, "attack_life s1")[0]["damage"] == 0
    assert (lives(state), fields(state)) == ([9, 9], [["s1"], []])


def test_dv_05_dv_42_life_stops_at_zero_and_that_player_loses_at_once():
    state = position(side(field="s6 s1"), side(life=2), phase="combat", dice=[6, 1])
    play(state, "attack_life s6")
    assert (lives(state), state.result) == ([20, 0], Result([0], "life"))
    assert GAME.waiting_on(state) == ()


@pytest.mark.parametrize(
    ("stack", "rival", "attacking", "defending", "direct"),
    [
        ("forge-brawler", "d1", 4, 2, 4),
        ("rampart-keeper", "d1", 3, 5, 3),
        ("dusk-cutpurse", "d1", 2, 2, 5),
        ("adder-duelist", "s1", 5, 5, 3),
        ("adder-duelist", "i1", 3, 3, 3),
        ("s1+anvil-oath", "d1", 4, 4, 4),
        ("i1+anvil-oath", "s1", 2, 2, 2),
        ("forge-brawler+red-charge+hidden-trail+light-step", "d1", 8, 3, 11),
    ],
)
def test_dv_24_only_the_buffs_that_apply_count(stack, rival, attacking, defending, direct):
    key = stack.split("+")[0]
    assert challenge(fight(stack, rival, 1, 1), key, rival)[1]["attacker"]["power"] == attacking
    assert challenge(fight(rival, stack, 1, 1), rival, key)[1]["defender"]["power"] == defending
    assert play(fight(stack, "", 1, 1), f"attack_life {key}")[0]["attacker"]["power"] == direct


def test_dv_g13_card_effects_cost_life_even_for_a_defender():
    state = fight("s1+barbed-cloak", "cinder-marshal", 1, 1)
    challenge(state, "s1", "cinder-marshal")
    assert lives(state) == [18, 18]


def test_a_tie_triggers_nothing():
    state = fight("cinder-marshal", "nettle-queen", 1, 2)
    challenge(state, "cinder-marshal", "nettle-queen")
    assert lives(state) == [20, 20]


@pytest.mark.parametrize(
    ("own", "other", "dice"),
    [("cinder-marshal", "nettle-queen", [6, 1]), ("nettle-queen", "cinder-marshal", [1, 6])],
)
def test_dv_g20_the_active_players_effects_come_first_and_life_is_checked_after_each(
    own, other, dice
):
    sides = side(field=own, life=2), side(field=other, life=2)
    state = position(*sides, phase="combat", dice=dice)
    challenge(state, own, other)
    assert (lives(state), state.result) == ([2, 0], Result([0], "life"))


def test_dv_g20_the_oldest_card_resolves_first():
    tonic = invent("tonic", effect("on_defeated", "opponent", "gain_life", 1), type="spell")
    other = side(field="nettle-queen+tonic+barbed-cloak")
    state = position(side(field="s9"), other, phase="combat", dice=[6, 1], cards=[tonic])
    facts = challenge(state, "s9", "nettle-queen")
    assert [fact["life"] for fact in facts if "life" in fact] == [17, 18, 16]


def test_dv_g6_dv_g20_later_effects_wait_for_the_discard_that_a_draw_forces():
    own = side("s1 s2 s3 d4 d5 i6 i7", "s9+salvage-rights")
    state = position(own, side(field="nettle-queen"), phase="combat", dice=[1, 1])
    challenge(state, "s9", "nettle-queen")
    assert (state.step, lives(state)) == ("discard", [20, 20])
    play(state, "discard s1")
    assert (state.step, lives(state), keys(state, "hand")[-1]) == ("combat", [17, 20], "i9")


def test_a_winning_defender_does_not_draw_from_an_effect_for_attackers():
    state = fight("s1", "d6+salvage-rights", 1, 1)
    assert "drew" not in types(challenge(state, "s1", "d6"))
