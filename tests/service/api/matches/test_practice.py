"""What bounds practice: quotas, expiry, and the order in which bots move."""

import json

import pytest

from projections.commands.logs import rebuild_store
from projections.commands.settings import Settings
from tests.support.api import MatchClient
from tests.support.stored import everything_stored
from tests.support.tournaments import Event
from tests.support.world import World
from workers.broker import Broker
from workers.jobs import run_job

DAY_S = 24 * 3600
PEOPLE, BOTS = [{}, {}], [{"bot": "random"}] * 2


def start(api, seats=PEOPLE, address="10.0.0.1", expect=201):
    body, headers = {"game": "dolven", "seats": seats, "first": 0}, {"X-Forwarded-For": address}
    made = api.post("/matches", json=body, headers=headers, expect=expect)
    if expect != 201:
        return made
    return MatchClient(api, made["id"], [seat.get("token") for seat in made["seats"]])


def test_an_address_has_a_quota_of_unfinished_matches_and_all_together_four_times_it(redis_client):
    api = World(redis_client, practice_per_address=2, trusted_proxies="127.0.0.1").api
    first, _ = start(api), start(api)

    refusal = start(api, expect=429)
    assert refusal["code"] == "too_many_matches" and "2 unfinished" in refusal["detail"]
    first.concede()
    start(api)
    fork = {"at": 1, "seats": PEOPLE}
    headers = {"X-Forwarded-For": "10.0.0.1"}
    api.post(f"{first.path}/fork", first.tokens[0], fork, headers=headers, expect=429)

    for number in range(6):
        start(api, address=f"10.0.1.{number}")
    assert start(api, address="10.0.2.1", expect=503)["code"] == "too_many_matches"
    api.post(f"{first.path}/fork", api.admin, fork, expect=201)
    api.new_match()


def test_matches_of_bots_alone_have_a_smaller_quota(world, api, monkeypatch):
    monkeypatch.setattr("projections.commands.matches.practice.BOTS_ONLY_PER_ADDRESS", 1)
    start(api, BOTS)

    assert "only bots" in start(api, BOTS, expect=429)["detail"]
    start(api, [{}, {"bot": "random"}])
    world.work()
    start(api, BOTS)


def test_an_address_may_import_only_so_much_and_staff_any_amount(api, monkeypatch):
    export = api.new_match().export()
    most = 2 * len(export)
    monkeypatch.setattr("projections.commands.matches.practice.IMPORTED_BYTES_AN_HOUR", most)

    sent = [api.send("POST", "/matches/import", content=export) for _ in range(3)]

    assert [response.status_code for response in sent] == [201, 201, 429]
    assert 3000 < int(sent[2].headers["Retry-After"]) <= 3600
    api.post("/matches/import", api.admin, content=export, expect=201)


@pytest.mark.parametrize("rebuilt", [False, True])
def test_an_abandoned_match_goes_with_all_its_keys_three_days_after_its_last_move(
    world, api, rebuilt
):
    match = start(api)
    match.play(25)
    world.pass_time(2 * DAY_S)
    assert match.step()["expires_after_s"] == 3 * DAY_S
    if rebuilt:
        rebuild_store(world.worker)

    world.pass_time(3 * DAY_S - 1)
    # As a relay might, early.
    for ticket in world.worker.store.due.everything():
        run_job(world.worker, ticket)
    assert match.position()["status"] == "playing"

    world.pass_time(1)
    api.get(match.path, expect=404)
    assert api.get("/matches")["matches"] == []
    assert match.id not in repr(everything_stored(world.client))


def test_only_unfinished_practice_matches_that_were_made_to_expire_do(world, api):
    older = start(World(world.client, practice_expiry_minutes=0).api)
    finished, organized = start(api), api.new_match()
    finished.concede()
    event = Event(world, "AB", game="dolven", no_show_minutes=None, round_minutes=None)
    event.pair(1, "AB")
    imported = api.post("/matches/import", content=organized.export())
    waiting = start(api, [{}, {"invite": True}])
    fork = api.post(f"{finished.path}/fork", json={"at": 1, "seats": PEOPLE})
    older.step()

    world.pass_time(400 * DAY_S)

    kept = {older.id, finished.id, organized.id, event.game(1, "A").id, imported["id"]}
    assert {match["id"] for match in api.get("/matches")["matches"]} == kept
    assert not any("expires_after_s" in api.get(f"/matches/{each}") for each in kept)
    api.get(waiting.path, expect=404)
    api.get(f"/matches/{fork['id']}", expect=404)


def test_the_bots_queue_gives_out_events_then_people_s_practice_then_bots_alone(
    world, api, redis_url
):
    event = Event(world, game="dolven")
    event.add("A", bot="random")
    event.add("B", bot="random")
    event.work = lambda: None
    alone, with_person = start(api, BOTS), start(api, [{"bot": "random"}, {}])
    event.post("/rounds", {"number": 1, "tables": event.seating("AB")}, expect=202)
    broker = Broker(Settings(redis_url=redis_url))

    while world.sent:
        ticket = world.sent.popleft()
        broker.send(ticket) if "bot" in ticket.job else run_job(world.worker, ticket)

    with broker.celery.connection() as connection:
        taken = [connection.default_channel.basic_get("bots", no_ack=True) for _ in range(3)]
    assert [json.loads(message.body)[0][1] for message in taken] == [
        *(event.game(1, "A").id, with_person.id, alone.id)
    ]
    broker.celery.close()
