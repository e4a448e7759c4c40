"""The verdict on a phone with no WebCrypto, and the one-file checker with no server."""

import json

from playwright.sync_api import expect

from tests.browser.support import (
    MARKUP,
    PHONE,
    assert_accessible,
    bar_button,
    expect_toast,
    move_by,
    open_tools,
    seat_link,
)
from tests.support.receipts import rewritten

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
    page = visit("/docs", viewport=PHONE)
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
    offline = visit("/docs", viewport=PHONE)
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
