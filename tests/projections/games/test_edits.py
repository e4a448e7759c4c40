"""What the kit does for every game's edits, shown on Lorcana: their shape, words and secrecy."""

from random import Random

import pytest

from projections.games.kit.edits import MOST_EDITS, EditRefusal
from projections.games.kit.facts import Exposure
from projections.games.kit.rng import Rng
from projections.games.kit.viewers import ALL, PUBLIC
from projections.games.lorcana import GAME
from tests.projections.games.lorcana.table import Table, action, card
from tests.support.edits import Edits, counter, move, pick, put, show
from tests.support.games import every_game

edit = Edits(GAME)
ASH, BAY, COY, DOT = (card(name=name) for name in ("Ash", "Bay", "Coy", "Dot"))
SPELL = action("Gain 1 lore.", name="Spell")


def stacked(*top_first):
    t = Table(rules=2)
    for definition in reversed(top_first):
        t.add(definition, "deck")
    return t


def known(t, zone, seat, viewer):
    entries = t.seen(zone, seat, viewer).get("known", [])
    return [(each["name"], *each.get("from_top", ())) for each in entries]


def proposed(t, *edits, seat=0):
    return GAME.propose(t.state, edits, seat)


@pytest.mark.parametrize("game", every_game())
def test_every_game_offers_the_common_edits(game):
    offered = {each["op"] for each in game.edit_schema()}
    assert offered >= {"counter", "move", "show", "shuffle"}


@pytest.mark.parametrize(
    ("wrong", "cause"),
    [
        ("lore", "An edit is an object"),
        ({"op": ["counter"]}, "`op` must be counter, set, move"),
        ({"op": "counter", "seat": 0, "name": "lore"}, "needs `add`"),
        (counter(0, "lore", 1, why="x"), "takes only"),
        (counter(2, "lore", 1), "`seat` must be a seat from 0 to 1"),
        (counter(True, "lore", 1), "`seat` must be"),
        (counter(0, "life", 1), "`name` must be lore, ready_ink or exerted_ink"),
        (counter(0, "lore", 10**30), "from -999 to 999"),
        (counter(0, "lore", -3), "`lore` is 2, and cannot go below 0"),
        (counter(0, "ready_ink", 1), "cannot go above 10"),
        ({"op": "move", "to": {"zone": "hand"}}, "one of `card` and `from`"),
        (move(pick("deck", 0, "middle"), "hand"), "`pick` must be top, bottom, random"),
        (move(pick("deck", 0, {"place": 11}), "hand"), "from 1 to 10"),
        (move(pick("deck", None), "hand"), "Give the `seat`"),
        (move(pick("discard", 0), "hand"), "holds no card"),
        (move(pick("deck", 0), "hand", seat=1), "zone of its owner's"),
        (move(pick("deck", 0), "hand", space="a1"), "takes no `space`"),
        (move(pick("deck", 0), "under"), "needs `on`"),
        (move(pick("deck", 0, {"card": "nothing"}), "hand"), "no such card"),
        ({"op": "shuffle", "zone": "hand", "seat": 0}, "`zone` must be deck or inkwell"),
    ],
)
def test_a_bad_edit_is_refused_with_its_cause_and_undoes_the_list(wrong, cause):
    assert cause in edit.refused(Table(), counter(0, "lore", 2), wrong)


def test_a_list_is_refused_whole_if_empty_too_long_or_too_late():
    t, one = Table(), counter(0, "lore", 1)
    for edits in ([], [one] * (MOST_EDITS + 1)):
        assert GAME.edit(t.state, edits, ALL) == EditRefusal(None, "Give from 1 to 60 edits.")
    edit(t, counter(1, "lore", 20))
    assert GAME.edit(t.state, [one], ALL).message == "The game is over. Rewind it first."


def test_an_id_names_its_card_throughout_the_list():
    t = Table()
    held = t.add(ASH)
    edit(t, move(held, "play"), put(held, "damage", 2), put(held, "drying", False), by=0)
    (piece,) = t.seen("play", 0, 1)["cards"]
    assert (piece["damage"], piece["drying"], piece["id"] == held) == (2, False, False)


def test_each_viewer_is_told_only_the_cards_that_they_see():
    t = stacked(ASH, BAY, COY)
    facts = edit(
        t,
        counter(0, "lore", 2),
        move(pick("deck", 0), "hand"),
        move(pick("deck", 0), "discard"),
        move(pick("deck", 0), "deck", at="bottom"),
        {"op": "shuffle", "zone": "deck", "seat": 1},
    )
    assert edit.told(t, facts, 1) == [
        "By hand: Ann's lore goes from 0 to 2.",
        "By hand: the top card of Ann's deck goes to Ann's hand.",
        "By hand: the top card of Ann's deck (Bay) goes to Ann's discard.",
        "By hand: the top card of Ann's deck goes to the bottom of Ann's deck.",
        "By hand: Bo's deck is shuffled.",
    ]
    assert "(Ash)" in edit.told(t, facts, 0)[1]
    assert ["Coy" in edit.told(t, facts, viewer)[3] for viewer in (0, ALL)] == [False, True]
    chance = Exposure.CHANCE
    assert [GAME.exposure(fact) for fact in facts] == [None, chance, chance, None, None]


