"""What one move of real play costs: round trips, views and polls, with the hub running."""

import json
from collections import Counter

import pytest
import redis

from projections.match import live
from service.api.matches.streaming import MatchFeed
from tests.support.api import MatchClient
from tests.support.bridged import Exchange, on_loop
from tests.support.server import wait_until
from tests.support.tournaments import Event
from tests.support.world import World


class Table:
    """A clocked game of an online event, whose next move is known beforehand."""

    def __init__(self, world):
        self.world = world
        self.event = Event(world, "ABCD", game="dolven", clock={"bank_s": 600})
        self.event.pair(1, "AB", "CD")
        self.game = self.event.game(1, "A")
        self.game.step()
        self.elsewhere = MatchClient(world.another_web_process(), self.game.id, self.game.tokens)
        self.streams = []

    def watch(self, token=None, path=None):
        headers = {"authorization": f"Bearer {token}"} if token else {}
        target = f"/api/v1{path or self.game.path}/stream"
        stream = Exchange("GET", target, headers, stays=True)
        stream.served = stream.start(self.world.bridge)
        self.streams.append(stream)
        wait_until(lambda: stream.chunks, "a stream to open")
        return stream

    def settle(self):
        """Until the hub is subscribed, and has made the polls that follow from that."""
        hub, channel = (
            self.world.bridge._hub,
            self.world.runtime.matches.stream(self.game.id).channel,
        )
        wait_until(lambda: self.world.client.pubsub_numsub(channel)[0][1], "the subscription")
        quiet = []

        def is_quiet():
            quiet.append(not hub._stale and not hub._being_polled)
            return quiet[-3:] == [True] * 3

        wait_until(is_quiet, "the hub to settle")

    def think(self, seconds):
        """The relay and the web process beat meanwhile."""
        for _ in range(seconds):
            self.world.now_ms += 1000
            self.world.beat()

    def next_move(self):
        seat, decision = self.elsewhere.open_decision()
        return seat, decision["id"], decision["actions"][0]["action"]

    def all_hold(self, seq):
        wait_until(lambda: all(last(s)["seq"] == seq for s in self.streams), f"position {seq}")


def last(stream):
    return json.loads(b"".join(stream.chunks).rpartition(b"data: ")[2].partition(b"\n")[0])


@pytest.fixture
def table(redis_client, redis_url):
    world = World(redis_client, redis_url=redis_url)
    world.beat()
    background = on_loop(world.bridge.run_background())
    table = Table(world)
    yield table
    for stream in table.streams:
        stream.leave()
    background.cancel()


def count_calls(monkeypatch, owner, name, key):
    counts, real = Counter(), getattr(owner, name)

    def counted(*arguments, **options):
        counts[key(*arguments)] += 1
        return real(*arguments, **options)

    monkeypatch.setattr(owner, name, counted)
    return counts


def test_a_clocked_tournament_move_after_thought_is_one_round_trip(table, monkeypatch):
    for token in (*table.game.tokens, None):
        table.watch(token)
    table.settle()
    table.think(5)
    move = table.next_move()
    connection = redis.connection.AbstractConnection
    trips = count_calls(monkeypatch, connection, "send_packed_command", lambda *_: "sent")

    receipt = table.game.answer(*move)
    table.all_hold(receipt["seq"])

    assert trips["sent"] == 1
    assert receipt["seats"][move[0]]["clock_ms"] == 595_000


def test_each_viewers_position_is_built_once_and_a_crowd_shares_a_feed(table, monkeypatch):
    seats = [table.watch(token) for token in table.game.tokens]
    crowd = [table.watch() for _ in range(8)]
    at_table = [table.watch(path=f"{table.event.path}/rounds/1/tables/1") for _ in range(8)]
    table.settle()
    move = table.next_move()
    built = count_calls(monkeypatch, live, "position", lambda match, record, viewer: viewer)
    asked = count_calls(monkeypatch, MatchFeed, "from_memory", lambda *_: "from memory")
    polls = count_calls(monkeypatch, MatchFeed, "poll", lambda *_: "polled")

    receipt = table.game.answer(*move)
    table.all_hold(receipt["seq"])

    assert list(built.values()) == [1, 1, 1]
    assert (asked["from memory"], polls["polled"]) == (4, 0)
    assert [last(seat) for seat in seats] == [table.elsewhere.position(seat) for seat in (0, 1)]
    assert all(last(stream) == table.elsewhere.position() for stream in crowd + at_table)
    assert at_table[0].chunks[-1].startswith(f"id: {table.game.id}:{receipt['seq']}\n".encode())


def test_streams_miss_nothing_when_moves_come_through_two_processes(table):
    stream = table.watch(table.game.tokens[1])
    table.settle()

    for through in (table.game, table.elsewhere, table.elsewhere, table.game, table.game):
        through.answer(*table.next_move())
    table.all_hold(7)

    lines = b"".join(stream.chunks).splitlines()
    sent = [json.loads(line[6:]) for line in lines if line.startswith(b"data: ")]
    assert sent == [table.game.position(1, at=seq) for seq in range(2, 8)]


def test_a_players_token_that_was_replaced_elsewhere_neither_moves_nor_gets_the_next_view(table):
    seat, decision, action = table.next_move()
    stream = table.watch(table.game.tokens[seat])
    table.settle()
    reissue = f"{table.event.path}/players/{table.event.ids['AB'[seat]]}/token"

    fresh = table.elsewhere.api.post(reissue, table.world.api.admin)["token"]

    assert table.game.answer(seat, decision, action, expect=401)["code"] == "bad_token"
    table.game.tokens[seat] = fresh
    assert table.game.answer(seat, decision, action)["seq"] == 3
    stream.served.result(10)
    assert last(stream)["seq"] == 2


@pytest.mark.parametrize("sent", ["the same again", "illegal", "malformed"])
def test_a_replaced_token_gets_401_for_a_move_that_stores_nothing(table, sent):
    seat, decision, action = table.next_move()
    receipt = table.game.answer(seat, decision, action)
    reissue = f"{table.event.path}/players/{table.event.ids['AB'[seat]]}/token"
    table.elsewhere.api.post(reissue, table.world.api.admin)
    answers = {
        "the same again": (decision, action),
        "illegal": (receipt["seq"], {"type": "nonsense"}),
        "malformed": ("one", action),
    }

    table.game.answer(seat, *answers[sent], expect=401)


def test_an_outage_is_credited_though_an_earlier_beat_is_remembered(table):
    table.think(1)
    move = table.next_move()

    table.world.now_ms += 20_000
    table.world.worker.heartbeat.beat("relay")

    assert table.game.answer(*move)["seats"][move[0]]["clock_ms"] == 599_000
