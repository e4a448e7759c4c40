"""Steel cards of the tournament lists."""

from tests.projections.games.lorcana.played.register import plays
from tests.projections.games.lorcana.real import NO, YES, body
from tests.projections.games.lorcana.table import FILLER, item, location, song


def victim(t):
    """A rival that any challenge banishes, and that does not hit back."""
    return t.rival(body(0, 1), exerted=True)


@plays("Angel - Experiment 624")
def test_angel_resists_only_with_your_hand_empty(t, name):
    angel = t.rival(name)
    t.hold(1)
    t.play("Smash", angel)
    assert angel.damage == 1
    t.hold(1, seat=1)
    t.play("Fire the Cannons!", angel)
    assert t.banished(angel)


@plays("Angel - Experiment 624")
def test_angel_trades_a_card_for_two_damage_once_a_turn(t, name):
    angel, foe = t.play(name), t.rival(body(2, 9))
    t.hold(2)
    t.use(angel, FILLER, foe)
    assert (foe.damage, t.count("hand"), angel.exerted) == (2, 1, False)
    assert not t.uses(angel)
    t.end_turn(2).use(angel, FILLER, foe)
    assert foe.damage == 4


@plays("Angel - Experiment 624")
def test_angel_needs_a_card_to_discard(t, name):
    t.rival()
    assert not t.uses(t.put(name))


@plays("Angela - Night Warrior")
def test_angela_arms_a_character_through_the_opponents_turn(t, name):
    mine, foe = t.put(body(1, 9)), t.rival(body(3, 9), exerted=True)
    t.play(name, YES, mine)
    t.fight(mine, foe).end_turn().fight(foe, mine)
    assert (foe.damage, mine.damage) == (3 + 1, 1 + 1)
    t.end_turn()
    assert not t.keywords(mine)


@plays("Angela - Night Warrior")
def test_angela_lets_only_your_gargoyles_ready(t, name):
    t.put(name), t.hold(3), t.hold(3, seat=1)
    mine = t.put("Demona - Betrayer of the Clan", exerted=True)
    theirs = t.rival("Lexington - Small in Stature", exerted=True)
    t.end_turn(2)
    assert theirs.exerted and not mine.exerted
    assert "Challenger +2" in t.keywords(mine)


@plays("Ariel - Sonic Warrior")
def test_sonic_ariel_buys_three_damage_with_each_song(t, name):
    ariel, foe = t.put(name), t.rival(body(2, 9))
    t.sing(song(), ariel, YES, foe)
    assert (foe.damage, t.me.ready_ink) == (3, 8)
    t.play(song(), NO), t.play("Show Me More!")
    assert (foe.damage, t.me.ready_ink) == (3, 5)


@plays("Arthur - King Victorious")
def test_arthur_sends_a_character_against_ready_rivals_for_the_turn(t, name):
    mine, other, foe = t.put(body(1, 9)), t.put(), t.rival(body(3, 9))
    t.play(name, mine)
    assert not t.can("challenge", other)
    t.fight(mine, foe)
    assert (foe.damage, mine.damage) == (3, 1)
    t.end_turn(2)
    assert not t.keywords(mine) and not t.can("challenge", mine)


@plays("Benja - Guardian of the Dragon Gem")
def test_benja_may_banish_an_item(t, name):
    thing, place = t.rival(item()), t.rival(location())
    t.play(name, NO), t.play(name, YES)
    assert not t.offers(place)
    t.answer(thing)
    assert t.banished(thing)


@plays("Beyond the Horizon")
def test_the_horizon_renews_the_hands_of_the_players_you_choose(t, name):
    t.set_ink(28), t.hold(1), t.hold(5, seat=1)

    def decks_after(*answers):
        t.play(name, *answers)
        return t.count("deck"), t.count("deck", 1)

    assert decks_after(NO) == (10, 10)
    assert decks_after(1, NO) == (10, 7)
    assert (t.count("hand"), t.count("hand", 1), t.count("discard", 1)) == (1, 3, 5)
    assert decks_after(0, NO) == (7, 7)
    assert decks_after(0, 1) == (4, 4)
    assert (t.count("hand"), t.count("hand", 1)) == (3, 3)


