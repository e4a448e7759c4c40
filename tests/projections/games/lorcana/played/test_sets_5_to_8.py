"""Less played cards of sets 5 to 8 whose text is unusual."""

from tests.projections.games.lorcana.played.register import plays
from tests.projections.games.lorcana.real import NO, YES, body
from tests.projections.games.lorcana.table import FILLER, action, item, location, song


def kind(*classifications, **fields):
    return body(classifications=classifications, **fields)


def dummy(t, strength=0):
    return t.rival(body(strength, 40), exerted=True)


@plays("Mirabel Madrigal - Family Gatherer")
def test_mirabel_needs_five_characters_even_to_be_played_for_free(t, name):
    for _ in range(4):
        t.put()
    held = t.add(name)
    assert not t.can("play", held)
    t.add(name, "discard"), t.play("Circle of Life")
    t.insist()
    assert not t.find(name)
    t.put(), t.set_ink(5)
    assert t.can("play", held)


@plays("Nathaniel Flint - Notorious Pirate")
def test_flint_needs_a_rival_to_have_taken_damage_in_any_way(t, name):
    """1.9.2"""
    held, _ = t.add(name), t.rival(damage=1)
    t.play("Fire the Cannons!", t.put())
    assert not t.can("play", held)
    t.play("Malicious, Mean, and Scary")
    assert t.can("play", held)


@plays("John Silver - Vengeful Pirate")
def test_vengeful_silver_is_cheaper_after_a_counter_is_put_on_a_rival(t, name):
    """1.9.2"""
    t.rival(), t.set_ink(30)
    usual = t.price(name)
    t.play("Malicious, Mean, and Scary")
    assert t.price(name) == usual - 2


@plays("Captain Hook - The Pirate King")
def test_the_pirate_king_answers_damage_moved_to_a_rival(t, name):
    """1.9.2"""
    hook, mine, foe = t.put(name), t.put(damage=1), t.rival()
    t.use(t.put("Rose Lantern"), mine, foe)
    assert "Resist +2" in t.keywords(hook)


@plays("Blast from Your Past")
def test_blast_returns_every_character_card_of_one_name(t, name):
    one, two, other = body(name="Ada"), body(name="Ada"), body()
    for each in (one, two, other):
        t.add(each, "discard")
    t.play(name, "Ada")
    assert set(t.keys("hand")) == {one.id, two.id}


@plays("Invited to the Ball")
def test_the_ball_keeps_the_characters_among_two_cards(t, name):
    person, thing = body(), item()
    t.stack(thing, person)
    t.play(name)
    assert t.keys("hand") == [person.id] and t.keys("deck")[0] == thing.id and t.was_shown(thing)


@plays("Pride Lands - Jungle Oasis")
def test_the_oasis_is_spent_for_a_character_with_three_there(t, name):
    oasis, dead = t.put(name), body(cost=9)
    t.add(dead, "discard"), t.put(at=oasis.id), t.put(at=oasis.id), t.put()
    assert not t.uses(oasis)
    t.put(at=oasis.id)
    t.use(oasis).settle(dead)
    assert t.banished(oasis) and t.find(dead)


@plays("Magica De Spell - Cruel Sorceress", "Kronk - Laid Back")
def test_it_keeps_your_hand_from_the_opponents_discards(t, name):
    t.rival(name), t.hold(2, seat=1), t.add(song(), seat=1)
    t.play("Bend to My Will"), t.play("Ursula - Deceiver")
    t.insist()
    assert t.count("hand", 1) == 3


@plays({"Magica De Spell - Cruel Sorceress": 1, "Kronk - Laid Back": 2})
def test_only_kronk_also_stops_the_discards_of_your_own_turn(t, name, n):
    t.put(name), t.play("Strike a Good Match")
    t.insist()
    assert t.count("hand") == n


@plays("Robin Hood - Timely Contestant")
def test_timely_robin_is_cheaper_for_each_counter_on_rivals(t, name):
    t.rival(damage=2), t.rival(damage=1), t.put(damage=2), t.rival(location(), damage=2)
    assert t.price(name) == 6


