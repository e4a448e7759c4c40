"""Clarifications on what must be chosen, what may be, and doing as much as one can."""

import pytest

from tests.projections.games.lorcana.clarified.register import clarifies
from tests.projections.games.lorcana.real import NO, YES, body
from tests.projections.games.lorcana.table import FILLER, action, location

PLUTO = "Pluto - Determined Defender"


@clarifies("Develop Your Brain")
def test_a_look_at_two_cards_makes_do_with_one(t):
    t.me.deck.cards.clear()
    t.stack(last := body())
    t.play("Develop Your Brain", last)
    t.insist()
    assert (t.keys("hand"), t.count("deck")) == ([last.id], 0)


@clarifies("The Queen - Commanding Presence")
def test_each_of_two_choices_has_its_own_range_and_must_be_made(t):
    queen, friend = t.put("The Queen - Commanding Presence"), t.put()
    foes = [t.rival(), t.rival()]
    t.quest(queen)
    assert t.offered("choose_target") == [foe.id for foe in foes] and not t.offers(NO)
    t.answer(foes[0])
    assert all(map(t.offers, [queen, friend, *foes])) and not t.offers(NO)
    t.answer(friend)
    assert (foes[0].strength, friend.strength) == (-2, 6)


@clarifies("Painting the Roses Red")
def test_one_choice_of_two_takes_different_characters(t):
    first, second = t.rival(), t.rival()
    t.play("Painting the Roses Red", first)
    assert not t.offers(first)
    t.answer(second)


@clarifies("Dragon Gem", "Alice - Growing Girl #2")
def test_giving_a_keyword_is_not_having_it(t):
    helper = body(2, 3, "Support")
    t.add("Alice - Growing Girl", "discard")
    t.add(helper, "discard")
    t.use(t.put("Dragon Gem"))
    assert not t.offers("Alice - Growing Girl")
    t.answer(helper)
    alice = t.put("Alice - Growing Girl")
    assert "Support" not in t.keywords(alice)
    t.put("Alice - Growing Girl")
    assert "Support" in t.keywords(alice)


@clarifies("Donald Duck - Perfect Gentleman", "Donald Duck - Perfect Gentleman #2")
def test_each_player_answers_a_may_for_themselves(t):
    t.rival("Donald Duck - Perfect Gentleman")
    t.end_turn().answer(NO, YES)
    assert (t.count("hand"), t.count("hand", 1)) == (1, 1)


@clarifies("Lucifer - Cunning Cat")
def test_a_player_who_can_do_neither_discards_what_they_can(t):
    t.add(held := body(), seat=1)
    t.play("Lucifer - Cunning Cat")
    while not t.idle:
        assert len(t.actions) == 1
        only = dict(t.actions[0])
        t.do(only.pop("type"), **only)
    assert t.keys("discard", 1) == [held.id]


@clarifies("Prince John - Greediest of All")
@pytest.mark.parametrize(("answer", "drawn"), [(YES, 2), (NO, 0)])
def test_a_draw_for_each_is_all_or_nothing(t, answer, drawn):
    t.put("Prince John - Greediest of All")
    t.hold(2, seat=1)
    t.play("You Have Forgotten Me", FILLER, FILLER, answer)
    assert t.count("hand") == drawn


@clarifies("Improvise")
def test_a_choice_that_can_be_made_must_be(t):
    foe = t.rival()
    t.play("Improvise")
    assert not t.offers(NO)
    t.answer(foe)


@clarifies("Lady Tremaine - Imperious Queen")
def test_ward_does_not_stop_a_cards_own_player(t):
    plain, warded = t.rival("Lilo - Making a Wish"), t.rival("Prince John - Greediest of All")
    t.play("Lady Tremaine - Imperious Queen")
    assert t.decider == 1 and t.offers(plain)
    t.answer(warded)
    assert t.banished(warded)


@clarifies("Ratigan - Very Large Mouse")
def test_a_second_sentence_does_not_need_the_first(t):
    strong, own = t.rival(body(4, 4)), t.put(exerted=True)
    t.play("Ratigan - Very Large Mouse", own)
    assert not own.exerted and not strong.exerted and not t.can("quest", own)


@clarifies("Go the Distance", "Let the Storm Rage On")
@pytest.mark.parametrize("name", ["Go the Distance", "Let the Storm Rage On"])
def test_an_action_with_nobody_to_choose_still_draws(t, name):
    t.play(name)
    assert t.count("hand") == 1


@clarifies("Last-Ditch Effort", "Last-Ditch Effort #2")
def test_then_does_not_need_what_came_before(t):
    warded, own = t.rival("Cogsworth - Grandfather Clock"), t.put()
    t.play("Last-Ditch Effort", own)
    assert own.challenger == 2 and not warded.exerted


