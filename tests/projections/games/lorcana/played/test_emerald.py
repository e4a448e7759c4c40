"""Emerald cards of the tournament lists, with those that pair Emerald with a later ink."""

from tests.projections.games.lorcana.played.register import plays
from tests.projections.games.lorcana.real import NO, YES, body
from tests.projections.games.lorcana.table import FILLER, action, item, location, song


@plays("Basil - Disguised Detective")
def test_disguised_basil_buys_a_discard_with_each_card_inked_on_your_turn(t, name):
    mine, _ = t.put(), t.put(name)
    t.hold(3, seat=1)
    t.ink(None, YES)
    assert t.decider == 1
    t.answer(FILLER)
    assert (t.count("hand", 1), t.me.ready_ink) == (2, 10)
    t.play("One Jump Ahead", NO)
    assert (t.count("hand", 1), t.me.ready_ink) == (2, 8)
    t.end_turn().ink().play("Let It Go", mine)
    assert t.count("discard", 1) == 2


@plays("Basil - Undercover Detective")
def test_undercover_basil_may_bounce_a_character(t, name):
    mine, foe = t.put(), t.rival(body(cost=9))
    t.play(name, YES)
    assert t.offers(mine)
    t.answer(foe)
    assert t.keys("hand", 1) == [foe.key]


@plays("Basil - Undercover Detective")
def test_undercover_basils_quest_discards_without_a_choice(t, name):
    t.hold(3, seat=1), t.hold(1)
    t.quest(t.put(name))
    assert (t.count("hand", 1), t.count("discard", 1), t.count("hand")) == (2, 1, 1)


@plays("Bend to My Will")
def test_bend_to_my_will_empties_only_the_opponents_hand(t, name):
    t.hold(4, seat=1), t.hold(2)
    t.play(name)
    assert (t.count("hand", 1), t.count("discard", 1), t.count("hand")) == (0, 4, 2)


@plays("Bobby Zimuruski - Spray Cheese Kid", "Mulan - Disguised Soldier")
def test_playing_it_may_draw_and_then_must_discard(t, name):
    old, new = body(), body()
    t.add(old), t.stack(new)
    t.play(name, NO)
    assert t.idle and t.keys("hand") == [old.id]
    t.play(name, YES)
    assert t.offers(new) and not t.offers(NO)
    t.answer(old)
    assert (t.keys("hand"), t.keys("discard")) == ([new.id], [old.id])


@plays("Clarabelle - Clumsy Guest")
def test_clumsy_clarabelle_pays_two_to_banish_an_item(t, name):
    one, two = t.rival(item()), t.rival(item())
    t.set_ink(5)
    t.play(name, YES, one)
    assert t.banished(one) and t.me.ready_ink == 2
    t.play(name)
    t.insist()
    assert t.in_play(two) and t.me.ready_ink == 1


@plays("Clarabelle - Contented Wallflower")
def test_wallflower_draws_only_when_behind_in_cards(t, name):
    t.hold(1, seat=1)
    t.play(name, YES)
    t.play(name)
    assert t.count("hand") == 1


@plays("Clarabelle - Light on Her Hooves")
def test_clarabelle_catches_up_at_the_end_of_your_turn(t, name):
    t.put(name), t.hold(1), t.hold(4, seat=1)
    t.end_turn().answer(YES)
    assert (t.count("hand"), t.count("hand", 1)) == (4, 5)
    t.end_turn().end_turn()
    assert t.count("hand") == 5


@plays("Cursed Merfolk - Ursula's Handiwork")
def test_challenging_the_merfolk_costs_a_card(t, name):
    t.hold(2)
    merfolk = t.rival(name, exerted=True)
    t.fight(t.put(), merfolk)
    assert t.decider == 0
    t.answer(FILLER)
    assert t.count("hand") == 1 and t.banished(merfolk)
    t.hold(1, seat=1)
    t.fight(t.put(name), t.rival(exerted=True))
    assert t.count("hand", 1) == 1


