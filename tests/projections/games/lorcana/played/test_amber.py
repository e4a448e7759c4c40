"""Amber cards of the tournament lists, with those that pair Amber with a later ink."""

from tests.projections.games.lorcana.played.register import plays
from tests.projections.games.lorcana.real import NO, YES, body, real
from tests.projections.games.lorcana.table import FILLER, action, item, location, song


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


@plays("Angel - Siren Singer", "Christopher Robin - Joining the Fun", "Liquidator - Iced Over")
def test_an_underdog_is_cheaper_only_on_the_second_players_first_turn(t, name):
    t.state.turn = 1
    prices = []
    for _ in range(4):
        prices.append(t.price(name))
        t.end_turn()
    assert prices == [2, 1, 2, 2]


@plays("Ariel - Ethereal Voice")
def test_ariel_draws_for_one_song_a_turn_once_she_is_boosted(t, name):
    ariel = t.put(name)
    t.play(song())
    assert t.idle and t.count("hand") == 0
    t.boost(ariel)
    t.play(action("Gain 1 lore."))
    assert t.idle
    t.play(song(), YES)
    assert t.count("hand") == 1
    t.play(song())
    assert t.idle and t.count("hand") == 1
    t.end_turn(2).play(song(), YES)
    assert t.count("hand") == 3


@plays("Ariel - Ethereal Voice")
def test_ariels_draw_is_offered_again_if_declined(t, name):
    t.boost(t.put(name))
    t.play(song(), NO)
    t.play(song(), YES)
    assert t.count("hand") == 1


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


@plays("Daisy Duck - Donald's Date")
def test_daisy_lets_the_opponent_keep_a_revealed_character(t, name):
    top = body()
    t.stack(top, seat=1)
    t.quest(t.put(name))
    assert t.decider == 1
    t.answer(YES)
    assert t.keys("hand", 1) == [top.id]
    assert (t.me.lore, t.count("hand"), t.count("deck")) == (2, 0, 10)


@plays("Daisy Duck - Donald's Date")
def test_daisy_sends_any_other_card_to_the_bottom(t, name):
    top = item()
    t.stack(top, seat=1)
    t.quest(t.put(name))
    assert t.keys("deck", 1)[0] == top.id and t.count("hand", 1) == 0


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


@plays("Grandmother Willow - Ancient Advisor")
def test_willow_cuts_one_character_each_turn(t, name):
    assert t.price(name) == 2
    assert t.price(item(cost=1)) == 1
    assert [t.price(body(cost=3)), t.price(body(cost=3))] == [2, 3]
    t.end_turn()
    assert t.price(body(cost=3)) == 3
    t.end_turn()
    assert [t.price(body(cost=3)), t.price(body(cost=3))] == [2, 3]


@plays("Grandmother Willow - Ancient Advisor")
def test_two_willows_add_up(t, name):
    t.put(name), t.put(name)
    t.end_turn(2)
    assert [t.price(body(cost=3)), t.price(body(cost=3))] == [1, 3]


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


@plays("Lilo - Escape Artist")
def test_lilo_is_bought_back_from_the_discard_exerted(t, name):
    held = t.add(name, "discard")
    assert not t.can("play", held)
    t.end_turn()
    assert t.idle
    t.end_turn().answer(YES)
    lilo = t.find(name)
    assert lilo.exerted and lilo.drying
    assert (t.me.ready_ink, t.count("discard")) == (8, 0)


@plays("Lilo - Escape Artist")
def test_lilo_may_stay_in_the_discard(t, name):
    t.add(name, "discard")
    t.end_turn(2).answer(NO)
    assert t.has("discard", name) and t.me.ready_ink == 10


@plays("Lilo - Escape Artist")
def test_lilo_stays_in_the_discard_without_the_ink(t, name):
    t.add(name, "discard")
    t.set_ink(1)
    t.end_turn(2).insist()
    assert t.has("discard", name) and t.me.ready_ink == 1


@plays("Lilo - Escape Artist")
def test_lilo_from_hand_enters_ready_and_does_nothing_in_play(t, name):
    assert not t.play(name).exerted
    t.add(name)
    t.end_turn(2)
    assert len(t.me.play) == 1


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


@plays("Mowgli - Man Cub")
def test_mowgli_has_the_opponent_pick_a_non_character_to_discard(t, name):
    person, thing, tune = body(), item(), song()
    for each in (person, thing, tune):
        t.add(each, seat=1)
    t.play(name)
    assert t.decider == 1
    assert t.offers(tune) and not t.offers(person) and not t.offers(NO)
    t.answer(thing)
    assert t.keys("discard", 1) == [thing.id]
    assert set(t.keys("hand", 1)) == {person.id, tune.id}
    assert t.was_shown(person) and t.was_shown(tune)


