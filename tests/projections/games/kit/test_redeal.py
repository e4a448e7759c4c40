from collections import Counter
from random import Random

from projections.games.kit.redeal import redeal_for_viewer, reshuffle_unknown
from projections.games.kit.rng import Rng
from projections.games.kit.viewers import ALL, only
from projections.games.kit.zones import Card, new_pile, put_under_in_random_order, show
from tests.projections.games.kit.tabletop import spelled, starter, tabletop

STARTERS = [starter("aabbcc"), starter("xxyyzz")]


def worlds(table, viewer, face_up=(), count=60):
    for seed in range(count):
        world = table.copy()
        redeal_for_viewer(world.zones, face_up, viewer, STARTERS, Random(seed))
        yield world


def reshuffles(table):
    for seed in range(60):
        world = table.copy()
        world.rng = Rng(bytes([seed]))
        reshuffle_unknown(world, world.zones)
        yield world


def hidden_cards(table):
    return "".join(sorted(spelled(table.hand) + spelled(table.deck)))


def partly_known_deck():
    """Seat 0 has seen the top card, a; d and e are unseen; all saw b and c go under."""
    table = tabletop("h", "ade", "bc")
    show(table.deck, table.deck.cards[-1:], only(0))
    put_under_in_random_order(table, table.discard.cards, table.discard, table.deck)
    return table


def test_a_seats_own_deck_is_dealt_in_every_order_about_equally():
    orders = Counter(spelled(world.deck) for world in worlds(tabletop("h", "def"), 0, count=600))
    assert sorted(orders) == ["def", "dfe", "edf", "efd", "fde", "fed"]
    assert all(70 < count < 130 for count in orders.values())


def test_known_cards_stay_and_a_batch_varies_only_within_itself():
    table = partly_known_deck()
    for dealt in (list(worlds(table, 0)), list(reshuffles(table))):
        assert {spelled(world.deck) for world in dealt} == {"adebc", "adecb", "aedbc", "aedcb"}
        assert {spelled(world.hand) for world in dealt} == {"h"}


def test_what_only_another_seat_knows_is_dealt_anew():
    assert len({spelled(world.deck)[0] for world in worlds(partly_known_deck(), 1)}) > 1


def test_another_seats_list_is_never_used_for_the_guess():
    assert {hidden_cards(w) for w in worlds(tabletop("de", "fghh"), 1)} == {"aabbcc", "xxyyzz"}


def test_the_guess_is_the_rest_of_the_starter_that_fits_what_was_seen():
    table = tabletop("de", "fg", discard="x")
    assert {hidden_cards(w) for w in worlds(table, 1, [Card("k9", "y", 0)])} == {"xyzz"}


def test_a_card_from_no_starter_suggests_more_of_its_kind():
    guessed = "".join(hidden_cards(w) for w in worlds(tabletop("de", "fg", discard="xh"), 1))
    assert set(guessed) == set("hxyz")


def test_a_deck_larger_than_any_starter_is_still_wholly_replaced():
    for world in worlds(tabletop(deck="d" * 20), 1):
        assert len(hidden_cards(world)) == 20
        assert "d" not in hidden_cards(world)


def test_the_tables_own_pile_is_only_shuffled_since_all_know_its_cards():
    pile = new_pile("events", None, "defgh")
    redeal_for_viewer([pile], [], 1, STARTERS, Random(0))
    assert sorted(spelled(pile)) == list("defgh")
    assert spelled(pile) != "hgfed"


def test_marks_survive_only_for_those_who_see_the_zone():
    table = tabletop("a")
    table.hand.cards[0].marks = 1
    show(table.hand, table.hand.cards)
    assert [next(worlds(table, viewer)).hand.cards[0].marks for viewer in (0, 1)] == [1, 0]


def test_a_judges_world_is_the_real_one():
    table = partly_known_deck()
    assert next(worlds(table, ALL)).seen_by(ALL) == table.seen_by(ALL)


def test_a_reshuffle_does_not_depend_on_the_order_that_it_replaces():
    one, other = (next(reshuffles(tabletop(deck=keys))) for keys in ("abcdef", "fdbeca"))
    assert spelled(one.deck) == spelled(other.deck)


def test_a_reshuffle_pools_an_owners_unknown_zones_and_never_mixes_owners():
    set_aside = set()
    for seed in range(30):
        table = tabletop(deck="ab", seed=seed)
        aside, rival = new_pile("aside", 0, "c"), new_pile("deck", 1, "xy")
        reshuffle_unknown(table, [table.deck, aside, rival])
        assert sorted(spelled(rival)) == ["x", "y"]
        set_aside.add(spelled(aside))
    assert set_aside == {"a", "b", "c"}
