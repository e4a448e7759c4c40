"""The examples in sections 6.5 to 8 of the Comprehensive Rules 2.0.1, by their rule numbers."""

import pytest

from tests.projections.games.lorcana.real import NO, YES, body
from tests.projections.games.lorcana.table import action, item, location

FLOUNDER = "Flounder - Voice of Reason"


def change(t, piece, amount):
    t.play(action(f"Chosen character gets {amount:+} {{S}} this turn."), piece)
    return piece.strength


@pytest.mark.parametrize(("name", "strength"), [("Aladdin", 4), ("Abu", 3)])
def test_6_5_1_instead(t, name, strength):
    own = t.put(body(2, 3, name=name))
    t.use(t.put("Stolen Scimitar"), own)
    assert own.strength == strength


def test_6_5_2_replacing_one_effect_leaves_the_other(t):
    beast, foe = t.rival("Beast - Selfless Protector"), t.rival()
    t.play("Let the Storm Rage On", foe)
    assert (beast.damage, foe.damage, t.count("hand")) == (2, 0, 1)


@pytest.mark.parametrize(("strength", "lore"), [(2, 0), (3, 1), (6, 3)])
def test_6_5_3_a_replacement_is_checked_as_the_ability_resolves(t, strength, lore):
    pub = t.put("Snuggly Duckling - Disreputable Pub")
    t.fight(t.put(body(strength, 3), at=pub.id), t.rival(body(0, 9), exerted=True))
    assert t.me.lore == lore


def test_6_5_7_a_self_replacement_comes_first(t):
    mine = t.put("Seven Dwarfs' Mine - Secure Fortress")
    beast, flounder = t.rival("Beast - Selfless Protector"), t.rival(FLOUNDER)
    t.move(t.play("Sleepy - Sluggish Knight", NO), mine, YES, flounder)
    assert (beast.damage, flounder.damage) == (2, 0)


def test_6_5_8_two_like_replacements_are_used_up_together(t):
    t.put("Rapunzel - Ready for Adventure")
    flounder, foe = t.put(FLOUNDER), t.rival(body(1, 9), exerted=True)
    for _ in range(2):
        t.quest(t.put("HeiHei - Boat Snack"), YES, flounder)
    t.fight(flounder, foe)
    assert flounder.damage == 0
    t.play(action("Deal 1 damage to chosen character."), flounder)
    assert flounder.damage == 1


def test_6_6_1_a_modifier_covers_earlier_and_later_cards_while_its_source_stays(t):
    early = t.put(body(2, 3, classifications=("King",)))
    duke = t.play("Grand Duke - Advisor to the King")
    late = t.play(body(2, 3, classifications=("Princess",)))
    assert (early.strength, late.strength) == (3, 3)
    t.play(action("Banish chosen character."), duke)
    assert (early.strength, late.strength) == (2, 2)


def test_6_6_1_modifiers_combine_below_zero(t):
    own = t.put(body(2, 2))
    assert [change(t, own, amount) for amount in (1, -5, 1)] == [3, -2, -1]


def test_6_6_2_a_negative_strength_counts_as_zero(t):
    t.put("Microbots")
    foe = t.rival(body(1, 1))
    t.play("Microbots", foe)
    t.quest(t.put("Yokai - Scientific Supervillain"))
    assert (foe.strength, t.count("hand")) == (-1, 1)


def test_6_6_3_a_negative_lore_counts_as_zero(t):
    t.hold(5, seat=1)
    t.me.lore, flynn = 3, t.put("Flynn Rider - His Own Biggest Fan")
    t.quest(flynn)
    assert (flynn.lore, t.me.lore) == (-1, 3)


def test_6_6_4_a_floor_applies_after_every_modifier(t):
    elisa = t.put("Elisa Maza - Transformed Gargoyle")
    printed = elisa.strength
    assert [change(t, elisa, amount) - printed for amount in (-4, 1, 4)] == [0, 0, 1]


