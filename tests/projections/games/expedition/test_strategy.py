"""The bots' rules of thumb."""

from projections.games.expedition import GAME
from tests.projections.games.expedition.support import (
    FOE,
    MISS,
    Run,
    fallen,
    seated,
    sheet,
)


def favourites(state):
    seat = GAME.waiting_on(state)[0]
    actions = GAME.actions(state, seat)
    scores = GAME.rate_actions(state, seat, actions)
    return [action for action, score in zip(actions, scores, strict=True) if score == max(scores)]


def test_the_default_moderator_takes_the_standard_variant_penalty_1_and_the_base_test():
    assert favourites(seated(None, None)) == [{"type": "begin_combat", "variant": "standard"}]
    grabbed = Run(sheet(), weapons="stowed", improvised_weapon="hook").do("grab_weapon")
    assert favourites(grabbed.state) == [{"type": "set_penalty", "amount": 1}]
    flanking = Run(sheet()).do("maneuver", approach="flank")
    assert favourites(flanking.state) == [{"type": "set_test", "skill": "stealth", "difficulty": 9}]


def test_the_default_moderator_prefers_no_target_and_no_sign():
    assert len(favourites(Run(sheet(), sheet(wounds=1), cards=[FOE]).state)) == 2
    assert len(favourites(fallen().state)) == 3


def test_a_greedy_archer_asks_a_fighter_for_cover_and_then_shoots():
    run = Run(sheet(ranged=3), sheet(ranged=3), sheet(melee=3))
    assert favourites(run.state) == [{"type": "request_cover", "ally": 3}]
    assert favourites(run.do("request_cover", ally=3).state) == [{"type": "commit"}]
    assert favourites(run.do("commit").state)[0]["mode"] == "ranged"


def test_only_a_fighter_who_hits_harder_unarmed_puts_the_weapon_away():
    bruiser = Run(sheet(feats=["brawler", "dirty-fighting"]))
    assert favourites(bruiser.state) == [{"type": "stow_weapon"}]
    assert favourites(bruiser.do("stow_weapon").state)[0]["type"] == "attack"
    other = Run(sheet(feats=["brawling"]), weapons="stowed")
    assert favourites(other.state) == [{"type": "ready_weapon"}]
    assert favourites(other.do("ready_weapon").state)[0]["type"] == "attack"


def test_a_greedy_player_spends_chits_only_where_they_buy_a_success():
    near = Run(sheet()).with_chits(1).attack((1, 7, 1))
    assert favourites(near.state) == [{"type": "spend_chit", "die": 1}]
    assert favourites(Run(sheet()).with_chits(2).attack(MISS).state) == [{"type": "accept_roll"}]


def test_only_the_easiest_maneuver_is_rated_above_doing_nothing():
    # Taunt is Persuasion at 8, so Persuasion 3 needs a 5. The next best, Shove, needs a 7.
    state = Run(sheet(skills={"persuasion": 3})).state
    actions = [action for action in GAME.actions(state, 1) if action["type"] == "maneuver"]
    rated = zip(actions, GAME.rate_actions(state, 1, actions), strict=True)
    assert [action["approach"] for action, score in rated if score > 0] == ["taunt"]
