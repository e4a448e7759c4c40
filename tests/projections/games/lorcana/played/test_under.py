"""Less played cards that put cards under cards, or care about them."""

from tests.projections.games.lorcana.played.register import plays
from tests.projections.games.lorcana.real import NO, YES, body
from tests.projections.games.lorcana.table import FILLER, action, item, location, song

#: Boost 1, and nothing that sets off an ability.
GENIE = "Genie - Magical Researcher"
HOUSE = "Scrooge's Counting House - Ebenezer's Office"


def boosted(t, name, times=1, seat=0):
    """In play and ready, with cards under it. The turn's Boost is unspent."""
    piece = t.put(name, seat)
    t.tuck(piece, *[FILLER] * times)
    return piece


@plays("Bambi - Ethereal Fawn")
def test_bambi_reveals_a_card_for_each_under_him_however_he_exerts_on_your_turn(t, name):
    bambi, person, thing, third = boosted(t, name, 2), body(), item(), body()
    t.stack(thing, person, third)
    t.sing(song(), bambi).insist()
    assert t.keys("hand") == [person.id] and t.was_shown(thing)
    assert (t.keys("deck")[0], t.keys("deck")[-1]) == (thing.id, third.id)
    other = boosted(t, name)
    t.end_turn().play("Elsa - The Fifth Spirit", other)
    assert t.count("hand") == 1


@plays("Donald Duck - Fred Honeywell")
def test_honeywell_doubles_a_characters_boost_but_not_a_locations(t, name):
    _, genie, house = t.put(name), t.put(GENIE), t.put(HOUSE)
    t.boost(genie, YES).boost(house)
    assert (genie.cards_under, house.cards_under) == (2, 1)


@plays("Donald Duck - Fred Honeywell")
def test_honeywell_draws_for_the_cards_under_a_character_lost_on_the_opponents_turn(t, name):
    _, early, late = t.put(name), boosted(t, GENIE, 3), boosted(t, GENIE, 2)
    t.play("Dragon Fire", early)
    t.end_turn().play("Dragon Fire", late, YES)
    assert t.count("hand") == 2


@plays(
    "Emily Quackfaster - Level-Headed Librarian",
    "Minnie Mouse - Mrs. Cratchit",
    "Blessed Bagpipes",
)
def test_playing_it_feeds_one_of_your_cards_with_boost(t, name):
    genie, house, plain, foe = t.put(GENIE), t.put(HOUSE), t.put(), t.rival(GENIE)
    t.play(name, YES)
    assert t.offers(house) and not t.offers(plain) and not t.offers(foe)
    t.answer(genie)
    assert genie.cards_under == 1 and t.can("boost", genie)


@plays("Minnie Mouse - Mrs. Cratchit")
def test_mrs_cratchit_draws_only_if_she_put_a_card_under(t, name):
    t.play(name)
    t.insist()
    assert t.count("hand") == 0
    genie = t.put(GENIE)
    t.play(name, YES, genie)
    assert t.count("hand") == 1


@plays("Blessed Bagpipes")
def test_the_bagpipes_gain_when_your_card_with_one_under_it_is_challenged(t, name):
    t.rival(name)
    t.fight(t.put(), t.rival(HOUSE)).fight(t.put(), boosted(t, HOUSE, seat=1))
    assert (t.me.lore, t.foe.lore) == (0, 1)


@plays("Recovered Page")
def test_the_page_is_spent_to_feed_a_card_with_boost(t, name):
    page, cat, foe = t.put(name), t.put("Cheshire Cat - Inexplicable", damage=1), t.rival()
    t.use(page, cat, YES, cat, foe, 1)
    assert t.banished(page) and (cat.cards_under, foe.damage, t.me.ready_ink) == (1, 1, 9)


