import json
from itertools import combinations
from random import Random

import pytest

from tests.support.tournaments import REAL_EVENTS, Event, needs_real_events


@pytest.mark.parametrize("order", ["ABCD", "DCBA", "CADB"])
def test_four_players_get_the_one_round_without_a_rematch(world, order):
    event = Event(world, order, seeded=False, seed=order)
    event.play(1, "AB", "CD")
    event.play(2, "AC", "BD")

    assert event.pair(3) == {"AD", "BC"}


@pytest.mark.parametrize("seed", range(6))
def test_each_bye_goes_to_the_lowest_ranked_player_who_leaves_the_rest_pairable(world, seed):
    event, rng = Event(world, "ABCDE", seeded=False, seed=str(seed)), Random(seed)
    met, byes = set(), []

    def pairable_without(bye):
        a, b, c, d = sorted(set("ABCDE") - {bye})
        return any(not met & way for way in ({a + b, c + d}, {a + c, b + d}, {a + d, b + c}))

    for number in (1, 2, 3):
        candidates = [name for name in event.standings() if name not in byes]
        expected = next(filter(pairable_without, reversed(candidates)))
        tables = event.pair(number)
        assert expected in tables
        assert not tables & met
        met |= tables - {expected}
        byes.append(expected)
        event.finish(number, rng.choice)

    assert len(set(byes)) == 3


def test_a_bye_is_three_points_and_two_games_and_no_opponent(world):
    event = Event(world, "ABC")
    event.play(1, "AB", "C")

    bye, row = event.table(1, "C"), event.standings()["C"]

    assert [bye["result"][field] for field in ("wins_a", "wins_b", "draws")] == [2, 0, 0]
    assert (row["points"], row["gw"], row["omw"], row["ogw"]) == (3, 1, 0, 0)


def test_the_log_tells_of_a_bye_without_an_opponent(world):
    event = Event(world, "AB")
    event.pair(1)
    event.add("C")

    event.call("PUT", "/rounds/1/tables", {"tables": event.seating("C")})
    event.result(1, "C", 0, 2)

    assert [line for logged in event.get("/events")["events"][-2:] for line in logged["text"]] == [
        "Round 1, table 2: C has a bye.",
        "Round 1, table 2: the bye of C counts as 0-2-0. It was 2-0-0.",
    ]


def test_an_impossible_round_is_paired_with_one_exception_that_is_reported(world):
    event = Event(world, "ABCDE", rounds=4)
    event.play(1, "AD", "BE", "C")
    event.play(2, "AE", "CD", "B")
    event.play(3, "BD", "CE", "A")
    before = {"AD", "BE", "C", "AE", "CD", "B", "BD", "CE", "A"}

    tables = event.pair(4)

    assert sorted("".join(tables)) == list("ABCDE")
    (repeated,) = tables & before
    (exception,) = event.round(4)["exceptions"]
    assert {event.names[player] for player in exception["players"]} == set(repeated)


@pytest.mark.parametrize("in_one_call", [True, False])
def test_a_latecomer_is_seated_against_the_bye_and_no_other_table_changes(world, in_one_call):
    event = Event(world, "ABCDEFG", game="dolven")
    event.pair(1)
    *played, bye = event.round(1)["tables"]
    assert (bye["name_a"], event.points()["G"]) == ("G", 3)

    event.add("H", against_bye=in_one_call)
    if not in_one_call:
        event.call("PUT", "/rounds/1/tables", {"tables": event.seating("GH")})

    *unchanged, new = event.round(1)["tables"]
    assert unchanged == played
    assert (new["table"], new["name_b"], new["result"]) == (4, "H", None)
    assert event.game(1, "H").position()["status"] == "playing"
    assert event.points()["G"] == 0


def test_a_player_who_joins_after_round_two_changes_nothing_until_they_play(world):
    event = Event(world, "ABCDEFGH")
    for number in (1, 2):
        event.pair(number)
        event.finish(number)
    figures = ("points", "omw", "gw", "ogw")
    before = {name: [row[f] for f in figures] for name, row in event.standings().items()}

    event.add("I")

    after = event.standings()
    assert {name: [after[name][f] for f in figures] for name in before} == before
    assert (after["I"]["points"], after["I"]["omw"]) == (0, 0)
    assert sorted("".join(event.pair(3))) == list("ABCDEFGHI")
    assert event.get()["rounds"] == 3


