from playwright.sync_api import expect

from tests.browser.support import PHONE, expect_board, seat_link


def test_a_card_that_cannot_be_played_says_why_when_pointed_at_or_tapped(server, visit):
    match = server.api.new_match("lorcana", mode="official", first=0)
    # With no ink yet, nothing in the first hand can be paid for.
    while (position := match.position(0))["table"]["phase"] != "main":
        match.step()
    why = position["decision"]["unplayable"][0]
    page = visit(seat_link(match, 0))
    expect_board(page)
    card = page.locator(f'.board [data-card="{why["card"]}"]')
    card.hover()
    expect(page.locator(".peek")).to_contain_text(why["message"])

    page.set_viewport_size(PHONE)
    card.click()
    # A card that can be inked is selected, and any other is opened.
    expect(page.locator(":is(.action-bar, dialog) .why-not")).to_contain_text(why["message"])
