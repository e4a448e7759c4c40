"""Sapphire cards of the tournament lists, with those that pair Sapphire with Steel."""

from tests.projections.games.lorcana.played.register import plays
from tests.projections.games.lorcana.real import NO, YES, body
from tests.projections.games.lorcana.table import FILLER, item, location


def ink(t, seat=0):
    """Cards in the inkwell, and how many are ready."""
    return t.count("inkwell", seat), t.state.players[seat].ready_ink


@plays("Alice - Accidentally Adrift")
def test_alice_may_ink_an_item(t, name):
    thing, foe = t.rival(item()), t.rival()
    t.play(name, YES)
    assert not t.offers(foe)
    t.answer(thing)
    assert t.has("inkwell", thing, 1) and ink(t, 1) == (11, 10)


@plays("Alice - Accidentally Adrift")
def test_alices_quest_weakens_a_rival_for_the_turn(t, name):
    alice, foe = t.put(name), t.rival(body(5))
    t.quest(alice)
    assert not t.offers(alice)
    t.answer(foe)
    assert foe.strength == 3
    t.end_turn()
    assert foe.strength == 5


@plays("Cinderella - Dream Come True")
def test_cinderella_counts_herself_and_trades_a_card_for_ready_ink_and_a_draw(t, name):
    old = body(inkable=False)
    t.add(old), t.play(name)
    t.end_turn().answer(YES, old)
    assert t.has("inkwell", old) and ink(t) == (11, 7)
    assert t.keys("hand") == [FILLER.id]


@plays("Cinderella - Dream Come True")
def test_cinderella_needs_a_princess_played_this_turn_and_a_card_to_ink(t, name):
    t.put(name), t.play(body(classifications=("Princess",)))
    t.end_turn().insist()
    assert t.count("hand") == 0
    t.play(body(classifications=("Princess",)))
    t.end_turn().play(body(classifications=("Prince",)))
    t.end_turn()
    assert (t.count("hand"), t.count("inkwell")) == (1, 10)


@plays("Develop Your Brain")
def test_develop_your_brain_keeps_one_of_two(t, name):
    one, two, three = body(), body(), body()
    t.stack(one, two, three)
    t.play(name)
    assert not t.offers(three) and not t.offers(NO)
    t.answer(two)
    assert t.keys("hand") == [two.id] and not t.was_shown(two)
    assert (t.keys("deck")[0], t.keys("deck")[-1]) == (one.id, three.id)


@plays("Donald Duck - Focused Flatfoot")
def test_flatfoot_may_ink_the_top_card(t, name):
    top = body(inkable=False)
    t.stack(top)
    t.play(name, NO), t.play(name, YES)
    assert t.has("inkwell", top) and ink(t) == (11, 0)


@plays("Hades - Infernal Schemer")
def test_schemer_hades_turns_a_rival_into_ready_ink(t, name):
    mine, foe = t.put(), t.rival(exerted=True)
    t.play(name, YES)
    assert not t.offers(mine)
    t.answer(foe)
    assert t.has("inkwell", foe, 1) and ink(t, 1) == (11, 11) and not t.in_play(foe)


@plays("Inkrunner")
def test_inkrunner_draws_and_lends_alert_for_the_turn(t, name):
    mine, flier = t.put(), t.rival(body(0, 9, "Evasive"), exerted=True)
    runner = t.play(name)
    assert t.count("hand") == 1 and not t.can("challenge", mine)
    t.use(runner, mine).fight(mine, flier)
    assert (flier.damage, t.me.ready_ink, runner.exerted) == (2, 7, True)
    t.end_turn().quest(flier).end_turn()
    assert not t.can("challenge", mine)


@plays("Jasmine - Resourceful Infiltrator")
def test_jasmine_gives_another_resist_through_the_opponents_turn(t, name):
    mine = t.put(body(2, 9))
    jasmine = t.play(name, YES)
    assert not t.offers(jasmine)
    t.answer(mine).end_turn().play("Smash", mine)
    assert mine.damage == 2
    t.end_turn().play("Smash", mine)
    assert mine.damage == 5


@plays("Judy Hopps - Lead Detective")
def test_judy_gives_your_detectives_alert_and_resist_on_your_turn(t, name):
    judy, sleuth, plain = t.put(name), t.put(body(1, 9, classifications=("Detective",))), t.put()
    flier = t.rival(body(3, 20, "Evasive"), exerted=True)
    assert not t.can("challenge", plain)
    t.fight(judy, flier).fight(sleuth, flier)
    assert (judy.damage, sleuth.damage) == (1, 1)
    t.end_turn().fight(flier, sleuth)
    assert sleuth.damage == 4


