"""An `evaluate` made of named features and fitted weights."""

from collections.abc import Callable, Mapping, Sequence
from itertools import chain
from math import tanh
from operator import mul
from typing import Any, Generic, TypeAlias, TypeVar

from projections.games.kit.state import GameState
from projections.games.kit.viewers import Seat

S = TypeVar("S", bound=GameState[Any])
#: In log-odds: a row for each named feature, with one column or more.
Weights: TypeAlias = Mapping[str, tuple[float, ...]]


class Prospects(Generic[S]):
    """A logistic model. `features` gives a value for each weight, column by column."""

    def __init__(self, features: Callable[[S], Sequence[float]], weights: Weights) -> None:
        self.features = features
        self.names = list(weights)
        self._weights = list(chain(*zip(*weights.values(), strict=True)))

    def chance(self, state: S) -> float:
        return 0.5 + 0.5 * tanh(sum(map(mul, self._weights, self.features(state))) / 2)


class DuelProspects(Prospects[S]):
    """For even seats against odd ones. `describe` gives the features of side 0 or side 1.

    The first column is for the side whose turn it is, and the second for the side that waits.
    """

    def __init__(self, describe: Callable[[S, int], Sequence[float]], weights: Weights) -> None:
        def features(state: S) -> list[float]:
            side = state.active % 2
            return [*describe(state, side), *[-value for value in describe(state, 1 - side)]]

        super().__init__(features, weights)

    def win_chance(self, state: S, seat: Seat) -> float:
        chance = self.chance(state)
        return chance if seat % 2 == state.active % 2 else 1 - chance
