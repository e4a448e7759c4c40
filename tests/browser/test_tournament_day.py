"""An event run from its pages, as its organizer, judges and players would."""

import hmac
import re
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from playwright.sync_api import expect

from tests.browser.support import PHONE, assert_accessible, expect_toast
from tests.browser.tournament_support import button, console, manage, open_tab, type_result
from tests.support.server import wait_until
from tests.support.tournaments import Event

NAMES = ["Ann", "Bo", "Cy", "Di"]


@pytest.fixture
def site():
    """A store's own site: its `url`, and the `(signature, body)` of each post that it `heard`."""

    class Hook(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers["Content-Length"]))
            self.server.heard.append((self.headers["X-Turnback-Signature"], body))
            self.send_response(204)
            self.end_headers()

    with HTTPServer(("127.0.0.1", 0), Hook) as mock:
        mock.url, mock.heard = f"http://127.0.0.1:{mock.server_port}/news", []
        threading.Thread(target=mock.serve_forever, args=[0.01]).start()
        yield mock
        mock.shutdown()


def test_a_paper_event_runs_from_sign_up_to_champion(visit, server):
    desk = visit(f"/tournaments/new#token={server.api.key('organizer')}")
    desk.get_by_label("Event name").fill("Saturday")
    desk.get_by_label("Rounds").select_option("2")
    desk.get_by_label("Top cut", exact=True).select_option("2")
    desk.get_by_label("have not checked in").check()
    assert_accessible(desk)
    button(desk, "Create the event").click()

    phone = visit(desk.get_by_label("Sign-up link", exact=True).input_value(), viewport=PHONE)
    phone.get_by_label("Your name").fill("Ann")
    assert_accessible(phone)
    button(phone, "Sign up").click()
    button(phone, "Check in").click()
    expect(desk.get_by_label("Ann is here")).to_be_checked()

    button(desk, "Import a sheet").click()
    choose_sheet(desk, "Name\nBo\nCy\nBo\n")
    expect(desk.get_by_role("alert")).to_contain_text("Row 4")
    expect(button(desk, "Import")).to_be_disabled()
    choose_sheet(desk, "Name\nBo\nCy\nAbsent\n")
    button(desk, "Import 3 players").click()
    desk.get_by_label("Bo is here").check()
    desk.get_by_label("Find a name").fill("cy")
    desk.keyboard.press("Enter")
    desk.get_by_label("Name", exact=True).fill("Di")
    desk.keyboard.press("Enter")
    expect(desk.get_by_text("4 of 5 players checked in")).to_be_visible()
    assert_accessible(desk)

    button(desk, "Pair round 1").click()
    expect(desk.get_by_role("dialog")).to_contain_text("Absent will be dropped")
    button(desk, "Pair without them").click()
    button(desk, "Reseat").click()
    choose_player(desk, "Seat", "Ann")
    choose_player(desk, "Against", "Bo")
    button(desk.get_by_role("dialog"), "Reseat").click()
    expect(phone.get_by_text("You are in")).to_be_visible()
    button(desk, "Publish round 1").click()
    button(desk, "Start the timer").click()

    own_table = phone.get_by_role("region", name="My table")
    expect(own_table).to_contain_text("Bo")
    expect(phone.get_by_role("timer")).to_contain_text(re.compile(r"Time left\s*4\d:\d\d"))
    button(phone, "Report the result").click()
    phone.get_by_label("You won 2–1").check()
    button(phone, "Report").click()
    expect(own_table).to_contain_text("Waiting for Bo")

    manage(desk, "Bo", "New sign-in link")
    button(desk, "Make a new link").click()
    other_phone = visit(desk.get_by_label("Sign-in link", exact=True).input_value(), viewport=PHONE)
    desk.keyboard.press("Escape")
    expect(other_phone.get_by_text("Ann reports: Ann won 2–1")).to_be_visible()
    assert_accessible(other_phone)
    button(other_phone, "Confirm").click()
    expect(own_table).to_contain_text("You won 2–1. This result is confirmed")
    other_phone.close()

    open_tab(desk, "Pairings")
    expect(desk.get_by_text("1 table outstanding")).to_be_visible()
    assert_accessible(desk)
    type_win(desk, "Cy")
    button(desk, "Pair and publish").click()
    expect(own_table).to_contain_text("Cy")
    expect(desk.get_by_text("2 tables outstanding")).to_be_visible()
    type_win(desk, "Ann")
    type_win(desk, "Bo")

    # Ann has 6 points. Bo and Cy have 3 and the same opponents, and Bo has won more games.
    button(desk, "Cut to the top 2").click()
    button(desk, "Make the cut").click()
    expect(desk.locator(".node-slot .name")).to_have_text(["Ann", "Bo"])
    button(desk, "Pair and publish").click()
    expect(desk.get_by_text("1 table outstanding")).to_be_visible()
    type_win(desk, "Bo")
    expect(desk.get_by_role("region", name="Champion")).to_contain_text("Bo")
    expect(phone.get_by_text("You finished 2nd")).to_be_visible()
    open_tab(desk, "Standings")
    expect(desk.locator(".standings .name")).to_have_text(["Bo", "Ann", "Cy", "Di", "Absent"])
    with desk.expect_download() as saved:
        button(desk, "Export").click()
    assert b"turnback-tournament" in saved.value.path().read_bytes()


