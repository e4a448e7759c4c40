"""Amethyst cards of the tournament lists, with those that pair Amethyst with a later ink."""

from tests.projections.games.lorcana.played.register import plays
from tests.projections.games.lorcana.real import NO, YES, body
from tests.projections.games.lorcana.table import FILLER, item, location


@plays("Amethyst Chromicon")
def test_each_player_decides_on_the_chromicons_card(t, name):
    chromicon = t.put(name)
    t.use(chromicon, NO)
    assert t.decider == 1
    t.answer(YES)
    assert (t.count("hand"), t.count("hand", 1)) == (0, 1)
    assert not t.uses(chromicon)


@plays("Belle - Accomplished Mystic")
def test_belle_moves_three_damage_to_a_rival_past_resist(t, name):
    mine, foe = t.put(body(2, 9), damage=5), t.rival(body(2, 9, "Resist +2"))
    belle = t.play(name, mine)
    assert not t.offers(belle)
    t.answer(foe)
    assert not t.offers(4)
    t.answer(3)
    assert (mine.damage, foe.damage) == (2, 3)


@plays("Belle - Accomplished Mystic")
def test_belle_moves_no_more_than_is_there(t, name):
    hurt, foe = t.rival(damage=1), t.rival(body(2, 1))
    t.play(name, hurt, foe)
    assert not t.offers(2)
    t.answer(1)
    assert hurt.damage == 0 and t.banished(foe)


@plays("Cheshire Cat - Inexplicable")
def test_the_cat_moves_two_damage_when_he_is_boosted(t, name):
    cat, foe = t.put(name, damage=3), t.rival()
    t.boost(t.put("Genie - Magical Researcher"))
    t.boost(cat, YES, cat, foe)
    assert not t.offers(3)
    t.answer(2)
    assert (cat.damage, foe.damage) == (1, 2)
    t.end_turn(2).boost(cat, NO)
    assert (cat.damage, foe.damage) == (1, 2)


STONE_BY_DAY = (
    "Demona - Betrayer of the Clan",
    "Demona - Scourge of the Wyvern Clan",
    "Goliath - Clan Leader",
    "Lexington - Small in Stature",
)


@plays(*STONE_BY_DAY)
def test_a_gargoyle_readies_with_two_cards_in_hand(t, name):
    t.hold(1, seat=1), t.hold(2)
    gargoyle = t.rival(name, exerted=True)
    t.hold(1, seat=1)
    t.end_turn()
    assert not gargoyle.exerted and t.count("hand", 1) == 3


@plays(*STONE_BY_DAY)
def test_nothing_readies_a_gargoyle_with_three_cards_in_hand(t, name):
    t.hold(3, seat=1), t.hold(2)
    gargoyle = t.rival(name, exerted=True)
    t.end_turn()
    assert gargoyle.exerted
    t.play("Fan the Flames", gargoyle)
    assert gargoyle.exerted


@plays("Demona - Scourge of the Wyvern Clan")
def test_demona_exerts_every_rival_and_fills_both_hands_to_three(t, name):
    mine, foe, warded, thing = t.put(), t.rival(), t.rival(body(2, 3, "Ward")), t.rival(item())
    t.hold(1, seat=1)
    t.play(name)
    assert [each.exerted for each in (mine, foe, warded, thing)] == [False, True, True, False]
    assert (t.count("hand"), t.count("hand", 1)) == (3, 3)


@plays("Demona - Scourge of the Wyvern Clan")
def test_demona_leaves_a_larger_hand_alone(t, name):
    t.hold(5), t.hold(2, seat=1)
    t.play(name)
    assert (t.count("hand"), t.count("hand", 1)) == (5, 3)


@plays("Diablo - Obedient Raven")
def test_diablo_draws_when_banished_but_not_when_returned(t, name):
    t.play("Smash", t.rival(name))
    assert t.decider == 1
    t.answer(YES)
    assert t.keys("hand", 1) == [FILLER.id]
    t.play("Mother Knows Best", t.rival(name))
    assert t.count("deck", 1) == 9


@plays("Dumbo - Ninth Wonder of the Universe")
def test_dumbo_exerts_for_a_card_and_a_lore(t, name):
    dumbo = t.put(name)
    assert len(t.uses(dumbo)) == 1
    t.use(dumbo)
    assert (t.count("hand"), t.me.lore, t.me.ready_ink, dumbo.exerted) == (1, 1, 9, True)
    assert not t.uses(t.play(name))


