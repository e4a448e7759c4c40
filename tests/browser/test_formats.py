"""From an admin's imports to a player's deck check on a phone."""

from playwright.sync_api import expect

from tests.browser.support import MARKUP, PHONE, assert_accessible
from tests.support.cardfiles import (
    api_record,
    deck_with,
    encoded,
    record,
    rotated,
    set_entry,
    set_file,
)
from tests.support.server import ADMIN


def files(**contents):
    return [
        {"name": f"{name}.txt", "mimeType": "text/plain", "buffer": data}
        for name, data in contents.items()
    ]


def test_imported_legality_and_an_organizers_own_rules_reach_every_deck_check(server, visit):
    page = visit(f"/#token={ADMIN}")
    page.get_by_label("Cards for").select_option("lorcana")
    page.get_by_label("Choose a card file").set_input_files(
        files(
            old=set_file(21, record("Old Lamp", 1), name="First Light", **set_entry()),
            broken=b"{",
            new=set_file(29, record("Kettle", 1), record("Die", 2), name=MARKUP, **set_entry()),
            plain=encoded([api_record("Cup", 30, 1)]),
        )
    )
    expect(page.get_by_text("plain.txt: Imported 1 playable card.")).to_be_visible()
    expect(page.get_by_role("alert")).to_contain_text("not valid JSON")
    expect(page.get_by_text("3 sets known")).to_be_visible()
    sets = encoded({"21": set_entry(rotated("2026-07-17"))})
    page.get_by_label("Set legality").set_input_files(files(sets=sets))
    expect(page.get_by_text("Imported the legality of 1 set.")).to_be_visible()
    page.get_by_label("Ban list").set_input_files(files(bans=b"Core\nDie 2026-03-26\nKetle"))
    expect(page.get_by_text("Nearest: Kettle")).to_be_visible()
    page.get_by_text("3 sets known").click()
    expect(page.get_by_role("row", name="First Light")).to_contain_text("Jul 17, 2026")
    assert_accessible(page)

    page.get_by_role("radio", name="Lorcana").check(force=True)
    page.get_by_text("Name, decks, opponents and more").click()
    page.get_by_label("Mode").select_option("core")
    page.get_by_label("Deck", exact=True).first.select_option(label="Paste a list…")
    page.get_by_label("Deck list").fill(deck_with("Old Lamp", "Cup"))
    page.get_by_text("Cards legal today").click()
    page.get_by_label("Day of play").fill("2026-07-17")
    expect(page.get_by_text("Old Lamp rotated out of Core on 2026-07-17")).to_be_visible()
    expect(page.get_by_text("Rotation was not checked for Cup")).to_be_visible()
    expect(page.get_by_text("The card data is from 2026-02-01")).to_be_visible()
    assert_accessible(page)
    page.get_by_label("Day of play").fill("2026-07-16")
    expect(page.get_by_text("A legal deck of 62 cards on Jul 16, 2026.")).to_be_visible()
    page.get_by_role("button", name="Play a bot").click()
    page.wait_for_url("**/matches/*")

    page.set_viewport_size(PHONE)
    page.goto("/tournaments/new")
    page.get_by_label("Event name").fill("Winter Cup")
    page.get_by_label("Game", exact=True).select_option("lorcana")
    page.get_by_label("Mode").select_option("core")
    expect(page.get_by_label("Day of play")).to_be_hidden()
    page.get_by_text("Cards legal today").click()
    page.get_by_label("Day of play").fill("2026-03-01")
    page.get_by_label(f"29 · {MARKUP}").check()
    page.get_by_label("Further banned cards").fill("kettle\n")
    assert_accessible(page)
    page.get_by_role("button", name="Create the event").click()
    expect(page.get_by_text("Only cards of set 29. Banned here: Kettle.").first).to_be_visible()

    event = "/tournaments/" + page.url.split("/")[4]
    phone = visit(server.api.get(f"{event}/join-code", ADMIN)["join_link"], viewport=PHONE)
    phone.get_by_label("Deck", exact=True).select_option(label="Paste a list…")
    phone.get_by_label("Deck list").fill(deck_with("Old Lamp", "Kettle", "Die"))
    expect(phone.get_by_role("listitem")).to_have_text(
        [
            "Old Lamp is from set 21, not from set 29. (LC-F5)",
            "Kettle is banned by the organizer. (LC-F5)",
        ]
    )
    assert_accessible(phone)

    server.api.post(f"{event}/players", ADMIN, {"name": "Ann", "deck_list": deck_with("Die")})
    server.api.post("/games/lorcana/bans", ADMIN, content=b"Core\nDie")
    page.get_by_role("button", name="Ann").first.click()
    page.get_by_role("button", name="Deck check").click()
    expect(page.get_by_text("Die is banned in Core.")).to_be_visible()