@plays("Shenzi - Scar's Accomplice")
def test_shenzi_hits_harder_when_she_challenges_the_damaged(t, name):
    shenzi, foe = t.put(name), t.rival(body(0, 30, "Evasive"), exerted=True)
    t.fight(shenzi, foe).fight(t.put(name), foe).end_turn().fight(foe, shenzi)
    assert foe.damage == 2 + 4 + 2


@plays("Prince Phillip - Swordsman of the Realm")
def test_the_swordsman_readies_after_challenging_the_damaged(t, name):
    phillip, foe = t.put(name), dummy(t)
    t.fight(phillip, foe)
    assert phillip.exerted
    other = t.put(name)
    t.fight(other, foe)
    assert foe.damage == 6 and t.can("quest", other)


@plays("Maximus - Team Champion")
def test_maximus_pays_by_your_strongest(t, name):
    t.put(name), t.end_turn(2)
    assert t.me.lore == 0
    t.put(body(5)), t.end_turn(2)
    assert t.me.lore == 2
    t.put(body(10)), t.end_turn(2)
    assert t.me.lore == 2 + 5


@plays("Turbo - Royal Hack")
def test_turbo_is_a_base_for_king_candy(t, name):
    turbo = t.put(name)
    t.shift(body(2, 3, "Shift 1", name="King Candy", cost=20), turbo)
    assert t.me.ready_ink == 9


@plays("Sugar Rush Speedway - Starting Line", "Sugar Rush Speedway - Finish Line")
def test_a_racer_goes_from_the_starting_line_to_the_finish(t, name):
    start = t.put("Sugar Rush Speedway - Starting Line")
    finish, racer, walker = t.put("Sugar Rush Speedway - Finish Line"), t.put(), t.put()
    t.move(walker, finish).move(racer, start).use(start).settle(racer, finish)
    assert (racer.exerted, racer.damage, t.me.ready_ink) == (True, 1, 4)
    assert t.banished(finish) and (t.me.lore, t.count("hand")) == (3, 3)


@plays("Chicha - Dedicated Mother")
def test_chicha_draws_for_exactly_the_second_ink(t, name):
    t.put(name)
    t.ink().play("One Jump Ahead", YES), t.play("One Jump Ahead")
    assert t.count("hand") == 1


@plays("Prince John - Gold Lover")
def test_gold_lover_plays_an_item_from_either_zone_exerted(t, name):
    held, dead, dear = item(cost=5), item(cost=5), item(cost=6)
    t.add(held), t.add(dead, "discard"), t.add(dear, "discard")
    t.use(t.put(name), 0, held).use(t.put(name), 1)
    assert not t.offers(dear)
    t.answer(dead)
    assert t.find(held).exerted and t.find(dead).exerted and t.has("discard", dear)


@plays("Merlin - Intellectual Visionary")
def test_shifted_merlin_finds_any_card_unseen(t, name):
    wanted = item()
    t.stack(FILLER, wanted), t.set_ink(11), t.play(name)
    t.shift(name, t.put(body(name="Merlin")), YES, wanted)
    assert t.keys("hand") == [wanted.id] and not t.was_shown(wanted)


@plays("Namaari - Resolute Daughter")
def test_resolute_namaari_is_cheaper_for_each_rival_banished_in_a_challenge(t, name):
    t.play("Fire the Cannons!", t.rival(body(0, 1)))
    t.fight(t.put(body(3, 1)), t.rival(exerted=True))
    assert t.price(name) == 7


@plays("Grumpy - Skeptical Knight")
def test_grumpy_armours_knights_at_locations(t, name):
    _, place = t.put(name), t.put(location())
    housed, loose = t.put(kind("Knight"), at=place.id), t.put(kind("Knight"))
    assert t.keywords(housed) == {"Resist +2"}
    assert not t.keywords(loose) and not t.keywords(t.put(at=place.id))


