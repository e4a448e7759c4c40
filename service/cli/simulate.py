"""`simulate`: bots against bots, with no server."""

import os
from collections.abc import Mapping
from datetime import date, datetime
from pathlib import Path
from typing import Any

import click
import msgspec
from rich.console import Console
from rich.progress import Progress

from projections.decks import find_starter, pin_options, playable_deck
from projections.errors import RejectedError
from projections.games.contract import AnyGame
from projections.games.kit.cards import Deck
from projections.games.kit.legality import Pool
from projections.match.creation import check_seat_count, game_and_mode
from projections.match.dealing import refuse_problems
from service.cli.cardfiles import FILE, pool_of, read_file
from service.cli.printing import plain
from workers.bots import BOTS
from workers.bots import simulate as offline
from workers.bots.contract import Budget
from workers.bots.plugins import BotError


@click.command()
@click.argument("game_id", metavar="GAME")
@click.option("--mode", help="Default: the game's first.")
@click.option("--bots", default="greedy,random", show_default=True, help="Bots A and B.")
@click.option("--games", type=click.IntRange(1, 10**7), default=100, show_default=True)
@click.option("--seed", default="0", help="The same seed plays the same deals.")
@click.option("--think-ms", type=click.IntRange(1, 60_000), default=100, show_default=True)
@click.option("--seats", type=int, help="Where the mode allows several numbers.")
@click.option("--deck", "decks", multiple=True, help="A starter for the next seat; repeatable.")
@click.option(
    "--deck-list",
    "lists",
    type=FILE,
    multiple=True,
    help="A list for the next seat, after any starters; repeatable.",
)
@click.option(
    "--cards", "card_files", type=FILE, multiple=True, help="A card file for the lists; repeatable."
)
@click.option(
    "--on", type=click.DateTime(["%Y-%m-%d"]), help="Refuse lists that are not legal on this day."
)
@click.option(
    "--option",
    "assignments",
    metavar="NAME=JSON",
    multiple=True,
    help="A match option, such as even_start=true; repeatable.",
)
@click.option("--processes", type=click.IntRange(1, 256), help="Default: one a core.")
@click.option("--json", "as_json", is_flag=True)
def simulate(
    game_id: str,
    mode: str | None,
    bots: str,
    games: int,
    seed: str,
    think_ms: int,
    seats: int | None,
    decks: tuple[str, ...],
    lists: tuple[Path, ...],
    card_files: tuple[Path, ...],
    on: datetime | None,
    assignments: tuple[str, ...],
    processes: int | None,
    as_json: bool,
) -> None:
    """Play bots against each other, swapping sides and decks.

    In a co-operative game, bot A plays the party and B the referee.
    """
    a, b = _pair(bots)
    asked = dict(map(_option, assignments)) | ({"on": str(on.date())} if on else {})
    try:
        game, mode = game_and_mode(game_id, mode)
        count = seats or game.mode(mode).usual_seats or game.mode(mode).seats[0]
        check_seat_count(game, mode, max(count, len(decks) + len(lists)))
        chosen = [find_starter(game, mode, name) for name in decks]
        pool = pool_of(game, card_files)
        options = _checked_options(game, mode, asked, pool)
        chosen += [_listed_deck(game, mode, options, file, pool) for file in lists]
        for seat, deck in enumerate(chosen):
            refuse_problems("illegal_deck", "deck", game.check_seat(deck, mode, seat, options))
    except RejectedError as error:
        raise click.UsageError(error.detail) from error
    budget = Budget(think_ms)
    series = offline.Series(game.id, (a, b), games, mode, seed, budget, seats, chosen, options)
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        task = progress.add_task(f"{a} against {b}", total=games)
        cores = min(processes or _cores(), games)
        try:
            figures = offline.simulate(series, cores, lambda: progress.advance(task)).as_json()
        except BotError as error:
            # Figures with moves made at random in the bot's place would mislead.
            raise click.ClickException(plain(str(error))) from error
    if as_json:
        click.echo(msgspec.json.encode(figures))
        return
    (won, lost), (low, high) = figures["wins"], figures["win_share_95"]
    endings = ", ".join(f"{reason} {count}" for reason, count in figures["reasons"].items())
    click.echo(f"{game.name} ({mode}), {games} games: {a} against {b}")
    click.echo(f"{a} won {won}, lost {lost} and drew {figures['draws']}")
    click.echo(f"Share won: {won / games:.1%} (95% interval {low:.1%} to {high:.1%})")
    if game.mode(mode).sides != "party":
        click.echo(f"The first player won {figures['first_player_wins']}")
    click.echo(f"Endings: {endings}")
    click.echo(f"{figures['actions']:,} actions, {figures['actions_per_s']:,} a CPU-second")


def _option(assignment: str) -> tuple[str, Any]:
    name, _, value = assignment.partition("=")
    try:
        return name.strip(), msgspec.json.decode(value)
    except (msgspec.DecodeError, RecursionError, UnicodeError):
        examples = """even_start=true or 'party="A name"'"""
        message = f"--option takes NAME=JSON, such as {examples}; {assignment[:80]!r} is not that."
        raise click.UsageError(message) from None


def _checked_options(
    game: AnyGame, mode: str, asked: Mapping[str, Any], pool: Pool[Any]
) -> dict[str, Any]:
    """As a match would keep them, without adding today's date: a seed always plays alike."""
    pinned = pin_options(game, mode, asked, pool.cards, date.today())
    return {name: pinned[name] for name in asked if asked[name] is not None}


def _listed_deck(
    game: AnyGame, mode: str, options: Mapping[str, Any], file: Path, pool: Pool[Any]
) -> Deck[Any]:
    try:
        return playable_deck(game, mode, options, read_file(file), pool)
    except RejectedError as error:
        raise click.UsageError(plain(f"{file}: {error.detail}")) from error


def _pair(bots: str) -> tuple[str, str]:
    names = [name.strip() for name in bots.split(",")]
    if len(names) > 2 or not set(names) <= BOTS.keys():
        raise click.UsageError(f"--bots takes two of {', '.join(BOTS)}, such as greedy,random.")
    return names[0], names[-1]


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