@plays("Calhoun - Marine Sergeant")
def test_calhoun_gains_two_for_a_challenge_she_wins_on_your_turn(t, name):
    calhoun = t.put(name)
    t.fight(calhoun, victim(t))
    assert t.me.lore == 2
    t.fight(t.put(name), t.rival(location(willpower=1))).fight(t.put(), victim(t))
    t.end_turn().fight(t.rival(body(0, 1)), calhoun)
    assert t.me.lore == 2


@plays("Calhoun - Marine Sergeant")
def test_calhoun_gains_even_if_she_falls_too(t, name):
    calhoun = t.put(name)
    t.fight(calhoun, t.rival(body(5, 1), exerted=True))
    assert t.banished(calhoun) and t.me.lore == 2


@plays("Doc - Bold Knight")
def test_doc_swaps_your_hand_for_two_cards(t, name):
    t.hold(3)
    t.play(name, NO)
    assert t.count("hand") == 3
    t.play(name, YES)
    assert (t.count("hand"), t.count("discard")) == (2, 3)


@plays("Doc - Bold Knight")
def test_doc_draws_for_an_empty_hand_too(t, name):
    t.play(name, YES)
    assert t.count("hand") == 2


@plays({"Fire the Cannons!": 2, "Smash": 3, "He Hurled His Thunderbolt": 4})
def test_it_deals_damage_to_a_character(t, name, n):
    foe, tough = t.rival(body(2, 9)), t.rival(body(2, 9, "Resist +1"))
    place = t.rival(location())
    t.play(name)
    assert not t.offers(place)
    t.answer(foe).play(name, tough)
    assert (foe.damage, tough.damage) == (n, n - 1)


@plays("Gigi - Best in Snow")
def test_gigi_is_stronger_while_unhurt(t, name):
    gigi, foe = t.put(name), t.rival(body(1, 9), exerted=True)
    t.fight(gigi, foe)
    assert (foe.damage, gigi.strength) == (4, 2)


@plays("Goliath - Clan Leader")
def test_goliath_brings_each_hand_to_two_at_the_end_of_its_turn(t, name):
    t.put(name), t.hold(4, seat=1)
    t.end_turn()
    assert (t.count("hand"), t.count("hand", 1)) == (2, 5)
    t.end_turn()
    assert t.decider == 1
    t.answer(FILLER, FILLER, FILLER)
    assert (t.count("hand"), t.count("hand", 1)) == (3, 2)
    t.end_turn().answer(FILLER)
    assert (t.count("hand"), t.count("discard")) == (2, 1)


@plays("Goliath - Clan Leader")
def test_goliath_draws_for_the_opponent_too(t, name):
    t.rival(name)
    t.end_turn()
    assert (t.count("hand"), t.count("hand", 1)) == (2, 1)


@plays("He Hurled His Thunderbolt")
def test_the_thunderbolt_makes_your_deities_challengers_for_the_turn(t, name):
    god, plain = t.put(body(classifications=("Deity",))), t.put()
    foe = t.rival(body(0, 20, classifications=("Deity",)), exerted=True)
    t.play(name, foe)
    assert not t.keywords(foe)
    t.fight(god, foe).fight(plain, foe)
    assert foe.damage == 4 + 4 + 2
    t.end_turn()
    assert not t.keywords(god)


@plays("Lilo - Bundled Up")
def test_bundled_lilo_ignores_the_first_damage_of_each_opposing_turn(t, name):
    lilo = t.rival(name)
    t.play("Smash", lilo)
    assert lilo.damage == 0
    t.end_turn(2).play("Malicious, Mean, and Scary")
    assert lilo.damage == 0
    t.play("Smash", lilo)
    assert t.banished(lilo)


@plays("Lilo - Bundled Up")
def test_bundled_lilo_is_unprotected_on_your_turn(t, name):
    lilo = t.put(name)
    t.fight(lilo, t.rival(body(1), exerted=True))
    assert lilo.damage == 1


