"""Ruby cards of the tournament lists."""

from tests.projections.games.lorcana.played.register import plays
from tests.projections.games.lorcana.real import NO, YES, body
from tests.projections.games.lorcana.table import item, location, song


def dummy(t):
    """A rival that can be challenged again and again, and does not hit back."""
    return t.rival(body(0, 30), exerted=True)


@plays("A Pirate's Life")
def test_a_pirates_life_gains_two_however_little_is_lost(t, name):
    t.set_ink(12)
    t.foe.lore = 3
    t.play(name)
    assert (t.me.lore, t.foe.lore) == (2, 1)
    t.play(name)
    assert (t.me.lore, t.foe.lore) == (4, 0)


@plays("Aladdin - Barreling Through")
def test_boosted_aladdin_lets_your_reckless_characters_exert_for_lore(t, name):
    aladdin, wild, calm = t.put(name), t.put(body(2, 3, "Reckless")), t.put()
    assert not t.uses(wild)
    t.boost(aladdin).use(wild).use(aladdin)
    assert t.me.lore == 2 and wild.exerted and aladdin.exerted
    assert not t.uses(calm)


@plays("Grab Your Bow")
def test_grab_your_bow_banishes_up_to_two_weak_characters(t, name):
    one, two, three, strong = t.rival(), t.rival(), t.rival(), t.rival(body(3))
    t.play(name)
    assert not t.offers(strong)
    t.answer(one, two).play(name, NO)
    assert t.banished(one) and t.banished(two) and t.in_play(three)


@plays("Hercules - Mighty Leader")
def test_hercules_is_dealt_damage_only_when_challenged(t, name):
    hercules, foe = t.put(name), t.rival(body(2, 20), exerted=True)
    t.play("Smash", hercules)
    t.fight(hercules, foe)
    assert (hercules.damage, foe.damage) == (0, 5)
    t.end_turn().fight(foe, hercules)
    assert hercules.damage == 2


@plays("Hercules - Mighty Leader")
def test_exerted_hercules_shields_your_other_heroes(t, name):
    hercules, plain = t.put(name), t.put(body(1, 9))
    hero = t.put(body(1, 9, classifications=("Hero",)))
    foe = t.rival(body(2, 9, classifications=("Hero",)), exerted=True)
    t.play("Fire the Cannons!", hero)
    assert hero.damage == 2
    t.quest(hercules).fight(hero, foe).fight(plain, foe).play("Smash", hero)
    assert (hero.damage, plain.damage, foe.damage) == (2, 2, 2)
    t.end_turn().fight(foe, hero)
    assert hero.damage == 4


@plays("Lumiere - Fiery Friend")
def test_lumiere_strengthens_your_others_while_he_is_in_play(t, name):
    mine, foe = t.put(), t.rival()
    lumiere = t.play(name)
    assert [each.strength for each in (mine, foe, lumiere)] == [3, 2, 2]
    t.play("Smash", lumiere)
    assert mine.strength == 2


@plays("Maleficent - Monstrous Dragon")
def test_maleficent_may_banish_a_character(t, name):
    foe, warded = t.rival(body(9, 9)), t.rival(body(2, 3, "Ward"))
    t.play(name, YES)
    assert not t.offers(warded)
    t.answer(foe)
    assert t.banished(foe)


@plays("Marching Off to Battle")
def test_marching_draws_only_after_a_character_was_banished_this_turn(t, name):
    t.play("Break", t.rival(item()))
    t.play(name)
    assert t.count("hand") == 0
    t.fight(t.put(body(0, 1)), t.rival(exerted=True)).play(name)
    assert t.count("hand") == 2
    t.end_turn().play(name)
    assert t.count("hand", 1) == 1


@plays("Maui - Half-Shark")
def test_maui_fetches_an_action_when_he_challenges_a_character(t, name):
    tune, thing = song(), item()
    t.add(tune, "discard"), t.add(thing, "discard")
    t.fight(t.put(name), t.rival(location()))
    t.fight(t.put(name), dummy(t), YES)
    assert not t.offers(thing)
    t.answer(tune)
    assert t.keys("hand") == [tune.id]


@plays("Maui - Half-Shark")
def test_maui_gains_a_lore_for_each_of_your_actions(t, name):
    maui = t.put(name)
    t.play("Show Me More!"), t.play(item())
    t.sing("One Jump Ahead", maui)
    t.end_turn().play("Show Me More!")
    assert (t.me.lore, t.foe.lore) == (2, 0)


@plays("Medallion Weights")
def test_the_weights_add_strength_and_a_card_for_each_challenge_this_turn(t, name):
    weights, mine, other, foe = t.put(name), t.put(), t.put(), dummy(t)
    t.use(weights, mine).fight(other, foe).fight(mine, foe, YES)
    assert (foe.damage, t.count("hand"), t.me.ready_ink) == (2 + 4, 1, 8)
    t.play("Fan the Flames", mine)
    t.fight(mine, foe, YES).play("Fan the Flames", mine)
    t.fight(mine, t.rival(location()))
    assert t.count("hand") == 2
    t.end_turn(2).fight(mine, dummy(t))
    assert (mine.strength, t.count("hand")) == (2, 3)


