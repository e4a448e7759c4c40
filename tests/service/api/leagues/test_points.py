"""The table. Points are 1 for playing, 2 a win, 5 for first place and 3 for second."""

from redis.exceptions import ConnectionError

from tests.support.leagues import League
from tests.support.tournaments import Event


def test_points_come_from_attendance_wins_and_places_once_an_event_is_finished(world):
    league = League(world, "ABCDE")
    event = league.event("ABCD", rounds=2)
    event.play(1, "AB", "CD")
    assert set(league.points().values()) == {0}

    event.pair(2, "AC", "BD")
    event.result(2, "A")
    event.result(2, "B", 2, 1)

    # B and C each won once. C took 2 games of 4, and B 2 of 5.
    assert [
        (name, *map(row.get, ("rank", "points", "events")))
        for name, row in league.standings().items()
    ] == [
        ("A", 1, 10, 1),
        ("C", 2, 6, 1),
        ("B", 3, 3, 1),
        ("D", 4, 1, 1),
        ("E", 5, 0, 0),
    ]


def test_only_the_best_events_count_and_new_scoring_holds_for_past_ones(world):
    league = League(world, "AB", best_events=2)
    for table in ("AB", "BA", "AB"):
        world.now_ms += 1000
        league.played(table)

    assert league.points() == {"A": 8 + 8, "B": 8 + 4}
    history = league.get(league.member("B", "/history"), by="B")["events"]
    assert [(e["points"], e["counted"]) for e in history] == [(4, False), (8, True), (4, True)]
    assert (league.standings()["B"]["events"], league.standings()["B"]["counted"]) == (3, 2)

    league.call("PATCH", "", {"points": {"places": []}, "best_events": None})
    assert league.points() == {"A": 3 + 1 + 3, "B": 1 + 3 + 1}


def test_a_draw_scores_and_equal_points_share_a_rank(world):
    league = League(world, "ABC", points={"match_draw": 1})
    event = league.event("AB")
    event.pair(1, "AB")
    event.result(1, "A", 1, 1)

    assert [(row["rank"], row["points"]) for row in league.standings().values()] == [
        (1, 1),
        (1, 1),
        (3, 0),
    ]


def test_the_absent_and_the_disqualified_score_nothing_and_a_guest_keeps_their_place(world):
    league = League(world, "ABCD")
    event = league.event("ABCD")
    event.add("Guest", seed=0)
    event.player("D", "drop")
    event.pair(1, ("Guest", "C"), "AB")
    event.post("/penalties", {"player": event.ids["C"], "kind": "dq", "reason": "Cheating"})
    table = event.table(1, "A")["table"]
    event.call("PUT", f"/rounds/1/tables/{table}/result", {"kind": "no_show_b"})

    assert league.points() == {"A": 1 + 2 + 3, "B": 0, "C": 0, "D": 0}
    assert [row["events"] for row in league.standings().values()] == [1, 0, 1, 0]


def test_an_adjustment_needs_a_reason_counts_once_and_shows_its_reason_only_to_the_member(world):
    league = League(world, "AB", best_events=1)
    league.played("AB")
    path, once = league.member("B", "/adjustments"), {"Idempotency-Key": "once"}

    league.post(path, {"points": 5}, expect=422)
    league.post(path, {"points": 0, "reason": "Nothing"}, expect=422)
    for _ in range(2):
        league.post(path, {"points": 5, "reason": "Taught a newcomer"}, headers=once, expect=201)

    assert list(league.points().items()) == [("B", 9), ("A", 8)]
    assert "Taught" not in str(league.get("/standings", by=""))
    assert league.get("/me", by="B")["adjustments"][0]["reason"] == "Taught a newcomer"


def test_a_correction_reaches_the_table_and_a_reopened_event_leaves_it(world):
    league = League(world, "AB")
    event = league.played("AB")
    event.work = lambda: None

    event.result(1, "B", reason="The slip was misread")
    assert league.points() == {"B": 8, "A": 4}

    event.post("/rounds/1/tables/1/withdraw", {"reason": "Replay it"})
    assert league.points() == {"A": 0, "B": 0}


def test_a_report_that_a_crash_cut_off_is_made_by_due_work(world, monkeypatch):
    league = League(world, "AB")
    event = league.played("AB")
    event.work = world.sent.clear

    def fail(*_, **__):
        raise ConnectionError

    monkeypatch.setattr(world.runtime.leagues, "write", fail)
    event.result(1, "B", reason="The slip was misread")
    world.restart()
    assert league.points() == {"A": 8, "B": 4}

    world.pass_time(3)
    assert league.points() == {"B": 8, "A": 4}
    assert [
        ticket for ticket in world.runtime.store.due.everything() if ticket.job == "league"
    ] == []


def test_a_stale_report_does_not_replace_a_correction_that_overtook_it(world, monkeypatch):
    league = League(world, "AB")
    event = league.played("AB")
    event.work, write = lambda: None, world.worker.leagues.write
    event.call("PATCH", "", {"name": "Renamed"})

    def overtaken(*arguments, **options):
        monkeypatch.undo()
        event.result(1, "B", reason="The slip was misread")
        return write(*arguments, **options)

    monkeypatch.setattr(world.worker.leagues, "write", overtaken)
    seq = league.get()["seq"]
    world.work()

    assert league.points() == {"B": 8, "A": 4}
    assert league.get()["seq"] == seq + 1


def test_a_rewound_online_game_changes_the_table(world):
    league = League(world, "AB")
    event = league.event("AB", game="dolven", best_of=1)
    event.pair(1, "AB")
    game = event.lose_game(1, "B")
    assert league.points() == {"A": 8, "B": 4}

    game.rewind(1)
    world.work()
    assert league.points() == {"A": 0, "B": 0}

    event.lose_game(1, "A")
    assert league.points() == {"B": 8, "A": 4}


def test_a_finished_event_can_be_added_and_moved_to_another_league(world):
    league, other = League(world, "AB"), League(world, "A")
    event = Event(world, ["Ann", "Bo"], rounds=1)
    event.play(1, ("Ann", "Bo"))

    def link(name, member, **options):
        event.call("PUT", f"/players/{event.ids[name]}/member", {"member": member}, **options)

    link("Ann", league.ids["A"], expect=422)
    assert event.call("PATCH", "", {"league": league.id})["league"] == league.id
    link("Ann", league.ids["A"])
    link("Bo", league.ids["A"], expect=409)
    link("Bo", other.ids["A"], expect=422)
    assert league.points() == {"A": 8, "B": 0}

    event.call("PATCH", "", {"league": other.id})
    link("Bo", other.ids["A"])
    assert (league.points(), other.points()) == ({"A": 0, "B": 0}, {"A": 4})
    assert league.get("/events")["events"] == []
    event.get("/me", by=league.tokens["A"], expect=403)


def test_the_table_as_csv_keeps_a_formula_as_text(world):
    league = League(world)
    league.add("=1+1")

    sheet = world.api.send("GET", f"{league.path}/standings?format=csv").text

    assert "'=1+1" in sheet
