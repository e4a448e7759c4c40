"""How often one bot beats another in the named games, or all, on one core."""

from dataclasses import replace
from math import sqrt
from pathlib import Path
from statistics import fmean, stdev

import click

from benchmarks.lists import Field, list_options, read_field
from projections.decks import find_starter
from projections.games.registry import all_games, find_game
from workers.bots import BOTS
from workers.bots.contract import Budget
from workers.bots.simulate import Series, Summary, play_game

#: Greedy parties nearly always win the default scenario, which leaves nothing to measure.
_HARD_DECKS = {"expedition": ["The Serpent Vault"]}
_GAMES_A_REPORT = 10


def _row(series: Series, summary: Summary) -> str:
    games, won = len(summary.outcomes), summary.wins[0]
    low, high = summary.interval()
    cpu_s = sum(outcome.cpu_s for outcome in summary.outcomes) / games
    return (
        f"| {find_game(series.game).name} | {series.bots[0]} | {won} of {games} "
        f"| {won / games:.1%} | {low:.1%} to {high:.1%} | {cpu_s:.2f} |"
    )


def _measure(series: Series, field: Field) -> Summary:
    summary = Summary([])
    for number in range(series.games):
        if number and number % _GAMES_A_REPORT == 0:
            click.echo(f"So far: {_row(series, summary)}", err=True)
        decks = field.pair(series.seed, number) or series.decks
        summary.outcomes.append(play_game(replace(series, decks=decks), number))
    click.echo(_row(series, summary))
    return summary


def _lead(search: Summary, greedy: Summary) -> str:
    """The difference between two parties' shares, deal by deal."""
    pairs = zip(search.outcomes, greedy.outcomes, strict=True)
    gains = [(ours.winner == 0) - (theirs.winner == 0) for ours, theirs in pairs]
    lead, doubt = fmean(gains), 1.96 * stdev(gains) / sqrt(len(gains))
    return f"Search leads by {lead:.1%} (95% interval {lead - doubt:.1%} to {lead + doubt:.1%})."


@click.command(help=__doc__)
@click.option("--games", type=click.IntRange(2), default=200, show_default=True)
@click.option("--think-ms", default=100, show_default=True)
@click.option("--seed", default="0", show_default=True)
@click.option("--bots", nargs=2, type=click.Choice(list(BOTS)), default=("search", "greedy"))
@list_options
@click.argument("game_ids", metavar="[GAME]...", nargs=-1)
def main(
    games: int,
    think_ms: int,
    seed: str,
    bots: tuple[str, str],
    mode: str | None,
    cards: tuple[str, ...],
    lists: Path | None,
    game_ids: tuple[str, ...],
) -> None:
    click.echo("| Game | Bot | Won | Share | 95% interval | CPU-seconds a game |")
    for game in map(find_game, game_ids) if game_ids else all_games():
        field = read_field(game, mode, cards, lists)
        decks = [find_starter(game, field.mode, name) for name in _HARD_DECKS.get(game.id, ())]
        series = Series(game.id, bots, games, field.mode, seed, Budget(think_ms), decks=decks)
        searched = _measure(series, field)
        if game.mode(field.mode).sides == "party":
            # A party has no rival, so a greedy party plays the same deals for comparison.
            click.echo(_lead(searched, _measure(replace(series, bots=("greedy", "greedy")), field)))


if __name__ == "__main__":
    main()
