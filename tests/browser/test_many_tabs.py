"""More tabs than the six connections that a browser opens to a server over plain http."""

from playwright.sync_api import expect

from tests.browser.tournament_support import button
from tests.support.tournaments import Event


def test_nine_tabs_of_events_and_matches_in_one_browser_all_stay_live(server, visit):
    event = Event(server, ["Ann", "Bo", "Cy", "Di"])
    event.pair(1, ("Ann", "Bo"), ("Cy", "Di"))
    matches = [server.api.new_match() for _ in range(3)]
    ann = visit(f"{event.path}/me#token={event.tokens['Ann']}")

    def tab(path):
        page = visit(path, beside=ann)
        expect(page.get_by_role("status").filter(has_text="Live")).to_be_visible()
        return page

    standings, pairings = tab(f"{event.path}/standings"), tab(f"{event.path}/pairings")
    tables = [tab(f"{match.path}#token={match.tokens[1]}") for match in matches]
    bo, cy = (tab(f"{event.path}/me#token={event.tokens[name]}") for name in ("Bo", "Cy"))
    console = tab(f"{event.path}/standings#token={event.token}")

    event.result(1, "Bo", by="Bo")
    button(ann, "Confirm").click()
    for page in (ann, bo):
        expect(page.get_by_text("This result is confirmed")).to_be_visible()
    for page in (standings, console):
        expect(page.locator("tbody tr").first).to_contain_text("Bo")
    expect(pairings.locator(".is-winner")).to_have_text("Bo")
    expect(cy.get_by_role("region", name="My record")).not_to_contain_text("1st")

    for match, table in zip(matches, tables, strict=True):
        match.concede(0)
        expect(table.get_by_text("You win").first).to_be_visible()

    event.result(1, "Cy")
    event.pair(2, ("Bo", "Cy"), ("Ann", "Di"))
    expect(ann.locator(".own-opponent")).to_have_text("Di")
    expect(pairings.locator(".pairings li").first).to_contain_text("Cy")