@plays("Bad-Anon - Villain Support Center")
def test_a_villain_at_bad_anon_plays_a_namesake(t, name):
    place, twin, other = t.put(name), body(name="Ada", cost=9), body()
    t.add(twin), t.add(other)
    assert not t.uses(t.put(at=place.id))
    t.use(t.put(kind("Villain", name="Ada"), at=place.id))
    assert not t.offers(other)
    t.answer(twin)
    assert t.find(twin) and t.me.ready_ink == 7


@plays("Rescue Rangers Away!")
def test_the_rangers_count_your_characters_once(t, name):
    _, _, foe = t.put(), t.put(), t.rival(body(5))
    t.play(name, foe), t.play(body()), t.end_turn()
    assert foe.strength == 3


@plays("Sisu - Uniting Dragon")
def test_uniting_sisu_collects_dragons_until_she_meets_something_else(t, name):
    one, two, plain, late = kind("Dragon"), kind("Dragon"), body(), kind("Dragon")
    t.stack(one, two, plain, late)
    t.quest(t.put(name), 1)
    assert t.keys("hand") == [one.id, two.id]
    assert (t.keys("deck")[0], t.keys("deck")[-1]) == (plain.id, late.id)


@plays("Mad Hatter - Eccentric Host")
def test_the_hatter_may_discard_the_opponents_top_card(t, name):
    top = body()
    t.stack(top, seat=1)
    t.quest(t.put(name), YES, 1)
    assert t.decider == 0
    t.answer(1)
    assert t.keys("discard", 1) == [top.id] and t.count("deck") == 10


@plays("Water Has Memory")
def test_water_lets_you_arrange_the_opponents_deck(t, name):
    four = [body() for _ in range(4)]
    t.stack(*four, seat=1)
    t.play(name, 1)
    assert t.decider == 0
    t.answer(four[2]).insist()
    assert t.keys("deck", 1)[-2:] == [FILLER.id, four[2].id] and not t.was_shown(four[2])
    assert t.count("deck") == 10


@plays("Genie - Wonderful Trickster")
def test_the_trickster_draws_for_each_later_card_and_buries_your_hand(t, name):
    t.play(name)
    assert t.count("hand") == 0
    t.play(item()), t.play(song())
    assert t.count("hand") == 2
    t.end_turn().insist()
    assert (t.count("hand"), t.count("deck")) == (0, 10)


@plays("Maleficent's Staff")
def test_the_staff_gains_for_each_opposing_card_returned(t, name):
    t.put(name)
    t.play("Mother Knows Best", t.put())
    t.play("Tigger - Bouncing All the Way", YES, t.rival(item()))
    assert t.me.lore == 1


@plays("Peter Pan - Never Land Prankster")
def test_exerted_peter_blocks_lore_until_a_challenge(t, name):
    t.rival(name, exerted=True)
    t.quest(t.put()).play(song())
    assert t.me.lore == 0
    t.fight(t.put(), dummy(t)).quest(t.put())
    assert t.me.lore == 1


@plays("Owl Island - Secluded Entrance")
def test_owl_island_cuts_the_first_action_and_pays_for_the_second(t, name):
    island, deed = t.put(name), action("Draw a card.", cost=3)
    t.put(at=island.id), t.put(at=island.id), t.put()
    assert [(t.price(deed), t.me.lore) for _ in range(3)] == [(1, 0), (3, 3), (3, 3)]


@plays("Moana - Kakamora Leader")
def test_moana_gains_for_each_character_that_she_moves(t, name):
    place, mine, _ = t.put(location(move_cost=9)), t.put(), t.put()
    moana = t.play(name)
    t.answer(YES).settle(mine, moana, NO, place)
    assert (mine.at, moana.at, t.me.lore) == (place.id, place.id, 2)


@plays("Kakamora - Pirate Chief")
def test_the_pirate_chief_deals_three_for_a_discarded_pirate(t, name):
    foe, pirate = dummy(t), kind("Pirate")
    t.add(pirate)
    t.quest(t.put(name), YES, FILLER, foe)
    assert foe.damage == 1
    t.quest(t.put(name), YES, pirate, foe)
    assert foe.damage == 1 + 3


