"""Many phones at one event: what each is sent, what is built once, and what is not refused."""

import base64
import gzip
import json
from types import SimpleNamespace
from unittest.mock import Mock

import pytest
import redis

from projections.errors import UnauthorizedError
from service.api.feeds import FEED, Shared
from service.api.tournaments import page_streams, pages
from tests.support.bridged import Exchange, on_loop
from tests.support.server import wait_until
from tests.support.tournaments import Event
from tests.support.world import World

NO_WAIT = {"Prefer": "wait=0"}


def messages(data):
    """Each as its id and its data."""
    blocks = [block.split("\n") for block in data.decode().split("\n\n") if block.startswith("id")]
    return [(lines[0][4:], json.loads(lines[1][6:])) for lines in blocks]


class Phone:
    """An open stream whose feed the test polls, and the pages as a client would hold them."""

    def __init__(self, event, path, by=None):
        headers = {"Authorization": f"Bearer {event.tokens[by]}"} if by else {}
        app = event.world.app
        with app.test_request_context(f"/api/v1{event.path}{path}", headers=headers) as context:
            response = app.full_dispatch_request()
            self.feed = context.request.environ[FEED].feed
        self.pages = {}
        self.take(response.data)

    def poll(self):
        return self.take(self.feed.poll(Shared()).data)

    def take(self, data):
        for _, sent in messages(data):
            for name, packed in sent.get("gzipped", {}).items():
                self.pages[name] = json.loads(gzip.decompress(base64.b64decode(packed)))
            for path, value in sent.get("changes", ()):
                *way, last = ["me", *path]
                holder = self.pages
                for key in way:
                    holder = holder[key]
                if last == len(holder):
                    holder.append(None)
                holder[last] = value
        return data


@pytest.fixture
def clock(monkeypatch):
    """The time that paces others' news. It stands still unless a test moves it."""
    clock = SimpleNamespace(now=1000.05, monotonic=lambda: clock.now)
    monkeypatch.setattr(page_streams, "time", clock)
    return clock


@pytest.fixture
def event(world, clock):
    event = Event(world, "ABCDEF", rounds=3)
    event.world = world
    event.pair(1, "AB", "CD", "EF")
    return event


def test_a_phone_hears_of_its_own_table_at_once_and_of_others_once_a_period(event, clock):
    phone = Phone(event, "/me/stream", "A")
    assert phone.pages["me"] == event.get("/me", by="A")

    event.result(1, "C", by="C")
    assert phone.poll() == b""
    event.result(1, "D", 0, 2, by="D")
    assert phone.poll() == b""
    clock.now += 1
    assert b'"name' not in phone.poll()
    assert phone.pages["me"]["standing"]["rank"] > 1

    event.result(1, "B", by="B")
    phone.poll()
    assert phone.pages["me"]["opponent_report"]["wins_b"] == 2
    assert phone.pages["me"] == event.get("/me", by="A")


def test_a_tables_news_is_not_lost_to_a_poll_that_storage_cuts_short(event, monkeypatch):
    phone = Phone(event, "/me/stream", "A")
    event.result(1, "B", by="B")

    with monkeypatch.context() as patch, pytest.raises(redis.ConnectionError):
        patch.setattr(event.world.runtime.store, "read", Mock(side_effect=redis.ConnectionError))
        phone.poll()

    phone.poll()
    assert phone.pages["me"]["opponent_report"]["wins_b"] == 2


def next_round(event):
    event.finish(1)
    event.pair(2)


@pytest.mark.parametrize(
    "change",
    [
        next_round,
        lambda event: event.call("PATCH", "", {"name": "Sunday"}),
        lambda event: event.call("PATCH", f"/players/{event.ids['B']}", {"name": "Bea"}),
        lambda event: event.call("PATCH", f"/players/{event.ids['A']}", {"deck_check": "passed"}),
        lambda event: event.post("/rounds/1/unpair", {"reason": "Wrong"}),
        lambda event: event.post("/rounds/1/timer", {"action": "extend", "seconds": 9, "table": 1}),
        lambda event: event.post("/rounds/1/tables/1/disputes", {"reason": "Slow"}, by="B"),
        lambda event: event.call("PUT", "/rounds/1/tables", {"tables": event.seating("BC", "DE")}),
        lambda event: event.player("B", "drop"),
    ],
)
def test_whatever_concerns_a_player_reaches_their_page_without_a_wait(event, change):
    event.call("PATCH", "", {"round_minutes": 50})
    phone = Phone(event, "/me/stream", "A")

    change(event)

    assert phone.poll()
    assert phone.pages["me"] == event.get("/me", by="A")


@pytest.mark.parametrize("path", ["/me/stream", "/stream", "/pages/stream"])
def test_a_replaced_token_is_sent_nothing_more(event, path):
    phone = Phone(event, path, "A")
    event.player("A", "token")

    with pytest.raises(UnauthorizedError):
        phone.poll()


def test_public_pages_are_sent_when_they_change_and_never_show_a_draft(event, clock):
    phone = Phone(
        event, "/pages/stream?page=standings&page=rounds/2&page=players&page=rounds/latest", "A"
    )
    assert set(phone.pages) == {"tournament", "standings", "players", "rounds/latest"}
    assert phone.pages["players"] == event.get("/players", by="")

    event.result(1, "C")
    assert phone.poll() == b""
    clock.now += 1
    ((_, sent),) = messages(phone.poll())
    assert set(sent["gzipped"]) == {"tournament", "standings", "rounds/latest"}
    assert phone.pages["standings"]["standings"][0]["name"] == "C"

    event.finish(1)
    event.pair(2, publish=False)
    phone.poll()
    assert phone.pages["rounds/2"]["tables"] == []
    assert phone.pages["rounds/latest"]["number"] == 1
    event.post("/rounds/2/publish")
    phone.poll()
    assert len(phone.pages["rounds/2"]["tables"]) == 3
    assert phone.pages["rounds/latest"] == phone.pages["rounds/2"]