def test_staff_settle_reports_calls_and_a_correction(visit, server):
    event = Event(server, NAMES, rounds=3, top_cut=2)
    event.play(1, ("Ann", "Bo"), ("Cy", "Di"))
    event.pair(2, ("Ann", "Bo"), ("Cy", "Di"))
    event.result(2, "Bo", by="Bo")
    desk = console(visit, event, color_scheme="dark")
    expect(desk.get_by_text("Table 1: Ann and Bo have met before")).to_be_visible()

    phone = visit(f"{event.path}/me#token={event.tokens['Ann']}", viewport=PHONE)
    button(phone, "That is not right").click()
    phone.get_by_label("You won 2–0").check()
    button(phone, "Report").click()
    expect(phone.get_by_text("Your reports differ")).to_be_visible()
    button(phone, "Call a judge").click()
    phone.get_by_label("What happened?").fill("We disagree")
    button(phone.get_by_role("dialog"), "Call a judge").click()
    expect(desk.get_by_role("log")).to_contain_text("We disagree")
    button(desk, "Rule").click()
    desk.get_by_label("Ruling").fill("Ann won")
    desk.keyboard.press("Enter")
    button(desk, "Table 1: Ann v Bo, reports differ").click()
    expect(desk.get_by_role("dialog")).to_contain_text("Bo reports: Bo won 2–0")
    desk.get_by_label("Ann won 2–0").check()
    button(desk, "Save the result").click()
    expect(phone.get_by_text("This result is confirmed")).to_be_visible()
    button(phone, "Drop from the event").click()
    button(phone, "Drop").click()
    expect(phone.get_by_text("You will not be paired again. If")).to_be_visible()
    manage(desk, "Ann", "Reinstate")
    expect(desk.get_by_text("In the event")).to_be_visible()
    desk.keyboard.press("Escape")

    open_tab(desk, "Pairings")
    for table, score in ((9, "2"), (1, "02"), (2, "33")):
        type_result(desk, table, score)
    refusals = ["needs a reason", "A best of 3 cannot end 3-3", "there is no table 9"]
    expect(desk.get_by_role("alert")).to_contain_text(refusals)
    type_result(desk, 2, "n2")
    expect(desk.get_by_text("Round 2 is complete")).to_be_visible()
    assert event.table(2, "Di")["result"]["kind"] == "no_show_b"

    desk.get_by_label("Round", exact=True).select_option("1")
    expect(desk.get_by_text("pairing exception")).to_have_count(0)
    button(desk, "Correct, table 2").click()
    desk.get_by_label("Di won 2–1").check()
    expect(desk.get_by_role("dialog")).to_contain_text("Di goes from")
    assert event.points()["Di"] == 0
    assert_accessible(desk)
    desk.get_by_label("Reason").fill("The slip was read backwards")
    button(desk, "Save the correction").click()
    expect(desk.get_by_role("dialog")).to_have_count(0)
    assert event.points() == {"Ann": 6, "Bo": 0, "Cy": 3, "Di": 3}
    open_tab(desk, "Log")
    expect(desk.get_by_text("The slip was read backwards")).to_be_visible()
    desk.get_by_role("link", name="Standings then").last.click()
    expect(desk.locator(".standings strong")).to_have_text(["3", "0", "0", "0"])


