"""Each effect, target and amount, written as text and then played."""

import pytest

from projections.games.kit.facts import redact
from tests.projections.games.lorcana.table import FILLER, Table, action, card, item, location, song


@pytest.mark.parametrize(
    ("phrase", "expected"),
    [
        ("character", "plain mage hurt brute"),
        ("opposing character", "hurt brute"),
        ("character of yours", "plain mage"),
        ("damaged character", "hurt"),
        ("undamaged opposing character", "brute"),
        ("ready character of yours", "plain"),
        ("Mage or Beast character", "mage brute"),
        ("non-Mage character of yours", "plain"),
        ("Ruby character", "brute"),
        ("character named Dr. Pim of Fenn", "mage"),
        ("character with Evasive", "hurt"),
        ("opposing character without Evasive", "brute"),
        ("character with 5 {S} or more", "brute"),
        ("character with cost 3 or less", "plain mage hurt"),
        ("character with cost 3", "mage"),
        ("character at a location", "mage"),
        ("item or location", "tower tool"),
        ("Beast character or chosen item", "brute tool"),
    ],
)
def test_filters_offer_just_the_cards_that_fit(phrase, expected):
    table = Table()
    tower = table.put(location())
    mage = card(name="Dr. Pim of Fenn", classifications=("Mage",), cost=3)
    pieces = {
        "tower": tower,
        "plain": table.put(),
        "mage": table.put(mage, exerted=True, at=tower.id),
        "hurt": table.rival(card("Evasive"), damage=1),
        "brute": table.rival(card(inks=("ruby",), classifications=("Beast",), strength=5, cost=6)),
        "tool": table.rival(item()),
    }
    table.play(action(f"Banish chosen {phrase}."))
    assert table.offered("choose_target") == [pieces[name].id for name in expected.split()]


@pytest.mark.parametrize(
    ("amount", "expected"),
    [
        ("1 lore for each character you have in play", 2),
        ("2 lore for each damaged character opponents have in play", 2),
        ("1 lore for each card in your hand", 3),
        ("1 lore for each card in opponents' hands", 1),
        ("1 lore for each song card in your discard", 1),
        ("lore equal to the number of cards in your inkwell", 10),
        ("1 lore for each action you've played this turn", 1),
    ],
)
def test_counted_amounts(amount, expected):
    table = Table()
    table.put(), table.put(), table.rival(damage=1), table.rival()
    table.add(), table.add(), table.add(), table.add(seat=1)
    table.add(song(), "discard"), table.add(card(), "discard")
    assert table.play(action(f"Gain {amount}.")).me.lore == expected


def test_a_card_can_be_chosen_only_to_be_measured():
    table = Table()
    hurt = table.put(damage=2)
    table.play(
        action("Draw cards equal to the damage on chosen character, then banish them."), hurt
    )
    assert (len(table.me.hand.cards), table.me.play) == (2, [])


def test_an_amount_can_differ_for_each_card_touched():
    table = Table()
    one, two = table.put(damage=1), table.put(damage=2)
    table.play(action("Your characters get +1 {S} this turn for each 1 damage on them."))
    assert (one.strength, two.strength) == (3, 4)


def test_a_banished_card_is_measured_as_it_last_was():
    table = Table()
    table.put(item("Your characters get +2 {L}."))
    piece = table.put()
    table.play(action("Banish chosen character of yours to gain lore equal to their {L}."), piece)
    assert table.me.lore == 3


def test_up_to_lets_the_player_pick_the_amount_and_this_way_counts_it():
    table = Table()
    one, two, _ = table.put(card(willpower=9), damage=5), table.put(damage=1), table.put()
    text = (
        "Remove up to 3 damage from each of your characters. Gain 1 lore for each 1"
        " damage removed this way."
    )
    assert table.play(action(text)).offered("choose_amount") == [3, 2, 1, 0]
    table.do("choose_amount", amount=2).do("choose_amount", amount=1)
    assert (one.damage, two.damage, table.me.lore) == (3, 0, 3)


def test_up_to_two_targets_can_stop_at_one_and_they_means_those_chosen():
    table = Table()
    chosen, spared = table.rival(), table.rival(exerted=True)
    text = "Exert up to 2 chosen characters. They can't ready at the start of their next turn."
    table.play(action(text), chosen).do("decline").end_turn()
    assert (chosen.exerted, spared.exerted) == (True, False)
    table.end_turn(2)
    assert not chosen.exerted


def test_moved_and_put_damage_ignore_resist():
    table = Table()
    mine, tough = table.put(damage=2), table.rival(card("Resist +2", willpower=9))
    text = "Move 1 damage counter from chosen character to chosen opposing character."
    table.play(action(text), mine, tough).play(
        action("Put 2 damage counters on chosen character."), tough
    )
    assert (mine.damage, tough.damage) == (1, 3)


def test_another_means_other_than_the_one_chosen_before():
    table = Table()
    first, second = table.rival(), table.rival()
    table.add()
    text = (
        "Exert chosen character. Then, you may discard a card to banish another chosen character."
    )
    table.play(action(text), first).do("accept").pick(FILLER)
    assert table.offered("choose_target") == [second.id]


