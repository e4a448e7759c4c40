"""Draft pods: their sizes, their seats, and pairing within them."""

from string import ascii_uppercase

import pytest

from projections.tournament.pods import pod_sizes
from tests.support.tournaments import Event

#: From section 1.3.2.4 of Lorcana's tournament rules.
RECOMMENDED = {
    **{players: [players] for players in range(6, 12)},
    **{12: [6, 6], 13: [6, 7], 14: [6, 8], 15: [7, 8], 16: [8, 8], 17: [8, 9], 18: [6, 6, 6]},
    **{19: [6, 6, 7], 20: [6, 6, 8], 21: [6, 7, 8], 22: [6, 8, 8], 23: [7, 8, 8]},
}


def seats(event, **params):
    pods = event.get("/pods", by="", **params)["pods"]
    return ["".join(seat["name"] for seat in pod["seats"]) for pod in pods]


def seat(event, *pods, **more):
    return event.post("/pods", {"pods": [[event.ids[n] for n in pod] for pod in pods]}, **more)


def test_pods_have_the_sizes_that_the_rules_recommend():
    assert {players: sorted(pod_sizes(players)) for players in RECOMMENDED} == RECOMMENDED
    for players in range(24, 400):
        sizes = pod_sizes(players)
        assert sum(sizes) == players and 6 <= min(sizes) <= max(sizes) <= 9
        assert sum(size % 2 for size in sizes) <= 1


def test_players_meet_only_their_own_pod_and_first_the_seat_across(world):
    event = Event(world, ascii_uppercase[:15], rounds=4, seed="draft")
    event.post("/pods", {"rounds": 3})
    eight, seven = seats(event)
    own = event.get("/me", by=eight[0])["pod"]

    assert own == {"pod": 1, "seat": 1, "left": eight[1], "right": eight[7]}
    assert event.pair(1) >= {"".join(sorted(eight[at] + eight[at + 4])) for at in range(4)}
    for number in (1, 2, 3):
        tables = event.pair(number)
        assert all(set(table) <= set(eight) or set(table) <= set(seven) for table in tables)
        assert (len(tables), event.round(number)["exceptions"]) == (8, [])
        event.finish(number)
    assert (event.get()["pods"], seats(event), seats(event, round=2)) == (None, [], [eight, seven])
    event.verified()


def test_a_later_draft_seats_the_leaders_together(world):
    event = Event(world, ascii_uppercase[:12])
    event.play(1, "AL", "BK", "CJ", "DI", "EH", "FG")

    event.post("/pods", {"by": "standings"})

    assert ["".join(sorted(pod)) for pod in seats(event)] == ["ABCDEF", "GHIJKL"]


def test_drops_and_late_entries_mend_a_draft_within_each_pod(world):
    event = Event(world, "ABCDEFG")
    seat(event, "ABCD", "EFG")
    assert event.pair(1, publish=False) == {"AC", "BD", "EF", "G"}

    event.player("A", "drop")
    assert event.pairs(1) == {"C", "BD", "EF", "G"}
    event.add("H")
    assert (seats(event), event.pairs(1)) == (["ABCDH", "EFG"], {"CH", "BD", "EF", "G"})
    event.call("PUT", "/rounds/1/tables", {"tables": event.seating("CG", "H")})
    assert [found["kind"] for found in event.round(1)["exceptions"]] == ["across_pods"]


def test_pods_take_those_who_have_checked_in_and_lose_those_who_are_removed(world):
    event = Event(world, "ABCDE", check_in=True)
    for name in "ABC":
        event.player(name, "check-in")
    seat(event, "ABC")

    event.player("D", "check-in")
    event.call("DELETE", f"/players/{event.ids['A']}")

    assert (seats(event), event.pair(1)) == (["BCD"], {"BC", "D"})


@pytest.mark.parametrize("pods", [("AB",), ("AB", "CA"), ("AB", "CDA")])
def test_given_pods_must_seat_everyone_once(world, pods):
    seat(Event(world, "ABCD"), *pods, expect=422)


def test_pods_are_seated_between_rounds_and_can_be_ended(world):
    event = Event(world, "ABCD")
    seat(event, "AB", "CD")
    event.pair(1)
    event.post("/pods", {}, expect=409)
    event.finish(1)

    event.call("DELETE", "/pods")

    assert event.pair(2) == {"AC", "BD"}
