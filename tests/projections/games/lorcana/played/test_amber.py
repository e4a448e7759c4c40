"""Amber cards of the tournament lists, with those that pair Amber with a later ink."""

from tests.projections.games.lorcana.played.register import plays
from tests.projections.games.lorcana.real import NO, YES, body, real
from tests.projections.games.lorcana.table import item, location, song


@plays("Akood et Emuti")
def test_akood_draws_and_cuts_only_the_next_character(t, name):
    t.play(name)
    assert t.count("hand") == 1
    assert t.price(item(cost=1)) == 1
    assert t.price(body(cost=3)) == 1
    assert t.price(body(cost=3)) == 3


@plays("Akood et Emuti")
def test_akoods_cut_ends_with_the_turn(t, name):
    t.play(name)
    t.end_turn(2)
    assert t.price(body(cost=3)) == 3


@plays("Chief Powhatan - Protective Leader")
def test_powhatan_quests_but_never_challenges(t, name):
    chief = t.put(name)
    t.rival(exerted=True)
    assert not t.can("challenge", chief)
    t.quest(chief)
    assert t.me.lore == 1


@plays("Circle of Life")
def test_circle_of_life_plays_one_of_your_discarded_characters_for_free(t, name):
    mine, theirs, thing = body(cost=9), body(), item()
    t.add(mine, "discard"), t.add(thing, "discard"), t.add(theirs, "discard", seat=1)
    t.play(name)
    assert not t.offers(theirs) and not t.offers(thing) and not t.offers(NO)
    t.answer(mine)
    assert t.find(mine).drying and t.me.ready_ink == 2
    assert not t.has("discard", mine)


@plays("Della's Moon Lullaby")
def test_lullaby_weakens_a_rival_through_their_turn_and_draws(t, name):
    mine, foe = t.put(), t.rival(body(5))
    t.play(name)
    assert not t.offers(mine)
    t.answer(foe)
    assert (foe.strength, t.count("hand")) == (3, 1)
    t.end_turn()
    assert foe.strength == 3
    t.end_turn()
    assert foe.strength == 5


@plays("Della's Moon Lullaby", "Distract", "Improvise", "Hypnotic Strength", "They Never Come Back")
def test_an_action_draws_even_with_nobody_to_choose(t, name):
    t.play(name)
    assert t.count("hand") == 1


@plays("Lady - Family Dog")
def test_lady_brings_a_cheap_character_for_free(t, name):
    cheap, dear, thing = body(cost=2), body(cost=3), item()
    t.add(cheap), t.add(dear), t.add(thing)
    t.play(name, YES)
    assert not t.offers(dear) and not t.offers(thing)
    t.answer(cheap)
    assert t.find(cheap) and t.me.ready_ink == 7


@plays("Lantern")
def test_lantern_cuts_the_next_character(t, name):
    lantern = t.play(name)
    t.use(lantern)
    assert not t.uses(lantern)
    assert t.price(item(cost=1)) == 1
    assert [t.price(body(cost=3)), t.price(body(cost=3))] == [2, 3]


@plays("Mickey Mouse - Amber Champion")
def test_mickey_toughens_your_other_amber_characters(t, name):
    mickey, amber, both = t.put(name), t.put(), t.put(body(inks=("amber", "steel")))
    ruby, foe = t.put(body(inks=("ruby",))), t.rival()
    assert [each.willpower for each in (mickey, amber, both, ruby, foe)] == [5, 5, 5, 3, 3]
    t.play("Smash", amber)
    assert t.in_play(amber)
    t.play("Dragon Fire", mickey)
    assert t.banished(amber)


@plays("Mickey Mouse - Amber Champion")
def test_mickey_sings_for_eight_beside_two_amber_characters(t, name):
    mickey, _, _ = t.put(name), t.put(), t.put(body(inks=("ruby",)))
    t.set_ink(0)
    assert not t.can("play", t.add(song(cost=8)))
    t.put()
    assert not t.can("play", t.add(song(cost=9)))
    t.sing(song(cost=8), mickey)
    assert t.me.lore == 1


@plays("Nani - Stage Manager")
def test_nani_finds_a_cheap_character_in_four_cards(t, name):
    dear, thing, other, cheap, fifth = body(cost=3), item(), body(), body(cost=2), body()
    t.stack(dear, thing, other, cheap, fifth)
    t.play(name, YES)
    assert not any(t.offers(each) for each in (dear, thing, fifth))
    t.answer(cheap, thing, dear)
    assert t.keys("hand") == [cheap.id] and t.was_shown(cheap) and not t.was_shown(dear)
    assert set(t.keys("deck")[:3]) == {dear.id, thing.id, other.id}
    assert t.keys("deck")[-1] == fifth.id


