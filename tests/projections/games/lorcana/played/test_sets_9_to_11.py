"""Less played cards of sets 9 to 11 whose text is unusual."""

from tests.projections.games.lorcana.played.register import plays
from tests.projections.games.lorcana.real import NO, YES, body
from tests.projections.games.lorcana.table import FILLER, action, item, location, song


def kind(*classifications, **fields):
    return body(classifications=classifications, **fields)


def dummy(t, strength=0):
    return t.rival(body(strength, 40), exerted=True)


@plays("Tuk Tuk - Lively Partner")
def test_tuk_tuk_moves_with_a_partner_who_gains_strength(t, name):
    place, mine = t.put(location(move_cost=5)), t.put()
    tuk = t.play(name)
    t.settle(mine, place)
    assert (tuk.at, mine.at, t.me.ready_ink) == (place.id, place.id, 7)
    assert (tuk.strength, mine.strength) == (2, 4)


@plays("I2I")
def test_i2i_readies_its_singers_only_if_there_are_two(t, name):
    alone, pair = t.put(body(cost=9)), [t.put(body(cost=5)), t.put(body(cost=4))]
    t.sing(name, alone)
    assert alone.exerted and (t.me.lore, t.foe.lore, t.count("hand", 1)) == (2, 2, 2)
    t.sing(name, pair)
    assert alone.exerted and not any(each.exerted or t.can("quest", each) for each in pair)


@plays("Fantastical and Magical")
def test_fantastical_pays_for_each_singer(t, name):
    t.play(name)
    assert (t.me.lore, t.count("hand")) == (0, 0)
    t.sing(name, [t.put(body(cost=3)) for _ in range(3)])
    assert (t.me.lore, t.count("hand")) == (3, 3)


@plays("Max Goof - Chart Topper")
def test_max_replays_a_song_and_then_buries_it(t, name):
    tune = song(cost=4)
    t.add(tune, "discard")
    t.quest(t.put(name), YES, tune)
    assert (t.me.lore, t.count("discard"), t.keys("deck")[0]) == (3, 0, tune.id)


@plays("Powerline - Musical Superstar")
def test_powerline_has_rush_on_a_turn_with_a_song(t, name):
    dummy(t)
    star = t.play(name)
    assert not t.can("challenge", star)
    t.play(song())
    assert t.can("challenge", star)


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


@plays("Rapunzel - Ready for Adventure")
def test_rapunzel_shields_a_supported_character_from_one_hit(t, name):
    mine = t.put(body(1, 9))
    t.quest(t.put(name), YES, mine).end_turn().play("Smash", mine)
    assert mine.damage == 0
    t.play("Smash", mine)
    assert mine.damage == 3


@plays("Can't Hold It Back Anymore")
def test_cant_hold_it_back_gathers_everyones_damage(t, name):
    mine, other, foe = t.put(damage=2), t.rival(damage=1), t.rival(body(2, 9), damage=1)
    t.play(name, foe)
    assert foe.exerted and [each.damage for each in (mine, other, foe)] == [0, 0, 4]


@plays("Morgana Macawber - Reformed Spellcaster")
def test_morgana_gathers_one_damage_from_each_other_character(t, name):
    mine, other, foe = t.put(damage=2), t.rival(damage=1), t.rival(body(2, 9), damage=1)
    t.put()
    t.play(name, YES, foe)
    assert [each.damage for each in (mine, other, foe)] == [1, 0, 3]


@plays("Grimorum Arcanorum")
def test_the_grimorum_gains_for_each_rival_that_becomes_exerted_on_your_turn(t, name):
    _, foe, _, _ = t.put(name), t.rival(), t.rival(), t.rival(exerted=True)
    demona = t.play("Demona - Scourge of the Wyvern Clan")
    t.insist()
    assert t.me.lore == 2 and t.can("challenge", demona)
    t.end_turn().quest(foe)
    assert t.me.lore == 2


@plays("Marshmallow - Cranky Climber")
def test_marshmallow_lets_the_opponent_ready_one_character(t, name):
    one, two, thing = t.rival(exerted=True), t.rival(exerted=True), t.rival(item(), exerted=True)
    t.quest(t.put(name)).end_turn()
    assert t.decider == 1
    t.settle(two)
    assert [each.exerted for each in (one, two, thing)] == [True, False, False]
    t.end_turn(2)
    assert not one.exerted


