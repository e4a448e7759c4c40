from projections.games.wartide import GAME
from tests.projections.games.wartide.positions import Position


def play_greedily(game, until):
    while game.asked and not until():
        seat, actions = game.asked[0], game.actions()
        scores = GAME.rate_actions(game.state, seat, actions)
        action = dict(actions[scores.index(max(scores))])
        game.do(action.pop("type"), **action)


def test_the_greedy_choice_clears_the_enemy_home_and_takes_it():
    game = Position()
    game.hand_over(0, "b5")
    game.unit(0, "raider", "b4")
    game.unit(1, "spearhand", "b6")
    game.unit(1, "slinger", "a4")
    play_greedily(game, until=lambda: game.state.turn == 2)
    assert game.state.result.winners == [0]


def test_the_greedy_choice_steps_in_to_save_its_home():
    game = Position()
    game.hand_over(0, "b5")
    game.unit(0, "raider", "b6")
    guard = game.unit(1, "runner", "a6")
    game.give(1, "sidestep", resources=1)
    game.do("end_turn")
    play_greedily(game, until=lambda: game.state.turn == 2)
    assert (game.state.result, game.seen(guard)["space"]) == (None, "b6")


def test_the_greedy_choice_follows_a_target_that_steps_away():
    game = Position()
    attacker, target = game.unit(0, "spearhand", "b3"), game.unit(1, "raider", "b4")
    game.give(0, "sidestep", resources=1)
    game.give(1, "sidestep", resources=1)
    game.attack(attacker, target)
    play_greedily(game, until=lambda: game.step == "attack")
    assert game.discards(1) == ["sidestep", "raider"]


def test_the_estimate_favours_the_side_at_the_enemys_gate_and_sums_to_1():
    game = Position()
    game.hand_over(0, "b4", "b5")
    game.unit(0, "breaker", "b5")
    ahead, behind = (GAME.evaluate(game.state, seat) for seat in (0, 1))
    assert ahead > 0.75
    assert round(ahead + behind, 9) == 1