@plays("Judy Hopps - Uncovering Clues")
def test_judy_looks_for_a_detective_when_played_and_when_she_quests(t, name):
    one, two = body(classifications=("Detective",)), body(classifications=("Detective",))
    plain = body()
    t.stack(plain, FILLER, one, two)
    judy = t.play(name, YES)
    assert not t.offers(plain) and not t.offers(two)
    t.answer(one, plain)
    assert t.keys("hand") == [one.id] and t.was_shown(one)
    assert plain.id in t.keys("deck")[:2]
    judy.drying = False
    t.quest(judy, YES, two, FILLER)
    assert t.keys("hand") == [one.id, two.id]


@plays("Kida - Creative Thinker")
def test_kida_inks_one_of_two_and_leaves_the_other_on_top(t, name):
    one, two, kida = body(), body(inkable=False), t.put(name)
    t.stack(one, two)
    t.use(kida, two)
    assert t.has("inkwell", two) and ink(t) == (11, 10)
    assert t.keys("deck")[-1] == one.id and kida.exerted


@plays("Kuzco - Selfish Emperor")
def test_kuzco_may_ink_an_item_or_a_location(t, name):
    thing, place, foe = t.rival(item()), t.rival(location()), t.rival()
    t.play(name, YES)
    assert t.offers(thing) and not t.offers(foe)
    t.answer(place)
    assert t.has("inkwell", place, 1) and ink(t, 1) == (11, 10)


@plays("Kuzco - Selfish Emperor")
def test_kuzco_buys_resist_for_your_others_as_often_as_you_pay(t, name):
    kuzco, mine = t.put(name, drying=True), t.put(body(2, 9))
    t.use(kuzco).use(kuzco)
    assert t.me.ready_ink == 2 and not kuzco.exerted and not t.uses(kuzco)
    t.end_turn().play("Smash", mine), t.play("Smash", kuzco)
    assert (mine.damage, kuzco.damage) == (1, 3)
    t.end_turn()
    assert not t.keywords(mine)


@plays("Let It Go")
def test_let_it_go_inks_anyone_for_their_own_player(t, name):
    mine, foe = t.put(), t.rival(body(inkable=False))
    t.play(name, foe), t.play(name, mine)
    assert t.has("inkwell", foe, 1) and ink(t, 1) == (11, 10)
    assert t.has("inkwell", mine) and ink(t) == (11, 0)


@plays("Moana - Curious Explorer")
def test_moana_lets_the_turns_ink_come_from_your_discard(t, name):
    good, bad = t.add(body(), "discard"), t.add(body(inkable=False), "discard")
    spare, theirs, held = t.add(body(), "discard"), t.add(body(), "discard", 1), t.add()
    assert not t.can("ink", good)
    t.play(name)
    assert not t.can("ink", bad) and not t.can("ink", theirs)
    t.do("ink", card=good)
    assert ink(t) == (11, 6) and t.count("discard") == 2
    assert not t.can("ink", spare) and not t.can("ink", held)
    t.end_turn()
    assert not t.can("ink", theirs)


@plays("Mufasa - Ruler of Pride Rock")
def test_mufasa_exerts_your_ink_and_takes_two_back(t, name):
    t.set_ink(12)
    t.play(name)
    assert ink(t) == (10, 0) and t.count("hand") == 2 and ink(t, 1) == (10, 10)


@plays("Mufasa - Ruler of Pride Rock")
def test_mufasas_quest_readies_your_ink(t, name):
    t.play(body(cost=7))
    t.quest(t.put(name))
    assert ink(t) == (10, 10) and t.me.lore == 4


@plays("One Jump Ahead")
def test_one_jump_inks_the_top_card_besides_the_turns_ink(t, name):
    top = body(inkable=False)
    t.stack(top)
    t.play(name)
    assert t.has("inkwell", top) and ink(t) == (11, 8) and not t.was_shown(top)
    t.ink()
    assert ink(t) == (12, 9)


@plays("Pete - Ghost of Christmas Future")
def test_pete_looks_at_a_card_for_each_under_him(t, name):
    pete = t.put(name)
    t.quest(pete)
    assert t.idle and t.count("hand") == 0
    t.boost(pete).end_turn(2).boost(pete)
    one, two, three = body(), body(), body()
    t.stack(one, two, three)
    t.quest(pete)
    assert not t.offers(three)
    t.answer(two)
    assert t.has("hand", two) and (t.keys("deck")[0], t.keys("deck")[-1]) == (one.id, three.id)