@plays("Mowgli - Man Cub")
def test_mowgli_takes_nothing_from_a_hand_of_characters(t, name):
    t.hold(2, seat=1)
    t.play(name)
    t.insist()
    assert t.count("hand", 1) == 2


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


@plays("The Black Cauldron")
def test_the_cauldron_stores_a_character_and_later_lets_you_pay_for_it(t, name):
    cauldron, dead, thing = t.put(name), body(cost=4), item()
    t.add(dead, "discard"), t.add(thing, "discard")
    t.use(cauldron)
    assert not t.offers(thing)
    t.answer(dead)
    assert [each.key for each in cauldron.under] == [dead.id]
    assert t.me.ready_ink == 9 and not t.uses(cauldron)
    t.end_turn(2)
    assert not t.can("play", cauldron.under[0])
    t.use(cauldron, nth=1).play_held(cauldron.under[0].id)
    assert t.find(dead).drying and not cauldron.under
    assert t.me.ready_ink == 5


@plays("The Black Cauldron")
def test_the_cauldrons_leave_ends_with_the_turn_and_its_cards_go_with_it(t, name):
    cauldron, dead = t.put(name), body()
    t.add(dead, "discard")
    t.use(cauldron, dead).end_turn(2).use(cauldron, nth=1).end_turn(2)
    assert not t.can("play", cauldron.under[0])
    t.play("Break", cauldron)
    assert t.banished(cauldron) and t.has("discard", dead)


@plays("The Horseman Strikes!")
def test_the_horseman_draws_and_may_banish_an_evasive_character(t, name):
    flier, walker = t.rival(body(2, 3, "Evasive")), t.rival()
    t.play(name, NO)
    assert t.count("hand") == 1 and t.in_play(flier)
    t.play(name, YES)
    assert not t.offers(walker)
    t.answer(flier)
    assert t.count("hand") == 2 and t.banished(flier)


@plays("Webby's Diary")
def test_the_diary_sells_a_card_for_each_of_your_boosts(t, name):
    t.put(name)
    t.boost(t.put("Genie - Magical Researcher"), YES)
    assert (t.count("hand"), t.me.ready_ink) == (1, 8)
    t.boost(t.put("Scrooge's Counting House - Ebenezer's Office"), YES)
    assert (t.count("hand"), t.me.ready_ink) == (2, 5)
    t.end_turn().boost(t.rival("Genie - Magical Researcher"))
    assert t.count("hand") == 2


@plays("Webby's Diary")
def test_the_diary_ignores_a_shift_and_a_card_under_an_item(t, name):
    t.put(name), t.add(FILLER, "discard")
    t.shift("Rhino - Power Hamster", t.put(body(name="Rhino")))
    t.use(t.put("The Black Cauldron"), FILLER)
    assert t.count("hand") == 0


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
    lady = t.play(name)
    lady.drying = False
    t.play(body()), t.play(body()), t.play(item())
    assert (lady.strength, lady.lore) == (2, 1)
    t.play(body())
    t.quest(lady)
    assert (lady.strength, t.me.lore) == (3, 3)
    t.end_turn().play(body())
    assert (lady.strength, lady.lore) == (0, 1)


@plays("Lady - Miss Park Avenue")
def test_park_avenue_lady_returns_two_cheap_characters(t, name):
    one, two, three, dear, thing = body(cost=2), body(cost=2), body(), body(cost=3), item()
    for each in (one, two, three, dear, thing):
        t.add(each, "discard")
    t.play(name, YES)
    assert not t.offers(dear) and not t.offers(thing)
    t.answer(one, two)
    assert set(t.keys("hand")) == {one.id, two.id}
    t.play(name, YES, NO)
    assert t.has("discard", three)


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


@plays("Tramp - Street-Smart Dog")
def test_street_smart_tramp_is_cheaper_and_loots_for_each_other_character(t, name):
    t.put(), t.put(), t.put(item()), t.rival()
    old, new, newer = body(), body(), body()
    t.add(old), t.stack(new, newer)
    t.play(name, YES, old, newer)
    assert t.me.ready_ink == 5
    assert t.keys("hand") == [new.id] and t.count("discard") == 2


@plays("Tramp - Street-Smart Dog")
def test_street_smart_tramp_discards_nothing_if_he_does_not_draw(t, name):
    t.put(), t.hold(2)
    t.play(name, NO)
    assert (t.count("hand"), t.count("discard"), t.me.ready_ink) == (2, 0, 4)


@plays("Rhino - Power Hamster")
def test_power_hamster_resists_only_while_unhurt(t, name):
    rhino = t.rival(name)
    t.play("Fire the Cannons!", rhino)
    assert rhino.damage == 0
    t.play("Smash", rhino)
    assert rhino.damage == 1
    t.play("Fire the Cannons!", rhino)
    assert t.banished(rhino) and t.keys("discard", 1) == [real(name).id]
