"""Finding matches, and reading the statistics."""

from playwright.sync_api import expect

from events.export import read_logs
from tests.browser.support import MARKUP, PHONE, assert_accessible
from tests.support.revealed import IRON, THORN, TOLL, revealed, stats
from tests.support.server import wait_until


def test_a_card_leads_from_its_win_rate_to_its_matches_and_their_export(server, visit):
    revealed(server, ("Ann", "Cy"), (IRON, THORN))
    wanted = revealed(server, ("Ann", MARKUP), (IRON, TOLL))
    revealed(server, ("Di", "Ed"), (TOLL, THORN), loser=0)
    wait_until(lambda: stats(server.api)["games"] == 3, "the games to be counted")

    page = visit("/statistics?game=dolven", viewport=PHONE)
    expect(page.get_by_text("The seat that started won 2 of 3 games.")).to_be_visible()
    page.get_by_label("Find a card").fill("toll keep")
    expect(page.get_by_role("row", name="Toll Keeper")).to_contain_text("0–66%, 2 games")
    assert_accessible(page)

    page.get_by_role("link", name="Toll Keeper").click()
    expect(page.get_by_role("heading", name="2 matches")).to_be_visible()
    expect(page.get_by_label("Card", exact=True)).to_have_value("Toll Keeper")
    page.get_by_label("Player").fill("ann")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="1 match")).to_be_visible()
    expect(page.get_by_role("link", name=f"Ann vs {MARKUP}")).to_be_visible()
    assert_accessible(page)
    with page.expect_download() as saved:
        page.get_by_role("button", name="Export").click()
    assert [log.header["id"] for log in read_logs(saved.value.path().read_bytes())] == [wanted.id]

    page.get_by_label("Card", exact=True).fill("no such card")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("no card called")
    page.go_back()
    expect(page.get_by_role("heading", name="2 matches")).to_be_visible()