@plays("The Magic Feather")
def test_the_feather_gives_evasive_while_it_stays(t, name):
    mine = t.put()
    feather = t.play(name, mine)
    t.end_turn(2)
    assert "Evasive" in t.keywords(mine)
    t.use(feather)
    assert t.has("hand", name) and not t.keywords(mine)


@plays("Taran - Magically Armed")
def test_taran_buries_two_cards_of_one_discard(t, name):
    mine, one, two = body(), body(), item()
    t.add(mine, "discard"), t.add(one, "discard", 1), t.add(two, "discard", 1)
    t.play(name, 1, one)
    assert not t.offers(mine)
    t.answer(two)
    assert set(t.keys("deck", 1)[:2]) == {one.id, two.id}


@plays("The Horned King - Triumphant Ghoul")
def test_the_horned_king_is_worth_more_once_a_card_has_left_a_discard(t, name):
    king = t.put(name)
    t.add(FILLER, "discard"), t.play(song())
    assert king.lore == 1
    t.play("Part of Your World", FILLER)
    assert king.lore == 3
    t.end_turn(2)
    assert king.lore == 1


@plays("Kristoff - Icy Explorer")
def test_kristoff_draws_once_a_turn_when_a_card_leaves_your_discard(t, name):
    t.put(name), t.add(FILLER, "discard"), t.add(FILLER, "discard")
    t.play("Part of Your World", FILLER), t.play("Part of Your World", FILLER)
    assert t.count("deck") == 9


@plays("Anna - Soothing Sister")
def test_anna_shifts_for_nothing_once_a_card_has_left_a_discard(t, name):
    base = t.put(body(name="Anna"))
    t.add(FILLER, "discard"), t.set_ink(3)
    assert not t.can("play", t.add(name))
    t.play("Part of Your World", FILLER)
    t.shift(name, base)
    assert t.find(name) is base


@plays("Anna - Soothing Sister")
def test_anna_buries_a_discarded_character_for_its_lore(t, name):
    rich = body(lore=3)
    t.add(rich, "discard")
    t.quest(t.put(name), YES, rich)
    assert t.me.lore == 4 and t.keys("deck")[0] == rich.id


@plays("Raksha - Fearless Mother")
def test_raksha_moves_for_one_less_once_a_turn(t, name):
    raksha, one, two = t.put(name), t.put(location(move_cost=2)), t.put(location(move_cost=2))
    t.move(t.put(), one).move(raksha, one).insist()
    assert t.me.ready_ink == 7
    t.move(raksha, two)
    assert t.me.ready_ink == 5


@plays("Daisy Duck - Paranormal Investigator")
def test_exerted_daisy_makes_the_opponents_new_ink_exerted(t, name):
    daisy = t.rival(name)
    t.ink()
    assert t.me.ready_ink == 11
    t.end_turn().quest(daisy, NO).ink()
    assert t.foe.ready_ink == 11
    t.end_turn().ink()
    assert (t.count("inkwell"), t.me.ready_ink) == (12, 11)


@plays("Pluto - Clever Cluefinder")
def test_the_cluefinder_fetches_to_hand_only_beside_a_detective(t, name):
    one, two = item(), item()
    t.add(one, "discard"), t.add(two, "discard")
    t.use(t.put(name), one)
    assert t.keys("deck")[-1] == one.id
    t.put(kind("Detective"))
    t.use(t.put(name), two)
    assert t.keys("hand") == [two.id]


@plays("Detective's Badge")
def test_the_badge_makes_a_detective_until_your_next_turn(t, name):
    mine, _ = t.put(), t.put("Judy Hopps - Lead Detective")
    t.use(t.put(name), mine)
    assert "Resist +3" in t.keywords(mine)
    t.end_turn(2)
    assert not t.keywords(mine)