@plays("Donald Duck - Perfect Gentleman")
def test_gentleman_donald_offers_both_a_card_on_your_turn(t, name):
    t.put(name)
    t.end_turn(2).answer(NO)
    assert t.decider == 1
    t.answer(YES)
    assert (t.count("hand"), t.count("hand", 1)) == (1, 2)
    t.end_turn(2).answer(YES, NO)
    assert (t.count("hand"), t.count("hand", 1)) == (3, 3)


@plays("Emerald Chromicon")
def test_the_emerald_chromicon_answers_a_loss_on_the_opponents_turn(t, name):
    _, one, two, foe, other = t.put(name), t.put(), t.put(), t.rival(), t.rival()
    t.play("Smash", one)
    t.end_turn().play("Smash", other)
    t.play("Smash", two)
    assert t.decider == 0
    t.answer(YES, foe)
    assert t.has("hand", foe, 1)


@plays("Enigmatic Inkcaster")
def test_the_inkcaster_needs_two_cards_played_and_counts_itself(t, name):
    t.use(t.play(name))
    assert t.me.lore == 0
    second = t.play(name)
    t.use(second)
    assert t.me.lore == 1
    t.end_turn(2).ink().play(body())
    t.use(second)
    assert t.me.lore == 1


@plays("Finnick - Tiny Terror")
def test_finnick_pays_two_to_bounce_a_weak_rival(t, name):
    weak, strong = t.rival(body(2)), t.rival(body(3))
    finnick = t.play(name, YES)
    assert not t.offers(strong) and not t.offers(finnick)
    t.answer(weak)
    assert t.has("hand", weak, 1) and t.me.ready_ink == 7


@plays("Flynn Rider - Spectral Scoundrel")
def test_flynn_gains_once_however_many_cards_are_under_him(t, name):
    flynn = t.put(name)
    assert (flynn.strength, flynn.lore) == (1, 1)
    t.boost(flynn)
    assert (flynn.strength, flynn.lore) == (3, 2)
    t.end_turn(2).boost(flynn).quest(flynn)
    assert (flynn.strength, t.me.lore) == (3, 2)


@plays("Fred - Mascot by Day")
def test_fred_gains_two_when_challenged(t, name):
    t.fight(t.put(), t.rival(name, exerted=True))
    t.fight(t.put(name), t.rival(exerted=True))
    assert (t.me.lore, t.foe.lore) == (0, 2)


@plays("Go Go Tomago - Darting Dynamo")
def test_go_go_pays_two_for_a_rivals_damage_in_lore(t, name):
    mine, foe = t.put(damage=2), t.rival(body(2, 9), damage=4)
    t.play(name, YES)
    assert not t.offers(mine)
    t.answer(foe)
    assert (t.me.lore, t.me.ready_ink, foe.damage) == (4, 6, 4)
    t.play(name, NO)
    assert (t.me.lore, t.me.ready_ink) == (4, 4)


@plays({"Improvise": 1, "Distract": -2})
def test_it_changes_strength_for_the_turn_and_draws(t, name, n):
    foe = t.rival(body(4))
    t.play(name)
    assert not t.offers(NO)
    t.answer(foe)
    assert (foe.strength, t.count("hand")) == (4 + n, 1)
    t.end_turn()
    assert foe.strength == 4


@plays("John Silver - Alien Pirate")
def test_silver_makes_rivals_reckless_for_their_next_turn(t, name):
    one, two, three = t.rival(), t.rival(), t.rival()
    t.play(name, one)
    t.quest(t.put(name), two)
    assert "Reckless" not in t.keywords(one)
    t.end_turn()
    assert [t.can("quest", each) for each in (one, two, three)] == [False, False, True]
    assert "end_turn" not in t.types


@plays("Louis - Endearing Alligator")
def test_louis_enters_exerted_and_draws_a_challenge(t, name):
    foe = t.rival(body(1, 9))
    louis = t.play(name, foe)
    assert louis.exerted
    t.end_turn()
    assert not t.can("quest", foe) and "end_turn" not in t.types
    t.fight(foe, louis).end_turn(2)
    assert t.can("quest", foe)