@plays("Pleakley - Scientific Expert")
def test_pleakley_must_ink_one_of_yours_and_may_be_the_one(t, name):
    foe = t.rival()
    pleakley = t.play(name)
    assert not t.offers(foe) and not t.offers(NO)
    t.answer(pleakley)
    assert t.has("inkwell", name) and ink(t) == (11, 7)


@plays("Sail the Azurite Sea")
def test_sail_draws_and_allows_one_more_inkable_card_this_turn(t, name):
    t.ink().play(name)
    assert t.count("hand") == 1
    assert not t.can("ink", t.add(body(inkable=False)))
    t.ink()
    assert ink(t) == (12, 10) and "ink" not in t.types


@plays("Sail the Azurite Sea")
def test_sails_add_up_and_end_with_the_turn(t, name):
    t.play(name), t.play(name)
    t.ink().ink().ink()
    assert "ink" not in t.types
    t.play(name)
    t.end_turn(2).ink()
    assert "ink" not in t.types


@plays("Spooky Sight")
def test_spooky_sight_inks_every_cheap_character(t, name):
    mine, foe = t.put(body(cost=3)), t.rival(body(2, 3, "Ward", cost=3))
    spared = [t.rival(body(cost=4)), t.rival(item())]
    t.play(name)
    assert t.has("inkwell", mine) and ink(t) == (11, 4)
    assert t.has("inkwell", foe, 1) and ink(t, 1) == (11, 10)
    assert t.state.pieces() == spared


@plays("Tamatoa - Happy as a Clam")
def test_tamatoa_returns_two_items(t, name):
    one, two, three, person = item(), item(), item(), body()
    for each in (one, two, three, person):
        t.add(each, "discard")
    t.play(name)
    assert not t.offers(person)
    t.answer(one, two)
    assert t.keys("hand") == [one.id, two.id]


@plays("Tamatoa - Happy as a Clam")
def test_tamatoas_quest_plays_an_item_for_free(t, name):
    thing, person = item(cost=9), body()
    t.add(thing), t.add(person)
    t.quest(t.put(name), YES)
    assert not t.offers(person)
    t.answer(thing)
    assert t.find(thing) and t.me.ready_ink == 10


@plays("Tipo - Growing Son")
def test_tipo_inks_any_card_unseen_besides_the_turns_ink(t, name):
    held = body(inkable=False)
    t.add(held)
    t.play(name, NO), t.play(name, YES, held)
    assert t.has("inkwell", held) and ink(t) == (11, 6) and not t.was_shown(held)
    t.ink()
    assert ink(t) == (12, 7)


@plays("Vision of the Future")
def test_vision_keeps_one_of_five(t, name):
    *five, sixth = (body() for _ in range(6))
    t.stack(*five, sixth)
    t.play(name)
    assert not t.offers(sixth)
    t.answer(five[4], *five[:3])
    assert t.keys("hand") == [five[4].id] and t.keys("deck")[-1] == sixth.id
    assert set(t.keys("deck")[:4]) == {each.id for each in five[:4]}


@plays("Wasabi - Methodical Engineer")
def test_wasabi_pays_an_items_player_a_lore_only_if_he_banishes_it(t, name):
    mine, theirs = t.put(item()), t.rival(item())
    t.set_ink(12)
    t.play(name, NO)
    assert (t.me.lore, t.foe.lore) == (0, 0)
    t.play(name, YES, theirs)
    assert (t.me.lore, t.foe.lore) == (0, 1) and t.banished(theirs)
    t.play(name, YES, mine)
    assert (t.me.lore, t.foe.lore) == (1, 1)


@plays("Wasabi - Methodical Engineer", "Genie - Satisfied Dragon", "Jafar - Royal Vizier")
def test_it_is_evasive_only_on_your_turn(t, name):
    mine, walker = t.put(name), t.rival()
    t.fight(mine, t.rival(body(0, 9, "Evasive"), exerted=True)).end_turn()
    assert t.can("challenge", walker)


@plays("Jasmine - Steady Strategist")
def test_strategist_jasmine_looks_for_an_ally_when_she_quests(t, name):
    ally, fourth, plain = body(classifications=("Ally",)), body(classifications=("Ally",)), body()
    t.stack(plain, FILLER, ally, fourth)
    t.quest(t.put(name), YES)
    assert not t.offers(plain) and not t.offers(fourth)
    t.answer(ally, plain)
    assert t.keys("hand") == [ally.id] and t.was_shown(ally)
    assert plain.id in t.keys("deck")[:2] and t.keys("deck")[-1] == fourth.id
