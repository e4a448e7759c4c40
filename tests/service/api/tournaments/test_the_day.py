"""Sign-up, check-in, drafts, reports, timers, penalties and disputes at a paper event."""

import csv
import io

import pytest

from projections.tournament.events import PlayerChanged
from tests.support.tournaments import Event


def test_players_sign_up_with_the_code_until_it_is_replaced(world):
    event = Event(world)

    joined = event.post("/join", {"code": event.code.lower(), "name": "Ann"}, by="", expect=201)
    again = event.post("/join", {"code": event.code, "name": " ANN"}, by="", expect=409)
    new_code = event.post("/join-code")["join_code"]

    assert joined["link"] == f"{event.path}/me#token={joined['token']}"
    assert event.get("/me", by=joined["token"])["player"]["name"] == "Ann"
    assert again["code"] == "name_taken"
    event.post("/join", {"code": event.code, "name": "Bo"}, by="", expect=403)
    event.post("/join", {"code": new_code, "name": "Bo"}, by="", expect=201)
    event.get("/join-code", by=joined["token"], expect=403)


def test_a_repeated_registration_gives_the_same_player_and_token(world):
    event, key = Event(world), {"Idempotency-Key": "once"}

    first, second = (event.post("/players", {"name": "Ann"}, headers=key) for _ in range(2))

    assert first == second
    assert event.get()["players"] == 1


def test_a_sheet_is_imported_whole_or_not_at_all(world):
    event = Event(world, ["Cy Young"])
    good = "Saturday\n\nFirst name;Last name;Seed\nZoë;Adler;2\nBo;Li;1\n".encode("cp1252")

    refused = event.post("/players/import", content=good + b"Cy;Young;3\n", expect=422)
    preview = event.post("/players/import", content=good, params={"preview": "true"})
    assert event.get()["players"] == 1
    imported = event.post("/players/import", content=good)

    assert refused["errors"] == [{"row": 6, "message": "Cy Young is registered already."}]
    assert [(p["name"], p["seed"]) for p in preview["players"]] == [("Zoë Adler", 2), ("Bo Li", 1)]
    assert event.get("/me", by=imported["players"][0]["token"])["player"]["name"] == "Zoë Adler"


def test_a_sheets_bad_deck_is_reported_by_row(world):
    event = Event(world, game="dolven")

    refused = event.post("/players/import", content="Name,Deck\nAnn,\nBo,Nonesuch\n", expect=422)

    assert [error["row"] for error in refused["errors"]] == [3]
    assert event.get()["players"] == 0


def test_a_name_like_a_formula_stays_text_in_csv(world):
    event = Event(world, ["=1+1", "Bo"])
    event.pair(1)

    for path in ("/standings", "/rounds/1"):
        text = world.api.send("GET", event.path + path, params={"format": "csv"}).text
        assert "'=1+1" in list(csv.reader(io.StringIO(text)))[1]


def test_those_who_do_not_check_in_are_left_out_until_they_do(world):
    event = Event(world, "ABC", check_in=True)
    event.player("A", "check-in", by="A")
    event.player("B", "check-in", by="A", expect=403)
    assert event.post("/rounds", {"number": 1}, expect=409)["code"] == "too_few_players"
    event.call("PATCH", f"/players/{event.ids['B']}", {"checked_in": True})

    assert event.pair(1) == {"AB"}
    event.finish(1)
    assert event.player("C", "check-in", by="C")["dropped"] is False
    assert sorted("".join(event.pair(2))) == list("ABC")