@plays("Chief Bogo - Calling the Shots")
def test_bogo_deputises_your_others_and_is_unhurt_on_your_turn(t, name):
    _, mine, foe = t.put("Judy Hopps - Lead Detective"), t.put(), dummy(t, 5)
    bogo = t.put(name)
    assert "Resist +2" in t.keywords(mine) and not t.keywords(bogo)
    t.fight(bogo, foe).end_turn()
    assert t.in_play(bogo)
    t.fight(foe, bogo)
    assert t.banished(bogo)


@plays("The Thunderquack")
def test_the_thunderquack_makes_rivals_villains_and_pays_after_a_challenge_won(t, name):
    quack, duck, foe = t.put(name), t.put("Darkwing Duck - Cool Under Pressure"), t.rival()
    t.play("Smash", t.rival())
    t.use(t.put(name))
    assert t.me.lore == 0
    t.fight(duck, foe).use(quack)
    assert t.me.lore == 1


@plays("Prince Charming - Protector of the Realm")
def test_charming_allows_each_turn_one_challenger(t, name):
    _, one, two, foe = t.rival(name), t.put(), t.put(), dummy(t)
    t.fight(one, foe)
    assert not t.can("challenge", two)
    t.play("Fan the Flames", one)
    assert t.can("challenge", one)
    t.end_turn().quest(foe).end_turn()
    assert t.can("challenge", two)


@plays("Widow Tweed - Kindly Soul")
def test_widow_tweed_may_play_the_card_that_she_returns_if_it_is_tod(t, name):
    tod, other = body(name="Tod", cost=9), body()
    t.add(tod, "discard"), t.add(other, "discard"), t.set_ink(12)
    t.play(name, other), t.play(name, tod, YES)
    assert t.keys("hand") == [other.id] and t.find(tod)


@plays("John Smith's Compass")
def test_the_compass_finds_cheap_characters_or_pocahontas_until_you_challenge(t, name):
    compass, her, dear = t.put(name), body(name="Pocahontas", cost=9), body(cost=4)
    t.stack(her, FILLER, dear)
    t.end_turn().insist()
    assert t.keys("hand") == [her.id]
    t.end_turn(2).insist()
    assert t.keys("deck")[0] == dear.id
    t.end_turn().fight(t.put(), dummy(t)).end_turn().insist()
    assert t.banished(compass) and t.count("hand") == 3


@plays("Eeyore - In the Way")
def test_eeyore_is_cheaper_for_each_exerted_character_and_holds_a_rival(t, name):
    _, foe, _ = t.put(exerted=True), t.rival(exerted=True), t.rival()
    assert t.price(name, YES, foe) == 7
    t.end_turn()
    assert foe.exerted


@plays("Do You Want to Build A Snowman?")
def test_the_opponent_answers_the_snowman(t, name):
    foe, mine = t.rival(body(2, 3, "Ward")), t.put()
    t.play(name)
    assert t.decider == 1
    t.answer(0)
    assert (t.me.lore, t.foe.lore) == (3, 0)
    t.play(name, 1)
    assert t.decider == 1 and not t.offers(mine)
    t.answer(foe)
    assert t.keys("deck", 1)[0] == foe.key and t.me.lore == 3


@plays("Colors of the Wind")
def test_colors_draws_for_each_different_ink_revealed(t, name):
    theirs = body(inks=("ruby", "steel"))
    t.stack(body(inks=("amber", "ruby"))), t.stack(theirs, seat=1)
    t.play(name)
    assert t.count("hand") == 3 and t.keys("deck", 1)[-1] == theirs.id


@plays("Mystical Inkcaster")
def test_the_mystical_inkcaster_lends_a_character_for_the_turn(t, name):
    guest, dear, foe = body(cost=5), body(cost=6), dummy(t)
    t.add(guest), t.add(dear)
    t.use(t.put(name))
    assert not t.offers(dear)
    t.answer(guest).fight(t.find(guest), foe).end_turn()
    assert t.has("discard", guest) and t.me.ready_ink == 7


@plays("The Frozen Vine - Monstrous Plant")
def test_the_vine_returns_only_if_an_exerted_character_was_there(t, name):
    idle, busy = t.rival(name), t.rival(name)
    t.rival(at=idle.id), t.rival(at=busy.id, exerted=True)
    t.fight(t.put(body(4)), idle)
    assert t.count("hand", 1) == 0
    t.fight(t.put(body(4)), busy)
    assert t.count("hand", 1) == 1


