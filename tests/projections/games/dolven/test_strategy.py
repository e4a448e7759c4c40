from random import Random

import pytest

from projections.games.dolven import GAME
from tests.projections.games.dolven.positions import dealt, offered, play, position, side


def preferred(state):
    scores = GAME.rate_actions(state, 0, GAME.actions(state, 0))
    return offered(state)[scores.index(max(scores))]


def test_cards_are_played_before_combos_and_combos_before_passing():
    state = position(side("s1 s5 s6", available=1))
    assert preferred(state) == "deploy s1"
    play(state, "deploy s1")
    assert preferred(state) == "announce_combo suited_triad"


def test_marked_cards_are_picked_first():
    state = position(side("s1 s2", "s3*"))
    play(state, "announce_combo suited_triad")
    assert preferred(state) == "pick_combo_card s3"


@pytest.mark.parametrize(
    ("own", "other", "choice"),
    [("s1", "d6", "end_turn"), ("s1 s6", "d3", "choose_attacker s6"), ("s1", "", "attack_life s1")],
)
def test_only_attacks_with_good_odds_are_made(own, other, choice):
    assert preferred(position(side(field=own), side(field=other), phase="combat")) == choice


def test_a_level_position_is_open_and_a_strong_board_is_a_lead():
    assert 0.25 < GAME.evaluate(position(), 0) < 0.75
    ahead = position(side(field="s6 s3"), side(field="d1"))
    assert GAME.evaluate(ahead, 0) > 0.8
    assert GAME.evaluate(ahead, 0) + GAME.evaluate(ahead, 1) == pytest.approx(1)


def test_a_guard_is_the_target_by_which_an_attack_is_judged():
    own, other = side(field="s3"), side(field="d1 gate-sentinel")
    assert preferred(position(own, other, phase="combat")) == "end_turn"


def test_the_rules_of_thumb_read_no_secret():
    state, rng = dealt(), Random(1)
    while state.result is None:
        seat = state.active
        actions = GAME.actions(state, seat)
        scores = GAME.rate_actions(state, seat, actions)
        assert scores == GAME.rate_actions(GAME.resample(state, seat, rng), seat, actions)
        GAME.play(state, seat, actions[scores.index(max(scores))])
