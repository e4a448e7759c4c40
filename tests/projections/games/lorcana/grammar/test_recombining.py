"""Sentences that no real card has, made of the parts that real ones do. Each is played."""

import pytest

from projections.games.lorcana.cards.grammar import compile_card
from tests.projections.games.lorcana.table import Table, action, card, item, location, printed, song


@pytest.fixture
def table():
    return Table("core", rules=2)


def test_cards_put_into_the_discard_are_counted_wherever_they_come_from(table):
    text = "While 2 or more cards were put into your discard this turn, this character gets +2 {S}."
    digger = table.put(card(text))
    table.play(action("Gain 1 lore."))
    assert digger.strength == 2
    table.play(action("Put the top card of your deck into your discard."))
    assert digger.strength == 4
    assert table.end_turn().shown(digger)["strength"] == 2


@pytest.mark.parametrize(("cost", "lore"), [(3, 1), (4, 0)])
def test_what_was_paid_is_the_cost_less_its_discounts(table, cost, lore):
    table.put(card("Whenever you pay 2 {I} or less to play a card, gain 1 lore."))
    table.put(item("You pay 1 {I} less to play characters."))
    assert table.play(card(cost=cost)).me.lore == lore


def test_a_classification_may_have_two_words(table):
    table.put(card("Your Moon Rabbit characters gain Ward."))
    rabbit, moon = (table.put(card(classifications=(c,))) for c in ("Moon Rabbit", "Moon"))
    assert (table.shown(rabbit)["keywords"], table.shown(moon)["keywords"]) == (["Ward"], [])


def test_a_card_may_begin_a_sentence_with_its_own_classification(table):
    kite = table.put(card("Kite characters get +1 {S}.", classifications=("Kite",)))
    assert kite.strength == 3


MODES = "• Draw a card. • Gain 1 lore."
BOTH = "If you have an item in play, choose both instead"


@pytest.mark.parametrize("text", [f"Choose one: {MODES} {BOTH}.", f"Choose one. {BOTH}: {MODES}"])
def test_both_modes_happen_if_the_condition_holds(table, text):
    table.play(action(text)).do("choose_option", option=1)
    assert (len(table.keys("hand")), table.me.lore) == (0, 1)
    table.put(item())
    table.play(action(text))
    assert (len(table.keys("hand")), table.me.lore) == (1, 2)


def test_choosing_two_of_three_modes_offers_each_pair(table):
    table.play(action(f"Choose two: {MODES} • Gain 3 lore."))
    assert table.offered("choose_option") == [0, 1, 2]
    assert table.do("choose_option", option=2).me.lore == 4


def test_one_or_more_triggers_once_for_cards_that_go_together(table):
    table.put(item("Whenever one or more of your characters are banished, gain 1 lore."))
    first, *_ = table.put(), table.put(), table.put()
    assert table.play(action("Banish chosen character."), first).me.lore == 1
    assert table.play(action("Banish all characters.")).me.lore == 2


def test_a_card_may_be_played_from_the_discard_by_its_own_text(table):
    ghost = card(
        "You may play this character from your discard.",
        "When you play this character from your discard, gain 2 lore.",
        cost=3,
    )
    table.play(ghost)
    assert table.me.lore == 0
    table.play(action("Banish chosen character."), table.me.play[0])
    table.do("play", card=table.me.discard.cards[0])
    assert (table.me.lore, table.me.ready_ink) == (2, 3)


def test_a_discarded_card_triggers_from_the_discard(table):
    letter = card("When you discard this card, gain 2 lore.")
    table.add(letter)
    assert table.play(action("Choose and discard a card.")).pick(letter).me.lore == 2


def test_a_toll_is_paid_for_each_quest_and_never_forces_one():
    table = Table("core", ink=3, rules=2)
    text = "This character can't quest or challenge unless you pay 2 {I}."
    first, second = table.put(card(text)), table.put(card(text, "Reckless"))
    table.rival(exerted=True)
    assert "end_turn" in table.types
    table.quest(first)
    assert (table.me.lore, table.me.ready_ink) == (1, 1)
    assert table.refused("challenge", character=second) == "LC-40"


