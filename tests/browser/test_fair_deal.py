"""The pages' part in a fair deal, which nobody has to ask for."""

import re

from playwright.sync_api import expect

from tests.browser.support import PHONE, assert_accessible, expect_board, seat_link
from tests.browser.tournament_support import button
from tests.support.forging import logs_of
from tests.support.server import ADMIN, wait_until
from tests.support.tournaments import Event


def kept(page, match):
    return page.evaluate(
        "async (id) => (await import('/static/match/entropy.js')).entropyKept(id)", match.id
    )


def lose_first_entropy(page, match):
    """Open the seat while its entropy cannot get through. Gives what the page tried to send."""
    page.route("**/ready", lambda route: route.abort())
    with page.expect_request("**/ready") as sent:
        page.goto(seat_link(match, 0))
    page.goto("/")
    page.unroute_all(behavior="wait")
    return sent.value.post_data_json["entropy"]


def test_a_device_keeps_the_signed_head_first_and_sends_the_same_entropy_again(visit, server):
    match = server.api.new_match(fair_deal=True)
    page = visit("/", viewport=PHONE)
    lost = lose_first_entropy(page, match)
    (before,) = kept(page, match)
    head = server.api.get(f"{match.path}/receipt")
    assert before["head"] == {name: head[name] for name in ("seq", "hash", "signed")}
    assert before["entropy"] == lost

    with page.expect_response("**/ready"):
        page.goto(match.path)

    expect(page.get_by_role("status").filter(has_text="waiting for Player 1")).to_be_visible()
    assert_accessible(page)
    match.ready(1)
    expect_board(page)
    ((_, _, given, _),) = logs_of(match.export())
    (after,) = kept(page, match)
    assert given["data"]["entropy"] == after["entropy"] == before["entropy"]
    assert re.fullmatch("[0-9a-f]{64}", after["entropy"])
    assert after["receipt"]["seq"] == 2


def test_a_server_that_shows_another_head_gets_other_entropy(visit, server):
    match = server.api.new_match(fair_deal=True)
    another = {**server.api.get(f"{match.path}/receipt"), "hash": "0" * 64}
    page = visit("/")
    page.route("**/receipt", lambda route: route.fulfill(json=another))
    lose_first_entropy(page, match)

    with page.expect_response("**/ready"):
        page.goto(match.path)

    first, second = kept(page, match)
    assert first["committed"]["hash"] == "0" * 64
    assert first["entropy"] != second["entropy"]


def test_a_new_online_event_deals_fairly_before_its_players_open_their_games(visit, server):
    desk = visit(f"/tournaments/new#token={ADMIN}")
    desk.get_by_label("Event name").fill("Runes Cup")
    desk.get_by_label("Online").check(force=True)
    expect(desk.get_by_label("Fair deal")).to_be_checked()
    with desk.expect_request("**/api/v1/tournaments") as sent:
        button(desk, "Create the event").click()
    assert sent.value.post_data_json["fair_deal"] is True
    event = Event(server, ["Ann", "Bo"], game="dolven", fair_deal=True)
    phone = visit(f"{event.path}/me#token={event.tokens['Ann']}", viewport=PHONE)

    with phone.expect_response("**/ready"):
        event.pair(1, ("Ann", "Bo"))

    first = event.game(1, "Ann")
    assert first.ready(1)["status"] == "playing"
    phone.get_by_role("link", name="Open my game").click()
    expect_board(phone)
    with phone.expect_response("**/ready"):
        first.concede(1)
    assert phone.url.endswith(first.id)
    wait_until(lambda: event.game(1, "Ann").position()["deal"]["awaited"] == [1], "Ann's entropy")


def test_a_device_knows_the_other_deals_that_its_player_had_for_a_game(visit, server):
    event = Event(server, "ABCD", game="dolven", fair_deal=True)
    phone = visit(f"{event.path}/me#token={event.tokens['A']}", viewport=PHONE)
    with phone.expect_response("**/ready"):
        event.pair(1, "AB", "CD")
    void = event.game(1, "A")

    event.post("/rounds/1/unpair")
    event.pair(1, "AC", "BD")

    ask = "async (at) => (await import('/static/match/entropy.js')).otherDealsKept(at)"
    assert phone.evaluate(ask, event.game(1, "A").position()) == [void.id]
    assert phone.evaluate(ask, event.game(1, "B").position()) == []
