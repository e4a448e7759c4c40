from playwright.sync_api import expect

from tests.browser.clicking import Player, against_bots, card, named_spots, space
from tests.browser.support import lit

#: Cheap cards that between them raise every kind of decision early.
SKIRMISH = [
    *("Cutpurse", "Legion Outrider", "Lamp Acolyte", "Ridge Hawk", "Marsh Rat"),
    *("Tempered Blade", "Hidden Sanctum", "Glyph of Insight", "Vor Bolt"),
]
KINDS = {
    *("play", "draw", "end_turn", "pass", "use_talent"),
    *("choose_target:space", "choose_target:unit", "choose_target:player"),
    *("pay_recycle", "pay_occupy", "pay_gold", "begin_maneuver", "maneuver"),
    *("begin_attack", "add_attacker", "commit_attack"),
}


def spots(action):
    if "player" in action:
        return [f'.seat-name:has-text("{"Bot 1" if action["player"] else "Player"}")']
    return named_spots(action)


def skirmish(api, seed, bot="random"):
    return against_bots(api, "dreadgate", seed, designs=SKIRMISH, bot=bot, first=0)


def test_every_kind_of_move_is_made_by_clicking(visit, server):
    player = Player(visit, skirmish(server.api, 59), spots)
    prefer = ("pass", "pay_gold", "pay_occupy", "begin_attack", "play", "draw")

    player.choose_each(KINDS, lambda seed: skirmish(server.api, seed), prefer)


def test_an_attack_is_blocked_by_choosing_the_attacker(visit, server):
    def raid(seed):
        return skirmish(server.api, seed, bot="greedy")

    player = Player(visit, raid(21), by="keyboard")

    player.choose_each({"block", "no_block"}, raid, ("pass", "pay_recycle", "play", "end_turn"))


def test_the_card_drawn_with_the_last_ap_is_played_from_the_hand(visit, server):
    cards = [*SKIRMISH[:5], "Mortar Crew", "Ember Adept", "Dusk Bat", "Hidden Sanctum"]
    player = Player(visit, against_bots(server.api, "dreadgate", 1, designs=cards, first=0))
    for _ in range(4):
        player.choose(player.entries(player.position(), "draw")[0])
    position = player.shown()
    expect(player.page.get_by_text("No AP left").first).to_be_visible()
    expect(player.page.get_by_role("button", name="End the turn").first).to_be_visible()
    (play,) = player.entries(position, "play")

    player.choose(play)

    assert [each["seat"] for each in player.shown()["table"]["plays"]] == [0]


def test_a_unit_is_deployed_on_a_lit_edge_space_and_paid_for_by_touch(visit, server):
    player = Player(visit, skirmish(server.api, 1), by="touch")
    plays = player.entries(player.position(), "play")
    player.choose(next(entry for entry in plays if "Cutpurse" in entry["label"]))
    position = player.shown()
    expect(lit(player.page)).to_have_count(16)
    expect(player.board.locator(space("c3")).get_by_role("img", name="The gate")).to_be_visible()

    player.choose(next(e for e in position["decision"]["actions"] if e["action"]["space"] == "e2"))
    for paid in range(2):
        expect(player.board).to_contain_text(f"{paid} of 2 paid")
        player.choose(player.entries(player.position(), "pay_recycle")[0])

    board = next(zone for zone in player.shown()["table"]["zones"] if zone["name"] == "board")
    unit = player.board.locator(f"{space('e2')} {card(board['cards'][0]['id'])}")
    expect(unit).to_contain_text("Cutpurse")
    expect(unit).to_contain_text("Just arrived")
    expect(unit).to_contain_class("is-changed")