@plays("Nala - Undaunted Lioness")
def test_nala_resists_and_quests_for_more_while_unhurt(t, name):
    nala = t.put(name)
    t.quest(nala).play("Fire the Cannons!", nala)
    assert (t.me.lore, nala.damage, nala.lore) == (3, 1, 2)
    assert not t.keywords(nala)


@plays("Namaari - Single-Minded Rival")
def test_namaari_loots_when_played_and_each_turn_and_grows_with_your_discard(t, name):
    t.add(FILLER, "discard", seat=1), t.add(item(), "discard")
    namaari = t.play(name, YES, FILLER)
    assert namaari.strength == 2
    t.end_turn(2).answer(YES, FILLER)
    assert (namaari.strength, t.count("hand")) == (3, 1)
    t.end_turn(2).answer(NO)
    assert (namaari.strength, t.count("hand")) == (3, 2)


@plays("Nick Wilde - Persistent Investigator")
def test_nick_draws_when_your_detective_wins_a_challenge_on_your_turn(t, name):
    nick, sleuth = t.put(name), t.put(body(classifications=("Detective",)))
    t.fight(nick, victim(t)).fight(sleuth, victim(t)).fight(t.put(), victim(t))
    t.end_turn().fight(t.rival(body(0, 1)), nick)
    assert t.count("hand") == 2


@plays("Pete - Games Referee")
def test_the_referee_stops_the_opponents_actions_for_a_turn(t, name):
    pete, _ = t.play(name), t.rival()
    tune, person = t.add(song(), seat=1), t.add(body(), seat=1)
    t.play("Smash", pete)
    t.end_turn()
    assert t.can("play", person) and not t.can("play", tune)
    t.end_turn(2)
    assert t.can("play", tune)


@plays("Pluto - Steel Champion")
def test_pluto_gains_two_when_another_steel_character_wins_on_your_turn(t, name):
    pluto, steel = t.put(name), t.put(body(inks=("amber", "steel")))
    t.fight(pluto, victim(t)).fight(t.put(), victim(t))
    assert t.me.lore == 0
    t.fight(steel, victim(t)).end_turn().fight(t.rival(body(0, 1)), steel)
    assert t.me.lore == 2


@plays("Pluto - Steel Champion")
def test_pluto_may_banish_an_item_for_each_other_steel_character_played(t, name):
    thing = t.rival(item())
    t.play(name), t.play(body()), t.play(item(inks=("steel",)))
    t.play(body(inks=("steel",)), YES, thing)
    assert t.banished(thing)


@plays("Scar - Finally King")
def test_exerted_scar_spends_a_strengthened_ally_for_cards(t, name):
    scar, ally, plain = t.put(name), t.put(body(3, classifications=("Ally",))), t.put()
    foe = t.rival(body(classifications=("Ally",)))
    assert [each.strength for each in (ally, plain, foe)] == [4, 2, 2]
    t.quest(scar).end_turn().answer(YES)
    assert not t.offers(plain) and not t.offers(foe)
    t.answer(ally, FILLER, FILLER)
    assert (t.count("hand"), t.count("deck")) == (2, 6) and t.banished(ally)


@plays("Scar - Finally King")
def test_scar_spends_nothing_when_ready_or_declined_or_without_an_ally(t, name):
    scar, ally = t.put(name), t.put(body(classifications=("Ally",)))
    t.hold(2)
    t.end_turn(2).quest(scar).end_turn().answer(NO).end_turn()
    assert t.in_play(ally) and t.count("hand") == 4
    t.play("Smash", ally)
    t.quest(scar).end_turn().insist()
    assert t.count("hand") == 4


