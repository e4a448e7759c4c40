"""The examples in sections 1 to 5 of the Comprehensive Rules 2.0.1, by their rule numbers."""

import pytest

from tests.projections.games.lorcana.real import NO, YES, body, real
from tests.projections.games.lorcana.table import action, item

FLOUNDER, EELS = "Flounder - Voice of Reason", "Flotsam & Jetsam - Entangling Eels"
BRUNO = "Bruno Madrigal - Undetected Uncle"


def test_1_2_1_a_card_can_let_a_player_play_out_of_turn(t):
    t.stack(heir := body(), seat=1)
    t.play(action("Banish chosen character."), t.rival("Mufasa - Betrayed Leader"), YES, YES)
    assert t.find(heir, 1).exerted and t.state.active == 0


@pytest.mark.parametrize("is_exerted", [True, False])
def test_1_2_2_cannot_beats_may(t, is_exerted):
    t.rival("Tiana - Celebrating Princess", exerted=is_exerted)
    t.add(action("Gain 5 lore."))
    genie = t.put("Genie - Powers Unleashed")
    t.quest(genie).insist()
    assert t.me.lore == genie.lore + (0 if is_exerted else 5)


def test_1_2_3_a_short_deck_is_looked_at_as_far_as_it_goes(t):
    t.me.deck.cards.clear()
    t.stack(first := body(), second := body())
    t.play("Reflection", first)
    assert t.keys("deck") == [first.id, second.id]


def test_1_4_3_each_player_handles_their_own_cards(t):
    foe = t.rival()
    t.add(fallen := body(), "discard", 1)
    t.play("Chernabog - Unnatural Force", YES, foe)
    assert t.decider == 1 and t.has("deck", foe, 1)
    t.answer(YES, fallen)
    assert t.find(fallen, 1)


def test_1_7_2_an_effect_resolves_in_full_before_a_trigger(t):
    t.put("Dr. Facilier - Remarkable Gentleman")
    foe = t.rival()
    t.play("Let the Storm Rage On", foe)
    assert (foe.damage, t.count("hand"), t.count("discard")) == (2, 1, 1)
    t.answer(NO)


def test_1_7_7_a_card_that_cannot_be_paid_for_is_not_played(t):
    t.set_ink(3)
    t.refused("play", card=t.add(body(cost=4)))
    assert (t.me.ready_ink, t.count("hand")) == (3, 1)


def test_1_7_7_a_wrong_choice_is_made_again(t):
    warded, foe = t.rival(body(2, 3, "Ward")), t.rival()
    t.play("Let the Storm Rage On")
    t.refused("choose_target", card=warded)
    t.answer(foe)
    assert (warded.damage, foe.damage) == (0, 2)


def test_1_8_3_damage_equal_to_willpower_banishes(t):
    flounder = t.rival(FLOUNDER)
    t.play("Fire the Cannons!", flounder)
    assert t.banished(flounder)


def test_1_8_3_the_check_repeats(t):
    rock = t.rival("Pride Lands - Pride Rock")
    flounder = t.rival(FLOUNDER, at=rock.id, damage=2)
    t.play(action("Gain 1 lore."))
    assert t.in_play(flounder)
    t.fight(t.put("Lumiere - Hotheaded Candelabra"), rock)
    assert t.banished(rock) and t.banished(flounder)


def test_4_2_3_1_additional_ink_is_a_limit_and_not_a_use(t):
    belle = t.put("Belle - Strange but Special")
    t.ink().ink().play(action("Return chosen character to their player's hand."), belle)
    t.play_held(t.me.hand.cards[0].id)
    third = t.add(body())
    assert not t.can("ink", third)
    t.put("Belle - Strange but Special")
    assert t.can("ink", third)


def test_4_2_3_2_ink_from_an_effect_is_not_the_turns_ink(t):
    t.add(secret := body())
    t.use(t.put("Fishbone Quill"), secret).ink()
    assert t.count("inkwell") == 22 and not t.was_shown(secret)


def test_4_3_6_a_discount_is_spent_on_a_free_play(t):
    t.add(guest := body(cost=3))
    t.quest(t.put("Doc - Leader of the Seven Dwarfs")).play("Just in Time")
    t.settle(guest)
    assert t.find(guest) and t.price(body(cost=3)) == 3


