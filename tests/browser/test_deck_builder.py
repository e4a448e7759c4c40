"""Building a deck, and taking it to a game and to an event."""

from playwright.sync_api import expect

from tests.browser.clicking import ON_A_PHONE
from tests.browser.support import MARKUP, PHONE, assert_accessible, expect_board
from tests.support.cardfiles import deck_with, record, rotated, set_entry, set_file
from tests.support.server import ADMIN


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def test_a_pasted_list_is_mended_by_keyboard_saved_and_played(server, visit):
    lamp = record("Old Lamp", 1, core=rotated("2026-02-15"))
    cards = set_file(21, lamp, record("Crème Kettle", 2), record(MARKUP, 3), **set_entry())
    server.api.post("/games/lorcana/cards", ADMIN, content=cards)
    page = visit("/decks?game=lorcana&mode=core&on=2026-03-01")
    pool, deck = (page.get_by_role("region", name=name) for name in ("Cards", "Your deck"))
    button(page, "Start from a starter or a list").click()
    page.get_by_label("Start from").select_option(label="Paste a list…")
    page.get_by_label("Deck list").fill(deck_with("Old Lamp", MARKUP, "2 Zzyzx"))
    button(page, "Start").click()
    expect(deck).to_contain_text('No card is named "Zzyzx"')
    expect(deck).to_contain_text("Old Lamp rotated out of Core on 2026-02-15")
    button(deck, "Remove Old Lamp").click()

    page.keyboard.press("/")
    page.keyboard.type("old lamp")
    expect(button(pool, "Add Old Lamp")).to_have_count(0)
    page.get_by_label("Show 1 not legal here").check()
    expect(button(pool, "Add Old Lamp")).to_be_visible()
    page.get_by_label("Search").fill("creme")
    for key in ("Enter", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect(deck).to_contain_text("A legal deck of 63 cards on Mar 1, 2026.")
    page.get_by_label("Deck name").fill(MARKUP)
    assert_accessible(page)

    page.reload()
    button(page, "Copy the list").click()
    listed = page.get_by_label("Deck list").input_value().splitlines()
    assert sorted(listed) == sorted(deck_with("2 Crème Kettle", MARKUP).splitlines())
    button(page, "Close").click()
    deck.get_by_role("link", name="Play").click()
    chosen = page.get_by_label("Deck", exact=True).first.locator(":checked")
    expect(chosen).to_have_text(f"My deck: {MARKUP}")
    expect(button(page, "Play a bot")).to_be_in_viewport()
    with page.expect_request("**/api/v1/matches") as sent:
        button(page, "Play a bot").click()
    assert sent.value.post_data_json["mode"] == "core"
    assert sent.value.post_data_json["seats"][0]["deck_list"].splitlines() == listed
    expect_board(page)


def test_a_starter_keeps_its_home_on_the_way_from_a_phone_to_an_event(server, visit):
    settings = {"name": "Moot", "format": "swiss", "game": "wartide"}
    event = "/tournaments/" + server.api.post("/tournaments", ADMIN, settings)["id"]
    page = visit("/decks?game=wartide", viewport=PHONE)
    page.get_by_text("Filters", exact=True).click()
    page.get_by_role("checkbox", name="Field").check()
    expect(button(page, "Add Runner")).to_have_count(0)
    button(page, "Add Farm").click()
    button(page, "Deck · 1 2 problems").click()
    expect(page.get_by_role("img", name="Cost curve")).to_contain_text("1")

    button(page, "New deck").click()
    page.get_by_label("Start from").select_option(index=1)
    button(page, "Start").click()
    expect(page.get_by_text("A legal deck of 61 cards.")).to_be_visible()
    home = page.get_by_label("Home", exact=True).locator(":checked").text_content()
    assert_accessible(page)
    button(page, "Register").click()
    page.get_by_role("link", name="Moot").click()
    page.get_by_label("Your name").fill("Ann")
    page.get_by_label("Sign-up code").fill(server.api.get(f"{event}/join-code", ADMIN)["join_code"])
    assert f"Home: {home}" in page.get_by_label("Deck list").input_value().splitlines()
    button(page, "Sign up").click()
    expect(page.get_by_text("Deck: your own list")).to_be_visible()

    page.get_by_role("link", name="Decks").click()
    button(page, "My decks").click()
    page.get_by_role("link", name="Unnamed deck").click()
    button(page, "Delete this deck").click()
    button(page, "Delete").click()
    button(page, "My decks").click()
    page.get_by_role("dialog").get_by_role("link").click()
    button(page, "Register").click()
    page.get_by_role("link", name="Moot").click()
    expect(page.get_by_role("dialog")).to_contain_text("A legal deck of 61 cards.")
    assert "?" not in page.url

    page.goto("/decks?game=expedition")
    expect(page.get_by_text("Expedition has no decks to build.")).to_be_visible()
    expect(button(page, "New deck")).to_have_count(0)


def test_a_phone_keeps_its_place_among_the_cards_over_a_look_at_the_deck(visit):
    page = visit("/decks?game=dolven", **ON_A_PHONE)
    sides = page.get_by_role("group", name="Show").get_by_role("button")
    far_down = page.locator(".pool-cards li").nth(40).get_by_role("button", name="Add")
    far_down.tap()

    sides.last.tap()
    expect(page.get_by_role("heading", name="1 card")).to_be_in_viewport()
    sides.first.tap()

    expect(far_down).to_be_in_viewport()