@plays("Megara - Secret Keeper")
def test_boosted_megara_costs_her_challenger_a_card(t, name):
    t.hold(2)
    t.fight(t.put(), t.rival(name, exerted=True))
    megara = boosted(t, name, seat=1)
    megara.exerted = True
    t.fight(t.put(), megara, FILLER)
    assert (t.count("hand"), megara.lore) == (1, 2)


@plays("Lady Tremaine - Sinister Socialite")
def test_tremaine_replays_an_action_only_on_a_turn_she_was_fed(t, name):
    cheap, dear = action("Gain 3 lore.", cost=5), action("Gain 3 lore.", cost=6)
    t.add(cheap, "discard"), t.add(dear, "discard")
    t.quest(boosted(t, name))
    assert t.idle and t.me.lore == 2
    lady = t.put(name)
    t.boost(lady).quest(lady, YES)
    assert not t.offers(dear)
    t.answer(cheap)
    assert (t.me.lore, t.me.ready_ink) == (7, 8)
    assert t.keys("deck")[0] == cheap.id and t.keys("discard") == [dear.id]


@plays("Mulan - Standing Her Ground")
def test_mulan_is_unhurt_by_challenges_on_a_turn_you_fed_a_card(t, name):
    early, late, foe = t.put(name), t.put(name), t.rival(body(1, 30), exerted=True)
    t.fight(early, foe).boost(t.put(HOUSE)).fight(late, foe)
    assert (early.damage, late.damage) == (1, 0)
    t.end_turn().fight(foe, late)
    assert late.damage == 1


@plays("Time to Go!")
def test_time_to_go_draws_three_for_a_character_with_a_card_under_it(t, name):
    t.play(name)
    assert t.count("hand") == 0
    t.play(name, t.put())
    assert t.count("hand") == 2
    t.play(name, boosted(t, GENIE))
    assert t.count("hand") == 5


@plays("Scrooge McDuck - Reformed Ebenezer")
def test_reformed_scrooge_feeds_and_wards_each_of_your_others(t, name):
    one, two, foe = t.put(), t.put(), t.rival()
    scrooge = t.play(name, YES)
    assert [each.cards_under for each in (one, two, scrooge, foe)] == [1, 1, 0, 0]
    t.end_turn()
    assert ["Ward" in t.keywords(each) for each in (one, two, scrooge)] == [True, True, False]
    t.end_turn()
    assert not t.keywords(one)


@plays("Tamatoa - Seeker of Shine")
def test_shiny_tamatoa_gains_lore_value_for_each_card_you_put_under(t, name):
    tamatoa = t.put(name)
    t.boost(tamatoa).boost(t.put(HOUSE))
    assert tamatoa.lore == 3
    t.end_turn().boost(t.rival(GENIE))
    assert tamatoa.lore == 1


@plays("Fairy Godmother - Magical Benefactor")
def test_the_godmother_swaps_a_rival_for_their_top_card(t, name):
    one, two, thing, tune = t.rival(), t.rival(), item(cost=9), song()
    t.stack(thing, tune, seat=1)
    t.boost(t.put(name), YES, one)
    assert t.decider == 1
    t.insist()
    assert t.banished(one) and t.find(thing, 1) and t.foe.ready_ink == 10
    t.boost(t.put(name), YES, two).insist()
    assert t.keys("deck", 1)[0] == tune.id and t.foe.lore == 0


@plays("Mickey Mouse - Brave Little Prince")
def test_the_little_prince_counts_a_shifted_card_as_under_him(t, name):
    plain, mickey = t.play(name), t.put(body(name="Mickey Mouse"))
    t.shift(name, mickey)
    assert (plain.strength, plain.willpower, plain.lore) == (2, 2, 1)
    assert (mickey.strength, mickey.willpower, mickey.lore) == (5, 5, 4)


@plays("Gaston - Frightful Bully")
def test_boosted_gaston_forces_a_rival_to_quest(t, name):
    foe = t.rival()
    t.quest(t.put(name)).quest(boosted(t, name), foe).end_turn()
    assert not t.can("challenge", foe) and "end_turn" not in t.types
    t.quest(foe).end_turn(2)
    assert "end_turn" in t.types


