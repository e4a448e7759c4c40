"""Fit a two-player game's `evaluate` to self-play, and print the table to paste into the game."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from random import Random
from typing import Any, NamedTuple, TypeVar

import click
import numpy as np
from numpy.typing import NDArray

from benchmarks.lists import Field, list_options, read_field
from projections.games.contract import AnyGame
from projections.games.kit.prospects import DuelProspects
from projections.games.kit.state import GameState
from projections.games.registry import find_game
from workers.bots.contract import worth
from workers.bots.simple import best_of
from workers.bots.simulate import Series, deal

Floats = NDArray[np.float64]
S = TypeVar("S", bound=GameState[Any])

#: The share of moves made at random, so that the fit sees what a search will try.
_EXPLORATION = 0.06
#: How far a target looks to the result rather than to the next turn's estimate, as in TD(λ).
TRACE = 0.6
#: Among games with deck lists, one in this many uses the default mode and its starters.
_STARTERS_EVERY = 3
_RIDGE = 1e-4
_PASSES = 6
_NEWTON_STEPS = 3


class Turn(NamedTuple):
    features: Sequence[float]
    #: Whether the model speaks here for the side that plays against seat 1.
    is_flipped: bool
    #: What the result was worth to seat 1, if this was the last turn.
    ending: float | None


def turn_starts(game: AnyGame, state: S, rng: Random) -> Iterator[S]:
    """Play a game out. Gives its state as each turn starts, and then as it ended."""
    turn = 0
    while state.result is None:
        if state.turn != turn:
            turn = state.turn
            yield state
        seat = game.waiting_on(state)[0]
        actions = game.actions(state, seat)
        is_referee = game.mode(state.mode).team(seat) is None
        is_chosen = len(actions) > 1 and (is_referee or rng.random() > _EXPLORATION)
        scores = game.rate_actions(state, seat, actions) if is_chosen else None
        game.play(state, seat, best_of(actions, scores, rng) if scores else rng.choice(actions))
    yield state


def _describe(
    game: AnyGame, prospects: DuelProspects[Any], field: Field, number: int
) -> list[Turn]:
    series = Series(game.id, ("greedy", "greedy"), 1, seed="fit")
    if not field.decks or number % _STARTERS_EVERY:
        series = replace(series, mode=field.mode, decks=field.pair(series.seed, number))
    start = deal(series, number)[0]
    turns: list[Turn] = []
    for state in turn_starts(game, start, Random(number)):
        if state.result is None:
            turns.append(Turn(prospects.features(state), state.active % 2 == 0, None))
        else:
            turns[-1] = turns[-1]._replace(ending=worth(game, state, 1))
    return turns


def chances_of(log_odds: Floats) -> Floats:
    return 0.5 + 0.5 * np.tanh(log_odds / 2)


def log_loss(log_odds: Floats, results: Floats) -> float:
    return float(np.mean(np.logaddexp(0, log_odds) - results * log_odds))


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
            chances = chances_of(rows @ weights)
            curvature = (rows.T * (chances * (1 - chances))) @ rows + penalty
            weights += np.linalg.solve(curvature, rows.T @ (wanted - chances) - penalty @ weights)
        wanted = targets(turns, chances_of(rows @ weights), TRACE)
    return weights, log_loss(rows @ weights, results)


def table(names: Sequence[str], weights: Floats) -> str:
    rows = weights.reshape(-1, len(names)).T.round(3).tolist()
    return "\n".join(f'    "{name}": {tuple(row)},' for name, row in zip(names, rows, strict=True))


@click.command(help=__doc__)
@click.argument("game_id", metavar="GAME")
@click.option("--games", default=6000, show_default=True)
@list_options
def main(
    game_id: str, games: int, mode: str | None, cards: tuple[str, ...], lists: Path | None
) -> None:
    game = find_game(game_id)
    prospects = import_module(f"projections.games.{game_id}.prospects").PROSPECTS
    if not isinstance(prospects, DuelProspects):
        raise click.UsageError("For Expedition, run benchmarks.expedition_prospects.")
    field = read_field(game, mode, cards, lists)
    turns = [turn for number in range(games) for turn in _describe(game, prospects, field, number)]
    weights, loss = fit(turns)
    click.echo(table(prospects.names, weights))
    click.echo(f"Log loss {loss:.4f}", err=True)


if __name__ == "__main__":
    main()
