"""Dolven's starters against each other between greedy bots, and the first player's share."""

from collections import Counter
from itertools import combinations
from random import Random
from typing import Any

import click

from projections.games.dolven import GAME
from workers.bots.contract import Budget, Question
from workers.bots.simple import greedy_bot
from workers.bots.simulate import Series, deal


def _play(series: Series, number: int) -> Any:
    """The final state. Dolven's rules of thumb read no secret, so no world need be imagined."""
    state: Any = deal(series, number)[0]
    rng, budget = Random(f"{series.seed}:{number}"), Budget()
    while state.result is None:
        question = Question(GAME, state.active, GAME.actions(state, state.active), lambda _: state)
        GAME.play(state, state.active, greedy_bot(question, rng, budget))
    return state


@click.command(help=__doc__)
@click.option("--games", type=click.IntRange(2), default=200, help="For each pair of starters.")
@click.option("--seed", default="balance")
@click.option("--even-start", is_flag=True)
def main(games: int, seed: str, even_start: bool) -> None:
    starters, options = GAME.starters("standard"), {"even_start": even_start}
    pairs = list(combinations(starters, 2))
    wins: Counter[str | None] = Counter()
    first_wins = turns = 0
    for pair, decks in enumerate(pairs):
        bots = ("greedy", "greedy")
        series = Series("dolven", bots, games, seed=f"{seed}{pair}", decks=decks, options=options)
        for number in range(games):
            state = _play(series, number)
            wins.update(decks[seat].name for seat in state.result.winners)
            first_wins += state.first in state.result.winners
            turns += state.turn
    each, total = games * (len(starters) - 1), games * len(pairs)
    for deck in starters:
        click.echo(f"{deck.name}: wins {wins[deck.name] / each:.1%} of {each} games")
    click.echo(f"First player: wins {first_wins / total:.1%} of {total} games")
    click.echo(f"Draws: {total - wins.total()}; mean length: {turns / total:.1f} player-turns")


if __name__ == "__main__":
    main()