def test_a_character_may_be_let_quest_or_sing_while_drying(table):
    eager = table.put(card("This character can quest the turn he's played."), drying=True)
    loud = table.put(card("This character can sing songs the turn she's played."), drying=True)
    assert table.offered("quest") == [eager.id]
    assert table.play(song()).offered("sing_with") == [loud.id]


def test_a_character_may_fight_with_its_willpower(table):
    wall = table.put(card("This character deals damage with his {W} instead of his {S}."))
    rival = table.rival(card(willpower=9), exerted=True)
    assert table.fight(wall, rival).shown(rival)["damage"] == 3


def test_a_card_that_escapes_is_never_banished(table):
    table.put(item("Whenever a character is banished, gain 1 lore."))
    phoenix = card("If this character would be banished, return him to your hand instead.")
    table.play(action("Deal 3 damage to chosen character."), table.put(phoenix))
    assert (table.keys("hand"), table.me.lore) == ([phoenix.id], 0)


def test_two_characters_can_be_made_to_strike_each_other(table):
    own, rival = table.put(card(strength=4, willpower=9)), table.rival(card(willpower=9))
    text = (
        "Chosen character of yours and chosen opposing character deal damage equal to their {S}"
        " to each other."
    )
    table.play(action(text), own, rival)
    assert (own.damage, rival.damage) == (2, 4)


@pytest.mark.parametrize(("willpower", "lore"), [(2, 1), (3, 0)])
def test_damage_can_banish_this_way(table, willpower, lore):
    text = "Deal 2 damage to chosen character. If that character is banished this way, gain 1 lore."
    assert table.play(action(text), table.rival(card(willpower=willpower))).me.lore == lore


def test_only_the_kind_that_is_named_counts_this_way(table):
    text = "Banish chosen item or location. Gain 1 lore for each item banished this way."
    assert table.play(action(text), table.rival(location())).me.lore == 0
    assert table.play(action(text), table.rival(item())).me.lore == 1


def test_for_every_two_rounds_down(table):
    for _ in range(5):
        table.add()
    assert (
        table.put(card("This character gets +1 {S} for every 2 cards in your hand.")).strength == 4
    )


def test_an_ability_without_a_cost_is_used_once_a_turn(table):
    healer = card("Once during your turn, you may remove 1 damage from this character.")
    healer = table.put(healer, damage=2)
    assert "activate" not in table.use(healer).types
    assert healer.damage == 1


def test_a_cost_in_damage_removed_needs_that_damage(table):
    text = "Remove 2 damage from this character — Gain 1 lore."
    table.put(card(text), damage=1)
    hurt = table.put(card(text), damage=2)
    assert table.offered("activate") == [hurt.id]


def test_the_lowest_cost_leaves_only_ties_to_choose(table):
    rivals = [table.rival(card(cost=cost)) for cost in (2, 3, 2)]
    table.play(action("Banish chosen opposing character with the lowest cost."))
    assert table.offered("choose_target") == [rivals[0].id, rivals[2].id]


@pytest.mark.parametrize(("answer", "left"), [("accept", 3), ("decline", 1)])
def test_an_opponent_may_pay_to_turn_a_threat_aside(table, answer, left):
    table.foe.lore = table.foe.ready_ink = 3
    table.play(action("Each opponent loses 2 lore unless they pay 1 {I}."))
    assert table.decider == 1
    assert table.do(answer).foe.lore == left


def test_a_may_covers_only_its_own_sentence(table):
    assert table.play(action("You may draw a card. Then, gain 1 lore.")).do("decline").me.lore == 1


@pytest.mark.parametrize(
    "text",
    [
        "When you discard this card, you may pay 1 {I} to play it.",
        "When you play this character, draw up to 2 cards.",
        "Your Hero Mage characters gain Ward.",
        "Whenever one or more of your characters are banished, return them to your hand.",
        "This character can't be challenged unless you pay 2 {I}.",
    ],
)
def test_a_near_miss_is_still_unsupported(text):
    assert compile_card(printed(text)).unsupported
