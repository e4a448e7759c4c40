"""The rules of thumb that bots play by."""

import pytest

from projections.games.lorcana import GAME
from tests.projections.games.lorcana.table import Table, action, card
from workers.bots.simulate import Series, simulate


def best(table):
    scores = GAME.rate_actions(table.state, table.decider, table.actions)
    return table.actions[scores.index(max(scores))]


@pytest.mark.parametrize("mode", ["gateway", "official"])
def test_greedy_beats_random(mode):
    assert simulate(Series("lorcana", ("greedy", "random"), 20, mode)).wins[0] >= 15


def test_it_quests_for_the_win_rather_than_take_a_good_trade():
    table = Table()
    mine = table.put(card(strength=9, willpower=9))
    table.rival(card(lore=3), exerted=True)
    assert best(table) == {"type": "challenge", "character": mine.id}
    table.me.lore = 19
    assert best(table) == {"type": "quest", "character": mine.id}


def test_it_aims_removal_at_the_opponents_best_card():
    table = Table()
    table.put(card(lore=4)), table.rival()
    threat = table.rival(card(lore=3))
    table.play(action("Banish chosen character."))
    assert best(table) == {"type": "choose_target", "card": threat.id}


def test_a_lead_raises_the_estimate_and_the_two_seats_add_up():
    table = Table()
    level = GAME.evaluate(table.state, 0)
    table.me.lore = 12
    assert GAME.evaluate(table.state, 0) > level
    assert GAME.evaluate(table.state, 0) + GAME.evaluate(table.state, 1) == pytest.approx(1)
