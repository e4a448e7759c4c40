from playwright.sync_api import expect

from tests.browser.clicking import Player, against_bots, card, named_spots, space
from tests.browser.support import assert_accessible

KINDS = {
    *("keep", "play", "choose_target:space", "choose_target:unit", "pass", "end_turn"),
    *("activate", "move", "stay", "begin_attack", "end_activation", "begin_equip", "equip"),
}


def spots(action):
    if "source" in action:
        return [".unit-token.is-acting"]
    return [card(card_id) for card_id in action.get("cards", [])] or named_spots(action)


def duel(api, seed, **settings):
    return against_bots(api, "wartide", seed, **settings)


def test_every_kind_of_move_is_made_by_clicking(visit, server):
    player = Player(visit, duel(server.api, 10), spots)
    prefer = ("begin_attack", "activate", "play", "move")

    player.choose_each(KINDS, lambda seed: duel(server.api, seed), prefer)


def test_a_mulligan_is_the_selected_cards_and_one_button(visit, server):
    player = Player(visit, duel(server.api, 1, person=1), spots, by="touch")
    mulligans = player.entries(player.shown(), "mulligan")
    assert len(mulligans) == 127
    expect(player.bar.locator(".choice")).to_have_text(["Keep this hand"])
    player.bar.get_by_role("button", name="All moves").click()
    expect(player.page.locator("dialog .choice")).to_have_text(["Keep this hand"])
    player.page.keyboard.press("Escape")
    assert_accessible(player.page)

    player.choose(next(entry for entry in mulligans if len(entry["action"]["cards"]) == 3))

    expect(player.board.locator(".hand .card")).to_have_count(6)
    own, other = (player.board.locator(space(home)).bounding_box() for home in ("b6", "b1"))
    assert own["y"] > other["y"], "a player's home is drawn nearest"

    player.board.get_by_role("button", name="Look at Deck").last.click()
    lines = player.page.get_by_role("dialog").get_by_role("listitem")
    expect(lines.first).to_be_visible()
    assert sum(int(line.split()[0]) for line in lines.all_inner_texts()) == 61
