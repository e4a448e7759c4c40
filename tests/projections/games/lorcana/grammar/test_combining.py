"""Parts put together in ways that no card of sets 1 to 4 has, checked by playing them."""

import pytest

from tests.projections.games.lorcana.table import FILLER, Table, action, card, item, location, song


@pytest.mark.parametrize(
    ("subjects", "played"),
    [
        ("a Mage character or a Rogue character", card(classifications=("Mage", "Rogue"))),
        ("an action or a song", song("Draw a card.")),
    ],
)
def test_a_card_that_fits_both_halves_of_a_trigger_sets_it_off_once(subjects, played):
    table = Table()
    table.put(item(f"Whenever you play {subjects}, gain 1 lore."))
    if "pay_ink" in table.play(played).types:
        table.do("pay_ink")
    assert (table.me.lore, table.state.bag) == (1, [])


def test_this_character_or_one_of_its_kind_sets_a_trigger_off_once():
    text = "Whenever you play this character or a Mage character, gain 1 lore."
    table = Table().play(card(text, classifications=("Mage",)))
    assert (table.me.lore, table.state.bag) == (1, [])


def test_a_trigger_may_add_the_start_of_the_turn():
    text = "When you play this character and at the start of your turn, gain 1 lore."
    assert Table().play(card(text)).end_turn(2).me.lore == 2


def test_then_belongs_to_the_delayed_trigger_before_it():
    table = Table()
    questers = [table.put(card(lore=0)), table.put(card(lore=0))]
    table.play(
        action("Whenever one of your characters quests this turn, draw a card. Then, gain 1 lore.")
    )
    assert table.me.lore == 0
    table.quest(questers[0]).quest(questers[1])
    assert (table.me.lore, len(table.keys("hand"))) == (2, 2)


def test_once_the_rest_are_put_away_a_card_is_played_from_the_hand():
    table, held = Table(), card()
    table.add(held)
    table.play(
        action(
            "Look at the top card of your deck. Put it on the bottom of your deck."
            " Play a character card for free."
        )
    ).pick(held)
    assert [piece.key for piece in table.me.play] == [held.id]


@pytest.mark.parametrize(("owner_of_item", "may_play"), [(0, False), (1, True)])
def test_you_in_the_condition_of_a_ban_is_the_cards_player(owner_of_item, may_play):
    table = Table()
    table.put(card("Opponents can't play actions while you have an item in play."))
    table.put(item(), seat=owner_of_item)
    spell = table.add(action("Draw a card."), seat=1)
    assert (spell in table.end_turn().offered("play")) == may_play


@pytest.mark.parametrize("state", ["they're damaged", "they have damage"])
def test_while_they_is_asked_of_each_card(state):
    table = Table()
    hurt = table.put(damage=1)
    whole = table.put(card(f"Your characters get +1 {{S}} while {state}."))
    assert (hurt.strength, whole.strength) == (3, 2)


def test_with_either_keyword():
    table = Table()
    pieces = [table.put(card(*keywords)) for keywords in (["Rush"], ["Ward"], ["Evasive"])]
    table.put(item("Your characters with Rush or Ward get +1 {S}."))
    assert [piece.strength for piece in pieces] == [3, 3, 2]


def test_two_amounts_of_damage_in_one_sentence():
    table = Table()
    first, second = table.rival(), table.rival()
    table.play(
        action("Deal 2 damage to chosen character and 1 damage to each other character."), first
    )
    assert (first.damage, second.damage) == (2, 1)


def test_a_zone_at_the_end_is_meant_for_both_cards():
    table, hero, tool = Table(), card(), item()
    first, second = table.add(hero, "discard"), table.add(tool, "discard")
    text = "Return a character card and an item card from your discard to your hand."
    assert table.play(action(text), first, second).keys("hand") == [hero.id, tool.id]


@pytest.mark.parametrize(
    "condition", ["an item card is discarded this way", "the discarded card was an item"]
)
@pytest.mark.parametrize(("discarded", "lore"), [(item(), 1), (card(), 0)])
def test_what_was_discarded(condition, discarded, lore):
    table = Table()
    table.add(discarded)
    table.play(action(f"Choose and discard a card. If {condition}, gain 1 lore.")).pick(discarded)
    assert table.me.lore == lore


def test_shuffling_a_hand_away():
    table = Table()
    table.add(FILLER)
    table.play(action("Shuffle your hand into your deck, then draw 3 cards."))
    assert (len(table.keys("hand")), len(table.keys("deck"))) == (3, 8)


def test_during_their_turn_is_the_opponents():
    table = Table()
    table.put(card("Whenever an opponent draws a card during their turn, gain 1 lore."))
    assert table.play(action("Each opponent draws a card.")).me.lore == 0
    assert table.end_turn().me.lore == 1


def test_banished_here():
    table = Table()
    place = table.put(location("Whenever a character is banished here, gain 1 lore."))
    away, visitor = table.put(), table.put(at=place.id)
    assert table.play(action("Banish chosen character."), away).me.lore == 0
    assert table.play(action("Banish chosen character."), visitor).me.lore == 1
