import json
from hashlib import sha256

import pytest

from tests.support.api import MatchClient
from tests.support.world import World

PEOPLE = [{"name": "A"}, {"name": "B"}]


def hand(position, seat):
    zones = position["table"]["zones"]
    return [
        c["card"] for z in zones if (z["name"], z["seat"]) == ("hand", seat) for c in z["cards"]
    ]


def invited_match(api, entropy="", **settings):
    match = api.new_match(seats=[{"name": "A"}, {"invite": True}], **settings)
    body = {"invite": match.created["seats"][1]["invite"], "name": "B", "entropy": entropy}
    match.tokens[1] = api.post(f"{match.path}/join", json=body)["token"]
    return match


def test_a_new_match_is_dealt_and_commits_to_its_seed(api):
    match = api.new_match(seats=[{"name": "A"}, {"bot": "greedy"}], first=0)

    assert [sorted(seat) for seat in match.created["seats"]] == [["name", "token"], ["name"]]
    position = match.position(0)
    assert (position["seq"], position["status"], position["viewer"]) == (1, "playing", "0")
    assert (position["waiting_on"], position["seeded"]) == ([0], False)
    assert len(hand(position, 0)) == 6  # DV-G5
    seed = json.loads(match.export().splitlines()[1])["data"]["seed"]
    assert len(seed) == 64
    assert sha256(seed.encode()).hexdigest() == match.created["commitment"]


def test_a_seed_repeats_the_deal_and_marks_the_match(api):
    one, same, other = (api.new_match(seed=seed).judge_view() for seed in ("x", "x", "y"))

    assert one["seeded"] is True
    assert one["table"] == same["table"] != other["table"]


def test_an_invited_seat_holds_up_the_deal_and_its_code_works_once(api):
    match = api.new_match(seats=[{"name": "A"}, {"invite": True}])
    invite = match.created["seats"][1]["invite"]
    assert (match.position(0)["status"], match.position(0)["table"]["zones"]) == ("waiting", [])
    assert match.answer(0, 1, {"type": "end_turn"}, expect=409)["code"] == "waiting"
    api.post(f"{match.path}/join", json={"invite": "guess", "name": "C"}, expect=403)

    joined = api.post(f"{match.path}/join", json={"invite": invite, "name": "B"})

    position = api.get(match.path, joined["token"])
    assert (joined["seat"], position["status"], position["seats"][1]["name"]) == (1, "playing", "B")
    api.post(f"{match.path}/join", json={"invite": invite, "name": "C"}, expect=409)


def test_a_bad_deck_does_not_use_up_an_invite(api):
    match = api.new_match(seats=[{"name": "A"}, {"invite": True, "deck": "Tidewrights"}])
    body = {"invite": match.created["seats"][1]["invite"], "name": "B"}

    api.post(f"{match.path}/join", json={**body, "deck_list": "1 Pike Levy"}, expect=422)
    api.post(f"{match.path}/join", json=body)

    taken = json.loads(match.export().splitlines()[2])["data"]
    assert taken["entrant"]["deck"]["name"] == "Tidewrights"


def test_a_joiners_entropy_changes_the_deal_that_a_seed_would_give(api):
    deals = [invited_match(api, entropy, seed="x").judge_view()["table"] for entropy in "aab"]

    assert deals[0] == deals[1] != deals[2]


def test_the_named_seat_chooses_who_starts_before_seeing_a_card(api):
    match = api.new_match(first={"chosen_by": 1})
    asked = match.position(1)
    assert (asked["waiting_on"], asked["table"]["zones"]) == ([1], [])

    after = match.answer(1, asked["decision"]["id"], {"type": "choose_first", "seat": 0})

    assert (after["waiting_on"], after["table"]["active"]) == ([0], 0)


@pytest.mark.parametrize(
    ("change", "field", "said"),
    [
        ({"game": "chess"}, "game", "dolven"),
        ({"mode": "blitz"}, "mode", "standard"),
        ({"seats": PEOPLE[:1]}, "seats", "takes 2, not 1"),
        ({"seats": [{"name": " "}, {}]}, "seats.0.name", "blank"),
        ({"seats": [{}, {"bot": "genius"}]}, "seats.1.bot", "greedy"),
        ({"seats": [{"deck": "Nope"}, {}]}, "seats.0.deck", "Iron Company"),
        ({"seats": [{"deck_list": "4 Pike Levvy"}, {}]}, "seats.0.deck_list", "Pike Levy"),
        ({"first": 2}, "first", "no seat 2"),
        ({"first": True}, "first", "integer"),
        ({"clock": {"bank_s": -1}}, "clock.bank_s", "greater"),
        ({"options": {"cheat": True}}, "options", "cheat"),
        ({"colour": "red"}, "colour", "Unknown"),
    ],
)
def test_bad_settings_are_named_and_nothing_is_written(world, api, change, field, said):
    body = {"game": "dolven", "seats": PEOPLE, **change}

    problem = api.post("/matches", api.admin, body, expect=422)

    assert said in " ".join(problem["errors"][field])
    # Asking for the time stores it.
    assert [key for key in world.client.scan_iter() if not key.endswith(b":clock")] == []


def test_an_illegal_deck_is_refused_with_its_rule(api):
    seats = [{"deck_list": "4 Pike Levy"}, {}]

    problem = api.post("/matches", api.admin, {"game": "dolven", "seats": seats}, expect=422)

    assert (problem["code"], problem["rule"]) == ("illegal_deck", "DV-02")


def test_open_play_makes_a_practice_match_with_no_judge_that_reveals_itself(api):
    created = api.post("/matches", json={"game": "dolven", "seats": PEOPLE}, expect=201)
    match = MatchClient(api, created["id"], [seat["token"] for seat in created["seats"]])

    assert match.dispute(0, 1, expect=409)["code"] == "practice"
    assert match.concede(0)["revealed"] is True
    assert api.get(match.path, params={"as": "all"})["viewer"] == "all"


def test_open_play_is_off_on_a_public_address(redis_client):
    api = World(redis_client, host="0.0.0.0").api

    api.post("/matches", json={"game": "dolven", "seats": PEOPLE}, expect=401)


def test_importing_cards_changes_no_match_that_has_begun(world, api):
    match = api.new_match(seed="pinned")
    match.play(20)
    before = match.judge_view(), api.get(f"{match.path}/cards", match.tokens[0])
    cards = api.get("/games/dolven/cards")["cards"]
    own_form = [{k: v for k, v in c.items() if k not in ("text", "full_name")} for c in cards]
    api.post("/games/dolven/cards", api.admin, [{**card, "cost": 7} for card in own_form])

    world.restart()

    assert {card["cost"] for card in api.get("/games/dolven/cards")["cards"]} == {7}
    assert (match.judge_view(), api.get(f"{match.path}/cards", match.tokens[0])) == before


def test_matches_are_listed_newest_first_by_their_filters(world, api):
    matches = []
    for game in ("dolven", "wartide", "dolven"):
        world.pass_time(1)
        matches.append(api.new_match(game))
    matches[0].concede()

    def listed(**params):
        return [match["id"] for match in api.get("/matches", params=params)["matches"]]

    first, second, third = (match.id for match in matches)
    assert listed() == [third, second, first]
    assert listed(game="dolven") == [third, first]
    assert listed(game="dolven", status="playing") == [third]
    assert listed(status="finished") == [first]
    assert listed(cursor=api.get("/matches", params={"limit": 2})["next"]) == [first]
