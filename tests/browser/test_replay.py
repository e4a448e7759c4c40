import re

import pytest
from playwright.sync_api import expect

from tests.browser.support import MARKUP, PHONE, assert_accessible, seat_link

PLAIN = ("deploy", "end_deployment", "end_turn")


@pytest.fixture(scope="module")
def match(server):
    """Events 11 to 21 are abandoned by the rewind at 22, and the concession is event 43."""
    played = server.api.new_match(seed="replay", first=0)
    played.play(20, PLAIN)
    played.judge("rewind", {"to": 10, "remedy": "keep", "reason": MARKUP})
    played.play(20, PLAIN)
    played.concede(1)
    played.judge("reveal")
    return played


def expect_event(page, seq):
    expect(page.get_by_text(f"Event {seq} of 44")).to_be_visible()


def test_scrubbing_makes_no_request(visit, match):
    page = visit(f"/matches/{match.id}/replay")
    expect(page.locator(".hand .face")).to_have_count(11)
    requests = []
    page.on("request", lambda request: "/api/" in request.url and requests.append(request.url))

    for key, seq in [("ArrowRight", 2), ("ArrowRight", 3), ("ArrowLeft", 2), ("End", 44)]:
        page.keyboard.press(key)
        expect_event(page, seq)
    expect(page.get_by_text("Player 0 wins: Player 1 conceded")).to_be_visible()

    box = page.get_by_role("slider", name="Timeline").bounding_box()
    page.mouse.move(box["x"] + box["width"] - 5, box["y"] + 10)
    page.mouse.down()
    page.mouse.move(box["x"], box["y"] + 10, steps=10)
    page.mouse.up()
    expect_event(page, 1)

    events = match.events()
    turn_two = next(e["seq"] for e in events if any("Turn 2" in line for line in e["text"]))
    page.keyboard.press("Shift+ArrowRight")
    expect_event(page, turn_two)
    deployed, fact = next((e, f) for e in events for f in e["facts"] if f["type"] == "deployed")
    page.get_by_role("button", name="Turn 1:").click()
    page.get_by_role("button", name=re.compile(f"^{deployed['seq']} ")).click()
    expect(page.locator(".card.is-changed")).to_have_attribute("data-card", fact["id"])

    page.get_by_role("slider").fill("40")
    page.get_by_label("Speed").select_option("8")
    page.get_by_role("button", name="Autoplay").click()
    expect_event(page, 44)
    assert [url for url in requests if "/stream" not in url] == []
    assert_accessible(page)


def test_an_abandoned_line_is_a_branch_with_its_ruling_and_can_be_skipped(visit, match):
    page = visit(f"/matches/{match.id}/replay?at=10&as=1", viewport=PHONE, color_scheme="dark")
    expect_event(page, 10)
    expect(page.get_by_label("Viewpoint")).to_have_value("1")
    expect(page.locator(".timeline .branch")).to_have_count(1)
    expect(page.locator(".timeline .score")).to_have_count(2)
    expect(page.get_by_role("button", name="Events 11–21")).to_contain_text(MARKUP)

    page.get_by_role("button", name="Step forward").click()
    expect(page.get_by_text("Abandoned at event 22")).to_be_visible()
    assert_accessible(page)
    page.get_by_role("button", name="Step back").click()
    page.get_by_label("Skip abandoned lines").check()
    page.get_by_role("button", name="Step forward").click()
    expect_event(page, 22)

    page.get_by_label("Viewpoint").select_option("public")
    expect(page.locator(".hand .face")).to_have_count(0)
    expect(page).to_have_url(re.compile(r"\?at=22&as=public$"))


def test_play_goes_on_from_any_moment(visit, match, server):
    page = visit(f"/matches/{match.id}/replay?at=15")
    page.get_by_role("button", name="Play on from here").click()
    page.get_by_role("button", name="Start playing").click()
    expect(page.get_by_role("link", name="played on from a replay")).to_be_visible()

    fork = server.api.get(f"/matches/{page.url.split('/')[4]}")
    assert fork["table"] == match.position(at=15)["table"]
    expect(page.locator(".action-bar.is-asking")).to_be_visible()


def test_before_the_reveal_a_player_has_only_their_own_view_and_the_replay_grows(visit, server):
    live = server.api.new_match()
    page = visit(seat_link(live, 0).replace("#", "/replay?as=all#"))
    expect(page.get_by_label("Viewpoint").locator("option")).to_have_text(
        ["As a spectator", "As Player 0"]
    )
    live.play(2)
    expect(page.get_by_text("Event 1 of 3")).to_be_visible()
    page.get_by_role("button", name="Play on from here").click()
    expect(page.get_by_role("dialog")).to_contain_text("once the match is revealed")


def test_undoing_a_rewind_restores_its_line_and_abandons_the_newer_one(visit, server):
    match = server.api.new_match()
    match.play(4)
    match.rewind(2)
    match.play(2)
    match.rewind(5)
    page = visit(f"/matches/{match.id}/replay")
    expect(page.locator(".branches button")).to_have_text(
        ["Events 6–8. A judge rewinds to event 5: Agreed"]
    )
