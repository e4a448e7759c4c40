"""Costly requests are answered aside, in turns, and never in a move's thread."""

import json
import threading

import psutil
import pytest

from service.api.callers import NOBODY, Caller
from service.api.shares import CpuUse, share_of
from service.metrics.traffic import Traffic
from service.server.bridge import Bridge
from service.server.wsgi import answer_in_memory
from tests.support.bridged import Exchange, client_of
from tests.support.server import wait_until
from tests.support.world import World

CHECK = "/games/dolven/decks/check"


class Aside:
    """In place of the side process. It notes each request, and answers when it is `free`."""

    def __init__(self, world):
        self.paths, self.callers, self.free = [], [], threading.Event()
        self.free.set()
        self.bridge = world.bridge = Bridge(world.runtime, Traffic(), self)
        world.api.http = client_of(self.bridge)

    def __call__(self, environ):
        self.paths.append(environ["PATH_INFO"].removeprefix("/api/v1"))
        self.callers.append(environ["REMOTE_ADDR"])
        self.free.wait()
        return answer_in_memory(self.bridge.app, environ)

    def check_deck(self, address, **headers):
        exchange = Exchange("POST", f"/api/v1{CHECK}", {"content-length": "1", **headers}, b"x")
        exchange.scope.client = f"{address}:1"
        return exchange.start(self.bridge)


@pytest.fixture
def aside(world):
    aside = Aside(world)
    yield aside
    aside.free.set()


def test_costly_routes_deck_lists_and_large_bodies_go_aside_and_play_does_not(aside, api):
    match = api.new_match()
    match.play(2)
    api.get("/games")
    assert aside.paths == []

    api.post(CHECK, content="4 Pike Levy")
    api.get("/games/dolven/cards")
    api.post("/matches/import", content=match.export())
    api.post("/matches", json={"game": "dolven", "seats": [{"deck_list": "?"}, {}]}, expect=422)
    api.post("/keys", api.admin, content=" " * 20_000 + '{"name": "J", "role": "judge"}')

    exported = f"{match.path}/export"
    assert aside.paths == [
        *(CHECK, "/games/dolven/cards", exported, "/matches/import", "/matches", "/keys")
    ]


def test_moves_and_staff_go_on_behind_a_crowd_of_deck_checks_and_callers_take_turns(aside, api):
    match = api.new_match()
    aside.free.clear()
    waiting = [aside.check_deck("10.0.0.1") for _ in range(16)]
    wait_until(lambda: aside.callers, "the first check")
    waiting.append(aside.check_deck("10.0.0.2"))
    waiting.append(aside.check_deck("10.0.0.3", authorization=f"Bearer {api.admin}"))

    wait_until(lambda: len(aside.callers) == 3, "the other callers' checks")
    assert match.play(3)["seq"] == 4
    assert sorted(aside.callers) == ["10.0.0.1", "10.0.0.2", "10.0.0.3"]

    aside.free.set()
    assert [each.result(60) for each in waiting] == [None] * 18
    assert len(aside.callers) == 18


def test_a_request_that_goes_aside_counts_once_against_the_rate_limit(redis_client):
    world = World(redis_client, rate_limit="1")
    match = world.api.new_match()

    # A token may spend 20 at once, and a check costs 5.
    sent = [world.api.send("POST", CHECK, match.tokens[0], content="x") for _ in range(4)]

    assert [response.status_code for response in sent] == [200] * 4


def test_a_caller_whose_reads_have_been_slow_is_served_aside_and_others_are_not(aside, api):
    match = api.new_match()
    aside.bridge._cpu_use.add(("127.0.0.1", "matches.get_frames"), 0.5)

    api.get(match.path)
    frames = api.get(f"{match.path}/frames", api.admin)
    assert aside.paths == []

    assert api.get(f"{match.path}/frames") == frames
    assert aside.paths == [f"{match.path}/frames"]


def test_only_slow_requests_add_up_and_a_pause_clears_them():
    now = [0.0]
    use = CpuUse(lambda: now[0])
    for _ in range(5000):
        use.add("venue", 0.001)
    for _ in range(5):
        use.add("replayer", 0.05)

    assert (use.is_excessive("venue"), use.is_excessive("replayer")) == (False, True)
    now[0] += 5
    assert not use.is_excessive("replayer")


def test_staff_are_known_by_their_role_whatever_their_token_looks_like():
    roles = ["admin", "organizer", "head_judge", "judge", "scorekeeper", "caster"]

    assert {share_of(Caller(role, token="other"), "").kind for role in roles} == {"staff"}
    assert share_of(Caller("member", token="key.a.b"), "").kind == "player"


def test_a_seat_counts_by_address_and_an_ipv6_network_as_one_address():
    seat = Caller("seat", token="seat.m.0.secret")

    assert share_of(seat, "[2001:db8::1]") == share_of(NOBODY, "2001:db8::ffff:2")
    assert share_of(NOBODY, "[::ffff:10.0.0.1]") == share_of(NOBODY, "10.0.0.1")
    assert share_of(NOBODY, "[::ffff:10.0.0.1]") != share_of(NOBODY, "[::ffff:10.0.0.2]")


@pytest.mark.parametrize("padding", [0, 7 << 20])
def test_an_import_of_countless_empty_lists_is_refused_undecoded(api, padding):
    file = b"[" + b"[]," * 300_000 + b"[]]\n" + b" " * padding

    assert "JSON values" in api.post("/matches/import", content=file, expect=422)["detail"]


def test_the_side_process_sends_long_answers_whole_and_comes_back_when_killed(server):
    api, card = server.api, {"type": "mercenary", "suit": "strength", "cost": 1, "rune_power": 1}
    match = api.new_match(seats=[{"bot": "random"}] * 2, seed="long")
    wait_until(lambda: match.position()["result"], "the bots to finish")
    frames, plain = f"{match.path}/frames?limit=1000", {"Accept-Encoding": "identity"}

    here = api.send("GET", frames, api.admin, plain).content
    # So large a body has any request answered aside.
    there = api.send("GET", frames, api.admin, plain, content=json.dumps([card] * 400)).content
    assert here == there and len(here) > 256 << 10

    (side,) = (p for p in server.descendants() if "service.server.side_process" in p.cmdline())
    side.kill()
    wait_until(lambda: side.status() == psutil.STATUS_ZOMBIE and side.num_threads() == 1, "its end")
    assert api.post(CHECK, content="4 Pike Levy")["cards"] == {"Pike Levy": 4}