def test_a_draft_is_for_staff_and_is_mended_for_drops_and_returns(world):
    event = Event(world, "ABCDEF")
    assert event.pair(1, publish=False) == {"AD", "BE", "CF"}

    event.player("D", "drop")
    assert event.pairs(1) == {"A", "BE", "CF"}
    event.player("E", "drop")
    assert event.pairs(1) == {"AB", "CF"}
    event.player("D", "reinstate")
    event.add("G")
    assert event.pairs(1) == {"AB", "CF", "DG"}
    event.call("PUT", "/rounds/1/tables", {"tables": event.seating("AC", "BF")})

    assert [table["table"] for table in event.round(1)["tables"]] == [1, 2, 3]
    assert event.round(1, by="A")["tables"] == []
    assert event.get("/me", by="A")["table"] is None
    event.get("/rounds/1/tables/1", by="", expect=404)
    facts = [fact for logged in event.get("/events", by="")["events"] for fact in logged["facts"]]
    assert not any("table" in fact or "tables" in fact for fact in facts)
    assert event.result(1, "A", expect=409)["code"] == "not_published"
    event.post("/rounds/1/publish")
    assert event.get("/me", by="A")["opponent"]["name"] == "C"


def test_a_table_with_a_result_is_not_reseated(world):
    event = Event(world, "ABCD")
    event.pair(1, "AB", "CD")
    event.result(1, "A")

    event.call("PUT", "/rounds/1/tables", {"tables": event.seating("AC", "BD")}, expect=409)
    event.call("PUT", "/rounds/1/tables", {"tables": event.seating("AB", "CD")})

    assert event.points()["A"] == 3


def test_a_rounds_tables_can_be_edited_and_sent_back_as_they_were_read(world):
    event = Event(world, "ABCDEF")
    event.pair(1, "AB", "CD", "EF")
    event.result(1, "A")
    decided, second, third = event.get("/rounds/1")["tables"]
    second["b"], third["b"] = third["b"], second["b"]

    misspelt = {"a": second["a"], "B": second["b"]}
    event.call("PUT", "/rounds/1/tables", {"tables": [misspelt]}, expect=422)
    tables = event.call("PUT", "/rounds/1/tables", {"tables": [decided, second, third]})["tables"]

    assert [table["name_a"] + table["name_b"] for table in tables] == ["AB", "CF", "ED"]
    assert tables[0] == decided


def test_unpairing_takes_a_round_back_and_auto_advance_waits(world):
    event = Event(world, "ABCD", auto_advance=True)
    event.play(1, "AB", "CD")
    event.result(2, "A")

    assert event.post("/rounds/2/unpair", expect=409)["code"] == "has_result"
    event.post("/rounds/1/unpair", {"reason": "Too early"}, expect=409)
    event.post("/rounds/2/unpair", {"reason": "Paired by mistake"})
    world.pass_time(10)

    assert (event.get()["round"], event.points()["A"]) == (1, 3)
    assert event.pair(2) == {"AC", "BD"}


@pytest.mark.parametrize("tables", [["AB", "AC"], ["AA"], ["AD"], []])
def test_bad_tables_are_refused_and_no_round_is_made(world, tables):
    event = Event(world, "ABCD")
    event.player("D", "drop")
    before = event.get()

    event.post("/rounds", {"number": 1, "tables": event.seating(*tables)}, expect=422)

    assert event.get() == before


def test_a_report_counts_once_the_opponent_agrees(world):
    event = Event(world, "ABCD")
    event.pair(1, "AB", "CD")

    assert event.result(1, "A", 2, 1, by="A")["status"] == "reported"
    assert event.result(1, "B", 2, 1, by="B")["status"] == "contested"
    assert event.points()["A"] == 0
    assert event.get("/me", by="B")["opponent_report"]["wins_a"] == 2
    event.result(1, "A", by="C", expect=403)
    event.result(1, "A", by="", expect=401)
    assert event.result(1, "A", 2, 1, by="B")["status"] == "confirmed"
    event.result(1, "A", 2, 1, by="A")
    event.result(1, "B", by="B", reason="Please", expect=403)
    assert event.points()["A"] == 3


@pytest.mark.parametrize(
    "body",
    [
        {"wins_a": 2, "wins_b": 2},
        {"wins_a": -1, "wins_b": 0},
        {"wins_a": 2},
        {"wins_a": 2, "wins_b": 0, "kind": "no_show_a"},
        {"wins_a": 2, "wins_b": 0, "kind": "intentional_draw"},
    ],
)
def test_an_impossible_score_is_refused(world, body):
    event = Event(world, "AB")
    event.pair(1)

    event.call("PUT", "/rounds/1/tables/1/result", body, expect=422)


