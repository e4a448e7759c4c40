"""What a seat's imagined worlds hold of a built deck that it has only partly seen."""

from collections import Counter
from random import Random

from projections.games.lorcana import GAME
from tests.projections.games.lorcana.table import FILLER, Table, action, card

SHOWN = card(inks=("amber",)), card(inks=("steel",))


def facing(secret):
    """Seat 1 has shown three copies of one card and one of another. The rest are `secret`."""
    table = Table("core", rules=GAME.rules)
    table.state.defs[secret.id] = secret
    for hidden in table.foe.deck.cards + table.foe.inkwell.cards:
        hidden.key = secret.id
    for shown in (SHOWN[0], SHOWN[0], SHOWN[0], SHOWN[1]):
        table.add(shown, "discard", seat=1)
    return table


def test_a_world_is_the_same_whatever_the_unseen_cards_are_and_defines_none_of_them():
    secrets = card("Rush"), action("Draw a card.")
    one, other = (GAME.resample(facing(secret).state, 0, Random(1)) for secret in secrets)
    assert GAME.dump(one) == GAME.dump(other)
    assert one.defs.keys() - GAME.cards.keys() == {FILLER.id, SHOWN[0].id, SHOWN[1].id}


def test_the_guess_completes_the_sets_shown_and_keeps_to_their_inks():
    world = GAME.resample(facing(card()).state, 0, Random(1))
    guessed = Counter(c.key for c in world.players[1].deck.cards + world.players[1].inkwell.cards)
    assert (guessed[SHOWN[0].id], guessed[SHOWN[1].id]) == (1, 3)
    assert {ink for key in guessed for ink in world.defs[key].inks} == {"Amber", "Steel"}


def test_a_card_seen_and_then_shuffled_away_is_still_defined():
    table = facing(card())
    gone = table.rival()
    table.play(action("Shuffle chosen character into their player's deck."), gone)
    assert gone.key in GAME.resample(table.state, 0, Random(1)).defs
