"""Rounds whose tables the organizer gives, as when an event is copied in from elsewhere."""

import pytest

from tests.support.tournaments import Event


@pytest.mark.parametrize("names", ["ABCD", "ABCDEFGHI"])
def test_given_tables_go_past_the_default_rounds_and_a_pairing_does_not(world, names):
    event = Event(world, names)
    default = event.get()["rounds"]
    for number in range(1, default + 1):
        event.play(number, "AB")
    event.post("/rounds", {"number": default + 1}, expect=409)

    for number in (default + 1, default + 2):
        event.play(number, "AB")

    assert (event.get()["rounds"], event.points()["A"]) == (default + 2, 3 * (default + 2))


def test_given_tables_do_not_go_past_the_rounds_that_were_set(world):
    event = Event(world, "AB", rounds=1)
    event.play(1, "AB")

    event.post("/rounds", {"number": 2, "tables": event.seating("AB")}, expect=409)


def test_a_player_who_sits_out_round_one_counts_towards_the_default_rounds(world):
    event = Event(world, "ABCDEFGHI")

    event.pair(1, "AB", "CD", "EF", "GH")

    assert (event.get()["rounds"], event.get()["top_cut"]) == (4, 4)


def test_several_byes_keep_their_numbers_and_can_be_losses_or_nothing(world):
    event = Event(world, "ABCDEF")
    event.pair(1, "C", "AB", "D", "E")

    for name, won, lost in [("A", 3, 0), ("D", 0, 2), ("E", 0, 0)]:
        event.result(1, name, won, lost)

    assert [table["name_a"] for table in event.round(1)["tables"]] == list("CADE")
    assert event.points() == {"A": 3, "B": 0, "C": 3, "D": 0, "E": 0, "F": 0}


@pytest.mark.parametrize("byes", ["AB", ""])
def test_a_brackets_own_pairs_keep_their_places_in_any_order(world, byes):
    event = Event(world, "ABCDEF", format="single_elimination")

    event.play(1, "CF", "DE", *byes)

    assert [table["name_a"] for table in event.round(1)["tables"]] == list("CDAB")
    assert event.pair(2) == {"AD", "BC"}


def test_a_bracket_with_too_many_players_left_out_is_refused(world):
    event = Event(world, "ABCD", format="single_elimination")

    event.post("/rounds", {"number": 1, "tables": event.seating("AB")}, expect=422)
