"""Clarifications on when abilities trigger, how often, and in what order they resolve."""

import pytest

from tests.projections.games.lorcana.clarified.register import clarifies
from tests.projections.games.lorcana.real import NO, YES, body, real
from tests.projections.games.lorcana.table import action, location, song

JAFAR = "Jafar - Keeper of Secrets"


@clarifies("Dr. Facilier - Agent Provocateur")
def test_only_the_top_card_of_a_banished_stack_returns(t):
    t.put("Dr. Facilier - Agent Provocateur")
    lower, upper = body(name="Moth"), body(2, 3, "Shift 1", name="Moth")
    moth = t.put(lower)
    t.shift(upper, moth).fight(moth, t.rival(body(9, 9), exerted=True), YES)
    assert (t.keys("hand"), t.keys("discard")) == ([upper.id], [lower.id])


@clarifies("Dr. Facilier - Remarkable Gentleman")
def test_a_song_resolves_before_what_it_triggers(t):
    t.put("Dr. Facilier - Remarkable Gentleman")
    t.play("Friends on the Other Side")
    assert t.count("hand") == 2
    t.answer(NO)


@clarifies(JAFAR, f"{JAFAR} #3", "Flynn Rider - Charming Rogue")
def test_a_discard_for_being_challenged_comes_before_the_damage(t):
    t.hold(2)
    flynn = t.rival("Flynn Rider - Charming Rogue", exerted=True)
    t.fight(t.put(JAFAR), flynn).insist()
    assert flynn.damage == 1


@clarifies(
    f"{JAFAR} #2", "Queen of Hearts - Sensing Weakness", "Queen of Hearts - Sensing Weakness #2"
)
def test_a_draw_for_challenging_comes_before_the_damage(t):
    t.hold(1)
    t.put("Queen of Hearts - Sensing Weakness")
    foe = t.rival(body(1, 5), exerted=True)
    t.fight(t.put(JAFAR), foe, YES)
    assert foe.damage == 2


@clarifies("Marshmallow - Persistent Guardian", "Cheshire Cat - Not All There")
def test_a_challenge_lasts_until_the_bag_is_empty(t):
    giant = t.put("Marshmallow - Persistent Guardian")
    t.fight(giant, t.rival("Cheshire Cat - Not All There", exerted=True), YES)
    assert t.has("hand", giant)


@clarifies("Gramma Tala - Storyteller")
@pytest.mark.parametrize("place", ["hand", "inkwell"])
def test_a_player_orders_their_own_triggers(t, place):
    doctor = t.rival("Dr. Facilier - Agent Provocateur")
    tala = t.rival("Gramma Tala - Storyteller", exerted=True)
    t.fight(t.put(), tala, doctor if place == "hand" else tala).insist()
    assert [zone for zone in ("hand", "inkwell", "discard") if t.has(zone, tala, 1)] == [place]


@clarifies("Simba - Rightful Heir")
def test_a_stack_is_one_character(t):
    t.end_turn()
    moth = t.rival(body(name="Moth"), exerted=True)
    t.shift(body(1, 1, "Shift 1", name="Moth"), moth).end_turn()
    t.fight(t.put("Simba - Rightful Heir"), moth)
    assert (t.me.lore, t.count("discard", 1)) == (1, 2)


@clarifies("Christopher Robin - Adventurer")
def test_a_trigger_without_a_limit_works_each_time(t):
    robin = t.put("Christopher Robin - Adventurer", exerted=True)
    t.put()
    t.put()
    t.play(action("Ready chosen character."), robin)
    t.play(action("Exert chosen character."), robin)
    t.play(action("Ready chosen character."), robin)
    assert t.me.lore == 4


@clarifies("King Louie - Jungle VIP")
def test_both_sides_of_a_challenge_are_banished_at_once(t):
    louie, foe = t.put("King Louie - Jungle VIP", damage=6), t.rival(body(2, 3), exerted=True)
    t.fight(louie, foe).insist()
    assert t.banished(louie) and t.banished(foe)


@clarifies("Rapunzel - Gifted Artist")
def test_healing_three_characters_triggers_three_times(t):
    for _ in range(3):
        t.put(damage=2)
    t.sing("Hakuna Matata", t.put("Rapunzel - Gifted Artist")).insist()
    assert t.count("hand") == 3


