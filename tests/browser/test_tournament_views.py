"""What an event shows to the room: its public page, the projector and paper."""

import re

from playwright.sync_api import expect

from tests.browser.support import MARKUP, PHONE, assert_accessible
from tests.browser.tournament_support import button, console, open_tab
from tests.support.tournaments import Event


def test_the_public_page_follows_live_hides_drafts_and_keeps_names_as_text(visit, server):
    event = Event(server, [MARKUP, "Zoë", "Cy", "Di"], name=MARKUP, rounds=1, top_cut=2)
    event.pair(1, (MARKUP, "Zoë"), ("Cy", "Di"), publish=False)
    page = visit(f"{event.path}/pairings", viewport=PHONE, color_scheme="dark")
    expect(page.get_by_text("No pairings yet")).to_be_visible()

    event.post("/rounds/1/publish")
    page.get_by_label("Find a name or table").fill("ZOE")
    expect(page.locator(".pairings .name")).to_have_text([MARKUP, "Zoë"])
    event.result(1, MARKUP, 2, 1, reason=MARKUP)
    expect(page.locator(".pairing-score")).to_have_text("2–1")
    assert_accessible(page)

    event.finish(1)
    event.post("/cut", {})
    lists = {"Standings": ".standings", "Bracket": ".bracket", "Log": ".event-log"}
    for tab, selector in lists.items():
        open_tab(page, tab)
        expect(page.locator(selector)).to_contain_text(MARKUP)
        expect(page.locator("main img")).to_have_count(0)
        assert_accessible(page)


def test_prints_list_the_round_and_no_request_names_a_secret(visit, server):
    event = Event(server, ["Zoe", "Ann", MARKUP])
    event.pair(1, ("Zoe", "Ann"), (MARKUP,))
    page = console(visit, event)
    urls = []
    page.on("request", lambda request: urls.append(request.url))
    button(page, "Print").click()
    page.get_by_role("link", name="Pairings by name").click()
    rows = page.locator("tbody tr")
    expect(rows.get_by_role("rowheader")).to_have_text([MARKUP, "Ann", "Zoe"])
    expect(rows.nth(1).get_by_role("cell")).to_have_text(["1", "Zoe"])
    page.emulate_media(media="print")
    expect(page.locator(".masthead")).to_be_hidden()
    page.emulate_media(media="screen")

    page.goto(f"{event.path}/print/tables")
    expect(rows.nth(1).get_by_role("cell")).to_have_text([MARKUP, "Bye", "2–0"])
    page.goto(f"{event.path}/print/slips")
    expect(page.locator(".slip .name")).to_have_text(["Zoe", "Ann"])
    assert_accessible(page)
    page.goto(f"{event.path}/print/standings")
    expect(rows).to_have_count(3)
    page.goto(f"{event.path}/print/sign-up")
    expect(page.locator(".poster")).to_contain_text(event.code)

    page.goto(f"{event.path}/print/sign-in")
    button(page, "Make cards for them").click()
    with page.expect_response("**/token") as issued:
        button(page, "Make new links").click()
    expect(page.get_by_role("img", name="QR code")).to_have_count(3)
    assert_accessible(page)
    event.get("/me", by="Ann", expect=401)
    secrets = (issued.value.json()["token"], event.token, event.code)
    assert [url for url in urls if any(secret in url for secret in secrets)] == []


def test_a_long_field_is_paged_and_the_projector_turns_its_own_pages(visit, server):
    event = Event(server)
    sheet = "\n".join(["Name", *(f"Player {number}" for number in range(1, 121))])
    event.call("POST", "/players/import", content=sheet.encode())
    event.pair(1)
    page = visit(event.path)
    expect(page.locator(".pairings > li")).to_have_count(50)
    button(page, "Next page").click()
    expect(page.locator(".pairings > li")).to_have_count(10)

    # With the page's clock stopped, only the test turns a page.
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    page.goto(f"{event.path}/projector")
    names = page.locator(".wall-room .name")
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"Not started\s*50:00"))
    expect(names.nth(1)).to_have_text("Player 2")
    shown = names.count()
    page.clock.run_for(10_500)
    expect(names.first).to_have_text(f"Player {shown + 1}")
    expect(names.last).to_be_in_viewport(ratio=0.9)
    page.clock.resume()
    event.post("/rounds/1/timer", {"action": "start", "seconds": 0.01})
    expect(page.get_by_role("timer")).to_contain_text("Time is up")
    assert_accessible(page)


def test_an_online_player_opens_their_game_and_others_can_watch_it(visit, server):
    event = Event(server, ["Ann", "Bo"], game="dolven")
    event.pair(1)
    match = event.game(1, "Ann").id
    phone = visit(f"{event.path}/me#token={event.tokens['Ann']}", viewport=PHONE)
    phone.get_by_role("link", name="Open my game").click()
    expect(phone).to_have_url(re.compile(f"/matches/{match}$"))
    expect(phone.get_by_role("region", name="Your move")).to_be_visible()

    phone.goto(f"{event.path}/games")
    watch = phone.get_by_role("link", name="Watch table 1")
    expect(watch).to_have_attribute("href", f"/matches/{match}")
    phone.goto(f"{event.path}/me")
    expect(button(phone, "Offer a draw")).to_be_visible()
    event.player("Ann", "token")
    expect(phone.get_by_text("This link or key no longer works")).to_be_visible()


#: The names that are cut, off the screen, or under 18 pixels high.
UNREADABLE = """() => [...document.querySelectorAll(".wall-room .name")].filter(name => {
    const { right, bottom } = name.getBoundingClientRect();
    const isCut = name.scrollWidth > name.clientWidth + 1 || right > innerWidth;
    return isCut || bottom > innerHeight || parseFloat(getComputedStyle(name).fontSize) < 18;
}).map(name => name.textContent)"""


def test_a_small_projector_shows_long_names_whole_with_drops_and_the_cut(visit, server):
    event = Event(server, rounds=1, top_cut=16)
    names = [f"Maximiliana Featherstonehaugh {number}" for number in range(1, 41)]
    event.call("POST", "/players/import", content="\n".join(["Name", *names]).encode())
    for player in event.get("/players")["players"]:
        event.remember(player["name"], {**player, "token": None})
    event.pair(1, *zip(names[::2], names[1::2], strict=True))
    page = visit(f"{event.path}/projector", viewport={"width": 1280, "height": 720})

    def expect_readable(label):
        expect(page.get_by_role("region", name=label).locator(".name").first).to_be_visible()
        page.evaluate("document.fonts.ready.then(() => {})")
        assert page.evaluate(UNREADABLE) == []

    expect_readable("Tables, by name")
    expect(page.locator(".wall-address")).to_contain_text(event.path)

    event.finish(1)
    event.player(next(iter(event.standings())), "drop")
    expect(page.locator(".wall-room li").first).to_contain_text("Dropped")
    expect(page.get_by_text("those above the line would make the top 16")).to_be_visible()
    expect_readable("Standings")

    event.post("/cut")
    expect_readable("Bracket")
