"""The board editor on the desk and at the table, and proposals between two browsers."""

from playwright.sync_api import expect

from tests.browser.support import (
    MARKUP,
    PHONE,
    assert_accessible,
    expect_toast,
    open_tools,
    seat_link,
)
from tests.support.by_hand import ODD_DECK, UNREAD, import_odd_cards, zone


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


def keys(cards):
    return [card["card"] for card in cards]


def test_a_player_carries_out_a_deck_look_on_a_phone_and_takes_it_back(visit, server):
    import_odd_cards(server.api)
    seats = [{"name": "Ann", "deck_list": ODD_DECK}, {"name": MARKUP}]
    match = server.api.new_match("lorcana", seats, mode="infinity", by_hand=True, first=0, seed="1")
    match.play(2, ["keep_hand"])
    decision = match.position(0)["decision"]
    play = next(a for a in decision["actions"] if a["label"].startswith("Play Odd Whistle"))
    match.answer(0, decision["id"], play["action"])
    top = zone(match.judge_view(), "deck", 0)["cards"][:3]
    ann, other = visit(seat_link(match, 0), viewport=PHONE), visit(seat_link(match, 1))
    sheet, asked = ann.get_by_role("dialog"), other.get_by_role("region", name="Proposal")
    reminder = ann.get_by_role("group", name="To do by hand")

    expect(reminder).to_contain_text(UNREAD)
    button(ann, "Carry it out").click()
    button(ann, "Edit Deck").last.click()
    sheet.get_by_label("How many").fill("3")
    button(sheet, "Show").click()
    button(ann, "Propose").click()
    expect(asked).to_contain_text("Ann sees the top 3 cards of Ann's deck.")
    button(asked, "Accept").click()

    button(ann, "Carry it out").click()
    # Each card is clicked where it lay at first, though every move shifts the rest.
    for place, target in ((1, "Bottom of deck"), (3, "Hand"), (2, "Bottom of deck")):
        button(ann, f"{place}. {top[place - 1]['name']}").click()
        button(sheet, target).click()
    assert_accessible(ann)
    button(ann, "Propose").click()
    button(asked, "Accept").click()
    expect(ann.get_by_role("log", include_hidden=True)).to_contain_text("goes to Ann's hand")
    expect(reminder).to_have_count(0)
    after = match.judge_view()
    assert keys(zone(after, "hand", 0)["cards"][-1:]) == keys(top[2:])
    assert keys(zone(after, "deck", 0)["cards"][-2:]) == keys(top[:2])

    button(open_tools(ann), "Take back").click()
    sheet.get_by_label("Go back to just before").select_option("3")
    expect(sheet).to_contain_text("followed event 3.")
    button(sheet, "Ask").click()
    expect(asked).to_contain_text("Ann has seen a draw and hidden cards")
    button(asked, "Accept").click()
    expect(ann.get_by_role("log", include_hidden=True)).to_contain_text(
        "back to event 3, with a reshuffle"
    )
    button(other, "Fair play").click()
    expect(other.get_by_role("dialog")).to_contain_text("(undone since)")


def test_a_judge_edits_by_clicking_the_board_and_sees_a_refusal_first(visit, server):
    match = server.api.new_match(seats=[{"name": "Ann"}, {"name": "Bo"}], first=0)
    desk = visit(f"/judge?match={match.id}#token={server.api.key('judge')}", viewport=PHONE)
    sheet, dock = desk.get_by_role("dialog"), desk.get_by_role("region", name="Edits by hand")

    def take_life(amount):
        button(desk, "Edit Bo").click()
        life = sheet.get_by_role("form", name="Life")
        life.get_by_role("spinbutton").fill(str(amount))
        button(life, "Take away").click()

    button(desk, "Edit the board").click()
    expect(button(desk, "Edit Ann")).to_be_in_viewport()
    take_life(21)
    expect(dock.get_by_role("alert")).to_contain_text("cannot go below 0")
    expect(button(dock, "Apply…")).to_be_disabled()
    button(dock, "Remove Bo: −21 life").click()
    take_life(4)
    expect(dock).to_contain_text("Bo's life goes from 20 to 16.")
    button(dock, "Apply…").click()
    sheet.get_by_label("Reason").fill("Missed damage")
    button(sheet, "Apply the edits").click()

    expect_toast(desk, "The edit is on record.")
    assert [seat["life"] for seat in match.position()["table"]["counters"]] == [20, 16]