def test_do_a_to_do_b_needs_all_of_a():
    spell = action("Discard 2 cards to gain 3 lore.")
    table = Table()
    table.add()
    assert (table.play(spell).me.lore, len(table.me.hand.cards)) == (0, 1)
    table.add()
    assert table.play(spell).pick(FILLER).pick(FILLER).me.lore == 3


@pytest.mark.parametrize(("lore", "left", "drawn"), [(1, 1, 0), (2, 0, 1)])
def test_lore_as_a_price_is_paid_in_full_or_not_at_all(lore, left, drawn):
    table = Table()
    table.me.lore = lore
    table.play(action("Lose 2 lore to draw a card."))
    assert (table.me.lore, len(table.me.hand.cards)) == (left, drawn)


def test_a_price_that_cannot_be_paid_can_only_be_declined():
    spell = action("You may pay 2 {I} to gain 1 lore.")
    assert Table(ink=2).play(spell).actions == [{"type": "decline"}]
    table = Table(ink=3).play(spell).do("accept")
    assert (table.me.lore, table.me.ready_ink) == (1, 0)


@pytest.mark.parametrize(("answer", "lore"), [("accept", 5), ("decline", 1)])
def test_if_you_do_follows_a_may_and_a_later_sentence_stands_alone(answer, lore):
    table = Table().play(action("You may draw a card. If you do, gain 4 lore. Gain 1 lore."))
    assert table.do(answer).me.lore == lore


@pytest.mark.parametrize(("answer", "can_quest"), [("accept", False), ("decline", True)])
def test_a_sentence_about_an_optional_target_is_optional_too(answer, can_quest):
    table = Table()
    text = (
        "Whenever you play an item, you may ready this character. She can't quest"
        " for the rest of this turn."
    )
    table.put(card(text))
    assert ("quest" in table.play(item()).do(answer).types) is can_quest


def test_a_or_b_offers_only_what_can_be_done():
    text = (
        "When you play this character, banish her or return another chosen"
        " character of yours to your hand."
    )
    assert Table().play(card(text)).offered("choose_option") == [0]
    table = Table()
    friend = table.put()
    table.play(card(text)).do("choose_option", option=1).choose(friend)
    assert table.keys("hand") == [friend.key]


def test_unless_makes_a_price_of_the_second_half():
    table = Table().play(
        card("When you play this character, banish him unless you discard a card.")
    )
    assert table.do("decline").me.play == []


def test_choose_one_offers_every_mode():
    table = Table().play(action("Choose one: • Banish chosen item. • Draw a card. Gain 2 lore."))
    assert table.offered("choose_option") == [0, 1]
    table.do("choose_option", option=1)
    assert (len(table.me.hand.cards), table.me.lore) == (1, 2)


@pytest.mark.parametrize(("classes", "strength"), [((), 3), (("Mage",), 6)])
def test_instead_replaces_the_sentence_before(classes, strength):
    table = Table()
    piece = table.put(card(classifications=classes))
    text = (
        "Chosen character gets +1 {S} this turn. If a Mage character is chosen,"
        " they get +4 {S} instead."
    )
    table.play(action(text), piece)
    assert piece.strength == strength


def test_the_opponent_makes_their_own_choice_even_of_a_warded_card():
    table = Table()
    table.put()
    warded = table.rival(card("Ward"))
    table.play(action("Each opponent chooses and banishes one of their characters."))
    assert (table.decider, table.offered("choose_target")) == (1, [warded.id])


def test_each_player_acts_in_turn_and_a_chosen_player_alone():
    table = Table().play(action("Each player may draw a card.")).do("decline").do("accept")
    table.play(action("Chosen player gains 2 lore.")).do("choose_player", seat=1)
    assert (len(table.me.hand.cards), len(table.foe.hand.cards), table.foe.lore) == (0, 1, 2)


def test_its_player_is_the_targets_owner():
    table = Table()
    tool = table.rival(item())
    table.play(action("Banish chosen item. Its player gains 2 lore."), tool)
    assert (table.me.lore, table.foe.lore) == (0, 2)


def test_an_opponent_who_does_not_pay_gives_you_the_reward():
    text = "Each opponent may discard a card. For each opponent who doesn't, you gain 3 lore."
    table = Table().play(action(text)).do("decline")
    assert (table.me.lore, table.foe.lore) == (3, 0)


@pytest.mark.parametrize(("held", "left"), [((2, 1), [3, 1]), ((1, 2), [1, 3]), ((1, 1), [2, 2])])
def test_the_fullest_hands_are_found_before_anyone_acts(held, left):
    table = Table()
    for seat in (0,) * held[0] + (1,) * held[1]:
        table.add(seat=seat)
    table.play(action("The player or players with the most cards in their hand draws a card."))
    assert [len(player.hand.cards) for player in table.state.players] == left


