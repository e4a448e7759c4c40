import msgspec

from projections.games.kit.viewers import ALL, EVERYONE, NOBODY, PUBLIC, only, sees
from projections.games.kit.views import ZoneView, card_view, open_zone_view, zone_view
from projections.games.kit.zones import new_pile, show
from tests.projections.games.kit.tabletop import DEFS, known, tabletop


def test_an_audience_holds_just_its_seats_and_a_judge_sees_anyway():
    viewers = (0, 1, 2, PUBLIC, ALL)
    assert [sees(only(0, 2), viewer) for viewer in viewers] == [True, False, True, False, True]
    assert [viewer for viewer in viewers if sees(NOBODY, viewer)] == [ALL]
    assert all(sees(EVERYONE, viewer) for viewer in viewers)


def test_a_hidden_zone_gives_only_its_count():
    hand = tabletop("ab").hand
    for viewer in (1, PUBLIC):
        assert zone_view(hand, viewer, DEFS) == {
            "name": "hand",
            "seat": 0,
            "count": 2,
            "cards": None,
        }


def test_a_seen_zone_lists_its_cards():
    hand = tabletop("b").hand
    cards = [{"id": "k1", "card": "b", "name": "B"}]
    assert [card_view(hand.cards[0], DEFS)] == cards
    expected = {"name": "hand", "seat": 0, "count": 1, "cards": cards}
    assert zone_view(hand, 0, DEFS) == open_zone_view("hand", 0, cards) == expected


def test_a_pile_is_hidden_from_its_owner_and_listed_from_the_top_for_a_judge():
    deck = tabletop(deck="cab").deck
    assert zone_view(deck, 0, DEFS)["cards"] is None
    assert [card["card"] for card in zone_view(deck, ALL, DEFS)["cards"]] == ["c", "a", "b"]


def test_known_hand_cards_have_no_id_and_no_order():
    hand = tabletop("cxa").hand
    show(hand, hand.cards[::2])
    view = zone_view(hand, 1, DEFS)
    assert view["known"] == [{"card": "a", "name": "A"}, {"card": "c", "name": "C"}]
    assert msgspec.convert(view, ZoneView) == view
    assert "known" not in zone_view(hand, 1, DEFS, with_known=False)


def test_a_known_card_has_its_exact_place_in_a_pile_that_was_never_shuffled():
    pile = new_pile("events", None, "cba")
    show(pile, pile.cards[-1:])
    assert known(pile, 1) == [("a", 1, 1)]
