from collections import Counter
from itertools import permutations
from random import Random

import pytest

from projections.games.kit.rng import Rng
from projections.games.kit.viewers import ALL
from projections.games.wartide import GAME
from tests.projections.games.wartide.positions import Match


def hand_ids(match, seat):
    return [card["id"] for card in match.zone("hand", seat, seat)["cards"]]


def test_wt_14_wt_15_wt_17_sixty_cards_make_eight_fields_a_hand_of_seven_and_a_deck_of_45():
    match = Match()
    for seat in (0, 1):
        counts = [match.zone(name, seat)["count"] for name in ("face_down", "hand", "deck")]
        assert counts == [8, 7, 45]
        assert [card["card"] for card in match.zone("fields", seat)["cards"]] == ["keep"]
    assert len({tuple(Match(seed=seed).hand(0)) for seed in range(5)}) == 5


def test_wt_16_wt_g2_each_seat_controls_three_rows_with_the_home_at_the_back():
    fields = Match().fields()
    assert list(fields) == [column + row for row in "123456" for column in "abc"]
    assert [field["controller"] for field in fields.values()] == [0] * 9 + [1] * 9
    assert [space for space, field in fields.items() if field.get("home")] == ["b1", "b6"]


def test_wt_g2_fields_are_dealt_from_the_top_in_space_order():
    match = Match()
    keys = GAME.starters("duel")[0].keys()
    keys.remove("keep")
    Rng(match.state.rng.key).shuffle(keys, "deck:0")
    dealt = [(card["space"], card["card"]) for card in match.zone("face_down", 0, ALL)["cards"]]
    spaces = ["a1", "c1", "a2", "b2", "c2", "a3", "b3", "c3"]
    assert dealt == list(zip(spaces, reversed(keys), strict=False))


def test_wt_18_a_mulligan_draws_one_fewer_and_may_be_repeated():
    match = Match()
    before = hand_ids(match, 0)
    match.do("mulligan", cards=before[:3])
    assert hand_ids(match, 0)[:4] == before[3:]
    assert [match.zone(name, 0)["count"] for name in ("hand", "set_aside", "deck")] == [6, 3, 43]
    match.do("mulligan", cards=hand_ids(match, 0)[:2])
    assert [match.zone(name, 0)["count"] for name in ("hand", "set_aside", "deck")] == [5, 5, 42]


def test_wt_19_set_aside_cards_return_only_when_everyone_has_kept():
    match = Match()
    match.do("mulligan", cards=hand_ids(match, 0)[:3])
    match.do("keep", seat=0)
    assert (match.asked, match.table()["turn"], match.zone("set_aside", 0)["count"]) == ([1], 0, 3)
    old_ids = {card["id"] for card in match.zone("deck", 1, ALL)["cards"]}
    match.do("keep", seat=1)
    assert [match.zone(name, 0)["count"] for name in ("set_aside", "deck")] == [0, 46]
    assert match.table()["turn"] == 1
    assert [fact["seat"] for fact in match.told("shuffled")] == [0, 1]
    assert old_ids.isdisjoint(card["id"] for card in match.zone("deck", 1, ALL)["cards"])
    assert match.refused("keep") == "WT-19"


def test_wt_g5_the_first_list_has_128_entries_and_an_empty_hand_is_kept():
    match = Match()
    assert match.asked == [0, 1]
    assert len(match.actions()) == 128
    for _ in range(7):
        match.do("mulligan", seat=0, cards=hand_ids(match, 0))
    assert (match.hand(0), match.asked) == ([], [1])
    match.do("mulligan", cards=hand_ids(match, 1))
    ids = [card.id for zone in GAME.zones(match.state) for card in zone.cards]
    assert len(set(ids)) == len(ids) == 120


@pytest.mark.parametrize("mode", ["duel", "2v2"])
def test_wt_g5_the_order_of_answers_changes_nothing_at_all(mode):
    seats = range(GAME.mode(mode).seats[0])
    turns = [seat for seat in seats for _ in range(3)]
    orders = set(permutations(turns)) if mode == "duel" else []
    orders = orders or [Random(seed).sample(turns, len(turns)) for seed in range(12)]
    endings = set()
    for order in orders:
        match, answered, hands = Match(mode), Counter(), {}
        for seat in order:
            answered[seat] += 1
            hands[seat, answered[seat]] = hand_ids(match, seat)
            if answered[seat] == 3:
                match.do("keep", seat=seat)
            else:
                match.do("mulligan", seat=seat, cards=hand_ids(match, seat)[: seat + 2])
        endings.add((GAME.dump(match.state), str(sorted(hands.items()))))
    assert len(endings) == 1


def test_wt_18_the_cards_of_a_mulligan_may_be_named_in_any_order():
    one, other = Match(), Match()
    one.do("mulligan", cards=hand_ids(one, 0))
    other.do("mulligan", cards=hand_ids(other, 0)[::-1])
    assert GAME.dump(one.state) == GAME.dump(other.state)


def test_a_bad_mulligan_is_refused_with_its_rule():
    match = Match()
    mine, theirs = hand_ids(match, 0)[0], hand_ids(match, 1)[0]
    assert match.refused("mulligan", cards=[]) == "WT-G5"
    assert match.refused("mulligan", cards=[mine, mine]) == "WT-18"
    assert match.refused("mulligan", cards=[theirs]) == "WT-18"
    assert match.refused("mulligan", cards=[mine, {}]) == "WT-18"
    assert match.refused("end_turn") == "WT-19"


def test_wt_g6_the_seed_picks_who_starts_unless_the_match_names_a_seat():
    assert {Match(seed=seed, first=None).state.first for seed in range(12)} == {0, 1}
    match = Match(first=1)
    match.keep_all()
    assert match.asked == [1]
