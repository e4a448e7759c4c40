"""Keywords, conditions, triggers and verbs, on the shipped cards that use them."""

import pytest

from projections.games.dolven import GAME
from projections.games.kit.state import Result
from tests.projections.games.dolven.positions import (
    challenge,
    combo,
    counters,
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

WIN, LOSE = [6, 1], [1, 6]


def gains(state, seat=0):
    """Each mercenary's power outside an attack, less its Rune Power."""
    cards = zone(state, "battlefield", seat)["cards"]
    return [card["power"] - card["rune_power"] for card in cards]


def fight(own, other, dice, **counters):
    """The first mercenary of one side challenges the first of the other."""
    state = position(side(field=own, **counters), side(field=other), phase="combat", dice=dice)
    first = [field.split()[0].split("+")[0] for field in (own, other)]
    return state, challenge(state, *first)


def next_turn(own, other=None):
    state = position(own, other)
    pass_turn(state)
    pass_turn(state)
    return state


@pytest.mark.parametrize(
    ("own", "other", "gain"),
    [
        (side(field="shieldwall-recruit"), "s1", 0),
        (side(field="shieldwall-recruit s1 s1"), "", 2),
        (side(field="shieldwall-recruit" + " s1" * 6), "", 4),
        (side(field="glyph-knight+red-charge+hidden-trail s1+red-charge"), "", 2),
        (side(field="s1+against-the-odds"), "s1 s1 s1", 3),
        (side(field="lone-errant+red-charge"), "s1", 3),
        (side(field="lone-errant s1"), "", 0),
        (side(field="rearguard-pikeman"), "s1 s1", 3),
        (side(field="rearguard-pikeman"), "s1", 0),
        (side(field="cornered-zealot", life=10), "", 3),
        (side(field="cornered-zealot", life=11), "", 0),
        (side(field="last-scholar", deck=""), "", 3),
        (side(field="last-scholar", deck="s1"), "", 0),
    ],
)
def test_a_buff_follows_the_table(own, other, gain):
    assert gains(position(own, side(field=other)))[0] == gain


@pytest.mark.parametrize(
    ("own", "other", "gain"),
    [
        ("giant-baiter", "s3", 3),
        ("giant-baiter", "s2+spring-tide", 0),
        ("witch-hunter", "s1+light-step", 3),
        ("witch-hunter", "s1 s2+light-step", 0),
    ],
)
def test_a_buff_follows_the_rival(own, other, gain):
    power = fight(own, other, WIN)[1][1]["attacker"]["power"]
    assert power == GAME.cards[own].rune_power + gain


def test_dv_g24_a_swift_mercenary_attacks_as_it_arrives_and_only_once():
    state = position(side("road-lancer s1 s2 forced-march", available=20), dice=[1, 6])
    play(state, "deploy road-lancer", "deploy s1", "deploy s2", "cast forced-march")
    play(state, "choose_host s2", "end_deployment")
    assert offered(state) == ["attack_life road-lancer", "attack_life s2", "end_turn"]
    play(state, "attack_life road-lancer")
    assert refused(state, "attack_life road-lancer") == "DV-G10"


def test_dv_g24_only_guards_can_be_challenged_while_there_is_one():
    rivals = side(field="d1 gate-sentinel d2+martyrs-mark")
    state = position(side(field="s9"), rivals, phase="combat")
    play(state, "choose_attacker s9")
    assert offered(state) == ["choose_defender gate-sentinel", "choose_defender d2"]
    assert refused(state, "choose_defender d1") == "DV-G24"
    assert [c["keywords"] for c in zone(state, "battlefield", 1)["cards"]] == [
        [],
        ["guard"],
        ["guard"],
    ]


@pytest.mark.parametrize(
    ("own", "other", "left"),
    [
        ("oathsworn-duelist", "d5", [1, 0]),
        ("s5", "d4+mirror-edge", [0, 1]),
        ("oathsworn-duelist", "d4+mirror-edge", [1, 1]),
    ],
)
def test_dv_g24_a_steadfast_mercenary_wins_a_tie_unless_both_are(own, other, left):
    state, _ = fight(own, other, [3, 3])
    assert [len(player.battlefield) for player in state.players] == left


def test_dv_g24_dv_g25_the_strongest_is_the_oldest_of_equals_and_never_a_warded_one():
    rivals = side(field="s9+runic-aegis s2 s3+whetted-steel s5")
    state = position(side("withering-curse", "s1", available=9), rivals)
    play(state, "cast withering-curse", "choose_host s1")
    assert gains(state, 1) == [2, 0, 2 - 3, 0]


def test_dv_g25_weakening_stops_at_no_power():
    state = position(side("marsh-witch marsh-witch", available=20), side(field="s1 s5"))
    play(state, "deploy marsh-witch", "deploy marsh-witch")
    assert gains(state, 1) == [-1, -2]


def test_dv_g25_dispelling_takes_the_newest_spell_of_the_strongest_that_has_one():
    rivals = side(field="s9 s2+light-step+martyrs-mark s1+light-step")
    state = position(side("unbinding-word", "s1", available=9), rivals)
    play(state, "cast unbinding-word", "choose_host s1")
    assert (keys(state, "discard", 1), gains(state, 1)) == (["martyrs-mark"], [0, 1, 1])
    assert zone(state, "battlefield", 1)["cards"][1]["keywords"] == []


def test_an_effect_with_no_target_does_nothing():
    state = position(side("marsh-witch", available=9))
    assert types(play(state, "deploy marsh-witch")) == ["deployed"]


def test_milling_shows_the_top_cards_and_stops_at_an_empty_deck():
    state = position(side("page-burner page-burner", available=9), side(deck="s1 s2 s3 s4"))
    play(state, "deploy page-burner")
    assert keys(state, "discard", 1) == ["s1", "s2", "s3"]
    play(state, "deploy page-burner")
    assert (zone(state, "deck", 1)["count"], state.result) == (0, None)


def test_a_recruit_triggers_the_others_and_not_itself():
    own = side("muster-captain company-drummer", "camp-cook", available=20, life=5)
    state = position(own)
    play(state, "deploy muster-captain")
    assert (gains(state), lives(state)) == ([0, 0], [6, 20])
    play(state, "deploy company-drummer")
    assert (gains(state), lives(state)) == ([1, 2, 0], [7, 20])


def test_effects_on_play_cost_life_and_can_lose_the_game():
    state = position(side("night-arsonist blood-broker", available=9, life=3))
    play(state, "deploy night-arsonist", "deploy blood-broker")
    assert (lives(state), state.result) == ([0, 17], Result([1], "life"))


@pytest.mark.parametrize(
    ("host", "own_gain", "rival_gain", "hand", "mana"),
    [
        ("rune-squire", 2, 0, [], 0),
        ("storm-vessel", 1, -1, [], 0),
        ("spell-archivist", 1, 0, ["i9"], 0),
        ("ley-tapper", 1, 0, [], 1),
    ],
)
def test_a_spell_triggers_its_host_alone(host, own_gain, rival_gain, hand, mana):
    own = side("light-step", "rune-squire storm-vessel spell-archivist ley-tapper", available=1)
    state = position(own, side(field="s5"))
    play(state, "cast light-step", f"choose_host {host}")
    assert (sum(gains(state)), gains(state, 1)) == (own_gain, [rival_gain])
    assert (keys(state, "hand"), counters(state)["mana"]) == (hand, mana)


@pytest.mark.parametrize(
    ("kind", "mana", "life", "grown"),
    [
        ("triad", 2, 20, [0, 0, 1]),
        ("suited_triad", 1, 19, [0, 0, 1]),
        ("quad", 1, 20, [1, 1, 1]),
        ("suited_quad", 2, 20, [0, 1, 1]),
    ],
)
def test_a_combo_triggers_the_cards_that_name_its_kind(kind, mana, life, grown):
    field = "paymaster hex-chanter+chorus-of-runes s9+rallying-standard"
    state = position(side("d7 d7 d7 d7", field), side(field="hex-chanter"))
    combo(state, kind, "d7 " * (4 if "quad" in kind else 3))
    assert (counters(state)["mana"], lives(state), gains(state)) == (mana, [20, life], grown)


def test_the_start_of_a_turn_triggers_only_the_cards_of_that_player():
    own = side(field="toll-keeper s1+waxing-sigil s1+slow-poison")
    state = position(own, side(field="s2 s5"))
    pass_turn(state)
    assert (lives(state), gains(state), gains(state, 1)) == ([20, 20], [0, 0, 1], [0, 0])
    pass_turn(state)
    assert (lives(state), gains(state), gains(state, 1)) == ([20, 18], [0, 1, 1], [0, -1])


def test_conditions_at_the_start_of_a_turn():
    assert gains(next_turn(side(field="drill-master s1"), side(field="s1 s1 s1"))) == [0, 1]
    assert gains(next_turn(side(field="drill-master s1"), side(field="s1 s1"))) == [0, 0]
    assert lives(next_turn(side(field="field-surgeon", life=10))) == [12, 20]
    assert lives(next_turn(side(field="field-surgeon", life=11))) == [11, 20]
    assert lives(next_turn(side(field="s1+last-rites", deck=""))) == [20, 18]
    assert lives(next_turn(side(field="s1+last-rites", deck="s1"))) == [20, 20]


def test_winning_a_challenge():
    assert gains(fight("pit-champion s1", "d1", WIN)[0]) == [1, 0]
    assert gains(fight("warhorn-chief s1", "d1", WIN)[0]) == [0, 1]
    assert gains(fight("d1", "warhorn-chief s1", LOSE)[0], 1) == [0, 0]
    assert lives(fight("d1", "thorn-sentry", LOSE)[0]) == [17, 20]
    state, _ = fight("s1+leeching-brand+spoils-of-war", "d1", WIN, life=9)
    assert (lives(state), counters(state)["mana"]) == ([11, 20], 2)


def test_a_defeat_triggers_the_loser_and_then_its_allies():
    state, facts = fight("s9", "banner-bearer bell-ringer vengeful-squire", WIN)
    sources = [fact["card"] for fact in facts if fact["type"] == "effect"]
    assert sources == ["banner-bearer", "bell-ringer", "vengeful-squire"]
    assert (lives(state), gains(state, 1)) == ([19, 20], [1, 2])
    assert lives(fight("s9", "bell-ringer", WIN)[0]) == [20, 20]


def test_a_loser_strikes_back():
    assert gains(fight("s8 s9", "rat-catcher", WIN)[0]) == [-3, 0]
    assert keys(fight("s8+light-step+red-charge", "spell-eater", WIN)[0], "discard") == [
        "red-charge"
    ]
    assert gains(fight("s8+runic-aegis", "rat-catcher", WIN)[0]) == [2]
    assert lives(fight("s9 s1 s1", "d1+martyrs-mark", WIN)[0]) == [17, 20]


@pytest.mark.parametrize(("dice", "hand", "grown"), [(WIN, ["i9"], [2, 0]), (LOSE, [], [0, 0])])
def test_a_direct_attack_triggers_only_if_it_deals_damage(dice, hand, grown):
    state = position(side(field="ditch-runner raid-leader"), phase="combat", dice=dice * 2)
    play(state, "attack_life ditch-runner", "attack_life raid-leader")
    assert (keys(state, "hand"), gains(state)) == (hand, grown)


def test_dv_g22_the_tiebreak_counts_growth_and_no_buff_that_varies():
    own, other = side("company-drummer", "s3", available=9), side(field="lone-errant")
    state = position(own, other)
    play(state, "deploy company-drummer")
    assert GAME.tiebreak(state, False).winners == [0]  # 3 + 1 + 1 against 3
