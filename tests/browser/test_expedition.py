from playwright.sync_api import expect

from tests.browser.clicking import Player, against_bots, card
from tests.browser.support import MARKUP, assert_accessible

PLAYERS_KINDS = {
    *("attack", "use", "choose_target:target", "maneuver", "request_cover", "teamwork", "commit"),
    *("interact", "ready_weapon", "grab_weapon", "move", "end_turn", "spend_chit", "accept_roll"),
    *("use_edge", "pass_edge", "finish_interlude", "stow_weapon"),
}
MODERATORS_KINDS = {"begin_combat", "set_test", "set_penalty", "enemy_target", "throw"}
PASSIVE = ("end_turn", "accept_roll", "pass_edge")
MENDER = 4


def spots(action):
    match action:
        case {"enemy": str(enemy)} | {"target": str(enemy)}:
            return [card(enemy)]
        case {"ally": seat} | {"target": seat} | {"character": seat}:
            return [f'.card[data-seat="{seat}"]']
        case {"ability": key} | {"feat": key}:
            return [card(key)]
        case {"die": die}:
            return [f".expedition-die:nth-child({die + 1})"]
        case {"sign": name} | {"variant": name} | {"fate": name}:
            return [f'[data-option="{name}"]']
        case {"skill": skill, "difficulty": difficulty}:
            return [f'.expedition-terms:has-text("{skill}") .spot:has-text("{difficulty}")']
        case {"approach": approach}:
            return [".expedition-owner", f'[data-approach="{approach}"]']
    return [".expedition-prop"] if action["type"] == "grab_weapon" else []


def test_a_lone_hero_is_played_to_the_end_by_touch(visit, server):
    player = Player(visit, against_bots(server.api, "expedition", 1, person=1), spots, by="touch")

    result = player.choose_to_the_end(("attack", "spend_chit", "use_edge", "end_turn"))

    assert result == {"winners": [1], "reason": "victory"}
    expect(player.bar).to_contain_text("You win")
    assert_accessible(player.page)


def test_every_kind_of_a_players_move_is_made_by_clicking(visit, server):
    def party(seed):
        settings = {"seats": 5, "person": MENDER, "deck": "The Sunken Road"}
        return against_bots(server.api, "expedition", seed, **settings)

    Player(visit, party(19), spots).choose_each(PLAYERS_KINDS, party, prefer=("attack",))


def test_a_character_has_a_name_and_health_and_idle_moves_are_only_in_the_list(visit, server):
    match = against_bots(server.api, "expedition", 1, person=1)
    player = Player(visit, match, spots)
    position = player.skip_to(lambda now: player.entries(now, "interact"), PASSIVE)
    (hero,) = player.shown()["table"]["characters"]
    idle = [
        entry["label"] for kind in ("interact", "move") for entry in player.entries(position, kind)
    ]

    health = f"Health {hero['wounds']}/{hero['max_wounds']}"
    expect(player.board.locator(".expedition-sheet")).to_contain_text(health)
    expect(player.page.get_by_role("log")).to_contain_text(f"Turn 1: {hero['name']}")
    expect(player.bar.get_by_role("button", name="no effect")).to_have_count(0)
    player.bar.get_by_role("button", name="All moves").click()
    expect(player.page.get_by_role("dialog").get_by_role("button", name="no effect")).to_have_text(
        idle
    )


def test_every_call_of_the_moderator_is_made_by_keyboard(visit, server):
    def run(seed):
        settings = {"seats": 3, "deck": "The Sunken Road", "bot": "random"}
        return against_bots(server.api, "expedition", seed, **settings)

    Player(visit, run(2), spots, by="keyboard").choose_each(MODERATORS_KINDS, run)


def test_a_throw_is_sealed_and_a_fate_takes_last_words(visit, server):
    """The first player never fights, so falls, while the others win the combat."""
    match = against_bots(server.api, "expedition", 13, seats=7, person=1)
    player = Player(visit, match, spots)
    position = player.skip_to(lambda now: player.entries(now, "throw"), PASSIVE)
    assert position["result"] is None, "this deal has no Death Save"
    player.shown()
    expect(player.board.locator(".is-throw small")).to_have_text(["Sealed", "Yet to throw"])
    sealed = match.judge_view()["table"]["throws"][0]["sign"]
    losing = {"rock": "scissors", "paper": "rock", "scissors": "paper"}[sealed]
    player.choose(next(e for e in player.entries(position, "throw") if losing in e["label"]))

    fates = player.entries(player.shown(), "choose_fate")
    assert_accessible(player.page)
    player.choose(next(e for e in fates if e["action"]["fate"] == "die"), last_words=MARKUP)

    # The board does not say so for long, since the party raises its dead.
    expect(player.page.get_by_role("log")).to_contain_text(f"Warden dies. Last words: “{MARKUP}”")
