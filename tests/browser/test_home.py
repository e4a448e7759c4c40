import json

from playwright.sync_api import expect

from tests.browser.support import (
    MARKUP,
    PHONE,
    assert_accessible,
    expect_board,
    expect_toast,
    open_tools,
)
from tests.support.server import ADMIN

NEW_CARD = {
    "id": "second-wind",
    "name": "Second Wind",
    "type": "action",
    "inks": ["Amber"],
    "cost": 1,
    "inkable": True,
    "abilities": [{"trigger": "on_play", "effects": [{"do": "draw"}]}],
}


def first_position(page, api):
    """Of the match that the page goes to, once the page's entropy has brought the deal."""
    expect_board(page)
    return api.get(f"/matches/{page.url.split('/')[4]}", params={"at": 2})


def test_two_clicks_start_a_game_against_a_bot(visit, server):
    page = visit("/", viewport=PHONE, color_scheme="dark")
    page.get_by_label("Wartide").click()
    assert_accessible(page)
    page.get_by_role("button", name="Play a bot").click()

    position = first_position(page, server.api)
    assert (position["game"], position["practice"]) == ("wartide", True)
    assert [bool(seat["bot"]) for seat in position["seats"]] == [False, True]
    expect(open_tools(page).get_by_role("button", name="Concede")).to_be_visible()
    expect(page.get_by_text("deleted after 3 days without a move")).to_be_visible()

    page.goto("/")
    expect(page.get_by_role("heading", name="Your games")).to_be_visible()


def test_a_party_is_seated_behind_its_moderator(visit, server):
    page = visit("/")
    page.get_by_label("Expedition").click()
    page.get_by_text("Name, decks, opponents").click()
    page.get_by_label("Seats", exact=True).select_option("3")
    page.get_by_label("Scenario").select_option("The Winter Pass")
    page.get_by_label("Clock").select_option(label="15 min, plus 5 s a move")
    page.get_by_role("button", name="Play a bot").click()

    position = first_position(page, server.api)
    assert position["table"]["scenario"] == "The Winter Pass"
    seats = position["seats"]
    assert [(seat["name"], seat["team"]) for seat in seats] == [
        ("Moderator", None),
        ("Guest", 0),
        ("Search bot", 0),
    ]
    assert seats[1]["clock_ms"] == 900_000


def test_a_friend_joins_by_link_with_a_checked_list_and_a_name_that_stays_text(visit):
    host = visit("/")
    host.get_by_role("button", name="Invite a friend").click()
    link = host.get_by_label("Invite link: Seat 2").input_value()
    host.get_by_role("button", name="Copy").click()
    expect_toast(host, "Copied.")

    friend = visit(link, viewport=PHONE)
    friend.get_by_label("Your name").fill(MARKUP)
    assert "invite" not in friend.url
    friend.get_by_label("Deck", exact=True).select_option(label="Paste a list…")
    friend.get_by_label("Deck list").fill("4 Pike Levvy")
    expect(friend.get_by_text("not legal yet")).to_contain_text("Pike Levy")
    assert_accessible(friend)
    names = "Pike Levy,Stag Rider,Fen Stalker,Reef Warden,Hedge Scout,Gate Porter,Brine Adept"
    legal = "\r\n".join(f"4 {name}" for name in [*names.split(","), "Shoal Reader"])
    saved = {"name": "deck.txt", "mimeType": "text/plain", "buffer": legal.encode("utf-16")}
    friend.get_by_label("Open a file").set_input_files(saved)
    expect(friend.get_by_text("A legal deck of 32 cards.")).to_be_visible()
    friend.get_by_role("button", name="Take the seat").click()

    for page in (host, friend):
        expect(open_tools(page).get_by_role("log")).to_contain_text(f"{MARKUP} joins.")
        expect_board(page)
        expect(page.get_by_text("without entropy")).to_have_count(0)
        expect(page.get_by_role("heading", level=1)).to_have_text(f"Guest vs {MARKUP}")
        expect(page.locator("main img[src=x]")).to_have_count(0)


