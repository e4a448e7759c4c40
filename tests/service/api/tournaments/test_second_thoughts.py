"""What staff change after the fact, and what must stay as it was when they do."""

import pytest

from tests.support.tournaments import Event

SINGLE = {"format": "single_elimination"}
WHY = {"reason": "Why"}
MINUTE = 60


def dispute_and_dismiss(event, number):
    dispute = event.post(f"/rounds/{number}/tables/1/disputes", WHY)
    event.post(f"/disputes/{dispute['id']}/ruling", {"outcome": "dismiss", **WHY})


def disqualify(event, name):
    event.post("/penalties", {"player": event.ids[name], "kind": "dq", **WHY})


def places(event):
    return [(name, row["place"]) for name, row in event.standings().items()]


def test_longer_tables_for_the_cut_leave_the_swiss_results_as_they_were(world):
    event = Event(world, "AB", game="dolven", rounds=1, best_of=1, top_cut=2)
    event.pair(1)
    event.lose_game(1, "B")

    event.call("PATCH", "", {"best_of": 3})
    dispute_and_dismiss(event, 1)

    assert event.points() == {"A": 3, "B": 0}
    event.post("/cut")
    event.pair(2)
    event.lose_game(2, "B")
    assert [event.round(n)["best_of"] for n in (1, 2)] == [1, 3]
    assert len(event.table(2, "A")["matches"]) == 2


def test_a_paper_final_can_be_made_longer_once_it_is_published(world):
    event = Event(world, "AB", **SINGLE)
    event.pair(1)
    event.result(1, "A", 3, 2, expect=422)

    event.call("PATCH", "", {"best_of": 5})

    assert event.result(1, "A", 3, 2)["status"] == "confirmed"


def test_a_single_game_may_be_entered_as_two_to_nothing(world):
    event = Event(world, "AB", best_of=1)
    event.pair(1)

    event.result(1, "A", 2, 1, expect=422)
    assert event.result(1, "A", 2, 0)["status"] == "confirmed"


@pytest.mark.parametrize("change", [{"action": "pause"}, {"action": "extend", "seconds": 600}])
def test_a_table_that_ended_on_time_stays_ended_when_the_timer_changes(world, change):
    event = Event(world, "AB", game="dolven", no_show_minutes=None)
    event.pair(1)
    world.pass_time(51 * MINUTE)
    event.lose_game(1, "B")

    event.post("/rounds/1/timer", change)
    dispute_and_dismiss(event, 1)

    assert event.points() == {"A": 3, "B": 0}
    assert len(event.table(1, "A")["matches"]) == 1


def test_staff_can_fix_the_result_that_the_games_gave(world):
    event = Event(world, "AB", game="dolven", best_of=1)
    event.pair(1)
    game = event.lose_game(1, "B")

    event.result(1, "A", 1, 0, reason="It stands")
    game.rewind(1)

    assert event.points() == {"A": 3, "B": 0}


def test_an_event_reopened_after_its_reveal_hides_its_live_games_and_can_end(world):
    event = Event(world, "AB", game="dolven", format="double_elimination", best_of=1)
    for number in (1, 2):
        event.pair(number)
        event.lose_game(number, "B")
    event.post("/reveal")

    event.result(2, "B", 1, 0, **WHY)
    event.pair(3)

    event.get("/export", by="A", expect=403)
    second_final = event.lose_game(3, "A")
    assert event.get()["winner_name"] == "B"
    assert world.api.send("GET", f"{event.path}/export").status_code == 200
    assert second_final.position()["revealed"]


def test_unpairing_lets_a_player_who_was_dropped_by_mistake_back_into_a_bracket(world):
    event = Event(world, "ABCDEFGH", **SINGLE)
    event.pair(1)
    event.finish(1)
    event.player("D", "drop")
    assert event.pair(2) == {"BC"}

    event.post("/rounds/2/unpair")
    event.player("D", "reinstate")

    assert event.pair(2) == {"AD", "BC"}


def test_a_match_loss_is_still_owed_after_its_round_is_unpaired(world):
    event = Event(world, "AB")
    event.post("/penalties", {"player": event.ids["A"], "kind": "match_loss", **WHY})
    event.pair(1)

    event.post("/rounds/1/unpair", WHY)
    event.pair(1)

    assert event.points() == {"A": 0, "B": 3}


def test_a_slip_that_comes_after_a_drop_needs_a_reason_only_to_change_the_winner(world):
    event = Event(world, "ABCD", **SINGLE)
    event.pair(1)
    event.player("D", "drop")

    event.result(1, "D", 2, 1, expect=422)

    assert event.result(1, "A", 2, 1)["result"]["wins_b"] == 1


def test_a_champion_who_is_disqualified_loses_the_title_and_everyone_moves_up(world):
    event = Event(world, "ABCD", **SINGLE)
    event.play_out()

    disqualify(event, "A")

    assert event.get()["winner_name"] == "B"
    assert sorted(places(event)) == [("A", 4), ("B", 1), ("C", 2), ("D", 2)]


def test_a_winner_by_walkover_who_then_drops_keeps_the_title(world):
    event = Event(world, "ABCD", **SINGLE)
    event.pair(1)
    event.finish(1)
    event.player("A", "drop")

    event.player("B", "drop")

    assert event.get()["winner_name"] == "B"


def test_a_player_can_drop_from_a_finished_event_before_an_unplanned_cut(world):
    event = Event(world, "ABCD", rounds=2)
    event.play(1, "AB", "CD")
    event.play(2, "AC", "BD")

    event.player("A", "drop")

    assert {seed["name"] for seed in event.post("/cut", {"size": 2})["seeds"]} == {"B", "C"}


def test_a_repeated_cut_or_extension_with_one_key_happens_once(world):
    event = Event(world, "AB", rounds=1, top_cut=2, auto_advance=True)
    event.play(1, "AB")
    once = {"headers": {"Idempotency-Key": "once"}}

    assert event.post("/cut", **once) == event.post("/cut", **once)
    for _ in range(2):
        event.post("/rounds/2/timer", {"action": "extend", "seconds": 60}, **once)

    assert event.round(2)["timer"]["length_ms"] == 51 * MINUTE * 1000


def test_the_winner_of_a_cut_that_drops_decide_heads_the_standings(world):
    event = Event(world, "AB", rounds=1, top_cut=2)
    event.play(1, "AB")
    event.post("/cut")

    event.player("A", "drop")

    assert (event.get()["winner_name"], places(event)) == ("B", [("B", 1), ("A", 2)])


@pytest.mark.parametrize("withdrawn_first", [False, True])
def test_a_walkover_that_a_correction_makes_under_a_final_outlasts_a_return(world, withdrawn_first):
    event = Event(world, "ABCD", format="double_elimination")
    for number in (1, 2, 3):
        event.pair(number)
        event.finish(number)
    assert event.pair(4) == {"AB"}
    event.player("D", "drop")
    if withdrawn_first:
        number = event.table(2, "D")["table"]
        event.post(f"/rounds/2/tables/{number}/withdraw", {"downstream": "keep", **WHY})
    event.result(2, "D", downstream="void", **WHY)

    event.player("D", "reinstate")
    event.finish(4)

    assert places(event) == [("A", 1), ("B", 2), ("D", 3), ("C", 4)]
