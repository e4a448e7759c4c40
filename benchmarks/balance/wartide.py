"""How Wartide games between greedy bots end, who wins them, and greedy against random."""

from statistics import median

import click

from projections.games.wartide import GAME
from projections.games.wartide.effects.endings import HOME_CAPTURED
from workers.bots.simulate import Series, simulate

LATE_TURN = 60


def show(measure: str, hits: list[bool]) -> None:
    click.echo(f"{measure}: {sum(hits) / len(hits):.1%} of {len(hits)} games")


@click.command(help=__doc__)
@click.option("--mode", type=click.Choice([mode.id for mode in GAME.modes]), default="duel")
@click.option("--games", type=click.IntRange(12), default=1200)
@click.option("--seed", default="balance")
def main(mode: str, games: int, seed: str) -> None:
    played = simulate(Series(GAME.id, ("greedy", "greedy"), games, mode, seed)).outcomes
    early = [game.result.reason == HOME_CAPTURED and game.turns < LATE_TURN for game in played]
    show(f"Ended by capture before turn {LATE_TURN}", early)
    click.echo(f"Median length: {median(game.turns for game in played):g} player-turns")
    show("Won by the side that went first", [game.first in game.result.winners for game in played])
    for deck in GAME.starters(mode):
        own = [game for game in played if deck.name in game.deck_names]
        wins = [game.deck_names.index(deck.name) in game.result.winners for game in own]
        show(f"Won by {deck.name}", wins)
    uneven = simulate(Series(GAME.id, ("greedy", "random"), games // 6, mode, seed)).outcomes
    show("Won by greedy against random", [game.winner == 0 for game in uneven])


if __name__ == "__main__":
    main()