@plays("Ohana Means Family")
def test_ohana_heals_your_character_fully_and_draws_as_many(t, name):
    mine, foe = t.put(body(2, 9), damage=4), t.rival(damage=1)
    t.play(name)
    assert not t.offers(foe)
    t.answer(mine)
    assert (mine.damage, t.count("hand")) == (0, 4)
    t.play(name, mine)
    assert t.count("hand") == 4


@plays("Raging Storm")
def test_raging_storm_banishes_characters_and_nothing_else(t, name):
    people = [t.put(), t.rival(), t.rival(body(2, 3, "Ward"))]
    things = [t.put(item()), t.rival(location())]
    t.play(name)
    assert all(map(t.banished, people)) and all(map(t.in_play, things))


@plays("Rhino - One-Sixteenth Wolf")
def test_rhino_weakens_a_rival_through_their_turn(t, name):
    foe = t.rival(body(3))
    rhino = t.play(name)
    assert not t.offers(rhino)
    t.answer(foe).end_turn()
    assert foe.strength == 2
    t.end_turn()
    assert foe.strength == 3


@plays("Scrump")
def test_scrump_exerts_a_dry_character_to_weaken_anyone(t, name):
    scrump, foe, wet = t.put(name), t.rival(body(5)), t.put(drying=True)
    assert not t.uses(scrump)
    helper, second = t.put(), t.put()
    t.use(scrump)
    assert not t.offers(wet) and not t.offers(foe)
    t.answer(helper, foe).use(scrump, second, foe)
    assert helper.exerted and not scrump.exerted
    t.end_turn()
    assert foe.strength == 1
    t.end_turn()
    assert foe.strength == 5


@plays("Stitch - Carefree Snowboarder")
def test_snowboarder_draws_on_a_quest_beside_two_others(t, name):
    stitch, _, _, _ = t.put(name), t.put(), t.put(item()), t.rival()
    t.quest(stitch)
    assert t.idle and t.count("hand") == 0
    t.quest(t.put(name), YES)
    assert (t.count("hand"), t.me.lore) == (1, 4)


@plays("Stitch - Carefree Surfer")
def test_surfer_draws_two_beside_two_others(t, name):
    t.set_ink(14)
    t.put(), t.rival()
    t.play(name)
    assert t.idle and t.count("hand") == 0
    t.play(name, YES)
    assert t.count("hand") == 2


@plays("The Horseman Strikes!")
def test_the_horseman_draws_and_may_banish_an_evasive_character(t, name):
    flier, walker = t.rival(body(2, 3, "Evasive")), t.rival()
    t.play(name, NO)
    assert t.count("hand") == 1 and t.in_play(flier)
    t.play(name, YES)
    assert not t.offers(walker)
    t.answer(flier)
    assert t.count("hand") == 2 and t.banished(flier)


@plays("World's Greatest Criminal Mind")
def test_criminal_mind_banishes_by_present_strength(t, name):
    strong, weak = t.rival(body(5)), t.rival(body(4))
    t.play(name)
    assert not t.offers(weak)
    t.answer(strong).play("Improvise", weak)
    t.play(name, weak)
    assert t.banished(strong) and t.banished(weak)


@plays("Lady - Decisive Dog")
def test_decisive_lady_grows_with_each_character_and_quests_for_more_at_three(t, name):
    lady = t.put(name)
    t.play(body()), t.play(body()), t.play(item())
    assert (lady.strength, lady.lore) == (2, 1)
    t.play(body())
    t.quest(lady)
    assert (lady.strength, t.me.lore) == (3, 3)
    t.end_turn().play(body())
    assert (lady.strength, lady.lore) == (0, 1)


@plays("Tramp - Dapper Rascal")
def test_dapper_tramp_draws_for_losses_on_the_opponents_turn(t, name):
    tramp, one, two, foe = t.put(name), t.put(), t.put(), t.rival()
    t.play("Smash", one)
    t.end_turn().play("Smash", foe)
    assert t.idle and t.count("hand") == 0
    t.play("Smash", two, YES)
    assert t.count("hand") == 1
    t.end_turn(2).play("Dragon Fire", tramp, YES)
    assert t.count("hand") == 3


@plays("Rhino - Power Hamster")
def test_power_hamster_resists_only_while_unhurt(t, name):
    rhino = t.rival(name)
    t.play("Fire the Cannons!", rhino)
    assert rhino.damage == 0
    t.play("Smash", rhino)
    assert rhino.damage == 1
    t.play("Fire the Cannons!", rhino)
    assert t.banished(rhino) and t.keys("discard", 1) == [real(name).id]