@plays("Dumbo - Ninth Wonder of the Universe")
def test_dumbo_teaches_your_other_evasive_characters(t, name):
    t.put(name)
    flier, walker, foe = t.put(body(2, 3, "Evasive")), t.put(), t.rival(body(2, 3, "Evasive"))
    assert not t.uses(walker)
    t.use(flier)
    assert (t.count("hand"), t.me.lore, t.me.ready_ink, flier.exerted) == (1, 1, 9, True)
    assert t.uses(t.put("Jafar - Royal Vizier"))
    t.end_turn()
    assert not t.uses(foe)


@plays("Elsa - Exploring the Unknown")
def test_exploring_elsa_may_draw(t, name):
    t.play(name, NO)
    assert t.count("hand") == 0
    t.play(name, YES)
    assert t.count("hand") == 1


@plays("Elsa - Spirit of Winter")
def test_winter_elsa_freezes_two_for_one_ready_step(t, name):
    one, two, three = t.rival(), t.rival(exerted=True), t.rival(exerted=True)
    t.play(name, one, two)
    t.end_turn()
    assert [each.exerted for each in (one, two, three)] == [True, True, False]
    t.play("Fan the Flames", two)
    assert not two.exerted
    t.end_turn(2)
    assert not one.exerted


@plays("Elsa - The Fifth Spirit", "Isis Vanderchill - Ice Queen of St. Canard")
def test_playing_her_exerts_one_rival(t, name):
    mine, foe, other, warded = t.put(), t.rival(), t.rival(), t.rival(body(2, 3, "Ward"))
    t.play(name)
    assert not t.offers(mine) and not t.offers(warded) and not t.offers(NO)
    t.answer(foe)
    assert foe.exerted and not other.exerted
    t.end_turn()
    assert not foe.exerted


@plays({"Finders Keepers": 3, "Genie - Wish Fulfilled": 1})
def test_playing_it_draws(t, name, n):
    t.play(name)
    assert (t.count("hand"), t.count("deck"), t.count("hand", 1)) == (n, 10 - n, 0)


@plays({"Gathering Knowledge and Wisdom": 2, "The White Rose - Jewel of the Garden": 1})
def test_playing_it_gains_lore(t, name, n):
    t.play(name)
    assert (t.me.lore, t.foe.lore) == (n, 0)


@plays("Genie - Magical Researcher")
def test_the_researcher_quests_for_each_card_under_him(t, name):
    genie = t.put(name)
    assert genie.lore == 1
    t.boost(genie).end_turn(2).boost(genie).quest(genie)
    assert t.me.lore == 3


@plays("Hades - Looking for a Deal")
def test_hades_draws_two_if_the_opponent_keeps_the_character(t, name):
    mine, foe, warded = t.put(), t.rival(), t.rival(body(2, 3, "Ward"))
    t.play(name, YES)
    assert not t.offers(mine) and not t.offers(warded)
    t.answer(foe)
    assert t.decider == 1
    t.answer(NO)
    assert t.in_play(foe) and (t.count("hand"), t.count("hand", 1)) == (2, 0)


@plays("Hades - Looking for a Deal")
def test_hades_draws_nothing_if_the_character_goes_under_the_deck(t, name):
    foe = t.rival()
    t.play(name, YES, foe, YES)
    assert not t.in_play(foe) and t.keys("deck", 1)[0] == foe.key
    assert t.count("hand") == 0


@plays("Hades - Looking for a Deal")
def test_hades_draws_nothing_without_choosing_a_character(t, name):
    t.play(name)
    t.insist()
    t.rival()
    t.play(name, NO)
    assert t.count("hand") == 0


@plays("Honeymaren - Northuldra Guide")
def test_honeymaren_needs_an_exerted_rival(t, name):
    t.put(exerted=True), t.rival(), t.rival(item(), exerted=True)
    t.play(name)
    assert t.me.lore == 0
    t.rival(exerted=True), t.rival(exerted=True)
    t.play(name)
    assert t.me.lore == 1


@plays("Hypnotic Strength")
def test_hypnotic_strength_draws_and_adds_to_this_turns_challenge(t, name):
    mine, foe = t.put(body(1, 9)), t.rival(body(1, 9), exerted=True)
    t.play(name, mine)
    t.fight(mine, foe)
    assert (foe.damage, t.count("hand")) == (3, 1)
    t.end_turn()
    assert not t.keywords(mine)


@plays("Junior Woodchuck Guidebook")
def test_the_guidebook_is_spent_for_two_cards(t, name):
    assert not t.uses(t.put(name, exerted=True))
    book = t.play(name)
    t.use(book)
    assert t.banished(book) and (t.count("hand"), t.me.ready_ink) == (2, 7)
    t.set_ink(0)
    assert not t.uses(t.put(name))


