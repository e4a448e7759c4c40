import pytest

from projections.errors import TooFastError
from service.api.callers import NOBODY, Caller
from service.api.rate_limit import RateLimit
from tests.support.world import World


@pytest.mark.parametrize(
    ("body", "status", "code"),
    [
        (b'{"game": ', 422, "malformed"),
        (b'{"game": "\xff"}', 422, "malformed"),
        (b'{"game": "\\ud800"}', 422, "malformed"),
        (b'{"game": NaN}', 422, "malformed"),
        (b"[]", 422, "invalid"),
        (b"null", 422, "invalid"),
        (b"[" * 40 + b"]" * 40, 422, "too_deep"),
        (b"[" * 100_000, 422, "too_deep"),
        (b'{"first": ' + b"9" * 5000 + b"}", 422, "malformed"),
        (b" " * (2**20 + 1), 413, "too_large"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_body_gets_a_problem_and_writes_nothing(world, api, body, status, code):
    response = api.send("POST", "/matches", api.admin, content=body)

    assert response.headers["Content-Type"] == "application/problem+json"
    assert (response.status_code, response.json()["code"]) == (status, code)
    assert world.client.dbsize() == 0


def test_a_list_that_is_too_long_is_refused_unread(api):
    problem = api.post("/matches", json={"game": "dolven", "seats": [7] * 16}, expect=422)

    assert problem["errors"] == {"seats": ["Length must be between 1 and 15."]}


def test_a_problem_names_no_more_than_a_hundred_fields(api):
    problem = api.post("/matches", json=dict.fromkeys(map(str, range(500))), expect=422)

    assert len(problem["errors"]) == 100


@pytest.mark.parametrize(
    "authorization",
    ["Bearer nope", "Basic abc", "Bearer", "Bearer key.admin.x", "Bearer seat.m.0.x"],
)
def test_a_bad_token_is_refused_even_where_none_is_needed(api, authorization):
    response = api.send("GET", "/games", headers={"Authorization": authorization})

    assert (response.status_code, response.headers["WWW-Authenticate"]) == (401, "Bearer")


@pytest.mark.parametrize("path", ["/matches/nope", "/matches/a:record", "/games/go/cards", "/x"])
def test_what_does_not_exist_is_a_404_problem(api, path):
    assert api.get(path, expect=404)["status"] == 404


def test_a_revoked_key_stops_working(api):
    made = api.post("/keys", api.admin, {"name": "Store", "role": "organizer"})
    api.new_match(token=made["token"])

    api.call("DELETE", f"/keys/{made['id']}", api.admin, expect=204)

    api.get("/whoami", made["token"], expect=401)


@pytest.mark.parametrize("role", ["organizer", "judge", "caster"])
def test_an_organizer_cannot_make_a_key_that_reaches_past_their_own_events(api, role):
    api.post("/keys", api.key("organizer"), {"name": "X", "role": role}, expect=403)


def test_the_rate_limit_counts_per_token_and_spares_organizers(redis_client):
    api = World(redis_client, rate_limit="1").api
    match = api.new_match()

    statuses = [api.send("GET", match.path, match.tokens[0]) for _ in range(40)]

    assert [response.status_code for response in statuses[:20]] == [200] * 20
    refused = next(response for response in statuses if response.status_code == 429)
    assert refused.headers["Retry-After"] == "1"
    match.position(1)
    for _ in range(60):
        api.get(match.path, api.admin)


def test_a_limited_caller_recovers_at_the_stated_rate():
    now = [0.0]
    limit, seat = RateLimit("2", lambda: now[0]), Caller("seat", token="t")
    for _ in range(40):
        limit.charge(seat, "10.0.0.1")
    with pytest.raises(TooFastError):
        limit.charge(seat, "10.0.0.1")
    limit.charge(NOBODY, "10.0.0.1")

    now[0] = 0.5
    limit.charge(seat, "10.0.0.1")
    with pytest.raises(TooFastError):
        limit.charge(seat, "10.0.0.1")


@pytest.mark.parametrize(
    ("method", "path"), [("GET", "/games"), ("GET", "/x"), ("OPTIONS", "/matches")]
)
def test_cors_lets_in_the_named_origins_on_errors_too(redis_client, method, path):
    api = World(redis_client, cors_origins="https://a.example, https://b.example/").api

    def allowed(origin):
        response = api.send(method, path, headers={"Origin": origin})
        return response.headers.get("Access-Control-Allow-Origin")

    assert (allowed("https://b.example"), allowed("https://c.example")) == (
        "https://b.example",
        None,
    )