@plays("Lady - Elegant Spaniel")
def test_the_spaniel_quests_for_two_beside_your_tramp(t, name):
    lady, _ = t.put(name), t.rival(body(name="Tramp"))
    assert lady.lore == 1
    t.play(body(name="Tramp"))
    t.quest(lady)
    assert t.me.lore == 2


@plays("Malicious, Mean, and Scary")
def test_malicious_puts_a_counter_on_each_rival_past_resist_and_ward(t, name):
    foes = [t.rival(), t.rival(body(2, 3, "Resist +1")), t.rival(body(2, 3, "Ward"))]
    mine, place, frail = t.put(), t.rival(location()), t.rival(body(2, 1))
    t.play(name)
    assert [each.damage for each in (*foes, mine, place)] == [1, 1, 1, 0, 0]
    assert t.banished(frail)


@plays("Mother Knows Best")
def test_mother_knows_best_returns_a_whole_stack(t, name):
    mine, thing = t.put(body(name="Rhino")), t.rival(item())
    lower = mine.key
    t.shift("Rhino - Power Hamster", mine).play(name)
    assert not t.offers(thing)
    t.answer(mine)
    assert set(t.keys("hand")) == {lower, mine.key} and t.count("hand") == 2
    t.play(name, t.rival())
    assert t.count("hand", 1) == 1


@plays("Prince Phillip - Vanquisher of Foes")
def test_phillip_banishes_every_damaged_rival(t, name):
    hurt = [t.rival(damage=1), t.rival(body(2, 3, "Ward"), damage=2)]
    spared = [t.rival(), t.put(damage=1), t.rival(location(), damage=1)]
    t.play(name)
    assert all(map(t.banished, hurt)) and all(map(t.in_play, spared))


@plays("Scrooge McDuck - S.H.U.S.H. Agent")
def test_agent_scrooge_must_draw_and_discard(t, name):
    old = body()
    t.add(old)
    t.play(name, old)
    assert (t.keys("hand"), t.keys("discard")) == ([FILLER.id], [old.id])


@plays("Scrooge McDuck - S.H.U.S.H. Agent")
def test_agent_scrooge_leaves_a_challenge_before_damage(t, name):
    mine, scrooge = t.put(body(5)), t.rival(name, exerted=True)
    t.fight(mine, scrooge)
    assert t.keys("hand", 1) == [scrooge.key] and t.count("discard", 1) == 0
    assert mine.exerted


@plays("Snow Fort")
def test_the_fort_adds_strength_always_and_resist_on_the_opponents_turn(t, name):
    _, mine, foe = t.put(name), t.put(body(1, 9)), t.rival(body(2, 9), exerted=True)
    t.fight(mine, foe)
    assert (mine.damage, foe.damage) == (2, 2)
    t.end_turn().fight(foe, mine)
    assert (mine.damage, foe.damage) == (3, 4)


@plays("Stopped Chaos in Its Tracks")
def test_stopped_chaos_bounces_two_of_strength_three_or_less(t, name):
    one, two, three, strong = t.rival(body(3)), t.put(body(3)), t.rival(), t.rival(body(4))
    t.play(name)
    assert not t.offers(strong) and t.offers(NO)
    t.answer(one, two)
    assert t.has("hand", one, 1) and t.has("hand", two) and t.in_play(three)


@plays("Strike a Good Match")
def test_a_good_match_draws_two_and_discards_one(t, name):
    one, two = body(), body()
    t.stack(one, two)
    t.play(name, two)
    assert t.keys("hand") == [one.id] and t.has("discard", two)


@plays("Tramp - Enterprising Dog")
def test_enterprising_tramp_is_cheaper_with_your_lady(t, name):
    t.rival(body(name="Lady"))
    t.play(name, name)
    assert t.me.ready_ink == 8
    t.put(body(name="Lady")), t.put(body(name="Lady"))
    t.play(name, name)
    assert t.me.ready_ink == 7