@plays("Captain Amelia - Commander of the Legacy")
def test_amelia_bars_pirates_and_armours_others_while_they_are_challenged(t, name):
    amelia = t.rival(name, exerted=True)
    assert not t.can("challenge", t.put(kind("Pirate")))
    crew = dummy(t)
    t.fight(t.put(), crew).fight(t.put(), amelia).play("Smash", crew)
    assert (crew.damage, amelia.damage) == (1 + 3, 2)


@plays("Thunderbolt - Wonder Dog")
def test_thunderbolt_shifts_onto_a_puppy(t, name):
    t.put(), t.set_ink(3)
    assert not t.can("play", t.add(name))
    t.shift(name, t.put(kind("Puppy")), NO)
    assert t.me.ready_ink == 0


@plays("Baymax - Giant Robot")
def test_giant_baymax_shifts_onto_anyone_and_is_healed(t, name):
    base = t.put(damage=2)
    t.shift(name, base)
    assert (base.damage, base.willpower, t.me.ready_ink) == (0, 5, 6)


@plays("Pongo - Dear Old Dad")
def test_pongo_plays_a_puppy_from_your_inkwell(t, name):
    puppy = kind("Puppy", cost=9)
    t.put(name), t.add(puppy, "inkwell")
    t.end_turn(2).settle(puppy)
    assert t.find(puppy) and (t.count("inkwell"), t.me.ready_ink) == (10, 10)


@plays("Minnie Mouse - Storyteller")
def test_the_storyteller_weakens_a_rival_by_her_lore_value(t, name):
    minnie, foe = t.put(name), t.rival(body(5))
    t.play(body()), t.play(body())
    t.quest(minnie, foe).end_turn()
    assert (t.me.lore, foe.strength) == (2, 3)


@plays("Yzma - Above It All")
def test_yzma_returns_the_loser_of_a_challenge_whose_player_then_discards(t, name):
    t.put(name), t.hold(1)
    t.fight(t.put(), t.rival(body(0, 1), exerted=True))
    assert (t.count("hand", 1), t.count("discard", 1), t.count("hand")) == (0, 1, 1)


@plays("Elsa - Ice Maker")
def test_the_ice_maker_freezes_only_beside_anna(t, name):
    one, two = t.rival(), t.rival()
    t.quest(t.put(name), YES, one).put(body(name="Anna"))
    t.quest(t.put(name), YES, two).end_turn()
    assert (one.exerted, two.exerted) == (False, True)


@plays("Belle - Mechanic Extraordinaire")
def test_mechanic_belle_shifts_for_less_and_buries_items_for_lore(t, name):
    scrap, belle = item(), t.put(body(name="Belle"))
    for _ in range(4):
        t.add(scrap, "discard")
    t.set_ink(12)
    assert t.price(name) == 9
    t.shift(name, belle).quest(belle, YES, scrap, scrap, scrap)
    assert (t.me.ready_ink, t.me.lore, t.count("discard")) == (0, 6, 1)


@plays("Maurice - Unconventional Inventor")
def test_maurice_banishes_a_character_only_for_his_machine(t, name):
    plain, machine, foe = t.put(item()), t.put(item(name="Maurice's Machine")), t.rival()
    t.play(name, YES, plain), t.play(name, YES, machine, YES, foe)
    assert t.count("hand") == 2 and t.banished(foe)


@plays("Scrooge McDuck - Resourceful Miser")
def test_the_miser_is_paid_for_by_exerting_four_items(t, name):
    things, held = [t.put(item()) for _ in range(3)], t.add(name)
    t.put(item(), exerted=True), t.set_ink(0)
    assert not t.can("play", held)
    things.append(t.put(item()))
    t.do("play", card=held).insist()
    assert t.find(name) and all(each.exerted for each in things)


@plays("Belle - Apprentice Inventor")
def test_apprentice_belle_is_paid_for_with_an_item(t, name):
    held = t.add(name)
    t.set_ink(0), t.rival(item())
    assert not t.can("play", held)
    thing = t.put(item())
    t.do("play", card=held).insist()
    assert t.find(name) and t.banished(thing)


