"""Each pairing of Lorcana's starters between greedy bots, and greedy against random."""

from itertools import combinations

import click

from projections.games.lorcana import GAME
from workers.bots.simulate import Series, simulate


@click.command(help=__doc__)
@click.option("--games", type=click.IntRange(2), default=500, help="For each line of output.")
@click.argument("modes", nargs=-1, type=click.Choice([mode.id for mode in GAME.modes]))
def main(games: int, modes: tuple[str, ...]) -> None:
    for mode in modes or [mode.id for mode in GAME.modes]:
        for pair in combinations(GAME.starters(mode), 2):
            played = simulate(Series(GAME.id, ("greedy", "greedy"), games, mode, decks=pair))
            winners = [(game.result.winners, game.first) for game in played.outcomes]
            left = sum(seats == [0] for seats, _ in winners) / games
            starter = sum(seats == [first] for seats, first in winners) / games
            click.echo(f"{pair[0].name} beats {pair[1].name} in {left:.0%}", nl=False)
            click.echo(f"; the first player wins {starter:.0%}")
        wins = simulate(Series(GAME.id, ("greedy", "random"), games, mode)).wins[0]
        click.echo(f"In {mode}, greedy beats random in {wins / games:.1%}")


if __name__ == "__main__":
    main()
