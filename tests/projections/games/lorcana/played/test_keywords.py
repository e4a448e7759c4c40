"""The keywords of the cards in the tournament lists. Numbers are the Comprehensive Rules'."""

from tests.projections.games.lorcana.played.register import plays
from tests.projections.games.lorcana.real import NO, YES, body
from tests.projections.games.lorcana.table import item


@plays("Chief Powhatan - Protective Leader", "Rajah - Devoted Protector", keyword="Bodyguard")
def test_a_bodyguard_may_enter_exerted_and_must_then_be_challenged(t, name):
    """8.3"""
    ready, guard, guarded = t.play(name, NO), t.play(name, YES), t.put(exerted=True)
    assert guard.exerted and not ready.exerted
    t.end_turn().do("challenge", character=t.rival())
    assert not t.offers(guarded) and not t.offers(ready)
    t.answer(guard)


@plays(
    "Calhoun - Marine Sergeant",
    "Francine - Eyeing the Evidence",
    "The Troubadour - Musical Narrator",
    keyword="Resist",
)
def test_resist_one_takes_one_less(t, name):
    """8.8"""
    foe = t.rival(name, exerted=True)
    t.fight(t.put(body(1, 9)), foe).play("Fire the Cannons!", foe)
    assert foe.damage == 1


@plays(
    "Elsa - The Fifth Spirit", "Monstro - Infamous Whale", "Sven - Leaping Reindeer", keyword="Rush"
)
def test_rush_challenges_at_once_but_does_not_quest(t, name):
    """8.9"""
    foe = t.rival(body(0, 2, "Ward"), exerted=True)
    mine = t.play(name)
    assert not t.can("quest", mine)
    t.fight(mine, foe)
    assert t.banished(foe)


@plays("Basil - Practiced Detective", "Eilonwy - Princess of Llyr", keyword="Support")
def test_support_lends_its_strength_for_the_turn(t, name):
    """8.13"""
    supporter, mine = t.put(name), t.put(body(1))
    t.quest(supporter, YES)
    assert not t.offers(supporter)
    t.answer(mine)
    assert mine.strength == 3
    t.end_turn()
    assert mine.strength == 1


VANISHING = (
    "Giant Cobra - Ghostly Serpent",
    "Iago - Giant Spectral Parrot",
    "Palace Guard - Spectral Sentry",
)


@plays(
    "Kida - Creative Thinker",
    "Prince Phillip - Royal Explorer",
    "Scuttle - Birdbrained",
    "Webby Vanderquack - Junior Prospector",
    keyword="Ward",
)
def test_ward_stops_only_the_opponents_choices(t, name):
    """8.15"""
    mine, foe, _ = t.put(name), t.rival(name, exerted=True), t.rival(item())
    t.play("Dragon Fire")
    assert not t.offers(foe)
    t.answer(mine).fight(t.put(body(9, 9)), foe)
    assert t.banished(mine) and t.banished(foe)
