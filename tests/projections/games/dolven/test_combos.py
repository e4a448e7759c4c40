from itertools import combinations, product
from random import Random

import pytest

from projections.games.dolven import GAME
from tests.projections.games.dolven.positions import (
    combo,
    counters,
    keys,
    offered,
    pass_turn,
    play,
    position,
    refused,
    side,
    types,
    zone,
)

KINDS = ["triad", "suited_triad", "quad", "suited_quad"]


def kinds(state):
    return [step.split()[1] for step in offered(state) if step.startswith("announce_combo")]


def picks(state):
    return [step.removeprefix("pick_combo_card ") for step in offered(state)]


@pytest.mark.parametrize(
    ("kind", "cards", "mana", "drawn"),
    [
        pytest.param("triad", "s2 d2 i2", 1, 0, id="dv_29"),
        pytest.param("suited_triad", "s1 s2 s3", 1, 1, id="dv_30"),
        pytest.param("quad", "s2 d2 i2 i2", 1, 2, id="dv_31"),
        pytest.param("suited_quad", "d1 d2 d3 d4", 2, 2, id="dv_32"),
    ],
)
def test_dv_29_dv_30_dv_31_dv_32_dv_g18_each_combo_pays_its_reward(kind, cards, mana, drawn):
    state = position(side(cards))
    combo(state, kind, cards)
    assert counters(state) == {"life": 20, "mana": mana, "committed": 0, "pool": 40 - mana}
    assert keys(state, "hand") == cards.split() + ["i9"] * drawn


@pytest.mark.parametrize(
    ("kind", "rule"),
    [("triad", "DV-29"), ("suited_triad", "DV-30"), ("quad", "DV-31"), ("suited_quad", "DV-32")],
)
def test_a_combo_that_cannot_be_completed_is_refused_by_its_own_rule(kind, rule):
    state = position(side("s1 s2 d1", "d2"), side(field="s1 s1 s1"))
    assert refused(state, f"announce_combo {kind}") == rule


def test_dv_25_a_combo_is_announced_only_in_deployment():
    state = position(side("s2 d2 i2"))
    assert kinds(state) == ["triad"]
    play(state, "end_deployment")
    assert refused(state, "announce_combo triad") == "DV-25"


def test_dv_26_matching_cards_earn_nothing_unannounced():
    state = position(side("s1 s1 s1 s1", available=4))
    assert refused(state, "pick_combo_card s1") == "DV-26"
    play(state, *["deploy s1"] * 4, "end_deployment")
    assert (counters(state)["pool"], keys(state, "hand")) == (36, [])


def test_dv_27_the_cards_are_distinct_and_the_announcers_own():
    state = position(side("s2", "d2 i2", deck="s7"), side("d7", "i7"))
    combo(state, "triad", "s2")
    assert picks(state) == ["d2", "i2"]
    for step in ("s2", "s7", "d7", "i7"):
        assert refused(state, f"pick_combo_card {step}") == "DV-27"
    assert refused(state, "end_deployment") == "DV-27"


def test_only_picks_that_can_be_completed_are_offered():
    state = position(side("s2 d2 i2 s3", "d3 i3 s5 d5"))
    play(state, "announce_combo triad")
    assert picks(state) == ["s2", "d2", "i2", "s3", "d3", "i3"]
    assert refused(state, "pick_combo_card s5") == "DV-29"
    play(state, "pick_combo_card d3")
    assert picks(state) == ["s3", "i3"]
    assert refused(state, "pick_combo_card s2") == "DV-29"


def test_dv_28_battlefield_cards_serve_again_in_a_new_combo():
    state = position(side("s4", "s2 s2 s2"))
    combo(state, "triad", "s2 s2 s2")
    combo(state, "suited_triad", "s2 s2 s4")
    assert counters(state)["mana"] == 2


def test_dv_g2_a_spell_brings_its_own_runes_to_combos_and_not_to_its_host():
    state = position(side("red-charge", "d1+red-charge i1"))
    assert kinds(state) == ["triad", "quad"]
    assert zone(state, "battlefield")["cards"][0]["power"] == 1