@pytest.mark.parametrize(
    ("text", "zone", "size"),
    [
        ("Discard your hand, then draw a card.", "hand", 1),
        ("Discard a card at random.", "hand", 2),
        ("Draw cards until you have 5 cards in your hand.", "hand", 5),
        ("Put the top 2 cards of your deck into your discard.", "discard", 3),
        ("Put the top 2 cards of your deck into your inkwell facedown.", "inkwell", 12),
    ],
)
def test_cards_move_between_zones(text, zone, size):
    table = Table()
    table.add(), table.add(), table.add()
    assert len(table.play(action(text)).keys(zone)) == size


def test_a_card_revealed_from_a_look_goes_to_hand_and_the_rest_under_in_order():
    table = Table()
    tool, one, two = item(), card(), card()
    for each in (tool, one, two):
        table.add(each, "deck")
    text = (
        "Look at the top 3 cards of your deck. You may reveal an item card and put it into your"
        " hand. Put the rest on the bottom of your deck in any order."
    )
    assert len(table.play(action(text)).do("accept").actions) == 1
    table.pick(tool).pick(one)
    assert table.keys("deck")[:2] == [two.id, one.id]
    assert [known["card"] for known in table.seen("hand", 0, 1)["known"]] == [tool.id]


@pytest.mark.parametrize(
    ("top", "answer", "in_play"), [(item(), "accept", 1), (item(), "decline", 0), (card(), None, 0)]
)
def test_a_revealed_card_that_is_not_played_goes_the_other_way(top, answer, in_play):
    table = Table()
    table.add(top, "deck")
    text = (
        "Reveal the top card of your deck. If it's an item card, you may play it for free."
        " Otherwise, put it on the bottom of your deck."
    )
    table.play(action(text))
    if answer:
        table.do(answer)
    assert (len(table.me.play), table.keys("deck")[0]) == (
        in_play,
        FILLER.id if in_play else top.id,
    )


@pytest.mark.parametrize(("name", "lore"), [("Pim", 3), ("Filler", 0)])
def test_naming_a_card(name, lore):
    table = Table()
    table.add(card(name="Pim"), "deck")
    text = (
        "Name a card, then reveal the top card of your deck. If it's the named card, gain 3 lore."
    )
    assert table.play(action(text)).do("name_card", name=name).me.lore == lore
    assert len(table.me.deck.cards) == 11


def test_a_search_puts_the_card_found_on_top():
    table = Table()
    tool = item()
    table.add(tool, "deck"), table.add(zone="deck")
    text = "Search your deck for an item card and reveal it. Shuffle your deck and put it on top."
    assert table.play(action(text)).pick(tool).keys("deck") == [FILLER.id] * 11 + [tool.id]


def test_a_look_at_the_opponents_deck_is_yours_alone():
    table = Table().play(action("Look at the top card of each opponent's deck."))
    (seen,) = [fact for fact in table.facts if fact["type"] == "top_seen"]
    assert (redact(seen, 0)["cards"], "cards" in redact(seen, 1)) == ([FILLER.id], False)


def test_a_character_played_for_free_can_be_banished_later_in_the_turn():
    table = Table(ink=1)
    guest = card(cost=4)
    table.add(guest), table.add(card(cost=5))
    text = (
        "Play a character with cost 4 or less for free. They gain Rush. At the end"
        " of the turn, banish them."
    )
    assert len(table.play(action(text)).actions) == 1
    assert table.shown(table.pick(guest).me.play[0])["keywords"] == ["Rush"]
    assert guest.id in table.end_turn().keys("discard")


def test_an_action_played_from_a_look_waits_for_the_look_to_end():
    table = Table()
    under, spell = card(), action("Draw a card.")
    table.add(under, "deck"), table.add(spell, "deck")
    text = (
        "Look at the top 2 cards of your deck. You may reveal an action card and play it for free."
        " Put the rest on the bottom of your deck."
    )
    table.play(action(text)).do("accept").pick(spell)
    assert (table.keys("hand"), table.keys("deck")[0]) == ([FILLER.id], under.id)


def test_an_effect_can_move_characters_for_free():
    table = Table(ink=1)
    one, two, place = table.put(), table.put(), table.put(location(move_cost=2))
    table.play(
        action("Move up to 2 characters of yours to the same location for free."), one, two, place
    )
    assert (one.at, two.at) == (place.id, place.id)


def test_activated_costs_can_exert_others_and_discard():
    table = Table()
    text = (
        "{E} one of your characters, Discard a card — Gain lore equal to the discarded card's cost."
    )
    altar, wet = table.put(item(text)), table.put(drying=True)
    table.add(gift := card(cost=7))
    assert table.refused("activate", card=altar, ability=0) == "LC-42"
    dry = table.put()
    table.use(altar).choose(dry).pick(gift)
    assert (dry.exerted, wet.exerted, table.me.lore) == (True, False, 7)


def test_once_per_turn_you_may_pay_is_an_activated_ability():
    table = Table()
    piece = table.put(card("Once per turn, you may pay 2 {I} to gain 1 lore."))
    assert "activate" not in table.use(piece).types
    assert table.end_turn(2).use(piece).me.lore == 2