@clarifies("Grand Pabbie - Oldest and Wisest", "Grand Pabbie - Oldest and Wisest #2")
def test_healing_at_one_moment_counts_each_character(t):
    for each in ("Grand Pabbie - Oldest and Wisest", body(), body()):
        t.put(each, damage=1)
    t.play("Hakuna Matata")
    t.insist()
    assert t.me.lore == 6


@clarifies("Merlin - Crab", "Merlin - Goat", "Merlin - Rabbit", "Merlin - Squirrel")
@pytest.mark.parametrize("form", ["Crab", "Goat", "Rabbit", "Squirrel"])
def test_going_into_the_inkwell_is_leaving_play(t, form):
    merlin, friend = t.rival(f"Merlin - {form}"), t.rival()
    t.play("Let It Go", merlin)
    t.insist()
    outcomes = {
        "Crab": friend.challenger == 3,
        "Goat": t.foe.lore == 1,
        "Rabbit": t.count("hand", 1) == 1,
        "Squirrel": any(fact["type"] == "looked" for fact in t.facts),
    }
    assert [each for each, happened in outcomes.items() if happened] == [form]


@clarifies("Madam Mim - Rival of Merlin")
def test_a_delayed_banishment_misses_a_card_that_has_left_play(t):
    guest, arthur = body(), t.put("Arthur - Wizard's Apprentice")
    t.add(guest)
    t.use(t.put("Madam Mim - Rival of Merlin"), guest)
    t.quest(arthur, YES, t.find(guest)).end_turn().insist()
    assert t.has("hand", guest) and t.count("discard") == 0


@clarifies("Minnie Mouse - Wide-Eyed Diver")
def test_a_bonus_outlasts_a_shift_and_is_not_given_again(t):
    minnie = t.put("Minnie Mouse - Wide-Eyed Diver")
    t.play(song())
    t.play(song())
    t.shift("Minnie Mouse - Wide-Eyed Diver", minnie)
    assert minnie.lore == 3


@clarifies("Cinderella - Stouthearted")
def test_a_trigger_does_not_see_what_came_before_its_card(t):
    cinderella = t.put("Cinderella - Knight in Training")
    t.rival()
    t.play("Zero to Hero")
    t.shift("Cinderella - Stouthearted", cinderella)
    assert not t.can("challenge", cinderella)
    t.play(song())
    t.insist()
    assert t.can("challenge", cinderella)


@clarifies("Powerline - Musical Superstar")
def test_a_static_ability_sees_what_came_before_its_card(t):
    t.play(song())
    assert "Rush" in t.keywords(t.play("Powerline - Musical Superstar"))


@clarifies("Queen of Hearts - Capricious Monarch")
def test_a_trigger_works_in_the_opponents_turn(t):
    queen = t.rival("Queen of Hearts - Capricious Monarch", exerted=True)
    t.fight(t.put(), queen, YES)
    assert not queen.exerted


@clarifies("Bernard - Brand-New Agent")
def test_an_if_is_checked_as_the_ability_resolves(t):
    first, second = (t.put("Bernard - Brand-New Agent", exerted=True) for _ in range(2))
    t.end_turn().answer(first, YES, second)
    assert t.idle and first.exerted and not second.exerted


@clarifies("Perdita - Devoted Mother")
def test_a_card_played_for_free_still_triggers(t):
    t.add("Madam Mim - Snake", "discard")
    perdita = t.play("Perdita - Devoted Mother", YES, "Madam Mim - Snake")
    assert not t.idle
    t.insist()
    assert not (t.in_play(perdita) and t.find("Madam Mim - Snake"))


@clarifies("Jafar - Striking Illusionist")
def test_a_singer_is_exerted_before_its_song_resolves(t):
    t.sing("Friends on the Other Side", t.put("Jafar - Striking Illusionist")).insist()
    assert t.me.lore == 2


@clarifies("Jafar - Striking Illusionist #2")
def test_characters_ready_before_the_turns_draw(t):
    t.quest(t.put("Jafar - Striking Illusionist")).end_turn(2)
    assert (t.me.lore, t.count("hand")) == (1, 1)


