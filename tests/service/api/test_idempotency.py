from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

from tests.support.tournaments import Event

MATCH = {"game": "dolven", "seats": [{"name": "A"}, {"invite": True}]}
KEY = {"Idempotency-Key": "a-key-of-22-characters"}


def count_matches(api):
    return len(api.get("/matches")["matches"])


def test_a_repeat_gets_the_same_answer_with_working_tokens(world, api):
    first = api.post("/matches", api.admin, MATCH, headers=KEY, expect=201)
    world.restart()

    again = api.post("/matches", api.admin, dict(reversed(MATCH.items())), headers=KEY, expect=201)

    assert again == first
    assert count_matches(api) == 1
    assert api.get(f"/matches/{again['id']}", again["seats"][0]["token"])["viewer"] == "0"


def test_another_body_under_the_same_key_is_refused(api):
    api.post("/matches", api.admin, MATCH, headers=KEY)

    problem = api.post("/matches", api.admin, {**MATCH, "seed": "x"}, headers=KEY, expect=422)

    assert problem["code"] == "idempotency_key_reused"


def test_other_choices_in_the_query_are_refused_and_unknown_parameters_are_not(world, api):
    path = f"{Event(world).path}/players/import"

    def send(query, **options):
        sheet = "Name\nAnn\nBo\nCy"
        return api.post(f"{path}?{query}", api.admin, content=sheet, headers=KEY, **options)

    first = send("skip=2")

    assert send("via=proxy&preview=false&keep=&skip=2") == first
    for query in ("skip=3", ""):
        assert send(query, expect=422)["code"] == "idempotency_key_reused"


def test_a_key_is_one_callers_on_one_route(api):
    ids = {
        api.post("/matches", t, MATCH, headers=KEY)["id"]
        for t in (api.admin, api.key("organizer"), None)
    }
    api.post("/keys", api.admin, {"name": "J", "role": "judge"}, headers=KEY, expect=201)

    assert len(ids) == 3


def test_a_caller_without_a_token_needs_a_key_too_long_to_guess(api):
    api.post("/matches", json=MATCH, headers={"Idempotency-Key": "x" * 21}, expect=422)


def test_a_refused_request_does_not_use_up_its_key(api):
    api.post("/matches", api.admin, {**MATCH, "mode": "blitz"}, headers=KEY, expect=422)

    api.post("/matches", api.admin, MATCH, headers=KEY, expect=201)


def test_twin_requests_at_once_make_one_match(api):
    with ThreadPoolExecutor(6) as pool:
        answers = list(
            pool.map(lambda _: api.post("/matches", api.admin, MATCH, headers=KEY), range(6))
        )

    assert answers == [answers[0]] * 6
    assert count_matches(api) == 1


@contextmanager
def crashing_before_the_answer_is_kept(world):
    real_set = world.client.set

    def crash_on_keeping(*arguments, nx=False, **options):
        assert nx, "the process dies here"
        return real_set(*arguments, nx=nx, **options)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(world.client, "set", crash_on_keeping)
        yield


def test_a_crash_before_the_answer_was_kept_still_makes_one_match(world, api):
    with crashing_before_the_answer_is_kept(world):
        api.post("/matches", api.admin, MATCH, headers=KEY, expect=500)

    again = api.post("/matches", api.admin, MATCH, headers=KEY, expect=201)

    assert count_matches(api) == 1
    position = api.get(f"/matches/{again['id']}", again["seats"][0]["token"])
    assert position["commitment"] == again["commitment"]


@pytest.mark.parametrize("verb", ["join", "disputes", "seats/0/token"])
def test_the_creating_routes_of_a_match_repeat_their_answer(api, verb):
    match = api.new_match(seats=MATCH["seats"] if verb == "join" else 2)
    invite = match.created["seats"][1].get("invite")
    body = {"join": {"invite": invite, "name": "B"}, "disputes": {"seq": 1, "reason": "r"}}.get(
        verb
    )

    assert match.judge(verb, body, headers=KEY) == match.judge(verb, body, headers=KEY)


@pytest.mark.parametrize(
    ("verb", "body"),
    [
        ("clock", {"seat": 0, "add_s": 30, "reason": "r"}),
        ("rewind", {"to": 1, "remedy": "reshuffle", "reason": "r"}),
    ],
)
def test_a_judges_change_that_is_sent_again_is_made_once(world, api, verb, body):
    match = api.new_match(clock={"bank_s": 60})
    with crashing_before_the_answer_is_kept(world):
        match.judge(verb, body, headers=KEY, expect=500)
    match.step()

    again = match.judge(verb, body, headers=KEY)

    assert again == match.judge(verb, body, headers=KEY) == match.position(at=2)
    assert match.position()["seq"] == 3


@pytest.fixture
def event(world):
    """Round 1 of four players is under way, with a timer of 50 minutes."""
    event = Event(world, "ABCD", round_minutes=50)
    event.pair(1, "AB", "CD")
    return event


@pytest.mark.parametrize(
    ("method", "path", "body", "status"),
    [
        ("POST", "/players/{A}/drop", None, 200),
        ("POST", "/rounds/1/unpair", {}, 200),
        ("PUT", "/rounds/1/tables/1/result", {"wins_a": 2, "wins_b": 1}, 200),
        ("PATCH", "/players/{A}", {"name": "Ann"}, 200),
        ("DELETE", "/announcements/{announcement}", None, 204),
    ],
)
def test_any_write_that_is_sent_again_gets_its_first_answer(api, event, method, path, body, status):
    announcement = event.post("/announcements", {"text": "Lunch"})["id"]
    path = event.path + path.format(announcement=announcement, **event.ids)
    first = api.call(method, path, api.admin, body, expect=status, headers=KEY)
    seq = event.get()["seq"]

    assert api.call(method, path, api.admin, body, expect=status, headers=KEY) == first
    assert event.get()["seq"] == seq


def test_a_concession_that_arrives_again_after_a_rewind_does_not_end_the_game(api):
    match = api.new_match()
    first = api.post(f"{match.path}/concede", match.tokens[0], headers=KEY)
    match.rewind(1)

    assert api.post(f"{match.path}/concede", match.tokens[0], headers=KEY) == first
    assert match.position()["status"] == "playing"


def test_a_write_that_creates_nothing_refuses_no_key(api, event):
    for name in ("Ann", "Anna"):
        headers = {"Idempotency-Key": "k" * 300}
        assert (
            api.call("PATCH", event.path, api.admin, {"name": name}, headers=headers)["name"]
            == name
        )


def test_time_is_added_once_though_the_answer_was_never_kept(world, api, event):
    path, more = f"{event.path}/rounds/1/timer", {"action": "extend", "seconds": 300}
    with crashing_before_the_answer_is_kept(world):
        api.post(path, api.admin, more, headers=KEY, expect=500)

    api.post(path, api.admin, more, headers=KEY)

    assert event.round(1)["timer"]["length_ms"] == 55 * 60_000


def test_a_deck_check_keeps_no_answer(world, api):
    api.post("/games/dolven/decks/check", content="4 Nothing", headers=KEY)

    assert list(world.client.scan_iter("*idempotency*")) == []
