"""Roles, and where a key holds. `test_rights.py` has every route."""

import pytest

from tests.support.tournaments import Event

NEW_EVENT = {"name": "Sunday", "format": "swiss"}


def make_key(api, maker, role, expect=201, **where):
    return api.post("/keys", maker, {"name": role, "role": role, **where}, expect=expect)


@pytest.fixture
def store(api):
    return make_key(api, api.admin, "organizer")


def test_a_second_organizer_runs_that_event_and_nothing_else(world, api, store):
    event, other = (Event(world, "AB", token=store["token"], game="dolven") for _ in range(2))
    second = make_key(api, store["token"], "organizer", tournament=event.id)["token"]

    event.call("PATCH", "", {"name": "Renamed"}, by=second)
    event.post("/rounds", {"number": 1}, by=second)
    api.get(f"{event.game(1, 'A').path}?as=all", second)
    judge = make_key(api, second, "judge", tournament=event.id)

    other.call("PATCH", "", {"name": "Renamed"}, by=second, expect=403)
    api.post("/tournaments", second, NEW_EVENT, expect=403)
    api.post("/matches", second, {"game": "dolven", "seats": [{}, {}]}, expect=403)
    make_key(api, second, "judge", tournament=other.id, expect=403)
    make_key(api, second, "judge", organizer=store["id"], expect=403)
    api.call("DELETE", f"/keys/{store['id']}", second, expect=403)
    assert judge["id"] in [key["id"] for key in api.get("/keys", store["token"])["keys"]]
    api.call("DELETE", f"/keys/{judge['id']}", store["token"], expect=204)


@pytest.mark.parametrize("role", ["organizer", "head_judge", "judge", "caster"])
def test_a_key_for_an_organizer_holds_in_their_later_events_and_in_nobody_elses(
    world, api, store, role
):
    key = make_key(api, store["token"], role, organizer=store["id"], delay_s=0)["token"]
    theirs = Event(world, "AB", token=store["token"], game="dolven")
    another = Event(world, "AB", game="dolven")

    for event, status in ((theirs, 200), (another, 403)):
        event.pair(1)
        api.get(f"{event.game(1, 'A').path}?as=all", key, expect=status)
        event.get(f"/players/{event.ids['A']}/deck", by=key, expect=status)
    listed = api.get("/tournaments?mine=true", key)["tournaments"]
    assert [found["id"] for found in listed] == [theirs.id]


def test_what_a_partner_makes_belongs_to_the_organizer(world, api, store):
    partner = make_key(api, store["token"], "organizer", organizer=store["id"])["token"]

    event = Event(world, "AB", token=partner)

    event.post("/rounds", {"number": 1}, by=store["token"])
    make_key(api, api.key("organizer"), "judge", organizer=store["id"], expect=403)


def test_revoking_an_organizer_ends_the_organizers_that_they_made_and_leaves_the_judges(api, store):
    partner = make_key(api, store["token"], "organizer", organizer=store["id"])["token"]
    partners_partner = make_key(api, partner, "organizer", organizer=store["id"])["token"]
    judge = make_key(api, partner, "judge", organizer=store["id"])["token"]
    successor = api.key("organizer", organizer=store["id"])

    api.call("DELETE", f"/keys/{store['id']}", api.admin, expect=204)

    keys = (partner, partners_partner, judge, successor)
    assert [api.send("GET", "/whoami", key).status_code for key in keys] == [401, 401, 200, 200]


def test_a_key_cannot_name_an_organizer_who_has_no_events_of_their_own(world, api, store):
    judge, event = make_key(api, api.admin, "judge"), Event(world)

    make_key(api, api.admin, "judge", organizer="nobody", expect=422)
    make_key(api, api.admin, "judge", organizer=judge["id"], expect=422)
    make_key(api, api.admin, "judge", organizer=store["id"], tournament=event.id, expect=422)


def test_a_scorekeeper_does_not_read_why_a_judge_was_called(world, api):
    event = Event(world, "AB")
    event.pair(1)
    event.post("/rounds/1/tables/1/disputes", {"reason": "I hold a Pike Levy"}, by="A")

    scorekeeper = api.key("scorekeeper", tournament=event.id)

    assert event.get("/disputes", by=scorekeeper)["disputes"][0]["reason"] is None


def test_an_unknown_query_parameter_is_named_in_a_warning(api):
    for method, path, unknown in [
        ("GET", "/matches?limit=1&gmae=dolven", "gmae"),
        ("GET", "/games?a&b=", "a, b"),
        ("GET", "/games?%22%0D%0AX:=1", "%22%0D%0AX%3A"),
        ("GET", "/openapi.json?v=2", "v"),
        ("GET", "/matches/none?viewer=all&as=all", "viewer"),
        ("POST", "/keys?preview=false&dry_run=1", "dry_run"),
        ("GET", "/matches?limit=1&game=", None),
    ]:
        warning = api.send(method, path, api.admin).headers.get("Warning")

        assert warning == (unknown and f'299 turnback "Unknown query parameter ignored: {unknown}"')