def test_an_export_opens_as_a_replay_and_a_damaged_one_is_explained(visit, server):
    match = server.api.new_match(reveal="end")
    match.play(3)
    match.concede()
    export = match.export()
    page = visit("/")

    def choose(content):
        file = {"name": "match.jsonl", "mimeType": "text/plain", "buffer": content}
        page.get_by_label("Choose an export").set_input_files(file)

    choose(export.replace(b'"seat:', b'"sect:', 1))
    expect(page.get_by_role("alert")).to_contain_text("The log fails at")
    choose(export)
    expect(page.get_by_text("Event 1 of 5")).to_be_visible()
    assert match.id not in page.url


def test_an_admin_signs_in_by_link_imports_cards_and_makes_and_revokes_a_key(visit, server):
    page = visit(f"/#token={ADMIN}")
    page.get_by_role("button", name="New key").click()
    assert ADMIN not in page.url
    page.get_by_label("Who is it for?").fill("Floor judge")
    page.get_by_role("button", name="Make the key").click()
    token = (
        page.get_by_label("Sign-in link", exact=True).input_value().partition("/judge#token=")[2]
    )
    assert server.api.get("/whoami", token)["role"] == "judge"
    page.keyboard.press("Escape")

    def choose_cards(cards):
        file = {
            "name": "cards.json",
            "mimeType": "text/plain",
            "buffer": json.dumps(cards).encode(),
        }
        page.get_by_label("Choose a card file").set_input_files(file)

    page.get_by_label("Cards for").select_option("dolven")
    choose_cards([{}])
    expect(page.get_by_role("alert")).to_contain_text("missing")
    page.get_by_label("Cards for").select_option("lorcana")
    choose_cards([NEW_CARD])
    expect(page.get_by_text("Imported 1 playable card.")).to_be_visible()
    expect(page.get_by_role("link", name="New event")).to_have_attribute("href", "/tournaments/new")
    assert_accessible(page)

    page.get_by_role("button", name="Revoke Floor judge").click()
    page.get_by_role("button", name="Revoke", exact=True).click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    server.api.get("/whoami", token, expect=401)


def test_an_organizer_makes_an_unlisted_event_archives_it_and_deletes_it(visit, server):
    page = visit(f"/tournaments/new#token={server.api.key('organizer')}")
    page.get_by_label("Event name").fill("Trial run")
    page.get_by_text("Start, capacity").click()
    page.get_by_label("Unlisted").check()
    page.get_by_role("button", name="Create the event").click()
    page.get_by_role("link", name="Settings").click()
    expect(page.get_by_role("button", name="List it again")).to_be_visible()
    assert server.api.get("/tournaments")["tournaments"] == []
    page.get_by_role("button", name="Archive").click()
    expect(page.get_by_role("button", name="Bring it back")).to_be_visible()
    path = page.url.removeprefix(server.url).removesuffix("/settings")

    page.goto("/")
    expect(page.get_by_text("No events yet")).to_be_visible()
    page.get_by_label("Archived events").check()
    page.get_by_role("link", name="Trial run").click()
    page.get_by_role("link", name="Settings").click()
    page.get_by_role("button", name="Delete", exact=True).click()
    page.get_by_role("button", name="Delete the event").click()

    page.wait_for_url(f"{server.url}/")
    server.api.get(path, expect=404)


def test_the_reference_lists_every_route_and_asks_no_other_host(visit, server):
    page = visit("/docs", viewport=PHONE)
    paths = server.api.get("/openapi.json")["paths"].values()
    routes = sum(method != "parameters" for path in paths for method in path)
    expect(page.locator(".route:not(.type)")).to_have_count(routes)

    page.get_by_label("Find a route").fill("post rewind abandoned")
    page.get_by_text("/matches/{match_id}/rewind").click()
    expect(page.locator(".route[open]")).to_contain_text('"keep" | "reshuffle"')
    assert_accessible(page)
    page.get_by_label("Find a route").fill("lorcana quested")
    page.get_by_text("Lorcana: facts").click()
    expect(page.locator("#LorcanaFact")).to_contain_text("quested card, id, seat")
    fetched = page.evaluate("performance.getEntriesByType('resource').map(entry => entry.name)")
    assert {url.startswith(server.url) for url in fetched} == {True}
