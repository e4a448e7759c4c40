"""Cards under cards, playing from the discard, and special Shifts."""

import pytest
from playwright.sync_api import expect

from tests.browser.clicking import Player, card
from tests.browser.support import assert_accessible
from tests.browser.test_lorcana import spots
from tests.support.pictures import import_records, record

FREE = {"cost": 0, "maxCopiesInDeck": 60}
ITEM = {**FREE, "type": "Item", "strength": None, "willpower": None, "lore": None}
PRINTED = {
    "Wren - Deckhand": ((), FREE),
    "Moss - Rower": ((), FREE),
    "Wren & Moss - Crew": (("Duo Shift 0",), FREE),
    "Kit - Stowaway": (("Boost 1 ⬡", "Vanish"), FREE),
    "Tide Chest": (
        (
            "STOW ⟳ — Put a character card from your discard under this item faceup.",
            "UNPACK Whenever you play an action, "
            "you may play characters from under this item this turn.",
        ),
        ITEM,
    ),
    "Overboard": (("Banish chosen character.",), {**ITEM, "type": "Action"}),
    "Haul In": (
        ("You may play a character from your discard for free.",),
        {**ITEM, "type": "Action"},
    ),
}


@pytest.fixture(scope="module", autouse=True)
def imported_cards(server):
    numbered = enumerate(PRINTED.items(), start=1)
    import_records(
        server.api,
        [record(name, 1, n, *texts, **fields) for n, (name, (texts, fields)) in numbered],
    )


def seated(visit, server, names, by="mouse"):
    """Seat 0's first turn, with a deck of these cards."""
    deck = "\n".join(f"{60 // len(names)} {name}" for name in names)
    seats = [{"name": "Player", "deck_list": deck}, {"name": "Bot 1", "bot": "random"}]
    match = server.api.new_match("lorcana", seats, mode="core", seed="1", first=0)
    return Player(visit, match, spots, by)


def entry(player, label):
    """Play on through the API until a move has this label."""

    def fitting(position):
        return [e for e in position["decision"]["actions"] if e["label"].startswith(label)]

    position = player.skip_to(fitting, ("keep_hand", "end_turn"))
    assert position["decision"], f"{label} never came up"
    return fitting(position)[0]


def send(player, *labels):
    for label in labels:
        action = entry(player, label)["action"]
        player.match.answer(0, player.position()["decision"]["id"], action)


def test_a_boosted_card_counts_what_is_under_it_and_shows_only_backs(visit, server):
    player = seated(visit, server, ["Kit - Stowaway"])
    send(player, "Ink", "Play Kit")
    player.shown()
    expect(player.board.locator(".lorcana-play").last).to_contain_text("Can boost")

    player.choose(entry(player, "Boost Kit"))
    player.shown()
    player.board.locator(".card", has_text="1 under").click(button="right")

    dialog = player.page.get_by_role("dialog").locator(".zone")
    expect(dialog.locator(".card")).to_have_count(1)
    expect(dialog.locator(".card.back")).to_have_count(1)
    assert_accessible(player.page)


def test_a_duo_shifts_onto_two_characters_by_clicking_each(visit, server):
    player = seated(visit, server, ["Wren - Deckhand", "Moss - Rower", "Wren & Moss - Crew"])
    send(player, "Play Wren - Deckhand", "Play Moss", "Play Wren & Moss")

    player.choose(entry(player, "Shift onto Wren"))
    player.choose(entry(player, "Shift onto Moss"))
    player.shown()
    player.board.locator(".card", has_text="2 under").click(button="right")

    expect(player.page.get_by_role("dialog").locator(".zone .lorcana-version")).to_have_count(2)


def test_cards_in_the_discard_and_under_an_item_are_laid_out_to_be_clicked(visit, server):
    player = seated(visit, server, ["Wren - Deckhand", "Overboard", "Haul In", "Tide Chest"])
    banish = ("Play Overboard", "Choose Wren")
    send(player, "Play Wren", *banish, "Play Haul In", "Yes")

    player.shown()
    expect(player.board.locator(".tray", has_text="In the discard")).to_contain_text("Deckhand")
    player.choose(entry(player, "Choose Wren"))

    send(player, "Play Tide Chest", *banish, "Use Tide Chest", "Choose Wren", "Play Haul In")
    from_under = entry(player, "Play Wren - Deckhand from under")
    player.shown()
    beside_the_hand = player.board.locator(f".hand {card(from_under['action']['card'])}")
    expect(beside_the_hand).to_contain_text("Under a card")
    assert_accessible(player.page)
    player.choose(from_under)
