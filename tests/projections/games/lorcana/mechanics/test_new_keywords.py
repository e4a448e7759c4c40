"""Vanish and Alert."""

import pytest

from tests.projections.games.lorcana.real import body
from tests.projections.games.lorcana.table import action, item, song

GHOST = body(2, 5, "Vanish")


@pytest.mark.parametrize("make", [action, song])
def test_vanish_banishes_after_the_opponents_action_has_resolved(t, make):
    ghost = t.rival(GHOST)
    t.play(make("Exert chosen character. Draw a card."), ghost)
    kinds = [fact["type"] for fact in t.facts]
    assert t.banished(ghost) and kinds.index("resolved") < kinds.index("banished")


def test_vanish_ignores_its_own_players_action(t):
    ghost = t.put(GHOST)
    t.play(action("Exert chosen character."), ghost)
    assert t.in_play(ghost)


def test_vanish_ignores_abilities_challenges_and_actions_that_do_not_choose(t):
    ghost = t.rival(GHOST)
    t.use(t.put(item("{E} — Exert chosen character.")), ghost).fight(t.put(), ghost)
    t.play(action("Deal 1 damage to each opposing character."))
    assert t.in_play(ghost) and ghost.damage == 3


def test_vanish_ignores_its_own_players_choice_for_an_opposing_action(t):
    ghost = t.rival(GHOST)
    t.play(action("Each opponent chooses one of their characters and exerts them."), ghost)
    assert t.in_play(ghost) and ghost.exerted


def test_vanish_does_nothing_to_a_card_that_has_left_play(t):
    ghost = t.rival(GHOST)
    t.play(action("Return chosen character to their player's hand."), ghost)
    assert t.has("hand", ghost, 1) and t.count("discard", 1) == 0


def test_alert_challenges_evasive(t):
    flier, scout = t.rival(body(1, 5, "Evasive"), exerted=True), t.put(body(2, 3, "Alert"))
    assert not t.can("challenge", t.put())
    t.fight(scout, flier)
    assert flier.damage == 2


def test_alert_is_not_evasive(t):
    scout = t.rival(body(1, 5, "Alert"), exerted=True)
    t.fight(t.put(), scout)
    assert scout.damage == 2 and t.keywords(scout) == {"Alert"}


def test_alert_must_face_an_evasive_bodyguard(t):
    guard = t.rival(body(1, 5, "Evasive", "Bodyguard"), exerted=True)
    t.rival(exerted=True)
    scout = t.put()
    t.play(action("Chosen character gains Alert this turn."), scout)
    assert t.do("challenge", character=scout).offered("choose_defender") == [guard.id]
    t.answer(guard)