@plays("Scrooge McDuck - Cavern Prospector")
def test_prospector_scrooge_feeds_each_card_with_boost_that_you_play(t, name):
    t.put(name), t.play(body())
    assert [t.play(GENIE, YES).cards_under, t.play(HOUSE, YES).cards_under] == [1, 1]


@plays("Simba - King in the Making")
def test_simba_plays_the_card_after_the_one_that_boosts_him(t, name):
    person, thing = body(cost=9), item()
    t.stack(FILLER, person, FILLER, thing)
    t.boost(t.put(name)).insist()
    assert t.find(person).exerted and t.me.ready_ink == 7
    t.boost(t.put(name)).insist()
    assert t.keys("deck")[0] == thing.id


@plays("Merlin - Completing His Research")
def test_merlin_draws_two_if_he_falls_in_a_challenge_with_a_card_under_him(t, name):
    foe = t.rival(body(5, 9), exerted=True)
    t.fight(t.put(name), foe).play("Smash", boosted(t, name))
    assert t.count("hand") == 0
    t.fight(boosted(t, name), foe)
    assert t.count("hand") == 2


@plays("Little John - Impermanent Outlaw")
def test_little_john_quests_again_after_a_boost(t, name):
    john = t.put(name)
    t.quest(john).boost(john).quest(john)
    assert t.me.lore == 6


@plays("Ares - God of War")
def test_ares_readies_a_character_for_one_boost_a_turn(t, name):
    _, mine = t.put(name), t.put(exerted=True)
    t.boost(t.put(GENIE), YES, mine).boost(t.put(GENIE))
    assert not mine.exerted and not t.can("quest", mine)


@plays("Alice - Well-Read Whisper")
def test_alice_takes_the_cards_under_her_into_hand_unseen(t, name):
    alice, secret = t.put(name), body()
    t.stack(secret)
    t.boost(alice).quest(alice)
    assert t.keys("hand") == [secret.id] and alice.cards_under == 0 and not t.was_shown(secret)


@plays("Come Out and Fight!")
def test_come_out_sends_every_card_under_one_card_to_the_bottom(t, name):
    foe, secret = t.rival(GENIE), body()
    t.tuck(foe, secret, FILLER)
    t.play(name, foe)
    assert (foe.lore, t.count("hand"), t.count("deck", 1)) == (1, 1, 12)
    assert secret.id in t.keys("deck", 1)[:2] and not t.was_shown(secret)


@plays("Goofy - Ghost of Jacob Marley")
def test_marley_costs_the_opponent_a_card_for_each_that_was_under_him(t, name):
    t.hold(3, seat=1)
    t.play("Dragon Fire", t.put(name))
    t.play("Dragon Fire", boosted(t, name, 2), FILLER, FILLER)
    assert t.count("hand", 1) == 1


@plays("Wreck-It Ralph - Raging Wrecker")
def test_ralph_takes_down_all_who_are_no_stronger_than_he_was(t, name):
    ralph, mine, foe, strong = boosted(t, name, 2), t.put(), t.rival(body(5)), t.rival(body(6))
    t.play("Dragon Fire", ralph)
    assert t.banished(mine) and t.banished(foe) and t.in_play(strong)


@plays("Willie the Giant - Ghost of Christmas Present")
def test_willie_acts_only_on_a_turn_he_was_fed(t, name):
    willie, _ = t.put(name), t.rival(location())
    t.boost(t.put(GENIE))
    assert not t.can("quest", willie) and not t.can("challenge", willie)
    t.boost(willie)
    assert t.can("quest", willie) and t.can("challenge", willie)
    t.end_turn(2)
    assert not t.can("quest", willie)


