"""Looking an invite up, and calling off a match that waits for players."""

import pytest

from tests.support.api import MatchClient

INVITED = {"invite": True}


def practice(api, seats, **settings):
    made = api.post("/matches", json={"game": "dolven", "seats": seats, **settings})
    return MatchClient(api, made["id"], [seat.get("token") for seat in made["seats"]], made)


def invite(match, seat):
    return {"invite": match.created["seats"][seat]["invite"]}


def join(match, seat, **options):
    body = {**invite(match, seat), "name": "Bo"}
    return match.api.post(f"{match.path}/join", json=body, **options)


def test_an_invite_names_its_seat_and_gives_nothing_else_away_once_used(api):
    match = practice(api, [INVITED, INVITED])
    join(match, 1)

    def look_up(body, **options):
        return api.post(f"{match.path}/invite", json=body, **options)

    assert look_up(invite(match, 0)) == {"seat": 0, "taken": False}
    assert look_up(invite(match, 1)) == {"seat": 1, "taken": True}
    assert look_up({"invite": "guess"}, expect=403)["code"] == "bad_invite"


@pytest.mark.parametrize("fair_deal", [False, True])
def test_the_host_calls_a_match_off_once_and_its_invite_stops_working(api, fair_deal):
    match = practice(api, [{"name": "Ann"}, INVITED], fair_deal=fair_deal)

    for _ in range(2):
        api.post(f"{match.path}/call-off", match.tokens[0], expect=204)

    assert (match.position()["status"], match.position()["seq"]) == ("void", 2)
    assert match.events()[-1]["text"] == ["The match is void: It was called off before it began."]
    assert join(match, 1, expect=409)["code"] == "called_off"
    api.post("/matches/import", api.admin, content=match.export(), expect=201)


def test_nobody_who_was_invited_calls_off_the_hosts_match(api):
    match = practice(api, [{}, INVITED, INVITED, INVITED], game="wartide", mode="2v2")
    path = f"{match.path}/call-off"

    api.post(path, join(match, 1)["token"], expect=403)
    api.post(path, json=invite(match, 2), expect=401)
    assert match.position()["status"] == "waiting"


def test_a_maker_who_took_no_seat_calls_off_with_an_invite(api):
    match = practice(api, [INVITED, INVITED])

    api.post(f"{match.path}/call-off", json={"invite": "guess"}, expect=403)
    api.post(f"{match.path}/call-off", json=invite(match, 0), expect=204)


def test_an_organizers_match_is_called_off_by_staff_alone(api):
    match = api.new_match(seats=[{}, INVITED])

    api.post(f"{match.path}/call-off", match.tokens[0], expect=403)
    api.post(f"{match.path}/call-off", api.admin, expect=204)


def test_a_match_with_every_seat_taken_cannot_be_called_off(api):
    match = practice(api, [{}, INVITED], fair_deal=True)
    join(match, 1)

    refusal = api.post(f"{match.path}/call-off", match.tokens[0], expect=409)

    assert refusal["code"] == "has_begun"