@pytest.mark.parametrize(("missed", "points", "losses"), [("bye", 6, 0), ("loss", 0, 2)])
def test_missed_rounds_count_as_the_organizer_says(world, missed, points, losses):
    event = Event(world, "ABCD")
    event.play(1, "AB", "CD")
    event.play(2, "AC", "BD")

    event.add("E", missed=missed)

    row = event.standings()["E"]
    assert (row["points"], row["losses"]) == (points, losses)


def test_a_dropped_player_is_not_paired_after_a_restart_and_still_counts(world):
    event = Event(world, "ABCDEFGH")
    event.pair(1, "AB", "CD", "EF", "GH")
    event.result(1, "A", 1, 1)
    event.finish(1)
    event.player("B", "drop", by="B")
    world.restart()

    tables = event.pair(2)

    assert sorted(map(len, tables)) == [1, 2, 2, 2]
    assert sorted("".join(tables)) == list("ACDEFGH")
    row = event.standings()["A"]
    assert (row["points"], row["omw"], row["ogw"]) == (1, pytest.approx(1 / 3), 0.5)


def test_a_result_corrected_two_rounds_later_changes_the_standings_and_no_pairing(world):
    event = Event(world, "ABCDEFGH", top_cut=2)
    event.play(1, "AB", "CD", "EF", "GH")
    event.play(2, "AC", "EG", "BD", "FH")
    event.pair(3)
    pairings, seq, before = [event.pairs(2), event.pairs(3)], event.get()["seq"], event.standings()

    assert event.result(1, "B", expect=422)["code"] == "reason_required"
    preview = event.result(1, "B", params={"preview": "true"})
    assert event.get()["seq"] == seq
    event.result(1, "B", reason="The slip was read upside down")

    after = event.standings()
    assert (after["A"]["points"], after["B"]["points"]) == (3, 6)
    # C met D, at the floor, and A, who went from 2 wins of 2 to 1.
    assert (before["C"]["omw"], after["C"]["omw"]) == pytest.approx((2 / 3, 5 / 12))
    assert [event.pairs(2), event.pairs(3)] == pairings
    assert event.standings(at=seq) == before
    assert {change["name"]: change["to"] for change in preview["rank_changes"]} == {
        name: row["rank"] for name, row in after.items() if row["rank"] != before[name]["rank"]
    }
    assert {c["name"]: c["change"] for c in preview["cut_changes"]} == {"A": "out", "B": "in"}


def test_a_double_loss_earns_nothing_and_an_agreed_draw_one_point_each(world):
    event = Event(world, "ABCDEF")
    event.pair(1, "AB", "CD", "EF")

    event.result(1, "A", 0, 0, kind="double_loss")
    agreed = event.result(1, "C", 0, 0, kind="intentional_draw")
    event.call("PUT", "/rounds/1/tables/3/result", {"kind": "no_show_a"})

    assert event.points() == {"A": 0, "B": 0, "C": 1, "D": 1, "E": 0, "F": 3}
    assert agreed["result"]["draws"] == 3


def test_asking_twice_for_a_round_pairs_it_once(world):
    event = Event(world, "ABCDEFGH")
    event.pair(1)
    event.finish(1)

    for _ in range(2):
        world.api.post(f"{event.path}/rounds", event.token, {"number": 2}, expect=202)
    world.sent.extend(list(world.sent) * 2)
    world.work()
    event.post("/rounds", {"number": 2}, expect=202)

    types = [logged["type"] for logged in event.get("/events")["events"]]
    assert (types.count("round_paired"), event.get()["round"]) == (2, 2)


def test_a_pairing_whose_task_was_lost_is_made_by_the_relay(world):
    event = Event(world, "ABCD")
    world.api.post(f"{event.path}/rounds", event.token, {"number": 1})
    world.sent.clear()
    assert event.round(1)["status"] == "pairing"

    world.pass_time(3)

    assert event.pairs(1) == {"AC", "BD"}