def test_a_result_at_the_wrong_table_can_be_withdrawn(world):
    event = Event(world, "ABCD")
    event.play(1, "AB", "CD")

    event.post("/rounds/1/tables/1/withdraw", {"reason": "Wrong table"})

    assert event.post("/rounds", {"number": 2}, expect=409)["tables"] == [1]


def test_a_lost_token_is_replaced_and_the_old_one_stops(world):
    event = Event(world, "AB")

    new = event.player("A", "token")

    event.get("/me", by="A", expect=401)
    assert event.get("/me", by=new["token"])["player"]["name"] == "A"


def test_the_timer_starts_pauses_and_extends_for_all_or_one_table(world):
    event = Event(world, "ABCD", round_minutes=50)
    event.pair(1, "AB", "CD")
    assert event.round(1)["ends_at"] is None

    assert (
        event.post("/rounds/1/timer", {"action": "start"})["ends_at"] == "2026-12-25T10:50:00.000Z"
    )
    world.pass_time(600)
    event.post("/rounds/1/timer", {"action": "pause"})
    world.pass_time(300)
    assert event.round(1)["timer"]["stopped_with_ms"] == 40 * 60_000
    event.post("/rounds/1/timer", {"action": "start"})
    event.post("/rounds/1/timer", {"action": "extend", "seconds": 60})
    event.post("/rounds/1/timer", {"action": "extend", "seconds": 180, "table": 2})

    ends = [table["ends_at"] for table in event.round(1)["tables"]]
    assert ends == ["2026-12-25T10:56:00.000Z", "2026-12-25T10:59:00.000Z"]
    page = event.get("/me", by="C")
    assert (page["now"], page["remaining_ms"]) == ("2026-12-25T10:15:00.000Z", 44 * 60_000)


def test_penalties_fall_on_the_open_table_or_else_on_the_next(world):
    event = Event(world, "ABCDEF")
    event.pair(1, "AB", "CD", "EF")
    event.result(1, "E")

    for name, kind in {"A": "match_loss", "C": "dq", "E": "match_loss", "F": "game_loss"}.items():
        event.post(
            "/penalties", {"player": event.ids[name], "kind": kind, "reason": "Marked cards"}
        )
    event.pair(2, "BE", "DF", "A")

    assert event.points() == {"A": 3, "B": 6, "C": 0, "D": 3, "E": 3, "F": 0}
    assert list(event.standings())[-1] == "C"
    assert event.table(2, "F")["game_losses"] == [event.ids["F"]]
    reasons = [penalty["reason"] for penalty in event.get("/penalties", by="A")["penalties"]]
    assert reasons == ["Marked cards", None, None, None]
    assert "Marked" not in str(event.get("/events", by=""))


def test_a_game_loss_follows_its_player_to_a_new_seat(world):
    event = Event(world, "ABCD")
    event.pair(1, "AB", "CD")
    event.post("/penalties", {"player": event.ids["A"], "kind": "game_loss", "reason": "Late"})

    event.call("PUT", "/rounds/1/tables", {"tables": event.seating("CA", "BD")})

    assert event.table(1, "A")["game_losses"] == [event.ids["A"]]


def test_a_registration_can_be_taken_back_until_a_round_is_paired(world):
    event = Event(world, "ABC")

    event.call("DELETE", f"/players/{event.ids['C']}", expect=204)
    event.get("/me", by="C", expect=401)

    assert event.pair(1) == {"AB"}
    event.call("DELETE", f"/players/{event.ids['B']}", expect=409)


def test_a_process_that_is_hundreds_of_events_behind_catches_up_with_all_of_them(world):
    event = Event(world, "AB")
    event.get()

    def check_in_and_out(change):
        for number in range(700):
            change.emit(PlayerChanged(event.ids["A"], checked_in=bool(number % 2)), "admin")

    world.worker.tournaments.write(event.id, check_in_and_out)

    assert event.get()["seq"] == 3 + 700


