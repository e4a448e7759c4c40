"""A cut to a later day, a top cut's own rules, earned byes, fixed tables and missed rounds."""

import csv
import io

import pytest

from tests.support.tournaments import Event


@pytest.fixture
def day_one(world):
    """A and E on 6 points; B, C, F and G on 3; D and H on 0."""
    event = Event(world, "ABCDEFGH", rounds=5, top_cut=0)
    event.play(1, "AB", "CD", "EF", "GH")
    event.play(2, "AC", "BD", "EG", "FH")
    return event


def marked(event, field):
    return "".join(sorted(name for name, row in event.standings().items() if row[field]))


def log_of(event):
    return [line for entry in event.get("/events")["events"] for line in entry["text"]]


def patch_player(event, name, expect=200, **body):
    return event.call("PATCH", f"/players/{event.ids[name]}", body, expect=expect)


def test_only_those_on_enough_points_go_on_and_nobody_is_dropped(day_one):
    day_one.post("/advance", {"points": 3}, expect=200)

    assert (marked(day_one, "eliminated"), marked(day_one, "dropped")) == ("DH", "")
    assert day_one.get()["active_players"] == 6
    assert sorted("".join(day_one.pair(3))) == list("ABCEFG")
    assert day_one.get("/me", by="D")["player"]["eliminated"] is True
    day_one.player("D", "reinstate", expect=409)
    day_one.post("/players", {"name": "Late"}, expect=409)
    day_one.verified()


def test_those_who_miss_the_cut_rank_below_all_who_made_it(day_one):
    day_one.post("/advance", {"size": 4})
    made = {name for name, row in day_one.standings().items() if not row["eliminated"]}
    last = list(day_one.standings())[3]
    # The last one in loses their only win, and leaves.
    won_in = 2 if last in "BF" else 1
    day_one.play(3, *zip(*[iter(sorted(made))] * 2, strict=True))
    day_one.result(won_in, last, 0, 2, reason="Slip")
    day_one.result(3, last, 0, 2, reason="Slip")
    day_one.player(last, "drop")

    standings = day_one.standings()

    assert set(list(standings)[:4]) == made
    assert standings[last]["points"] == 0 < list(standings.values())[4]["points"]


def test_a_second_cut_ranks_its_losers_above_those_of_the_first(day_one):
    day_one.post("/advance", {"points": 3})
    day_one.play(3, "AE", "BG", "CF")
    day_one.post("/advance", {"points": 6})
    day_one.result(1, "H", reason="Slip")
    day_one.result(2, "H", reason="Slip")

    assert list(day_one.standings())[-2:] == ["H", "D"]
    assert day_one.get()["advances"] == [
        {"after_round": 2, "players": 6},
        {"after_round": 3, "players": 4},
    ]


@pytest.mark.parametrize("body", [{}, {"size": 4, "points": 3}, {"size": 9}, {"points": 7}])
def test_a_cut_that_makes_no_sense_is_refused(day_one, body):
    day_one.post("/advance", body, expect=422)

    assert marked(day_one, "eliminated") == ""


def test_a_cut_is_previewed_made_again_and_taken_back_until_the_next_round(day_one):
    assert day_one.post("/advance", {"size": 2}, params={"preview": "true"})["size"] == 2
    assert marked(day_one, "eliminated") == ""
    day_one.post("/advance", {"size": 2})
    seq = day_one.get()["seq"]
    day_one.post("/advance", {"size": 2})
    assert day_one.get()["seq"] == seq
    day_one.post("/advance", {"points": 3})
    assert marked(day_one, "eliminated") == "DH"
    day_one.post("/rounds/2/unpair", {"reason": "No"}, expect=409)
    day_one.call("DELETE", "/advance")
    assert day_one.get()["active_players"] == 8
    day_one.post("/advance", {"points": 3})
    day_one.pair(3, publish=False)

    day_one.post("/advance", {"size": 2}, expect=409)
    day_one.call("DELETE", "/advance", expect=409)
    patch_player(day_one, "D", eliminated=False)
    assert "D" in day_one.pairs(3)


def test_a_planned_cut_holds_back_rounds_that_pair_themselves(world):
    event = Event(world, "ABCD", rounds=3, advance_after=1, auto_advance=True)
    event.play(1, "AB", "CD")
    assert (event.get()["round"], event.get()["next"]) == (1, "advance")
    event.post("/rounds", {"number": 2}, expect=409)

    event.post("/advance", {"size": 2})

    assert event.pairs(2) == {"AC"}


@pytest.fixture
def cut_to_two(world):
    event = Event(world, "ABCD", rounds=1, top_cut=2)
    event.play(1, "AB", "CD")
    event.post("/cut", {})
    return event


def changes(cut):
    return {change["name"]: change["change"] for change in cut["changes"]}


def test_a_correction_after_the_cut_says_whether_the_cut_can_follow(cut_to_two):
    event, preview = cut_to_two, {"preview": "true"}

    (before_play,) = event.result(1, "D", params=preview)["cuts"]
    event.result(1, "D", reason="Slip")
    (made,) = event.get("/cuts")["cuts"]

    for cut in (before_play, made):
        assert (cut["status"], changes(cut)) == ("can_be_made_again", {"D": "in", "C": "out"})
    assert marked(event, "cut_seed") == "AC"
    event.post("/cut", {})
    assert (marked(event, "cut_seed"), changes(event.get("/cuts")["cuts"][0])) == ("AD", {})
    event.pair(2)
    assert event.result(1, "C", params=preview)["cuts"][0]["status"] == "stands"


