"""Random playouts on one core: the deal, then listing and playing until the end."""

import time
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from random import Random
from statistics import median

import click

from benchmarks.lists import Field, list_options, read_field
from benchmarks.peers import INSTALLED, Peers
from projections.games.contract import AnyGame, Setup, take_facts
from projections.games.kit.rng import Rng
from projections.games.registry import all_games, find_game

PEER = "OpenSpiel's Python dominoes"
_CPU_S = 1.0
_ROUNDS = 5


def of_starters() -> dict[str, Callable[[], float]]:
    return {game.id: _runner(game, Field(game.modes[0].id)) for game in all_games()}


def in_alternation(
    runners: Mapping[str, Callable[[], float]], peers: Peers | None
) -> dict[str, list[float]]:
    """Decisions a CPU-second in each round, with the peer's under `PEER`."""
    if peers:
        runners = {PEER: partial(peers.dominoes_per_cpu_s, _CPU_S), **runners}
    rounds = [{name: run() for name, run in runners.items()} for _ in range(_ROUNDS)]
    return {name: [figures[name] for figures in rounds] for name in runners}


def ratios(figures: Mapping[str, list[float]], name: str) -> list[float]:
    return [ours / theirs for ours, theirs in zip(figures[name], figures[PEER], strict=True)]


def _runner(game: AnyGame, field: Field) -> Callable[[], float]:
    """Each call plays on with new deals."""
    return partial(_decisions_per_cpu_s, game, field, Random(1))


def _decisions_per_cpu_s(game: AnyGame, field: Field, rng: Random) -> float:
    mode = game.mode(field.mode)
    seats = mode.usual_seats or mode.seats[0]
    starters = [game.default_deck(mode.id, seat, seats, {}) for seat in range(seats)]
    decisions, started = 0, time.process_time()
    while (spent := time.process_time() - started) < _CPU_S:
        decks = rng.choices(field.decks, k=seats) if field.decks else starters
        setup = Setup(mode=mode.id, rules=game.rules, decks=decks)
        state = game.start(setup, Rng(rng.randbytes(32)))
        take_facts(state)
        while state.result is None:
            seat = game.waiting_on(state)[0]
            game.play(state, seat, rng.choice(game.actions(state, seat)))
            decisions += 1
    return decisions / spent


@click.command(help=__doc__)
@click.argument("game_id", metavar="GAME")
@list_options
@click.option("--peers", "scripts", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--peers-installed", type=click.Path(path_type=Path), default=INSTALLED)
def main(
    game_id: str,
    mode: str | None,
    cards: tuple[str, ...],
    lists: Path | None,
    scripts: Path | None,
    peers_installed: Path,
) -> None:
    game = find_game(game_id)
    peers = Peers(scripts, peers_installed) if scripts else None
    if peers:
        peers.install()
    figures = in_alternation({game.id: _runner(game, read_field(game, mode, cards, lists))}, peers)
    for name, rounds in figures.items():
        click.echo(f"{name}: {median(rounds):,.0f} decisions a CPU-second")
    if peers:
        times = ratios(figures, game.id)
        click.echo(f"{median(times):.2f} times the peer ({min(times):.2f} to {max(times):.2f})")


if __name__ == "__main__":
    main()
