"""A device's part in a fair deal, its verdict with no WebCrypto, and the one-file checker."""

import json
import re

from playwright.sync_api import expect

from tests.browser.support import (
    MARKUP,
    PHONE,
    assert_accessible,
    bar_button,
    expect_board,
    expect_toast,
    move_by,
    open_tools,
    seat_link,
)
from tests.browser.tournament_support import button
from tests.support.receipts import rewritten
from tests.support.server import ADMIN, wait_until
from tests.support.tournaments import Event

GONE = {"code": "not_found", "detail": "There is no such match."}


def saved_by(page, control, folder):
    with page.expect_download() as started:
        control.click()
    path = folder / started.value.suggested_filename
    started.value.save_as(path)
    return path


def test_a_loser_checks_the_match_on_the_page_and_then_offline(visit, server, tmp_path):
    api = server.api
    match = api.new_match(seats=[{"name": "Ann"}, {"name": MARKUP}], first=0, fair_deal=True)
    match.ready(1)
    page = visit("/healthz", viewport=PHONE)
    page.context.add_init_script("delete Crypto.prototype.subtle")
    page.goto(seat_link(match, 0))
    move_by(page, bar_button(page, "End Deployment"))
    match.judge_view()
    match.rewind(3)

    open_tools(page).get_by_role("button", name="Fair play").click()
    dialog = page.get_by_role("dialog")
    expect(dialog).to_contain_text("1 rewind and 1 look. The deal can be checked once a judge")
    match.concede(0)
    match.judge("reveal")
    expect(dialog.get_by_text("The deal and the record check out", exact=True)).to_be_visible()
    expect(dialog).to_contain_text("the server could not pick it")
    assert page.evaluate("crypto.subtle") is None
    assert_accessible(page)

    export, receipts, checker = (
        saved_by(page, dialog.get_by_text(name, exact=True), tmp_path)
        for name in ("Export", "Save my receipts", "Get the checker")
    )
    offline = visit("/healthz", viewport=PHONE)
    offline.context.set_offline(True)
    offline.goto(checker.as_uri())
    export.write_bytes(export.read_text().replace("\n", "\r\n").encode("utf-16"))
    offline.get_by_label("Choose files").set_input_files([export, receipts])
    expect(offline.get_by_role("status")).to_contain_text("the server could not pick it")
    expect(offline.get_by_role("heading", name=f"Ann, {MARKUP}")).to_be_visible()
    assert_accessible(offline)
    export.write_bytes(rewritten(match.export(), lambda _, events: events.pop(3)))
    offline.get_by_label("Choose files").set_input_files(export)
    expect(offline.get_by_role("alert")).to_contain_text("a history that it no longer shows")

    first_key = json.loads(receipts.read_text())["keys"][0]["public_key"]
    admin = visit(f"/#token={api.admin}")
    expect(admin.get_by_label("The public key")).to_have_value(first_key)
    admin.get_by_role("button", name="Rotate").click()
    admin.get_by_role("button", name="Make a new key").click()
    expect(admin.get_by_text("Retired")).to_be_visible()
    page.reload()
    expect_toast(page, "signing key has changed")
    open_tools(page).get_by_role("button", name="Fair play").click()
    expect(dialog).to_contain_text("The server still lists the old one")
    dialog.get_by_role("button", name="Trust the new key").click()
    expect(dialog.get_by_text("The deal and the record check out", exact=True)).to_be_visible()

    # The server now shows another event in place of one that this browser has a receipt for.
    cut = rewritten(match.export(), lambda _, events: events.pop(3))
    page.route("**/export", lambda route: route.fulfill(body=cut))
    dialog.get_by_role("button", name="Close").click()
    open_tools(page).get_by_role("button", name="Fair play").click()
    expect(dialog.get_by_role("alert")).to_contain_text("Save your receipts: they are your proof")
    page.route(f"**/api/v1{match.path}*", lambda route: route.fulfill(status=404, json=GONE))
    page.reload()
    left = saved_by(page, page.get_by_role("button", name="Save my receipts"), tmp_path)
    assert json.loads(left.read_text())["receipts"][-1]["hash"] == match.events()[-1]["hash"]


