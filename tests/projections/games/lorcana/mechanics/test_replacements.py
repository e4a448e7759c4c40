"""Effects that replace or prevent something."""

import pytest

from tests.projections.games.lorcana.real import body
from tests.projections.games.lorcana.table import FILLER, action

ZAP = action("Deal 2 damage to chosen character.", cost=0)
PUT = action("Put 2 damage counters on chosen character.", cost=0)
WARDING = action(
    "Choose a character. Until the start of your next turn, the next time they would be dealt"
    " damage they take no damage instead.",
    cost=0,
)
SHIELD = (
    "Whenever one of your other characters with cost 3 or less would be dealt damage, put that"
    " many damage counters on this character instead."
)


@pytest.mark.parametrize(("classes", "damage"), [((), 1), (("Pirate",), 3)])
def test_instead_replaces_the_amount(t, classes, damage):
    foe = t.rival(body(2, 9, classifications=classes))
    text = (
        "Deal 1 damage to chosen character. If a Pirate character is chosen, deal 3 damage instead."
    )
    t.play(action(text), foe)
    assert foe.damage == damage


@pytest.mark.parametrize("copies", [1, 2])
def test_the_next_damage_alone_is_spared_however_often_that_was_given(t, copies):
    own = t.put(body(2, 9))
    for _ in range(copies):
        t.play(WARDING, own)
    t.play(ZAP, own)
    assert own.damage == 0
    t.play(ZAP, own)
    assert own.damage == 2


def test_counters_that_are_put_are_not_dealt(t):
    own = t.put(body(2, 9, "Resist +1"))
    t.play(WARDING, own)
    t.play(PUT, own)
    t.play(ZAP, own)
    assert own.damage == 2


@pytest.mark.parametrize("first", [ZAP, PUT])
def test_the_first_damage_taken_is_spared_anew_in_each_opposing_turn(t, first):
    text = (
        "During each opponent's turn, the first time this character would take damage, he takes no"
        " damage instead."
    )
    foe = t.rival(body(2, 9, text))
    t.play(first, foe)
    assert foe.damage == 0
    t.play(ZAP, foe)
    t.end_turn().play(ZAP, foe)
    assert foe.damage == 4
    t.end_turn().play(ZAP, foe)
    assert foe.damage == 4


def test_a_shield_takes_the_counters_of_every_hit_without_its_own_resist(t):
    shield, others = t.rival(body(2, 9, SHIELD, "Resist +1")), [t.rival(), t.rival()]
    t.play(action("Deal 2 damage to each opposing character."))
    assert [each.damage for each in (shield, *others)] == [1 + 2 + 2, 0, 0]


def test_two_shields_do_not_pass_damage_back_and_forth(t):
    first, second = t.rival(body(2, 9, SHIELD)), t.rival(body(2, 9, SHIELD))
    t.play(ZAP, first)
    assert (first.damage, second.damage) == (0, 2)


def test_a_character_that_cannot_be_dealt_damage_can_have_it_put(t):
    foe = t.rival(body(2, 9, "This character can't be dealt damage."))
    t.play(ZAP, foe)
    t.play(PUT, foe)
    assert foe.damage == 2


def test_a_guard_against_discarding_stops_effects_but_not_costs(t):
    text = "If an effect would cause you to discard 1 or more cards, you don't discard."
    t.put(body(2, 3, text))
    t.hold(1)
    t.play(action("Each player chooses and discards a card."))
    assert t.count("hand") == 1
    t.use(t.put(body(2, 3, "{E}, Choose and discard a card — Gain 1 lore.")), FILLER)
    assert (t.count("hand"), t.me.lore) == (0, 1)


def test_strength_is_kept_at_its_printed_value_after_all_changes(t):
    own = t.put(body(4, 3, "This character's {S} can't be reduced below his printed value."))
    seen = []
    for change in ("-3", "+2", "+2"):
        t.play(action(f"Chosen character gets {change} {{S}} this turn."), own)
        seen.append(own.strength)
    assert seen == [4, 4, 5]


def test_cards_enter_an_inkwell_exerted(t):
    t.rival(body(2, 3, "Cards enter opponents' inkwells exerted."))
    t.ink()
    assert (t.count("inkwell"), t.me.ready_ink) == (11, 10)
    t.end_turn().ink()
    assert t.foe.ready_ink == 11
