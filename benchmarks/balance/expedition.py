"""How often greedy and random parties of each size win the named scenarios, or all."""

import click

from projections.games.expedition import GAME
from projections.games.expedition.cards import MAX_PLAYERS
from workers.bots.simulate import Series, simulate


@click.command(help=__doc__)
@click.option("--games", default=500, show_default=True, help="Games for each figure.")
@click.argument("names", nargs=-1)
def main(games: int, names: tuple[str, ...]) -> None:
    sizes = range(1, MAX_PLAYERS + 1)
    click.echo(f"| Scenario | Party | {' | '.join(map(str, sizes))} |")
    scenarios = [deck for deck in GAME.starters("standard") if "scenario" in deck.extra]
    for scenario in (deck for deck in scenarios if not names or deck.name in names):
        for bot in ("greedy", "random"):
            shares = []
            for players in sizes:
                series = Series(
                    GAME.id, (bot, "greedy"), games, seats=players + 1, decks=[scenario]
                )
                shares.append(f"{simulate(series).wins[0] / games:.0%}")
            click.echo(f"| {scenario.name} | {bot} | {' | '.join(shares)} |")


if __name__ == "__main__":
    main()
