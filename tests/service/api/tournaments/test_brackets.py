from collections import Counter
from random import Random

import pytest

from tests.support.tournaments import Event

SINGLE, DOUBLE = {"format": "single_elimination"}, {"format": "double_elimination"}


def nodes(event, **params):
    return {node["id"]: node for node in event.get("/bracket", **params)["nodes"]}


def losses(event):
    return Counter(
        table["name_b"] if table["result"]["winner"] == table["a"] else table["name_a"]
        for table in event.tables_played()
    )


def final_under_way(world, **settings):
    event = Event(world, "ACDB", **SINGLE, **settings)
    event.pair(1)
    event.result(1, "A")
    event.result(1, "C")
    assert event.pair(2) == {"AC"}
    return event


@pytest.mark.parametrize("size", [2, 3, 5, 6, 13])
def test_single_elimination_gives_its_byes_to_the_top_seeds(world, size):
    names = "ABCDEFGHIJKLM"[:size]
    event = Event(world, names, **SINGLE)

    state = event.play_out()

    byes = {table for table in event.pairs(1) if len(table) == 1}
    assert byes == set(names[: 2 ** (size - 1).bit_length() - size])
    assert (len(event.tables_played()), state["winner_name"]) == (size - 1, "A")


def test_an_unseeded_draw_follows_the_recorded_seed(world):
    draws = [Event(world, "ABCDEFGH", seeded=False, seed=seed, **SINGLE).pair(1) for seed in "xxyz"]

    assert draws[0] == draws[1]
    assert draws[0] != draws[2] or draws[0] != draws[3]


def test_a_loser_with_no_opponent_in_the_losers_round_moves_on_unaided(world):
    event = Event(world, "ABCDEFG", **DOUBLE)
    assert event.pair(1) == {"A", "DE", "BG", "CF"}
    event.finish(1)

    carried = nodes(event)["L1-1"]
    assert (carried["status"], carried["winner"]) == ("walkover", event.ids["E"])
    assert event.pair(2) == {"AD", "BC", "FG"}
    event.finish(2)
    event.play_out()
    assert len(event.tables_played()) == 12


@pytest.mark.parametrize(
    ("final_winner", "reset", "tables", "winner"),
    [("A", True, 6, "A"), ("B", True, 7, "A"), ("B", False, 6, "B")],
)
def test_a_second_final_is_played_only_if_the_unbeaten_finalist_loses(
    world, final_winner, reset, tables, winner
):
    event = Event(world, "ABCD", **DOUBLE, final_reset=reset)
    for number in (1, 2, 3):
        event.pair(number)
        event.finish(number)
    assert event.pair(4) == {"AB"}
    event.result(4, final_winner)

    state = event.play_out()

    assert (len(event.tables_played()), state["winner_name"]) == (tables, winner)
    if reset:
        assert {name: n for name, n in losses(event).items() if name != "A"} == dict.fromkeys(
            "BCD", 2
        )
    assert [row["place"] for row in event.standings().values()] == [1, 2, 3, 4]


@pytest.mark.parametrize("size", [2, 3, 5, 9, 12])
def test_in_double_elimination_everyone_but_the_winner_loses_twice(world, size):
    names = "ABCDEFGHIJKL"[:size]
    event = Event(world, names, **DOUBLE)

    winner = event.play_out(Random(size).choice)["winner_name"]

    lost = losses(event)
    assert lost.pop(winner, 0) <= 1
    assert lost == dict.fromkeys(set(names) - {winner}, 2)


@pytest.mark.parametrize("draft_first", [False, True])
def test_a_correction_before_the_final_starts_just_changes_who_is_in_it(world, draft_first):
    event = Event(world, "ACDB", **SINGLE)
    event.pair(1)
    event.finish(1)
    if draft_first:
        event.pair(2, publish=False)

    event.result(1, "B", reason="Misread slip")

    assert event.pair(2) == {"BC"}


def test_a_correction_under_a_begun_final_names_it_then_voids_and_replaces_it(world):
    event = final_under_way(world, game="dolven")
    old_final, seq = event.game(2, "A"), event.get()["seq"]

    preview = event.result(1, "B", params={"preview": "true"})
    refusal = event.result(1, "B", reason="Misread slip", expect=409)
    assert event.get()["seq"] == seq
    event.result(1, "B", reason="Misread slip", downstream="void")

    for named in (preview, refusal):
        (table,) = named["downstream_tables"]
        assert (table["round"], table["table"], table["matches"]) == (2, 1, [old_final.id])
    assert old_final.position()["status"] == "void"
    assert old_final.events()[0]["type"] == "match_created"
    (new_final,) = event.round(2)["tables"]
    assert event.pairs(2) == {"BC"}
    assert len(new_final["matches"]) == 1
    assert new_final["matches"] != [old_final.id]
    assert nodes(event, at=seq)["W2-1"]["slots"][0]["name"] == "A"
    assert nodes(event)["W2-1"]["slots"][0]["name"] == "B"
    assert event.verified().games[old_final.id].void