@plays("Mulan - Elite Archer")
def test_archer_mulan_is_stronger_only_on_the_turn_she_shifts(t, name):
    t.set_ink(11)
    assert t.play(name).strength == 2
    mulan = t.put(body(name="Mulan"))
    t.shift(name, mulan)
    assert mulan.strength == 5
    t.end_turn()
    assert mulan.strength == 2


@plays("Mulan - Elite Archer")
def test_archer_mulan_repeats_the_damage_she_dealt_on_two_others(t, name):
    mulan, foe = t.put(body(name="Mulan")), t.rival(body(0, 9, "Resist +1"), exerted=True)
    one, two, three = (t.rival(body(2, 9)) for _ in range(3))
    t.shift(name, mulan).fight(mulan, foe)
    assert not t.offers(foe) and not t.offers(mulan)
    t.answer(one, two)
    assert [each.damage for each in (foe, one, two, three)] == [4, 4, 4, 0]
    t.end_turn().fight(three, mulan)
    assert (one.damage, three.damage) == (4, 2)


@plays("Mulan - Injured Soldier")
def test_injured_mulan_enters_with_two_damage(t, name):
    assert t.play(name).damage == 2


@plays("Next Stop, Olympus")
def test_olympus_is_free_with_a_strong_character_of_yours(t, name):
    mine, _ = t.put(body(4)), t.rival(body(5))
    t.play(name, mine)
    assert t.me.ready_ink == 8
    t.put(body(5))
    t.play(name, mine)
    assert t.me.ready_ink == 8


@plays("Next Stop, Olympus")
def test_olympus_readies_for_one_rewarded_challenge(t, name):
    mine, foe = t.put(exerted=True), dummy(t)
    t.play(name, mine)
    assert not t.can("quest", mine)
    t.fight(t.put(), foe).fight(mine, t.rival(location()))
    assert t.me.lore == 0
    for _ in range(2):
        t.play("Fan the Flames", mine)
        t.fight(mine, foe)
        assert t.me.lore == 1


@plays("Next Stop, Olympus")
def test_olympus_ends_with_the_turn(t, name):
    mine = t.put()
    t.play(name, mine)
    t.end_turn(2)
    assert t.can("quest", mine)
    t.fight(mine, dummy(t))
    assert t.me.lore == 0


@plays("Queen of Hearts - Sensing Weakness")
def test_the_queen_draws_when_any_of_yours_challenges_a_character(t, name):
    queen, mine, foe = t.put(name), t.put(), dummy(t)
    t.fight(queen, foe, YES).fight(mine, foe, YES).fight(t.put(), t.rival(location()))
    t.end_turn().fight(foe, mine)
    assert t.count("hand") == 2


@plays("Scrooge McDuck - Ghostly Ebenezer")
def test_ghostly_scrooge_grows_with_each_card_under_him(t, name):
    scrooge = t.put(name)
    t.boost(scrooge)
    assert (scrooge.strength, scrooge.willpower, scrooge.lore) == (4, 4, 1)
    t.end_turn(2).boost(scrooge)
    assert (scrooge.strength, scrooge.willpower, scrooge.lore) == (5, 5, 1)


@plays("Scrooge's Counting House - Ebenezer's Office")
def test_the_counting_house_grows_with_each_card_under_it(t, name):
    house = t.play(name)
    t.boost(house).end_turn(2)
    assert (house.willpower, t.me.lore) == (5, 2)
    t.boost(house).end_turn(2)
    assert (house.willpower, t.me.lore) == (6, 2 + 3)


@plays({"Sisu - Daring Visitor": 1, "The Headless Horseman - Terror of Sleepy Hollow": 2})
def test_playing_it_banishes_a_weak_rival(t, name, n):
    mine, weak, strong = t.put(body(0)), t.rival(body(n)), t.rival(body(n + 1))
    t.play(name)
    assert not any(map(t.offers, (mine, strong, NO)))
    t.answer(weak)
    assert t.banished(weak)


@plays("Sisu - Emboldened Warrior")
def test_sisu_is_as_strong_as_the_opponents_hand_is_large(t, name):
    t.hold(3, seat=1), t.hold(1)
    sisu, foe = t.put(name), dummy(t)
    t.fight(sisu, foe)
    assert foe.damage == 4
    t.play("Bend to My Will")
    assert sisu.strength == 1


@plays("The Headless Horseman - Terror of Sleepy Hollow")
def test_the_horseman_rallies_yours_for_each_rival_banished_on_your_turn(t, name):
    mine, doomed, one, two, three = t.put(), t.put(body(2, 1)), t.rival(), t.rival(), t.rival()
    horseman = t.play(name, one)
    assert [each.strength for each in (mine, horseman, two)] == [3, 5, 2]
    t.play("Smash", two), t.play("Fire the Cannons!", doomed)
    assert mine.strength == 4 and t.play(body()).strength == 2
    t.end_turn().play("Smash", three)
    assert mine.strength == 2