def test_a_correction_in_a_double_elimination_bracket_voids_later_tables(visit, server):
    event = Event(server, NAMES, format="double_elimination")
    event.pair(1)
    event.finish(1)
    event.pair(2)
    desk = console(visit, event, "/bracket")

    def slots(node):
        return desk.get_by_role("group", name=node, exact=True).locator(".node-slot")

    expect(slots("W2-1")).to_contain_text(["Ann", "Bo"])
    expect(slots("L2-1")).to_contain_text(["Loser of W2-1", "Winner of L1-1"])
    assert_accessible(desk)
    button(desk, "Round 1, table 1").click()
    desk.get_by_label("Di won 2–0").check()
    desk.get_by_label("Reason").fill("Wrong slip")
    expect(desk.get_by_role("dialog")).to_contain_text("Round 2, table 1: Ann v Bo")
    expect(button(desk, "Save the correction")).to_be_disabled()
    desk.get_by_label("Void them").check()
    button(desk, "Save the correction").click()
    expect(slots("W2-1")).to_contain_text(["Di", "Bo"])
    expect(slots("L1-1")).to_contain_text(["Ann", "Cy"])

    # Ann now wins every table, and so takes the second final from the losers' side.
    event.finish(2)
    event.play_out()
    expect(slots("F2").filter(has_text="advances")).to_contain_text("Ann")


def test_an_organizer_manages_players_time_settings_and_keys(visit, server):
    event = Event(server, NAMES[:3], rounds=2)
    event.pair(1, ("Ann", "Bo"), ("Cy",))
    desk = console(visit, event, "/players")
    desk.get_by_label("Name", exact=True).fill("Late")
    desk.get_by_label("against this round's bye").check()
    button(desk, "Add").click()
    expect(desk.get_by_text("Late is in")).to_be_visible()
    assert event.pairs(1) == {"AnnBo", "CyLate"}

    manage(desk, "Ann", "Deck check")
    button(desk, "Failed").click()
    expect(desk.locator(".roster")).to_contain_text("Deck failed")
    manage(desk, "Ann", "Give a penalty")
    desk.get_by_label("Match loss").check()
    desk.get_by_label("Reason").fill("Marked cards")
    button(desk, "Give the penalty").click()
    manage(desk, "Cy", "Erase the name")
    button(desk, "Erase").click()
    expect(desk.locator(".roster")).to_contain_text("(name erased)")
    assert event.points()["Bo"] == 3

    button(desk, "Add time").click()
    desk.get_by_role("spinbutton", name="Table").fill("2")
    desk.get_by_label("Minutes").fill("3")
    desk.keyboard.press("Enter")
    expect_toast(desk, "Table 2 has 3 more minutes")
    assert event.table(1, "Cy")["extra_ms"] == 180_000

    open_tab(desk, "Settings")
    desk.get_by_label("Minutes a round").fill("40")
    button(desk, "Save the settings").click()
    expect_toast(desk, "The settings are saved")
    assert (event.get()["round_minutes"], event.get()["rounds"]) == (40, 2)
    button(desk, "New key").click()
    desk.get_by_label("Who is it for?").fill("Floor judge")
    desk.keyboard.press("Enter")
    judge = visit(desk.get_by_label("Sign-in link", exact=True).input_value())
    desk.keyboard.press("Escape")
    expect(button(judge, "Start the timer")).to_be_visible()
    expect(button(judge, "Unpair round 1")).to_have_count(0)
    assert_accessible(desk)

    button(desk, "Unpair round 1").click()
    desk.get_by_label("Reason").fill("Paired too early")
    button(desk, "Unpair").click()
    expect(judge.get_by_text("No round is paired")).to_be_visible()