def test_a_kept_final_goes_on_with_its_players(world):
    event = final_under_way(world)

    event.result(1, "B", reason="Too late to replay", downstream="keep")
    event.result(2, "A")

    assert event.table(1, "B")["result"]["winner"] == event.ids["B"]
    assert event.get()["winner_name"] == "A"


def test_a_correction_that_keeps_the_winner_touches_no_other_table(world):
    event = final_under_way(world)

    assert event.result(1, "A", 2, 1, reason="It was 2-1")["result"]["wins_b"] == 1
    assert event.round(2)["voided_tables"] == []


def test_correcting_a_quarterfinal_of_a_finished_event_replays_only_its_path(world):
    event = Event(world, "ABCDEFGH", **SINGLE)
    event.play_out()

    event.result(1, "H", reason="Misread slip", downstream="void")

    assert (event.get()["status"], event.get()["round"]) == ("running", 2)
    assert event.pairs(2) == {"DH", "BC"}
    event.result(2, "H")
    assert event.pairs(3) == {"BH"}
    event.result(3, "H")
    assert event.get()["winner_name"] == "H"


def test_a_semifinal_that_nobody_attends_gives_the_event_to_the_other_winner(world):
    event = Event(world, "ABCD", **SINGLE)
    event.pair(1)

    event.result(1, "A", 0, 0, kind="double_loss")
    event.result(1, "C")

    assert (event.get()["status"], event.get()["winner_name"]) == ("finished", "C")


def test_undoing_a_double_loss_seats_the_table_that_was_a_walkover(world):
    event = Event(world, "ABCDEFGH", **SINGLE)
    event.pair(1)
    event.result(1, "A", 0, 0, kind="double_loss")
    event.finish(1)
    event.play_out()

    event.result(1, "A", reason="They were at the wrong table", downstream="void")

    assert event.pair(3) == {"AD"}
    event.result(3, "A")
    assert event.pair(4) == {"AB"}


def test_an_elimination_table_refuses_a_draw(world):
    event = Event(world, "AB", **SINGLE)
    event.pair(1)

    assert event.result(1, "A", 1, 1, expect=422)["code"] == "no_draws"
    assert event.result(1, "A", 0, 0, kind="intentional_draw", expect=422)["code"] == "no_draws"


def test_a_drop_forfeits_an_open_table_and_reinstating_reopens_it(world):
    event = Event(world, "ABCD", **SINGLE)
    event.pair(1)

    event.player("A", "drop")
    assert event.table(1, "A")["result"]["winner"] == event.ids["D"]
    event.player("A", "reinstate")

    assert event.table(1, "A")["result"] is None


def test_a_walkover_stands_once_play_has_moved_on(world):
    event = Event(world, "ABCDEFGH", **SINGLE)
    event.pair(1)
    event.finish(1)
    event.player("A", "drop")
    assert event.pair(2) == {"BC"}
    event.player("A", "reinstate")
    event.finish(2)

    assert event.pair(3) == {"BD"}


def test_a_draft_bracket_is_drawn_again_for_a_drop_and_a_latecomer_takes_a_bye(world):
    event = Event(world, "ABCD", **SINGLE)
    event.pair(1, publish=False)
    assert event.get("/bracket", by="")["nodes"] == []

    event.player("B", "drop")
    assert event.pairs(1) == {"A", "CD"}
    event.post("/rounds/1/publish")
    event.add("E")

    assert event.pairs(1) == {"AE", "CD"}
    assert event.post("/players", {"name": "F"}, expect=409)["code"] == "entry_closed"
    event.finish(1, max)
    assert event.pair(2) == {"DE"}


def test_the_opening_round_can_be_seated_by_hand(world):
    event = Event(world, "ABCD", **SINGLE)
    event.pair(1, "AB", "CD")
    event.call("PUT", "/rounds/1/tables", {"tables": event.seating("AC", "BD")})
    event.call("PUT", "/rounds/1/tables", {"tables": event.seating("AB")}, expect=422)

    event.finish(1, max)

    assert event.pair(2) == {"CD"}
