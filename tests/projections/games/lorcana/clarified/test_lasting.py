"""Clarifications on lasting effects, keywords and damage."""

import pytest

from tests.projections.games.lorcana.clarified.register import clarifies
from tests.projections.games.lorcana.real import NO, YES, body
from tests.projections.games.lorcana.table import action, location

PLUTO, ELSA = "Pluto - Determined Defender", "Elsa - Spirit of Winter"


@clarifies("Moana - Of Motunui #2")
@pytest.mark.parametrize("is_used", [YES, NO])
def test_all_are_readied_and_barred_from_questing_or_none(t, is_used):
    princess = body(classifications=("Princess",))
    tired, fresh = [t.put(princess, exerted=True) for _ in range(2)], t.put(princess)
    t.quest(t.put("Moana - Of Motunui"), is_used)
    assert [each.exerted for each in tired] == [not is_used] * 2
    t.play(action("Ready chosen character."), tired[0])
    assert t.can("quest", fresh) == t.can("quest", tired[0]) == (not is_used)


@clarifies("Moana - Born Leader")
def test_a_ready_character_is_barred_too_wherever_it_goes(t):
    boat, shore = t.put(location()), t.put(location())
    alice = t.put(at=boat.id)
    t.quest(t.put("Moana - Born Leader", at=boat.id))
    assert not t.can("quest", alice)
    t.move(alice, shore)
    assert not t.can("quest", alice)


@clarifies("On Your Feet! Now!")
def test_each_part_applies_to_every_character(t):
    tough, fresh = t.put(body(2, 3, "Resist +1"), exerted=True), t.put()
    t.play("On Your Feet! Now!")
    assert (tough.exerted, tough.damage, fresh.damage) == (False, 0, 1)
    assert "quest" not in t.types


@clarifies("I2I")
@pytest.mark.parametrize("singers", [1, 2])
def test_the_bar_on_questing_is_part_of_the_if(t, singers):
    voices = [t.put(body(cost=9)) for _ in range(singers)]
    t.sing("I2I", voices)
    t.play(action("Ready chosen character."), voices[0])
    assert t.can("quest", voices[0]) == (singers == 1)


@clarifies("Anna - Heir to Arendelle")
def test_a_character_exerted_later_is_still_kept_from_readying(t):
    foe = t.rival()
    t.put(body(name="Elsa"))
    t.play("Anna - Heir to Arendelle", foe)
    t.play("Freeze", foe)
    t.end_turn()
    assert foe.exerted


@clarifies("Ursula - Sea Witch", "Ursula - Sea Witch #2")
def test_keeping_a_character_from_readying_does_not_exert_it(t):
    foe = t.rival()
    t.quest(t.put("Ursula - Sea Witch"), foe).end_turn()
    assert t.can("quest", foe)


@clarifies("Magic Broom - Dancing Duster")
def test_an_exerted_character_can_be_chosen_to_be_exerted(t):
    foe = t.rival(exerted=True)
    t.put(body(classifications=("Sorcerer",)))
    t.play("Magic Broom - Dancing Duster", YES, foe)
    t.end_turn()
    assert foe.exerted


@clarifies(ELSA, f"{ELSA} #2", "Fan the Flames", "LeFou - Instigator")
@pytest.mark.parametrize("name", ["Fan the Flames", "LeFou - Instigator"])
def test_an_effect_readies_what_the_ready_step_may_not(t, name):
    first, second = t.rival(), t.rival()
    t.play(ELSA, first, second)
    t.end_turn().play(name, first)
    assert (first.exerted, second.exerted) == (False, True)


@clarifies("Tinker Bell - Peter Pan's Ally")
def test_challenger_adds_up(t):
    t.put("Tinker Bell - Peter Pan's Ally")
    t.put("Tinker Bell - Peter Pan's Ally")
    foe = t.rival(body(1, 9), exerted=True)
    t.fight(t.put(body(2, 3, name="Peter Pan")), foe)
    assert foe.damage == 4


@clarifies("Cogsworth - Grandfather Clock")
def test_resist_adds_up(t):
    clocks, other = [t.put("Cogsworth - Grandfather Clock") for _ in range(2)], t.put()
    assert [each.resist for each in (*clocks, other)] == [1, 1, 2]


@clarifies("Alice - Growing Girl")
def test_support_does_not_add_up(t):
    alice = t.put("Alice - Growing Girl")
    t.quest(t.put(body(2, 3, "Support")), YES, alice)
    assert t.idle and alice.strength == 3


@clarifies("Cogsworth - Talking Clock")
def test_exerting_for_lore_is_not_questing(t):
    t.put("Cogsworth - Talking Clock")
    t.use(t.put(body(2, 3, "Support", "Reckless")))
    assert t.idle and t.me.lore == 1


@clarifies("The Queen - Disguised Peddler")
def test_a_character_without_lore_can_quest(t):
    queen = t.put("The Queen - Disguised Peddler")
    t.quest(queen)
    assert queen.exerted and t.me.lore == 0


@clarifies("Fairy Godmother - Mystic Armorer")
def test_a_gift_to_your_characters_misses_later_ones(t):
    early, wall = t.put(), t.rival(body(9, 20), exerted=True)
    t.quest(t.put("Fairy Godmother - Mystic Armorer"))
    maui = t.play("Maui - Hero to All")
    t.fight(maui, wall)
    assert wall.damage == 6 and t.banished(maui)
    t.fight(early, wall)
    assert wall.damage == 6 + 5 and t.has("hand", early)


@clarifies("Kida - Protector of Atlantis")
def test_a_change_to_all_characters_misses_later_ones(t):
    early = t.rival(body(5, 5))
    t.play("Kida - Protector of Atlantis")
    late = t.end_turn().play(body(5, 5))
    assert (early.strength, late.strength) == (2, 5)


@clarifies(f"{PLUTO} #2", f"{PLUTO} #4")
def test_a_shifted_bodyguard_may_enter_exerted(t):
    pluto = t.put("Pluto - Friendly Pooch")
    t.shift(PLUTO, pluto, YES)
    assert pluto.exerted


@clarifies("Tiana's Palace - Jazz Restaurant")
def test_a_bodyguard_who_cannot_be_challenged_guards_nobody(t):
    palace = t.rival("Tiana's Palace - Jazz Restaurant")
    t.rival(body(2, 3, "Bodyguard"), exerted=True, at=palace.id)
    foe = t.rival(exerted=True)
    t.fight(t.put(), foe)
    assert foe.damage == 2


@clarifies("Mother Gothel - Withered and Wicked")
def test_resist_does_not_lessen_the_damage_that_a_card_enters_with(t):
    t.put("Cogsworth - Grandfather Clock")
    assert t.play("Mother Gothel - Withered and Wicked").damage == 3


@clarifies("Beast - Relentless")
@pytest.mark.parametrize(("resist", "is_readied"), [(4, False), (3, True)])
def test_a_character_that_resists_everything_is_not_damaged(t, resist, is_readied):
    beast = t.put("Beast - Relentless")
    t.fight(beast, t.rival(body(0, 5, f"Resist +{resist}"), exerted=True)).insist()
    assert beast.exerted != is_readied


@clarifies("Hydra - Deadly Serpent")
def test_damage_that_is_all_resisted_gives_nothing_to_deal_back(t):
    hydra, foe = t.put("Hydra - Deadly Serpent"), t.rival(body(1, 9), exerted=True)
    t.use(t.put("Mouse Armor"), hydra).fight(hydra, foe)
    assert t.idle and (hydra.damage, foe.damage) == (0, 6)
