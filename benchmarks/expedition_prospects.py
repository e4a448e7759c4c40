"""Fit Expedition's `evaluate` to self-play, and write the game's data/prospects.json."""

import json
from array import array
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random

import click
import numpy as np

from benchmarks.prospects import TRACE, Floats, Turn, chances_of, log_loss, targets, turn_starts
from projections.games import expedition
from projections.games.expedition import GAME
from projections.games.expedition.prospects.features import features
from projections.games.expedition.state import State
from projections.games.kit.viewers import Viewer
from workers.bots.contract import worth
from workers.bots.simulate import Series, deal

_FILE = Path(expedition.__file__).with_name("data") / "prospects.json"
_MODE = GAME.modes[0]
_SCENARIOS = [deck for deck in GAME.starters(_MODE.id) if "scenario" in deck.extra]
#: The share of games kept for the usual party size; the rest are spread over all sizes.
_USUAL_SIZE = 0.4
_HELD_OUT = 0.05
_UNITS = 32
_EPOCHS = 40
_BATCH = 1024
_FIRST_RATE = 0.006
_DECAY = 0.02


class Network:
    """The arithmetic of `kit.prospects.Prospects` for many positions at once, fitted by AdamW."""

    def __init__(self, inputs: int, rng: np.random.Generator) -> None:
        self.weights = rng.normal(scale=0.08, size=(inputs, 1 + _UNITS))
        self.units = rng.normal(scale=0.1, size=_UNITS)
        self._means = [np.zeros_like(self.weights), np.zeros_like(self.units)]
        self._squares = [np.zeros_like(self.weights), np.zeros_like(self.units)]
        self._steps = 0

    def log_odds(self, rows: Floats) -> Floats:
        return self._forward(rows)[0]

    def learn(self, rows: Floats, wanted: Floats, rate: float) -> None:
        log_odds, hidden = self._forward(rows)
        errors = (chances_of(log_odds) - wanted) / len(rows)
        blame = np.column_stack([errors, np.outer(errors, self.units) * (1 - hidden**2)])
        gradients = rows.T @ blame, errors @ hidden
        self._steps += 1
        parts = zip((self.weights, self.units), gradients, self._means, self._squares, strict=True)
        for values, gradient, mean, square in parts:
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient**2 - square)
            spread = np.sqrt(square / (1 - 0.99**self._steps)) + 1e-8
            values -= rate * (mean / spread + _DECAY * values)

    def _forward(self, rows: Floats) -> tuple[Floats, Floats]:
        sums = rows @ self.weights
        hidden = np.tanh(sums[:, 1:])
        return sums[:, 0] + hidden @ self.units, hidden


def _play(number: int) -> Iterator[State]:
    rng = Random(number)
    seats = _MODE.usual_seats if rng.random() < _USUAL_SIZE else rng.randint(*_MODE.seats)
    decks = [rng.choice(_SCENARIOS)]
    series = Series(GAME.id, ("greedy", "greedy"), 1, seed="fit", seats=seats, decks=decks)
    state = deal(series, number)[0]
    assert isinstance(state, State)
    # A player's search judges worlds in which the later combats are guesses.
    return turn_starts(GAME, GAME.resample(state, Viewer(1), rng) if number % 2 else state, rng)


def describe(number: int) -> list[Turn]:
    turns: list[Turn] = []
    for state in _play(number):
        if state.result is None:
            turns.append(Turn(array("f", features(state).values()), False, None))
        elif turns:
            turns[-1] = turns[-1]._replace(ending=worth(GAME, state, 1))
    return turns


def fit(turns: list[Turn]) -> tuple[Floats, Floats, float]:
    """The weights, the units, and their log loss against the results of games held out."""
    rows = np.array([turn.features for turn in turns], dtype=np.float64)
    centres, scales = rows.mean(axis=0), rows.std(axis=0) + 1e-6
    centres[0], scales[0] = 0, 1  # The first feature is the constant.
    rows -= centres
    rows /= scales
    rng, learned = np.random.default_rng(0), int(len(rows) * (1 - _HELD_OUT))
    network = Network(rows.shape[1], rng)
    wanted = results = targets(turns, np.zeros(len(turns)), trace=1.0)
    for epoch in range(_EPOCHS):
        for batch in np.array_split(rng.permutation(learned), 1 + learned // _BATCH):
            network.learn(rows[batch], wanted[batch], _FIRST_RATE * (1 - epoch / _EPOCHS) ** 2)
        if epoch % 2:
            wanted = targets(turns, chances_of(network.log_odds(rows)), TRACE)
    weights = network.weights / scales[:, None]
    weights[0] -= centres @ weights
    return weights, network.units, log_loss(network.log_odds(rows[learned:]), results[learned:])


def as_json(names: Sequence[str], weights: Floats, units: Floats) -> str:
    """A line for each feature."""
    rows = zip(names, weights.round(4).tolist(), strict=True)
    lines = ",\n".join(f"  {json.dumps(name)}: {row}" for name, row in rows)
    return f'{{"units": {units.round(4).tolist()},\n "weights": {{\n{lines}\n}}}}\n'


@click.command(help=__doc__)
@click.option("--games", default=60_000, show_default=True)
def main(games: int) -> None:
    weights, units, loss = fit([turn for number in range(games) for turn in describe(number)])
    _FILE.write_text(as_json(list(features(next(_play(0)))), weights, units))
    click.echo(f"Log loss {loss:.4f}")


if __name__ == "__main__":
    main()