@plays("Mulan - Resourceful Recruit")
def test_recruit_mulan_gains_her_strength_up_to_six(t, name):
    t.quest(t.put(name))
    assert t.me.lore == 1
    mulan = t.put(name)
    t.quest(t.put(body(9, 3, "Support", lore=0)), YES, mulan).quest(mulan)
    assert t.me.lore == 1 + 6


@plays("Nani's Payback")
def test_payback_takes_at_most_four_lore(t, name):
    t.foe.lore = 9
    t.play(name, t.put(body(2, 9), damage=6)), t.play(name, t.put(damage=1))
    assert (t.foe.lore, t.count("hand")) == (4, 2)


@plays("Tod - Knows All the Tricks")
def test_tod_readies_twice_a_turn_for_actions_and_items(t, name):
    tod = t.put(name, exerted=True)
    t.play("Webby Vanderquack - Mystery Enthusiast", tod)
    assert t.idle and tod.exerted
    t.play("Improvise", tod, YES)
    t.quest(tod).use(t.put("Dinglehopper"), tod, YES).quest(tod).play("Improvise", tod)
    assert tod.exerted and t.me.lore == 4


@plays("Elisa Maza - Transformed Gargoyle")
def test_elisa_keeps_your_strength_from_falling_below_print(t, name):
    """6.6.4"""
    elisa, foe = t.put(name), t.rival(body(4))
    t.play("Distract", elisa), t.play("Distract", foe), t.play("Improvise", elisa)
    assert (elisa.strength, foe.strength) == (4, 2)
    t.play("Improvise", elisa), t.play("Improvise", elisa)
    assert elisa.strength == 5


@plays("Kristoff's Lute")
def test_the_lute_lets_you_pay_for_the_top_card_or_discards_it(t, name):
    cheap, dear = body(cost=3), body(cost=9)
    t.stack(cheap, dear)
    t.use(t.put(name)).insist()
    assert t.find(cheap) and t.me.ready_ink == 5
    t.use(t.put(name)).insist()
    assert t.keys("discard") == [dear.id] and t.me.ready_ink == 3


@plays("Kristoff's Lute")
def test_the_lutes_card_can_be_sung(t, name):
    singer, tune = t.put(body(cost=9)), song(cost=9)
    t.stack(tune)
    t.use(t.put(name)).insist()
    assert singer.exerted and t.me.lore == 1


@plays("Wipe Out!")
def test_wipe_out_takes_a_bodyguard_or_any_item(t, name):
    guard, plain, thing = t.rival(body(2, 3, "Bodyguard")), t.rival(), t.rival(item())
    t.play(name)
    assert t.offers(guard) and not t.offers(plain)
    t.answer(thing)
    assert t.has("inkwell", thing, 1) and t.foe.ready_ink == 10


@plays("John Smith - Undaunted Protector")
def test_john_smith_draws_the_opponents_choices_where_he_fits(t, name):
    john, other, mine = t.rival(name), t.rival(body(5)), t.put()
    t.play("Smash")
    assert not t.offers(other) and not t.offers(mine)
    t.answer(john).play("World's Greatest Criminal Mind", other)
    t.end_turn().play("Smash", mine)
    assert t.banished(other) and t.banished(mine)


@plays("Containment Unit")
def test_the_unit_holds_a_character_for_a_card_each_turn(t, name):
    foe, _ = t.rival(), t.put(exerted=True)
    unit = t.play(name, foe)
    t.hold(1)
    t.end_turn()
    assert not t.can("quest", foe) and not t.can("challenge", foe)
    t.end_turn().answer(0, FILLER).end_turn()
    assert not t.can("quest", foe)
    t.end_turn().answer(1).end_turn()
    assert t.banished(unit) and t.can("quest", foe)


@plays("Belle - Snowfield Strategist")
def test_strategist_belle_inks_your_fallen_and_herself(t, name):
    belle, mine = t.put(name), t.put()
    t.play("Smash", t.rival())
    t.play("Smash", mine, YES), t.play("Smash", belle, YES)
    assert (t.count("inkwell"), t.me.ready_ink) == (12, 1) and t.has("inkwell", belle)


