import pytest

from projections.games.kit.viewers import PUBLIC, only
from projections.games.kit.zones import (
    draw,
    move,
    new_hand,
    put,
    put_under_in_random_order,
    show,
    shuffle,
    take,
)
from tests.projections.games.kit.tabletop import known, spelled, tabletop


def with_batch(seed=0):
    """Everyone saw a, b and c go under the deck, which also holds x."""
    table = tabletop(deck="x", discard="abc", seed=seed)
    put_under_in_random_order(table, table.discard.cards, table.discard, table.deck)
    return table


def test_a_draw_takes_the_top_card_and_tells_only_its_holder():
    table = tabletop(deck="ab")
    table.facts = []
    card = draw(table, table.deck, table.hand)
    assert (spelled(table.hand), spelled(table.deck), known(table.hand, 1)) == ("a", "b", "")
    secret = {"card": "a", "id": card.id}
    assert table.facts == [{"type": "drew", "seat": 0, "seen_by": [0], "secret": secret}]


def test_a_card_gets_a_new_id_entering_or_leaving_a_hidden_zone_and_only_then():
    table = tabletop(deck="a")
    card = table.deck.cards[0]
    ids = [card.id, draw(table, table.deck, table.hand).id, take(table, table.hand, card).id]
    put(table, table.discard, card)
    assert take(table, table.discard, card).id == ids[-1]
    put(table, table.hand, card)
    assert len({*ids, card.id}) == 4


def test_find_accepts_any_json_value():
    hand = tabletop("ab").hand
    assert hand.find("k2").key == "b"
    assert [hand.find(value) for value in ("k3", None, [], {})] == [None] * 4


def test_a_shuffle_forgets_everything_and_its_ids_follow_places_not_cards():
    tables = [with_batch(seed) for seed in range(8)]
    for table in tables:
        shuffle(table, table.deck)
        assert (known(table.deck, 1), sorted(spelled(table.deck))) == ([], list("abcx"))
    assert len({spelled(table.deck) for table in tables}) > 1
    assert len({tuple(card.id for card in table.deck.cards) for table in tables}) == 1


def test_a_card_shown_to_one_seat_is_known_to_that_seat_alone():
    table = tabletop("ab")
    show(table.hand, table.hand.cards[:1], only(1))
    assert [known(table.hand, viewer) for viewer in (1, 2, PUBLIC)] == ["a", "", ""]


def test_a_face_up_card_returned_to_a_hand_is_remembered():
    table = tabletop("b", discard="a")
    move(table, table.discard.cards[0], table.discard, table.hand)
    assert known(table.hand, PUBLIC) == "a"


def test_two_copies_shown_apart_prove_one_and_shown_together_prove_two():
    hand = tabletop("aaa").hand
    show(hand, hand.cards[:1])
    show(hand, hand.cards[1:2])
    assert known(hand, 1) == "a"
    show(hand, hand.cards[::2])
    assert known(hand, 1) == "aa"
    show(hand, hand.cards[1:2])
    assert known(hand, 1) == "aa"


@pytest.mark.parametrize("place", [0, 2], ids=["the shown copy", "another copy"])
def test_playing_any_copy_of_a_shown_card_ends_the_knowledge_of_it(place):
    table = tabletop("aba")
    show(table.hand, table.hand.cards[:2])
    take(table, table.hand, table.hand.cards[place])
    assert known(table.hand, 1) == "b"


@pytest.mark.parametrize("place", range(4))
def test_a_card_leaving_unseen_puts_one_copy_of_every_known_card_in_doubt(place):
    table = tabletop("aabc")
    show(table.hand, table.hand.cards[:3])
    move(table, table.hand.cards[place], table.hand, table.deck)
    assert (known(table.hand, 1), known(table.deck, 1)) == ("a", [])
    assert known(table.deck, 0) == [("aabc"[place], 1, 1)]


def test_a_card_passed_between_hands_is_known_to_the_giver_and_no_bystander():
    table, other_hand = tabletop("ab"), new_hand(1)
    show(table.hand, table.hand.cards)
    move(table, table.hand.cards[0], table.hand, other_hand)
    assert [known(other_hand, 0), known(table.hand, 1)] == ["a", "b"]
    assert [known(other_hand, 2), known(table.hand, 2)] == ["", ""]


def test_a_known_card_is_followed_up_the_pile_and_into_the_hand():
    table = tabletop(deck="x", discard="a")
    move(table, table.discard.cards[0], table.discard, table.deck, bottom=True)
    assert known(table.deck, 1) == [("a", 2, 2)]
    draw(table, table.deck, table.hand)
    assert known(table.deck, 1) == [("a", 1, 1)]
    draw(table, table.deck, table.hand)
    assert known(table.hand, 1) == "a"


def test_cards_put_under_at_random_are_known_as_a_set_and_not_in_order():
    tables = [with_batch(seed) for seed in range(8)]
    assert len({spelled(table.deck) for table in tables}) > 1
    for table in tables:
        assert known(table.deck, 0) == [("a", 2, 4), ("b", 2, 4), ("c", 2, 4)]


def test_two_batches_keep_their_own_places():
    table = tabletop(discard="abcd")
    for _ in range(2):
        put_under_in_random_order(table, table.discard.cards[:2], table.discard, table.deck)
    assert known(table.deck, 1) == [("a", 1, 2), ("b", 1, 2), ("c", 3, 4), ("d", 3, 4)]


def test_drawing_from_a_batch_leaves_it_known_only_to_the_drawer():
    table = with_batch()
    draw(table, table.deck, table.hand)
    drawn = draw(table, table.deck, table.hand).key
    assert known(table.deck, 0) == [(key, 1, 2) for key in "abc" if key != drawn]
    assert (known(table.deck, 1), known(table.hand, 1)) == ([], "")


def test_looking_at_one_card_of_a_batch_places_it_for_the_looker_alone():
    table = with_batch()
    bottom = table.deck.cards[0]
    show(table.deck, [bottom], only(0))
    rest = [(key, 2, 3) for key in "abc" if key != bottom.key]
    assert (known(table.deck, 0), known(table.deck, 1)) == ([*rest, (bottom.key, 4, 4)], [])


def test_a_batch_is_known_only_to_those_who_saw_all_of_it():
    table = tabletop(deck="abx")
    looked_at = table.deck.cards[-2:]
    show(table.deck, looked_at, only(0))
    show(table.deck, looked_at[:1], only(1))
    put_under_in_random_order(table, looked_at, table.deck, table.deck)
    assert (known(table.deck, 0), known(table.deck, 1)) == ([("a", 2, 3), ("b", 2, 3)], [])