@clarifies("Dinner Bell", "Dinner Bell #2")
def test_a_character_that_gives_no_cards_is_still_banished(t):
    own = t.put()
    t.use(t.put("Dinner Bell"), own)
    assert t.banished(own) and t.count("hand") == 0


@clarifies("Sword in the Stone")
def test_a_character_can_be_chosen_for_a_bonus_of_nothing(t):
    own = t.put(body(2, 3))
    t.use(t.put("Sword in the Stone"), own)
    assert own.strength == 2


@clarifies("Sisu - Divine Water Dragon")
def test_a_look_is_compulsory_though_taking_a_card_is_not(t):
    t.stack(first := body(), second := body())
    t.quest(t.put("Sisu - Divine Water Dragon"))
    assert t.count("looked_at") == 2
    t.answer(NO).insist()
    assert set(t.keys("deck")[:2]) == {first.id, second.id} and t.count("hand") == 0


@clarifies("Lucky - The 15th Puppy")
@pytest.mark.parametrize(("answer", "taken"), [(YES, 2), (NO, 0)])
def test_each_such_card_means_all_or_none(t, answer, taken):
    t.stack(body(), body(), FILLER)
    t.use(t.put("Lucky - The 15th Puppy"), answer)
    assert t.count("hand") == taken
    t.insist()
    assert t.count("hand") == taken


@clarifies(PLUTO, f"{PLUTO} #3")
def test_up_to_includes_none(t):
    pluto = t.rival(PLUTO, damage=5)
    t.end_turn()
    assert sorted(t.offered("choose_amount")) == [0, 1, 2, 3] and not t.offers(NO)
    t.answer(0)
    assert pluto.damage == 5


@clarifies("It Calls Me")
def test_up_to_three_cards_includes_none(t):
    t.add(body(), "discard", 1)
    t.play("It Calls Me", NO)
    assert (t.count("discard", 1), t.count("hand")) == (1, 1)


@clarifies("Magic Broom - Swift Cleaner")
def test_a_broom_is_a_classification_and_not_a_name(t):
    t.add(body(classifications=("Broom",)), "discard")
    t.add(namesake := body(name="Broom"), "discard")
    t.play("Magic Broom - Swift Cleaner", YES)
    assert (t.keys("discard"), t.count("deck")) == ([namesake.id], 11)


@clarifies("Magic Carpet - Flying Rug")
def test_a_free_move_does_not_reach_an_opposing_location(t):
    carpet, theirs, ours = (
        t.put("Magic Carpet - Flying Rug"),
        t.rival(location()),
        t.put(location()),
    )
    t.use(carpet, carpet)
    assert not t.offers(theirs)
    t.answer(ours)


@clarifies("Magica De Spell - The Midas Touch")
@pytest.mark.parametrize(("name", "lore"), [("Lucky Dime", 7), ("Pawpsicle", 1)])
def test_one_of_your_items_is_a_choice(t, name, lore):
    t.put("Lucky Dime")
    t.put("Pawpsicle")
    t.quest(t.put("Magica De Spell - The Midas Touch"), name)
    assert t.me.lore == lore


@clarifies("The Lamp")
def test_two_ifs_that_hold_are_both_done_once(t):
    for name in ("Jafar - Lamp Thief", "Jafar - Lamp Thief", "Genie - Supportive Friend"):
        t.put(name)
    foe = t.rival()
    t.use(t.put("The Lamp"))
    assert not t.offers(NO)
    t.answer(foe)
    assert t.count("hand") == 2 and t.has("hand", foe, 1)


@clarifies("The Sorcerer's Hat")
def test_a_card_is_named_without_its_version(t):
    t.stack("Flounder - Voice of Reason")
    t.use(t.put("The Sorcerer's Hat"), "Flounder")
    assert t.has("hand", "Flounder - Voice of Reason")


@clarifies("Divebomb")
def test_a_banished_character_counts_as_it_last_was(t):
    felicia = t.put("Felicia - Always Hungry")
    t.quest(t.put(body(6 - felicia.strength, 3, "Support")), YES, felicia)
    five, six = t.rival(body(5, 5)), t.rival(body(6, 5))
    t.play("Divebomb", felicia)
    assert not t.offers(six)
    t.answer(five)
    assert t.banished(five)


@clarifies("Ursula - Voice Stealer")
@pytest.mark.parametrize("cost", [0, 1])
def test_no_song_is_played_when_nobody_was_exerted(t, cost):
    t.rival(body(cost=5), exerted=True)
    t.add(action("Gain 1 lore.", classifications=("Song",), cost=cost))
    t.play("Ursula - Voice Stealer")
    t.insist()
    assert (t.me.lore, t.count("hand")) == (0, 1)
