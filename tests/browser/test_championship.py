"""A two-day championship from the console and a phone, and an event brought in from a sheet."""

from playwright.sync_api import expect

from tests.browser.support import MARKUP, PHONE, assert_accessible
from tests.browser.tournament_support import button, console, manage, open_tab, type_result
from tests.support.tournaments import Event

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"]


def test_a_championship_goes_from_its_draft_through_day_2_to_its_top_cut(visit, server):
    event = Event(server, NAMES, rounds=2, top_cut=2)
    desk = console(visit, event, "/settings")
    phone = visit(f"{event.path}/me#token={event.tokens['Ann']}", viewport=PHONE)
    dialog = desk.get_by_role("dialog")
    desk.get_by_text("day 2 and the top cut").click()
    desk.get_by_label("Scoring").select_option("two_game")
    desk.get_by_label("Cut to day 2 after round").fill("1")
    button(desk, "Save the settings").click()
    expect(desk.get_by_text("top 2 · two-game matches")).to_be_visible()
    manage(desk, "Ann", "Byes and table")
    desk.get_by_label("Fixed table", exact=True).fill("9")
    button(dialog, "Save").click()

    button(desk, "Seat draft pods").click()
    button(desk, "Seat the pods").click()
    expect(desk.get_by_role("region", name="Pod 1")).to_contain_text("Flo")
    expect(phone.get_by_role("region", name="My draft seat")).to_contain_text("Pod 1, seat")
    event.pair(1, ("Ann", "Bo"), ("Cy", "Di"), ("Ed", "Flo"))
    expect(phone.get_by_role("heading", name="Table 9", exact=True)).to_be_visible()
    button(phone, "Report the result").click()
    phone.get_by_label("1–1. You won game 2").check()
    button(phone, "Report").click()
    open_tab(desk, "Pairings")
    expect(desk.get_by_role("region", name="Tables", exact=True)).to_contain_text("Reported")
    for table, score in ((9, ""), (1, "20"), (2, "112")):
        type_result(desk, table, score)

    button(desk, "Cut to day 2").and_(desk.locator(".primary")).click()
    desk.get_by_label("Players", exact=True).and_(dialog.locator("input")).fill("3")
    expect(dialog).to_contain_text("Tie-breaks decide among those on 3 points")
    assert_accessible(desk)
    button(desk, "Go on with 3 players").click()
    expect(desk.get_by_text("Missed the cut", exact=True)).to_have_count(3)
    assert [name for name, row in event.standings().items()][:3] == ["Cy", "Ann", "Flo"]
    event.play(2, ("Cy", "Flo"), ("Ann",))

    button(desk, "Cut to the top 2").click()
    dialog.get_by_label("Best of").fill("5")
    button(desk, "Make the cut").click()
    expect(desk.get_by_text("The top 2 is set")).to_be_visible()
    open_tab(desk, "Pairings")
    button(desk, "Correct, table 1").click()
    dialog.get_by_label("Flo won 2–0").check()
    expect(dialog).to_contain_text(
        "would put Flo in the top 2, and Cy out. The cut does not change"
    )
    dialog.get_by_label("Reason").fill("The slip was misread")
    button(desk, "Save the correction").click()
    expect(desk.get_by_text("The cut stands as it was made, unless you cut again")).to_be_visible()
    open_tab(desk, "Standings")
    expect(desk.get_by_role("row").filter(has_text="Cy")).to_contain_text("Top 2, seed 1")
    expect(desk.locator(".is-last-in")).to_have_count(0)
    assert event.get()["top_cut_best_of"] == 5


def test_a_sheet_of_results_is_previewed_imported_and_played_on(visit, server):
    page = visit(f"/tournaments/new#token={server.api.admin}")
    page.get_by_role("link", name="import an event").click()

    def choose(result):
        sheet = f"Round\tPlayer\tOpponent\tResult\n1\tAnn\t{MARKUP}\t{result}\n1\tCy\tDi\t0-2\n"
        file = {"name": "Friday.csv", "mimeType": "text/csv", "buffer": sheet.encode()}
        page.get_by_label("Choose a file").set_input_files(file)

    choose("2-Jan")
    expect(page.get_by_text("Row 2: The result '2-Jan' was saved as a date")).to_be_visible()
    choose("2-1")
    expect(page.get_by_text("It is over, and Di won")).to_be_visible()
    page.get_by_label("Swiss rounds in all").fill("2")
    expect(page.get_by_text("It goes on with round 2")).to_be_visible()
    assert_accessible(page)
    button(page, "Import the event").click()

    expect(page.get_by_role("heading", name="Friday")).to_be_visible()
    expect(page.get_by_text("on paper · imported")).to_be_visible()
    button(page, "Pair and publish").click()
    expect(page.get_by_text("Round 2 is under way")).to_be_visible()