def test_dv_g14_plays_and_combos_interleave():
    state = position(side("s1 d1 i1", available=1))
    play(state, "deploy s1")
    combo(state, "triad", "s1 d1 i1")
    play(state, "deploy d1")
    assert keys(state, "battlefield") == ["s1", "d1"]


def test_dv_g15_hand_cards_are_shown_and_stay_and_attached_spells_count():
    state = position(side("s4 d6", "s1+whetted-steel"))
    facts = combo(state, "suited_triad", "whetted-steel s4 s1")
    assert next(fact["shown"] for fact in facts if fact["type"] == "combo_completed") == [
        {"card": "s4", "zone": "hand"},
        {"card": "s1", "zone": "battlefield"},
        {"card": "whetted-steel", "zone": "battlefield"},
    ]
    assert keys(state, "hand") == ["s4", "d6", "i9"]
    assert zone(state, "hand", viewer=1)["known"] == [{"card": "s4", "name": "S4"}]


def test_dv_g16_cards_stay_marked_when_played_and_alone_make_no_new_combo():
    state = position(side("s1 d1 i1", deck="", available=3), side(deck=""))
    combo(state, "triad", "s1 d1 i1")
    play(state, "deploy s1", "deploy d1", "deploy i1")
    pass_turn(state)
    pass_turn(state)
    assert [card["marked"] for card in zone(state, "battlefield")["cards"]] == [True] * 3
    assert refused(state, "announce_combo triad") == "DV-G16"


def test_dv_g16_a_marked_card_serves_only_from_the_battlefield():
    state = position(side("s1* d1 i1", available=1))
    assert refused(state, "announce_combo triad") == "DV-G16"
    play(state, "deploy s1")
    assert kinds(state) == ["triad"]
    state = position(side("s1* d1 d1 i1"))
    play(state, "announce_combo triad")
    assert refused(state, "pick_combo_card s1") == "DV-G16"


def test_dv_g16_the_last_pick_must_be_unmarked_if_no_other_was():
    state = position(side("i2", "s2* s2* d2*"))
    combo(state, "triad", "s2 s2")
    assert picks(state) == ["i2"]
    assert refused(state, "pick_combo_card d2") == "DV-G16"


def test_dv_28_dv_g16_the_same_cards_serve_once_in_each_kind():
    state = position(side(field="s2 s2 s2 s2", deck=""))
    for kind, size in (("quad", 4), ("suited_quad", 4), ("triad", 3), ("suited_triad", 3)):
        combo(state, kind, "s2 " * size)
    assert (counters(state)["mana"], kinds(state)) == (1 + 2 + 1 + 1, [])
    first, *_, last = zone(state, "battlefield")["cards"]
    assert first["marked_for"] == ["triad", "suited_triad", "quad", "suited_quad"]
    assert last["marked_for"] == ["quad", "suited_quad"]
    pass_turn(state)
    pass_turn(state)
    assert kinds(state) == ["triad", "suited_triad"]


@pytest.mark.parametrize(("rules", "open_after"), [(1, []), (2, ["suited_triad"])])
@pytest.mark.parametrize("place", ["hand", "field"])
def test_dv_g16_a_mark_bars_its_own_kind_and_under_rules_1_every_kind(rules, open_after, place):
    state = position(side(**{place: "s2 s2 s2"}), rules=rules)
    combo(state, "triad", "s2 s2 s2")
    assert kinds(state) == open_after


def test_dv_g16_a_second_combo_of_a_kind_in_a_turn_takes_only_unmarked_cards():
    state = position(side("d2 d2", "s2 s2 i2 i2*quad"))
    combo(state, "triad", "s2 s2 i2")
    play(state, "announce_combo triad")
    assert picks(state) == ["d2", "d2", "i2"]
    assert refused(state, "pick_combo_card s2") == "DV-G16"
    play(state, "pick_combo_card d2", "pick_combo_card d2", "pick_combo_card i2")
    assert counters(state)["mana"] == 2
    state = position(side("d2 d2", "s2 s2 i2"))
    combo(state, "triad", "s2 s2 i2")
    assert refused(state, "announce_combo triad") == "DV-G16"


