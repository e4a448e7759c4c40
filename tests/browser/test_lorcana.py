import pytest
from playwright.sync_api import expect

from tests.browser.clicking import Player, against_bots, card, named_spots
from tests.browser.support import WINDOWS, assert_accessible, bar_button, faults_in

#: No shipped card looks at a deck or chooses a player.
IMPORTED = {
    "Deck Scout": [
        {"do": "look", "amount": 3},
        {"do": "return_to_hand", "target": {"kind": "chosen", "filter": {"zone": "looked_at"}}},
    ],
    "Gift Bearer": [{"do": "draw", "by": "chosen_player"}],
}
DESIGNS = [
    *IMPORTED,
    *("Tansy Wick - Lamplighter", "Tansy Wick - Keeper of the Beacon", "Orrin Bell - Chorister"),
    *("Nerys Cole - Tinker's Apprentice", "Nerys Cole - Master of Gears", "Almanac Engine"),
    *("Maribel Thorne - Field Medic", "Gudrun Hale - Gate Warden", "Pilgrim's Lantern"),
    *("Candlemere - Wayside Hospice", "Round of the Harvest", "Soundings at Dawn"),
    "Shanty of the Rising Tide",
]
KINDS = {
    *("set_aside", "keep_hand", "ink", "play", "pay_ink", "shift_onto", "sing_with", "enter"),
    *("quest", "challenge", "choose_defender", "move", "choose_location", "activate", "end_turn"),
    *("resolve_trigger", "accept", "decline", "choose_target:card", "choose_card", "choose_player"),
}
DESTINATIONS = {"ink": ".lorcana-inkwell", "pay_ink": ".lorcana-inkwell", "play": ".lorcana-play"}


def spots(action):
    match action:
        case {"entry": entry}:
            return [f'[data-entry="{entry}"]']
        case {"location": location}:
            return [card(location)]
        case {"seat": seat}:
            return [f'.seat-name:has-text("{"Bot 1" if seat else "Player"}")']
        case {"type": kind} if kind in DESTINATIONS:
            return [*named_spots(action), DESTINATIONS[kind]]
    return named_spots(action)


@pytest.fixture(scope="module", autouse=True)
def imported_cards(server):
    alike = {"type": "action", "inks": ["Amber"], "cost": 1, "inkable": True, "max_copies": 60}
    printed = [
        {
            **alike,
            "id": name.lower().replace(" ", "-"),
            "name": name,
            "abilities": [{"trigger": "on_play", "effects": effects}],
        }
        for name, effects in IMPORTED.items()
    ]
    server.api.post("/games/lorcana/cards", server.api.admin, printed)


def test_every_kind_of_move_is_made_by_clicking(visit, server):
    def official(seed):
        settings = {"designs": DESIGNS, "bot": "random", "mode": "official"}
        return against_bots(server.api, "lorcana", seed, **settings)

    player = Player(visit, official(20), spots)

    player.choose_each(KINDS, official, prefer=("ink", "play"))


def test_inking_asks_first_and_a_look_at_the_deck_lays_out_its_cards(visit, server):
    scouts = ["Deck Scout"] * 15
    match = against_bots(server.api, "lorcana", 1, designs=scouts, mode="official", first=0)
    player = Player(visit, match)
    player.skip_to(lambda position: player.entries(position, "ink"), ("keep_hand",))
    ink = player.entries(player.shown(), "ink")[0]

    player.board.locator(f"{card(ink['action']['card'])} > .choice").click()
    bar_button(player.page, ink["label"]).click()

    expect(player.board.locator(".lorcana-inkwell").last).to_contain_text("1/1 ink ready")

    player.choose(player.entries(player.position(), "play")[0])
    expect(player.board.locator(".tray .card.is-lit")).to_have_count(3)
    assert [faults_in(player.page, *window) for window in WINDOWS] == [[], [], []]
    assert_accessible(player.page)
    player.choose(player.entries(player.position(), "choose_card")[2])


def test_a_character_that_quests_leans_and_the_lore_moves(visit, server):
    player = Player(visit, against_bots(server.api, "lorcana", 1), by="touch")
    position = player.skip_to(lambda now: player.entries(now, "quest"), ("ink", "play"))
    quest = player.entries(position, "quest")[0]
    character = player.board.locator(card(quest["action"]["character"]))
    player.shown()
    expect(character).not_to_contain_text("Exerted")

    player.choose(quest)

    lore = player.shown()["table"]["counters"][0]["lore"]
    expect(character).to_contain_text("Exerted")
    expect(character.locator(".face")).not_to_have_css("transform", "none")
    assert lore > 0
    expect(player.board.locator(".track").last).to_contain_text(f"{lore}/20")
    assert_accessible(player.page)
