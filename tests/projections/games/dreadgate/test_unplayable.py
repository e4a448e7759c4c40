"""Why a card in hand cannot be played now."""

from projections.games.dreadgate import GAME
from tests.projections.games.dreadgate.positions import (
    Position,
    chaff,
    creature,
    do,
    item,
    spell,
    talent,
)


def reasons(game):
    keys = {card.id: card.key for card in game.state.players[game.asked].hand.cards}
    return {keys[id_]: why.rule for id_, why in GAME.unplayable(game.state, game.asked).items()}


def test_in_ones_turn_a_card_may_lack_its_cost_its_target_or_its_window():
    game = Position(hands=[[talent("idle"), creature(vitality=4), item("ring"), "ambush"]])
    assert reasons(game) == {"creature": "DG-36", "ring": "DG-G10", "ambush": "DG-G31"}


def test_in_a_window_a_card_may_be_no_instant_or_wait_for_another_window():
    hand = [talent("idle"), "ambush", spell("self", do("draw"), instant=True)]
    game = Position(hands=[[], hand]).act("end_turn")
    assert reasons(game) == {"idle": "DG-48", "ambush": "DG-G29"}


def test_no_card_is_played_while_another_is_paid_for():
    game = Position(hands=[[talent("idle"), talent("next")]]).act("play", card="idle")
    assert reasons(game) == {"next": "DG-G10"}


def test_after_the_last_draw_every_older_card_waits():
    game = Position(hands=[[talent("held")]], decks=[[*chaff(3), talent("idle")]])
    game.act("draw").act("draw").act("draw").act("draw")
    assert reasons(game) == {"held": "DG-G4", "chaff": "DG-G4"}


def test_rules_1_limit_the_cards_of_a_turn():
    game = Position(hands=[[talent("idle"), talent("next")]]).under(1)
    game.state.players[0].plays = 30
    assert reasons(game) == {"idle": "DG-G35", "next": "DG-G35"}