@plays("Madam Mim - Elephant")
def test_elephant_mim_stays_by_returning_another_character(t, name):
    mine, foe = t.put(), t.rival()
    mim = t.play(name, 1)
    assert not t.offers(mim) and not t.offers(foe)
    t.answer(mine)
    assert t.in_play(mim) and t.has("hand", mine)


@plays("Madam Mim - Elephant")
def test_elephant_mim_alone_is_banished(t, name):
    mim = t.play(name)
    assert not t.offers(1)
    t.answer(0)
    assert t.banished(mim)


@plays("Madam Mim - Elephant")
def test_elephant_mim_passes_on_two_damage_at_the_start_of_your_turn(t, name):
    mim, foe = t.put(name, damage=3), t.rival()
    t.end_turn(2).answer(YES, foe)
    assert not t.offers(3)
    t.answer(2)
    assert (mim.damage, foe.damage) == (1, 2)


@plays("Madam Mim - Tiny Adversary")
def test_tiny_mim_adds_to_your_other_challengers(t, name):
    t.put(name)
    mine, foe = t.put(body(1, 9, "Challenger +2")), t.rival(body(1, 9), exerted=True)
    t.fight(mine, foe).end_turn().fight(foe, mine)
    assert (foe.damage, mine.damage) == (4 + 1, 1 + 1)


@plays("Magical Maneuvers")
def test_maneuvers_returns_yours_and_exerts_anyone(t, name):
    mine, foe, other = t.put(), t.rival(), t.rival()
    t.play(name)
    assert not t.offers(foe)
    t.answer(mine, foe)
    assert t.has("hand", mine) and foe.exerted
    t.play(name, other)
    assert other.exerted


@plays("Monstro - Infamous Whale")
def test_monstro_readies_for_each_discard_but_then_cannot_quest(t, name):
    whale, foe = t.put(name), t.rival(body(0, 20), exerted=True)
    t.hold(2)
    t.fight(whale, foe).use(whale, FILLER)
    assert not whale.exerted and not t.can("quest", whale)
    t.fight(whale, foe).use(whale, FILLER).fight(whale, foe)
    assert foe.damage == 18 and not t.uses(whale)
    t.end_turn(2)
    assert t.can("quest", whale)


@plays("Olaf - Helping Hand")
def test_olaf_returns_a_friend_however_he_leaves(t, name):
    one, two, foe = t.put(), t.put(), t.rival()
    t.play("Smash", t.put(name), YES)
    assert not t.offers(foe)
    t.answer(one)
    t.play("Let It Go", t.put(name), YES, two)
    assert t.keys("hand") == [one.key, two.key]


@plays("Pocahontas - Following the Wind")
def test_pocahontas_adds_the_lore_of_another_exerted_character(t, name):
    first, ready = t.put(name), t.put(body(lore=4))
    t.quest(first)
    assert t.idle and t.me.lore == 1
    second, foe = t.put(name), t.rival(body(lore=3), exerted=True)
    t.quest(second)
    assert t.offers(first) and not t.offers(second) and not t.offers(ready)
    t.answer(foe)
    assert (t.me.lore, t.foe.lore) == (1 + 1 + 3, 0)


@plays("Rafiki - Mystical Fighter")
def test_rafiki_is_unhurt_only_when_he_challenges_a_hyena(t, name):
    rafiki = t.put(name)
    hyena = t.rival(body(5, 9, classifications=("Hyena",)), exerted=True)
    t.fight(rafiki, hyena)
    assert (rafiki.damage, hyena.damage) == (0, 3)
    other = t.put(name)
    t.fight(other, t.rival(body(1, 9), exerted=True))
    assert other.damage == 1
    t.end_turn().fight(hyena, rafiki)
    assert t.banished(rafiki)


@plays("Royal Guard - Octopus Soldier")
def test_the_octopus_hits_harder_for_each_card_drawn_this_turn(t, name):
    guard = t.put(name)
    t.end_turn()
    assert not t.keywords(guard)
    t.end_turn().play("Friends on the Other Side")
    t.insist()
    t.play("Develop Your Brain", FILLER)
    foe = t.rival(body(0, 9), exerted=True)
    t.fight(guard, foe)
    assert foe.damage == 1 + 3
    t.end_turn()
    assert not t.keywords(guard)


