"""Random playouts of each game on one core: the deal, then listing and playing until the end."""

import time
from random import Random

from projections.games.contract import AnyGame, Setup, take_facts
from projections.games.kit.rng import Rng
from projections.games.registry import all_games

_CPU_S = 2.0


def measure() -> dict[str, float]:
    return {game.id: _decisions_per_cpu_s(game) for game in all_games()}


def _decisions_per_cpu_s(game: AnyGame) -> float:
    mode, rng = game.modes[0], Random(1)
    seats = mode.usual_seats or mode.seats[0]
    decks = [game.default_deck(mode.id, seat, seats, {}) for seat in range(seats)]
    setup = Setup(mode=mode.id, rules=game.rules, decks=decks)
    decisions, started = 0, time.process_time()
    while (spent := time.process_time() - started) < _CPU_S:
        state = game.start(setup, Rng(rng.randbytes(32)))
        take_facts(state)
        while state.result is None:
            seat = game.waiting_on(state)[0]
            game.play(state, seat, rng.choice(game.actions(state, seat)))
            decisions += 1
    return decisions / spent
