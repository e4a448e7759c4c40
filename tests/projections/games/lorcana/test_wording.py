"""What players are asked and told."""

from projections.games.kit.facts import Names
from tests.projections.games.lorcana.table import GAME, Table, action, card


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
