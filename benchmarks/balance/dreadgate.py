"""Dreadgate's balance in each mode: greedy against greedy, and greedy against random."""

from collections import Counter
from dataclasses import replace
from random import Random

import click

from projections.games.kit.state import OUT_OF_TURNS
from projections.games.registry import find_game
from workers.bots import BOTS
from workers.bots.contract import Question
from workers.bots.simulate import Outcome, Series, deal

GAME = find_game("dreadgate")
MODES = [mode.id for mode in GAME.modes]


def play(series: Series, number: int) -> Outcome:
    """One game, quicker than `simulate`: the bots are handed the real position.

    That is fair here, since Dreadgate's rules of thumb read no secret and change nothing.
    """
    state, decks = deal(series, number)
    rng, side_of_a, actions = Random(f"{series.seed}:{number}"), number % 2, 0
    while state.result is None:
        seat = GAME.waiting_on(state)[0]
        question = replace(Question.about(GAME, state, seat), imagine=lambda _: state)
        bot = BOTS[series.bots[0 if seat % 2 == side_of_a else 1]]
        GAME.play(state, seat, bot(question, rng, series.budget))
        actions += 1
    winners, names = state.result.winners, [deck.name for deck in decks]
    winner = int(side_of_a not in winners) if winners else None
    return Outcome(winner, state.result, names, state.first, state.turn, actions, cpu_s=0.0)


def play_all(series: Series) -> list[Outcome]:
    return [play(series, number) for number in range(series.games)]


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
        outcomes = play_all(Series(GAME.id, ("greedy", "greedy"), games, mode, seed))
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
        uneven = play_all(Series(GAME.id, ("greedy", "random"), trials, mode, seed))
        wins = sum(outcome.winner == 0 for outcome in uneven)
        click.echo(f"  Greedy beats random in {wins} of {trials} games")


if __name__ == "__main__":
    main()
