"""Cancelling a play, following a bot's turn, and the log in brief."""

from playwright.sync_api import expect

from tests.browser.clicking import against_bots
from tests.browser.support import (
    assert_accessible,
    bar_button,
    expect_board,
    lit,
    move_by,
    open_settings,
    seat_link,
)

PASSIVE = ("end_deployment", "end_turn")
COUNT_FLIGHTS = """window.flights = 0;
    new MutationObserver(() => (flights += document.querySelectorAll(".motion-flight").length))
        .observe(document.body, { childList: true, subtree: true })"""


def test_a_dreadgate_play_is_cancelled_and_its_card_flies_back(visit, server):
    match = server.api.new_match("dreadgate", first=0, seed="cancel")
    start = match.position(0)
    played = next(e for e in start["decision"]["actions"] if e["action"]["type"] == "play")
    page = visit(seat_link(match, 0))
    log = page.get_by_role("log")
    expect(log.locator(".log-line").first).to_have_text("Each player draws 7.")
    in_hand = page.locator(f'[data-card="{played["action"]["card"]}"] > .choice')
    open_settings(page).get_by_label("Pace of play").select_option("normal")
    page.evaluate(COUNT_FLIGHTS)

    page.emulate_media(reduced_motion="reduce")
    move_by(page, in_hand)
    assert_accessible(page)
    assert page.evaluate("flights") == 0
    page.emulate_media(reduced_motion="no-preference")
    bar_button(page, "Cancel the play").click()

    expect(log).to_contain_text("Player 0 cancels the play.")
    expect(in_hand).to_be_visible()
    assert page.evaluate("flights") > 0
    expect(page.locator(".notice")).to_have_count(0)
    assert match.position(0)["table"] == start["table"]

    page.goto(f"/matches/{match.id}/replay?at=3")
    expect(page.locator(".log-line.is-abandoned")).to_have_count(1)
    expect(page.get_by_role("img", name="abandoned lines: 0")).to_be_visible()
    expect(page.locator(".log-line", has_text="Player 1 draws a card.")).to_have_count(0)
    page.get_by_role("button", name="Set-up").click()
    page.locator(".log-line", has_text="Player 1 draws a card.").click()
    expect(page.get_by_text("Event 1 of 3")).to_be_visible()


def test_a_run_of_moves_is_shown_step_by_step_unless_skipped_or_hidden(visit, server):
    match = server.api.new_match(first=0, seed="follow")
    page = visit(seat_link(match, 1))
    expect_board(page)
    open_settings(page).get_by_label("Pace of play").select_option("slow")
    bar = page.get_by_role("region", name="Your move")

    match.step(("announce_combo", "deploy"))
    while match.position()["waiting_on"] == [0]:
        match.step(("deploy", "pick_combo_card", "announce_combo", *PASSIVE))

    expect(bar_button(page, "Skip")).to_be_visible()
    expect(bar).to_contain_text("Player 0 ")
    expect(page.locator(".choice")).to_have_count(0)
    expect(page.get_by_role("log")).not_to_contain_text("Turn 2")
    bar_button(page, "Skip").click()
    expect(page.locator(".board")).to_have_attribute("data-seq", str(match.position()["seq"]))
    expect(lit(page).or_(bar.locator(".choice")).first).to_be_visible()

    page.evaluate("Object.defineProperty(document, 'hidden', { value: true })")
    while (position := match.step(("discard", *PASSIVE)))["table"]["turn"] < 4:
        pass
    expect(page.get_by_role("log")).to_contain_text("Turn 3")
    assert bar_button(page, "Skip").count() == 0
    expect(page.locator(".board")).to_have_attribute("data-seq", str(position["seq"]))


def test_a_vote_ends_an_expedition_with_bots(visit, server):
    match = against_bots(server.api, "expedition", 1, seats=4, person=1)
    page = visit(seat_link(match, 1))

    page.get_by_role("button", name="Vote to abandon").click()
    page.get_by_role("dialog").get_by_role("button", name="Vote to abandon").click()

    expect(page.get_by_role("log")).to_contain_text("The party abandons the Expedition.")
    assert match.position()["result"]["reason"] == "abandoned"