def test_a_public_page_is_built_once_for_each_change(event, monkeypatch):
    built, build = [], pages.standings_view
    monkeypatch.setattr(pages, "standings_view", lambda reader: built.append(1) or build(reader))

    for by in ("", "A", "B", ""):
        event.standings(by=by)
    Phone(event, "/pages/stream?page=standings")
    event.result(1, "B", by="B")
    assert event.points(by="")["B"] == 0
    assert len(built) == 1

    event.result(1, "A", 0, 2, by="A")
    assert event.points(by="")["B"] == event.points(by="A")["B"] == 3
    event.player("B", "erase")
    assert "B" not in event.standings(by="")
    assert len(built) == 3


def test_what_staff_or_a_player_were_shown_is_not_handed_to_the_public(event):
    event.finish(1)
    event.pair(2, publish=False)

    assert len(event.round(2)["tables"]) == 3
    assert "deck" in event.get("/players", by="A")["players"][0]

    assert event.round(2, by="")["tables"] == event.round(2, by="A")["tables"] == []
    assert "deck" not in event.get("/players", by="")["players"][0]


def test_an_address_may_read_present_public_pages_ten_times_as_often(redis_client):
    event = Event(World(redis_client, rate_limit="1"), "AB")
    event.pair(1)

    # An address has 40 requests at once at this limit.
    for path in ("", "/standings", "/rounds/1", "/players", "/stream", "/pages/stream") * 20:
        assert event.api.send("GET", event.path + path).status_code == 200
    past = (event.api.send("GET", f"{event.path}/standings?at=1").status_code for _ in range(80))
    assert 429 in past


@pytest.mark.parametrize("path", ["/me/stream", "/pages/stream", "/stream"])
def test_a_stream_can_be_polled_even_when_the_server_is_full_of_them(redis_client, path):
    world = World(redis_client, max_streams=1)
    event = Event(world, "AB")
    event.pair(1)
    held = Exchange("GET", f"/api/v1{event.path}/stream", stays=True)
    held.start(world.bridge)
    wait_until(lambda: held.chunks, "the stream to open")

    def poll(**headers):
        sent = event.api.send("GET", event.path + path, event.tokens["A"], NO_WAIT | headers)
        assert sent.status_code == 200
        return messages(sent.content)

    ((last, _),) = poll()
    assert poll(**{"Last-Event-ID": last}) == []
    event.result(1, "A")
    assert len(poll(**{"Last-Event-ID": last})) == 1
    held.leave()


def test_a_polled_table_goes_on_to_its_next_game(world):
    event = Event(world, "AB", game="dolven", best_of=3)
    event.pair(1)
    first = event.lose_game(1, "A")
    headers = NO_WAIT | {"Last-Event-ID": f"{first.id}:{first.position()['seq']}"}

    sent = event.api.send("GET", f"{event.path}/rounds/1/tables/1/stream", headers=headers)

    assert [position["tournament"]["game"] for _, position in messages(sent.content)] == [2]


def test_an_open_page_shows_that_an_online_player_is_present(world, clock):
    event = Event(world, "AB", game="dolven")
    event.world = world
    phone = Phone(event, "/me/stream", "A")
    world.pass_time(60)

    event.pair(1)
    phone.poll()

    assert phone.pages["me"]["match"] == event.game(1, "A").id
    seen = [world.runtime.presence.seen_since(event.id, event.ids[n], world.now_ms) for n in "AB"]
    assert seen == [True, False]


def big_event(world):
    event = Event(world, "A")
    event.world = world
    names = "\n".join(["Name", *(f"Player {number}" for number in range(79))])
    event.api.post(f"{event.path}/players/import", event.token, content=names)
    event.pair(1)
    return event


def test_in_a_big_event_a_result_comes_at_once_and_its_standing_a_moment_later(world, clock):
    event = big_event(world)
    phone = Phone(event, "/me/stream", "A")

    event.result(1, "A")
    batch = phone.feed.poll(Shared())
    ((last, _),) = messages(phone.take(batch.data))
    assert phone.pages["me"]["table"]["status"] == "confirmed"
    assert 0 < batch.again_in_s <= 1

    headers = NO_WAIT | {"Last-Event-ID": last}
    resumed = event.api.send("GET", f"{event.path}/me/stream", event.tokens["A"], headers)
    assert b'"points":3' in resumed.content
    clock.now += 1
    phone.poll()
    assert phone.pages["me"]["standing"]["points"] == 3
    assert phone.pages["me"] == event.get("/me", by="A")


def test_a_big_events_stream_gathers_results_and_skips_none(world):
    event = big_event(world)
    first = event.get()["seq"]
    hub = on_loop(world.bridge._hub.run())
    stream = Exchange("GET", f"/api/v1{event.path}/stream", stays=True)
    stream.start(world.bridge)
    wait_until(lambda: stream.chunks, "the stream to open")

    event.finish(1)

    def received():
        return [news["seq"] for _, news in messages(b"".join(stream.chunks))]

    wait_until(lambda: first + 40 in received(), "the last result")
    assert received() == list(range(first, first + 41))
    stream.leave()
    hub.cancel()
