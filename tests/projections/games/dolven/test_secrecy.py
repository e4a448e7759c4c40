"""What views, facts, refusals and redeals may tell."""

from random import Random

import pytest

from projections.games.contract import Refusal
from projections.games.dolven import GAME
from projections.games.kit.facts import redact
from projections.games.kit.rng import Rng
from projections.games.kit.viewers import ALL, PUBLIC
from tests.projections.games.dolven.positions import (
    challenge,
    combo,
    dealt,
    play,
    position,
    side,
    zone,
)

ONLOOKERS = pytest.mark.parametrize("viewer", [1, PUBLIC])


def flags(state, name, viewer, flag):
    return [flag in card for card in zone(state, name, viewer=viewer)["cards"]]


def test_a_hand_is_seen_by_its_owner_alone_and_a_deck_by_no_player():
    state = dealt(first=0)
    for viewer, sees_hand, sees_deck in [(0, 1, 0), (1, 0, 0), (PUBLIC, 0, 0), (ALL, 1, 1)]:
        assert len(zone(state, "hand", viewer=viewer)["cards"] or []) == 6 * sees_hand
        assert len(zone(state, "deck", viewer=viewer)["cards"] or []) == 26 * sees_deck


def test_only_its_owner_sees_a_deck_list_and_it_is_whole_and_sorted():
    state = position(side("light-step d1", "s2+whetted-steel", deck="s2 i9", available=1))
    play(state, "cast light-step")
    listed = list(zone(state, "deck")["deck_list"].items())
    assert listed == [("d1", 1), ("i9", 1), ("light-step", 1), ("s2", 2), ("whetted-steel", 1)]
    assert not any("deck_list" in zone(state, "deck", viewer=viewer) for viewer in (1, PUBLIC))


@ONLOOKERS
def test_others_see_only_the_kind_and_number_of_unfinished_picks(viewer):
    state = position(side("s2", "d2 i2"))
    before = GAME.view(state, viewer)["zones"]
    facts = combo(state, "triad", "d2 s2")
    table = GAME.view(state, viewer)
    assert (table["combo"], table["zones"]) == ({"kind": "triad", "size": 3, "picked": 2}, before)
    assert redact(facts[-1], viewer) == {
        "type": "combo_card_picked",
        "seat": 0,
        "number": 2,
        "seen_by": [0],
    }
    assert flags(state, "battlefield", 0, "picked") == [True, False]


@ONLOOKERS
@pytest.mark.parametrize("name", ["hand", "battlefield"])
def test_nothing_tells_which_copies_served_in_a_combo(viewer, name):
    def seen_after_picking(places):
        state = position(side(**{"hand" if name == "hand" else "field": "s1 s1 s1 s1"}))
        state.players[0].available = 1
        ids = [card["id"] for card in zone(state, name)["cards"]]
        facts = play(state, "announce_combo triad")
        for place in places:
            facts += GAME.apply(state, 0, {"type": "pick_combo_card", "card": ids[place]})
        if name == "hand":
            facts += play(state, "deploy s1")
        world = GAME.resample(state, viewer, Random(1))
        return [redact(fact, viewer) for fact in facts], GAME.view(state, viewer), GAME.dump(world)

    assert seen_after_picking([0, 1, 2]) == seen_after_picking([3, 2, 1])


@ONLOOKERS
def test_marks_stay_secret_in_the_discard_pile(viewer):
    state = position(side(field="s1*"), side(field="d9"), phase="combat", dice=[1, 1])
    challenge(state, "s1", "d9")
    assert [flags(state, "discard", v, "marked") for v in (0, ALL)] == [[True], [True]]
    assert flags(state, "discard", viewer, "marked") == [False]
    assert flags(GAME.resample(state, viewer, Random(1)), "discard", ALL, "marked") == [False]


@ONLOOKERS
def test_a_resampled_world_forgets_an_unfinished_pick(viewer):
    def world_after(pick):
        state = position(side("s2 d2", "i2*triad"))
        combo(state, "triad", pick)
        return GAME.dump(GAME.resample(state, viewer, Random(1)))

    assert world_after("s2") == world_after("d2") == world_after("i2")


def test_a_resampled_world_keeps_own_marks_and_the_cards_that_were_shown():
    state = position(side("s2 d2 d7", "i2"))
    combo(state, "triad", "s2 d2 i2")
    assert flags(GAME.resample(state, 0, Random(1)), "hand", 0, "marked") == [True, True, False]
    hand = zone(GAME.resample(state, 1, Random(1)), "hand")["cards"]
    assert [card["card"] for card in hand][1:] == ["d2", "s2"]
    assert hand[0]["card"] != "d7"


def test_a_played_card_does_not_keep_its_id_from_the_hand():
    state = position(side("s1", available=1))
    held_as = zone(state, "hand")["cards"][0]["id"]
    assert play(state, "deploy s1")[0]["id"] != held_as


def test_a_reshuffle_keeps_the_hands_and_varies_the_decks():
    state, tops = dealt(), set()
    for seed in range(20):
        after = GAME.copy(state)
        GAME.reshuffle(after, Rng(bytes([seed, 1])))
        assert [GAME.view(after, seat) for seat in (0, 1)] == [GAME.view(state, s) for s in (0, 1)]
        tops.add(after.players[0].deck.cards[-1].key)
    assert len(tops) > 5


def test_a_refusal_is_the_same_wherever_a_hidden_card_is():
    state = dealt(first=0)
    own, other = state.players
    ids = [own.deck.cards[0].id, other.deck.cards[0].id, other.hand.cards[0].id, "k9999"]
    refusals = {GAME.apply(state, 0, {"type": "deploy", "card": card_id}) for card_id in ids}
    assert refusals == {Refusal("DV-18", "That card is not in your hand.")}


@pytest.mark.parametrize(
    "steps",
    [[], ["cast light-step"], ["announce_combo triad"], ["end_deployment", "choose_attacker s1"]],
)
def test_malformed_actions_are_refused_with_a_rule(steps):
    state = position(side("light-step", "s1 d1", available=1), side(field="d2"))
    play(state, *steps)
    for listed in GAME.actions(state, 0):
        odd = [{**listed, "extra": 1}, {**listed, "type": "concede"}]
        for field in listed.keys() - {"type"}:
            odd.append({"type": listed["type"]})
            odd += [{**listed, field: value} for value in (None, 3, [], {"a": []}, True)]
        assert all(GAME.apply(state, 0, action).rule.startswith("DV-") for action in odd)
