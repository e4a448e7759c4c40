import pytest
from playwright.sync_api import expect

from tests.browser.support import (
    PHONE,
    assert_accessible,
    bar_button,
    expect_board,
    move_by,
    open_settings,
    seat_link,
)
from tests.support.games import every_game

UNEXPLAINED = """async (game) => {
    const { termFor } = await import("/static/learn/matching.js");
    const { terms } = await (await fetch(`/api/v1/games/${game}/guide`)).json();
    const drawn = [...document.querySelectorAll("[data-term]")].map((mark) => mark.dataset.term);
    return [drawn.length, drawn.filter((label) => !termFor(terms, label))];
}"""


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


def test_a_first_game_on_a_phone_teaches_and_ends_with_who_won_and_why(server, visit):
    seats = [{"name": "Ann"}, {"bot": "greedy"}]
    match = server.api.new_match("dolven", seats, first=0, seed="a")
    page = visit(seat_link(match, 0), viewport=PHONE, has_touch=True)
    tip, dialog = page.get_by_role("note", name="Tip"), page.get_by_role("dialog")
    expect(page.locator(".goal")).to_contain_text("life from 20 to 0")
    expect(tip).to_contain_text("Tap a mercenary to deploy it")
    tip.get_by_role("button", name="Got it").click()
    expect(tip).to_contain_text("You hold a combo")
    tip.get_by_role("button", name="Turn tips off").click()
    expect(tip).to_have_count(0)
    open_settings(page)
    page.get_by_label("Show tips").check()
    page.keyboard.press("Escape")
    expect(tip).to_contain_text("Tap a mercenary to deploy it")

    page.locator('.board [data-term="Mana"]').first.click()
    expect(dialog).to_contain_text("It pays for cards")
    with page.context.expect_page() as opened:
        dialog.get_by_role("link", name="DV-20").click()
    expect(opened.value.locator("tr[aria-current]")).to_contain_text("The mana paid is committed")
    expect(opened.value.locator("tr[aria-current]")).to_be_in_viewport()
    opened.value.get_by_role("link", name="How to play").click()
    expect(opened.value.get_by_role("link", name="The full rules")).to_be_attached()
    assert_accessible(opened.value)
    page.keyboard.press("Escape")

    bar_button(page, "Hint").click()
    expect(page.get_by_role("status", name="Hint")).to_contain_text("Announce a Triad: gain 1 mana")
    move_by(page, page.get_by_role("button", name="Do it"))
    expect(tip).to_contain_text("to show your combo")
    decision = match.position(0)["decision"]
    (rune_3,) = [one["action"] for one in decision["actions"] if "Fen Stalker" in one["label"]]
    match.answer(0, decision["id"], rune_3)
    page.get_by_role("button", name="Look at Red Charge").click()
    expect(dialog.locator(".why-not")).to_contain_text("A Triad takes 3 usable cards")
    expect(dialog.locator(".terms")).to_contain_text("It goes on one of your mercenaries")

    match.judge("pause", {"reason": "See DV-27."})
    expect(page.locator(".log a")).to_have_attribute("href", "/rules/DV-27")
    match.judge("resume")
    expect(page.locator(".board .tray")).to_have_count(1)
    match.concede(0)
    expect(dialog.locator(".why-not")).to_contain_text("The game is over")
    expect(page.locator(".action-bar")).to_contain_text("You lose: you conceded")
    expect(tip).to_have_count(0)
    expect(page.locator(".board .tray")).to_have_count(0)


@pytest.mark.parametrize("game", every_game())
def test_every_mark_on_a_board_has_its_term_and_the_lessons_fit_a_phone(server, visit, game):
    mode = game.modes[0]
    match = server.api.new_match(game.id, mode.usual_seats or mode.seats[0], seed="terms")
    match.play(25)
    page = visit(seat_link(match, 1), viewport=PHONE)
    expect_board(page)

    drawn, unexplained = page.evaluate(UNEXPLAINED, game.id)

    assert drawn > 5
    assert unexplained == []
    page.get_by_role("button", name="How to play").click()
    expect(page.get_by_role("link", name="The full rules")).to_be_attached()
    assert page.locator(".dialog-body").evaluate("body => body.scrollWidth <= body.clientWidth")