def test_no_shows_are_dropped_if_the_organizer_asks(world):
    event = Event(world, "ABCD", drop_no_shows=True)
    event.pair(1, "AB", "CD")

    event.result(1, "A", kind="no_show_b")

    assert [name for name, row in event.standings().items() if row["dropped"]] == ["B"]


def test_a_dispute_at_a_paper_table_is_queued_and_holds_the_round(world, api):
    event = Event(world, "ABCD", auto_advance=True)
    judge = api.key("judge", tournament=event.id)
    event.pair(1, "AB", "CD")
    event.result(1, "A")
    reason = {"reason": "An extra card was drawn"}
    event.post("/rounds/1/tables/1/disputes", reason, by="C", expect=403)
    dispute = event.post("/rounds/1/tables/1/disputes", reason, by="B", expect=201)
    event.post("/rounds/1/tables/1/disputes", reason, by="B", expect=409)
    event.result(1, "C")

    assert event.get()["round"] == 1
    for token in (judge, api.admin):
        (queued,) = api.get("/disputes", token, params={"status": "open"})["disputes"]
        assert (queued["id"], queued["names"], queued["seat"]) == (dispute["id"], ["A", "B"], 1)
    assert api.get("/disputes", api.key("organizer"))["disputes"] == []
    assert event.get("/disputes", by="A")["disputes"][0]["reason"] is None
    ruling = {"outcome": "award", "reason": "So it was", "result": {"wins_a": 1, "wins_b": 2}}
    event.post(f"/disputes/{dispute['id']}/ruling", ruling, by=judge)

    assert event.pairs(2) == {"BC", "AD"}
    assert api.get("/disputes", judge)["disputes"] == []


def test_settings_change_until_something_depends_on_them(world):
    event = Event(world, tiebreak={"floor": 0.33})

    changed = event.call("PATCH", "", {"game": "dolven", "tiebreak": {"floor_own_gw": False}})
    event.add("A")

    assert (changed["play"], changed["tiebreak"]) == (
        "online",
        {"floor": "0.33", "floor_own_gw": False},
    )
    assert event.call("PATCH", "", {"game": None}, expect=409)["code"] == "too_late"


@pytest.mark.parametrize(
    "settings",
    [
        {"play": "online"},
        {"game": "expedition"},
        {"game": "chess"},
        {"options": {"size": 3}},
        {"top_cut": 1},
        {"tiebreak": {"floor": "1/0"}},
        {"tiebreak": {"floor": "4/3"}},
        {"points": {"win": 1, "draw": 2}},
    ],
)
def test_settings_that_cannot_work_are_refused(api, settings):
    api.post("/tournaments", api.admin, {"name": "X", "format": "swiss", **settings}, expect=422)

    assert api.get("/tournaments")["tournaments"] == []


def test_tournaments_are_listed_by_status_and_owner(world, api):
    organizer = api.key("organizer")
    mine, other = Event(world, "AB", token=organizer), Event(world, "AB")
    other.pair(1)

    def listed(token=None, **params):
        return [
            found["id"] for found in api.get("/tournaments", token, params=params)["tournaments"]
        ]

    assert set(listed()) == {mine.id, other.id}
    assert listed(status="running") == [other.id]
    assert listed(organizer, mine="true") == [mine.id]
    assert listed(other.tokens["A"], mine="true") == [other.id]
    other.post("/rounds/1/unpair", by=organizer, expect=403)


def test_an_option_for_casual_play_is_refused(world, api):
    settings = {"game": "lorcana", "mode": "gateway"}
    intro = {"options": {"intro": True}}

    body = {"name": "Saturday", "format": "swiss", **settings, **intro}
    assert api.post("/tournaments", api.admin, body, expect=422)["code"] == "invalid_options"
    Event(world, **settings).call("PATCH", "", intro, expect=422)
