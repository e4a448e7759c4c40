"""The bot interface. A bot is never handed the real state, so it cannot act on a secret."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Any, TypeAlias

from projections.games.contract import AnyGame
from projections.games.kit.state import Action, GameState
from projections.games.kit.viewers import Seat, Viewer


@dataclass(frozen=True, slots=True)
class Budget:
    """How long a bot may think. With `simulations`, it counts those and ignores the time."""

    think_ms: int = 100
    simulations: int | None = None
    #: In seconds. Wall time keeps a live match moving; offline play counts CPU time instead.
    clock: Callable[[], float] = time.monotonic


@dataclass(frozen=True, slots=True)
class Question:
    """A decision as its seat knows it."""

    game: AnyGame
    seat: Seat
    actions: list[Action]
    #: Deals a new world that fits all that the seat has seen. The bot may play on it freely.
    imagine: Callable[[Random], Any]
    #: A referee has nothing to win, so every bot in that seat plays the game's rules of thumb.
    is_referee: bool = False

    @classmethod
    def about(cls, game: AnyGame, state: GameState[Any], seat: Seat) -> "Question":
        actions = game.actions(state, seat)
        is_referee = game.mode(state.mode).team(seat) is None
        return cls(
            game, seat, actions, lambda rng: game.resample(state, Viewer(seat), rng), is_referee
        )


Bot: TypeAlias = Callable[[Question, Random, Budget], Action]


def worth(game: AnyGame, state: GameState[Any], seat: Seat) -> float:
    """What a position is worth to a seat: 1 won, 0 lost, and the game's estimate in between."""
    result = state.result
    if result is None:
        return game.evaluate(state, seat)
    if seat in result.winners:
        return 1.0
    is_draw = not result.winners and game.mode(state.mode).sides != "party"
    return 0.5 if is_draw else 0.0
