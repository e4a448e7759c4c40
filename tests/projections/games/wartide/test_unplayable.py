from projections.games.wartide import GAME
from tests.projections.games.wartide.positions import Match, Position


def reasons(game):
    """The rule that holds back each design in the asked seat's hand."""
    (seat,) = game.asked
    refusals = GAME.unplayable(game.state, seat)
    hand = game.state.players[seat].hand.cards
    assert {card.id for card in hand} - refusals.keys() == set(game.offered("card"))
    return {card.key: refusals[card.id].rule for card in hand if card.id in refusals}


def test_in_the_main_phase_each_obstacle_has_its_rule():
    game = Position()
    game.give(0, "raider", "breaker", "volley", "snare", "plunder", resources=2)
    assert reasons(game) == {
        "breaker": "WT-23",
        "volley": "WT-G15",
        "snare": "WT-36",
        "plunder": "WT-G17",
    }
    refusal = GAME.unplayable(game.state, 0)[game.held("breaker")]
    assert refusal.message == "Breaker costs 5 and you have 2."


def test_in_a_window_a_card_must_answer_that_kind_of_action():
    game = Position()
    game.give(1, "snare", "brace", "volley", "raider")
    game.march(game.unit(0, "runner", "b1"), "b2")
    assert reasons(game) == {"brace": "WT-G21", "volley": "WT-36", "raider": "WT-36"}


def test_after_a_capture_only_capture_events_can_be_played():
    game = Position()
    game.unit(0, "runner", "b4")
    game.give(0, "plunder", "raider")
    game.do("end_turn")
    assert reasons(game) == {"raider": "WT-G17"}


def test_no_card_can_be_played_during_an_activation_or_the_mulligan():
    game = Position()
    game.give(0, "raider")
    game.do("activate", unit=game.unit(0, "runner", "b1"))
    assert reasons(game) == {"raider": "WT-G10"}
    opening = GAME.unplayable(Match().state, 0)
    assert [refusal.rule for refusal in opening.values()] == ["WT-19"] * 7