def test_6_7_5_the_active_player_goes_first(t):
    t.rival("Donald Duck - Perfect Gentleman")
    assert t.end_turn().decider == 1
    assert t.answer(YES).decider == 0 and t.count("hand", 1) == 1
    t.answer(YES)


def test_6_7_7_what_a_played_card_triggers_waits_for_the_effect_that_played_it(t):
    jim = t.put("Jim Hawkins - Space Traveler")
    t.add("Sleepy Hollow - The Bridge", "discard")
    t.play("Get to Safety!", "Sleepy Hollow - The Bridge")
    assert t.count("hand") == 1 and jim.at is None
    t.answer(YES)
    assert jim.at == t.find("Sleepy Hollow - The Bridge").id


def test_6_7_7_1_an_action_resolves_after_what_played_it_and_before_the_bag(t):
    t.put(body(2, 3, "Whenever you play an action, gain 3 lore."))
    t.add(spell := action("Gain 2 lore."))
    t.use(t.put(item("{E} — Play an action for free. Gain 1 lore.")), spell)
    assert [fact["change"] for fact in t.facts if fact["type"] == "lore_changed"] == [1, 2, 3]


def test_6_7_4_the_table_is_checked_before_an_action_that_waited(t):
    doomed, other = t.rival(body(1, 1)), t.rival()
    t.add(spell := action("Exert chosen character."))
    text = "{E} — Deal 1 damage to chosen character. Play an action for free."
    t.use(t.put(item(text)), doomed, spell)
    assert t.banished(doomed) and not t.offers(doomed)
    t.answer(other)


def test_6_7_8_a_card_enters_with_its_damage(t):
    t.rival("Beast - Relentless", exerted=True)
    assert t.play("Mother Gothel - Withered and Wicked").damage == 3 and t.idle


def test_7_1_4_a_search_of_the_deck_may_fail(t):
    t.stack(location())
    t.play("The Islands I Pulled From the Sea", NO)
    assert t.count("hand") == 0


def test_7_2_3_the_order_of_face_up_cards_put_under_a_deck_is_known_to_all(t):
    first, second = t.rival(body(2, 3)), t.rival(body(2, 3))
    t.play("Under the Sea")
    assert t.decider == 1
    t.answer(second).insist()
    assert t.keys("deck", 1)[:2] == [first.key, second.key]
    assert t.seen("deck", 1, 0) == t.seen("deck", 1, 1) and first.key in str(t.seen("deck", 1, 0))


def test_7_4_3_cards_that_leave_together_see_each_other_go(t):
    for each in ("Lyle Tiberius Rourke - Cunning Mercenary", body(), body()):
        t.rival(each)
    t.me.lore = 5
    t.play("Be Prepared")
    t.insist()
    assert t.me.lore == 3


def test_7_7_4_a_player_keeps_the_bag_until_they_have_nothing_in_it(t):
    t.put(body(2, 3, "Whenever one of your characters quests, draw a card."))
    t.put(body(2, 3, "Whenever you draw a card, gain 1 lore."))
    t.put(body(2, 3, "Whenever an opposing character is damaged, gain 1 lore."))
    foe = t.rival(
        body(2, 9, "Whenever an opposing character quests, deal 1 damage to this character.")
    )
    t.quest(t.put(body(2, 3, "Whenever this character quests, gain 1 lore."))).insist()
    assert [fact["seat"] for fact in t.facts if fact["type"] == "resolving"] == [0, 0, 0, 1, 0]
    assert (foe.damage, t.me.lore) == (1, 4)


def test_8_1_2_only_keywords_with_a_plus_add_up(t):
    own = t.put(body(2, 3, "Support", "Resist +1"))
    friend = t.put(body(2, 3))
    t.play(action("Chosen character gains Support and Resist +2 this turn."), own)
    t.quest(own, YES, friend)
    assert t.idle and (own.resist, friend.strength) == (3, 4)