def test_a_seat_looks_at_its_deck_keeps_one_card_and_puts_the_rest_under():
    t = stacked(ASH, BAY, COY, DOT)
    facts = edit(t, show(pick("deck", 0), 0, count=3), by=0)
    assert edit.told(t, facts, 0) == [
        "By hand: Ann sees the top 3 cards of Ann's deck: Ash, Bay and Coy."
    ]
    assert edit.told(t, facts, 1) == ["By hand: Ann sees the top 3 cards of Ann's deck."]
    assert known(t, "deck", 0, 0) == [("Ash", 1, 1), ("Bay", 2, 2), ("Coy", 3, 3)]
    under = move(pick("deck", 0), "deck", at="bottom")
    edit(t, move(pick("deck", 0, {"place": 2}), "play"), under, under, by=0)
    assert known(t, "deck", 0, 0) == [("Ash", 12, 12), ("Coy", 13, 13)]
    assert (known(t, "deck", 0, 1), t.keys("deck")[-1]) == ([], DOT.id)
    imagined = GAME.resample(t.state, 0, Random(1))
    assert [each.key for each in imagined.players[0].deck.cards[:2]] == [COY.id, ASH.id]
    edit(t, {"op": "shuffle", "zone": "deck", "seat": 0}, by=0)
    assert known(t, "deck", 0, 0) == []


def test_a_seat_picks_by_definition_only_from_a_hand_that_it_has_been_shown():
    t = stacked(ASH)
    t.add(COY, seat=1), t.add(BAY, seat=1)
    discard = move(pick("hand", 1, {"card": BAY.id}), "discard")
    look = show(pick("hand", 1, "all"), 0)
    causes = {
        edit.refused(t, *edits, by=0)
        for edits in (
            [discard],
            [look, discard],
            [move(pick("hand", 1, {"card": DOT.id}), "discard")],
            [move(pick("deck", 0, {"card": ASH.id}), "hand")],
        )
    }
    assert causes == {"Only a judge can pick a hidden card by its definition."}
    (fact,) = edit(t, look, by=0)
    assert (fact["secret"], GAME.exposure(fact)) == ({"cards": [BAY.id, COY.id]}, Exposure.PRIVATE)
    edit(t, discard, by=0)
    assert (known(t, "hand", 1, 0), known(t, "hand", 1, PUBLIC)) == ([("Coy",)], [])


def test_a_hidden_id_and_an_unknown_id_are_refused_alike():
    t = Table()
    ids = [t.add(ASH, seat=1), t.add(BAY, "deck"), t.add(COY, "inkwell"), "k999", ""]
    for making in (
        lambda i: move(i, "discard"),
        lambda i: put(i, "damage", 1),
        lambda i: show(i, 0),
    ):
        assert len({edit.refused(t, making(each), by=0) for each in ids}) == 1
    assert [GAME.visible_card(t.state, each, 0) for each in ids] == [None] * 5
    assert GAME.visible_card(t.state, ids[0], 1).key == ASH.id


@pytest.mark.parametrize(
    "edits",
    [
        [move(pick("deck", 0), "play")],
        [show(pick("deck", 0), 0), move(pick("deck", 0), "play")],
        [move(pick("deck", 0), "discard"), move(pick("discard", 0), "play")],
        [move(pick("deck", 0), "hand"), move(pick("hand", 0, {"card": ASH.id}), "deck")],
        [move(pick("deck", 0), "hand"), move(pick("hand", 0), "discard")],
    ],
)
def test_a_proposal_is_answered_alike_whatever_the_top_card_is(edits):
    one, other = (proposed(stacked(top), *edits) for top in (ASH, SPELL))
    assert one == other


def test_a_seat_cannot_try_out_which_card_the_seed_would_pick():
    t = Table()
    ids = [t.add(each) for each in (ASH, BAY)]
    at_random = move(pick("hand", 0, "random"), "discard")
    assert proposed(t, at_random, move(ids[0], "deck")) == proposed(
        t, at_random, move(ids[1], "deck")
    )
    tuck = move(pick("play", 0, "random"), "facedown_under", on=t.put().id)
    assert edit.refused(t, tuck, by=0) == "Only a judge can pick at random from that zone."
    assert edit.told(t, proposed(t, at_random), 0) == [
        "A card at random from Ann's hand goes to Ann's discard."
    ]


def test_a_proposal_names_a_hand_card_only_to_its_holder():
    t = Table()
    held = t.add(ASH)
    facts = proposed(t, move(held, "play"), put(held, "exerted", True), counter(1, "lore", 2))
    assert edit.told(t, facts, 0)[0] == "Ash goes from Ann's hand to Ann's cards in play."
    assert edit.told(t, facts, 1) == [
        "A card goes from Ann's hand to Ann's cards in play.",
        "Ann's card has “exerted” set to yes.",
        "Bo's lore goes up by 2.",
    ]
    assert held not in str(facts)


def test_a_random_pick_follows_the_seed():
    def picked(seed):
        t = Table()
        for definition in (ASH, BAY, COY):
            t.add(definition, seat=1)
        t.state.rng = Rng(bytes([seed]))
        edit(t, move(pick("hand", 1, "random"), "discard"), by=0)
        return t.keys("discard", 1)[0]

    picks = [picked(seed) for seed in range(12)]
    assert (set(picks), picks[:3]) == ({ASH.id, BAY.id, COY.id}, [picked(n) for n in range(3)])


def test_where_a_judge_found_a_card_does_not_show_in_the_places_of_known_ones():
    def after_the_search(*top_first):
        t = stacked(*top_first)
        edit(t, show(pick("deck", 0), 1), show(pick("deck", 0, {"place": 3}), 1))
        edit(t, move(pick("deck", 0, {"card": DOT.id}), "hand"))
        return known(t, "deck", 0, 1)

    assert after_the_search(ASH, DOT, BAY, COY) == [("Ash", 1, 1)]
    assert after_the_search(ASH, COY, BAY, DOT) == [("Ash", 1, 1)]
