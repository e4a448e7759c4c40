"""What browser tests share."""

import time
from pathlib import Path

from playwright.sync_api import expect

from tests.support.server import wait_until

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
DESKTOP = {"width": 1440, "height": 900}
PHONE = {"width": 375, "height": 740}
#: Every table must fit these: a phone, upright and on its side, and a laptop.
WINDOWS = [(390, 844), (844, 390), (1280, 720)]
WAIT_MS = 60_000
#: A name that would run, or change the page, if it were ever taken for markup.
MARKUP = "<img src=x onerror=alert(1)><b>Bo"
#: The table shows a bot's turn at once, until a test chooses another pace.
INSTANT_PACE = """try { localStorage["turnback.setting.pace"] ??= '"instant"' } catch {}"""
#: A toast goes after a few seconds, which a stalled test could miss.
KEEP_TOASTS = """window.toasts = [];
    new MutationObserver(() => {
        document.querySelectorAll(".toast").forEach(toast => toasts.push(toast.textContent));
    }).observe(document, { childList: true, subtree: true });"""

FIT_FAULTS = Path(__file__).with_name("fit.js").read_text()
NEXT_PAINT = "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"
_SERIOUS_FAULTS = """async () => {
    const ending = document.getAnimations().filter(a => a.effect.getTiming().iterations === 1);
    ending.forEach(animation => animation.finish());
    const { violations } = await axe.run({ preload: false, resultTypes: ["violations"] });
    const faults = violations
        .filter(({ impact }) => impact === "serious" || impact === "critical")
        .flatMap(({ id, nodes }) => nodes.map(n => `${id}: ${n.html} ${n.failureSummary}`));
    const isTooWide = document.documentElement.scrollWidth > innerWidth;
    return isTooWide ? [...faults, "the page scrolls sideways"] : faults;
}"""


def assert_accessible(page):
    """axe finds no serious fault, and nothing makes the page scroll sideways."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text())
    # A redraw while axe is looking can show it a fault that neither drawing has.
    give_up = time.monotonic() + WAIT_MS / 1000
    while faults := page.evaluate(_SERIOUS_FAULTS):
        assert time.monotonic() < give_up, faults


def faults_in(page, width, height):
    """What does not fit a Table page, once its window has this size."""
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate(NEXT_PAINT)
    return page.evaluate(FIT_FAULTS)


def expect_toast(page, text):
    wait_until(lambda: any(text in shown for shown in page.evaluate("toasts")), f"a toast: {text}")


def expect_board(page):
    """The Table page has its board and its cards, so nothing more will move by itself."""
    expect(page.get_by_role("region", name="Board")).to_have_attribute("aria-busy", "false")


def seat_link(match, seat):
    return f"/matches/{match.id}#token={match.tokens[seat]}"


def lit(page):
    """The buttons over whatever is lit on the board."""
    return page.locator(".board .is-lit > .choice")


def bar_button(page, name):
    return page.get_by_role("region", name="Your move").get_by_role("button", name=name)


def open_tools(page):
    """The log and the tools, which a phone keeps in a drawer."""
    page.locator(".table-frame").wait_for()
    opener = page.get_by_role("button", name="Log and tools", expanded=False)
    if opener.is_visible():
        opener.click()
    return page.get_by_role("complementary", name="Log and tools")


def open_settings(page):
    open_tools(page).get_by_text("Settings", exact=True).click()
    return page


def move_by(page, control):
    """Click a control that completes a move, and give the position that the page then shows."""
    with page.expect_response("**/actions") as answered:
        control.click()
    assert answered.value.ok, answered.value.text()
    position = answered.value.json()
    expect(page.get_by_text("Sending…")).to_have_count(0)
    return position