@plays("Ink Amplifier")
def test_the_amplifier_answers_only_the_second_draw_of_the_opponents_turn(t, name):
    t.put(name), t.play("Show Me More!")
    t.end_turn().play("Finders Keepers")
    t.insist()
    assert t.count("inkwell") == 11


@plays("Let's Get Dangerous")
def test_dangerous_plays_revealed_characters_and_buries_the_rest(t, name):
    thing = item()
    t.foe.deck.cards.clear(), t.stack(thing, thing, seat=1)
    t.play(name)
    t.insist()
    assert t.find(FILLER) and t.me.ready_ink == 6
    assert not t.foe.play and t.count("deck", 1) == 2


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


@plays("Goofy - Emerald Champion")
def test_the_emerald_champion_avenges_only_those_who_were_challenged(t, name):
    green = body(0, 1, inks=("emerald",))
    _, mine, rash = t.rival(name), t.put(), t.rival(green)
    t.fight(mine, t.rival(green, exerted=True))
    assert t.banished(mine)
    safe = t.put(exerted=True)
    t.end_turn().fight(rash, safe)
    assert t.banished(rash) and t.in_play(safe)


@plays("The Robot Queen")
def test_the_robot_queen_needs_both_parts_of_her_price(t, name):
    """6.1.5.1"""
    queen, foe = t.put(name), t.rival()
    t.set_ink(1), t.play(body())
    t.insist()
    assert t.in_play(queen) and foe.damage == 0
    t.set_ink(2), t.play(body(), YES, foe)
    assert t.banished(queen) and (foe.damage, t.me.ready_ink) == (2, 0)


@plays("Ingenious Device")
def test_the_device_goes_off_after_its_own_ability(t, name):
    """6.3.3"""
    place = t.rival(location())
    t.use(t.put(name), FILLER, place)
    assert (place.damage, t.count("discard")) == (3, 2)


@plays("Retro Evolution Device")
def test_the_evolution_device_trades_up_by_two(t, name):
    mine, fits, dear = t.put(body(cost=3)), body(cost=5), body(cost=6)
    t.add(fits), t.add(dear)
    t.use(t.put(name), mine)
    assert not t.offers(dear)
    t.answer(fits)
    assert t.find(fits) and t.banished(mine)


@plays("Stegmutt - Clumsy Dinosaur")
def test_stegmutt_needs_all_three_items(t, name):
    foe, scrap = dummy(t), item()
    t.add(scrap, "discard"), t.add(scrap, "discard"), t.set_ink(11), t.play(name)
    t.insist()
    assert (foe.damage, t.count("discard")) == (0, 2)
    t.add(scrap, "discard"), t.play(name, YES, scrap, scrap, scrap, foe)
    assert (foe.damage, t.me.ready_ink) == (3, 0)


@plays("Search for Clues")
def test_clues_costs_the_largest_hand_two_cards_or_both_on_a_tie(t, name):
    t.hold(3), t.hold(5, seat=1), t.play(name)
    t.insist()
    assert (t.count("hand"), t.count("hand", 1)) == (3, 3)
    t.put(kind("Detective")), t.play(name)
    t.insist()
    assert (t.count("hand"), t.count("hand", 1), t.me.lore, t.foe.lore) == (1, 1, 1, 0)


@plays("Sleepy Hollow - The Bridge")
def test_the_bridge_is_spent_on_a_character_that_quests_there(t, name):
    bridge = t.put(name)
    mine = t.put(at=bridge.id)
    t.quest(t.put()).quest(mine, YES)
    assert t.banished(bridge) and (t.me.lore, t.keywords(mine)) == (4, {"Evasive"})


@plays("The Bitterwood - Underground Forest")
def test_the_bitterwood_draws_for_one_strong_arrival_a_turn(t, name):
    wood = t.put(name)
    t.move(t.put(body(4)), wood).move(t.put(body(5)), wood, YES).move(t.put(body(5)), wood)
    assert t.count("hand") == 1
