"""Dolven's starters against each other between greedy bots, and greedy against random."""

from collections import Counter
from itertools import permutations

import click

from projections.games.dolven import GAME
from workers.bots.simulate import Series, simulate


@click.command(help=__doc__)
@click.option("--games", type=click.IntRange(2), default=300, help="For each pairing and seating.")
@click.option("--seed", default="balance")
def main(games: int, seed: str) -> None:
    starters = GAME.starters("standard")
    outcomes = []
    for number, decks in enumerate(permutations(starters, 2)):
        series = Series("dolven", ("greedy", "greedy"), games, seed=f"{seed}{number}", decks=decks)
        outcomes += simulate(series).outcomes
    wins = Counter(o.deck_names[seat] for o in outcomes for seat in o.result.winners)
    played = Counter(name for outcome in outcomes for name in outcome.deck_names)
    for name, count in played.items():
        click.echo(f"{name}: wins {wins[name] / count:.1%} of {count} games")
    first_wins = sum(outcome.result.winners == [outcome.first] for outcome in outcomes)
    draws = sum(not outcome.result.winners for outcome in outcomes)
    turns = sum(outcome.turns for outcome in outcomes) / len(outcomes)
    click.echo(f"First player: wins {first_wins / len(outcomes):.1%} of {len(outcomes)} games")
    click.echo(f"Draws: {draws}; mean length: {turns:.1f} player-turns")
    greedy_wins = simulate(Series("dolven", ("greedy", "random"), games, seed=seed)).wins[0]
    click.echo(f"Greedy: beats random in {greedy_wins / games:.1%} of {games} games")


if __name__ == "__main__":
    main()
