"""From the home page, or an invite, to one's own game, event or desk."""

import json
import re

from playwright.sync_api import expect

from tests.browser.support import PHONE, assert_accessible, expect_board, seat_link
from tests.browser.tournament_support import button
from tests.support.tournaments import Event


def test_a_player_finds_their_event_and_an_old_unfinished_game(visit, server):
    event = Event(server, ["Ann"], name="Harvest Cup")
    page = visit(f"/#token={event.tokens['Ann']}", viewport=PHONE)
    matches = [server.api.new_match(first=0) for _ in range(5)]
    for at, match in enumerate(matches):
        holder = {"role": "seat", "id": "0", "scope": match.id, "savedAt": at}
        stored = json.dumps(holder | {"token": match.tokens[0]})
        page.evaluate(f"localStorage['turnback.token.seat.{match.id}.0'] = {json.dumps(stored)}")
    for match in matches[1:]:
        match.concede()
    page.reload()

    games = page.locator("section", has=page.get_by_role("heading", name="Your games"))
    expect(games.get_by_role("link")).to_have_attribute("href", matches[0].path)
    expect(games).to_contain_text("Your move")
    own = page.get_by_role("link", name=re.compile("Harvest Cup.*Ann"))
    expect(own).to_have_attribute("href", f"{event.path}/me")
    for step in ("Join", "Organizer's key", "Judge's key"):
        expect(button(page, step)).to_be_in_viewport()


def test_staff_are_led_to_their_console_and_their_calls(visit, server):
    event = Event(server, "AB", token=server.api.key("organizer"))
    event.pair(1, "AB")
    event.post("/rounds/1/tables/1/disputes", {"reason": "A question"}, by="A")

    page = visit(f"/#token={event.token}", viewport=PHONE)

    expect(page.locator(".step").first).to_contain_text("Saturday is in round 1.")
    expect(page.get_by_role("link", name="Open the console")).to_have_attribute("href", event.path)
    expect(page.get_by_role("region", name="Judge")).to_contain_text("1 call is waiting.")


def test_a_pasted_list_is_offered_its_mode_and_outlasts_the_change(visit, server):
    starter = server.api.get("/games/lorcana/decks", params={"mode": "official"})["starters"][0]
    cards = server.api.get("/games/lorcana/cards", params={"limit": 1000})["cards"]
    names = {card["id"]: card["full_name"] for card in cards}
    pasted = "\n".join(f"{copies} {names[card]}" for card, copies in starter["cards"].items())
    page = visit("/")
    page.get_by_label("Lorcana").check()
    page.get_by_text("Name, decks, opponents").click()
    page.get_by_label("Deck", exact=True).first.select_option(label="Paste a list…")
    page.get_by_label("Deck list").fill(pasted)
    button(page, "Play a bot").click()
    expect(page.get_by_role("alert")).to_be_visible()

    button(page, "Switch to Official").click()

    expect(page.get_by_text("A legal deck of 60 cards")).to_be_visible()
    expect(page.get_by_label("Deck list")).to_have_value(pasted)
    expect(page.get_by_role("alert")).to_have_count(0)


def test_an_invite_names_the_team_and_its_host_can_call_the_match_off(visit, server):
    host = visit("/")
    host.get_by_label("Wartide").check()
    host.get_by_text("Name, decks, opponents").click()
    host.get_by_label("Your name").fill("Ann")
    host.get_by_label("Mode").select_option("2v2")
    host.get_by_role("combobox", name="Seat 3, team A").select_option("invite")
    button(host, "Start the match").click()
    link = host.get_by_label("Invite link: Seat 3, team A").input_value()

    friend = visit(link, viewport=PHONE)
    expect(friend.get_by_text("Seat 3, team A")).to_be_visible()
    expect(friend.get_by_text("You play with Ann, against Search bot 1 and")).to_be_visible()
    assert_accessible(friend)

    button(host, "Call off the match").click()
    button(host, "Call it off").click()
    host.wait_for_url(f"{server.url}/")
    friend.reload()
    expect(friend.get_by_text("This match was called off")).to_be_visible()


def test_a_used_invite_opens_its_own_seat_and_a_new_tab_asks_whose_it_is(visit, server):
    match = server.api.new_match(seats=[{"name": "Ann"}, {"invite": True}])
    invite = f"{match.path}#invite={match.created['seats'][1]['invite']}"
    page = visit(invite)
    page.get_by_label("Your name").fill("Bo")

    # The seat is taken, and the page is closed before it has the answer.
    page.route("**/join", lambda route: route.fetch() and route.abort())
    with page.expect_event("requestfailed"):
        button(page, "Take the seat").click()
    first = visit("about:blank", beside=page)
    page.close()
    first.goto(seat_link(match, 0))
    expect_board(first)

    first.goto(invite)
    expect(first.get_by_label("This tab plays")).to_have_value("1")

    fresh = visit(match.path, beside=first)
    expect(button(fresh, "Play as Ann")).to_be_visible()
    expect(button(fresh, "Play as Bo")).to_be_visible()
    button(fresh, "Just watch").click()
    expect_board(fresh)
    expect(fresh.locator(".hand .face")).to_have_count(0)