@plays("Fa Zhou - War Hero")
def test_fa_zhou_pays_for_exactly_the_second_challenge(t, name):
    _, foe = t.put(name), dummy(t)
    assert [t.fight(t.put(), foe).me.lore for _ in range(3)] == [0, 3, 3]


@plays("Gantu - Experienced Enforcer")
def test_gantu_taxes_actions_and_items_and_stops_singing_for_a_turn(t, name):
    singer = t.put()
    t.play(name)
    assert [t.price(item()), t.price(body())] == [3, 1]
    t.end_turn()
    assert t.price(song()) == 3
    t.rival(), t.set_ink(0, seat=1)
    assert not t.can("play", t.add(song(), seat=1))
    t.end_turn().sing(song(), singer)
    assert t.me.ready_ink == 10


@plays("Alma Madrigal - Accepting Grandmother")
def test_alma_readies_all_the_singers_of_one_song_a_turn(t, name):
    _, pair = t.put(name), [t.put(body(cost=3)), t.put(body(cost=3))]
    t.sing("A Pirate's Life", pair).insist()
    assert not any(each.exerted for each in pair)
    t.sing(song(), pair[0])
    assert pair[0].exerted


@plays("Fred - Giant-Sized")
def test_giant_fred_digs_to_the_first_floodborn(t, name):
    first, second, passed = kind("Floodborn"), kind("Floodborn"), item()
    t.stack(passed, first, second)
    t.quest(t.put(name))
    assert t.keys("hand") == [first.id] and t.count("deck") == 12
    assert t.was_shown(passed) and not t.was_shown(second)


@plays("Faline - Playful Fawn")
def test_faline_is_worth_more_while_you_have_the_strongest(t, name):
    faline = t.put(name)
    assert faline.lore == 3
    t.rival(body(5)), t.put(body(5))
    assert faline.lore == 1
    t.play(body(6))
    assert faline.lore == 3


@plays("Stitch - Experiment 626")
def test_stitch_escapes_the_discard_for_an_inkable_card(t, name):
    good, bad = body(), body(inkable=False)
    t.add(name, "discard"), t.add(good), t.add(bad)
    t.end_turn(2).answer(YES)
    assert not t.offers(bad)
    t.answer(good)
    assert t.find(name).exerted and t.me.ready_ink == 10
    assert (t.count("inkwell", 1), t.foe.ready_ink) == (11, 10)


@plays("Arthur - Determined Squire")
def test_the_squire_skips_only_your_draw(t, name):
    t.put(name), t.end_turn(2)
    assert (t.count("hand"), t.count("hand", 1)) == (0, 1)


@plays("Geppetto - Skilled Craftsman")
def test_geppetto_gains_for_each_item_discarded(t, name):
    scrap = item()
    t.add(scrap), t.add(scrap), t.hold(1)
    t.quest(t.put(name), YES, scrap, scrap).insist()
    assert (t.me.lore, t.count("hand")) == (4, 1)


@plays("Tiana - Restaurant Owner")
def test_exerted_tiana_charges_a_challenger_three_ink_or_three_strength(t, name):
    _, foe = t.rival(name, exerted=True), dummy(t)
    t.fight(t.put(body(5)), foe, NO)
    assert foe.damage == 2
    t.fight(t.put(body(5)), foe, YES)
    assert (foe.damage, t.me.ready_ink) == (7, 7)


@plays("Donald Duck - Flustered Sorcerer")
def test_flustered_donald_makes_the_opponent_need_twenty_five(t, name):
    donald = t.rival(name)
    t.me.lore = 23
    t.quest(t.put())
    assert t.state.result is None
    t.play("Dragon Fire", donald)
    assert t.state.result.winners == [0]


@plays("Elsa's Ice Palace - Place of Solitude")
def test_the_ice_palace_holds_a_character_while_it_stands(t, name):
    foe = t.rival(exerted=True)
    palace = t.play(name, foe)
    t.end_turn(3)
    assert foe.exerted
    t.fight(t.rival(body(4)), palace).end_turn(2)
    assert not foe.exerted


