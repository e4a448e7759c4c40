"""How often a bot's parties of each size win the named scenarios, or all."""

import click

from projections.games.expedition import GAME
from projections.games.expedition.cards import MAX_PLAYERS
from workers.bots.simulate import Series, simulate


@click.command(help=__doc__)
@click.option("--games", default=50, show_default=True, help="Games for each figure.")
@click.option("--bot", default="greedy", show_default=True, help="Who plays the party.")
@click.argument("names", nargs=-1)
def main(games: int, bot: str, names: tuple[str, ...]) -> None:
    sizes = range(1, MAX_PLAYERS + 1)
    click.echo(f"| Scenario | {' | '.join(map(str, sizes))} | All |")
    scenarios = [deck for deck in GAME.starters("standard") if "scenario" in deck.extra]
    for scenario in (deck for deck in scenarios if not names or deck.name in names):
        wins = []
        for players in sizes:
            series = Series(GAME.id, (bot, "greedy"), games, seats=players + 1, decks=[scenario])
            wins.append(simulate(series).wins[0])
        shares = [f"{won / games:.0%}" for won in (*wins, sum(wins) / len(wins))]
        click.echo(f"| {scenario.name} | {' | '.join(shares)} |")


if __name__ == "__main__":
    main()
