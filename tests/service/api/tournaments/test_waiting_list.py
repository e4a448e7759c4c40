"""Getting into an event: its code, its capacity and names that repeat."""

import pytest

from events.keys import Stream
from tests.support.tournaments import Event


def waiting(event):
    return [player["name"] for player in event.get("/waiting", by="")["waiting"]]


def playing(event):
    return [player["name"] for player in event.get("/players")["players"] if not player["dropped"]]


def join(event, name, **options):
    return event.post("/join", {"code": event.code, "name": name}, by="", **options)


def test_entries_past_the_capacity_wait_and_take_places_in_turn(world):
    event = Event(world, "AB", capacity=2)
    for place, name in enumerate("CDE", start=1):
        event.remember(name, entered := join(event, name))
        assert entered["waiting"] == place
    assert (event.get()["players"], event.get()["waiting"]) == (2, 3)
    assert event.get("/me", by="C", expect=409)["code"] == "waiting"
    assert event.player("C", "drop", expect=409)["code"] == "waiting"
    assert join(event, "c", expect=409)["code"] == "name_taken"

    event.player("A", "drop", by="A")
    assert (playing(event), waiting(event)) == (["B", "C"], ["D", "E"])
    assert event.get("/me", by="C")["player"]["name"] == "C"
    event.call("DELETE", f"/waiting/{event.ids['C']}", by="C", expect=409)
    event.call("DELETE", f"/waiting/{event.ids['D']}", by="D")
    event.call("PATCH", "", {"capacity": 4})

    assert (playing(event), waiting(event)) == (["B", "C", "E"], [])
    assert event.verified().active == 3


def test_once_round_1_is_paired_only_staff_give_places(world):
    event = Event(world, "ABCDE", capacity=3, game="dolven", rounds=2)
    event.pair(1, "AB", "C", publish=False)
    event.player("C", "drop")
    assert join(event, "F")["waiting"] == 3

    event.post(f"/waiting/{event.ids['E']}/admit")
    event.post(f"/waiting/{event.ids['E']}/admit")
    assert event.pairs(1) == {"AB", "E"}
    event.post("/rounds/1/publish")
    event.add("Late")

    assert waiting(event) == ["D", "F"]
    assert set(event.standings()) == {"A", "B", "C", "E", "Late"}
    assert list(event.verified().waiting) == [p["id"] for p in event.get("/waiting")["waiting"]]


def test_a_sheets_preview_says_who_would_wait(world):
    event = Event(world, "A", capacity=2)
    sheet = {"content": b"Name\nB\nC\nD\n"}
    preview = event.post("/players/import?preview=true", **sheet)
    assert [row["waiting"] for row in preview["players"]] == [None, 1, 2]
    assert waiting(event) == []
    assert all(row["token"] for row in event.post("/players/import", **sheet)["players"])
    assert waiting(event) == ["C", "D"]


@pytest.mark.parametrize("again", ["zoe muller", " ZOË  MÜLLER", "Müller, Zoë"])
def test_every_way_in_has_the_same_test_for_a_duplicate(world, again):
    event = Event(world, ["Zoë Müller", "Bo"])
    unique = {"name": again, "unique_name": True}

    assert join(event, again, expect=409)["namesake"] == "Zoë Müller"
    assert event.post("/players", unique, expect=409)["suggestion"] == f"{again.strip()} (2)"
    event.call("PATCH", f"/players/{event.ids['Bo']}", unique, expect=409)
    event.post("/players/import", content=f'Name,Seed\n"{again}",'.encode(), expect=422)
    event.call("PATCH", f"/players/{event.ids['Zoë Müller']}", unique)

    event.add("Zoë Müller")
    flagged = [player.get("has_namesake") for player in event.get("/players")["players"]]
    assert flagged == [True, None, True]


def test_erasing_a_name_also_erases_the_index_that_release_1_kept_of_it(world):
    event = Event(world, ["Zoë"])
    world.runtime.tournaments.write(event.id, lambda write: write.set("named:zoë", "1"))
    event.player("Zoë", "erase")
    assert "zoë" not in str(world.runtime.store.record(Stream("tournament", event.id))).lower()


def test_a_code_alone_finds_its_event_for_as_long_as_it_is_good(world, api):
    Event(world)
    event = Event(world)
    typed = {"code": f" {event.code[:4]}-{event.code[4:]} ".lower()}

    found = api.post("/tournaments/find", None, typed)
    assert found["join_link"] == f"{event.path}/join#code={event.code}"
    renewed = event.post("/join-code")["join_code"]
    api.post("/tournaments/find", None, typed, expect=404)
    assert api.post("/tournaments/find", None, {"code": renewed})["id"] == event.id


def test_the_start_and_the_description_are_public_and_a_time_needs_its_zone(world, api):
    event = Event(world, starts_at="2027-01-09T10:00:00+01:00", description=" Bring sleeves. ")
    shown = event.get(by="")
    assert (shown["starts_at"], shown["description"]) == (
        "2027-01-09T09:00:00.000Z",
        "Bring sleeves.",
    )
    assert api.get("/tournaments")["tournaments"][0]["starts_at"] == shown["starts_at"]

    for bad in ("2027-01-09T10:00", "Saturday", "0001-01-01T00:00:00+01:00", 5):
        assert "starts_at" in event.call("PATCH", "", {"starts_at": bad}, expect=422)["errors"]
    cleared = event.call("PATCH", "", {"starts_at": None, "description": ""})
    assert (cleared["starts_at"], cleared["description"]) == (None, "")


def test_an_announcement_is_made_once_and_its_words_can_be_taken_back(world):
    event = Event(world, "AB")
    once = {"headers": {"Idempotency-Key": "once"}}
    for _ in range(2):
        wrong = event.post("/announcements", {"text": "Ann Lee to the desk"}, **once)
    event.post("/announcements", {"text": "Lunch is at one"})
    event.post("/announcements", {"text": " \n"}, expect=422)
    on_a_phone = event.get("/me", by="A")["tournament"]["announcements"]
    assert [each["text"] for each in on_a_phone] == ["Lunch is at one", "Ann Lee to the desk"]

    event.call("DELETE", f"/announcements/{wrong['id']}")

    assert [each["text"] for each in event.get(by="")["announcements"]] == ["Lunch is at one"]
    assert "Announcement: Lunch is at one" in (log := str(event.get("/events", by="")))
    assert "Ann Lee" not in log + event.export().decode()


def test_a_result_for_players_who_have_been_reseated_is_refused(world):
    event = Event(world, "ABCD")
    event.pair(1, "AB", "CD")
    seen = [event.ids["A"], event.ids["B"]]
    event.call("PUT", "/rounds/1/tables", {"tables": event.seating("AC", "BD")})

    assert event.result(1, "A", players=seen, expect=409)["code"] == "table_changed"
    event.result(1, "A", players=[event.ids["A"], event.ids["C"]])


def test_the_log_gives_the_score_that_a_correction_replaced(world):
    event = Event(world, "AB", rounds=2)
    event.play(1, "AB")
    event.result(1, "A", 0, 0, kind="no_show_a", reason="Wrong slip")
    event.post("/rounds/1/tables/1/withdraw", {"reason": "They are here"})

    lines = [line for entry in event.get("/events")["events"] for line in entry["text"]]
    assert "Round 1, table 1: B wins, as A did not turn up. It was 2-0-0." in lines
    assert "Round 1, table 1: the result is withdrawn. It was a no-show by A." in lines
