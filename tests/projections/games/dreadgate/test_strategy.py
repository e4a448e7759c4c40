from projections.games.dreadgate import GAME
from tests.projections.games.dreadgate.positions import LEGEND, Position, chaff, creature, unit


def best(game):
    actions = GAME.actions(game.state, game.asked)
    scores = GAME.rate_actions(game.state, game.asked, actions)
    return actions[scores.index(max(scores))]


def test_it_enters_the_gate_to_win_rather_than_take_a_kill():
    game = Position(beyond=(15, 0), c2=unit(0, attack=7), c1=unit(1))
    assert best(game) == {"type": "begin_maneuver", "unit": "c2"}
    assert best(game.act("begin_maneuver", unit="c2"))["to"] == "c3"


def test_it_takes_the_kill_that_wins_rather_than_the_gate():
    game = Position(kills=(10, 0), c2=unit(0, attack=7), c1=unit(1))
    assert best(game) == {"type": "begin_attack", "unit": "c2"}


def test_it_blocks_the_attacker_that_saves_the_most():
    game = Position(a1=unit(0, attack=1), b1=unit(0, attack=4), a2=unit(1, defense=3))
    game.attack("a1", "a2").act("add_attacker", unit="b1")
    assert best(game) == {"type": "block", "attacker": "b1"}


def test_it_deploys_a_legend_before_its_last_ap_ends_the_turn():
    game = Position(hands=[[creature(**LEGEND), *chaff(2)]]).act("draw").act("draw").act("draw")
    assert best(game)["type"] == "play"


def test_it_ambushes_when_it_can():
    game = Position(hands=[[creature(vitality=4), *chaff(4)], ["ambush", *chaff(3)]])
    assert best(game.cast("creature", "@a1"))["type"] == "play"


def test_a_lead_is_worth_as_much_to_one_side_as_it_costs_the_other():
    state = Position("standard_2v2", beyond=(15, 3)).state
    chances = [GAME.evaluate(state, seat) for seat in range(4)]
    assert chances[0] == chances[2] > 0.75
    assert abs(chances[0] + chances[1] - 1) < 1e-9
