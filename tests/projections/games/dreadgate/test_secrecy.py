from random import Random

import pytest

from projections.games.dreadgate import GAME
from projections.games.kit.rng import Rng
from projections.games.kit.viewers import ALL, PUBLIC
from tests.projections.games.dreadgate.positions import (
    CHAFF,
    Position,
    chaff,
    creature,
    dealt,
    do,
    spell,
    talent,
    unit,
)

RECYCLED = ["brace", "rally", "ambush"]


def paying(seed=b"seed"):
    """Seat 0 has recycled two of three cards for a unit."""
    game = Position(
        hands=[[creature(vitality=3), *RECYCLED], ["tripwire", CHAFF]], decks=[["pounce"]]
    )
    game.state.rng = Rng(seed)
    game.act("play", card="creature").aim("@a1")
    return game.act("pay_recycle", card="brace").act("pay_recycle", card="rally")


def blocking():
    game = Position(a1=unit(0), b1=unit(0), a2=unit(1, retaliate=1))
    return game.attack("a1", "a2").act("add_attacker", unit="b1")


def in_a_window():
    hands = [[spell("unit", do("push", 2)), CHAFF], ["vor-bolt", *chaff(3)], [], chaff(1)]
    return Position("standard_2v2", hands, a1=unit(0)).cast("spell", "a1", "@b2")


def paying_for_an_instant():
    return in_a_window().act("play", card="vor-bolt").aim("a1").act("pay_recycle", card="chaff")


def play_on(state, steps):
    rng, facts = Random(1), []
    for _ in range(steps):
        (seat,) = GAME.waiting_on(state)
        facts += GAME.apply(state, seat, rng.choice(GAME.actions(state, seat)))
    return facts


@pytest.mark.parametrize(
    ("build", "step"),
    [
        (paying, "payment"),
        (blocking, "block"),
        (in_a_window, "instant"),
        (paying_for_an_instant, "payment"),
    ],
)
def test_a_position_saved_in_mid_decision_comes_back_exactly(build, step):
    game = build()
    viewers = [*range(game.state.seats), PUBLIC, ALL]
    tables = [game.table(viewer) for viewer in viewers]
    seat = game.asked
    actions, saved = GAME.actions(game.state, seat), GAME.dump(game.state)
    sequel = play_on(game.state, 12)

    restored = GAME.load(saved)

    assert GAME.view(restored, PUBLIC)["step"] == step
    assert [GAME.view(restored, viewer) for viewer in viewers] == tables
    assert (GAME.waiting_on(restored), GAME.actions(restored, seat)) == ([seat], actions)
    assert play_on(restored, 12) == sequel
    assert GAME.dump(restored) == GAME.dump(game.state)


def test_dg_g11_others_see_the_card_its_target_and_the_amount_but_not_what_is_recycled():
    game = paying()
    shown = {
        "seat": 0,
        "card": "creature",
        "user": None,
        "targets": [{"space": "a1"}],
        "cost": 3,
        "paid": 2,
    }
    assert game.table(1)["plays"] == [shown]
    assert "brace" not in str([game.table(PUBLIC), game.seen_by(PUBLIC), game.seen_by(1)])
    assert (game.story(0)[-1], game.story(1)[-1]) == ("Ann recycles Rally.", "Ann recycles a card.")


def test_dg_g11_recycled_cards_go_under_in_a_random_order_that_their_owner_cannot_see():
    orders = set()
    for number in range(40):
        game = paying(bytes([number])).act("pay_recycle", card="ambush")
        top, *under = game.keys("deck", 0)
        assert (top, sorted(under)) == ("pounce", sorted(RECYCLED))
        assert game.zone("deck", 0, viewer=0) == {
            "name": "deck",
            "seat": 0,
            "count": 4,
            "cards": None,
        }
        orders.add(tuple(under))
    assert len(orders) == 6


def test_dg_g37_a_card_gets_a_new_id_in_each_hidden_zone():
    game = Position(hands=[[talent("idle"), "brace"]], decks=[[]])
    ids = [game.zone("hand", 0)["cards"][1]["id"]]
    game.act("play", card="idle").act("pay_recycle", card="brace")
    ids.append(game.zone("deck", 0)["cards"][0]["id"])
    ids.append(game.act("draw").zone("hand", 0)["cards"][0]["id"])
    assert len(set(ids)) == 3


def test_dg_g37_the_shuffle_for_stage_two_changes_every_id():
    game = Position("campaign", c2=unit(0))
    game.put(1, "beyond", "quillback")
    before = {card.id for zone in GAME.zones(game.state) for card in zone.cards} | {"c2"}
    game.move("c2", "c3")
    assert not before & {card.id for zone in GAME.zones(game.state) for card in zone.cards}


def test_a_teammate_sees_neither_hand_nor_deck_list():
    table = GAME.view(dealt("standard_2v2"), 2)
    hands = [zone["cards"] is not None for zone in table["zones"] if zone["name"] == "hand"]
    assert (
        hands == [deck is not None for deck in table["deck_lists"]] == [False, False, True, False]
    )
    assert sum(table["deck_lists"][2].values()) == 36


def test_a_refusal_is_the_same_wherever_a_hidden_card_is():
    game = Position(hands=[[], ["brace"]])
    ids = [game.zone(*zone)["cards"][0]["id"] for zone in (("hand", 1), ("deck", 0), ("deck", 1))]
    assert len({game.refusal("play", card=card_id) for card_id in [*ids, "k9999"]}) == 1


def test_a_reshuffle_keeps_hands_and_recycled_cards_and_redraws_the_rest():
    game = Position(
        hands=[[talent("idle"), "brace", "ambush"]], decks=[["rally", "pounce", "tripwire"]]
    )
    game.act("play", card="idle").act("pay_recycle", card="brace")
    tops = set()
    for number in range(30):
        GAME.reshuffle(game.state, Rng(bytes([number])))
        assert (game.keys("hand", 0), game.keys("deck", 0)[-1]) == (["ambush"], "brace")
        tops.add(game.keys("deck", 0)[0])
    assert tops == {"rally", "pounce", "tripwire"}


def hidden_units(state, seat):
    player = state.players[seat]
    keys = [card.key for card in player.hand.cards + player.deck.cards]
    return sorted(key for key in keys if state.defs[key].type == "unit")


def test_a_guess_at_a_tactical_deck_holds_as_many_units_as_were_announced():
    state = Position("tactical", decks=[[], ["marsh-rat"] * 3 + chaff(12)], a1=unit(0)).state
    for number in range(10):
        world = GAME.resample(state, 0, Random(number))
        assert len(hidden_units(world, 1)) == 3
        assert GAME.view(world, 0)["counters"][1]["reserve_vitality"] == 6


def test_a_guess_in_stage_two_holds_exactly_the_units_seen_in_the_beyond():
    game = Position("campaign", decks=[[], chaff(12)], c2=unit(0))
    game.put(1, "beyond", "quillback", "crag-ogre")
    game.move("c2", "c3")
    for number in range(10):
        world = GAME.resample(game.state, 0, Random(number))
        assert hidden_units(world, 1) == ["crag-ogre", "quillback"]
