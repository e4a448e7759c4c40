"""Dreadgate's balance in each mode: greedy against greedy, and greedy against random."""

from collections import Counter

import click

from projections.games.dreadgate import GAME
from projections.games.kit.state import OUT_OF_TURNS
from workers.bots.simulate import Outcome, Series, simulate

MODES = [mode.id for mode in GAME.modes]


def starter_shares(outcomes: list[Outcome]) -> dict[str | None, float]:
    """Wins among all games played. In 2v2 both teammates bring the side's deck."""
    played = Counter(name for outcome in outcomes for name in outcome.deck_names)
    won = Counter(o.deck_names[seat] for o in outcomes for seat in o.result.winners)
    return {name: won[name] / count for name, count in played.items()}


@click.command(help=__doc__)
@click.argument("modes", nargs=-1, type=click.Choice(MODES))
@click.option("--games", type=click.IntRange(60), default=600, help="Greedy games in each mode.")
@click.option("--seed", default="balance")
def main(modes: tuple[str, ...], games: int, seed: str) -> None:
    for mode in modes or MODES:
        outcomes = simulate(Series(GAME.id, ("greedy", "greedy"), games, mode, seed)).outcomes
        reasons = Counter(outcome.result.reason for outcome in outcomes)
        first_wins = sum(outcome.first in outcome.result.winners for outcome in outcomes)
        turns = sum(outcome.turns for outcome in outcomes)
        click.echo(f"{mode}: {games} games, of {turns / games:.0f} player-turns on average")
        click.echo(f"  Endings: {dict(reasons.most_common())}")
        click.echo(f"  At the turn cap: {reasons[OUT_OF_TURNS] / games:.1%}")
        click.echo(f"  The starting side wins: {first_wins / games:.0%}")
        for name, share in starter_shares(outcomes).items():
            click.echo(f"  {name} wins: {share:.0%}")
        trials = games // 5
        wins = simulate(Series(GAME.id, ("greedy", "random"), trials, mode, seed)).wins[0]
        click.echo(f"  Greedy beats random in {wins} of {trials} games")


if __name__ == "__main__":
    main()
