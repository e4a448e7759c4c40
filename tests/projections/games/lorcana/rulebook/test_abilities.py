"""The examples in sections 6.1 to 6.4 of the Comprehensive Rules 2.0.1, by their rule numbers."""

import pytest

from tests.projections.games.lorcana.real import NO, YES, body, real
from tests.projections.games.lorcana.table import FILLER, action, item, location, song

URSULA = "Ursula - Deceiver of All"


def test_6_1_1_a_triggered_ability_has_an_effect(t):
    t.hold(1)
    t.fight(t.put(), t.rival("Cursed Merfolk - Ursula's Handiwork", exerted=True), FILLER)
    assert t.keys("discard") == [FILLER.id]


def test_6_1_1_2_a_keyword_and_a_named_ability_are_two_abilities(t):
    huey = t.put("Huey - Savvy Nephew")
    t.put(body(name="Dewey"))
    t.put(body(name="Louie"))
    assert len(t.quest(huey).offered("resolve_trigger")) == 2
    t.insist()


def test_6_1_1_2_an_actions_effect_does_not_use_the_bag(t):
    foe = t.rival(damage=1)
    t.play("Ring the Bell", foe)
    assert t.banished(foe) and "triggered" not in [fact["type"] for fact in t.facts]


@pytest.mark.parametrize("picks", [0, 1])
def test_6_1_3_up_to_takes_no_card_twice_and_may_take_none(t, picks):
    foe = t.rival()
    t.play("Painting the Roses Red", foe if picks else NO)
    assert t.idle and (foe.strength, t.count("hand")) == (2 - picks, 1)


def test_6_1_3_two_choices_may_take_one_card(t):
    foe = t.rival()
    t.quest(t.put("The Queen - Commanding Presence"), foe, foe)
    assert foe.strength == 2


def test_6_1_5_the_second_part_needs_the_first(t):
    foe = t.rival()
    t.play(action("Banish one of your items to deal 2 damage to chosen character."))
    assert t.idle and foe.damage == 0


@pytest.mark.parametrize("answer", [YES, NO])
def test_6_1_5_a_declined_first_part_gives_no_second(t, answer):
    text = "Whenever this character quests, you may banish him to draw 3 cards."
    own = t.put(body(2, 3, text))
    t.quest(own, answer)
    assert (t.in_play(own), t.count("hand")) == ((False, 3) if answer else (True, 0))


def test_6_1_5_2_of_two_ways_the_possible_one_must_be_taken(t):
    megara = t.play("Megara - Captivating Cynic")
    assert len(t.actions) == 1
    t.insist()
    assert t.banished(megara)


@pytest.mark.parametrize("answer", [YES, NO])
def test_6_1_5_if_you_do(t, answer):
    t.rival(item())
    t.play("Judy Hopps - Optimistic Officer", answer)
    t.insist()
    assert t.count("hand", 1) == answer


def test_6_1_6_other_leaves_the_source_out(t):
    mulan, friend = t.put("Mulan - Imperial Soldier"), t.put()
    t.fight(mulan, t.rival(body(1, 1), exerted=True))
    assert (mulan.lore, friend.lore) == (real("Mulan - Imperial Soldier").lore, 2)


def test_6_1_7_a_free_play_is_no_shift(t):
    oasis = t.put("Pride Lands - Jungle Oasis")
    for _ in range(3):
        t.put(body(name="Donald Duck"), at=oasis.id)
    t.add("Donald Duck - Pie Slinger", "discard")
    t.use(oasis).settle("Donald Duck - Pie Slinger")
    assert t.banished(oasis) and t.find("Donald Duck - Pie Slinger").cards_under == 0


def test_6_1_8_for_each_is_one_number(t):
    t.put("Prince John - Greediest of All")
    t.hold(2, seat=1)
    t.play(action("Each opponent chooses and discards 2 cards."), FILLER, FILLER, YES)
    assert t.idle and t.count("hand") == 2


