"""What players are asked and told."""

from projections.games.kit.facts import Names
from tests.projections.games.lorcana.table import GAME, Table, action, card, item, song


def test_a_step_handed_to_the_opponent_is_put_to_them_as_their_own():
    table = Table()
    table.add(seat=1)
    table.play(action("Each opponent chooses and discards a card."))

    assert table.decider == 1
    assert "opponent" not in GAME.prompt(table.state, 1)
    assert "discard" in GAME.prompt(table.state, 1)


def test_a_lasting_change_is_stored_as_data_and_put_into_words_on_reading():
    table, hero = Table(), card()
    pieces = [table.put(hero), table.put(), table.put()]
    text = "Chosen character gets +1 {S} this turn for each character you have in play."
    table.play(action(text), pieces[0])

    (fact,) = [fact for fact in table.facts if fact["type"] == "changed"]

    assert (fact["effect"]["do"], fact["amount"]) == ("modify", 3)
    told = GAME.tell(fact, Names(["Ann", "Ben"], table.state.defs))
    assert told == f"{hero.full_name} gets +3 Strength this turn."


def test_a_prompt_gives_a_count_as_the_number_that_it_comes_to():
    table = Table()
    table.put(), table.put()
    table.play(
        action(
            "Deal damage to chosen character equal to the number of characters you have in play."
        )
    )

    assert "deal 2 damage" in GAME.prompt(table.state, 0)


def test_each_card_that_cannot_be_played_has_its_reason():
    table = Table(ink=2, rules=2)
    table.put(card(cost=3))
    table.rival(card("Opponents can't play items."))
    table.add(card(cost=2))
    table.add(song(cost=3))
    dear, unsung, barred = (table.add(c) for c in (card(cost=3), song(cost=4), item()))

    reasons = GAME.unplayable(table.state, 0)

    rules = {held: why.rule for held, why in reasons.items()}
    assert rules == {dear: "LC-25", unsung: "LC-25", barred: "LC-41"}
    assert reasons[dear].message.endswith("costs 3 ink and you have 2 ready.")


def test_no_card_can_be_played_while_an_ability_resolves():
    table = Table(rules=2)
    held = table.add(card())
    table.put()
    table.play(action("Exert chosen character."))

    assert GAME.unplayable(table.state, 0)[held].rule == "LC-45"
