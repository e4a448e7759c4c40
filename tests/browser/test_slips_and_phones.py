"""What keeps a wrong result off the record, and a player from missing their round."""

from playwright.sync_api import expect

from tests.browser.support import MARKUP, PHONE, assert_accessible, expect_toast
from tests.browser.tournament_support import button, console, open_tab, type_result
from tests.support.tournaments import Event

COUNT_VIBRATIONS = "window.vibrations = 0; navigator.vibrate = () => ++window.vibrations; null"


def test_the_console_stops_or_asks_before_a_result_could_go_astray(visit, server):
    event = Event(server, "ABCDE", rounds=3, auto_advance=True)
    event.pair(1, "AB", "CD", "E")
    desk = console(visit, event)
    button(desk, "Start the timer").dblclick(delay=60)

    for table, score in ((1, "30"), (2, "219"), (3, "02")):
        type_result(desk, table, score)
    open_tab(desk, "Log")
    open_tab(desk, "Pairings")
    doubts = ["A best of 3 ends at 2 wins", "12 games in a best of 3", "is the bye of E"]
    expect(desk.get_by_role("alert")).to_contain_text(doubts)
    assert event.points() == {"A": 0, "B": 0, "C": 0, "D": 0, "E": 3}
    assert event.round(1)["timer"]["running"]
    button(desk, "Save it anyway").first.click()
    type_result(desk, 2, "33")
    expect(desk.get_by_role("alert").first).to_contain_text("not saved. A best of 3 cannot end 3-3")
    assert event.table(1, "A")["result"]["wins_a"] == 3

    event.result(1, "C")
    expect(desk.get_by_text("You were entering round 1, and this is round 2")).to_be_visible()
    desk.keyboard.type("2\n20\n")
    button(desk, "Enter results for round 2").click()
    button(desk, "Result, table 1").click()
    assert event.round(2)["open_tables"] == 2

    event.post("/rounds/2/unpair")
    expect_toast(desk, "so nothing was saved")
    expect(desk.get_by_role("dialog")).to_have_count(0)


def test_a_phone_gets_in_by_code_waits_for_a_place_and_is_called_to_its_table(visit, server):
    event = Event(server, ["Ann", "Bo"], capacity=3, rounds=1, top_cut=2, open_lists=True)
    phone = visit("/", viewport=PHONE)

    def sign_up(name, submit):
        phone.get_by_label("Your name").fill(name)
        phone.get_by_label("What the deck is called").fill(MARKUP)
        button(phone, submit).click()

    phone.get_by_label("Have an event's code?").fill(event.code.lower())
    button(phone, "Join").click()
    sign_up("Cy", "Sign up")
    expect(phone.get_by_text("You are in")).to_be_visible()
    phone.goto(f"{event.path}/join")
    expect(phone.get_by_role("region", name="On this phone")).to_contain_text("Cy")
    button(phone, "Sign up someone else").click()
    sign_up("Di", "Join the waiting list")
    expect(phone.get_by_text("You are 1st on the waiting list")).to_be_visible()
    expect(phone.get_by_role("link", name="Open the page of Cy")).to_be_visible()

    players = {player["name"]: player["id"] for player in event.get("/players")["players"]}
    event.call("DELETE", f"/players/{players['Cy']}")
    expect(phone.get_by_text("You are in")).to_be_visible()
    phone.evaluate(COUNT_VIBRATIONS)
    button(phone, "Turn on sound").click()
    event.post("/announcements", {"text": MARKUP})
    expect(phone.get_by_role("region", name="Announcements")).to_contain_text(MARKUP)
    event.pair(1, ("Ann", "Bo"), publish=False)
    di = next(p for p in event.get("/players")["players"] if p["name"] == "Di")
    event.remember("Di", {**di, "token": None})
    event.call("PUT", "/rounds/1/tables", {"tables": event.seating(("Ann", "Di"), ("Bo",))})
    event.post("/rounds/1/publish")

    expect(phone.get_by_role("alert")).to_contain_text("Table 1, against Ann")
    assert phone.evaluate("vibrations") == 3
    expect(phone.get_by_role("link", name="Open the page of Cy")).to_have_count(0)
    assert_accessible(phone)
    event.result(1, "Ann")
    event.post("/cut", {})
    expect(phone.get_by_text("You missed the top 2")).to_be_visible()

    phone.goto(f"{event.path}/decks")
    row = phone.get_by_role("region", name="Metagame").get_by_role("row").filter(has_text=MARKUP)
    expect(row).to_contain_text("0–1–0")
    assert_accessible(phone)
