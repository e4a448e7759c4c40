"""Streams and uploads: who has room, and what happens to those that stall."""

import socket
from contextlib import suppress

import pytest

from service.metrics.folder import metrics_folder
from tests.support.bridged import Exchange, on_loop
from tests.support.server import wait_until
from tests.support.tournaments import Event
from tests.support.world import World

MEGABYTE = 1 << 20


@pytest.fixture
def begin():
    """Starts an exchange, which lasts until the end of the test."""
    started = []

    def start(world, method, path, token=None, address="10.0.0.1:1", length=0, **options):
        headers = {"authorization": f"Bearer {token}"} if token else {}
        headers["content-length"] = str(length)
        exchange = Exchange(method, f"/api/v1{path}", headers, stays=True, **options)
        exchange.scope.client = address
        started.append(exchange.start(world.bridge))
        return exchange

    yield start
    for each in started:
        each.cancel()


def status(exchange):
    return wait_until(lambda: exchange.status, "an answer", every_s=0.002)


def test_watchers_leave_room_for_other_addresses_and_for_players(redis_client, begin):
    world = World(redis_client, max_streams=12, streams_per_address=5)
    event = Event(world, "AB", game="dolven")
    event.pair(1, "AB")
    friendly = world.api.new_match()
    practice = world.api.post("/matches", json={"game": "dolven", "seats": [{}, {}]})

    def opens(address, path=friendly.path, token=None):
        return status(begin(world, "GET", f"{path}/stream", token, f"{address}:1")) == 200

    assert [opens("10.0.0.1") for _ in range(6)] == [True] * 5 + [False]
    assert [opens("10.0.0.2") for _ in range(5)] == [True] * 4 + [False]
    assert not opens("10.0.0.3", f"/matches/{practice['id']}", practice["seats"][0]["token"])
    assert opens("10.0.0.1", event.game(1, "A").path, event.tokens["A"])
    assert opens("10.0.0.1", token=friendly.tokens[0])
    assert opens("10.0.0.1", token=world.api.admin)
    assert world.api.get(f"{event.path}/stream", event.tokens["B"], expect=503)["code"] == (
        "too_many_streams"
    )


@pytest.mark.parametrize(("path", "length"), [("/matches", 40), ("/matches/import", 4 * MEGABYTE)])
def test_a_body_that_stalls_gets_a_problem(world, begin, monkeypatch, path, length):
    monkeypatch.setattr("service.server.uploads.STALLED_AFTER_S", 0.05)

    stalled = begin(world, "POST", path, length=length, body=b"{", stalls=True)

    assert status(stalled) == 408
    assert b'"code":"request_timeout"' in stalled.chunks[0]


def test_stalled_uploads_hold_only_the_room_of_their_own_address(world, api, begin):
    export = api.new_match().export() + b"\n" * 2 * MEGABYTE

    def upload(body, address="10.0.0.1:1", token=None, stalls=False):
        options = {"length": len(body) + stalls, "body": body, "stalls": stalls}
        return begin(world, "POST", "/matches/import", token, address, **options)

    for _ in range(8):
        upload(b"{", stalls=True)
    assert status(upload(export)) == 201

    nearly_whole = [upload(b" " * (7 * MEGABYTE + 500_000), stalls=True) for _ in range(3)]
    wait_until(lambda: any(each.status for each in nearly_whole), "a refusal")
    assert {each.status for each in nearly_whole} == {None, 429}
    assert status(upload(export)) == 429
    assert status(upload(export, "10.0.0.2:1")) == 201
    assert status(upload(export, token=api.admin)) == 201


def test_only_staff_may_upload_more_than_8_mib_and_it_is_refused_unread(world, api, begin):
    export = api.new_match().export() + b"\n" * 8 * MEGABYTE

    refused = begin(world, "POST", "/matches/import", length=len(export), body=TimeoutError())

    assert status(refused) == 413 and b"without a staff key" in refused.chunks[0]
    assert api.post("/matches/import", api.admin, content=export)["imported"]


@pytest.fixture
def connection():
    """Both ends, and the client's address as granian gives it."""
    with (
        socket.create_server(("127.0.0.1", 0)) as listener,
        socket.create_connection(listener.getsockname()) as client,
        listener.accept()[0] as served,
    ):
        yield client, served, f"127.0.0.1:{client.getsockname()[1]}"


@pytest.mark.parametrize("route", ["stream?after=0", "frames?limit=1000"])
@pytest.mark.parametrize("reads", [True, False])
def test_a_long_answer_waits_for_its_reader_and_an_unread_one_is_cut_off(
    world, api, begin, connection, monkeypatch, route, reads
):
    monkeypatch.setattr("service.server.backlog.UNREAD_FOR_S", 0.1)
    match = api.new_match(seats=[{"bot": "random"}] * 2, seed="long")
    world.work()
    last = b'"seq":%d,' % match.position()["seq"]
    _, served, address = connection
    served.setblocking(False)

    def is_shut():
        with suppress(BlockingIOError):
            return served.recv(1) == b""

    with suppress(BlockingIOError):
        while not reads:
            served.send(b"." * 65536)
    hub = on_loop(world.bridge._hub.run())
    try:
        answer = begin(world, "GET", f"{match.path}/{route}", address=address)
        wait_until(lambda: is_shut() or last in b"".join(answer.chunks), "the end")
    finally:
        hub.cancel()

    sent = sum(map(len, answer.chunks))
    assert (sent > 256 << 10, bool(is_shut())) == (reads, not reads)


def test_a_start_removes_the_metrics_of_a_killed_server_and_not_of_a_live_one(
    tmp_path, monkeypatch
):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    left_behind = tmp_path / "turnback-metrics-killed"
    left_behind.mkdir()
    (left_behind / "locked").touch()

    with metrics_folder() as first, metrics_folder() as second:
        assert set(tmp_path.iterdir()) == {first, second}
    assert list(tmp_path.iterdir()) == []