def test_a_webhook_hears_a_result_that_is_withdrawn_before_the_event_is_revealed(
    visit, server, site
):
    event = Event(server, NAMES, rounds=1, top_cut=0)
    event.pair(1, ("Ann", "Bo"), ("Cy", "Di"))
    desk = console(visit, event, "/settings")
    button(desk, "New webhook").click()
    desk.get_by_label("URL").fill(site.url)
    desk.keyboard.press("Enter")
    secret = desk.get_by_label("Signing secret").input_value()
    desk.keyboard.press("Escape")

    event.result(1, "Ann")
    signature, body = wait_until(lambda: site.heard, "the webhook")[0]
    assert signature == f"sha256={hmac.new(secret.encode(), body, 'sha256').hexdigest()}"
    button(desk, f"Remove {site.url}").click()
    button(desk, "Remove").click()
    expect(desk.get_by_role("region", name="Webhooks").get_by_role("listitem")).to_have_count(0)

    open_tab(desk, "Pairings")
    button(desk, "Correct, table 1").click()
    desk.get_by_label("Withdraw the result").check()
    desk.get_by_label("Reason").fill("They are still playing")
    button(desk, "Withdraw the result").click()
    expect(desk.get_by_text("2 tables outstanding")).to_be_visible()
    assert event.points()["Ann"] == 0

    event.finish(1)
    button(desk, "Reveal decks and games").click()
    button(desk, "Reveal").click()
    expect(desk.get_by_text("Its decks, games and export are public")).to_be_visible()
    assert event.get(by="")["revealed"]


def test_a_caster_sees_the_hands_and_one_with_a_delay_is_told_to_wait(visit, server):
    event = Event(server, NAMES[:2], game="dolven")
    event.pair(1)
    desk = console(visit, event, "/settings")

    def watch_as_caster(delay_s):
        button(desk, "New key").click()
        desk.get_by_label("Who is it for?").fill("Stream")
        desk.get_by_label("Sees every hand").check()
        desk.get_by_label("Delay in seconds").fill(str(delay_s))
        button(desk, "Make the key").click()
        caster = visit(desk.get_by_label("Sign-in link", exact=True).input_value())
        desk.keyboard.press("Escape")
        return caster

    caster = watch_as_caster(0)
    caster.get_by_role("link", name="Watch").click()
    caster.get_by_label("Viewpoint").select_option("all")
    expect(caster.locator(".hand:not(.is-hidden)")).to_have_count(2)
    expect(caster.locator(".choice")).to_have_count(0)

    late = watch_as_caster(3600)
    late.goto(f"/matches/{event.game(1, 'Ann').id}")
    expect(late.get_by_text("Your key sees play after a delay")).to_be_visible()


def test_a_digit_typed_the_instant_that_result_entry_appears_is_caught(visit, server):
    event = Event(server, NAMES)
    event.pair(1)
    desk = console(visit, event, "/log")

    caught = desk.get_by_role("link", name="Pairings").evaluate("""tab => new Promise(done => {
        new MutationObserver((_, observer) => {
            const field = document.querySelector(".entry-fields input");
            if (!field) return;
            observer.disconnect();
            tab.dispatchEvent(new KeyboardEvent("keydown", { key: "1", bubbles: true }));
            done(document.activeElement === field);
        }).observe(document, { childList: true, subtree: true });
        tab.click();
    })""")

    assert caught


def choose_sheet(page, text):
    sheet = {"name": "players.csv", "mimeType": "text/csv", "buffer": text.encode()}
    page.get_by_label("Choose a file").set_input_files(sheet)


def choose_player(page, label, name):
    select = page.get_by_label(label, exact=True)
    select.select_option(select.locator("option", has_text=f"{name} (").get_attribute("value"))


def type_win(page, name):
    """Read a player's table and side off the page, as from a slip, and type their 2-0."""
    row = page.locator(".pairings > li", has=page.get_by_text(name, exact=True))
    number = row.locator(".table-number").text_content().split()[-1]
    type_result(page, number, "20" if name in row.locator(".side-a").text_content() else "02")