def test_a_seed_who_drops_keeps_their_place_until_the_cut_is_made_again(cut_to_two):
    cut_to_two.player("C", "drop")

    assert marked(cut_to_two, "cut_seed") == "AC"
    assert changes(cut_to_two.get("/cuts")["cuts"][0]) == {"B": "in", "C": "out"}


def test_a_correction_says_what_it_means_for_a_cut_to_a_later_day(day_one):
    day_one.post("/advance", {"points": 3})
    day_one.pair(3)

    (cut,) = day_one.result(2, "D", params={"preview": "true"})["cuts"]

    assert (cut["kind"], cut["status"]) == ("advance", "stands")
    assert changes(cut) == {"D": "in", "B": "out"}


@pytest.mark.parametrize(
    ("settings", "cut", "length_ms"),
    [
        ({"top_cut_best_of": 5, "top_cut_minutes": 70}, {}, 4_200_000),
        ({}, {"best_of": 5, "round_minutes": None}, None),
    ],
)
def test_a_top_cut_has_its_own_best_of_and_time(world, settings, cut, length_ms):
    event = Event(world, "ABCD", rounds=1, top_cut=2, best_of=1, **settings)
    event.play(1, "AB", "CD")
    event.post("/cut", cut)
    event.pair(2)
    event.call("PATCH", "", {"best_of": 3})

    rules = [(r["best_of"], r["timer"]["length_ms"]) for r in event.get()["round_list"]]
    assert rules == [(1, 3_000_000), (5, length_ms)]
    event.result(2, "A", 3, 2, expect=200)


def test_earned_byes_come_first_and_are_nobodys_to_take(world):
    event = Event(world, "BCDE", rounds=3, check_in=True)
    event.add("A", byes=2)
    for name in "BCDE":
        event.player(name, "check-in")
    assert "A" in event.pair(1)
    event.post("/players", {"name": "Late", "against_bye": True}, expect=409)
    event.finish(1)
    event.pair(2, publish=False)
    event.player("E", "drop")

    assert sorted(map(len, event.pairs(2))) == [1, 1, 2]
    assert event.round(2)["exceptions"] == []
    event.post("/rounds/2/publish")
    event.finish(2)
    assert event.points()["A"] == 6
    assert "A" not in event.pair(3)


def test_a_draft_follows_a_change_of_earned_byes(world):
    event = Event(world, "ABCD")
    event.pair(1, "AB", "CD", publish=False)

    patch_player(event, "A", byes=1)
    assert event.pairs(1) == {"A", "B", "CD"}
    patch_player(event, "A", byes=0)
    assert event.pairs(1) == {"AB", "CD"}


def test_a_fixed_table_holds_in_every_round_and_is_private(world):
    event = Event(world, "ABCDE", rounds=2, top_cut=4)
    event.add("F", fixed_table=40)
    patch_player(event, "B", fixed_table=1)
    patch_player(event, "C", fixed_table=40, expect=422)
    event.call("PATCH", f"/players/{event.ids['C']}", {"fixed_table": 9}, by="C", expect=403)

    def numbers(round_):
        return {
            t["table"]: t["name_a"] + (t["name_b"] or "") for t in event.round(round_)["tables"]
        }

    event.pair(1, "FA", "CD", "BE")
    assert numbers(1) == {1: "BE", 2: "CD", 40: "FA"}
    event.add("G")
    event.call("PUT", "/rounds/1/tables", {"tables": event.seating("CA", "FD", "G")})
    assert numbers(1) == {1: "BE", 2: "CA", 3: "G", 40: "FD"}
    event.finish(1, max)
    event.play(2, "CG", "DA", "FE", "B")
    event.post("/cut", {})
    event.pair(3)
    assert event.table(3, "F")["table"] == 40
    assert event.get("/me", by="F")["player"]["fixed_table"] == 40
    assert "fixed_table" not in str([event.get("/players", by=""), event.get("/events", by="")])


def test_the_log_tells_what_missed_rounds_count_as_and_staff_can_change_it(day_one):
    day_one.add("Late", missed="bye")
    assert day_one.points()["Late"] == 6
    assert log_of(day_one)[-1] == "Late missed 2 rounds, counted as byes."

    changed = patch_player(day_one, "Late", missed="loss")

    assert (changed["missed"], changed["missed_rounds"]) == ("loss", 2)
    assert (day_one.points()["Late"], day_one.standings()["Late"]["losses"]) == (0, 2)
    assert log_of(day_one)[-1] == "Late missed 2 rounds, counted as losses."
    day_one.verified()


def test_a_bye_that_was_restored_can_be_taken_and_an_assigned_loss_cannot(world):
    event = Event(world, "ABC")
    event.pair(1, "AB", "C")
    event.result(1, "C", 0, 2)
    event.post("/players", {"name": "D", "against_bye": True}, expect=409)
    event.result(1, "C", 2, 0, reason="Typed at the wrong table")

    event.add("D", against_bye=True)

    assert event.pairs(1) == {"AB", "CD"}


def test_the_players_come_as_csv_without_what_the_reader_may_not_see(world):
    event = Event(world)
    event.add("=Ann", deck="Ruby", fixed_table=7)

    def rows(token):
        answer = world.api.send("GET", f"{event.path}/players?format=csv", token)
        assert answer.headers["content-type"].startswith("text/csv")
        return list(csv.DictReader(io.StringIO(answer.text)))

    (staff,), (public,) = rows(event.token), rows(None)
    assert (staff["name"], staff["deck"], staff["fixed_table"]) == ("'=Ann", "Ruby", "7")
    assert (public["name"], public["deck"], public["fixed_table"]) == ("'=Ann", "", "")