def test_dv_g16_under_rules_1_each_kind_pays_once_a_turn():
    state = position(side("s2 d2 i2 s3 d3 i3"), rules=1)
    combo(state, "triad", "s2 d2 i2")
    assert refused(state, "announce_combo triad") == "DV-G16"
    pass_turn(state)
    pass_turn(state)
    combo(state, "triad", "s3 d3 i3")
    assert counters(state)["mana"] == 3


def test_dv_g17_combos_read_printed_rune_power():
    assert kinds(position(side("s3 i3", "d2+light-step"))) == []
    assert kinds(position(side("s2 i2", "d2+light-step"))) == ["triad"]


def test_dv_g19_only_the_named_kind_pays_mana_first_and_it_is_kept():
    state = position(side("s1 s1 s1 s1"))
    facts = combo(state, "quad", "s1 s1 s1 s1")
    assert types(facts)[-4:] == ["combo_completed", "gained_mana", "drew", "drew"]
    assert counters(state)["mana"] == 1
    play(state, "deploy s1")
    pass_turn(state)
    pass_turn(state)
    assert counters(state)["mana"] == 2


def test_dv_g6_each_combo_draw_into_a_full_hand_waits_for_a_discard():
    state = position(side("s1 s2 s3 s4 d5 d6 i7", deck="d8 d9"))
    combo(state, "suited_quad", "s1 s2 s3 s4")
    assert (counters(state)["mana"], GAME.view(state, 1)["draws_due"]) == (2, 2)
    assert refused(state, "end_deployment") == "DV-G6"
    play(state, "discard s1", "discard d8")
    assert keys(state, "hand") == ["s2", "s3", "s4", "d5", "d6", "i7", "d9"]
    assert state.step == "deployment"


def test_dv_g4_dv_g7_a_combo_takes_what_the_pool_and_the_deck_still_hold():
    state = position(side("s1 s2 s3 s4 d5 d6", deck="d8", committed=39))
    combo(state, "suited_quad", "s1 s2 s3 s4")
    assert (counters(state)["mana"], len(keys(state, "hand")), state.step) == (1, 7, "deployment")


def test_a_whole_deck_of_one_rune_in_play_is_counted_right():
    assert kinds(position(side(field="i9 " * 32))) == KINDS


def _reachable_sets(state, chosen=frozenset()):
    if state.step != "pick_combo_card":
        return {chosen}
    actions = GAME.actions(state, 0)
    assert actions, "a pick led to a dead end"
    found = set()
    for action in actions:
        after = GAME.copy(state)
        GAME.play(after, 0, action)
        found |= _reachable_sets(after, chosen | {action["card"]})
    return found


@pytest.mark.parametrize("seed", range(25))
def test_the_picks_reach_exactly_the_sets_that_the_rules_allow(seed):
    rng = Random(seed)
    marks = ["", "", "*", *(f"*{kind}" for kind in KINDS)]
    words = [rng.choice("ssdi") + rng.choice("1229") + rng.choice(marks) for _ in range(7)]
    for kind, is_second in product(KINDS, (False, True)):
        state = position(side(" ".join(words[:3]), " ".join(words[3:])))
        state.combos = [kind] * is_second
        hand, field = state.players[0].hand.cards, state.players[0].cards_in_play()
        pairs = zip(hand + field, words, strict=True)
        unmarked = [card for card, word in pairs if word[2:] not in ("*", f"*{kind}")]
        usable = [c for c in hand + field if c in unmarked or (c in field and not is_second)]
        allowed = {
            frozenset(card.id for card in cards)
            for cards in combinations(usable, 4 if "quad" in kind else 3)
            if len({card.key[0 if "suited" in kind else 1] for card in cards}) == 1
            and any(card in unmarked for card in cards)
        }
        assert (kind in kinds(state)) == bool(allowed)
        if allowed:
            play(state, f"announce_combo {kind}")
            assert _reachable_sets(state) == allowed
