from playwright.sync_api import expect

from tests.browser.support import PHONE, assert_accessible, expect_board
from tests.support.server import ADMIN


def test_a_new_match_offers_an_even_start_and_a_new_event_suggests_it(server, visit):
    page = visit(f"/#token={ADMIN}", viewport=PHONE)
    page.get_by_role("radio", name="Dolven").check(force=True)
    page.get_by_text("Name, decks, opponents and more").click()
    expect(page.get_by_label("Even start")).not_to_be_checked()
    page.get_by_label("Even start").check()
    assert_accessible(page)
    page.get_by_role("button", name="Play a bot").click()
    expect_board(page)
    expect(page.get_by_text("with extra mana for an even start").first).to_be_attached()

    page.goto("/tournaments/new")
    page.get_by_label("Event name").fill("Runes Cup")
    page.get_by_label("Game", exact=True).select_option("dolven")
    expect(page.get_by_label("Even start (suggested)")).to_be_checked()
    page.get_by_role("button", name="Create the event").click()
    expect(page.get_by_text("Even start: Whoever goes second").first).to_be_visible()
    event = server.api.get("/tournaments/" + page.url.split("/")[4], ADMIN)
    assert event["options"] == {"even_start": True}