@pytest.mark.parametrize(
    ("players", "rounds", "cut"),
    [
        (8, 3, 0),
        (9, 4, 4),
        (16, 4, 4),
        (17, 5, 8),
        (33, 6, 8),
        (65, 7, 8),
        (226, 8, 8),
        (227, 9, 8),
    ],
)
def test_rounds_and_cut_go_by_attendance(world, players, rounds, cut):
    event = Event(world)
    event.post("/players/import", content="\n".join(f"Player {n}" for n in range(players)))

    state = event.get()

    assert (state["players"], state["rounds"], state["top_cut"]) == (players, rounds, cut)


def test_the_cut_waits_for_the_organizer_and_passes_over_a_drop(world):
    event = Event(world, "ABCDEFGH", top_cut=4, auto_advance=True)
    event.pair(1)
    assert event.post("/cut", expect=409)["code"] == "round_open"
    for number in (1, 2, 3):
        event.finish(number)
    assert (event.get()["status"], event.get()["next"]) == ("running", "cut")
    assert event.post("/rounds", {"number": 4}, expect=409)["code"] == "cut_next"
    first, second, *rest = swiss = list(event.standings())
    points = event.points()
    event.player(second, "drop")

    seeds = [seed["name"] for seed in event.post("/cut")["seeds"]]
    event.finish(4, lambda names: max(names, key=swiss.index))
    event.finish(5, lambda names: max(names, key=swiss.index))

    assert seeds == [first, *rest[:3]]
    assert event.get()["winner_name"] == rest[2]
    places = [(name, row["place"]) for name, row in event.standings().items()]
    assert places[:5] == [(rest[2], 1), (rest[1], 2), (first, 3), (rest[0], 3), (second, 5)]
    assert event.points() == points


def test_a_swiss_event_without_a_cut_ends_by_itself_and_can_be_extended(world):
    event = Event(world, "ABCDEF", rounds=2)

    assert event.play_out()["winner_name"] == "A"
    assert event.post("/rounds", {"number": 3}, expect=409)["code"] == "finished"
    assert event.call("PATCH", "", {"rounds": 3})["status"] == "running"
    assert event.play_out()["round"] == 3


@pytest.mark.parametrize("names", ["AB", "ABC", "ABCDEF", "ABCDEFG"])
def test_a_round_robin_has_every_pair_meet_once_in_the_fewest_rounds(world, names):
    event = Event(world, names, format="round_robin")

    state = event.play_out()

    met = sorted("".join(sorted(t["name_a"] + t["name_b"])) for t in event.tables_played())
    assert met == ["".join(pair) for pair in combinations(names, 2)]
    assert (state["round"], state["winner_name"]) == (len(names) - 1 + len(names) % 2, "A")
    assert event.points()[names[-1]] == 3 * (len(names) % 2)


@pytest.mark.parametrize("names", ["ABCD", "ABCDE"])
def test_a_round_robin_makes_up_the_games_of_a_latecomer_and_of_one_who_returns(world, names):
    event = Event(world, names, format="round_robin")
    event.pair(1)
    event.finish(1)
    event.add("Z")
    event.player("B", "drop")
    event.pair(2)
    event.finish(2)
    event.player("B", "reinstate")

    event.play_out()

    met = sorted("".join(sorted(t["name_a"] + t["name_b"])) for t in event.tables_played())
    assert met == ["".join(pair) for pair in combinations(names + "Z", 2)]
    assert event.points() == {name: 3 * n for n, name in enumerate(reversed(names + "Z"))}


@needs_real_events
@pytest.mark.parametrize("file", ["swiss-0064.json", "swiss-0149.json"])
def test_a_real_event_entered_through_the_api_gives_its_published_figures(world, file):
    real = json.loads((REAL_EVENTS / file).read_text())
    settings = {"rounds": len(real["rounds"]), "tiebreak": real["options"]}
    event = Event(world, real["players"], seeded=False, **settings)

    for number, tables in enumerate(real["rounds"], start=1):
        event.pair(number, *([t["a"], t["b"]] if t["b"] else [t["a"]] for t in tables))
        for place, table in enumerate(tables, start=1):
            score = {field: table[field] for field in ("wins_a", "wins_b", "draws")}
            event.call("PUT", f"/rounds/{number}/tables/{place}/result", score)

    ours = event.standings()
    for published in real["standings"]:
        for figure in ("points", "omw", "gw", "ogw"):
            assert ours[published["player"]][figure] == pytest.approx(published[figure], abs=1e-4)