@plays("Lose the Way")
def test_lose_the_way_freezes_the_exerted_character_for_a_card(t, name):
    one, two = t.rival(), t.rival()
    t.hold(1)
    t.play(name, one, NO), t.play(name, two, YES, FILLER), t.end_turn()
    assert (one.exerted, two.exerted) == (False, True)


@plays("The Queen - Jealous Beauty")
def test_the_jealous_queen_needs_three_cards_and_prefers_a_princess(t, name):
    t.add(FILLER, "discard", 1), t.add(FILLER, "discard", 1)
    t.use(t.put(name)).insist()
    assert (t.me.lore, t.count("discard", 1)) == (0, 2)
    t.add(FILLER, "discard", 1)
    t.use(t.put(name)).insist()
    assert (t.me.lore, t.count("deck", 1)) == (3, 13)
    for each in (kind("Princess"), FILLER, FILLER):
        t.add(each, "discard", 1)
    t.use(t.put(name)).insist()
    assert t.me.lore == 3 + 4


@plays("We Know the Way")
def test_we_know_the_way_plays_a_namesake_or_takes_the_card(t, name):
    twin = body(cost=9)
    t.me.deck.cards.clear(), t.stack(twin, twin), t.add(twin, "discard")
    t.play(name, twin)
    t.insist()
    assert t.find(twin) and t.me.ready_ink == 7
    t.me.discard.cards.clear(), t.play(name)
    assert t.keys("hand") == [twin.id]


@plays("Jiminy Cricket - Level-Headed and Wise")
def test_exerted_jiminy_makes_opposing_rush_enter_exerted(t, name):
    rusher = body(2, 3, "Rush")
    jiminy = t.rival(name)
    assert not t.play(rusher).exerted
    t.play("Isis Vanderchill - Ice Queen of St. Canard", jiminy)
    assert t.play(rusher).exerted and not t.play(body()).exerted


@plays("Mushu - Majestic Dragon")
def test_mushu_gives_resist_for_the_length_of_a_challenge(t, name):
    _, mine = t.put(name), t.put(body(2, 9))
    t.fight(mine, dummy(t, 3)).play("Smash", mine)
    assert mine.damage == 1 + 3


@plays("Flynn Rider - Breaking and Entering")
def test_flynn_gains_unless_the_challenger_really_discards(t, name):
    t.fight(t.put(), t.rival(name, exerted=True)).insist()
    assert t.foe.lore == 2
    t.hold(1)
    t.fight(t.put(), t.rival(name, exerted=True), YES, FILLER)
    assert (t.foe.lore, t.me.lore) == (2, 0)


@plays("Goofy - Groundbreaking Chef")
def test_the_chef_readies_only_those_he_heals(t, name):
    _, hurt, whole = t.put(name), t.put(damage=2, exerted=True), t.put(exerted=True)
    t.end_turn().insist()
    assert (hurt.damage, hurt.exerted, whole.exerted) == (1, False, True)


@plays("Tadashi Hamada - Gifted Roboticist")
def test_tadashi_is_inked_even_if_the_top_card_is_not(t, name):
    """6.1.4"""
    t.play("Smash", t.rival(name), NO)
    assert t.has("inkwell", name, 1) and t.foe.ready_ink == 11


@plays("Candy Drift")
def test_candy_drift_banishes_a_character_that_was_shifted_onto(t, name):
    """8.10.5"""
    mine = t.put(body(name="Rhino"))
    t.play(name, mine)
    t.shift("Rhino - Power Hamster", mine)
    assert mine.strength == 9
    t.end_turn()
    assert t.banished(mine)


@plays("Jafar - High Sultan of Lorcana")
def test_the_sultan_plays_a_discarded_illusion(t, name):
    ghost = kind("Illusion", cost=9)
    t.add(ghost)
    t.quest(t.put(name), YES, FILLER).quest(t.put(name), YES, ghost, YES)
    assert t.find(ghost) and t.keys("discard") == [FILLER.id]