@plays("Second Star to the Right")
def test_second_star_draws_five_for_either_player(t, name):
    t.play(name, 1)
    assert (t.count("hand"), t.count("hand", 1)) == (0, 5)
    t.sing(name, t.put(body(cost=10)), 0)
    assert (t.count("hand"), t.count("hand", 1)) == (5, 5)


@plays("Show Me More!")
def test_show_me_more_draws_three_each(t, name):
    t.play(name)
    assert (t.count("hand"), t.count("hand", 1)) == (3, 3)


@plays("The Great Illuminary - Abandoned Laboratory")
def test_characters_at_the_illuminary_exert_to_draw(t, name):
    place, mine = t.put(name), t.put()
    assert not t.uses(mine) and not t.uses(place)
    t.move(mine, place).use(mine)
    assert (t.count("hand"), t.me.ready_ink, mine.exerted) == (1, 9, True)
    assert not t.uses(t.put(at=place.id, drying=True))


@plays("The Library - A Gift for Belle")
def test_the_library_draws_for_a_character_banished_there(t, name):
    place, inside, outside = t.put(name), t.put(), t.put()
    t.move(inside, place).end_turn()
    t.play("Smash", outside)
    assert t.idle
    t.play("Smash", inside, YES)
    assert t.count("hand") == 1
    t.end_turn()
    assert t.me.lore == 1


@plays("They Never Come Back")
def test_never_come_back_holds_two_for_one_ready_step(t, name):
    one, two, three = (t.rival(exerted=True) for _ in range(3))
    t.play(name, one, two)
    assert t.count("hand") == 1
    t.end_turn()
    assert [each.exerted for each in (one, two, three)] == [True, True, False]
    t.end_turn(2)
    assert not one.exerted


@plays("They Never Come Back")
def test_never_come_back_waits_for_your_own_characters_next_turn(t, name):
    mine, ready = t.put(exerted=True), t.rival()
    t.play(name, mine, ready)
    assert not ready.exerted
    t.end_turn(2)
    assert mine.exerted
    t.end_turn(2)
    assert not mine.exerted


@plays("Tigger - Bouncing All the Way")
def test_tigger_bounces_any_cheap_card(t, name):
    cheap = [t.rival(body(cost=2)), t.put(item(cost=2)), t.rival(location(cost=2))]
    dear = [t.rival(body(cost=3)), t.rival(item(cost=3)), t.rival(location(cost=3))]
    t.play(name, YES)
    assert all(map(t.offers, cheap)) and not any(map(t.offers, dear))
    t.answer(cheap[2])
    assert t.keys("hand", 1) == [cheap[2].key]


@plays("Timothy Q. Mouse - Flight Instructor")
def test_timothy_quests_for_two_beside_your_evasive_character(t, name):
    timothy, _ = t.put(name), t.rival(body(2, 3, "Evasive"))
    assert timothy.lore == 1
    t.play(body(2, 3, "Evasive")), t.play(body(2, 3, "Evasive"))
    t.quest(timothy)
    assert t.me.lore == 2


@plays("Ursula - Whisper of Vanessa")
def test_boosted_ursula_is_evasive_and_worth_one_more(t, name):
    ursula, foe = t.put(name), t.rival()
    assert ursula.lore == 2 and "Evasive" not in t.keywords(ursula)
    t.boost(ursula).end_turn(2).boost(ursula).quest(ursula).end_turn()
    assert t.me.lore == 3 and not t.can("challenge", foe)


@plays("Yzma - Conniving Chemist")
def test_yzma_fills_your_hand_to_three(t, name):
    t.hold(1)
    yzma = t.put(name)
    t.use(yzma)
    assert t.count("hand") == 3 and yzma.exerted
    t.hold(1)
    t.use(t.put(name))
    assert t.count("hand") == 4


@plays("Into the Unknown")
def test_into_the_unknown_inks_an_exerted_character(t, name):
    ready, mine, foe = t.rival(), t.put(exerted=True), t.rival(exerted=True)
    t.play(name)
    assert t.offers(mine) and not t.offers(ready)
    t.answer(foe)
    assert t.has("inkwell", foe, 1) and not t.in_play(foe)
    assert (t.count("inkwell", 1), t.foe.ready_ink) == (11, 10)


@plays("Giant Cobra - Ghostly Serpent")
def test_the_cobra_trades_a_card_for_two_lore(t, name):
    t.hold(1)
    t.play(name, NO)
    assert (t.me.lore, t.count("hand")) == (0, 1)
    t.play(name, YES, FILLER)
    assert (t.me.lore, t.count("discard")) == (2, 1)
    t.play(name)
    t.insist()
    assert t.me.lore == 2