def test_6_1_11_that_song_is_the_one_that_was_sung(t):
    t.add(song("Gain 9 lore."), "discard")
    t.sing(tune := song(), t.put(URSULA), YES)
    assert (t.me.lore, t.keys("deck")[0], t.count("discard")) == (2, tune.id, 1)


def test_6_1_11_1_that_song_is_not_another_copy(t):
    tune = song("Sing Together 6", "Gain 1 lore.", cost=6)
    t.add(tune, "discard")
    t.sing(tune, [t.put(URSULA), t.put(URSULA)]).insist()
    assert (t.me.lore, t.keys("deck")[0], t.keys("discard")) == (2, tune.id, [tune.id])


def test_6_1_12_abilities_that_work_outside_play(t):
    t.add("Lilo - Escape Artist", "discard")
    assert t.price("Chernabog - Evildoer") == 9
    t.add("Lilo - Escape Artist", "discard")
    t.end_turn(2).answer(YES)
    assert t.find("Lilo - Escape Artist").exerted


def test_6_1_13_1_during(t):
    triton = t.put("Triton - Young Prince")
    assert "Evasive" in t.keywords(triton)
    assert "Evasive" not in t.end_turn().keywords(triton)


def test_6_1_13_2_once_is_counted_for_each_copy(t):
    first, second = (t.put("Taffyta Muttonfudge - Sour Speedster") for _ in range(2))
    here, there = t.put(location()), t.put(location())
    assert t.move(first, here).move(first, there).me.lore == 2
    assert t.move(second, here).me.lore == 4


def test_6_1_13_3_until(t):
    own = t.put()
    t.play("Dodge!", own)
    assert t.end_turn().keywords(own) == {"Ward", "Evasive"}
    assert t.end_turn().keywords(own) == set()


def test_6_1_13_4_this_turn(t):
    own = t.put()
    t.play("Good Job!", own)
    assert own.lore == 2
    t.end_turn()
    assert own.lore == 1


def test_6_1_13_5_while(t):
    noi, tool = t.put("Noi - Orphaned Thief"), t.put(item())
    assert t.keywords(noi) == {"Ward", "Resist +1"}
    t.play(action("Banish chosen item."), tool)
    assert t.keywords(noi) == set()


def test_6_1_13_5_while_here(t):
    own = t.put(body(2, 3))
    t.move(own, t.put("Pride Lands - Pride Rock"))
    assert own.willpower == 5
    t.move(own, t.put(location()))
    assert own.willpower == 3


@pytest.mark.parametrize(
    ("seat", "is_exerted", "lore"), [(0, True, 1), (0, False, 0), (1, True, 0)]
)
def test_6_1_13_6_every_duration_must_hold(t, seat, is_exerted, lore):
    t.put("Jafar - Striking Illusionist", seat, exerted=is_exerted)
    t.play(action("Each player draws a card."))
    assert t.state.players[seat].lore == lore


@pytest.mark.parametrize(("seat", "is_here", "lore"), [(0, True, 2), (0, False, 0), (1, True, 0)])
def test_6_1_13_6_during_your_turn_while_here(t, seat, is_here, lore):
    thebes = t.put("Thebes - The Big Olive", seat)
    strong = t.put(body(5, 5), seat, at=thebes.id if is_here else None, exerted=bool(seat))
    weak = t.put(body(1, 1), 1 - seat, exerted=not seat)
    t.fight(*((weak, strong) if seat else (strong, weak)))
    assert t.banished(weak) and t.state.players[seat].lore == lore


def test_6_1_14_only_the_cards_looked_at_can_be_revealed(t):
    seen, sixth, held = body(), body(), body()
    t.stack(seen, *[item()] * 4, sixth)
    t.add(held)
    t.play("Look at This Family")
    while not t.offers(seen):
        t.answer(YES)
    assert not t.offers(sixth) and not t.offers(held)
    t.answer(seen).insist()
    assert t.was_shown(seen) and not t.was_shown(sixth)