def kept(page, match):
    return page.evaluate(
        "async (id) => (await import('/static/proof/kept.js')).entropyKept(id)", match.id
    )


def test_a_device_keeps_the_signed_head_first_and_sends_entropy_only_under_that(visit, server):
    match = server.api.new_match(fair_deal=True)
    head, sent = server.api.get(f"{match.path}/receipt"), []
    page = visit("/healthz", viewport=PHONE)
    # First the server shows another head, and then the true one. Every answer is lost.
    page.route("**/ready", lambda route: route.abort())
    for shown in ({**head, "hash": "0" * 64}, head):
        page.route("**/receipt", lambda route, _, shown=shown: route.fulfill(json=shown))
        with page.expect_request("**/ready") as request:
            page.reload() if sent else page.goto(seat_link(match, 0))
        sent.append(request.value.post_data_json["entropy"])
    other, before = kept(page, match)
    assert [other["entropy"], before["entropy"]] == sent and len(set(sent)) == 2
    assert re.fullmatch("[0-9a-f]{64}", before["entropy"])
    assert before["head"] == {name: head[name] for name in ("seq", "hash", "signed")}

    match.ready(0, before["entropy"])
    page.reload()
    expect(page.get_by_role("status").filter(has_text="waiting for Player 1")).to_be_visible()
    page.unroute_all(behavior="wait")

    assert wait_until(lambda: kept(page, match)[-1]["receipt"], "the receipt")["seq"] == 2
    assert_accessible(page)
    match.ready(1)
    expect_board(page)


def test_a_new_online_event_deals_fairly_before_its_players_open_their_games(visit, server):
    desk = visit(f"/tournaments/new#token={ADMIN}")
    desk.get_by_label("Event name").fill("Runes Cup")
    desk.get_by_label("Online").check(force=True)
    expect(desk.get_by_label("Fair deal")).to_be_checked()
    with desk.expect_request("**/api/v1/tournaments") as sent:
        button(desk, "Create the event").click()
    assert sent.value.post_data_json["fair_deal"] is True
    event = Event(server, ["Ann", "Bo"], game="dolven", fair_deal=True)
    phone = visit(f"{event.path}/me#token={event.tokens['Ann']}", viewport=PHONE)

    with phone.expect_response("**/ready"):
        event.pair(1, ("Ann", "Bo"))

    first = event.game(1, "Ann")
    desk.goto(f"/judge?match={first.id}")
    ruling = desk.get_by_role("region", name="Ruling")
    expect(ruling).to_contain_text("The deal waits for the players' devices")
    expect(ruling.get_by_role("radio")).to_have_count(1)
    assert first.ready(1)["status"] == "playing"
    expect(ruling.get_by_role("radio", name="Rewind")).to_have_count(1)
    phone.get_by_role("link", name="Open my game").click()
    expect_board(phone)
    with phone.expect_response("**/ready"):
        first.concede(1)
    assert phone.url.endswith(first.id)
    wait_until(lambda: event.game(1, "Ann").position()["deal"]["awaited"] == [1], "Ann's entropy")


def test_a_player_checks_the_receipt_for_their_result_before_and_after_the_reveal(visit, server):
    event = Event(server, "AB", rounds=1)
    event.pair(1, "AB")
    event.result(1, "B", by="B")
    page = visit(f"{event.path}/me#token={event.tokens['A']}", viewport=PHONE)
    page.get_by_role("button", name=re.compile("^Confirm")).click()
    check, dialog = button(page, "Fair play: check my results"), page.get_by_role("dialog")

    check.click()

    expect(dialog).to_contain_text("Nothing is wrong so far")
    expect(dialog).to_contain_text("The server has signed the event's log up to event")
    assert_accessible(page)
    button(dialog, "Close").click()
    page.route("**/events?*", lambda route: route.fulfill(json={"events": []}))
    check.click()
    expect(dialog.get_by_role("alert")).to_contain_text("a history that it no longer shows")
    event.post("/reveal")
    expect(dialog.get_by_text("The record checks out", exact=True)).to_be_visible()
