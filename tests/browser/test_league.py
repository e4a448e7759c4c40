"""A league's first weeks: its organizer at a desk, and a member on a phone."""

from playwright.sync_api import expect

from tests.browser.support import (
    MARKUP,
    PHONE,
    assert_accessible,
    expect_board,
    expect_toast,
    open_tools,
)
from tests.browser.tournament_support import button
from tests.support.leagues import League


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def choose_sheet(page, text):
    button(page, "Import a sheet").click()
    sheet = {"name": "sheet.csv", "mimeType": "text/csv", "buffer": text.encode()}
    page.locator("input[type=file]").set_input_files(sheet)


def test_an_organizer_starts_a_league_enters_its_members_and_copies_the_event(server, visit):
    desk = visit(f"/#token={server.api.key('organizer')}")
    link(desk, "New league").click()
    desk.get_by_label("League name").fill("Winter league")
    desk.get_by_label("Points for places").fill("5, 3")
    button(desk, "Create the league").click()

    choose_sheet(desk, f"Name,Email\nAnn Lee,ann@example.org\nBo Chen,\n{MARKUP},\n")
    button(desk, "Import 3 members").click()
    expect_toast(desk, "3 members added")
    link(desk, "Cards").click()
    expect(desk.locator(".sign-in-card .qr")).to_have_count(3)

    link(desk, "Back to the league").click()
    link(desk, "First event").click()
    desk.get_by_label("Event name").fill("Week 1")
    button(desk, "Create the event").click()
    choose_sheet(desk, "Name,Email\nAnnie,ann@example.org\nBo Chen,bo@example.org\nDee,\n")
    expect(desk.get_by_text("Ann Lee, by email")).to_be_visible()
    expect(button(desk, "Import")).to_be_disabled()
    assert_accessible(desk)
    button(desk, "Is Bo Chen").click()
    button(desk, "Import 3 players").click()
    expect_toast(desk, "1 new member")
    expect(desk.get_by_role("dialog")).to_have_count(0)
    desk.get_by_label("League member").select_option(label=MARKUP)
    button(desk, "Add").click()
    expect(desk.get_by_text(f"{MARKUP} is in.")).to_be_visible()
    players = server.api.get(f"/tournaments/{desk.url.split('/')[4]}/players", server.api.admin)
    assert len({player["member"] for player in players["players"]} - {None}) == 4

    link(desk, "Winter league").click()
    button(desk, "Next week's event").click()
    expect(desk.get_by_label("Event name")).to_have_value("Week 2")
    button(desk, "Create the event").click()
    expect(desk.get_by_role("heading", name="Week 2")).to_be_visible()


def test_one_card_takes_a_member_to_their_game_and_their_history(server, visit):
    league = League(server, ["Ann", "Bo"], best_events=8)
    league.played(("Bo", "Ann"), name="Week 1")
    event = league.event(["Bo"], name="Week 2", game="dolven", best_of=1)
    phone = visit(f"{league.path}/me#token={league.tokens['Ann']}", viewport=PHONE)

    link(phone, "Sign up").click()
    expect(phone.get_by_text("You sign up as the league member Ann")).to_be_visible()
    button(phone, "Sign up").click()
    expect(phone.get_by_role("heading", name="Ann")).to_be_visible()
    event.remember("Ann", {"id": event.get("/players")["players"][1]["id"], "token": None})
    event.pair(1, ("Ann", "Bo"))
    game = event.game(1, "Ann")
    phone.goto(game.path)
    expect_board(phone)
    expect(button(open_tools(phone), "Call a judge")).to_be_visible()
    game.concede(1)

    desk = visit(f"{league.path}#token={league.token}")
    link(desk, "Ann").click()
    button(desk, "Adjust points").click()
    desk.get_by_label("Points", exact=True).fill("2")
    desk.get_by_label("Reason").fill("Taught a newcomer")
    button(desk, "Adjust").click()
    expect(desk.get_by_text("Taught a newcomer")).to_be_visible()

    phone.goto(f"{league.path}/me")
    phone.get_by_text("Week 2").click()
    expect(link(phone, "Game 1")).to_have_attribute("href", f"{game.path}/replay")
    assert_accessible(phone)
    link(phone, "Standings").click()
    expect(phone.locator("tr[aria-current]")).to_contain_text("14")
    assert_accessible(phone)
