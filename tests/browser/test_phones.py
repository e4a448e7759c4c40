"""What every page does about outages, sleep, second taps and dialogs whose subject has gone."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser.clicking import ON_A_PHONE
from tests.browser.router import Router
from tests.browser.support import bar_button, expect_board, expect_toast, seat_link
from tests.browser.tournament_support import button, console, manage
from tests.support.tournaments import Event

#: Well under the 45 seconds after which a silent stream is given up anyway.
SOON_MS = 20_000
#: The page's clock stands still, so that a slow machine cannot outlast the guard on a tap.
STOP_THE_CLOCK = "() => { const now = performance.now(); performance.now = () => now; }"


@pytest.fixture
def router(server):
    with Router(server.url) as running:
        yield running


@contextmanager
def asleep(page, router):
    """No script runs, and the connections die unnoticed.

    Chromium will not freeze a page that Playwright drives, so its debugger stops the page.
    """
    devtools = page.context.new_cdp_session(page)
    devtools.send("Debugger.enable")
    devtools.send("Debugger.pause")
    router.forget_connections()
    yield
    devtools.send("Debugger.disable")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def pass_the_turn(match):
    """Seat 0 ends each of its phases, until the move is seat 1's."""
    while match.position()["waiting_on"] != [1]:
        decision = match.position(0)["decision"]
        last = next(e for e in decision["actions"] if e["action"]["type"].startswith("end_"))
        match.answer(0, decision["id"], last["action"])


def expect_seq(page, match):
    seq = str(match.position()["seq"])
    expect(page.locator(".board")).to_have_attribute("data-seq", seq, timeout=SOON_MS)


def test_a_table_goes_on_after_its_phone_has_slept(visit, server, router):
    match = server.api.new_match(first=0, seed="1")
    page = visit(seat_link(match, 1), base_url=router.url, reduced_motion="reduce", **ON_A_PHONE)
    expect_board(page)
    expect(page.get_by_text("Live", exact=True)).to_be_attached()

    with asleep(page, router):
        pass_the_turn(match)

    expect_seq(page, match)
    expect(page.locator(".log")).to_contain_text("Turn 2: Player 1", timeout=SOON_MS)

    # The next move's button comes where this one was, and a second tap there does nothing.
    box = bar_button(page, "End Deployment").bounding_box()
    place = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    seq = match.position()["seq"]
    page.evaluate(STOP_THE_CLOCK)
    page.touchscreen.tap(*place)
    expect(page.locator(".board")).to_have_attribute("data-seq", str(seq + 1))
    covered = "([x, y]) => document.elementsFromPoint(x, y).some(e => e.matches('.choice'))"
    assert page.evaluate(covered, place)
    page.touchscreen.tap(*place)
    page.evaluate("delete performance.now")
    with page.expect_response("**/actions") as answered:
        page.locator(".action-bar .choice").last.tap()
    assert answered.value.json()["seq"] == seq + 2
    expect_seq(page, match)


def test_a_players_page_has_the_next_round_after_their_phone_has_slept(visit, server, router):
    event = Event(server, ["Ann", "Bo", "Cy", "Di"], rounds=2)
    event.pair(1, ("Ann", "Bo"), ("Cy", "Di"))
    link = f"{event.path}/me#token={event.tokens['Ann']}"
    page = visit(link, base_url=router.url, **ON_A_PHONE)
    expect(page.get_by_text("Live", exact=True)).to_be_visible()
    button(page, "Report the result").tap()

    with asleep(page, router):
        event.result(1, "Ann")
        event.result(1, "Cy")
        event.pair(2, ("Ann", "Cy"), ("Bo", "Di"))

    expect(page.locator(".own-opponent")).to_have_text("Cy", timeout=SOON_MS)
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.get_by_text("Live", exact=True)).to_be_visible()


def test_a_table_says_that_it_is_behind_and_closes_a_dialog_that_has_no_use(visit, server):
    match = server.api.new_match(first=0, seed="1")
    page = visit(seat_link(match, 1), reduced_motion="reduce")
    expect_board(page)
    page.route("**/events?*", lambda route: route.fulfill(status=500, json={"detail": "Down."}))

    pass_the_turn(match)

    expect(page.get_by_text("Catching up", exact=True)).to_be_visible()
    expect(page.get_by_text("This page may be out of date")).to_be_visible()
    page.unroute("**/events?*")
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(page.locator(".log")).to_contain_text("Turn 2: Player 1")
    expect(page.get_by_text("Catching up")).to_have_count(0)

    button(page, "Concede").click()
    match.concede(0)
    expect_toast(page, "“Concede” is no longer possible")
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_the_console_adds_time_once_and_closes_a_dialog_whose_subject_has_gone(visit, server):
    event = Event(server, ["Ann", "Bo", "Cy", "Di", "Ed"], round_minutes=50)
    page = console(visit, event)
    manage(page, "Ed", "Name and seed")
    event.call("DELETE", f"/players/{event.ids['Ed']}")
    expect_toast(page, "Ed has been removed")
    expect(page.get_by_role("dialog")).to_have_count(0)

    event.pair(1, ("Ann", "Bo"), ("Cy", "Di"))
    page.route("**/timer", lambda route: route.fetch() and route.abort(), times=1)
    button(page, "Add time").dblclick()
    dialog = page.get_by_role("dialog")
    dialog.get_by_label("Every table").check()
    dialog.get_by_label("Minutes").fill("5")
    button(dialog, "Add time").click()
    expect_toast(page, "The round has 5 more minutes")
    assert event.round(1)["timer"]["length_ms"] == 55 * 60_000

    button(page, "Add time").click()
    event.post("/rounds/1/unpair", {})
    expect_toast(page, "Round 1 has been unpaired")
    expect(dialog).to_have_count(0)