@clarifies("Maleficent - Mistress of All Evil")
def test_banishment_is_checked_between_triggers(t):
    t.put("Maleficent - Mistress of All Evil")
    beast, foe = t.put(body(3, 5), damage=4), t.rival("Flounder - Voice of Reason")
    t.play("A Whole New World")
    while not t.idle:
        t.answer(
            next(x for x in (YES, beast, foe, "Maleficent - Mistress of All Evil") if t.offers(x))
        )
    assert t.banished(foe) and beast.damage == 2


@clarifies("Friar Tuck - Priest of Nottingham")
def test_a_played_card_has_left_the_hand_that_is_counted(t):
    t.hold(3)
    t.hold(3, seat=1)
    t.play("Friar Tuck - Priest of Nottingham")
    t.insist()
    assert (t.count("hand"), t.count("hand", 1)) == (2, 2)


@clarifies("Peter Pan - Lost Boy Leader")
def test_a_compulsory_once_a_turn_trigger_goes_with_the_first_occasion(t):
    rich, poor = t.put(location(lore=2)), t.put(location(lore=1))
    peter = t.put("Peter Pan - Lost Boy Leader", at=rich.id)
    t.move(peter, poor).move(peter, rich)
    assert t.me.lore == 1


@clarifies("Prince John - Phony King")
@pytest.mark.parametrize(("before", "after"), [(12, 12), (13, 11)])
def test_a_quests_lore_comes_before_its_triggers(t, before, after):
    t.me.lore, t.foe.lore = 10, before
    t.quest(t.put("Prince John - Phony King"))
    assert (t.me.lore, t.foe.lore) == (12, after)


@clarifies("Ursula - Deceiver of All")
def test_a_song_is_played_again_at_once_or_not_at_all(t):
    t.sing(song(), t.put("Ursula - Deceiver of All"))
    assert t.types == {"accept", "decline"}
    t.answer(NO)
    assert t.me.lore == 1 and "play" not in t.types and t.count("discard") == 1


@clarifies("Ursula - Deceiver of All #2")
def test_a_trigger_resolves_after_its_card_is_banished(t):
    ursula = t.put("Ursula - Deceiver of All", damage=1)
    t.sing("Let the Storm Rage On", ursula, ursula, YES)
    assert t.banished(ursula) and t.count("hand") == 2


@clarifies("Ursula - Deceiver of All #3")
def test_a_replayed_song_goes_under_the_deck_last(t):
    t.sing("The Boss is on a Roll", t.put("Ursula - Deceiver of All"))
    t.insist()
    buried = [fact for fact in t.facts if fact.get("to") == "deck_bottom"]
    assert len(buried) > 2 and t.me.lore == 2
    assert t.keys("deck")[0] == real("The Boss is on a Roll").id


@clarifies("Jim Hawkins - Space Traveler")
def test_one_ability_of_a_card_triggers_its_other(t):
    port = location()
    t.add(port)
    jim = t.play("Jim Hawkins - Space Traveler", YES, port, YES)
    assert jim.at == t.find(port).id


@clarifies("Gramma Tala - Spirit of the Ocean")
@pytest.mark.parametrize("is_shifted", [False, True])
def test_a_card_does_not_see_itself_enter_the_inkwell(t, is_shifted):
    tala = t.put("Gramma Tala - Spirit of the Ocean")
    if is_shifted:
        t.shift("Gramma Tala - Spirit of the Ocean", tala)
    t.end_turn().play("Let It Go", tala)
    assert (t.me.lore, t.count("inkwell")) == (0, 21 + is_shifted)


@clarifies("Sheriff of Nottingham - Corrupt Official")
def test_discarding_a_hand_triggers_for_each_card(t):
    t.put("Sheriff of Nottingham - Corrupt Official")
    foe = t.rival(body(1, 9))
    t.hold(7)
    t.play("A Whole New World")
    t.insist()
    assert foe.damage == 7


@clarifies("Cruella De Vil - Style Icon")
def test_a_character_means_either_players(t):
    t.put("Cruella De Vil - Style Icon")
    t.play(action("Banish chosen character."), t.rival(body(cost=2)))
    assert t.count("inkwell") == 21
