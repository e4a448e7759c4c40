"""A league's events from week to week."""

from tests.support.leagues import League

_OWN = ("id", "name", "seq", "hash", "at", "created_at", "starts_at", "deck_deadline")


def test_next_weeks_event_copies_every_setting_and_moves_the_times_on(world):
    league = League(world, "AB")
    league.post("/events/next", {}, expect=409)
    last = league.event(
        name="Week 9",
        game="dolven",
        best_of=1,
        points={"win": 2},
        capacity=16,
        description="Bring sleeves",
        starts_at="2027-03-26T19:00:00+01:00",
        deck_deadline="2027-03-26T18:30:00+01:00",
    )
    before = last.get()
    last.post("/players", {"member": league.ids["A"]})

    made = league.post("/events/next", {"time_zone": "Europe/Berlin"}, expect=201)

    after = world.api.get(f"/tournaments/{made['id']}")
    assert {name for name in before if after[name] != before[name]} <= set(_OWN)
    # Summer time begins in between, and the event stays at 19:00.
    assert (after["name"], after["starts_at"], after["deck_deadline"]) == (
        "Week 10",
        "2027-04-02T17:00:00.000Z",
        "2027-04-02T16:30:00.000Z",
    )
    assert made["join_code"] != last.code
    assert len(league.get("/events", by="")["events"]) == 2


def test_next_weeks_event_refuses_an_unknown_zone_and_anothers_event(world):
    league, elsewhere = League(world), League(world).event()
    league.event()

    for body in ({"time_zone": "Mars/Base"}, {"time_zone": "../x"}, {"copy_of": elsewhere.id}):
        league.post("/events/next", body, expect=422)


def test_a_league_forgets_an_event_that_is_deleted_before_it_begins(world):
    league = League(world, "AB")
    league.played("AB", name="Week 1")
    world.now_ms += 1000
    event = league.event("A", name="A mistake")
    event.work = lambda: None
    event.add("Guest")

    event.call("DELETE")
    league.post(league.member("A", "/erase"))
    world.pass_time(3)

    assert [event["name"] for event in league.get("/events")["events"]] == ["Week 1"]
    assert league.get("/me", by="B")["open_events"] == []
    assert league.post("/events/next", {}, params={"preview": "true"})["name"] == "Week 2"
    assert [due for due in world.runtime.store.due.everything() if due.stream.id == event.id] == []


def test_an_unlisted_event_counts_and_is_shown_only_to_members_and_staff(world):
    league = League(world, "AB")
    league.played("AB", unlisted=True)
    league.post("/events/next", {})

    assert [len(league.get("/events", by=by)["events"]) for by in ("", "A", None)] == [0, 2, 2]
    assert league.points() == {"A": 8, "B": 4}
