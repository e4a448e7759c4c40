"""What the server signs, and what it never does."""

from hashlib import sha256

import pytest

from tests.support.api import MatchClient
from tests.support.leagues import League
from tests.support.receipts import headers, listed, signing_key
from tests.support.tournaments import Event

END = {"type": "end_deployment"}


@pytest.fixture
def world(shared_world):
    return shared_world


@pytest.fixture(scope="module")
def other(shared_world):
    return shared_world.another_web_process()


def test_a_move_its_repeat_the_receipt_and_the_export_are_signed_by_every_process(api, other):
    match = api.new_match(first=0)
    elsewhere = MatchClient(other, match.id, match.tokens)

    moved = match.answer(0, 1, END)
    conceded = elsewhere.concede()
    now, then = (api.get(f"{match.path}/receipt{query}") for query in ("", "?at=2"))
    export = match.export()

    [key], [header] = listed(api), headers(export)
    receipts = (moved, conceded, now, then, header["signed"])
    assert {signing_key(api, match.id, receipt) for receipt in receipts} == {key}
    assert [receipt["seq"] for receipt in receipts] == [2, 3, 3, 2, 3]
    assert moved["hash"] == sha256(export.splitlines()[2]).hexdigest()
    assert elsewhere.answer(0, 1, END) == moved
    assert api.send("GET", f"{match.path}/receipt?at=4").is_client_error


def test_a_move_that_lost_a_race_is_signed_as_it_was_stored(api, other):
    match = api.new_match(first=0)
    elsewhere = MatchClient(other, match.id, match.tokens)
    elsewhere.judge("pause", {})
    elsewhere.judge("resume", {})

    moved = match.answer(0, 1, END)

    assert (moved["seq"], moved["hash"]) == (4, match.events()[3]["hash"])
    assert signing_key(api, match.id, moved)


def test_a_casters_receipt_is_as_late_as_their_view(world, api):
    match, caster = api.new_match(first=0), api.key("caster", delay_s=60)
    world.now_ms += 61_000
    match.answer(0, 1, END)

    assert api.get(f"{match.path}/receipt", caster)["seq"] == 1
    api.get(f"{match.path}/receipt?at=2", caster, expect=403)


def test_an_import_is_never_signed_and_its_fork_only_under_its_own_id(api):
    match = api.new_match(first=0)
    match.answer(0, 1, END)
    match.concede()
    match.judge("reveal")
    copy = MatchClient(
        api, api.post("/matches/import", api.admin, content=match.export())["id"], []
    )
    seats = [{"name": "A"}, {"name": "B"}]
    made = copy.judge("fork", {"at": 2, "seats": seats})
    fork = MatchClient(api, made["id"], [seat["token"] for seat in made["seats"]])

    assert "signed" not in api.get(f"{copy.path}/receipt")
    assert "signed" not in headers(copy.export())[0]
    moved = fork.step()
    assert moved["seq"] == 2 and signing_key(api, fork.id, moved)


def test_results_and_an_events_export_are_signed_unless_it_was_imported(world, api):
    event = Event(world, "ABCD")
    event.pair(1, "AB", "CD")
    score, table = {"wins_a": 2, "wins_b": 0}, "/rounds/1/tables/1/result"
    by_name = api.send("GET", f"{event.path}/export?format=event", api.admin).content
    copy = "/tournaments/" + api.post("/tournaments/import", api.admin, content=by_name)["id"]

    reported = api.put(event.path + table, event.tokens["A"], score)

    export = api.send("GET", f"{event.path}/export", api.admin).content
    assert reported["hash"] == sha256(export.splitlines()[-1]).hexdigest()
    assert reported["tournament"] == event.id and signing_key(api, event.id, reported)
    assert signing_key(api, event.id, headers(export)[0]["signed"])
    own_log = f"{event.path}/export?format=own_log"
    assert api.send("GET", own_log, api.admin).content == export
    api.get(own_log, event.tokens["A"], expect=403)
    assert "signed" not in api.put(f"{event.path}{table}?preview=true", api.admin, score)
    assert "signed" not in api.put(copy + table, api.admin, score)
    assert "signed" not in headers(api.send("GET", f"{copy}/export", api.admin).content)[0]


def test_a_leagues_export_is_signed(world, api):
    league = League(world)

    [header] = headers(api.send("GET", f"{league.path}/export", api.admin).content)

    assert signing_key(api, league.id, header["signed"])
