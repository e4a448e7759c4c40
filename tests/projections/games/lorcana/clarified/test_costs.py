"""Clarifications on what a card costs, and on paying."""

import pytest

from tests.projections.games.lorcana.clarified.register import clarifies
from tests.projections.games.lorcana.real import NO, YES, body, real
from tests.projections.games.lorcana.table import action, item, song


@clarifies("Stitch - Rock Star", "Stitch - Rock Star #2", "Lantern", "Lantern #2")
def test_paying_less_does_not_lower_a_cost(t):
    t.put("Stitch - Rock Star")
    t.use(t.put("Lantern"))
    assert t.price(body(cost=3)) == 2
    assert t.idle
    t.play(body(cost=2), YES)
    assert t.count("hand") == 1


@clarifies("Ursula's Shell Necklace", "Ursula's Shell Necklace #2")
@pytest.mark.parametrize("ink", [0, 1])
def test_a_singers_spare_cost_is_no_ink(t, ink):
    t.put("Ursula's Shell Necklace")
    t.set_ink(ink)
    t.sing(song(cost=2), t.put(body(cost=3))).insist()
    assert (t.count("hand"), t.me.ready_ink) == (ink, 0)


@clarifies("Magic Broom - Bucket Brigade", "Mickey Mouse - Wayward Sorcerer")
def test_the_discounts_of_two_copies_add_up(t):
    t.put("Mickey Mouse - Wayward Sorcerer")
    t.put("Mickey Mouse - Wayward Sorcerer")
    assert t.price("Magic Broom - Bucket Brigade", NO) == 0


@clarifies("The Queen - Wicked and Vain", "The Queen - Wicked and Vain #2", "Freeze")
def test_being_exerted_by_an_effect_pays_for_nothing(t):
    queen = t.rival("The Queen - Wicked and Vain")
    t.play("Freeze", queen)
    assert queen.exerted and (t.count("hand"), t.count("hand", 1)) == (0, 0)
    own = t.put("The Queen - Wicked and Vain")
    assert t.uses(own)
    t.play(action("Exert chosen character."), own)
    assert not t.uses(own) and t.count("hand") == 0


@clarifies("Zero to Hero")
@pytest.mark.parametrize(("cost", "paid"), [(5, 0), (12, 2)])
def test_a_discount_goes_to_one_card_however_large(t, cost, paid):
    for _ in range(10):
        t.put()
    t.play("Zero to Hero")
    assert t.price(body(cost=cost)) == paid
    assert t.price(body(cost=5)) == 5


@clarifies("Binding Contract")
def test_a_drying_character_cannot_be_exerted_as_a_cost(t):
    contract, foe = t.put("Binding Contract"), t.rival()
    fresh = t.play(body())
    assert not t.uses(contract)
    dry = t.put()
    t.use(contract)
    assert not t.offers(fresh)
    t.answer(dry, foe)
    assert dry.exerted and foe.exerted


@clarifies("Sleepy's Flute")
def test_an_ability_can_be_used_to_no_effect(t):
    flute = t.put("Sleepy's Flute")
    t.use(flute)
    assert flute.exerted and t.me.lore == 0


@clarifies("Bibbidi Bobbidi Boo")
def test_a_stack_costs_what_its_top_card_does(t):
    mickey, seven, eight = t.put("Mickey Mouse - Brave Little Tailor"), body(cost=7), body(cost=8)
    t.shift("Mickey Mouse - Artful Rogue", mickey)
    t.add(seven)
    t.add(eight)
    t.play("Bibbidi Bobbidi Boo", mickey)
    assert not t.offers(eight)
    t.answer(seven)
    assert t.find(seven)


@clarifies("Chernabog - Evildoer")
def test_a_cards_own_discount_does_not_lower_its_cost(t):
    small = body()
    for each in ["Chernabog - Evildoer", *[small] * 10]:
        t.add(each, "discard")
    t.play("Perdita - Devoted Mother", YES)
    assert not t.offers("Chernabog - Evildoer")
    t.answer(small)


@clarifies("Pluto - Friendly Pooch", "Pluto - Friendly Pooch #2")
def test_a_discount_applies_to_shift(t):
    pluto = t.put("Pluto - Friendly Pooch")
    t.use(pluto).shift("Pluto - Determined Defender", pluto)
    assert t.me.ready_ink == 20 - 4 and pluto.exerted


@clarifies("Pongo - Determined Father", "Pongo - Determined Father #2")
def test_each_copy_has_its_own_use_and_a_replayed_card_a_new_one(t):
    pongos = [t.put("Pongo - Determined Father") for _ in range(3)]
    for pongo in pongos:
        t.use(pongo).insist()
        assert not t.uses(pongo)
    t.play(action("Return chosen character to their player's hand."), pongos[0])
    key = real("Pongo - Determined Father").id
    again = t.play_held(next(each.id for each in t.me.hand.cards if each.key == key))
    assert t.uses(again)


@clarifies("Belle's House - Maurice's Workshop")
def test_a_locations_discount_counts_once_for_each_copy(t):
    house = t.put("Belle's House - Maurice's Workshop")
    t.put(at=house.id)
    t.put(at=house.id)
    assert t.price(item(cost=3)) == 2
    t.put(at=t.put("Belle's House - Maurice's Workshop").id)
    assert t.price(item(cost=3)) == 1


@clarifies("Belle - Strange but Special")
def test_an_additional_ink_is_inked_like_the_first(t):
    t.put("Belle - Strange but Special")
    second = body()
    t.ink()
    assert not t.can("ink", t.add(body(inkable=False)))
    t.ink(second)
    assert t.was_shown(second) and t.count("inkwell") == 22


@clarifies("The Most Diabolical Scheme")
def test_an_action_whose_price_cannot_be_paid_does_nothing(t):
    foe, plain = t.rival(), t.put()
    t.play("The Most Diabolical Scheme")
    assert t.idle and t.in_play(foe) and t.in_play(plain)


@clarifies("Teeth and Ambitions")
def test_resisted_damage_still_pays(t):
    own, foe = t.put("Cinderella - Stouthearted"), t.rival()
    t.play("Teeth and Ambitions", own, foe)
    assert (own.damage, foe.damage) == (0, 2)


@clarifies("Beast - Selfless Protector")
def test_damage_that_is_resisted_and_then_turned_aside_still_pays(t):
    beast, prince = t.put("Beast - Selfless Protector"), t.put("The Prince - Never Gives Up")
    foe = t.rival(body(2, 5))
    t.play("Teeth and Ambitions", prince, foe)
    assert (beast.damage, prince.damage, foe.damage) == (1, 0, 2)
