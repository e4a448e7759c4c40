"""Deleting, archiving and unlisting events."""

from service.data.archive import choose_old
from tests.support.stored import everything_stored
from tests.support.tournaments import Event

WHY = {"reason": "Because"}


def listed(api, token=None, name="tournaments", **params):
    return [each["id"] for each in api.get(f"/{name}", token, params=params)[name]]


def test_an_event_that_never_began_is_deleted_with_all_that_is_stored_of_it(world, api):
    organizer = api.key("organizer")
    event = Event(world, ["Annika", "Bo"], token=organizer, game="dolven")
    judge = api.key("judge", tournament=event.id)
    event.pair(1, publish=False)
    event.get("/me", by="Annika")
    elsewhere = world.another_web_process()
    elsewhere.get(event.path)

    event.call("DELETE", expect=204)

    world.pass_time(60)
    stored = {k: v for k, v in everything_stored(world.client).items() if not k.endswith(":keys")}
    assert event.id not in repr(stored) and "Annika" not in repr(stored)
    assert listed(api, organizer, mine=True) == []
    elsewhere.get(event.path, expect=404)
    event.call("DELETE", expect=404)
    for token in (judge, event.tokens["Annika"]):
        api.get("/whoami", token, expect=401)


def test_an_event_that_has_begun_is_not_deleted_even_when_round_1_is_undone(world):
    event = Event(world, "AB")
    event.play(1, "AB")
    assert event.call("DELETE", expect=409)["code"] == "has_begun"

    event.post("/rounds/1/unpair", WHY)

    assert event.call("DELETE", expect=409)["code"] == "has_begun"


def test_an_unlisted_event_and_its_matches_are_in_its_staffs_lists_alone(world, api):
    organizer, rival = api.key("organizer"), api.key("organizer")
    event = Event(world, "AB", token=organizer, game="dolven", unlisted=True)
    event.pair(1, "AB")
    game, judge = event.game(1, "A"), api.key("judge", tournament=event.id)

    for token in (None, rival, event.tokens["A"]):
        assert (listed(api, token), listed(api, token, "matches")) == ([], [])
    for token in (organizer, judge, api.admin):
        assert (listed(api, token), listed(api, token, "matches")) == ([event.id], [game.id])
    assert event.get(by="")["unlisted"] is True
    assert listed(api, event.tokens["A"], mine=True) == [event.id]
    assert listed(api, name="matches", tournament=event.id) == [game.id]

    assert event.call("PATCH", "", {"unlisted": False})["unlisted"] is False
    assert (listed(api), listed(api, name="matches")) == ([event.id], [game.id])


def test_an_archived_event_is_listed_only_for_staff_who_ask_and_can_come_back(world, api):
    organizer, rival = api.key("organizer"), api.key("organizer")
    event = Event(world, "ABCD", token=organizer)
    event.play(1, "AB", "CD")
    assert list(choose_old(world.runtime, world.now_ms)) == []

    assert event.call("PATCH", "", {"archived": True})["archived"] is True

    assert [listed(api, token) for token in (None, organizer, api.admin)] == [[], [], []]
    assert listed(api, organizer, archived=True) == [event.id]
    assert listed(api, archived=True) == listed(api, rival, archived=True) == []
    assert event.standings(by="")["A"]["points"] == 3
    # Though it is unfinished, the operator may now move it to a file.
    assert len(list(choose_old(world.runtime, world.now_ms))) == 1

    event.call("PATCH", "", {"archived": False})
    assert listed(api) == [event.id]


def test_a_leagues_unlisted_event_is_for_members_and_staff_and_so_is_its_copy(world, api):
    made = api.post("/leagues", api.admin, {"name": "Fridays", "points": {"attend": 1}})
    events = f"/leagues/{made['id']}/events"
    member = api.post(f"/leagues/{made['id']}/members", api.admin, {"name": "Ann"})["token"]
    event = Event(world, "AB", league=made["id"], unlisted=True, rounds=1)

    def shown(token=None):
        return [each["id"] for each in api.get(events, token)["events"]]

    assert (shown(), shown(member), shown(api.admin)) == ([], [event.id], [event.id])
    event.play(1, "AB")
    next_week = api.post(f"{events}/next", api.admin, {})["id"]
    assert (shown(), set(shown(member))) == ([], {event.id, next_week})
    api.call("DELETE", f"/tournaments/{next_week}", api.admin, expect=204)
    world.work()
    assert shown(member) == [event.id]


def test_paging_passes_over_unlisted_events_without_naming_one(world, api, monkeypatch):
    monkeypatch.setattr("events.listing._MOST_LOOKED_AT", 3)
    # Some share a millisecond, where only the id orders them.
    events = []
    for number, unlisted in enumerate([False, *[True] * 8, False, False, True, False, True]):
        world.now_ms += number % 3 == 0
        events.append((Event(world, unlisted=unlisted).id, unlisted))

    pages = [api.get("/tournaments", params={"limit": 2})]
    while pages[-1]["next"]:
        pages.append(api.get("/tournaments", params={"limit": 2, "cursor": pages[-1]["next"]}))

    found = [each["id"] for page in pages for each in page["tournaments"]]
    assert sorted(found) == sorted(event for event, unlisted in events if not unlisted)
    assert not any(event in repr(pages) for event, unlisted in events if unlisted)
