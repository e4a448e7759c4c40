"""`cards`: importing cards and their legality, reading cards back, and checking a deck."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

import click
import msgspec

from projections.commands import cards as commands
from projections.decks import check_deck_list
from projections.errors import InvalidError
from projections.games.contract import AnyGame
from projections.games.kit.cards import CardDef
from projections.games.registry import UnknownGameError, find_game
from projections.match.creation import game_and_mode
from service.cli.cardfiles import FILE, naming, read_file
from service.cli.options import open_store, store_options
from service.cli.printing import plain

_game_argument = click.argument("game_id", metavar="GAME")
_json_option = click.option(
    "--json", "as_json", is_flag=True, help="Print the report as the API gives it."
)


@click.group()
def cards() -> None:
    """Import cards, and see how they were understood."""


@cards.command("import")
@_game_argument
@click.argument("files", metavar="FILE...", type=FILE, nargs=-1, required=True)
@_json_option
@store_options
def import_cards(game_id: str, files: tuple[Path, ...], as_json: bool, **flags: Any) -> None:
    """Import card files, one after another. Importing again is safe."""
    game = _game(game_id)
    with open_store(may_create=True, **flags) as runtime:
        for file in files:
            with naming(file):
                report = commands.import_cards(runtime, game, read_file(file))
            if as_json:
                click.echo(msgspec.json.encode(report._asdict()))
                continue
            for card in report.unsupported:
                click.echo(plain(f"Unsupported: {card['name']}: {card['reason']}"))
            for warning in report.warnings:
                click.echo(plain(f"Warning: {warning}"))
            unsupported = len(report.unsupported)
            if report.imported or unsupported:
                click.echo(f"Imported {report.imported} playable cards; {unsupported} unsupported.")
            else:
                click.echo(f"Imported the legality of {report.sets} sets.")


@cards.command("import-sets")
@_game_argument
@click.argument("file", type=FILE)
@_json_option
@store_options
def import_sets(game_id: str, file: Path, as_json: bool, **flags: Any) -> None:
    """Import set legality, which outranks older card records."""
    game = _game(game_id)
    with open_store(may_create=True, **flags) as runtime, naming(file):
        report = commands.import_sets(runtime, game, read_file(file))
    lines = [*report.warnings, f"Imported the legality of {len(report.sets)} sets."]
    _print(report._asdict(), lines, as_json)


@cards.command("import-bans")
@_game_argument
@click.argument("file", type=FILE)
@_json_option
@store_options
def import_bans(game_id: str, file: Path, as_json: bool, **flags: Any) -> None:
    """Replace the ban list of each format that a file names."""
    game = _game(game_id)
    with open_store(may_create=True, **flags) as runtime, naming(file):
        report = commands.import_bans(runtime, game, read_file(file))
    counts = ", ".join(f"{count} in {game.mode(mode).name}" for mode, count in report.bans.items())
    _print(report._asdict(), [*report.warnings, f"Imported bans: {counts}."], as_json)


@cards.command("compile")
@_game_argument
@store_options
def compile_cards(game_id: str, **flags: Any) -> None:
    """Compile stored card text with this version's grammar. A server does so as it starts."""
    game = _game(game_id)
    with open_store(**flags) as runtime:
        was_due = commands.compile_cards(runtime, game)
    click.echo("Compiled the stored cards." if was_due else "The stored cards are up to date.")


@cards.command("check-deck")
@_game_argument
@click.argument("file", type=FILE)
@click.option("--mode", help="Default: the game's first.")
@click.option("--on", metavar="DATE", help="The day for rotation and bans. Default: today.")
@click.option("--set", "sets", multiple=True, help="Allow only this set; repeatable.")
@click.option("--ban", "banned", multiple=True, help="Ban this card too; repeatable.")
@_json_option
@store_options
def check_deck(
    game_id: str,
    file: Path,
    mode: str | None,
    on: str | None,
    sets: tuple[str, ...],
    banned: tuple[str, ...],
    as_json: bool,
    **flags: Any,
) -> None:
    """Check a deck list against the store's cards. Exits with 1 if it is not legal."""
    given = {"on": on, "sets": list(sets), "banned": list(banned)}
    with open_store(may_create=True, **flags) as runtime:
        try:
            game, mode = game_and_mode(game_id, mode)
            asked = {name: value for name, value in given.items() if value}
            options = commands.options_for(runtime, game, mode, asked)
        except InvalidError as error:
            raise click.UsageError(plain(error.detail)) from error
        check = check_deck_list(game, mode, options, read_file(file), runtime.catalog.pool(game))
    lines = [f"Line {p.line}: {p.message}" if p.line else p.message for p in check.problems]
    lines += [f"Warning: {warning}" for warning in check.warnings]
    lines += [f"Not playable here: {name}" for name in check.unsupported]
    by_hand = check.needs_hand_play(game)
    lines += ["It can be played by hand."] if by_hand else []
    lines += [check.card_data.message] if check.card_data else []
    day = f" on {options['on']}" if "on" in options else ""
    lines.append(f"{'Not legal' if check.problems else 'Legal'} in {game.mode(mode).name}{day}.")
    _print({**check.report(options), "by_hand": by_hand}, lines, as_json)
    if check.problems:
        raise SystemExit(1)


@cards.command()
@_game_argument
@click.argument("name", default="")
@click.option("--file", type=FILE, help="Read this card file instead of the store.")
@click.option("--json", "as_json", is_flag=True, help="Print the form that `import` reads.")
@store_options
def show(game_id: str, name: str, file: Path | None, as_json: bool, **flags: Any) -> None:
    """Print what cards do, in words made from their data; all, or those whose name holds NAME."""
    game = _game(game_id)
    known: Iterable[CardDef]
    if file is None:
        with open_store(may_create=True, **flags) as runtime:
            known = runtime.catalog.cards(game).values()
    else:
        with naming(file):
            known = game.read_cards(read_file(file))
    found = [card for card in known if name.casefold() in card.full_name.casefold()]
    if not found:
        raise click.ClickException(f"No {game.name} card has {name!r} in its name.")
    if as_json:
        click.echo(msgspec.json.format(msgspec.json.encode(found)))
        return
    for card in sorted(found, key=lambda card: card.full_name):
        words = f"Unsupported: {card.unsupported}" if card.unsupported else game.card_text(card)
        click.echo(plain("\n  ".join([card.full_name, *words.splitlines()])))


def _game(game_id: str) -> AnyGame:
    try:
        return find_game(game_id)
    except UnknownGameError as error:
        raise click.UsageError(str(error)) from error


def _print(report: dict[str, Any], lines: list[str], as_json: bool) -> None:
    click.echo(msgspec.json.encode(report) if as_json else "\n".join(map(plain, lines)))