@plays("Tramp - Enterprising Dog")
def test_enterprising_tramp_lends_strength_for_each_other_character(t, name):
    mine, _, _, foe = t.put(), t.put(), t.put(), t.rival()
    t.play(name)
    assert not t.offers(foe)
    t.answer(mine).play(body())
    assert mine.strength == 2 + 3
    t.end_turn()
    assert mine.strength == 2


@plays("Under the Sea")
def test_under_the_sea_sinks_every_weak_rival(t, name):
    weak, warded = t.rival(body(2)), t.rival(body(0, 3, "Ward"))
    spared = [t.rival(body(3)), t.put(body(1)), t.rival(location())]
    t.play(name)
    t.insist()
    assert set(t.keys("deck", 1)[:2]) == {weak.key, warded.key}
    assert t.foe.play == [spared[0], spared[2]] and t.in_play(spared[1])


@plays("Ursula - Deceiver")
def test_ursula_lets_you_pick_a_song_from_the_opponents_hand(t, name):
    one, two, other = song(), song(), action("Gain 1 lore.")
    for each in (one, two, other):
        t.add(each, seat=1)
    t.play(name)
    assert t.decider == 0 and t.offers(one) and not t.offers(other)
    t.answer(two)
    assert t.keys("discard", 1) == [two.id] and set(t.keys("hand", 1)) == {one.id, other.id}
    assert t.was_shown(other)


@plays("Ursula - Deceiver")
def test_ursula_takes_nothing_from_a_hand_without_songs(t, name):
    t.hold(2, seat=1)
    t.play(name)
    t.insist()
    assert t.count("hand", 1) == 2


@plays("Webby Vanderquack - Junior Prospector")
def test_prospector_webby_inks_only_while_behind_in_ink(t, name):
    top = body(inkable=False)
    t.stack(top), t.set_ink(9)
    t.quest(t.put(name), YES)
    assert t.has("inkwell", top) and t.me.ready_ink == 9
    t.quest(t.put(name))
    assert t.count("inkwell") == 10


@plays("Webby Vanderquack - Mystery Enthusiast")
def test_enthusiast_webby_lends_one_strength(t, name):
    mine = t.put()
    t.play(name, mine)
    assert mine.strength == 3
    t.end_turn()
    assert mine.strength == 2


@plays("You're Welcome")
def test_youre_welcome_shuffles_a_card_in_and_its_player_draws_two(t, name):
    foe, thing, place = t.rival(), t.put(item()), t.rival(location())
    t.play(name)
    assert t.offers(place)
    t.answer(foe)
    assert foe.key in t.keys("deck", 1) + t.keys("hand", 1) and not t.in_play(foe)
    assert (t.count("hand", 1), t.count("deck", 1), t.count("hand")) == (2, 9, 0)
    t.play(name, thing)
    assert (t.count("hand", 1), t.count("hand")) == (2, 2)


@plays("You're Welcome")
def test_youre_welcome_draws_for_nobody_without_a_card_to_choose(t, name):
    t.play(name)
    assert (t.count("hand"), t.count("hand", 1)) == (0, 0)


@plays("Ink Geyser")
def test_the_geyser_exerts_all_ink_and_returns_what_is_over_three(t, name):
    t.set_ink(5, seat=1)
    t.play(name)
    assert (t.count("inkwell"), t.me.ready_ink, t.count("hand")) == (3, 0, 7)
    assert (t.count("inkwell", 1), t.foe.ready_ink, t.count("hand", 1)) == (3, 0, 2)


@plays("Ink Geyser")
def test_the_geyser_only_exerts_a_small_inkwell(t, name):
    t.set_ink(2, seat=1)
    t.play(name)
    assert (t.count("inkwell", 1), t.foe.ready_ink, t.count("hand", 1)) == (2, 0, 0)