def test_4_3_6_a_discount_waits_for_its_classification(t):
    t.quest(t.put("Perdita - Playful Mother"))
    assert t.price(FLOUNDER) == 1
    assert t.price(body(cost=3, classifications=("Puppy",))) == 1


def test_4_3_6_only_a_discount_on_the_card_itself_works_from_the_hand(t):
    lefou, gadget = real("LeFou - Bumbler"), real("Gadget Hackwrench - Brilliant Bosun")
    for each in (body(name="Gaston"), item(), item(), item()):
        t.put(each)
    assert t.price(lefou) == lefou.cost - 1
    assert t.price(gadget) == gadget.cost
    assert t.price(gadget) == gadget.cost - 1


def test_4_6_9_both_sides_of_a_challenge_deal_damage(t):
    stitch, milo = t.put("Stitch - New Dog"), t.rival("Milo Thatch - Clever Cartographer")
    milo.exerted = True
    t.fight(stitch, milo)
    assert stitch.exerted and (stitch.damage, milo.damage) == (milo.strength, stitch.strength)


def test_4_6_9_a_banishment_from_the_bag_is_in_the_challenge(t):
    giant = t.put("Marshmallow - Persistent Guardian")
    cat = t.rival("Cheshire Cat - Not All There", exerted=True)
    t.fight(giant, cat, YES)
    assert t.banished(cat) and t.has("hand", giant)


def test_4_6_9_triggers_of_the_declaration_come_before_damage(t):
    manor = t.rival("De Vil Manor - Cruella's Estate")
    shenzi = t.rival("Shenzi - Hyena Pack Leader", at=manor.id, exerted=True)
    rafiki = t.put("Rafiki - Mystical Fighter")
    t.fight(rafiki, shenzi)
    assert shenzi.strength == 3 and t.in_play(rafiki) and rafiki.damage == 0


def test_5_1_3_questing_exerts(t):
    flounder = t.put(FLOUNDER)
    assert t.quest(flounder).shown(flounder)["exerted"]


def test_5_1_3_a_shifted_character_takes_over_the_states_of_its_base(t):
    tink = t.put("Tinker Bell - Tiny Tactician")
    shown = t.shift("Tinker Bell - Giant Fairy", tink).shown(tink)
    assert (shown["exerted"], shown["drying"], shown["damage"]) == (False, False, 0)
    assert [each["card"] for each in shown["under"]] == [real("Tinker Bell - Tiny Tactician").id]


def test_5_2_6_a_name_takes_every_version(t):
    peters = [t.put(f"Peter Pan - {each}") for each in ("Fearless Fighter", "Never Land Hero")]
    t.put("Tinker Bell - Peter Pan's Ally")
    assert [each.challenger for each in peters] == [1, 1]


def test_5_2_6_a_part_of_a_name_is_no_match(t):
    t.stack("Lucky Dime", "Lucky - The 15th Puppy")
    t.use(t.put("The Sorcerer's Hat"), "Lucky")
    assert t.keys("deck")[-1] == real("Lucky Dime").id and t.count("hand") == 0


@pytest.mark.parametrize(
    ("top", "named", "is_match"),
    [
        (EELS, "Flotsam", True),
        (EELS, "Jetsam", True),
        (EELS, "Flotsam & Jetsam", True),
        ("Flotsam - Ursula's Spy", "Flotsam", True),
        ("Flotsam - Ursula's Spy", "Flotsam & Jetsam", False),
        ("Chip 'n' Dale - Recovery Rangers", "Dale", True),
    ],
)
def test_5_2_6_2_a_pair_has_three_names(t, top, named, is_match):
    t.stack(top, EELS)
    t.use(t.put(BRUNO), named)
    assert (t.count("hand"), t.me.lore) == ((1, 3) if is_match else (0, 0))


def test_5_2_7_abilities_read_classifications(t):
    hades = t.put("Hades - King of Olympus")
    t.put(body(classifications=("Villain",)))
    t.put(body(name="Villain"))
    assert hades.lore == real("Hades - King of Olympus").lore + 1