@pytest.mark.parametrize(("others", "drawn"), [(1, 0), (2, 2)])
def test_6_2_4_an_ability_with_an_if_triggers_in_any_case(t, others, drawn):
    for _ in range(others):
        t.put()
    t.play("Stitch - Carefree Surfer")
    t.insist()
    assert t.count("hand") == drawn and "triggered" in [fact["type"] for fact in t.facts]


def test_6_2_5_both_sentences_hang_on_the_trigger(t):
    scar = t.put("Scar - Vicious Cheater")
    assert t.can("quest", scar)
    t.fight(scar, t.rival(body(1, 1), exerted=True), YES)
    assert not scar.exerted and not t.can("quest", scar)


def test_6_2_6_either_of_two_conditions_triggers(t):
    first, second = t.rival(), t.rival()
    t.play("John Silver - Alien Pirate", first)
    t.quest(t.put("John Silver - Alien Pirate"), second).end_turn()
    assert t.keywords(first) == t.keywords(second) == {"Reckless"}


def test_6_2_7_1_a_floating_trigger_works_each_time_until_it_ends(t):
    t.foe.lore, first = 5, t.put()
    t.play("Steal from the Rich")
    t.quest(first).quest(t.put()).end_turn(2).quest(first)
    assert t.foe.lore == 3


def test_6_2_7_2_a_delayed_trigger_waits_for_its_moment(t):
    own = t.put(body(2, 3))
    t.play("Candy Drift", own)
    assert own.strength == 7 and t.in_play(own)
    assert t.end_turn().banished(own)


def test_6_3_3_what_a_cost_triggers_waits_for_the_effect(t):
    t.put("Tinker Bell - Very Clever Fairy")
    bow, dragon = t.put("Fang Crossbow"), t.rival(body(classifications=("Dragon",)))
    t.use(bow, dragon, nth=-1)
    assert t.banished(dragon) and t.has("discard", bow)
    t.answer(YES)
    assert t.has("inkwell", bow)


def test_6_4_1_a_static_ability_lasts_for_its_duration_or_its_card(t):
    own = t.put(exerted=True)
    source = t.put(body(2, 3, "Your exerted characters gain Rush."))
    assert t.keywords(own) == {"Rush"}
    t.play(action("Banish chosen character."), source)
    assert t.keywords(own) == set()
    t.play(action("Your exerted characters gain Rush until the start of your next turn."))
    assert t.end_turn().keywords(own) == {"Rush"}


def test_6_4_2_1_a_prohibition_covers_later_cards(t):
    t.play("Restoring Atlantis")
    t.play(body(2, 3, "Bodyguard"), YES)
    foe = t.rival()
    assert not t.end_turn().can("challenge", foe)


def test_6_4_2_2_a_change_of_stats_does_not_cover_later_cards(t):
    early = t.put(body(5, 5))
    t.play("Kida - Protector of Atlantis")
    assert (early.strength, t.play(body(5, 5)).strength) == (2, 5)


def test_6_4_2_3_a_card_is_played_with_the_changes_that_await_it(t):
    t.put("Weight Set")
    t.put("Grumpy - Bad-Tempered")
    t.play(body(3, 3, classifications=("Seven Dwarfs",)), YES)
    assert t.count("hand") == 1


def test_6_4_4_unless(t):
    bashful = t.put("Bashful - Hopeless Romantic")
    assert not t.can("quest", bashful)
    t.play(body(classifications=("Seven Dwarfs",)))
    assert t.can("quest", bashful)


def test_6_4_4_if(t):
    t.set_ink(0)
    held = t.add("LeFou - Opportunistic Flunky")
    assert not t.can("play", held)
    t.fight(t.put(), t.rival(body(1, 1), exerted=True))
    assert t.can("play", held)


def test_6_4_5_a_skipped_step_does_not_happen(t):
    t.put("Arthur - Determined Squire")
    assert t.end_turn(2).count("hand") == 0
