"""Less played cards of sets 5 to 8 whose text is unusual."""

from tests.projections.games.lorcana.played.register import plays
from tests.projections.games.lorcana.real import YES, body
from tests.projections.games.lorcana.table import FILLER, item


def kind(*classifications, **fields):
    return body(classifications=classifications, **fields)


def dummy(t, strength=0):
    return t.rival(body(strength, 40), exerted=True)


@plays("Jiminy Cricket - Level-Headed and Wise")
def test_exerted_jiminy_makes_opposing_rush_enter_exerted(t, name):
    rusher = body(2, 3, "Rush")
    jiminy = t.rival(name)
    assert not t.play(rusher).exerted
    t.play("Isis Vanderchill - Ice Queen of St. Canard", jiminy)
    assert t.play(rusher).exerted and not t.play(body()).exerted


@plays("Flynn Rider - Breaking and Entering")
def test_flynn_gains_unless_the_challenger_really_discards(t, name):
    t.fight(t.put(), t.rival(name, exerted=True)).insist()
    assert t.foe.lore == 2
    t.hold(1)
    t.fight(t.put(), t.rival(name, exerted=True), YES, FILLER)
    assert (t.foe.lore, t.me.lore) == (2, 0)


@plays("Candy Drift")
def test_candy_drift_banishes_a_character_that_was_shifted_onto(t, name):
    """8.10.5"""
    mine = t.put(body(name="Rhino"))
    t.play(name, mine)
    t.shift("Rhino - Power Hamster", mine)
    assert mine.strength == 9
    t.end_turn()
    assert t.banished(mine)


@plays("Jafar - High Sultan of Lorcana")
def test_the_sultan_plays_a_discarded_illusion(t, name):
    ghost = kind("Illusion", cost=9)
    t.add(ghost)
    t.quest(t.put(name), YES, FILLER).quest(t.put(name), YES, ghost, YES)
    assert t.find(ghost) and t.keys("discard") == [FILLER.id]


@plays("Donald Duck - Coin Collector")
def test_the_collector_lets_your_others_exert_to_draw_this_turn(t, name):
    mine, _ = t.put(), t.put(item(name="The Nephews' Piggy Bank"))
    assert t.price(name) == 6
    t.use(mine).end_turn(2)
    assert t.count("hand") == 2 and not t.uses(mine)