@plays("Yokai - Scientific Supervillain")
def test_yokai_counts_negative_strength_as_none_and_makes_microbots_free(t, name):
    """6.6.2"""
    yokai, foe, _, _ = t.put(name), t.rival(body(1)), t.rival(body(0)), t.rival()
    t.put("Microbots")
    assert t.price("Microbots", foe) == 0
    t.quest(yokai)
    assert t.count("hand") == 2


@plays("Donald Duck - Coin Collector")
def test_the_collector_lets_your_others_exert_to_draw_this_turn(t, name):
    mine, _ = t.put(), t.put(item(name="The Nephews' Piggy Bank"))
    assert t.price(name) == 6
    t.use(mine).end_turn(2)
    assert t.count("hand") == 2 and not t.uses(mine)


@plays("Mr. Big - Shrewd Tycoon")
def test_mr_big_is_safe_from_present_strength_but_not_from_challenger(t, name):
    big, weak, brave = (
        t.rival(name, exerted=True),
        t.put(body(1)),
        t.put(body(1, 3, "Challenger +3")),
    )
    t.play("Improvise", weak)
    assert not t.can("challenge", weak)
    t.fight(brave, big)
    assert t.banished(big)


@plays("Ambush!")
def test_ambush_needs_a_dry_ready_character(t, name):
    foe, _ = dummy(t), t.put(drying=True)
    t.play(name)
    assert t.idle and foe.damage == 0
    mine = t.put(body(5))
    t.play(name, mine, foe)
    assert mine.exerted and foe.damage == 5


@plays("The Return of Hercules")
def test_both_players_characters_arrive_before_either_ones_ability(t, name):
    """6.7.5, 6.7.7"""
    elsa, theirs = "Elsa - The Fifth Spirit", body(cost=9)
    t.add(elsa), t.add(theirs, seat=1)
    t.play(name, YES, elsa, YES, theirs, theirs)
    assert t.find(theirs, 1).exerted


@plays("Maid Marian - Badminton Ace")
def test_marian_answers_a_counter_put_on_an_ally(t, name):
    """1.9.2"""
    _, _, mine = t.rival(name), t.rival(kind("Ally")), t.put()
    t.play("Malicious, Mean, and Scary", mine)
    assert mine.damage == 1


@plays("Devil's Eye Diamond")
def test_the_diamond_needs_damage_really_taken(t, name):
    """1.9.2, 8.8.2"""
    tough = t.put(body(2, 9, "Resist +2"))
    t.play("Fire the Cannons!", tough)
    t.use(t.put(name))
    assert t.me.lore == 0
    t.play("Mosquito Bite", tough)
    t.use(t.put(name))
    assert t.me.lore == 1


@plays("Restoring Atlantis")
def test_atlantis_covers_later_characters(t, name):
    """6.4.2.1"""
    foe = t.rival()
    t.play(name), t.play("Rajah - Devoted Protector", YES), t.end_turn()
    assert not t.can("challenge", foe)


@plays("Louie - One Cool Duck")
def test_louie_weakens_only_his_own_challenger(t, name):
    louie, mine, foe = t.rival(name, exerted=True), t.put(body(3, 9)), dummy(t)
    t.fight(mine, louie).fight(t.put(body(3)), foe)
    assert (louie.damage, foe.damage, mine.strength) == (2, 3, 3)


@plays("King Candy - Sugar Rush Nightmare")
def test_nightmare_candy_returns_another_racer_but_not_himself(t, name):
    t.play("Smash", t.put(name))
    t.insist()
    assert t.count("hand") == 0
    t.play("Smash", t.put(name))
    t.insist()
    assert t.count("hand") == 1


@plays("Everybody's Got a Weakness")
def test_weakness_draws_for_each_counter_moved(t, name):
    hurt, foe = [t.put(damage=2), t.put(damage=1), t.put()], t.rival()
    t.play(name, foe)
    assert [each.damage for each in (*hurt, foe)] == [1, 0, 0, 2] and t.count("hand") == 2
