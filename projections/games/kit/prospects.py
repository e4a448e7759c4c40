"""An `evaluate` made of named features and fitted weights."""

from collections.abc import Callable, Mapping, Sequence
from itertools import chain
from math import tanh
from operator import mul
from typing import Any, Generic, TypeAlias, TypeVar

from projections.games.kit.state import GameState
from projections.games.kit.viewers import Seat

S = TypeVar("S", bound=GameState[Any])
#: A row for each named feature, with one column or more.
Weights: TypeAlias = Mapping[str, Sequence[float]]


class Prospects(Generic[S]):
    """A logistic model, with a hidden layer if the worth of one feature depends on others.

    `features` gives a value for each row of the weights. The first column is in log-odds. Each
    further column feeds a hidden unit, whose tanh counts for its entry in `units`.
    """

    def __init__(
        self,
        features: Callable[[S], Sequence[float]],
        weights: Weights,
        units: Sequence[float] = (),
    ) -> None:
        self.features = features
        self.names = list(weights)
        self._columns = list(zip(*weights.values(), strict=True))
        self._units = units

    def chance(self, state: S) -> float:
        values = self.features(state)
        direct, *hidden = [sum(map(mul, column, values)) for column in self._columns]
        log_odds = direct + sum(map(mul, self._units, map(tanh, hidden)))
        return 0.5 + 0.5 * tanh(log_odds / 2)


class DuelProspects(Prospects[S]):
    """For even seats against odd ones. `describe` gives the features of side 0 or side 1.

    The first column is for the side whose turn it is, and the second for the side that waits.
    """

    def __init__(self, describe: Callable[[S, int], Sequence[float]], weights: Weights) -> None:
        def features(state: S) -> list[float]:
            side = state.active % 2
            return [*describe(state, side), *[-value for value in describe(state, 1 - side)]]

        super().__init__(features, weights)
        self._columns = [tuple(chain(*self._columns))]

    def win_chance(self, state: S, seat: Seat) -> float:
        chance = self.chance(state)
        return chance if seat % 2 == state.active % 2 else 1 - chance