@plays("Seven Dwarfs' Mine - Secure Fortress")
def test_the_mine_fires_for_the_first_arrival_of_a_turn_and_harder_for_a_knight(t, name):
    mine, foe = t.put(name), t.rival(body(2, 9))
    knights = [t.put(body(classifications=("Knight",))) for _ in range(2)]
    t.move(t.put(), mine, YES, foe).move(knights[0], mine)
    assert (foe.damage, t.me.ready_ink) == (1, 6)
    t.end_turn(2).move(knights[1], mine, YES, foe)
    assert foe.damage == 1 + 2


@plays("Seven Dwarfs' Mine - Secure Fortress")
def test_the_mines_first_time_is_spent_even_if_declined(t, name):
    mine, foe = t.put(name), t.rival()
    t.move(t.put(), mine, NO).move(t.put(), mine)
    assert foe.damage == 0


@plays("Strength of a Raging Fire")
def test_the_raging_fire_deals_one_for_each_of_your_characters(t, name):
    foe = t.rival(body(2, 9))
    t.play(name, foe)
    assert foe.damage == 0
    singer, _, _, _ = t.put(body(cost=3)), t.put(), t.put(), t.put(item())
    t.sing(name, singer, foe)
    assert foe.damage == 3


@plays("The Headless Horseman - Cursed Rider")
def test_the_cursed_rider_deals_two_for_each_action_that_either_player_discards(t, name):
    foe, other = t.rival(body(2, 20, "Resist +1")), t.rival()
    t.add(song(), "discard")
    t.stack(song(), "Smash", item()), t.stack(song(), seat=1)
    rider = t.play(name)
    assert not t.offers(rider)
    t.answer(foe)
    assert (foe.damage, other.damage) == (2 * 3 - 1, 0)
    assert (t.count("hand"), t.count("hand", 1), t.count("discard", 1)) == (0, 0, 3)


@plays("The Sword of Hercules")
def test_the_sword_banishes_an_opposing_deity(t, name):
    god = body(classifications=("Deity",))
    mine, theirs, plain = t.put(god), t.rival(god), t.rival()
    t.play(name)
    assert not t.offers(mine) and not t.offers(plain)
    t.answer(theirs)
    assert t.banished(theirs)


@plays("The Sword of Hercules")
def test_the_sword_gains_a_lore_for_each_challenge_won_on_your_turn(t, name):
    _, mine = t.put(name), t.put()
    t.fight(mine, victim(t)).fight(t.put(), victim(t)).play("Smash", victim(t))
    t.end_turn().fight(t.rival(body(0, 1)), mine)
    assert t.me.lore == 2


@plays("Tinker Bell - Giant Fairy")
def test_giant_tinker_bell_deals_one_to_each_rival(t, name):
    foes = [t.rival(), t.rival(body(2, 3, "Ward")), t.rival(body(2, 3, "Resist +1"))]
    mine = t.put()
    t.play(name)
    assert [each.damage for each in (*foes, mine)] == [1, 1, 0, 0]


@plays("Tinker Bell - Giant Fairy")
def test_giant_tinker_bell_follows_a_win_on_your_turn_with_two_damage(t, name):
    fairy, foe = t.put(name), t.rival(body(2, 9))
    t.fight(fairy, victim(t), YES)
    assert not t.offers(fairy)
    t.answer(foe).end_turn().fight(t.rival(body(0, 1)), fairy)
    assert foe.damage == 2


@plays("Vincenzo Santorini - The Explosives Expert")
def test_vincenzo_may_deal_three(t, name):
    foe = t.rival(body(2, 9))
    t.set_ink(14)
    t.play(name, NO), t.play(name, YES, foe)
    assert foe.damage == 3


@plays("Zootopia - Police Headquarters")
def test_headquarters_loots_for_one_arrival_a_turn(t, name):
    place, old = t.put(name), body()
    t.add(old)
    t.move(t.put(), place, YES, old).move(t.put(), place)
    assert (t.keys("hand"), t.keys("discard")) == ([FILLER.id], [old.id])


@plays("Zootopia - Police Headquarters")
def test_headquarters_offers_again_if_declined(t, name):
    place = t.put(name)
    t.move(t.put(), place, NO).move(t.put(), place, YES, FILLER)
    assert t.count("discard") == 1
