from random import Random

from projections.games.expedition import GAME
from projections.games.expedition.state import opposition_marks
from tests.projections.games.expedition.support import FOE, Run, card, enemy, sheet
from workers.bots.rollout import Plan, Rollouts


def test_an_imagined_referee_picks_each_target_anew(monkeypatch):
    disarm = card("disarm", "one_character")
    cards = [1, FOE, opposition_marks(0, 1), 2]
    state = Run(sheet(), sheet(), enemies=[enemy(disarm, disarm)], cards=cards).state
    monkeypatch.setattr(GAME, "evaluate", lambda line, _: sum(not h.armed for h in line.heroes))
    rollouts, disarmed = Rollouts(GAME, 1, is_late=lambda: False), set()
    for seed in range(20):
        world = GAME.resample(state, 1, Random(seed))
        world.deck = state.deck
        disarmed.add(rollouts.worth_of(Plan({"type": "end_turn"}), world, turns=1))
    assert disarmed == {1, 2}
