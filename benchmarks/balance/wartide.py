"""How Wartide games between greedy bots end, and which starters and homes win them."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from random import Random
from statistics import fmean, median

import click

from projections.games.kit.cards import Deck, deck_of
from projections.games.wartide import GAME
from projections.games.wartide.cards import Design
from projections.games.wartide.state import State
from workers.bots.simple import best_of
from workers.bots.simulate import Series, deal


def play(decks: Sequence[Deck[Design]], mode: str, seed: str, number: int) -> State:
    """A game by the rules of thumb. They read no secret, so no world need be imagined for them."""
    seats = list(decks) * (GAME.mode(mode).seats[0] // 2)
    seed = f"{seed}:{decks[0].name}:{decks[1].name}"
    state, _ = deal(Series(GAME.id, ("greedy", "greedy"), 1, mode, seed, decks=seats), number)
    assert isinstance(state, State)
    rng = Random(f"{seed}:{number}")
    while state.result is None:
        seat = state.asked[0]
        actions = GAME.actions(state, seat)
        scores = GAME.rate_actions(state, seat, actions) if len(actions) > 1 else [0.0]
        GAME.play(state, seat, best_of(actions, scores, rng))
    return state


def has_won(state: State, seat: int) -> bool:
    return state.result is not None and seat in state.result.winners


def show_starters(mode: str, seed: str, games: int) -> None:
    starters = GAME.starters(mode)
    shares, endings, turns, firsts = {}, Counter[str](), [], []
    for one, other in combinations(starters, 2):
        ended = [play([one, other], mode, seed, number) for number in range(games)]
        shares[one.name, other.name] = fmean(has_won(state, 0) for state in ended)
        shares[other.name, one.name] = fmean(has_won(state, 1) for state in ended)
        endings.update(state.result.reason for state in ended if state.result)
        turns += [state.turn for state in ended]
        firsts += [has_won(state, state.first) for state in ended]
    for deck in starters:
        row = [shares.get((deck.name, rival.name)) for rival in starters]
        field = fmean(share for share in row if share is not None)
        cells = " | ".join("" if share is None else f"{share:.0%}" for share in row)
        click.echo(f"| {deck.name} | {field:.1%} | {cells} |")
    click.echo(f"Endings: {dict(endings.most_common())}; median player-turns: {median(turns):g}")
    click.echo(f"Won by the side that went first: {fmean(firsts):.1%}")


def show_spare_homes(mode: str, seed: str, games: int) -> None:
    """Each home that no starter begins with, as the home of the first starter that holds it."""
    starters = GAME.starters(mode)
    in_use = {deck.extra["home"] for deck in starters}
    for home in [key for key, card in GAME.cards.items() if card.can_be_home and key not in in_use]:
        host = next(deck for deck in starters if home in deck.cards)
        deck = deck_of(host.cards, GAME.cards, f"{host.name} from {home}", home=home)
        rivals = [rival for rival in starters if rival is not host]
        wins = [has_won(play([deck, r], mode, seed, n), 0) for r in rivals for n in range(games)]
        click.echo(f"{deck.name}: {fmean(wins):.1%} of {len(wins)} games")


@click.command(help=__doc__)
@click.option("--mode", type=click.Choice([mode.id for mode in GAME.modes]), default="duel")
@click.option("--games", type=click.IntRange(4), default=200, help="For each pair of starters.")
@click.option("--seed", default="balance")
def main(mode: str, games: int, seed: str) -> None:
    show_starters(mode, seed, games)
    show_spare_homes(mode, seed, games // 4)


if __name__ == "__main__":
    main()
