"""Fit a game's `evaluate` weights to self-play, and print the table to paste into the game."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from importlib import import_module
from random import Random
from typing import Any, NamedTuple

import click
import numpy as np
from numpy.typing import NDArray

from projections.games.contract import AnyGame
from projections.games.kit.prospects import DuelProspects, Prospects
from projections.games.kit.state import GameState
from projections.games.registry import find_game
from workers.bots.contract import worth
from workers.bots.simple import best_of
from workers.bots.simulate import Series, deal

Floats = NDArray[np.float64]

#: The share of moves made at random, so that the fit sees what a search will try.
_EXPLORATION = 0.06
#: How far a target looks to the result rather than to the next turn's estimate, as in TD(λ).
_TRACE = 0.6
_RIDGE = 1e-4
_PASSES = 6
_NEWTON_STEPS = 3


class Turn(NamedTuple):
    features: Sequence[float]
    #: Whether the model speaks here for the side that plays against seat 1.
    is_flipped: bool
    #: What the result was worth to seat 1, if this was the last turn.
    ending: float | None


def _series(game: AnyGame, rng: Random) -> Series:
    """A party of any size meets any of the referee's decks."""
    series, mode = Series(game.id, ("greedy", "greedy"), 1, seed="fit"), game.modes[0]
    if mode.sides != "party":
        return series
    decks = [deck for deck in game.starters(mode.id) if not game.check_seat(deck, mode.id, 0, {})]
    return replace(series, seats=rng.randint(*mode.seats), decks=[rng.choice(decks)])


def turn_starts(game: AnyGame, number: int) -> Iterator[GameState[Any]]:
    """One game's state as each turn starts, and then as it ended."""
    rng, turn = Random(number), 0
    state = deal(_series(game, rng), number)[0]
    while state.result is None:
        if state.turn != turn:
            turn = state.turn
            yield state
        seat = game.waiting_on(state)[0]
        actions = game.actions(state, seat)
        is_chosen = len(actions) > 1 and rng.random() > _EXPLORATION
        scores = game.rate_actions(state, seat, actions) if is_chosen else None
        game.play(state, seat, best_of(actions, scores, rng) if scores else rng.choice(actions))
    yield state


def describe(
    game: AnyGame, prospects: Prospects[Any], states: Iterable[GameState[Any]]
) -> list[Turn]:
    turns: list[Turn] = []
    for state in states:
        if state.result is None:
            is_flipped = isinstance(prospects, DuelProspects) and state.active % 2 == 0
            turns.append(Turn(prospects.features(state), is_flipped, None))
        else:
            turns[-1] = turns[-1]._replace(ending=worth(game, state, 1))
    return turns


def _chances(log_odds: Floats) -> Floats:
    return 0.5 + 0.5 * np.tanh(log_odds / 2)


def targets(turns: list[Turn], estimates: Floats, trace: float) -> Floats:
    """Each turn's result, blended with the estimates of the turns between."""
    blended, ahead = [], 0.0
    for turn, estimate in zip(reversed(turns), reversed(estimates.tolist()), strict=True):
        target = ahead if turn.ending is None else turn.ending
        blended.append(1 - target if turn.is_flipped else target)
        ahead = trace * target + (1 - trace) * (1 - estimate if turn.is_flipped else estimate)
    return np.array(blended[::-1])


def fit(turns: list[Turn]) -> tuple[Floats, float]:
    """Logistic weights, and their log loss against the results."""
    rows = np.array([turn.features for turn in turns], dtype=np.float64)
    weights = np.zeros(rows.shape[1])
    penalty = np.diag(_RIDGE * len(rows) * (rows.var(axis=0) + 0.01))
    wanted = results = targets(turns, rows @ weights, trace=1.0)
    for _ in range(_PASSES):
        for _ in range(_NEWTON_STEPS):
            chances = _chances(rows @ weights)
            curvature = (rows.T * (chances * (1 - chances))) @ rows + penalty
            weights += np.linalg.solve(curvature, rows.T @ (wanted - chances) - penalty @ weights)
        wanted = targets(turns, _chances(rows @ weights), _TRACE)
    log_odds = rows @ weights
    return weights, float(np.mean(np.logaddexp(0, log_odds) - results * log_odds))


def table(names: Sequence[str], weights: Floats) -> str:
    rows = weights.reshape(-1, len(names)).T.round(3).tolist()
    return "\n".join(f'    "{name}": {tuple(row)},' for name, row in zip(names, rows, strict=True))


@click.command(help=__doc__)
@click.argument("game_id", metavar="GAME")
@click.option("--games", default=6000, show_default=True)
def main(game_id: str, games: int) -> None:
    game = find_game(game_id)
    prospects = import_module(f"projections.games.{game_id}.prospects").PROSPECTS
    states = (state for number in range(games) for state in turn_starts(game, number))
    weights, loss = fit(describe(game, prospects, states))
    click.echo(table(prospects.names, weights))
    click.echo(f"Log loss {loss:.4f}", err=True)


if __name__ == "__main__":
    main()
