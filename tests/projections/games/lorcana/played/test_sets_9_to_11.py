"""Less played cards of sets 9 to 11 whose text is unusual."""

from tests.projections.games.lorcana.played.register import plays
from tests.projections.games.lorcana.real import YES, body
from tests.projections.games.lorcana.table import action, item, location, song


def kind(*classifications, **fields):
    return body(classifications=classifications, **fields)


def dummy(t, strength=0):
    return t.rival(body(strength, 40), exerted=True)


@plays("Ursula - Voice Stealer")
def test_the_voice_stealer_sings_up_to_the_exerted_rivals_cost(t, name):
    foe, cheap, dear = t.rival(body(cost=4)), song(cost=4), song(cost=5)
    t.add(cheap), t.add(dear)
    t.play(name, foe, YES)
    assert not t.offers(dear)
    t.answer(cheap)
    assert foe.exerted and (t.me.lore, t.me.ready_ink) == (1, 5)


@plays("Goofy - Set for Adventure")
def test_goofy_draws_only_if_someone_comes_along(t, name):
    goofy, place, other = t.put(name), t.put(location()), t.put(location())
    t.move(goofy, place).insist()
    assert t.count("hand") == 0
    friend = t.put()
    t.end_turn(2).move(goofy, other, YES, friend).move(goofy, place)
    assert (friend.at, t.count("hand")) == (other.id, 2)


@plays("Pocahontas - Peacekeeper")
def test_the_peacekeeper_stops_even_later_characters_from_challenging(t, name):
    """6.4.2.1"""
    her = t.put(body(name="Pocahontas"))
    t.shift(name, her).quest(her).end_turn()
    assert not t.can("challenge", t.play(body(2, 3, "Rush")))


@plays("The Game's Afoot!")
def test_afoot_moves_two_for_free_and_fortifies_the_place(t, name):
    one, two, place, other = t.put(), t.put(), t.put(location(move_cost=9)), t.put(location())
    t.play(name, one, two, place)
    assert (one.at, two.at) == (place.id, place.id) and not t.keywords(other)
    t.end_turn().fight(t.rival(body(3)), place)
    assert place.damage == 1


@plays("Sudden Scare")
def test_sudden_scare_gives_two_ink_only_with_a_rival_to_choose(t, name):
    t.play(name)
    assert (t.count("inkwell"), t.count("inkwell", 1)) == (10, 10)
    t.play(name, t.rival())
    assert (t.foe.ready_ink, t.count("deck", 1)) == (12, 9)


@plays("Chernabog - Unnatural Force")
def test_chernabog_lets_the_opponent_replace_the_character(t, name):
    foe, dead = t.rival(), body(cost=9)
    t.add(dead, "discard", 1)
    t.play(name, YES, foe)
    assert t.decider == 1
    t.answer(YES, dead)
    assert t.has("deck", foe, 1) and t.find(dead, 1)


@plays("Scrooge McDuck - Ebenezer Scrooge")
def test_ebenezer_draws_only_for_lore_really_lost(t, name):
    t.foe.lore = 1
    t.quest(t.put(name)).quest(t.put(name))
    assert (t.count("hand"), t.me.lore) == (1, 2)
    t.end_turn().insist()
    assert t.me.lore == 4


@plays("Reuben - Sandwich Expert")
def test_reuben_cuts_the_next_character_by_the_damage_removed(t, name):
    t.use(t.put(name), t.put(damage=2), 2)
    assert [t.price(body(cost=3)), t.price(body(cost=3))] == [1, 3]


@plays("Wisdom of the Willow")
def test_wisdom_draws_for_each_quest_of_this_turn(t, name):
    mine = t.put()
    t.play(name)
    t.quest(mine, YES).quest(t.put(), YES).end_turn(2).quest(mine)
    assert t.count("hand") == 3


@plays("Beast - Snowfield Troublemaker")
def test_the_troublemaker_is_unhurt_when_he_challenges_from_a_location(t, name):
    place, foe = t.put(location()), dummy(t, 5)
    housed, loose = t.put(name, at=place.id), t.put(name)
    t.fight(housed, foe).fight(loose, foe)
    assert t.in_play(housed) and t.banished(loose)
    t.end_turn().fight(foe, housed)
    assert t.banished(housed)


@plays("Olaf - Snowman of Action")
def test_action_olaf_is_cheaper_for_each_discarded_action(t, name):
    for each in (song(), action("Gain 1 lore."), item()):
        t.add(each, "discard")
    t.foe.lore = 5
    assert t.price(name) == 7 and t.foe.lore == 3


@plays("Education or Elimination")
def test_education_or_elimination_does_one_of_the_two(t, name):
    mine, foe = t.put(), t.rival(damage=1)
    t.play(name, 0, mine)
    assert (t.count("hand"), mine.lore, t.keywords(mine)) == (1, 2, {"Evasive"})
    t.play(name, 1, foe)
    assert t.banished(foe) and t.count("hand") == 1