@plays("Lonely Grave")
def test_the_grave_spends_a_character_to_feed_another(t, name):
    grave = t.put(name)
    assert not t.uses(grave)
    mine, genie = t.put(), t.put(GENIE)
    t.use(grave, mine, genie)
    assert t.banished(mine) and genie.cards_under == 1


@plays("Graveyard of Christmas Future - Lonely Resting Place")
def test_the_graveyard_collects_a_card_for_each_arrival(t, name):
    yard = t.put(name)
    t.move(t.put(), yard).move(t.put(), yard).end_turn(2).answer(NO)
    assert (yard.cards_under, t.count("hand")) == (2, 1)
    t.end_turn(2).answer(YES)
    assert t.banished(yard) and (t.count("hand"), t.count("discard"), t.me.lore) == (4, 1, 2)


@plays("Roo - Little Helper")
def test_roo_goes_under_a_card_with_boost(t, name):
    roo, john = t.put(name), t.put("Little John - Impermanent Outlaw", exerted=True)
    t.use(roo, john)
    assert not t.in_play(roo) and john.cards_under == 1 and not john.exerted
    assert (t.count("deck"), t.count("discard")) == (10, 0)


@plays("Morty Fieldmouse - Tiny Tim")
def test_tiny_tim_shares_in_one_other_characters_boost_a_turn(t, name):
    tim = t.put(name)
    t.boost(t.put(HOUSE))
    assert tim.lore == 1
    t.boost(t.put(GENIE)).boost(t.put(GENIE))
    assert tim.lore == 2


@plays("Mickey Mouse - Bob Cratchit")
def test_cratchit_hands_on_his_cards_when_he_falls_in_a_challenge(t, name):
    bob, heir, foe = boosted(t, name), t.put(), t.rival(body(5, 9))
    t.quest(bob).end_turn().fight(foe, bob, YES, heir)
    assert heir.cards_under == 2 and t.keys("discard") == [bob.key]


@plays("Visiting Christmas Past")
def test_christmas_past_inks_cards_from_under_yours(t, name):
    genie, house, foe = boosted(t, GENIE, 2), boosted(t, HOUSE), boosted(t, GENIE, seat=1)
    t.play(name)
    t.insist()
    assert [each.cards_under for each in (genie, house, foe)] == [0, 0, 1]
    assert (t.count("inkwell"), t.me.ready_ink) == (13, 7)


@plays("Duckworth - Ghost Butler")
def test_duckworth_feeds_a_card_only_if_he_falls_on_your_turn(t, name):
    genie, late = t.put(GENIE), t.put(name)
    t.play("Smash", t.put(name), YES, genie)
    t.end_turn().play("Smash", late)
    assert genie.cards_under == 1


@plays("Hiro Hamada - Armor Designer")
def test_hiro_armours_floodborn_characters_with_a_card_under_them(t, name):
    hiro, plain = t.put(body(name="Hiro Hamada")), boosted(t, GENIE)
    bare = t.put(body(classifications=("Floodborn",)))
    t.shift(name, hiro)
    assert t.keywords(hiro) >= {"Evasive", "Ward"}
    assert "Ward" not in t.keywords(plain) | t.keywords(bare)


@plays("Hiro Hamada - Future Champion")
def test_hiro_draws_when_a_floodborn_is_shifted_onto_him(t, name):
    hiro = t.put(name)
    t.play(body(classifications=("Floodborn",)))
    t.shift("Hiro Hamada - Armor Designer", hiro)
    assert t.count("hand") == 1


@plays(GENIE)
def test_the_cards_under_a_character_follow_it_to_the_inkwell_or_hand(t, name):
    """5.1.1.7"""
    t.play("Let It Go", boosted(t, name, 2, seat=1))
    assert (t.count("inkwell", 1), t.foe.ready_ink) == (13, 10)
    t.play("Mother Knows Best", boosted(t, name, 2, seat=1))
    assert t.count("hand", 1) == 3
